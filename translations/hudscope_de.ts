<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>ActionsForm</name>
    <message>
        <source>Message</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Seconds on show</source>
        <translation>Anzeigedauer</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keins</translation>
    </message>
    <message>
        <source>Beep</source>
        <translation>Piepton</translation>
    </message>
    <message>
        <source>Chime</source>
        <translation>Gong</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Sirene</translation>
    </message>
    <message>
        <source>Use a sound of your own</source>
        <translation>Eigenen Ton verwenden</translation>
    </message>
    <message>
        <source>Sounds (*.wav *.mp3 *.ogg)</source>
        <translation>Töne (*.wav *.mp3 *.ogg)</translation>
    </message>
    <message>
        <source>Speak the message</source>
        <translation>Meldung vorlesen</translation>
    </message>
    <message>
        <source>Flash the screen&apos;s edge</source>
        <translation>Bildschirmrand aufblitzen lassen</translation>
    </message>
    <message>
        <source>Vibrate the phone</source>
        <translation>Handy vibrieren lassen</translation>
    </message>
    <message>
        <source>Show a desktop notification</source>
        <translation>Desktop-Benachrichtigung</translation>
    </message>
    <message>
        <source>Mark the recording</source>
        <translation>Marker in der Aufnahme setzen</translation>
    </message>
    <message>
        <source>Show it on air too</source>
        <translation>Auch im Stream zeigen</translation>
    </message>
    <message>
        <source>Call the webhook</source>
        <translation>Webhook aufrufen</translation>
    </message>
    <message>
        <source>To reach a stream tool, add its address under Webhooks first.</source>
        <translation>Um ein Stream-Tool zu erreichen, trage zuerst seine Adresse unter Webhooks ein.</translation>
    </message>
    <message>
        <source>Show a widget on</source>
        <translation>Widget zeigen auf</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>Monitor</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Handy</translation>
    </message>
    <message>
        <source>Widget</source>
        <translation>Widget</translation>
    </message>
    <message>
        <source>That widget now shows only while this alert does.</source>
        <translation>Dieses Widget erscheint jetzt nur, solange der Alarm erscheint.</translation>
    </message>
</context>
<context>
    <name>AddRow</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>From the game</source>
        <translation>Aus dem Spiel</translation>
    </message>
</context>
<context>
    <name>AirForm</name>
    <message>
        <source>Browser source</source>
        <translation>Browserquelle</translation>
    </message>
    <message>
        <source>Hudscope&apos;s port is not open.</source>
        <translation>Hudscopes Port ist nicht offen.</translation>
    </message>
    <message>
        <source>In OBS, add a Browser source with this address, at the size of your stream.</source>
        <translation>Füge in OBS eine Browserquelle mit dieser Adresse hinzu, so groß wie dein Stream.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>No window</source>
        <translation>Kein Fenster</translation>
    </message>
    <message>
        <source>For capture</source>
        <translation>Zum Aufnehmen</translation>
    </message>
    <message>
        <source>Over the game</source>
        <translation>Über dem Spiel</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Clicks go through to the game. The tray icon unlocks it too, and so does the command: hudscope overlay toggle-lock</source>
        <translation>Klicks gehen ans Spiel durch. Entsperren kannst du auch über das Tray-Symbol oder mit dem Befehl: hudscope overlay toggle-lock</translation>
    </message>
    <message>
        <source>In OBS, capture the window &quot;Hudscope Overlay&quot;. On Windows, pick the capture method &quot;Windows 10&quot; or &quot;Modern (WGC)&quot;.</source>
        <translation>Nimm in OBS das Fenster „Hudscope Overlay“ auf. Wähle unter Windows die Aufnahmemethode „Windows 10“ oder „Modern (WGC)“.</translation>
    </message>
    <message>
        <source>Wayland would capture a title bar too, so the window has none. Drag any part of it to move it.</source>
        <translation>Unter Wayland würde eine Titelleiste mit aufgenommen, daher hat das Fenster keine. Zieh es an einer beliebigen Stelle, um es zu verschieben.</translation>
    </message>
    <message>
        <source>What is on air</source>
        <translation>Was im Stream läuft</translation>
    </message>
    <message>
        <source>The overlay follows the live game. The demo, a replay or another character goes on air only when you send it.</source>
        <translation>Das Overlay folgt dem Live-Spiel. Die Demo, ein Replay oder ein anderer Charakter kommt erst in den Stream, wenn du es sendest.</translation>
    </message>
    <message>
        <source>The overlay is pinned to %1.</source>
        <translation>Das Overlay bleibt bei %1.</translation>
    </message>
    <message>
        <source>Send what the monitor shows</source>
        <translation>Monitorbild senden</translation>
    </message>
    <message>
        <source>Follow the live game</source>
        <translation>Live-Spiel folgen</translation>
    </message>
    <message>
        <source>Show the console&apos;s effects and bars</source>
        <translation>Effekte und Leisten der Konsole zeigen</translation>
    </message>
    <message>
        <source>Second screen</source>
        <translation>Zweiter Bildschirm</translation>
    </message>
    <message>
        <source>Show on my phone</source>
        <translation>Auf dem Handy zeigen</translation>
    </message>
    <message>
        <source>Optional, such as %1</source>
        <translation>Optional, etwa %1</translation>
    </message>
    <message>
        <source>Parameters of the address and the file</source>
        <translation>Parameter der Adresse und der Datei</translation>
    </message>
    <message>
        <source>Revoke the address&apos;s token</source>
        <translation>Token der Adresse widerrufen</translation>
    </message>
    <message>
        <source>Show and hide</source>
        <translation>Ein- und ausblenden</translation>
    </message>
    <message>
        <source>A stream deck can do the same with the name in brackets: hudscope widget toggle NAME</source>
        <translation>Ein Stream Deck kann das auch, mit dem Namen in Klammern: hudscope widget toggle NAME</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
</context>
<context>
    <name>AlertConditions</name>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>And</source>
        <translation>Und</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>Oder</translation>
    </message>
    <message>
        <source>And or or</source>
        <translation>Und oder Oder</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>Diese Bedingung entfernen</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>Nur</translation>
    </message>
    <message>
        <source>Each Or begins another group. It is enough if all the conditions of one group hold.</source>
        <translation>Jedes Oder beginnt eine neue Gruppe. Es genügt, wenn alle Bedingungen einer Gruppe gelten.</translation>
    </message>
    <message>
        <source>Until you add a condition, this alert never fires.</source>
        <translation>Ohne Bedingung löst dieser Alarm nie aus.</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Neue Bedingung</translation>
    </message>
    <message>
        <source>Not: turn this condition round</source>
        <translation>Nicht: diese Bedingung umkehren</translation>
    </message>
    <message>
        <source>These must hold at the moment when it becomes ready. To wait until all of it holds, choose &quot;The conditions begin to hold&quot; above, and make the ability a condition.</source>
        <translation>Sie müssen in dem Moment gelten, in dem sie bereit wird. Um zu warten, bis alles gilt, wähle oben „Die Bedingungen treten ein“ und mache die Fähigkeit zur Bedingung.</translation>
    </message>
</context>
<context>
    <name>AlertEditor</name>
    <message>
        <source>Health</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>Begleiter</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>%1 gained</source>
        <translation>%1 erhalten</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 verloren</translation>
    </message>
    <message>
        <source>%1 is about to end</source>
        <translation>%1 endet gleich</translation>
    </message>
    <message>
        <source>A source goes stale</source>
        <translation>Quelle ist inaktiv</translation>
    </message>
    <message>
        <source>The ultimate is ready</source>
        <translation>Die Ultimate ist bereit</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1 ist bereit</translation>
    </message>
    <message>
        <source>Any timer in %1 s</source>
        <translation>Ein Timer in %1 s</translation>
    </message>
    <message>
        <source>Timer %1 in %2 s</source>
        <translation>Timer %1 in %2 s</translation>
    </message>
    <message>
        <source>The clock reaches %1</source>
        <translation>Die Uhr erreicht %1</translation>
    </message>
    <message>
        <source>Any event</source>
        <translation>Jedes Ereignis</translation>
    </message>
    <message>
        <source>Event: %1</source>
        <translation>Ereignis: %1</translation>
    </message>
    <message>
        <source>A character dies</source>
        <translation>Ein Charakter stirbt</translation>
    </message>
    <message>
        <source>Phase: %1</source>
        <translation>Phase: %1</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1 ändert sich</translation>
    </message>
    <message>
        <source>Conditions hold</source>
        <translation>Bedingungen gelten</translation>
    </message>
</context>
<context>
    <name>AlertForm</name>
    <message>
        <source>This alert is on</source>
        <translation>Alarm ist aktiv</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Was er tut</translation>
    </message>
</context>
<context>
    <name>AlertNotifier</name>
    <message>
        <source>Showing a game&apos;s HUD</source>
        <translation>Zeigt das HUD eines Spiels</translation>
    </message>
    <message>
        <source>%1 has no such file of at most %2 MiB.</source>
        <translation>In %1 gibt es keine solche Datei mit höchstens %2 MiB.</translation>
    </message>
    <message>
        <source>The sound %1 could not be played: %2</source>
        <translation>Der Ton %1 konnte nicht abgespielt werden: %2</translation>
    </message>
</context>
<context>
    <name>AlertRunner</name>
    <message>
        <source>Alerts marked more than %1 moments in %2 s, so some marks were left out.</source>
        <translation>Alarme haben in %2 s mehr als %1 Marker gesetzt, daher wurden einige ausgelassen.</translation>
    </message>
</context>
<context>
    <name>AlertWatcher</name>
    <message>
        <source>Health</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>Begleiter</translation>
    </message>
    <message>
        <source>No data from %1</source>
        <translation>Keine Daten von %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a character, then an alert</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is low</source>
        <translation>%1 niedrig</translation>
    </message>
    <message>
        <source>%1 is high</source>
        <translation>%1 hoch</translation>
    </message>
    <message>
        <source>%1 gained</source>
        <translation>%1 erhalten</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 verloren</translation>
    </message>
    <message>
        <source>%1 is about to end</source>
        <translation>%1 endet gleich</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1 ist bereit</translation>
    </message>
    <message>
        <source>%1 soon</source>
        <translation>Gleich: %1</translation>
    </message>
    <message>
        <source>It is %1</source>
        <translation>Es ist %1</translation>
    </message>
    <message>
        <source>A kill</source>
        <translation>Ein Kill</translation>
    </message>
    <message>
        <source>A kill by %1</source>
        <translation>Ein Kill von %1</translation>
    </message>
    <message>
        <source>%1 died</source>
        <translation>%1 ist gestorben</translation>
    </message>
    <message>
        <source>%1 killed %2</source>
        <translation>%1 hat %2 getötet</translation>
    </message>
    <message>
        <source>Died</source>
        <translation>Gestorben</translation>
    </message>
    <message>
        <source>Killed by %1</source>
        <translation>Getötet von %1</translation>
    </message>
    <message>
        <source>The match begins</source>
        <translation>Das Match beginnt</translation>
    </message>
    <message>
        <source>A match is coming up</source>
        <translation>Gleich beginnt ein Match</translation>
    </message>
    <message>
        <source>The game is paused</source>
        <translation>Das Spiel ist pausiert</translation>
    </message>
    <message>
        <source>The match is over</source>
        <translation>Das Match ist vorbei</translation>
    </message>
    <message>
        <source>%1 is now %2</source>
        <translation>%1 ist jetzt %2</translation>
    </message>
    <message>
        <source>Your conditions hold</source>
        <translation>Deine Bedingungen gelten</translation>
    </message>
</context>
<context>
    <name>AlertsForm</name>
    <message>
        <source>Alerts show on the monitor and on your phone, and on air only where you say so.</source>
        <translation>Alarme erscheinen im Monitor und auf deinem Handy, im Stream nur auf Wunsch.</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Add an alert</source>
        <translation>Neuer Alarm</translation>
    </message>
    <message>
        <source>This profile was imported, so its alerts do not speak, notify or call webhooks. Look them over first.</source>
        <translation>Dieses Profil wurde importiert, daher lesen seine Alarme nichts vor, benachrichtigen nicht und rufen keine Webhooks auf. Sieh sie dir zuerst an.</translation>
    </message>
    <message>
        <source>Turn those actions on</source>
        <translation>Diese Aktionen einschalten</translation>
    </message>
    <message>
        <source>Ready-made alerts for</source>
        <translation>Fertige Alarme für</translation>
    </message>
</context>
<context>
    <name>AnchorPicker</name>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
</context>
<context>
    <name>BarsForm</name>
    <message>
        <source>A bar shows an attribute over its maximum, or without one just the number. To change a bar that the game brings, see Names and colours.</source>
        <translation>Eine Leiste zeigt ein Attribut im Verhältnis zu seinem Maximum, ohne Maximum nur die Zahl. Leisten des Spiels änderst du unter „Namen und Farben“.</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Hide it where the attribute is missing</source>
        <translation>Ausblenden, wenn das Attribut fehlt</translation>
    </message>
    <message>
        <source>Name or number</source>
        <translation>Name oder Zahl</translation>
    </message>
</context>
<context>
    <name>BrowserSource</name>
    <message>
        <source>If OBS may start before Hudscope, give it a local file instead, which waits.</source>
        <translation>Falls OBS vor Hudscope starten kann, gib ihm stattdessen eine lokale Datei, die wartet.</translation>
    </message>
    <message>
        <source>Copy the file&apos;s path</source>
        <translation>Dateipfad kopieren</translation>
    </message>
