// What Hudscope sends to a page. Every text is ready to show, and every rule is already applied.

/** A role from `Look.colors`, or "#rrggbbaa". */
type Paint = string;

interface Look {
  type: 'look';
  build: string;
  lang: string;
  animates: boolean;
  colors: Record<string, string>;
  texts: Record<string, string>;
  canvas: { width: number; height: number };
  opacity: number;
  backgroundOpacity: number;
}

interface Assets {
  type: 'assets';
  icons?: Record<string, { url: string; tinted: boolean }>;
  sounds?: Record<string, string>;
}

interface Layer {
  fill: number;
  paint: Paint;
  half: boolean;
}

interface Gauge {
  key: string;
  label: string;
  icon: string;
  paint: Paint;
  valueText: string;
  briefText: string;
  layers: Layer[];
  trend: number;
  pulseCount: number;
  pulse: number;
  badges: Effect[];
}

interface Effect {
  key: string;
  name: string;
  icon: string;
  monogram: string;
  paint: Paint;
  kind: 'buff' | 'debuff' | 'neutral';
  stacksText: string;
  /** -1 for an effect without an end. */
  fill: number;
  timeText: string;
  toolTip: string;
}

interface Heading {
  name: string;
  caption: string;
  status: '' | 'stale' | 'dead' | 'paused';
  statusText: string;
}

interface Contents {
  /** Stands for the character. */
  key: string;
  faded: boolean;
  gauges: Gauge[];
  effects: Effect[];
  moreEffects: number;
}

interface Panel extends Contents {
  heading: Heading;
}

interface Member extends Panel {
  valueText: string;
  briefText: string;
}

interface Widget extends Contents {
  id: string;
  kind: 'meters' | 'bars' | 'pet' | 'effects' | 'name' | 'party' | 'alerts';
  style: 'bar' | 'ring' | 'number';
  anchor: [number, number];
  shift: [number, number];
  width: number;
  scale: number;
  heading: Heading | null;
  members: Member[];
  moreMembers: number;
}

interface Alert {
  key: string;
  serial: number;
  text: string;
  flashes: boolean;
  sound: string;
}

interface Source {
  name: string;
  status: 'live' | 'paused' | 'refusing' | 'stale' | 'replay';
  statusText: string;
}

interface OverlayScene {
  type: 'scene';
  widgets: Widget[];
  alerts: Alert[];
}

interface MonitorScene {
  type: 'scene';
  sources: Source[];
  pinned: boolean;
  focus: Panel | null;
  others: Member[];
  alerts: Alert[];
}
