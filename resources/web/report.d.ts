// What a report's page holds.

interface ReportData {
  title: string;
  texts: Record<string, string>;
  /** Each frame's scene has the frame's own number. */
  frames: { at: number; text: string }[];
  firstFrame: number;
  scenesPerPack: number;
  hudSize: Point;
  recapSize: Point;
  icons: NonNullable<Assets['icons']>;
  sections: { title: string; items: ReportItem[]; rest: string }[];
}

interface ReportItem {
  frame: number;
  /** The position of the one that it is about, among those with plots; -1 for none. */
  character: number;
  time: string;
  title: string;
  detail: string;
  tone: Paint;
  /** A scene's number. */
  recap?: number;
}

/** Scenes, and the lists in their panels, hold the numbers of parts. */
interface ScenePack {
  scenes: number[][];
  parts: Record<string, unknown>[];
}

/** Each list has a number for every frame. */
interface Plot {
  label: string;
  lane: boolean;
  lows: (number | null)[];
  highs: (number | null)[];
  values: (number | null)[];
}