</context>
<context>
    <name>Catalog</name>
    <message>
        <source>Health, mana, statuses and cooldowns</source>
        <translation>Leben, Mana, Statuseffekte und Cooldowns</translation>
    </message>
    <message>
        <source>In Steam, open the game&apos;s Properties and add this launch option:</source>
        <translation>Öffne in Steam die Eigenschaften des Spiels und trage diese Startoption ein:</translation>
    </message>
    <message>
        <source>Start the game, or restart it: it reads the file only at start-up.</source>
        <translation>Starte das Spiel oder starte es neu: Es liest die Datei nur beim Start.</translation>
    </message>
    <message>
        <source>Health, armour, ammunition and timers</source>
        <translation>Leben, Rüstung, Munition und Timer</translation>
    </message>
    <message>
        <source>Health, hunger, sanity and the pet</source>
        <translation>Leben, Hunger, Verstand und Begleiter</translation>
    </message>
    <message>
        <source>Start the game. Under Mods, then Client Mods, enable Hudscope and apply.</source>
        <translation>Starte das Spiel. Aktiviere Hudscope unter „Mods“, „Client Mods“ und übernimm die Änderung.</translation>
    </message>
    <message>
        <source>Enter a world.</source>
        <translation>Betritt eine Welt.</translation>
    </message>
    <message>
        <source>Meters, buffs and food, with the Brodgar client</source>
        <translation>Anzeigen, Buffs und Essen, mit dem Brodgar-Client</translation>
    </message>
    <message>
        <source>Start the Brodgar client. If it is running, type this in its console:</source>
        <translation>Starte den Brodgar-Client. Läuft er schon, tippe das in seine Konsole:</translation>
    </message>
    <message>
        <source>Under Options, then AddOns, check that Hudscope is enabled.</source>
        <translation>Prüfe unter „Options“, „AddOns“, ob Hudscope aktiv ist.</translation>
    </message>
    <message>
        <source>Health and breath of every player</source>
        <translation>Leben und Atem aller Spieler</translation>
    </message>
    <message>
        <source>With the game closed, add this line to minetest.conf. If the setting is there already, add hudscope to its list, after a comma.</source>
        <translation>Trage bei geschlossenem Spiel diese Zeile in minetest.conf ein. Gibt es die Einstellung schon, hänge hudscope mit einem Komma an ihre Liste an.</translation>
    </message>
    <message>
        <source>Start the game, choose a world, and enable hudscope under Select Mods.</source>
        <translation>Starte das Spiel, wähle eine Welt und aktiviere hudscope unter „Mods auswählen“.</translation>
    </message>
    <message>
        <source>Play that world.</source>
        <translation>Spiel diese Welt.</translation>
    </message>
    <message>
        <source>Combat logs, opened afterwards</source>
        <translation>Kampflogs, nachträglich geöffnet</translation>
    </message>
    <message>
        <source>In the game&apos;s options, under Network, turn on Advanced Combat Logging. Without it there are no bars.</source>
        <translation>Schalte in den Spieloptionen unter „Netzwerk“ das erweiterte Kampflog ein. Ohne es gibt es keine Leisten.</translation>
    </message>
    <message>
        <source>Type this in the chat to start logging, and again to stop:</source>
        <translation>Tippe das in den Chat, um das Log zu starten, und noch einmal zum Stoppen:</translation>
    </message>
    <message>
        <source>Open the WoWCombatLog file from the game&apos;s Logs folder in Hudscope, as you would a recording.</source>
        <translation>Öffne die Datei WoWCombatLog aus dem Ordner Logs des Spiels in Hudscope, wie eine Aufnahme.</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Dein eigenes Spiel</translation>
    </message>
    <message>
        <source>Send JSON messages to /push, as a POST or over a WebSocket. This one makes a bar appear:</source>
        <translation>Sende JSON-Nachrichten an /push, per POST oder WebSocket. Diese hier lässt eine Leiste erscheinen:</translation>
    </message>
    <message>
        <source>Any JSON</source>
        <translation>Beliebiges JSON</translation>
    </message>
    <message>
        <source>Every value of whatever is sent</source>
        <translation>Jeder Wert, der gesendet wird</translation>
    </message>
    <message>
        <source>Send any JSON object to /json, as a POST or over a WebSocket:</source>
        <translation>Sende ein beliebiges JSON-Objekt an /json, per POST oder über einen WebSocket:</translation>
    </message>
    <message>
        <source>A game that you can add code to</source>
        <translation>Ein Spiel, dem du Code hinzufügen kannst</translation>
    </message>
    <message>
        <source>Your bars and stats, both teams, items and respawns</source>
        <translation>Deine Leisten und Werte, beide Teams, Gegenstände und Respawns</translation>
    </message>
    <message>
        <source>Play or watch a match. The game answers only during one.</source>
        <translation>Spiele ein Match oder schau zu. Das Spiel antwortet nur währenddessen.</translation>
    </message>
    <message>
        <source>Boost, score, clock and goals</source>
        <translation>Boost, Spielstand, Uhr und Tore</translation>
    </message>
    <message>
        <source>With the game closed, put these lines into TAStatsAPI.ini, in Documents\My Games\Rocket League\TAGame\Config:</source>
        <translation>Schließe das Spiel und trage diese Zeilen in TAStatsAPI.ini ein, unter Dokumente\My Games\Rocket League\TAGame\Config:</translation>
    </message>
    <message>
        <source>Start a match. If nothing comes, put the same lines into DefaultStatsAPI.ini, in TAGame\Config of the game&apos;s own folder.</source>
        <translation>Starte ein Match. Kommt nichts an, trage dieselben Zeilen in DefaultStatsAPI.ini ein, unter TAGame\Config im Ordner des Spiels.</translation>
    </message>
    <message>
        <source>Hull, shields, fuel, pips, statuses and the fighter</source>
        <translation>Hülle, Schilde, Treibstoff, Pips, Zustände und der Jäger</translation>
    </message>
    <message>
        <source>Start the game, and enter your ship. If its files are not in the folder above, give theirs as the address.</source>
        <translation>Starte das Spiel und steig in dein Schiff. Liegen seine Dateien nicht im Ordner oben, gib ihren Ordner als Adresse an.</translation>
    </message>
    <message>
        <source>Revs, gear, speed, fuel, tyres and laps</source>
        <translation>Drehzahl, Gang, Tempo, Treibstoff, Reifen und Runden</translation>
    </message>
    <message>
        <source>In the game&apos;s HUD and Gameplay settings, turn on Data Out, and enter the address and the port above. Where there is a choice of format, take Car Dash.</source>
        <translation>Schalte in den HUD- und Gameplay-Einstellungen des Spiels Data Out ein und trage Adresse und Port von oben ein. Gibt es eine Formatwahl, nimm Car Dash.</translation>
    </message>
    <message>
        <source>For a game on an Xbox, enter this computer&apos;s address there, and give Hudscope this one:</source>
        <translation>Läuft das Spiel auf einer Xbox, trage dort die Adresse dieses Computers ein und gib Hudscope diese:</translation>
    </message>
    <message>
        <source>Fuel, speed and engines of aircraft; crew of tanks</source>
        <translation>Treibstoff, Tempo und Motoren von Flugzeugen; Besatzung von Panzern</translation>
    </message>
    <message>
        <source>Start a battle or a test drive.</source>
        <translation>Starte ein Gefecht oder eine Testfahrt.</translation>
    </message>
    <message>
        <source>Energy, combo, score and the song&apos;s progress</source>
        <translation>Energie, Combo, Punkte und der Fortschritt des Songs</translation>
    </message>
    <message>
        <source>Install the mod DataPuller or HttpSiraStatus. Both need the game&apos;s PC version.</source>
        <translation>Installiere die Mod DataPuller oder HttpSiraStatus. Beide brauchen die PC-Version des Spiels.</translation>
    </message>
    <message>
        <source>Play a song.</source>
        <translation>Spiele einen Song.</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>Fight</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Fight: %1</source>
        <translation>Kampf: %1</translation>
    </message>
    <message>
        <source>%1 died</source>
        <translation>%1 ist gestorben</translation>
    </message>
</context>
<context>
    <name>Checks</name>
    <message>
        <source>A message broke the contract and was refused</source>
        <translation>Eine Nachricht verletzte das Protokoll (abgelehnt)</translation>
    </message>
    <message>
        <source>A line is not JSON</source>
        <translation>Eine Zeile ist kein JSON</translation>
    </message>
    <message>
        <source>A fill is outside 0..1</source>
        <translation>Ein Füllstand liegt außerhalb von 0..1</translation>
    </message>
    <message>
        <source>A value is above its maximum</source>
        <translation>Ein Wert liegt über seinem Maximum</translation>
    </message>
    <message>
        <source>An effect is still listed after its end</source>
        <translation>Ein Effekt ist nach seinem Ende noch gelistet</translation>
    </message>
    <message>
        <source>An effect flickers on and off</source>
        <translation>Ein Effekt flackert</translation>
    </message>
    <message>
        <source>Messages are missing or out of order</source>
        <translation>Nachrichten fehlen oder sind vertauscht</translation>
    </message>
    <message>
        <source>A t is lower than the last one sent</source>
        <translation>Ein t ist kleiner als das zuletzt gesendete</translation>
    </message>
    <message>
        <source>A source missed three heartbeats</source>
        <translation>Eine Quelle ließ drei Heartbeats aus</translation>
    </message>
    <message>
        <source>A meter never gets a name</source>
        <translation>Eine Anzeige bekommt nie einen Namen</translation>
    </message>
    <message>
        <source>A kind, role, icon or pet condition is unknown</source>
        <translation>Art, Rolle, Symbol oder Begleiterzustand unbekannt</translation>
    </message>
    <message>
        <source>A count or a bar&apos;s value is negative, or a pulse unknown</source>
        <translation>Anzahl oder Leistenwert negativ, oder pulse unbekannt</translation>
    </message>
    <message>
        <source>A script expected something that was not so</source>
        <translation>Die Erwartung eines Skripts traf nicht zu</translation>
    </message>
    <message>
        <source>A script raised an error or was stopped</source>
        <translation>Ein Skript schlug fehl oder wurde gestoppt</translation>
    </message>
    <message>
        <source>A field or a type is unknown</source>
        <translation>Ein Feld oder Typ ist unbekannt</translation>
    </message>
    <message>
        <source>No character ever appears</source>
        <translation>Es erscheint nie ein Charakter</translation>
    </message>
    <message>
        <source>The clock is in milliseconds</source>
        <translation>Die Uhr zählt in Millisekunden</translation>
    </message>
    <message>
        <source>Two games send under one source id</source>
        <translation>Zwei Spiele senden unter derselben Quellen-ID</translation>
    </message>
    <message>
        <source>An attribute changes between number and text</source>
        <translation>Ein Attribut wechselt zwischen Zahl und Text</translation>
    </message>
</context>
<context>
    <name>CodeBox</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>ColorButton</name>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
</context>
<context>
    <name>CompareView</name>
    <message>
        <source>Compare with another run</source>
        <translation>Mit einem anderen Lauf vergleichen</translation>
    </message>
    <message>
        <source>Recordings and logs (*.jsonl *.json *.txt *.gz)</source>
        <translation>Aufnahmen und Logs (*.jsonl *.json *.txt *.gz)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open a second run…</source>
        <translation>Zweiten Lauf öffnen…</translation>
    </message>
    <message>
        <source>Line the runs up</source>
        <translation>Läufe ausrichten</translation>
    </message>
    <message>
        <source>Values to ignore, with commas between</source>
        <translation>Zu ignorierende Werte, mit Kommas getrennt</translation>
    </message>
    <message>
        <source>Close the second run</source>
        <translation>Zweiten Lauf schließen</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>Erster Unterschied</translation>
    </message>
</context>
<context>
    <name>ConditionForm</name>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>In a phase</source>
        <translation>In einer Phase</translation>
    </message>
    <message>
        <source>While a value is below</source>
        <translation>Solange ein Wert darunter liegt</translation>
    </message>
    <message>
        <source>While a value is above</source>
        <translation>Solange ein Wert darüber liegt</translation>
    </message>
    <message>
        <source>While a value is</source>
        <translation>Solange ein Wert gleich ist</translation>
    </message>
    <message>
        <source>During an effect</source>
        <translation>Während eines Effekts</translation>
    </message>
    <message>
        <source>After an event</source>
        <translation>Nach einem Ereignis</translation>
    </message>
    <message>
        <source>While another widget is on</source>
        <translation>Solange ein anderes Widget an ist</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>Art des Ereignisses</translation>
    </message>
    <message>
        <source>Widget</source>
        <translation>Widget</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Jede</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Seconds on show</source>
        <translation>Anzeigedauer</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>While an ability is ready</source>
        <translation>Solange eine Fähigkeit bereit ist</translation>
    </message>
    <message>
        <source>While the character is dead</source>
        <translation>Solange der Charakter tot ist</translation>
    </message>
    <message>
        <source>Ability or item</source>
        <translation>Fähigkeit oder Gegenstand</translation>
    </message>
    <message>
        <source>The ultimate</source>
        <translation>Die Ultimate</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Innerhalb von</translation>
    </message>
</context>
<context>
    <name>ConnectSheet</name>
    <message>
        <source>Connect a game</source>
        <translation>Spiel verbinden</translation>
    </message>
    <message>
        <source>Make a feed</source>
        <translation>Feed erstellen</translation>
    </message>
    <message>
        <source>My game is not listed</source>
        <translation>Mein Spiel fehlt</translation>
    </message>
    <message>
        <source>Add a feed&apos;s file…</source>
        <translation>Feed-Datei hinzufügen…</translation>
    </message>
    <message>
        <source>A feed&apos;s file</source>
        <translation>Eine Feed-Datei</translation>
    </message>
    <message>
        <source>Feeds (*.lua)</source>
        <translation>Feeds (*.lua)</translation>
    </message>
</context>
<context>
    <name>ConnectionsView</name>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Silent for</source>
        <translation>Still seit</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Akzeptiert</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>getrennt</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>seconds: expected a number, got &quot;%1&quot;</source>
        <translation>Sekunden: Erwartet wird eine Zahl, nicht „%1“</translation>
    </message>
    <message>
        <source>stacks: expected a whole number from 1, got &quot;%1&quot;</source>
        <translation>Stacks: Erwartet wird eine ganze Zahl ab 1, nicht „%1“</translation>
    </message>
    <message>
        <source>Applied %1 x%2 until cleared.</source>
        <translation>%1 x%2 angewendet, bis du den Effekt entfernst.</translation>
    </message>
    <message>
        <source>Applied %1 x%2 for %3 s.</source>
        <translation>%1 x%2 für %3 s angewendet.</translation>
    </message>
    <message>
        <source>It has no UI entry, so the HUD hides it.</source>
        <translation>Der Effekt hat keinen UI-Eintrag, daher blendet das HUD ihn aus.</translation>
    </message>
    <message>
        <source>Cleared the console&apos;s effects: %1.</source>
        <translation>Effekte der Konsole entfernt: %1.</translation>
    </message>
    <message>
        <source>Added the bar %1.</source>
        <translation>Leiste %1 hinzugefügt.</translation>
    </message>
    <message>
        <source>No bar &quot;%1&quot; was added from the console.</source>
        <translation>Aus der Konsole wurde keine Leiste „%1“ hinzugefügt.</translation>
    </message>
    <message>
        <source>Removed the bar %1.</source>
        <translation>Leiste %1 entfernt.</translation>
    </message>
    <message>
        <source>effect %1 x%2, no known end</source>
        <translation>Effekt %1 x%2, Ende unbekannt</translation>
    </message>
    <message>
        <source>effect %1 x%2, %3</source>
        <translation>Effekt %1 x%2, %3</translation>
    </message>
    <message>
        <source>bar %1: %2</source>
        <translation>Leiste %1: %2</translation>
    </message>
    <message>
        <source>bar %1: no value</source>
        <translation>Leiste %1: kein Wert</translation>
    </message>
    <message>
        <source>No character, so no effects and no bars.</source>
        <translation>Kein Charakter, also keine Effekte und keine Leisten.</translation>
    </message>
    <message>
        <source>%1: %2 effects, %3 bars</source>
        <translation>%1 – Effekte: %2, Leisten: %3</translation>
    </message>
    <message>
        <source>Marked.</source>
        <translation>Marker gesetzt.</translation>
    </message>
    <message>
        <source>TAG [SECONDS] [STACKS]</source>
        <translation>TAG [SEKUNDEN] [STACKS]</translation>
    </message>
    <message>
        <source>adds an effect; 0 s is 10 s, a negative time lasts until cleared</source>
        <translation>fügt einen Effekt hinzu; 0 s heißt 10 s, eine negative Zeit gilt bis zum Entfernen</translation>
    </message>
    <message>
        <source>removes the effects applied here</source>
        <translation>entfernt die hier angewendeten Effekte</translation>
    </message>
    <message>
        <source>ATTRIBUTE [MAXIMUM|none] [NAME]</source>
        <translation>ATTRIBUT [MAXIMUM|none] [NAME]</translation>
    </message>
    <message>
        <source>adds an attribute bar</source>
        <translation>fügt eine Attributleiste hinzu</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>removes a bar added here</source>
        <translation>entfernt eine hier hinzugefügte Leiste</translation>
    </message>
    <message>
        <source>lists the effects and bars on show</source>
        <translation>listet die gezeigten Effekte und Leisten auf</translation>
    </message>
    <message>
        <source>[TEXT]</source>
        <translation>[TEXT]</translation>
    </message>
    <message>
        <source>puts a mark on the timeline</source>
        <translation>setzt einen Marker auf die Zeitleiste</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>CODE</translation>
    </message>
    <message>
        <source>evaluates Lua at the cursor&apos;s moment; = is short for it</source>
        <translation>wertet Lua zum Zeitpunkt des Cursors aus; = ist die Kurzform</translation>
    </message>
    <message>
        <source>lists these commands</source>
        <translation>listet diese Befehle auf</translation>
    </message>
    <message>
        <source>That line is too long.</source>
        <translation>Diese Zeile ist zu lang.</translation>
    </message>
    <message>
        <source>Unknown command &quot;%1&quot;. Type help for the list.</source>
        <translation>Unbekannter Befehl „%1“. Tippe help für die Liste.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>It stays hidden until there is such an attribute.</source>
        <translation>Sie bleibt verborgen, bis es ein solches Attribut gibt.</translation>
    </message>
    <message>
        <source>It stays hidden while that attribute is a text.</source>
        <translation>Sie bleibt verborgen, solange das Attribut ein Text ist.</translation>
    </message>
</context>
<context>
    <name>ConsoleModel</name>
    <message>
        <source>Commands act on a local layer, and are never sent to the game. Try: apply Burning 45 2</source>
        <translation>Befehle wirken nur lokal und gehen nie ans Spiel. Probier: apply Burning 45 2</translation>
    </message>
</context>
<context>
    <name>ConsoleView</name>
    <message>
        <source>apply, clear, bar, bar-remove, info, lua, help. Tab completes</source>
        <translation>apply, clear, bar, bar-remove, info, lua, help. Tab ergänzt</translation>
    </message>
</context>
<context>
    <name>Contents</name>
    <message>
        <source>only a file on disk can have notes</source>
        <translation>nur eine gespeicherte Datei kann Notizen haben</translation>
    </message>
    <message>
        <source>The notes were not changed: %1</source>
        <translation>Die Notizen wurden nicht geändert: %1</translation>
    </message>
</context>
<context>
    <name>ContentsPanel</name>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Delete this note</source>
        <translation>Diese Notiz löschen</translation>
    </message>
    <message>
        <source>No match, fight, death or mark has been found.</source>
        <translation>Kein Match, Kampf, Tod oder Marker gefunden.</translation>
    </message>
    <message>
        <source>%L1 more are not listed.</source>
        <translation>Nicht aufgeführt: %L1 weitere.</translation>
    </message>
    <message>
        <source>Add a note at the cursor</source>
        <translation>Notiz am Cursor hinzufügen</translation>
    </message>
