<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>ActorHeading</name>
    <message>
        <source>Follow the game&apos;s focus again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AddRow</name>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AirForm</name>
    <message>
        <source>Browser source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hudscope&apos;s port is not open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In OBS, add a Browser source with this address, at the size of your stream.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If OBS may start before Hudscope, give it a local file instead, which waits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the file&apos;s path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clicks go through to the game. The tray icon unlocks it too, and so does the command: hudscope overlay toggle-lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In OBS, capture the window &quot;Hudscope Overlay&quot;. On Windows, pick the capture method &quot;Windows 10&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is on air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The overlay follows the live game. The demo, a replay or another character goes on air only when you send it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The overlay is pinned to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send what the monitor shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the live game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the console&apos;s effects and bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show on my phone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AlertForm</name>
    <message>
        <source>This alert is on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value is under</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value is over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An effect is gained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An effect is lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An effect is about to end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A source goes stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A meter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An attribute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pet&apos;s health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a share of its maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over once it is back by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most once in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For every character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flash the screen&apos;s edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a desktop notification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show it on air too</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AlertWatcher</name>
    <message>
        <source>Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No data from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a character, then an alert</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is about to end</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AlertsForm</name>
    <message>
        <source>Alerts show on the monitor and on your phone, and on air only where you say so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is about to end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A source goes stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an alert</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AnchorPicker</name>
    <message>
        <source>Top left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Announcer</name>
    <message>
        <source>Showing a game&apos;s HUD</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BarsForm</name>
    <message>
        <source>A bar shows an attribute over its maximum, or without one just the number. To change a bar that the game brings, see Names and colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An attribute or a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide it where the attribute is missing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Broadcast</name>
    <message>
        <source>%1, replayed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CodeBox</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ColorButton</name>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ConnectSheet</name>
    <message>
        <source>Connect a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this as gamestate_integration_hudscope.cfg in the folder steamapps/common/dota 2 beta/game/dota/cfg/gamestate_integration, which you may have to create. Then add -gamestateintegration to the game&apos;s launch options in Steam, and restart it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send JSON messages to /push, as a POST or over a WebSocket. This one makes a bar appear:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ConnectionsView</name>
    <message>
        <source>Connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silent for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>closed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ConsoleModel</name>
    <message>
        <source>Commands act on a local layer, and are never sent to the game. Try: apply Burning 45 2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ConsoleView</name>
    <message>
        <source>apply, clear, bar, bar-remove, info, help. Tab completes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DetailsPanel</name>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next finding</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EffectsForm</name>
    <message>
        <source>An effect shows only if its tag, or a parent of it, has an entry. Yours come before the game&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debuff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the stacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the time left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count up if no end is known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the times every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EmptyScreen</name>
    <message>
        <source>No character at this moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for a character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on, or drag the slider below to later in the recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game has been heard from. Its HUD appears here once a match begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hudscope&apos;s port is not open, so no game can reach this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hudscope is listening on %1. A HUD appears here as soon as a game sends one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or push a bar from a terminal:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileDrop</name>
    <message>
        <source>Drop to open</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FindingsView</name>
    <message>
        <source>%1, line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing found so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checks found nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 more are not listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FocusPanel</name>
    <message>
        <source>No effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has sent no bars for this character yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Fold</name>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GaugeCell</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GeneralForm</name>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The German and Japanese translations are machine-made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animate bars and flashes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes of rolling history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Megabytes of disk that it may take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show on my phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HudPreview</name>
    <message>
        <source>No character at this moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewound</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>IconSetting</name>
    <message>
        <source>Icon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a picture of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No icon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png *.jpg *.jpeg)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>HTTP or built in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP or file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WebSocket %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 /s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>InspectorPage</name>
    <message>
        <source>HUD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Intake</name>
    <message>
        <source>There is no rolling history: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeysSheet</name>
    <message>
        <source>Monitor, inspector, overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send what the monitor shows to the overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo or redo an edit of the profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move, scale or remove the selected widget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen, leave it, quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the next or previous character, or the game&apos;s focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record, mark this moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file, close it, save a cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One message back or on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five seconds back or on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous or next mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous or next finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous or next change of the selected value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the start; to the end, or live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower, faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin, end, clear or loop a range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip idle gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom the timeline in, out, or to fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search values, filter messages, console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open or plot the selected value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the selected effect or attribute on the HUD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the message at the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LabelledBar</name>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a bar&apos;s name, %2 its value.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LayoutTools</name>
    <message>
        <source>Add a widget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to guides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift ignores them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LogModel</name>
    <message>
        <source>%1 so far of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Filter by words in the JSON; -word leaves out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LookForm</name>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text and bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>px</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key colour of the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide while the source is stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this layout on the monitor too</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>%1 – Hudscope</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MessageView</name>
    <message>
        <source>No message yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as JSON</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NamesForm</name>
    <message>
        <source>Hide, rename or recolour what the game brings. Recordings keep what it really sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New name for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More are not listed. Search to find them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NoticeStack</name>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NumberTile</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OpenSheet</name>
    <message>
        <source>Open a recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can also drop a file on the window.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OverlayControl</name>
    <message>
        <source>This desktop runs no compositor, so a window over the game would hide it. The overlay is an ordinary window instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wayland lets no program keep a window over a game, so the overlay is an ordinary window. Starting Hudscope with QT_QPA_PLATFORM=xcb may get round that.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OverlayPage</name>
    <message>
        <source>On air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No connection to Hudscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap to keep the screen awake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The screen stays awake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the game&apos;s focus again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow this character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaining health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losing health</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stale, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale, %1 ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not live</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PartyLine</name>
    <message>
        <source>Stale</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PartyRow</name>
    <message>
        <source>Follow this character</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PetBar</name>
    <message>
        <source>Pet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PhoneSheet</name>
    <message>
        <source>Show on my phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let devices on this network connect, with a token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine is on no network that a phone could reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine&apos;s address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phone or tablet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QR code with the phone page&apos;s address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan it with the camera, on the same network. Whoever has the code can watch, so keep it off your stream.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke this code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game on another machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sends to this address, with the push token as ?token= or in an Authorization: Bearer header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke the token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If nothing connects, let Hudscope through this machine&apos;s firewall.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Popups</name>
    <message>
        <source>Open a recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings and logs (*.jsonl *.json *.txt *.gz)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PreviewPane</name>
    <message>
        <source>Try it over dark footage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it over bright footage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demo, not on air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On air: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProfileChoice</name>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProfileEditor</name>
    <message>
        <source>That cannot be set: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProfileManager</name>
    <message>
        <source>%1 was moved to the folder %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported the theme %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported the profile %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>%1 recovered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your change is in use, but not saved: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. The file is left as it is, and its last good copy stands in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. The file is left as it is, and the defaults stand in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: theme: there is no theme &quot;%2&quot;, so the dark one stands in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no picture that Hudscope can read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProfilesForm</name>
    <message>
        <source>A profile holds a layout, a theme, alerts, effects and bars. Every change is saved at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch the profile with the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this profile for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a profile or a theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles and themes (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the profile</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QIODevice</name>
    <message>
        <source>Unknown error</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Recordings</name>
    <message>
        <source>Cannot save %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only files on this machine can be opened. Download it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last save has not finished yet. Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. The line was skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. More lines were skipped; see the inspector&apos;s findings.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SaveSheet</name>
    <message>
        <source>Save the last minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marked range is saved, starting with the state at its beginning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole file is saved. For a part of it, first mark a range with I and O, or by dragging on the timeline with Shift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes to save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the names of players, characters and pets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As CSV, for a spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>The inspector reads the rolling history, and this run keeps none. It can still open a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paste what `hudscope token push` prints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file cannot be changed, so the mark was not kept.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attribute bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names and colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings of the profile %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Section</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ShareSetting</name>
    <message>
        <source>%1 %</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Cannot write to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The old token no longer works.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SheetFrame</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SourceStrip</name>
    <message>
        <source>Forget %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StateTree</name>
    <message>
        <source>no UI entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inhibited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such attribute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hidden by the profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replaced by a later bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nameless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, stale</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TextSetting</name>
    <message>
        <source>Choose from the game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ThemeChoice</name>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ThemeForm</name>
    <message>
        <source>Accent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mana</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buffs and gains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debuffs and losses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neutral effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pet&apos;s bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards and plates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline on air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of a new theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the colours</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TimelinePanel</name>
    <message>
        <source>Select a value to step through its changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+, or the wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to plot yet. Any value in the tree can be added here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Monitor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark this moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the last minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show on my phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TrackRow</name>
    <message>
        <source>Remove from the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is active for %2 of the time on show</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Indexing stopped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too many different values to keep a history of each. Those that appear from here on are not plotted.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>To the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indexing %1 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop the range, which I and O set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip idle gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closes the file. Ctrl+W</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Show Hudscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay for capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay over the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock to edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TrendArrows</name>
    <message>
        <source>Gaining health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losing health</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>UndoButtons</name>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>UnlockedStage</name>
    <message>
        <source>Move to the next screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ValueRow</name>
    <message>
        <source>Show it on the HUD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the timeline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ValuesPanel</name>
    <message>
        <source>Search values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the selection as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No source at this moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Player %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WidgetForm</name>
    <message>
        <source>Drag a widget to move it, its corner to scale it and its side to widen it. Pick one to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>px</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset up or down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WidgetFrame</name>
    <message>
        <source>Arrow keys move it, plus and minus scale it, and Delete removes it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Meters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attribute bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Party</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour-blind safe</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>display</name>
    <message>
        <source>%1 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mana</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hud::Dialer</name>
    <message>
        <source>no answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hud::DocumentFolder</name>
    <message>
        <source>cannot create %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot move %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hud::Recorder</name>
    <message>
        <source>Cannot record to %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording stopped: cannot write %1: %2. What was written so far still opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists already, and Hudscope never overwrites a recording. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot create %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hud::RollingHistory</name>
    <message>
        <source>The rolling history stopped: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>hud::Server</name>
    <message>
        <source>Port %1 is already in use, probably by another Hudscope. Close that program, or choose another port with --port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine has no address %1. Give --listen one of its own, or 0.0.0.0 for all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2. Choose another port with --port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hudscope&apos;s port is not open.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