</context>
<context>
    <name>Crashes</name>
    <message>
        <source>Hudscope did not quit properly (%1). Its last minutes were kept.</source>
        <translation>Hudscope wurde nicht richtig beendet (%1). Die letzten Minuten sind erhalten.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>Declarations</name>
    <message>
        <source>Pet</source>
        <translation>Begleiter</translation>
    </message>
    <message>
        <source>This game has sent no meters. Its bars are attributes.</source>
        <translation>Dieses Spiel hat keine Anzeigen gesendet. Seine Leisten sind Attribute.</translation>
    </message>
    <message>
        <source>Until you choose one, this alert never fires.</source>
        <translation>Solange du nichts auswählst, löst dieser Alarm nie aus.</translation>
    </message>
    <message>
        <source>%1 has no maximum, so as a share of one this alert never fires.</source>
        <translation>%1 hat kein Maximum, also löst dieser Alarm als Anteil nie aus.</translation>
    </message>
</context>
<context>
    <name>DetailsPanel</name>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Findings (%L1)</source>
        <translation>Befunde (%L1)</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>Next finding</source>
        <translation>Nächster Befund</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
</context>
<context>
    <name>EffectsForm</name>
    <message>
        <source>An effect shows only if its tag, or a parent of it, has an entry. Yours come before the game&apos;s.</source>
        <translation>Ein Effekt erscheint nur, wenn sein Tag oder ein übergeordneter Tag einen Eintrag hat. Deine Einträge gehen denen des Spiels vor.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Buff</source>
        <translation>Buff</translation>
    </message>
    <message>
        <source>Debuff</source>
        <translation>Debuff</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Show the stacks</source>
        <translation>Stacks zeigen</translation>
    </message>
    <message>
        <source>Show the time left</source>
        <translation>Restzeit zeigen</translation>
    </message>
    <message>
        <source>Count up if no end is known</source>
        <translation>Ohne bekanntes Ende hochzählen</translation>
    </message>
    <message>
        <source>Update the times every</source>
        <translation>Zeit-Update alle</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Write times as</source>
        <translation>Zeiten schreiben als</translation>
    </message>
    <message>
        <source>8 s, 2 min</source>
        <translation>8 s, 2 min</translation>
    </message>
    <message>
        <source>8, 1:02</source>
        <translation>8, 1:02</translation>
    </message>
    <message>
        <source>7.5, 1:02</source>
        <translation>7.5, 1:02</translation>
    </message>
</context>
<context>
    <name>EmptyScreen</name>
    <message>
        <source>No character at this moment</source>
        <translation>Hier gibt es keinen Charakter</translation>
    </message>
    <message>
        <source>Waiting for a character</source>
        <translation>Warte auf einen Charakter</translation>
    </message>
    <message>
        <source>Waiting for a game</source>
        <translation>Warte auf ein Spiel</translation>
    </message>
    <message>
        <source>A game has been heard from. Its HUD appears here once a match begins.</source>
        <translation>Ein Spiel hat sich gemeldet. Sein HUD erscheint hier, sobald ein Match beginnt.</translation>
    </message>
    <message>
        <source>Hudscope&apos;s port is not open, so no game can reach this window.</source>
        <translation>Hudscopes Port ist nicht offen, also erreicht kein Spiel dieses Fenster.</translation>
    </message>
    <message>
        <source>Hudscope is listening on %1. A HUD appears here as soon as a game sends one.</source>
        <translation>Hudscope wartet auf %1. Sobald ein Spiel ein HUD sendet, erscheint es hier.</translation>
    </message>
    <message>
        <source>Play the demo</source>
        <translation>Demo starten</translation>
    </message>
    <message>
        <source>Connect a game</source>
        <translation>Spiel verbinden</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Or push a bar from a terminal:</source>
        <translation>Oder sende eine Leiste aus dem Terminal:</translation>
    </message>
    <message>
        <source>Skip to the first character</source>
        <translation>Zum ersten Charakter springen</translation>
    </message>
    <message>
        <source>Drag the slider below to another moment of the recording.</source>
        <translation>Zieh den Regler unten an eine andere Stelle der Aufnahme.</translation>
    </message>
</context>
<context>
    <name>Feed</name>
    <message>
        <source>line %1 is longer than the limit of %2 MiB</source>
        <translation>Zeile %1 ist länger als die Grenze von %2 MiB</translation>
    </message>
    <message>
        <source>expected base64, since this input is binary</source>
        <translation>Base64 erwartet, da dieser Eingang binär ist</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>input: expected a position from 1 to %1</source>
        <translation>input: eine Position von 1 bis %1 erwartet</translation>
    </message>
    <message>
        <source>%1: id: &quot;%2&quot; belongs to %3; choose another</source>
        <translation>%1: id: „%2“ gehört zu %3; wähle eine andere</translation>
    </message>
    <message>
        <source>there is no feed &quot;%1&quot;; give a Lua file, or one of %2</source>
        <translation>es gibt keinen Feed „%1“; gib eine Lua-Datei an oder einen von %2</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>needs no files</source>
        <translation>braucht keine Dateien</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>%1, at byte %2</source>
        <translation>%1, bei Byte %2</translation>
    </message>
    <message>
        <source>it names two kinds of input; give each an entry of its own</source>
        <translation>er nennt zwei Arten von Eingang; gib jeder einen eigenen Eintrag</translation>
    </message>
    <message>
        <source>expected one of poll, websocket, tcp, udp, file and log</source>
        <translation>poll, websocket, tcp, udp, file oder log erwartet</translation>
    </message>
    <message>
        <source>%1 is another machine. A feed names this one, as 127.0.0.1, and only its user can give it another address.</source>
        <translation>%1 ist ein anderer Rechner. Ein Feed nennt diesen hier, als 127.0.0.1; eine andere Adresse kann ihm nur geben, wer ihn benutzt.</translation>
    </message>
    <message>
        <source>every: expected seconds from %1 to %2</source>
        <translation>every: Sekunden von %1 bis %2 erwartet</translation>
    </message>
    <message>
        <source>id: expected up to 40 Latin letters, digits, - and _</source>
        <translation>id: bis zu 40 lateinische Buchstaben, Ziffern, - und _ erwartet</translation>
    </message>
    <message>
        <source>inputs: expected a list of up to %1, such as %2</source>
        <translation>inputs: eine Liste von bis zu %1 erwartet, etwa %2</translation>
    </message>
    <message>
        <source>unknown field &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation>unbekanntes Feld „%1“; meintest du „%2“?</translation>
    </message>
</context>
<context>
    <name>FeedBuilder</name>
    <message>
        <source>Not shown</source>
        <translation>Nicht zeigen</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Leiste</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>Something comes, but it is %1. For other data, write the feed by hand.</source>
        <translation>Es kommt etwas an, aber: %1. Für andere Daten schreibe den Feed von Hand.</translation>
    </message>
    <message>
        <source>Only the first %1 values are listed.</source>
        <translation>Nur die ersten %1 Werte sind aufgeführt.</translation>
    </message>
    <message>
        <source>Choose how each value that you want is shown.</source>
        <translation>Wähle für jeden gewünschten Wert, wie er gezeigt wird.</translation>
    </message>
    <message>
        <source>Connected, but no value has come yet.</source>
        <translation>Verbunden, aber noch kam kein Wert.</translation>
    </message>
    <message>
        <source>%1 is not a number. Show it as a text or an effect.</source>
        <translation>%1 ist keine Zahl. Zeige es als Text oder Effekt.</translation>
    </message>
    <message>
        <source>Up to %1 values can be picked.</source>
        <translation>Bis zu %1 Werte sind wählbar.</translation>
    </message>
    <message>
        <source>Each value needs a name of its own.</source>
        <translation>Jeder Wert braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Choose a value to show first.</source>
        <translation>Wähle zuerst einen Wert.</translation>
    </message>
    <message>
        <source>Give the game a name first.</source>
        <translation>Gib dem Spiel zuerst einen Namen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>%1 keeps its maximum. A maximum is a number above 0, or the name of another number in the list.</source>
        <translation>%1 behält sein Maximum. Ein Maximum ist eine Zahl über 0 oder der Name einer anderen Zahl in der Liste.</translation>
    </message>
    <message>
        <source>Its file has been edited meanwhile, and saving would undo that.</source>
        <translation>Seine Datei wurde inzwischen bearbeitet, und das Speichern würde das rückgängig machen.</translation>
    </message>
    <message>
        <source>%1 is in the list of games already. Change its values there, or give this one another name.</source>
        <translation>%1 steht schon in der Liste der Spiele. Ändere dort seine Werte, oder gib diesem einen anderen Namen.</translation>
    </message>
    <message>
        <source>The game&apos;s address cannot be used.</source>
        <translation>Die Adresse des Spiels lässt sich nicht verwenden.</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>Begleiter</translation>
    </message>
</context>
<context>
    <name>FeedBuilderPage</name>
    <message>
        <source>Start the game, and say where its JSON is: an address that begins with http://, ws://, tcp:// or udp://, or the path of a file.</source>
        <translation>Starte das Spiel und sag, wo sein JSON ist: eine Adresse mit http://, ws://, tcp:// oder udp:// oder der Pfad einer Datei.</translation>
    </message>
    <message>
        <source>The game&apos;s address</source>
        <translation>Die Adresse des Spiels</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Find a value</source>
        <translation>Wert suchen</translation>
    </message>
    <message>
        <source>The name of %1</source>
        <translation>Der Name von %1</translation>
    </message>
    <message>
        <source>out of</source>
        <translation>von</translation>
    </message>
    <message>
        <source>The maximum of %1</source>
        <translation>Das Maximum von %1</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>The game&apos;s name</source>
        <translation>Der Name des Spiels</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>The game&apos;s file</source>
        <translation>Die Datei des Spiels</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>FeedPanel</name>
    <message>
        <source>What its feed reads</source>
        <translation>Was sein Feed liest</translation>
    </message>
    <message>
        <source>It can reach nothing else. Its file is read again whenever you save it: %1</source>
        <translation>Er erreicht sonst nichts. Seine Datei wird bei jedem Speichern neu gelesen: %1</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Ordner zeigen</translation>
    </message>
    <message>
        <source>Change the values</source>
        <translation>Werte ändern</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>FeedSetup</name>
    <message>
        <source>Another folder, if need be</source>
        <translation>Anderer Ordner, falls nötig</translation>
    </message>
    <message>
        <source>Another host or port, if need be</source>
        <translation>Anderer Host oder Port, falls nötig</translation>
    </message>
</context>
<context>
    <name>Feeds</name>
    <message>
        <source>The feed %1 now reads something else, so it is off. See what in Connect a game, or with hudscope setup %2 --dry-run, and turn it on again.</source>
        <translation>Der Feed %1 liest jetzt etwas anderes und ist deshalb aus. Sieh unter „Spiel verbinden“ oder mit hudscope setup %2 --dry-run nach, was, und schalte ihn wieder ein.</translation>
    </message>
</context>
<context>
    <name>FileDrop</name>
    <message>
        <source>Drop to open</source>
        <translation>Zum Öffnen loslassen</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>it unpacks to over 200 times its size; if that is right, unpack it with gunzip first</source>
        <translation>entpackt ist die Datei über 200-mal so groß; wenn das stimmt, entpacke sie zuerst mit gunzip</translation>
    </message>
    <message>
        <source>reading it would fill the disk that holds %1</source>
        <translation>die Datei zu lesen würde den Datenträger füllen, auf dem %1 liegt</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>das ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>cannot open it: %1</source>
        <translation>die Datei lässt sich nicht öffnen: %1</translation>
    </message>
    <message>
        <source>it is an xz archive; unpack it first, with xz -d</source>
        <translation>das ist ein xz-Archiv; entpacke es zuerst mit xz -d</translation>
    </message>
    <message>
        <source>it is a zip archive; unpack it first</source>
        <translation>das ist ein zip-Archiv; entpacke es zuerst</translation>
    </message>
    <message>
        <source>it is a 7z archive; unpack it first</source>
        <translation>das ist ein 7z-Archiv; entpacke es zuerst</translation>
    </message>
    <message>
        <source>it is a zstd archive; unpack it first, with zstd -d</source>
        <translation>das ist ein zstd-Archiv; entpacke es zuerst mit zstd -d</translation>
    </message>
    <message>
        <source>it is a bzip2 archive; unpack it first, with bunzip2</source>
        <translation>das ist ein bzip2-Archiv; entpacke es zuerst mit bunzip2</translation>
    </message>
    <message>
        <source>it is a PNG image, not a recording</source>
        <translation>das ist ein PNG-Bild, keine Aufnahme</translation>
    </message>
    <message>
        <source>it is a JPEG image, not a recording</source>
        <translation>das ist ein JPEG-Bild, keine Aufnahme</translation>
    </message>
    <message>
        <source>it is a PDF document, not a recording</source>
        <translation>das ist ein PDF-Dokument, keine Aufnahme</translation>
    </message>
    <message>
        <source>it is an SQLite database, not a recording</source>
        <translation>das ist eine SQLite-Datenbank, keine Aufnahme</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>it is a binary file, not a recording</source>
        <translation>das ist eine Binärdatei, keine Aufnahme</translation>
    </message>
    <message>
        <source>it is not a recording or a file of messages (line %1: %2)</source>
        <translation>das ist weder eine Aufnahme noch eine Datei mit Nachrichten (Zeile %1: %2)</translation>
    </message>
    <message>
        <source>its posts are of another game: %1</source>
        <translation>die Posts darin stammen von einem anderen Spiel: %1</translation>
    </message>
    <message>
        <source>%1: the gzip data is cut short or damaged; reading what is there</source>
        <translation>%1: die gzip-Daten sind unvollständig oder beschädigt; gelesen wird, was da ist</translation>
    </message>
    <message>
        <source>cannot make a folder for working files: %1</source>
        <translation>ein Ordner für Arbeitsdateien lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>it is a profile or a theme; `hudscope profile import` takes those</source>
        <translation>es ist ein Profil oder ein Theme; dafür gibt es `hudscope profile import`</translation>
    </message>
    <message>
        <source>another program changed it while it was being read</source>
        <translation>ein anderes Programm hat die Datei beim Lesen geändert</translation>
    </message>
    <message>
        <source>cannot make the folder %1: %2</source>
        <translation>der Ordner %1 lässt sich nicht anlegen: %2</translation>
    </message>
    <message>
        <source>%1 exists already, and Hudscope never overwrites a recording. Choose another name.</source>
        <translation>%1 gibt es schon, und Hudscope überschreibt nie eine Aufnahme. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>it is larger than %1 MiB</source>
        <translation>sie ist größer als %1 MiB</translation>
    </message>
    <message>
        <source>these are the notes of an earlier file of that name; move or delete them</source>
        <translation>das sind die Notizen einer früheren Datei dieses Namens; verschiebe oder lösche sie</translation>
    </message>
    <message>
        <source>a file can have %1 notes</source>
        <translation>eine Datei kann %1 Notizen haben</translation>
    </message>
    <message>
        <source>it is JSON, but not a recording or a file of messages; a game&apos;s own data needs --feed</source>
        <translation>es ist JSON, aber keine Aufnahme und keine Datei mit Nachrichten; die eigenen Daten eines Spiels brauchen --feed</translation>
    </message>
    <message>
        <source>%1: the feed %2 found nothing to show in it</source>
        <translation>%1: Der Feed %2 fand darin nichts zum Zeigen</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>no character ever has the value &quot;%1&quot;</source>
        <translation>kein Charakter hat je den Wert „%1“</translation>
    </message>
    <message>
        <source>no character ever has the effect &quot;%1&quot;</source>
        <translation>kein Charakter hat je den Effekt „%1“</translation>
    </message>
    <message>
        <source>%1; did you mean &quot;%2&quot;?</source>
        <translation>%1; meinst du „%2“?</translation>
    </message>
    <message>
        <source>%1 takes one name in quotes, as in %1(&quot;Poison&quot;)</source>
        <translation>%1 nimmt einen Namen in Anführungszeichen, wie in %1(&quot;Poison&quot;)</translation>
    </message>
    <message>
        <source>there is no function %1; there are %2</source>
        <translation>es gibt keine Funktion %1; es gibt %2</translation>
    </message>
    <message>
        <source>there is no function %1; did you mean %2?</source>
        <translation>es gibt keine Funktion %1; meinst du %2?</translation>
    </message>
    <message>
        <source>write %1 instead of %2</source>
        <translation>schreibe %1 statt %2</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>er endet zu früh</translation>
    </message>
    <message>
        <source>it is empty; try Health &lt; 20</source>
        <translation>er ist leer; versuche Health &lt; 20</translation>
    </message>
    <message>
        <source>it has more than %1 characters</source>
        <translation>er hat mehr als %1 Zeichen</translation>
    </message>
    <message>
        <source>it reads more than %1 values</source>
        <translation>er liest mehr als %1 Werte</translation>
    </message>
</context>
<context>
    <name>FindModel</name>
    <message>
        <source>Hits so far: %1, at %2</source>
        <translation>Treffer bisher: %1, bei %2</translation>
    </message>
    <message>
        <source>Hits in the part that was searched: %1</source>
        <translation>Treffer im durchsuchten Teil: %1</translation>
    </message>
    <message>
        <source>It never holds.</source>
        <translation>Das gilt nie.</translation>
    </message>
    <message>
        <source>Hits: %1</source>
        <translation>Treffer: %1</translation>
    </message>
    <message>
        <source>the index lacks some values, so hits may be missing; hudscope find reads them all</source>
        <translation>im Index fehlen einige Werte, daher können Treffer fehlen; hudscope find liest alle</translation>
    </message>
    <message>
        <source>for %1 s</source>
        <translation>für %1 s</translation>
    </message>
</context>
<context>
    <name>FindView</name>
    <message>
        <source>An expression such as %1, then Enter</source>
        <translation>Ein Ausdruck wie %1, dann Enter</translation>
    </message>
    <message>
        <source>Any character</source>
        <translation>Jeder Charakter</translation>
    </message>
    <message>
        <source>This character</source>
        <translation>Dieser Charakter</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Previous hit</source>
        <translation>Voriger Treffer</translation>
    </message>
    <message>
        <source>Next hit</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Keep as a check</source>
        <translation>Als Prüfung behalten</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>silent for %1 s after this message, with a heartbeat of %2 s</source>
        <translation>nach dieser Nachricht %1 s still, bei einem Heartbeat von %2 s</translation>
    </message>
    <message>
        <source>t went back from %1 to %2</source>
        <translation>t ging von %1 auf %2 zurück</translation>
    </message>
    <message>
        <source>seq jumped from %1 to %2</source>
        <translation>seq sprang von %1 auf %2</translation>
    </message>
    <message>
        <source>seq %2 came after %1</source>
        <translation>seq %2 kam nach %1</translation>
    </message>
    <message>
        <source>effect %1 came and went %2 times in %3 s</source>
        <translation>Effekt %1 kam und ging %2-mal in %3 s</translation>
    </message>
    <message>
        <source>effect %1 is still listed %2 s after its end</source>
        <translation>Effekt %1 ist %2 s nach seinem Ende noch gelistet</translation>
    </message>
    <message>
        <source>meter %1 never got a res or a name</source>
        <translation>Anzeige %1 bekam nie res oder name</translation>
    </message>
    <message>
        <source>the fill of meter %1 is %2, outside 0..1</source>
        <translation>der Füllstand der Anzeige %1 ist %2, außerhalb von 0..1</translation>
    </message>
    <message>
        <source>segment %1 of meter %2 is %3, outside 0..1</source>
        <translation>Segment %1 der Anzeige %2 ist %3, außerhalb von 0..1</translation>
    </message>
    <message>
        <source>the fraction of effect %1 is %2, outside 0..1</source>
        <translation>fraction des Effekts %1 ist %2, außerhalb von 0..1</translation>
    </message>
    <message>
        <source>the stack count of effect %1 is %2</source>
        <translation>die Zahl der Stacks des Effekts %1 ist %2</translation>
    </message>
    <message>
        <source>the pet&apos;s %1 is %2, outside 0..1</source>
        <translation>%1 des Begleiters ist %2, außerhalb von 0..1</translation>
    </message>
    <message>
        <source>the pet&apos;s %1 is %2</source>
        <translation>%1 des Begleiters ist %2</translation>
    </message>
    <message>
        <source>the pet&apos;s pulse is %1, not 0, 1 or 2</source>
        <translation>pulse des Begleiters ist %1, nicht 0, 1 oder 2</translation>
    </message>
    <message>
        <source>%1 is %2, below 0</source>
        <translation>%1 ist %2, unter 0</translation>
    </message>
    <message>
        <source>%1 is %2, above its maximum of %3</source>
        <translation>%1 ist %2, über dem Maximum von %3</translation>
    </message>
    <message>
        <source>%1: unknown icon &quot;%2&quot;</source>
        <translation>%1: unbekanntes Symbol „%2“</translation>
    </message>
    <message>
        <source>no character ever appears, so nothing was checked; did the game connect?</source>
        <translation>es erscheint nie ein Charakter, also wurde nichts geprüft; hat sich das Spiel verbunden?</translation>
    </message>
</context>
<context>
    <name>FindingsView</name>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Nothing found so far</source>
        <translation>Bisher keine Befunde</translation>
    </message>
    <message>
        <source>The checks found nothing</source>
        <translation>Keine Befunde</translation>
    </message>
    <message>
        <source>%L1 more are not listed.</source>
        <translation>Nicht aufgeführt: %L1 weitere.</translation>
    </message>
    <message>
        <source>Choose checks</source>
        <translation>Prüfungen wählen</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
</context>
<context>
    <name>Fold</name>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>FontSetting</name>
    <message>
        <source>As the theme</source>
        <translation>Wie im Theme</translation>
    </message>
    <message>
        <source>Use a font of your own</source>
        <translation>Eigene Schrift verwenden</translation>
    </message>
    <message>
        <source>Fonts (*.ttf *.otf)</source>
        <translation>Schriften (*.ttf *.otf)</translation>
    </message>
</context>
<context>
    <name>GameFiles</name>
    <message>
        <source>Install again</source>
        <translation>Neu installieren</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>GameFolder</name>
    <message>
        <source>The game&apos;s folder</source>
        <translation>Spielordner</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Use %1 instead</source>
        <translation>Stattdessen %1 nutzen</translation>
    </message>
</context>
<context>
    <name>GameFolders</name>
    <message>
        <source>needs no files</source>
        <translation>keine Dateien nötig</translation>
    </message>
    <message>
        <source>set up</source>
        <translation>eingerichtet</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>nicht gefunden</translation>
    </message>
    <message>
        <source>found</source>
        <translation>gefunden</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Den Ordner %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 ist eine Datei, kein Ordner.</translation>
    </message>
    <message>
        <source>%1 is a Steam library that does not hold %2.</source>
        <translation>%1 ist eine Steam-Bibliothek ohne %2.</translation>
    </message>
    <message>
        <source>%1 does not look like the folder of %2: it has no %3.</source>
        <translation>%1 sieht nicht wie der Ordner von %2 aus: %3 fehlt.</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Or save this yourself, as %1 in the game&apos;s folder:</source>
        <translation>Oder speichere das selbst als %1 im Spielordner:</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>GameSetup</name>
    <message>
        <source>paste what `hudscope token push` prints</source>
        <translation>Ausgabe von `hudscope token push` einfügen</translation>
    </message>
    <message>
        <source>Installed.</source>
        <translation>Installiert.</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>Entfernt.</translation>
    </message>
    <message>
        <source>The game was not found. Type or choose its folder.</source>
        <translation>Das Spiel wurde nicht gefunden. Gib seinen Ordner ein oder wähle ihn aus.</translation>
    </message>
    <message>
        <source>Connected: the game is sending.</source>
        <translation>Verbunden: Das Spiel sendet.</translation>
    </message>
    <message>
        <source>Hudscope&apos;s port is not open, so no game can reach this window.</source>
        <translation>Hudscopes Port ist nicht offen, also erreicht kein Spiel dieses Fenster.</translation>
    </message>
    <message>
        <source>Waiting for the game…</source>
        <translation>Warte auf das Spiel…</translation>
    </message>
    <message>
        <source>Connected, but the feed has found nothing to show yet.</source>
        <translation>Verbunden, aber der Feed hat noch nichts zum Zeigen gefunden.</translation>
    </message>
</context>
<context>
    <name>GameSteps</name>
    <message>
        <source>To do by hand</source>
        <translation>Noch zu tun</translation>
    </message>
</context>
<context>
    <name>GeneralForm</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>The German and Japanese translations are machine-made.</source>
        <translation>Die deutsche und die japanische Übersetzung sind maschinell erstellt.</translation>
    </message>
    <message>
        <source>Animate bars and flashes</source>
        <translation>Leisten und Blitze animieren</translation>
    </message>
    <message>
        <source>Megabytes of disk that it may take</source>
        <translation>Speicherlimit in MB</translation>
    </message>
    <message>
        <source>Connect a game</source>
        <translation>Spiel verbinden</translation>
    </message>
    <message>
        <source>Show on my phone</source>
        <translation>Auf dem Handy zeigen</translation>
    </message>
    <message>
        <source>Play the demo</source>
        <translation>Demo starten</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Match summaries</source>
        <translation>Match-Zusammenfassungen</translation>
    </message>
    <message>
        <source>Minutes of history</source>
        <translation>Verlauf in Minuten</translation>
    </message>
</context>
<context>
    <name>HavenStore</name>
    <message>
        <source>it is not a file</source>
        <translation>es ist keine Datei</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is not installed</source>
        <translation>Qts SQLite-Treiber ist nicht installiert</translation>
    </message>
    <message>
        <source>its row is %1</source>
        <translation>die Zeile ist %1</translation>
    </message>
    <message>
        <source>Hudscope&apos;s addon has not written to it, or is out of date</source>
        <translation>Hudscopes Addon hat nicht hineingeschrieben oder ist veraltet</translation>
    </message>
</context>
<context>
    <name>HudPreview</name>
    <message>
        <source>No character at this moment</source>
        <translation>Hier gibt es keinen Charakter</translation>
    </message>
</context>
<context>
    <name>HudView</name>
    <message>
        <source>Follow the game&apos;s focus again</source>
        <translation>Wieder dem Fokus des Spiels folgen</translation>
    </message>
</context>
<context>
    <name>IconSetting</name>
    <message>
        <source>Icon</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keins</translation>
    </message>
    <message>
        <source>Use a picture of your own</source>
        <translation>Eigenes Bild verwenden</translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png *.jpg *.jpeg)</source>
        <translation>Bilder (*.svg *.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>InputList</name>
    <message>
        <source>That is no WebSocket address. One looks like %1</source>
        <translation>Das ist keine WebSocket-Adresse. Eine solche sieht so aus: %1</translation>
    </message>
    <message>
        <source>That address is in the list already.</source>
        <translation>Diese Adresse steht schon in der Liste.</translation>
    </message>
    <message>
        <source>Games that send to %1</source>
        <translation>Spiele, die an %1 senden</translation>
    </message>
    <message>
        <source>Hudscope&apos;s port</source>
        <translation>Hudscopes Port</translation>
    </message>
    <message>
        <source>listening</source>
        <translation>empfangsbereit</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>geschlossen</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>verbunden</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
</context>
<context>
    <name>InputsView</name>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Disconnect and forget</source>
        <translation>Trennen und vergessen</translation>
    </message>
    <message>
        <source>If a game is a WebSocket server, type its address. Hudscope remembers it, and connects whenever the game runs.</source>
        <translation>Ist ein Spiel ein WebSocket-Server, gib seine Adresse ein. Hudscope merkt sie sich und verbindet sich, sobald das Spiel läuft.</translation>
    </message>
    <message>
        <source>The game&apos;s address</source>
        <translation>Adresse des Spiels</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>HTTP or built in</source>
        <translation>HTTP oder intern</translation>
    </message>
    <message>
        <source>HTTP or file</source>
        <translation>HTTP oder Datei</translation>
    </message>
    <message>
        <source>WebSocket %1</source>
        <translation>WebSocket %1</translation>
    </message>
    <message>
        <source>%1 /s</source>
        <translation>%1 /s</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>InspectorPage</name>
    <message>
        <source>HUD</source>
        <translation>HUD</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>Rewound</source>
        <translation>Zurückgespult</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>This build of Hudscope holds no files for the game.</source>
        <translation>Dieser Build von Hudscope enthält keine Dateien für das Spiel.</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>%1 lässt sich nicht löschen: %2</translation>
    </message>
    <message>
        <source>Cannot make the folder %1. Check that you may write there, and that no file has such a name.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen. Prüfe, ob du dort schreiben darfst und keine Datei so heißt.</translation>
    </message>
    <message>
        <source>Cannot rename %1: %2</source>
        <translation>%1 lässt sich nicht umbenennen: %2</translation>
    </message>
    <message>
        <source>create</source>
        <translation>anlegen</translation>
    </message>
    <message>
        <source>update</source>
        <translation>aktualisieren</translation>
    </message>
    <message>
        <source>replace</source>
        <translation>ersetzen</translation>
    </message>
    <message>
        <source>in place</source>
        <translation>vorhanden</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>löschen</translation>
    </message>
    <message>
        <source>leave</source>
        <translation>behalten</translation>
    </message>
    <message>
        <source>%1 is not as Hudscope wrote it, so it is kept as %2.</source>
        <translation>%1 ist nicht so, wie Hudscope sie schreibt, und bleibt daher als %2 erhalten.</translation>
    </message>
    <message>
        <source>%1 is not as Hudscope wrote it, so it is left for you to delete.</source>
        <translation>%1 ist nicht so, wie Hudscope sie schreibt, und bleibt daher liegen. Du kannst sie selbst löschen.</translation>
    </message>
    <message>
        <source>The list of what was set up is not saved: %1</source>
        <translation>Die Liste des Eingerichteten ist nicht gespeichert: %1</translation>
    </message>
</context>
<context>
    <name>Intake</name>
    <message>
        <source>A page asks for the profile &quot;%1&quot;, and there is none. Its overlay stays empty.</source>
        <translation>Eine Seite verlangt das Profil „%1“, das es nicht gibt. Ihr Overlay bleibt leer.</translation>
    </message>
    <message>
        <source>The recording ends early: a game was still sending faster than it could be read, %1 s after the request to quit.</source>
        <translation>Die Aufnahme endet vorzeitig: %1 s nach dem Beenden sendete ein Spiel noch schneller, als gelesen werden konnte.</translation>
    </message>
    <message>
        <source>There is no history: %1</source>
        <translation>Es gibt keinen Verlauf: %1</translation>
    </message>
</context>
<context>
    <name>JsonValueRow</name>
    <message>
        <source>How %1 is shown</source>
        <translation>Wie %1 gezeigt wird</translation>
    </message>
</context>
<context>
    <name>KeysSheet</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Send what the monitor shows to the overlay</source>
        <translation>Monitorbild ans Overlay senden</translation>
    </message>
    <message>
        <source>Undo or redo an edit of the profile</source>
        <translation>Profiländerung rückgängig machen oder wiederholen</translation>
    </message>
    <message>
        <source>Full screen, leave it, quit</source>
        <translation>Vollbild, Vollbild verlassen, beenden</translation>
    </message>
    <message>
        <source>Follow the next or previous character, or the game&apos;s focus</source>
        <translation>Nächstem oder vorigem Charakter folgen, oder dem Fokus des Spiels</translation>
    </message>
    <message>
        <source>Record, mark this moment</source>
        <translation>Aufnehmen, Marker setzen</translation>
    </message>
    <message>
        <source>Open a file, close it, save a cut</source>
        <translation>Datei öffnen, schließen, Ausschnitt speichern</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder pausieren</translation>
    </message>
    <message>
        <source>One message back or on</source>
        <translation>Eine Nachricht zurück oder vor</translation>
    </message>
    <message>
        <source>Five seconds back or on</source>
        <translation>Fünf Sekunden zurück oder vor</translation>
    </message>
    <message>
        <source>Previous or next mark</source>
        <translation>Voriger oder nächster Marker</translation>
    </message>
    <message>
        <source>Previous or next finding</source>
        <translation>Voriger oder nächster Befund</translation>
    </message>
    <message>
        <source>Previous or next change of the selected value</source>
        <translation>Vorige oder nächste Änderung des gewählten Werts</translation>
    </message>
    <message>
        <source>To the start; to the end, or live</source>
        <translation>Zum Anfang; zum Ende oder live</translation>
    </message>
    <message>
        <source>Slower, faster</source>
        <translation>Langsamer, schneller</translation>
    </message>
    <message>
        <source>Begin, end, clear or loop a range</source>
        <translation>Bereich beginnen, beenden, aufheben oder wiederholen</translation>
    </message>
    <message>
        <source>Skip idle gaps</source>
        <translation>Leerlauf überspringen</translation>
    </message>
    <message>
        <source>Zoom the timeline in, out, or to fit</source>
        <translation>Zeitleiste vergrößern, verkleinern oder einpassen</translation>
    </message>
    <message>
        <source>Pan the timeline</source>
        <translation>Zeitleiste verschieben</translation>
    </message>
    <message>
        <source>Search values, filter messages, console</source>
        <translation>Werte suchen, Nachrichten filtern, Konsole</translation>
    </message>
    <message>
        <source>Open or plot the selected value</source>
        <translation>Gewählten Wert aufklappen oder als Kurve zeigen</translation>
    </message>
    <message>
        <source>Put the selected effect or attribute on the HUD</source>
        <translation>Gewählten Effekt oder gewähltes Attribut im HUD zeigen</translation>
    </message>
    <message>
        <source>Copy the message at the cursor</source>
        <translation>Nachricht am Cursor kopieren</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Monitor, inspector, layout</source>
        <translation>Monitor, Inspektor, Layout</translation>
    </message>
    <message>
        <source>Move, scale or remove the selected widgets</source>
        <translation>Gewählte Widgets verschieben, skalieren oder entfernen</translation>
    </message>
    <message>
        <source>Select all widgets; copy, paste or duplicate them</source>
        <translation>Alle Widgets wählen; kopieren, einfügen oder duplizieren</translation>
    </message>
    <message>
        <source>Put the selected widgets earlier or later</source>
        <translation>Gewählte Widgets früher oder später einordnen</translation>
    </message>
    <message>
        <source>Start or stop one of your timers</source>
        <translation>Einen deiner Timer starten oder stoppen</translation>
    </message>
    <message>
        <source>Match summaries</source>
        <translation>Match-Zusammenfassungen</translation>
    </message>
    <message>
        <source>Previous or next match or death</source>
        <translation>Voriges oder nächstes Match oder Tod</translation>
    </message>
    <message>
        <source>Show the contents, go to a time</source>
        <translation>Inhalt zeigen, zu einer Zeit gehen</translation>
    </message>
    <message>
        <source>Take in the rest of a file that has grown</source>
        <translation>Den Rest einer gewachsenen Datei einlesen</translation>
    </message>
    <message>
        <source>Find when something holds; previous or next hit</source>
        <translation>Suchen, wann etwas gilt; voriger oder nächster Treffer</translation>
    </message>
    <message>
        <source>First difference from the second run</source>
        <translation>Erster Unterschied zum zweiten Lauf</translation>
    </message>
    <message>
        <source>Find a plot</source>
        <translation>Diagramm suchen</translation>
    </message>
</context>
<context>
    <name>KindSetting</name>
    <message>
        <source>All others</source>
        <translation>Alle anderen</translation>
    </message>
    <message>
        <source>The focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>As its container</source>
        <translation>Wie sein Container</translation>
    </message>
    <message>
        <source>Such as: Round {Round}</source>
        <translation>Etwa: Runde {Round}</translation>
    </message>
    <message>
        <source>In braces: an attribute, or name, player, clock, title, left.name, right.score and so on. It is not drawn while one is missing.</source>
        <translation>In geschweiften Klammern: ein Attribut oder name, player, clock, title, left.name, right.score und so weiter. Fehlt eines, wird der Text nicht gezeigt.</translation>
    </message>
    <message>
        <source>Names, with commas</source>
        <translation>Namen, mit Kommas</translation>
    </message>
</context>
<context>
    <name>LayoutOutline</name>
    <message>
        <source>for each character</source>
        <translation>für jeden Charakter</translation>
    </message>
    <message>
        <source>The screen</source>
        <translation>Bildschirm</translation>
    </message>
    <message>
        <source>Over: %1</source>
        <translation>Über: %1</translation>
    </message>
    <message>
        <source>As the theme</source>
        <translation>Wie im Theme</translation>
    </message>
</context>
<context>
    <name>LayoutPage</name>
    <message>
        <source>On air</source>
        <translation>Stream</translation>
    </message>
    <message>
        <source>Widgets</source>
        <translation>Widgets</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Optik</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>LayoutTools</name>
    <message>
        <source>Add a widget</source>
        <translation>Neues Widget</translation>
    </message>
    <message>
        <source>Snap to guides</source>
        <translation>An Hilfslinien einrasten</translation>
    </message>
    <message>
        <source>Shift ignores them</source>
        <translation>Shift ignoriert sie</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Layout zurücksetzen</translation>
    </message>
    <message>
        <source>Put into a new row, column or grid</source>
        <translation>In eine neue Reihe, Spalte oder ein Raster legen</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Left edges</source>
        <translation>Linke Kanten</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>Mitten, waagerecht</translation>
    </message>
    <message>
        <source>Right edges</source>
        <translation>Rechte Kanten</translation>
    </message>
    <message>
        <source>Tops</source>
        <translation>Oberkanten</translation>
    </message>
    <message>
        <source>Middles</source>
        <translation>Mitten, senkrecht</translation>
    </message>
    <message>
        <source>Bottoms</source>
        <translation>Unterkanten</translation>
    </message>
</context>
<context>
    <name>LogModel</name>
    <message>
        <source>%1 so far of %2</source>
        <translation>bisher %1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Line %1 at %2</source>
        <translation>Zeile %1 um %2</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Messages</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>Filter by names and words; -word leaves out</source>
        <translation>Nach Namen und Wörtern filtern; -Wort schließt aus</translation>
    </message>
</context>
<context>
    <name>LookForm</name>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Text and bars</source>
        <translation>Text und Leisten</translation>
    </message>
    <message>
        <source>Player names</source>
        <translation>Spielernamen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Frame cap</source>
        <translation>FPS-Limit</translation>
    </message>
    <message>
        <source>fps</source>
        <translation>fps</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Key colour of the window</source>
        <translation>Chroma-Key des Fensters</translation>
    </message>
    <message>
        <source>Hide while the source is stale</source>
        <translation>Bei inaktiver Quelle ausblenden</translation>
    </message>
    <message>
        <source>Export the look</source>
        <translation>Optik exportieren</translation>
    </message>
    <message>
        <source>Back to the theme</source>
        <translation>Zurück zum Theme</translation>
    </message>
    <message>
        <source>The screen</source>
        <translation>Bildschirm</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Profiles, themes and looks (*.json *.hudlook)</source>
        <translation>Profile, Themes und Optiken (*.json *.hudlook)</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>%1 – Hudscope</source>
        <translation>%1 – Hudscope</translation>
    </message>
</context>
<context>
    <name>MatchSheet</name>
    <message>
        <source>Match set-up</source>
        <translation>Match einrichten</translation>
    </message>
    <message>
        <source>Player names are hidden on air, and so are these names, logos and photos.</source>
        <translation>Spielernamen sind im Stream verborgen, und damit auch diese Namen, Logos und Fotos.</translation>
    </message>
    <message>
        <source>Changes go on air after the delay of %1 s.</source>
        <translation>Änderungen erscheinen im Stream nach der Verzögerung von %1 s.</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>Clear both teams</source>
        <translation>Beide Teams leeren</translation>
    </message>
    <message>
        <source>Remove a saved team</source>
        <translation>Gespeichertes Team entfernen</translation>
    </message>
    <message>
        <source>The event</source>
        <translation>Die Veranstaltung</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>No series</source>
        <translation>Keine Serie</translation>
    </message>
    <message>
        <source>Best of %1</source>
        <translation>Best of %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>They are listed here while a game is on air.</source>
        <translation>Sie stehen hier, solange ein Spiel im Stream ist.</translation>
    </message>
    <message>
        <source>Name on air</source>
        <translation>Name im Stream</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
</context>
<context>
    <name>MessageView</name>
    <message>
        <source>No message yet</source>
        <translation>Noch keine Nachricht</translation>
    </message>
    <message>
        <source>Copy as JSON</source>
        <translation>Als JSON kopieren</translation>
    </message>
</context>
<context>
    <name>MonitorPage</name>
    <message>
        <source>Close the summary</source>
        <translation>Zusammenfassung schließen</translation>
    </message>
</context>
<context>
    <name>NamesForm</name>
    <message>
        <source>Hide, rename or recolour what the game brings. Recordings keep what it really sent.</source>
        <translation>Blende aus, was das Spiel mitbringt, benenne oder färbe es um. Aufnahmen behalten, was es wirklich gesendet hat.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 zeigen</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1 ausblenden</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Leiste</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>Begleiter</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>New name for %1</source>
        <translation>Neuer Name für %1</translation>
    </message>
    <message>
        <source>Colour of %1</source>
        <translation>Farbe von %1</translation>
    </message>
    <message>
        <source>More are not listed. Search to find them.</source>
        <translation>Weitere findest du über die Suche.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>NoticeStack</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>OpenSheet</name>
    <message>
        <source>Open a recording</source>
        <translation>Aufnahme öffnen</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>You can also drop a file on the window.</source>
        <translation>Du kannst eine Datei auch ins Fenster ziehen.</translation>
    </message>
</context>
<context>
    <name>Origin</name>
    <message>
        <source>expected an address such as %1, got &quot;%2&quot;</source>
        <translation>eine Adresse wie %1 erwartet, nicht „%2“</translation>
    </message>
    <message>
        <source>expected the path of a file, got &quot;%1&quot;</source>
        <translation>den Pfad einer Datei erwartet, nicht „%1“</translation>
    </message>
    <message>
        <source>expected a folder, got &quot;%1&quot;</source>
        <translation>einen Ordner erwartet, nicht „%1“</translation>
    </message>
    <message>
        <source>Asks %1 every %2 s</source>
        <translation>Fragt %1 alle %2 s ab</translation>
    </message>
    <message>
        <source>Asks %1 every %2 s, and accepts any certificate there</source>
        <translation>Fragt %1 alle %2 s ab und akzeptiert dort jedes Zertifikat</translation>
    </message>
    <message>
        <source>Connects to %1, and sends nothing</source>
        <translation>Verbindet sich mit %1 und sendet nichts</translation>
    </message>
    <message>
        <source>Listens on %1</source>
        <translation>Lauscht auf %1</translation>
    </message>
    <message>
        <source>Reads the file %1</source>
        <translation>Liest die Datei %1</translation>
    </message>
    <message>
        <source>Reads the newest file that fits %1</source>
        <translation>Liest die neueste Datei, die zu %1 passt</translation>
    </message>
</context>
<context>
    <name>OverlayControl</name>
    <message>
        <source>This desktop runs no compositor, so a window over the game would hide it. The overlay is an ordinary window instead.</source>
        <translation>Auf diesem Desktop läuft kein Compositor, ein Fenster über dem Spiel würde es also verdecken. Das Overlay ist daher ein normales Fenster.</translation>
    </message>
    <message>
        <source>Wayland lets no program place a window or keep it over a game, so the overlay is an ordinary window. Starting Hudscope with QT_QPA_PLATFORM=xcb may get round that.</source>
        <translation>Unter Wayland darf kein Programm ein Fenster platzieren oder über einem Spiel halten, das Overlay ist daher ein normales Fenster. Es kann helfen, Hudscope mit QT_QPA_PLATFORM=xcb zu starten.</translation>
    </message>
    <message>
        <source>Only the overlay over the game can be unlocked.</source>
        <translation>Nur das Overlay über dem Spiel lässt sich entsperren.</translation>
    </message>
</context>
<context>
    <name>OverlayOutput</name>
    <message>
        <source>%1, replayed</source>
        <translation>%1 (Replay)</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Connecting…</source>
        <translation>Verbinde…</translation>
    </message>
    <message>
        <source>No connection to Hudscope</source>
        <translation>Keine Verbindung zu Hudscope</translation>
    </message>
    <message>
        <source>Waiting for a game</source>
        <translation>Warte auf ein Spiel</translation>
    </message>
    <message>
        <source>Tap to keep the screen awake</source>
        <translation>Tippe, damit der Bildschirm an bleibt</translation>
    </message>
    <message>
        <source>The screen stays awake</source>
        <translation>Der Bildschirm bleibt an</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Ton ist an</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Ton ist aus</translation>
    </message>
    <message>
        <source>Follow the game&apos;s focus again</source>
        <translation>Wieder dem Fokus des Spiels folgen</translation>
    </message>
    <message>
        <source>Follow this character</source>
        <translation>Diesem Charakter folgen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>This code no longer works. Scan the code in Hudscope again.</source>
        <translation>Dieser Code gilt nicht mehr. Scanne den Code in Hudscope noch einmal.</translation>
    </message>
</context>
<context>
    <name>PhaseSetting</name>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Before the match</source>
        <translation>Vor dem Match</translation>
    </message>
    <message>
        <source>During the match</source>
        <translation>Während des Matches</translation>
    </message>
    <message>
        <source>While it is paused</source>
        <translation>In einer Pause</translation>
    </message>
    <message>
        <source>After the match</source>
        <translation>Nach dem Match</translation>
    </message>
</context>
<context>
    <name>PhoneSheet</name>
    <message>
        <source>Show on my phone</source>
        <translation>Auf dem Handy zeigen</translation>
    </message>
    <message>
        <source>Let devices on this network connect, with a token</source>
        <translation>Geräte im Netzwerk per Token zulassen</translation>
    </message>
    <message>
        <source>This machine is on no network that a phone could reach.</source>
        <translation>Dieser Rechner ist in keinem Netzwerk, das ein Handy erreichen könnte.</translation>
    </message>
    <message>
        <source>This machine&apos;s address</source>
        <translation>Adresse dieses Rechners</translation>
    </message>
    <message>
        <source>Phone or tablet</source>
        <translation>Handy oder Tablet</translation>
    </message>
    <message>
        <source>QR code with the phone page&apos;s address</source>
        <translation>QR-Code mit der Adresse der Handy-Seite</translation>
    </message>
    <message>
        <source>Scan it with the camera, on the same network. Whoever has the code can watch, so keep it off your stream.</source>
        <translation>Scanne ihn im selben Netzwerk mit der Kamera. Wer den Code hat, kann zusehen, also zeig ihn nicht im Stream.</translation>
    </message>
    <message>
        <source>Revoke this code</source>
        <translation>Code widerrufen</translation>
    </message>
    <message>
        <source>A game on another machine</source>
        <translation>Spiel auf einem anderen Rechner</translation>
    </message>
    <message>
        <source>It sends to this address, with the push token as ?token= or in an Authorization: Bearer header.</source>
        <translation>Es sendet an diese Adresse, mit dem Push-Token als ?token= oder im Header Authorization: Bearer.</translation>
    </message>
    <message>
        <source>Hide the token</source>
        <translation>Token ausblenden</translation>
    </message>
    <message>
        <source>Show the token</source>
        <translation>Token zeigen</translation>
    </message>
    <message>
        <source>Revoke the token</source>
        <translation>Token widerrufen</translation>
    </message>
    <message>
        <source>If nothing connects, let Hudscope through this machine&apos;s firewall.</source>
        <translation>Verbindet sich nichts, gib Hudscope in der Firewall dieses Rechners frei.</translation>
    </message>
</context>
<context>
    <name>PictureButton</name>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png *.jpg *.jpeg)</source>
        <translation>Bilder (*.svg *.png *.jpg *.jpeg)</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>The game&apos;s pictures cannot be read: %1: %2</source>
        <translation>Die Bilder des Spiels lassen sich nicht lesen: %1: %2</translation>
    </message>
    <message>
        <source>The game&apos;s names cannot be read: %1: %2</source>
        <translation>Die Namen des Spiels lassen sich nicht lesen: %1: %2</translation>
    </message>
    <message>
        <source>The picture %1 cannot be drawn: %2: %3</source>
        <translation>Das Bild %1 lässt sich nicht zeichnen: %2: %3</translation>
    </message>
</context>
<context>
    <name>PlaybackBar</name>
    <message>
        <source>To the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Previous message</source>
        <translation>Vorige Nachricht</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Next message</source>
        <translation>Nächste Nachricht</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Indexing %1 %</source>
        <translation>Index: %1 %</translation>
    </message>
    <message>
        <source>Previous mark</source>
        <translation>Voriger Marker</translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation>Nächster Marker</translation>
    </message>
    <message>
        <source>Loop the range, which I and O set</source>
        <translation>Bereich wiederholen (mit I und O setzen)</translation>
    </message>
    <message>
        <source>Skip idle gaps</source>
        <translation>Leerlauf überspringen</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Closes the file. Ctrl+W</source>
        <translation>Schließt die Datei. Ctrl+W</translation>
    </message>
    <message>
        <source>Go to a time, or choose the clock</source>
        <translation>Zu einer Zeit gehen oder die Uhr wählen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>PlaybackControls</name>
    <message>
        <source>Indexing stopped: %1</source>
        <translation>Indizierung gestoppt: %1</translation>
    </message>
    <message>
        <source>There are too many different values to keep a history of each. Those that appear from here on are not plotted.</source>
        <translation>Es sind zu viele verschiedene Werte, um jeden zu verfolgen. Was ab hier neu auftaucht, bekommt keine Kurve.</translation>
    </message>
    <message>
        <source>Enter a time such as 2:31 or 151.25.</source>
        <translation>Gib eine Zeit wie 2:31 oder 151,25 ein.</translation>
    </message>
    <message>
        <source>That clock has not shown this time in the part that is indexed so far.</source>
        <translation>Im bisher indizierten Teil zeigt diese Uhr die Zeit nicht.</translation>
    </message>
    <message>
        <source>That clock never shows this time here.</source>
        <translation>Diese Uhr zeigt die Zeit hier nie.</translation>
    </message>
</context>
<context>
    <name>Popups</name>
    <message>
        <source>Open a recording</source>
        <translation>Aufnahme öffnen</translation>
    </message>
    <message>
        <source>Recordings and logs (*.jsonl *.json *.txt *.gz)</source>
        <translation>Aufnahmen und Logs (*.jsonl *.json *.txt *.gz)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Your settings are in use, but not saved: %1</source>
        <translation>Deine Einstellungen gelten, sind aber nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>%1 is no picture that Hudscope can read: %2</source>
        <translation>%1 ist kein Bild, das Hudscope lesen kann: %2</translation>
    </message>
</context>
<context>
    <name>PresetGallery</name>
    <message>
        <source>Follow the game</source>
        <translation>Dem Spiel folgen</translation>
    </message>
</context>
<context>
    <name>PresetSheet</name>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>A preset replaces the layout that you have edited. Undo brings it back.</source>
        <translation>Eine Vorlage ersetzt dein bearbeitetes Layout. Rückgängig holt es zurück.</translation>
    </message>
    <message>
        <source>Pick one, and change it as you like.</source>
        <translation>Wähl eine aus und ändere sie, wie du magst.</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Two teams</source>
        <translation>Zwei Teams</translation>
    </message>
    <message>
        <source>Solo streamer</source>
        <translation>Solo-Stream</translation>
    </message>
    <message>
        <source>Raid</source>
        <translation>Raid</translation>
    </message>
    <message>
        <source>Vertical stream</source>
        <translation>Hochformat-Stream</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>Minimal</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>%1 broadcast</source>
        <translation>%1-Übertragung</translation>
    </message>
    <message>
        <source>Cockpit</source>
        <translation>Cockpit</translation>
    </message>
    <message>
        <source>Every value</source>
        <translation>Jeder Wert</translation>
    </message>
</context>
<context>
    <name>PreviewPane</name>
    <message>
        <source>Demo, not on air</source>
        <translation>Demo, nicht im Stream</translation>
    </message>
    <message>
        <source>On air: %1</source>
        <translation>Im Stream: %1</translation>
    </message>
    <message>
        <source>Replay, not on air</source>
        <translation>Replay, nicht im Stream</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>Monitor</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Handy</translation>
    </message>
    <message>
        <source>Stand the phone upright</source>
        <translation>Handy hochkant stellen</translation>
    </message>
    <message>
        <source>Turn the phone on its side</source>
        <translation>Handy quer legen</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Team names, logos and the series</source>
        <translation>Teamnamen, Logos und die Serie</translation>
    </message>
    <message>
        <source>What is behind the overlay</source>
        <translation>Was hinter dem Overlay liegt</translation>
    </message>
    <message>
        <source>Dark footage</source>
        <translation>Dunkles Bild</translation>
    </message>
    <message>
        <source>Bright footage</source>
        <translation>Helles Bild</translation>
    </message>
    <message>
        <source>A screenshot of your game…</source>
        <translation>Ein Screenshot deines Spiels…</translation>
    </message>
    <message>
        <source>Hide where the game&apos;s HUD is</source>
        <translation>HUD des Spiels nicht markieren</translation>
    </message>
    <message>
        <source>Show where the game&apos;s HUD is</source>
        <translation>HUD des Spiels markieren</translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png *.jpg *.jpeg)</source>
        <translation>Bilder (*.svg *.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>The game&apos;s HUD</source>
        <translation>HUD des Spiels</translation>
    </message>
    <message>
        <source>Not on air until the delay has passed</source>
        <translation>Erst nach der Verzögerung auf Sendung</translation>
    </message>
    <message>
        <source>On air after %1 s: %2</source>
        <translation>Nach %1 s auf Sendung: %2</translation>
    </message>
</context>
<context>
    <name>ProfileChoice</name>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
</context>
<context>
    <name>ProfileEditor</name>
    <message>
        <source>That cannot be set: %1</source>
        <translation>Das lässt sich nicht einstellen: %1</translation>
    </message>
</context>
<context>
    <name>ProfileManager</name>
    <message>
        <source>%1 was moved to the folder %2.</source>
        <translation>%1 wurde in den Ordner %2 verschoben.</translation>
    </message>
    <message>
        <source>Imported the theme %1.</source>
        <translation>Theme %1 importiert.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Imported the profile %1. Choose it to use it.</source>
        <translation>Profil %1 importiert. Wähle es aus, um es zu nutzen.</translation>
    </message>
    <message>
        <source>The profile %1 cannot be read.</source>
        <translation>Das Profil %1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>%1 takes over, and keeps its hidden names and its delay.</source>
        <translation>%1 übernimmt und behält die verborgenen Namen und die Verzögerung bei.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Use it on the overlay</source>
        <translation>Im Overlay verwenden</translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>%1 recovered</source>
        <translation>%1 gerettet</translation>
    </message>
    <message>
        <source>Your change is in use, but not saved: %1</source>
        <translation>Deine Änderung gilt, ist aber nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>%1. The file is left as it is, and its last good copy stands in.</source>
        <translation>%1. Die Datei bleibt, wie sie ist; solange gilt ihre letzte intakte Kopie.</translation>
    </message>
    <message>
        <source>%1. The file is left as it is, and the defaults stand in.</source>
        <translation>%1. Die Datei bleibt, wie sie ist; solange gelten die Standardwerte.</translation>
    </message>
    <message>
        <source>%1: theme: there is no theme &quot;%2&quot;, so the dark one stands in.</source>
        <translation>%1: theme: Es gibt kein Theme „%2“, daher gilt das dunkle.</translation>
    </message>
    <message>
        <source>%1 is no picture that Hudscope can read: %2</source>
        <translation>%1 ist kein Bild, das Hudscope lesen kann: %2</translation>
    </message>
    <message>
        <source>The profile %1 cannot be read, so there is nothing to export.</source>
        <translation>Das Profil %1 lässt sich nicht lesen, also gibt es nichts zu exportieren.</translation>
    </message>
    <message>
        <source>%1: %2: there is no such field, so it has no effect. Did you mean &quot;%3&quot;?</source>
        <translation>%1: %2: Dieses Feld gibt es nicht, es hat also keine Wirkung. Meintest du „%3“?</translation>
    </message>
    <message>
        <source>Your own icons are not in the export. Pass on these files from %1 with it: %2</source>
        <translation>Deine eigenen Symbole sind nicht im Export. Gib diese Dateien aus %1 mit weiter: %2</translation>
    </message>
    <message>
        <source>%1. The file is left as it is. What it hides is not known, so its overlay stays empty.</source>
        <translation>%1. Die Datei bleibt, wie sie ist. Was sie verbirgt, ist unbekannt, daher bleibt ihr Overlay leer.</translation>
    </message>
    <message>
        <source>%1 is gone. What it hid is not known, so the overlay stays empty until you choose a profile.</source>
        <translation>%1 ist verschwunden. Was es verbarg, ist unbekannt, daher bleibt das Overlay leer, bis du ein Profil wählst.</translation>
    </message>
    <message>
        <source>%1 is gone. Its last good copy stands in, so that the overlay keeps its hidden names and its delay. Put the file back, or remove the profile in the settings.</source>
        <translation>%1 ist verschwunden. Die letzte gute Kopie springt ein, damit das Overlay die verborgenen Namen und die Verzögerung behält. Lege die Datei zurück oder entferne das Profil in den Einstellungen.</translation>
    </message>
    <message>
        <source>Its overlay stays empty until that is mended.</source>
        <translation>Das Overlay bleibt leer, bis das behoben ist.</translation>
    </message>
    <message>
        <source>%1: %2.theme: there is no theme &quot;%3&quot;, so the profile&apos;s stands in.</source>
        <translation>%1: %2.theme: Es gibt kein Theme „%3“, daher gilt das des Profils.</translation>
    </message>
    <message>
        <source>%1 is no TrueType or OpenType font.</source>
        <translation>%1 ist keine TrueType- oder OpenType-Schrift.</translation>
    </message>
    <message>
        <source>There is no font &quot;%1&quot; in %2, so the usual one stands in.</source>
        <translation>In %2 gibt es keine Schrift „%1“, daher wird die übliche verwendet.</translation>
    </message>
</context>
<context>
    <name>ProfilesForm</name>
    <message>
        <source>A profile holds a layout, a theme, alerts, effects and bars. Every change is saved at once.</source>
        <translation>Ein Profil enthält Layout, Theme, Alarme, Effekte und Leisten. Jede Änderung wird sofort gespeichert.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>Nach Spiel</translation>
    </message>
    <message>
        <source>Switch the profile with the game</source>
        <translation>Profil mit dem Spiel wechseln</translation>
    </message>
    <message>
        <source>Use this profile for %1</source>
        <translation>Dieses Profil für %1 nutzen</translation>
    </message>
    <message>
        <source>Import a profile or a theme</source>
        <translation>Profil oder Theme importieren</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Profiles, themes and looks (*.json *.hudlook)</source>
        <translation>Profile, Themes und Optiken (*.json *.hudlook)</translation>
    </message>
</context>
<context>
    <name>QIODevice</name>
    <message>
        <source>Unknown error</source>
        <translation>Unbekannter Fehler</translation>
    </message>
</context>
<context>
    <name>Recordings</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Recording to %1</source>
        <translation>Aufnahme läuft: %1</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Öffne %1…</translation>
    </message>
    <message>
        <source>Only files on this machine can be opened. Download it first.</source>
        <translation>Nur Dateien auf diesem Rechner lassen sich öffnen. Lade sie erst herunter.</translation>
    </message>
    <message>
        <source>The last save has not finished yet. Try again in a moment.</source>
        <translation>Das letzte Speichern läuft noch. Versuch es gleich noch mal.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Speichere…</translation>
    </message>
    <message>
        <source>%1. The line was skipped.</source>
        <translation>%1. Die Zeile wurde übersprungen.</translation>
    </message>
    <message>
        <source>%1. More lines were skipped; see the inspector&apos;s findings.</source>
        <translation>%1. Weitere Zeilen wurden übersprungen; siehe die Befunde im Inspektor.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Another program changed %1, so it was read again.</source>
        <translation>Ein anderes Programm hat %1 geändert, daher wurde die Datei neu gelesen.</translation>
    </message>
    <message>
        <source>The file has not grown.</source>
        <translation>Die Datei ist nicht gewachsen.</translation>
    </message>
    <message>
        <source>%1 has grown.</source>
        <translation>%1 ist gewachsen.</translation>
    </message>
    <message>
        <source>Take in the rest</source>
        <translation>Rest einlesen</translation>
    </message>
    <message>
        <source>The history has stopped, so it lacks the last minutes.</source>
        <translation>Der Verlauf wurde angehalten, daher fehlen ihm die letzten Minuten.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Matches and fights</source>
        <translation>Matches und Kämpfe</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Marks and notes</source>
        <translation>Marker und Notizen</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Tode</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>%1 more are not listed.</source>
        <translation>%1 weitere sind nicht aufgeführt.</translation>
    </message>
    <message>
        <source>A recording</source>
        <translation>Eine Aufnahme</translation>
    </message>
</context>
<context>
    <name>Residence</name>
    <message>
        <source>Unlock or lock the overlay</source>
        <translation>Overlay entsperren oder sperren</translation>
    </message>
    <message>
        <source>Hide or show the overlay</source>
        <translation>Overlay aus- oder einblenden</translation>
    </message>
    <message>
        <source>Mark this moment</source>
        <translation>Diesen Moment markieren</translation>
    </message>
    <message>
        <source>Windows did not store that setting.</source>
        <translation>Windows hat diese Einstellung nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 is taken, here or by another program.</source>
        <translation>%1 ist schon vergeben, hier oder in einem anderen Programm.</translation>
    </message>
    <message>
        <source>%1 cannot be used. Spell out a function key, or Ctrl or Alt with a letter or a digit, such as Ctrl+Shift+F7.</source>
        <translation>%1 geht nicht. Schreib eine Funktionstaste aus, oder Ctrl oder Alt mit einem Buchstaben oder einer Ziffer, etwa Ctrl+Shift+F7.</translation>
    </message>
</context>
<context>
    <name>ResidenceForm</name>
    <message>
        <source>Start with Windows, in the tray</source>
        <translation>Mit Windows starten, im Infobereich</translation>
    </message>
    <message>
        <source>Stay in the tray when the window is closed</source>
        <translation>Beim Schließen des Fensters im Infobereich bleiben</translation>
    </message>
    <message>
        <source>Keys that work in a game</source>
        <translation>Tasten, die im Spiel wirken</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>RunComparison</name>
    <message>
        <source>Open the first run as a file, and then compare.</source>
        <translation>Öffne den ersten Lauf als Datei und vergleiche dann.</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Öffne %1…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleiche…</translation>
    </message>
    <message>
        <source>Neither run has a value to compare.</source>
        <translation>Keiner der Läufe hat einen Wert zum Vergleichen.</translation>
    </message>
    <message>
        <source>The runs are the same.</source>
        <translation>Die Läufe sind gleich.</translation>
    </message>
    <message>
        <source>Values that differ: %1</source>
        <translation>Abweichende Werte: %1</translation>
    </message>
    <message>
        <source>By the game&apos;s clock</source>
        <translation>Nach der Uhr des Spiels</translation>
    </message>
    <message>
        <source>At the mark %1</source>
        <translation>Am Marker %1</translation>
    </message>
</context>
<context>
    <name>SaveSheet</name>
    <message>
        <source>Save the last minutes</source>
        <translation>Letzte Minuten speichern</translation>
    </message>
    <message>
        <source>Save a cut</source>
        <translation>Ausschnitt speichern</translation>
    </message>
    <message>
        <source>The whole file is saved. For a part of it, first mark a range with I and O, or by dragging on the timeline with Shift.</source>
        <translation>Die ganze Datei wird gespeichert. Für einen Teil markierst du erst einen Bereich: mit I und O oder durch Ziehen mit Shift auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>Minutes to save</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Replace the names of players, characters and pets</source>
        <translation>Namen von Spielern, Charakteren und Begleitern ersetzen</translation>
    </message>
    <message>
        <source>As CSV, for a spreadsheet</source>
        <translation>Als CSV, für Tabellen</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Dateiname</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>The marked range, %1, is saved, starting with the state at its beginning.</source>
        <translation>Der markierte Bereich, %1, wird gespeichert, samt dem Zustand an seinem Anfang.</translation>
    </message>
    <message>
        <source>Keep marks and other free text, which may name others</source>
        <translation>Marker und anderen Freitext behalten, der Namen enthalten kann</translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>With a column for each value</source>
        <translation>Mit einer Spalte für jeden Wert</translation>
    </message>
    <message>
        <source>As a report, which any browser opens</source>
        <translation>Als Bericht, den jeder Browser öffnet</translation>
    </message>
</context>
<context>
    <name>Scripts</name>
    <message>
        <source>Lines dropped because the log was not read in time: %1</source>
        <translation>Verworfene Zeilen, weil das Log nicht rechtzeitig gelesen wurde: %1</translation>
    </message>
    <message>
        <source>The profile names &quot;%1&quot;, which is no file in the script folder.</source>
        <translation>Das Profil nennt „%1“, aber im Skriptordner gibt es diese Datei nicht.</translation>
    </message>
</context>
<context>
    <name>ScriptsForm</name>
    <message>
        <source>Tick the Lua scripts that this profile runs. One starts again whenever you save it, and its log is in the inspector&apos;s console.</source>
        <translation>Hake die Lua-Skripte an, die dieses Profil ausführt. Ein Skript startet bei jedem Speichern neu, sein Log steht in der Konsole des Inspektors.</translation>
    </message>
    <message>
        <source>Scripts go in %1</source>
        <translation>Skripte gehören nach %1</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Add the examples</source>
        <translation>Beispiele hinzufügen</translation>
    </message>
</context>
<context>
    <name>SenderProblems</name>
    <message>
        <source>Warning for a message from %1: %2</source>
        <translation>Warnung zu einer Nachricht von %1: %2</translation>
    </message>
    <message>
        <source>Refused a message from %1: %2</source>
        <translation>Nachricht von %1 abgelehnt: %2</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Summaries deleted: %1</source>
        <translation>Gelöschte Zusammenfassungen: %1</translation>
    </message>
    <message>
        <source>It is now the script %1, which also works with hudscope check --script.</source>
        <translation>Das ist jetzt das Skript %1, das auch mit hudscope check --script funktioniert.</translation>
    </message>
    <message>
        <source>The inspector reads the history, and this run keeps none. It can still open a file.</source>
        <translation>Der Inspektor liest den Verlauf, und dieser Lauf führt keinen. Eine Datei kann er trotzdem öffnen.</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>there is no room in %1</source>
        <translation>in %1 ist kein Platz</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Attribute bars</source>
        <translation>Attributleisten</translation>
    </message>
    <message>
        <source>Names and colours</source>
        <translation>Namen und Farben</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Theme</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Settings of the profile %1</source>
        <translation>Einstellungen des Profils %1</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Skripte</translation>
    </message>
    <message>
        <source>Timers</source>
        <translation>Timer</translation>
    </message>
    <message>
        <source>Webhooks</source>
        <translation>Webhooks</translation>
    </message>
</context>
<context>
    <name>ShareSetting</name>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>The old token no longer works.</source>
        <translation>Das alte Token gilt nicht mehr.</translation>
    </message>
    <message>
        <source>Write each as NAME=VALUE, with &amp; between them. The names are: %1</source>
        <translation>Schreibe jeden als NAME=WERT, mit &amp; dazwischen. Die Namen sind: %1</translation>
    </message>
</context>
<context>
    <name>SheetFrame</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>SoundStarter</name>
    <message>
        <source>No speaker or headphones were found.</source>
        <translation>Es wurden keine Lautsprecher oder Kopfhörer gefunden.</translation>
    </message>
</context>
<context>
    <name>SourceStrip</name>
    <message>
        <source>Forget %1</source>
        <translation>%1 vergessen</translation>
    </message>
</context>
<context>
    <name>Speaker</name>
    <message>
        <source>Qt Multimedia is not installed.</source>
        <translation>Qt Multimedia ist nicht installiert.</translation>
    </message>
    <message>
        <source>Qt TextToSpeech is not installed.</source>
        <translation>Qt TextToSpeech ist nicht installiert.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>No speech engine is installed.</source>
        <translation>Es ist keine Sprachausgabe installiert.</translation>
    </message>
</context>
<context>
    <name>StateTree</name>
    <message>
        <source>no UI entry</source>
        <translation>kein UI-Eintrag</translation>
    </message>
    <message>
        <source>inhibited</source>
        <translation>unterdrückt</translation>
    </message>
    <message>
        <source>no such attribute</source>
        <translation>Attribut fehlt</translation>
    </message>
    <message>
        <source>hidden by the profile</source>
        <translation>vom Profil ausgeblendet</translation>
    </message>
    <message>
        <source>replaced by a later bar</source>
        <translation>durch spätere Leiste ersetzt</translation>
    </message>
    <message>
        <source>no bar</source>
        <translation>keine Leiste</translation>
    </message>
    <message>
        <source>from the console</source>
        <translation>aus der Konsole</translation>
    </message>
    <message>
        <source>nameless</source>
        <translation>namenlos</translation>
    </message>
    <message>
        <source>%1, stale</source>
        <translation>%1, inaktiv</translation>
    </message>
    <message>
        <source>the attribute is a text</source>
        <translation>das Attribut ist ein Text</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>not usable</source>
        <translation>nicht nutzbar</translation>
    </message>
    <message>
        <source>cooling down</source>
        <translation>klingt ab</translation>
    </message>
    <message>
        <source>score of %1</source>
        <translation>Punkte von %1</translation>
    </message>
</context>
<context>
    <name>Summaries</name>
    <message>
        <source>The summaries could not be changed: %1</source>
        <translation>Die Zusammenfassungen konnten nicht geändert werden: %1</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
</context>
<context>
    <name>SummariesSheet</name>
    <message>
        <source>Match summaries</source>
        <translation>Match-Zusammenfassungen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Alle löschen</translation>
    </message>
    <message>
        <source>There are none yet. A summary is kept when a match that you play or watch live ends.</source>
        <translation>Es gibt noch keine. Eine Zusammenfassung wird gespeichert, wenn ein Match endet, das du live spielst oder ansiehst.</translation>
    </message>
    <message>
        <source>Keep summaries of the last %1 matches</source>
        <translation>Zusammenfassungen der letzten %1 Matches behalten</translation>
    </message>
</context>
<context>
    <name>TeamForm</name>
    <message>
        <source>Left team</source>
        <translation>Linkes Team</translation>
    </message>
    <message>
        <source>Right team</source>
        <translation>Rechtes Team</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>A saved team</source>
        <translation>Ein gespeichertes Team</translation>
    </message>
    <message>
        <source>Save the team for later matches</source>
        <translation>Team für spätere Matches speichern</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Wins in the series: %1</source>
        <translation>Siege in der Serie: %1</translation>
    </message>
    <message>
        <source>One win fewer</source>
        <translation>Ein Sieg weniger</translation>
    </message>
    <message>
        <source>One win more</source>
        <translation>Ein Sieg mehr</translation>
    </message>
</context>
<context>
    <name>TextSetting</name>
    <message>
        <source>Choose from the game</source>
        <translation>Aus dem Spiel wählen</translation>
    </message>
</context>
<context>
    <name>ThemeChoice</name>
    <message>
        <source>Theme</source>
        <translation>Theme</translation>
    </message>
</context>
<context>
    <name>ThemeForm</name>
    <message>
        <source>Accent</source>
        <translation>Akzent</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Mana</source>
        <translation>Mana</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>Ausdauer</translation>
    </message>
    <message>
        <source>Buffs and gains</source>
        <translation>Buffs und Zuwachs</translation>
    </message>
    <message>
        <source>Debuffs and losses</source>
        <translation>Debuffs und Verlust</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Neutral effects</source>
        <translation>Neutrale Effekte</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>Begleiter</translation>
    </message>
    <message>
        <source>Pet&apos;s bonus</source>
        <translation>Begleiterbonus</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Beschriftungen</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Cards and plates</source>
        <translation>Karten und Flächen</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Buttons</translation>
    </message>
    <message>
        <source>Empty bars</source>
        <translation>Leere Leisten</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Outline on air</source>
        <translation>Kontur im Stream</translation>
    </message>
    <message>
        <source>Your own colours</source>
        <translation>Eigene Farben</translation>
    </message>
    <message>
        <source>Name of a new theme</source>
        <translation>Name des neuen Themes</translation>
    </message>
    <message>
        <source>Save as a theme</source>
        <translation>Als Theme speichern</translation>
    </message>
    <message>
        <source>Reset the colours</source>
        <translation>Farben zurücksetzen</translation>
    </message>
    <message>
        <source>Trail of a loss</source>
        <translation>Verlustspur</translation>
    </message>
    <message>
        <source>Behind dialogs</source>
        <translation>Hinter Dialogen</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Pferd</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>Reittier</translation>
    </message>
</context>
<context>
    <name>TimeSheet</name>
    <message>
        <source>Go to a time</source>
        <translation>Zu einer Zeit gehen</translation>
    </message>
    <message>
        <source>Read times as</source>
        <translation>Zeiten lesen als</translation>
    </message>
    <message>
        <source>Time since the recording began</source>
        <translation>Zeit seit Beginn der Aufnahme</translation>
    </message>
    <message>
        <source>The game&apos;s time, t</source>
        <translation>Die Zeit des Spiels, t</translation>
    </message>
    <message>
        <source>The match&apos;s clock</source>
        <translation>Die Uhr des Matches</translation>
    </message>
    <message>
        <source>The time of day</source>
        <translation>Die Uhrzeit</translation>
    </message>
    <message>
        <source>Type a time, then Enter. Now: %1</source>
        <translation>Zeit eingeben, dann Enter. Jetzt: %1</translation>
    </message>
</context>
<context>
    <name>TimelinePanel</name>
    <message>
        <source>Select a value to step through its changes</source>
        <translation>Wähle einen Wert, um seine Änderungen durchzugehen</translation>
    </message>
    <message>
        <source>Changes of %1</source>
        <translation>Änderungen von %1</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>Vorige Änderung</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>Nächste Änderung</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>+, or the wheel</source>
        <translation>+ oder Mausrad</translation>
    </message>
    <message>
        <source>Fit everything</source>
        <translation>Alles einpassen</translation>
    </message>
    <message>
        <source>Nothing to plot yet. Any value in the tree can be added here.</source>
        <translation>Noch keine Kurve. Jeden Wert aus dem Baum kannst du hier hinzufügen.</translation>
    </message>
    <message>
        <source>Find a plot</source>
        <translation>Diagramm suchen</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
</context>
<context>
    <name>TimersForm</name>
    <message>
        <source>Name of a new timer</source>
        <translation>Name eines neuen Timers</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>um %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>It runs</source>
        <translation>Er läuft</translation>
    </message>
    <message>
        <source>When I start it</source>
        <translation>Wenn ich ihn starte</translation>
    </message>
    <message>
        <source>By the game&apos;s clock</source>
        <translation>Nach der Uhr des Spiels</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>First due at</source>
        <translation>Zuerst fällig um</translation>
    </message>
    <message>
        <source>Again every (0:00 for once)</source>
        <translation>Wieder alle (0:00 für einmal)</translation>
    </message>
    <message>
        <source>For every minute at :53, enter 0:53 and 1:00. It shows only during a match that has a clock.</source>
        <translation>Für jede Minute um :53 gib 0:53 und 1:00 ein. Er erscheint nur in einem Match mit Uhr.</translation>
    </message>
    <message>
        <source>Only in the game</source>
        <translation>Nur im Spiel</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Jede</translation>
    </message>
    <message>
        <source>Your timers join the game&apos;s under What comes next. Start one with a click or a tap there. The keys 1 to 5 start the first five that do not run by the clock.</source>
        <translation>Deine Timer stehen mit denen des Spiels unter „Als Nächstes“. Starte einen dort per Klick oder Tippen. Die Tasten 1 bis 5 starten die ersten fünf, die nicht nach der Uhr laufen.</translation>
    </message>
    <message>
        <source>at %1, then every %2</source>
        <translation>um %1, dann alle %2</translation>
    </message>
    <message>
        <source>Chime 3 seconds before it is due</source>
        <translation>Gong 3 Sekunden vor Ablauf</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Monitor</source>
        <translation>Monitor</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>Aufnahme stoppen</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Mark this moment</source>
        <translation>Marker setzen</translation>
    </message>
    <message>
        <source>Save the last minutes</source>
        <translation>Letzte Minuten speichern</translation>
    </message>
    <message>
        <source>Save a cut</source>
        <translation>Ausschnitt speichern</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translation>Aufnahme öffnen</translation>
    </message>
    <message>
        <source>Show on my phone</source>
        <translation>Auf dem Handy zeigen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Vollbild verlassen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Match summaries</source>
        <translation>Match-Zusammenfassungen</translation>
    </message>
</context>
<context>
    <name>TrackList</name>
    <message>
        <source>min %1 · mean %2 · max %3</source>
        <translation>min. %1 · Ø %2 · max. %3</translation>
    </message>
    <message>
        <source>%1, of no character</source>
        <translation>%1, ohne Charakter</translation>
    </message>
</context>
<context>
    <name>TrackRow</name>
    <message>
        <source>Remove from the timeline</source>
        <translation>Aus der Zeitleiste entfernen</translation>
    </message>
    <message>
        <source>%1 is active for %2 of the time on show</source>
        <translation>%1 ist %2 der gezeigten Zeit aktiv</translation>
    </message>
    <message>
        <source>Add to the selected plot</source>
        <translation>Zum gewählten Diagramm hinzufügen</translation>
    </message>
    <message>
        <source>Give each value its own plot</source>
        <translation>Jedem Wert ein eigenes Diagramm geben</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Show Hudscope</source>
        <translation>Hudscope zeigen</translation>
    </message>
    <message>
        <source>Overlay for capture</source>
        <translation>Overlay zum Aufnehmen</translation>
    </message>
    <message>
        <source>Overlay over the game</source>
        <translation>Overlay über dem Spiel</translation>
    </message>
    <message>
        <source>Unlock to edit</source>
        <translation>Zum Bearbeiten entsperren</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>TriggerForm</name>
    <message>
        <source>When</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>A value is under</source>
        <translation>Wert liegt unter</translation>
    </message>
    <message>
        <source>A value is over</source>
        <translation>Wert liegt über</translation>
    </message>
    <message>
        <source>An effect is gained</source>
        <translation>Effekt erhalten</translation>
    </message>
    <message>
        <source>An effect is lost</source>
        <translation>Effekt verloren</translation>
    </message>
    <message>
        <source>An effect is about to end</source>
        <translation>Effekt endet gleich</translation>
    </message>
    <message>
        <source>An ability is ready</source>
        <translation>Eine Fähigkeit ist bereit</translation>
    </message>
    <message>
        <source>A timer is about to fall due</source>
        <translation>Ein Timer wird gleich fällig</translation>
    </message>
    <message>
        <source>The clock reaches a time</source>
        <translation>Die Uhr erreicht eine Zeit</translation>
    </message>
    <message>
        <source>An event happens</source>
        <translation>Ein Ereignis tritt ein</translation>
    </message>
    <message>
        <source>A character dies</source>
        <translation>Ein Charakter stirbt</translation>
    </message>
    <message>
        <source>A phase begins</source>
        <translation>Eine Phase beginnt</translation>
    </message>
    <message>
        <source>A text changes</source>
        <translation>Ein Text ändert sich</translation>
    </message>
    <message>
        <source>The conditions begin to hold</source>
        <translation>Die Bedingungen treten ein</translation>
    </message>
    <message>
        <source>A source goes stale</source>
        <translation>Quelle ist inaktiv</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>A meter</source>
        <translation>Eine Anzeige</translation>
    </message>
    <message>
        <source>An attribute</source>
        <translation>Ein Attribut</translation>
    </message>
    <message>
        <source>The pet&apos;s health</source>
        <translation>Leben des Begleiters</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>Ability or item</source>
        <translation>Fähigkeit oder Gegenstand</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Timer</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>Art des Ereignisses</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>The ultimate</source>
        <translation>Die Ultimate</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Jede</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Again every (0:00 for once)</source>
        <translation>Wieder alle (0:00 für einmal)</translation>
    </message>
    <message>
        <source>As a share of its maximum</source>
        <translation>Als Anteil am Maximum</translation>
    </message>
    <message>
        <source>Over once it is back by</source>
        <translation>Endet ab Abstand</translation>
    </message>
    <message>
        <source>Whose</source>
        <translation>Wessen</translation>
    </message>
    <message>
        <source>Anyone&apos;s</source>
        <translation>Von allen</translation>
    </message>
    <message>
        <source>Done by the character</source>
        <translation>Vom Charakter verursacht</translation>
    </message>
    <message>
        <source>Done to the character</source>
        <translation>Dem Charakter widerfahren</translation>
    </message>
    <message>
        <source>At most once in</source>
        <translation>Cooldown</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>The focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>For every character</source>
        <translation>Für alle Charaktere</translation>
    </message>
    <message>
        <source>Only in the game</source>
        <translation>Nur im Spiel</translation>
    </message>
</context>
<context>
    <name>UndoButtons</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
</context>
<context>
    <name>UnlockedLayout</name>
    <message>
        <source>Move to the next screen</source>
        <translation>Zum nächsten Bildschirm</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
</context>
<context>
    <name>UserActions</name>
    <message>
        <source>%1 is forgotten.</source>
        <translation>%1 ist vergessen.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Marked %1</source>
        <translation>Marker bei %1 gesetzt</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Tried: %1</source>
        <translation>Ausprobiert: %1</translation>
    </message>
    <message>
        <source>Tried without its outside actions, which are off in this profile.</source>
        <translation>Ohne seine externen Aktionen ausprobiert, die in diesem Profil aus sind.</translation>
    </message>
    <message>
        <source>A timer can be started only while its game is live.</source>
        <translation>Ein Timer lässt sich nur starten, solange sein Spiel live ist.</translation>
    </message>
    <message>
        <source>No timer is on the key %1. Add one under Settings › Timers.</source>
        <translation>Auf der Taste %1 liegt kein Timer. Füge einen unter Einstellungen › Timer hinzu.</translation>
    </message>
    <message>
        <source>%1 is hidden. Settings › Names and colours brings it back.</source>
        <translation>%1 ist ausgeblendet. Unter Einstellungen › Namen und Farben holst du es zurück.</translation>
    </message>
    <message>
        <source>The mark was not kept.</source>
        <translation>Der Marker wurde nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>ValueMenu</name>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>ValueRow</name>
    <message>
        <source>Show it on the HUD</source>
        <translation>Im HUD zeigen</translation>
    </message>
    <message>
        <source>Remove from the timeline</source>
        <translation>Aus der Zeitleiste entfernen</translation>
    </message>
    <message>
        <source>Add to the timeline</source>
        <translation>Zur Zeitleiste hinzufügen</translation>
    </message>
</context>
<context>
    <name>ValuesPanel</name>
    <message>
        <source>Search values</source>
        <translation>Werte suchen</translation>
    </message>
    <message>
        <source>Copy the selection as JSON</source>
        <translation>Auswahl als JSON kopieren</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>No source at this moment</source>
        <translation>Hier gibt es keine Quelle</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Team %1</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>An alert could not be spoken: %1</source>
        <translation>Ein Alarm konnte nicht vorgelesen werden: %1</translation>
    </message>
</context>
<context>
    <name>Webhooks</name>
    <message>
        <source>The webhook %1 was called more than %2 times in %3 s, so some calls were left out.</source>
        <translation>Der Webhook %1 wurde in %3 s mehr als %2-mal aufgerufen, daher wurden einige Aufrufe ausgelassen.</translation>
    </message>
    <message>
        <source>That cannot be set: %1</source>
        <translation>Das lässt sich nicht einstellen: %1</translation>
    </message>
    <message>
        <source>it has no address under Settings › Webhooks</source>
        <translation>er hat keine Adresse unter Einstellungen › Webhooks</translation>
    </message>
    <message>
        <source>The webhook %1 answered with status %2.</source>
        <translation>Der Webhook %1 hat mit Status %2 geantwortet.</translation>
    </message>
    <message>
        <source>There can be at most %1 webhooks.</source>
        <translation>Es kann höchstens %1 Webhooks geben.</translation>
    </message>
    <message>
        <source>The webhook %1 failed: %2.</source>
        <translation>Der Webhook %1 ist fehlgeschlagen: %2.</translation>
    </message>
    <message>
        <source>it answered with status %1</source>
        <translation>er hat mit Status %1 geantwortet</translation>
    </message>
    <message>
        <source>nothing listens at its address</source>
        <translation>unter seiner Adresse wartet nichts</translation>
    </message>
    <message>
        <source>its host was not found</source>
        <translation>sein Host wurde nicht gefunden</translation>
    </message>
    <message>
        <source>it gave no answer within %1 s</source>
        <translation>er hat binnen %1 s nicht geantwortet</translation>
    </message>
    <message>
        <source>the secure connection could not be made</source>
        <translation>die sichere Verbindung kam nicht zustande</translation>
    </message>
    <message>
        <source>it closed the connection without an answer</source>
        <translation>er hat die Verbindung ohne Antwort geschlossen</translation>
    </message>
</context>
<context>
    <name>WebhooksForm</name>
    <message>
        <source>An alert can call one of these to reach a stream tool, a chat or a light. Addresses stay on this computer: a profile holds only the name.</source>
        <translation>Ein Alarm kann einen davon aufrufen, um ein Stream-Tool, einen Chat oder eine Lampe zu erreichen. Adressen bleiben auf diesem Computer: Ein Profil enthält nur den Namen.</translation>
    </message>
    <message>
        <source>Name of a new webhook</source>
        <translation>Name eines neuen Webhooks</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Show the address</source>
        <translation>Adresse zeigen</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Body, as JSON</source>
        <translation>Inhalt, als JSON</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>In the address and in the body&apos;s texts, {text} stands for the alert&apos;s message, and a name such as {Health} for that value. To test one, choose it in an alert and press Try it.</source>
        <translation>In der Adresse und in den Texten des Inhalts steht {text} für die Meldung des Alarms und ein Name wie {Health} für diesen Wert. Zum Testen wähle ihn in einem Alarm und drücke Ausprobieren.</translation>
    </message>
</context>
<context>
    <name>WidgetForm</name>
    <message>
        <source>Scale</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Offset across</source>
        <translation>Versatz X</translation>
    </message>
    <message>
        <source>Offset up or down</source>
        <translation>Versatz Y</translation>
    </message>
    <message>
        <source>A browser source with this address shows it alone:</source>
        <translation>Eine Browserquelle mit dieser Adresse zeigt nur dieses Widget:</translation>
    </message>
    <message>
        <source>Pick a widget to change it. Drag it to move it, its corner to scale it and its sides to resize it. Ctrl and a click picks several.</source>
        <translation>Wähle ein Widget, um es zu ändern. Zieh es zum Verschieben, seine Ecke zum Skalieren und seine Seiten für die Größe. Mit Strg und Klick wählst du mehrere.</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>In</translation>
    </message>
    <message>
        <source>Fill the room that is left</source>
        <translation>Den übrigen Platz füllen</translation>
    </message>
    <message>
        <source>Fill the screen</source>
        <translation>Den Bildschirm füllen</translation>
    </message>
    <message>
        <source>Height, or 0 for any</source>
        <translation>Höhe, 0 für beliebig</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>Eingeschaltet</translation>
    </message>
    <message>
        <source>Its own look</source>
        <translation>Eigene Optik</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Hide it then, instead</source>
        <translation>Dann stattdessen ausblenden</translation>
    </message>
</context>
<context>
    <name>WidgetFrame</name>
    <message>
        <source>Arrow keys move it, plus and minus scale it, and Delete removes it</source>
        <translation>Pfeiltasten verschieben es, Plus und Minus skalieren es, Entf entfernt es</translation>
    </message>
</context>
<context>
    <name>WidgetList</name>
    <message>
        <source>Widgets</source>
        <translation>Widgets</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Earlier, and further back</source>
        <translation>Früher und weiter hinten</translation>
    </message>
    <message>
        <source>Later, and further to the front</source>
        <translation>Später und weiter vorn</translation>
    </message>
</context>
<context>
    <name>WidgetPanel</name>
    <message>
        <source>Follow this character</source>
        <translation>Diesem Charakter folgen</translation>
    </message>
</context>
<context>
    <name>Widgets</name>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Most to show</source>
        <translation>Max. Anzahl</translation>
    </message>
    <message>
        <source>On a plate</source>
        <translation>Mit Hintergrund</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Leiste</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Repeat for each character</source>
        <translation>Für jeden Charakter wiederholen</translation>
    </message>
    <message>
        <source>Columns, or 0 for the best</source>
        <translation>Spalten, 0 für automatisch</translation>
    </message>
    <message>
        <source>Meters</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Attribute bars</source>
        <translation>Attributleisten</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>Begleiter</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Party</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Two panes</source>
        <translation>Zwei Bereiche</translation>
    </message>
    <message>
        <source>Not live</source>
        <translation>Nicht live</translation>
    </message>
    <message>
        <source>No effects</source>
        <translation>Keine Effekte</translation>
    </message>
    <message>
        <source>No bars yet</source>
        <translation>Noch keine Leisten</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Inaktiv</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>stale, %1</source>
        <translation>inaktiv, %1</translation>
    </message>
    <message>
        <source>replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>messages refused</source>
        <translation>Nachrichten abgelehnt</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message>
        <source>live</source>
        <translation>live</translation>
    </message>
    <message>
        <source>Stale, %1 ago</source>
        <translation>Inaktiv seit %1</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Tot</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>All slots</source>
        <translation>Alle Slots</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Slots</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Porträt</translation>
    </message>
    <message>
        <source>Score and clock</source>
        <translation>Spielstand und Uhr</translation>
    </message>
    <message>
        <source>Timers</source>
        <translation>Timer</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Mirror, for the right side</source>
        <translation>Spiegeln, für die rechte Seite</translation>
    </message>
    <message>
        <source>More values</source>
        <translation>Weitere Werte</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Health and mana</source>
        <translation>Leben und Mana</translation>
    </message>
    <message>
        <source>Kills and deaths</source>
        <translation>Kills und Tode</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>Breit</translation>
    </message>
    <message>
        <source>Tall</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Ultimate</source>
        <translation>Ultimate</translation>
    </message>
    <message>
        <source>Items and weapons</source>
        <translation>Gegenstände und Waffen</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Respawn countdown</source>
        <translation>Respawn-Countdown</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>The left team</source>
        <translation>Das linke Team</translation>
    </message>
    <message>
        <source>The right team</source>
        <translation>Das rechte Team</translation>
    </message>
    <message>
        <source>Every player</source>
        <translation>Alle Spieler</translation>
    </message>
    <message>
        <source>Cards side by side</source>
        <translation>Karten nebeneinander</translation>
    </message>
    <message>
        <source>The team&apos;s totals</source>
        <translation>Summen des Teams</translation>
    </message>
    <message>
        <source>Score bar</source>
        <translation>Spielstandleiste</translation>
    </message>
    <message>
        <source>Show the lead in</source>
        <translation>Vorsprung zeigen in</translation>
    </message>
    <message>
        <source>Players alive</source>
        <translation>Lebende Spieler</translation>
    </message>
    <message>
        <source>Team&apos;s cards</source>
        <translation>Karten eines Teams</translation>
    </message>
    <message>
        <source>Player card</source>
        <translation>Spielerkarte</translation>
    </message>
    <message>
        <source>Lower third</source>
        <translation>Bauchbinde</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Graph of the lead</source>
        <translation>Verlauf des Vorsprungs</translation>
    </message>
    <message>
        <source>Event feed</source>
        <translation>Ereignisliste</translation>
    </message>
    <message>
        <source>Seconds on show</source>
        <translation>Anzeigedauer</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Crop it to fill the box</source>
        <translation>Zuschneiden und den Rahmen füllen</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Kasten</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>Textfarbe</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>Gradient to</source>
        <translation>Verlauf zu</translation>
    </message>
    <message>
        <source>Picture behind</source>
        <translation>Bild dahinter</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>Eckenradius</translation>
    </message>
    <message>
        <source>Slant in degrees</source>
        <translation>Neigung in Grad</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Border colour</source>
        <translation>Randfarbe</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Spielstand</translation>
    </message>
    <message>
        <source>Last %1</source>
        <translation>Letzte %1</translation>
    </message>
    <message>
        <source>K / D / A</source>
        <extracomment>Kills, deaths and assists, as short as can be.</extracomment>
        <translation>K / T / A</translation>
    </message>
    <message>
        <source>%1 alive</source>
        <translation>%1 am Leben</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>vs</source>
        <extracomment>Between two teams, as short as can be.</extracomment>
        <translation>vs</translation>
    </message>
    <message>
        <source>Best of %1</source>
        <translation>Best of %1</translation>
    </message>
    <message>
        <source>Back in %1</source>
        <translation>Zurück in %1</translation>
    </message>
    <message>
        <source>Instead of the level</source>
        <translation>Statt der Stufe</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>Death recap</source>
        <translation>Todesrückblick</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>Verläufe</translation>
    </message>
    <message>
        <source>Match summary</source>
        <translation>Match-Zusammenfassung</translation>
    </message>
    <message>
        <source>Every value, if the game declares no bars</source>
        <translation>Jeder Wert, wenn das Spiel keine Leisten angibt</translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation>%1 stoppen</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>%1 starten</translation>
    </message>
    <message>
        <source>Nothing is due</source>
        <translation>Nichts steht an</translation>
    </message>
    <message>
        <source>Close the recap</source>
        <translation>Rückblick schließen</translation>
    </message>
    <message>
        <source>Next death</source>
        <translation>Nächster Tod</translation>
    </message>
    <message>
        <source>Previous death</source>
        <translation>Voriger Tod</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Tod</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 damage in the last %2 s</source>
        <translation>%1 Schaden in den letzten %2 s</translation>
    </message>
    <message>
        <source>%1 health lost in the last %2 s</source>
        <translation>%1 Leben in den letzten %2 s verloren</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 health, %2 s before</source>
        <translation>%1 Leben, %2 s zuvor</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Tode</translation>
    </message>
    <message>
        <source>Ready, not used</source>
        <translation>Bereit, nicht genutzt</translation>
    </message>
    <message>
        <source>Close the summary</source>
        <translation>Zusammenfassung schließen</translation>
    </message>
    <message>
        <source>Uptime of effects</source>
        <translation>Wirkzeit der Effekte</translation>
    </message>
    <message>
        <source>Match over</source>
        <translation>Match vorbei</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>Verursachter Schaden</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>Erlittener Schaden</translation>
    </message>
    <message>
        <source>Healing done</source>
        <translation>Gewirkte Heilung</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Not usable</source>
        <translation>Nicht nutzbar</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>%1 fehlen</translation>
    </message>
    <message>
        <source>%1 to spare</source>
        <translation>%1 übrig</translation>
    </message>
    <message>
        <source>This game reports no hits</source>
        <translation>Dieses Spiel meldet keine Treffer</translation>
    </message>
    <message>
        <source>Killed by %1</source>
        <translation>Getötet von %1</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>max. %1</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Colour-blind safe</source>
        <translation>Farbenblind-Modus</translation>
    </message>
    <message>
        <source>The same as the window</source>
        <translation>Wie das Fenster</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>Bubble</translation>
    </message>
</context>
<context>
    <name>display</name>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Mana</source>
        <translation>Mana</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>Ausdauer</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>%1k</source>
        <extracomment>Thousands, as short as can be.</extracomment>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1M</source>
        <extracomment>Millions, as short as can be.</extracomment>
        <translation>%1M</translation>
    </message>
    <message>
        <source>%1B</source>
        <extracomment>Thousands of millions, as short as can be.</extracomment>
        <translation>%1Mrd</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Pferd</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>Reittier</translation>
    </message>
</context>
<context>
    <name>hud::Dialer</name>
    <message>
        <source>no answer</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>Waiting for %1: %2</source>
        <translation>Warte auf %1: %2</translation>
    </message>
</context>
<context>
    <name>hud::DocumentFolder</name>
    <message>
        <source>cannot move %1: %2</source>
        <translation>%1 lässt sich nicht verschieben: %2</translation>
    </message>
</context>
<context>
    <name>hud::FeedWorker</name>
    <message>
        <source>Nobody is playing just now.</source>
        <translation>Gerade spielt niemand.</translation>
    </message>
</context>
<context>
    <name>hud::HavenSource</name>
    <message>
        <source>There is no Haven &amp; Hearth store %1 yet, so Hudscope waits for it.</source>
        <translation>Den Speicher %1 von Haven &amp; Hearth gibt es noch nicht. Hudscope wartet darauf.</translation>
    </message>
    <message>
        <source>The Haven &amp; Hearth store %1 cannot be read: %2</source>
        <translation>Der Speicher %1 von Haven &amp; Hearth lässt sich nicht lesen: %2</translation>
    </message>
</context>
<context>
    <name>hud::OriginReader</name>
    <message>
        <source>it is not a file</source>
        <translation>es ist keine Datei</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>sie ist leer</translation>
    </message>
    <message>
        <source>it points to another address, and a feed reads only its own</source>
        <translation>sie verweist auf eine andere Adresse, und ein Feed liest nur seine eigene</translation>
    </message>
    <message>
        <source>it answers with HTTP status %1</source>
        <translation>es antwortet mit HTTP-Status %1</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>Waiting for the game at %1</source>
        <translation>Warte auf das Spiel unter %1</translation>
    </message>
    <message>
        <source>Waiting for the game at %1: %2</source>
        <translation>Warte auf das Spiel unter %1: %2</translation>
    </message>
    <message>
        <source>a piece of its data is over the limit of %1 MiB</source>
        <translation>ein Teil der Daten liegt über der Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>another program listens on that port. Close it, or choose another port here and in the game.</source>
        <translation>ein anderes Programm lauscht auf diesem Port. Schließe es oder wähle hier und im Spiel einen anderen Port.</translation>
    </message>
    <message>
        <source>cannot listen there. The address is this machine&apos;s own, not the game&apos;s; 0.0.0.0 hears other machines too.</source>
        <translation>dort lässt sich nicht lauschen. Die Adresse ist die dieses Rechners, nicht die des Spiels; 0.0.0.0 hört auch andere Rechner.</translation>
    </message>
    <message>
        <source>%1. A feed for a game on this machine can accept it, with checkCertificate = false.</source>
        <translation>%1. Ein Feed für ein Spiel auf diesem Rechner kann es akzeptieren, mit checkCertificate = false.</translation>
    </message>
    <message>
        <source>there is no such file yet</source>
        <translation>diese Datei gibt es noch nicht</translation>
    </message>
</context>
<context>
    <name>hud::Recorder</name>
    <message>
        <source>Cannot record to %1: %2</source>
        <translation>Aufnahme in %1 nicht möglich: %2</translation>
    </message>
    <message>
        <source>The recording stopped: cannot write %1: %2. What was written so far still opens.</source>
        <translation>Die Aufnahme wurde gestoppt: %1 lässt sich nicht schreiben: %2. Das bisher Geschriebene kannst du öffnen.</translation>
    </message>
    <message>
        <source>Cannot create %1: %2</source>
        <translation>%1 lässt sich nicht anlegen: %2</translation>
    </message>
    <message>
        <source>The recording stopped: another program deleted or changed %1.</source>
        <translation>Die Aufnahme wurde beendet: Ein anderes Programm hat %1 gelöscht oder geändert.</translation>
    </message>
</context>
<context>
    <name>hud::RollingHistory</name>
    <message>
        <source>The history stopped: %1</source>
        <translation>Der Verlauf wurde angehalten: %1</translation>
    </message>
</context>
<context>
    <name>hud::Server</name>
    <message>
        <source>Port %1 is already in use, probably by another Hudscope. Close that program, or choose another port with --port.</source>
        <translation>Port %1 ist schon belegt, wohl von einem anderen Hudscope. Schließe das Programm oder wähle mit --port einen anderen Port.</translation>
    </message>
    <message>
        <source>This machine has no address %1. Give --listen one of its own, or 0.0.0.0 for all of them.</source>
        <translation>Dieser Rechner hat keine Adresse %1. Gib bei --listen eine seiner Adressen an, oder 0.0.0.0 für alle.</translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2. Choose another port with --port.</source>
        <translation>Port %1 lässt sich nicht öffnen: %2. Wähle mit --port einen anderen.</translation>
    </message>
    <message>
        <source>Hudscope&apos;s port is not open.</source>
        <translation>Hudscopes Port ist nicht offen.</translation>
    </message>
</context>
</TS>
