<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>ActionsForm</name>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Seconds on show</source>
        <translation>表示する秒数</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Beep</source>
        <translation>ビープ</translation>
    </message>
    <message>
        <source>Chime</source>
        <translation>チャイム</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>アラーム</translation>
    </message>
    <message>
        <source>Use a sound of your own</source>
        <translation>自分のサウンドを使う</translation>
    </message>
    <message>
        <source>Sounds (*.wav *.mp3 *.ogg)</source>
        <translation>サウンド (*.wav *.mp3 *.ogg)</translation>
    </message>
    <message>
        <source>Speak the message</source>
        <translation>メッセージを読み上げる</translation>
    </message>
    <message>
        <source>Flash the screen&apos;s edge</source>
        <translation>画面の縁を光らせる</translation>
    </message>
    <message>
        <source>Vibrate the phone</source>
        <translation>スマホを振動させる</translation>
    </message>
    <message>
        <source>Show a desktop notification</source>
        <translation>デスクトップ通知を出す</translation>
    </message>
    <message>
        <source>Mark the recording</source>
        <translation>記録にマーカーを付ける</translation>
    </message>
    <message>
        <source>Show it on air too</source>
        <translation>配信にも出す</translation>
    </message>
    <message>
        <source>Call the webhook</source>
        <translation>Webhook を呼び出す</translation>
    </message>
    <message>
        <source>To reach a stream tool, add its address under Webhooks first.</source>
        <translation>配信ツールと連携するには、先に「Webhook」でアドレスを追加してください。</translation>
    </message>
    <message>
        <source>Show a widget on</source>
        <translation>ウィジェットを表示する画面</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>オーバーレイ</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>モニター</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>スマホ</translation>
    </message>
    <message>
        <source>Widget</source>
        <translation>ウィジェット</translation>
    </message>
    <message>
        <source>That widget now shows only while this alert does.</source>
        <translation>このウィジェットは、このアラートの表示中だけ表示されます。</translation>
    </message>
</context>
<context>
    <name>AddRow</name>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>From the game</source>
        <translation>ゲームから選ぶ</translation>
    </message>
</context>
<context>
    <name>AirForm</name>
    <message>
        <source>Browser source</source>
        <translation>ブラウザソース</translation>
    </message>
    <message>
        <source>Hudscope&apos;s port is not open.</source>
        <translation>Hudscopeのポートが開いていません。</translation>
    </message>
    <message>
        <source>In OBS, add a Browser source with this address, at the size of your stream.</source>
        <translation>OBSでこのアドレスのブラウザソースを追加し、配信と同じサイズにしてください。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>ウィンドウ</translation>
    </message>
    <message>
        <source>No window</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>For capture</source>
        <translation>キャプチャ用</translation>
    </message>
    <message>
        <source>Over the game</source>
        <translation>ゲームの上</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>ロック解除</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Clicks go through to the game. The tray icon unlocks it too, and so does the command: hudscope overlay toggle-lock</source>
        <translation>クリックはゲームに届きます。トレイアイコンや次のコマンドでもロックを解除できます: hudscope overlay toggle-lock</translation>
    </message>
    <message>
        <source>In OBS, capture the window &quot;Hudscope Overlay&quot;. On Windows, pick the capture method &quot;Windows 10&quot; or &quot;Modern (WGC)&quot;.</source>
        <translation>OBSでウィンドウ「Hudscope Overlay」をキャプチャしてください。Windowsではキャプチャ方法に「Windows 10」または「Modern (WGC)」を選びます。</translation>
    </message>
    <message>
        <source>Wayland would capture a title bar too, so the window has none. Drag any part of it to move it.</source>
        <translation>Waylandではタイトルバーもキャプチャされるため、このウィンドウにはタイトルバーがありません。どこをドラッグしても移動できます。</translation>
    </message>
    <message>
        <source>What is on air</source>
        <translation>配信に出す内容</translation>
    </message>
    <message>
        <source>The overlay follows the live game. The demo, a replay or another character goes on air only when you send it.</source>
        <translation>オーバーレイはライブのゲームを追います。デモ、リプレイ、他のキャラクターは、送ったときだけ配信に出ます。</translation>
    </message>
    <message>
        <source>The overlay is pinned to %1.</source>
        <translation>オーバーレイは%1に固定中です。</translation>
    </message>
    <message>
        <source>Send what the monitor shows</source>
        <translation>モニターの内容を送る</translation>
    </message>
    <message>
        <source>Follow the live game</source>
        <translation>ライブに戻す</translation>
    </message>
    <message>
        <source>Show the console&apos;s effects and bars</source>
        <translation>コンソールの効果とバーも表示</translation>
    </message>
    <message>
        <source>Second screen</source>
        <translation>セカンドスクリーン</translation>
    </message>
    <message>
        <source>Show on my phone</source>
        <translation>スマホに表示</translation>
    </message>
    <message>
        <source>Optional, such as %1</source>
        <translation>任意（例: %1）</translation>
    </message>
    <message>
        <source>Parameters of the address and the file</source>
        <translation>アドレスとファイルのパラメーター</translation>
    </message>
    <message>
        <source>Revoke the address&apos;s token</source>
        <translation>アドレスのトークンを無効にする</translation>
    </message>
    <message>
        <source>Show and hide</source>
        <translation>表示と非表示</translation>
    </message>
    <message>
        <source>A stream deck can do the same with the name in brackets: hudscope widget toggle NAME</source>
        <translation>Stream Deck からも、かっこ内の名前で切り替えられます: hudscope widget toggle NAME</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>遅延</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
</context>
<context>
    <name>AlertConditions</name>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>And</source>
        <translation>かつ</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>または</translation>
    </message>
    <message>
        <source>And or or</source>
        <translation>「かつ」か「または」</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>この条件を削除</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Each Or begins another group. It is enough if all the conditions of one group hold.</source>
        <translation>「または」ごとに新しいグループになります。どれか 1 つのグループの条件がすべて成り立てば十分です。</translation>
    </message>
    <message>
        <source>Until you add a condition, this alert never fires.</source>
        <translation>条件を追加するまで、このアラートは発生しません。</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>条件を追加</translation>
    </message>
    <message>
        <source>Not: turn this condition round</source>
        <translation>否定: この条件を反転する</translation>
    </message>
    <message>
        <source>These must hold at the moment when it becomes ready. To wait until all of it holds, choose &quot;The conditions begin to hold&quot; above, and make the ability a condition.</source>
        <translation>これらは使用可能になった瞬間に成立している必要があります。すべて成立するまで待つには、上で「条件が成立する」を選び、アビリティを条件に加えてください。</translation>
    </message>
</context>
<context>
    <name>AlertEditor</name>
    <message>
        <source>Health</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>ペット</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation>%1が%2未満</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1が%2超</translation>
    </message>
    <message>
        <source>%1 gained</source>
        <translation>%1が付いたとき</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1が切れたとき</translation>
    </message>
    <message>
        <source>%1 is about to end</source>
        <translation>%1が切れる直前</translation>
    </message>
    <message>
        <source>A source goes stale</source>
        <translation>ソースが途絶えたとき</translation>
    </message>
    <message>
        <source>The ultimate is ready</source>
        <translation>アルティメットが使用可能</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1 が使用可能</translation>
    </message>
    <message>
        <source>Any timer in %1 s</source>
        <translation>いずれかのタイマーまで %1 秒</translation>
    </message>
    <message>
        <source>Timer %1 in %2 s</source>
        <translation>タイマー %1 まで %2 秒</translation>
    </message>
    <message>
        <source>The clock reaches %1</source>
        <translation>時計が %1 になる</translation>
    </message>
    <message>
        <source>Any event</source>
        <translation>すべてのイベント</translation>
    </message>
    <message>
        <source>Event: %1</source>
        <translation>イベント: %1</translation>
    </message>
    <message>
        <source>A character dies</source>
        <translation>キャラクターが死亡する</translation>
    </message>
    <message>
        <source>Phase: %1</source>
        <translation>フェーズ: %1</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1 が変わる</translation>
    </message>
    <message>
        <source>Conditions hold</source>
        <translation>条件が成立</translation>
    </message>
</context>
<context>
    <name>AlertForm</name>
    <message>
        <source>This alert is on</source>
        <translation>このアラートを使う</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>試す</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>動作</translation>
    </message>
</context>
<context>
    <name>AlertNotifier</name>
    <message>
        <source>Showing a game&apos;s HUD</source>
        <translation>ゲームのHUDを表示中</translation>
    </message>
    <message>
        <source>%1 has no such file of at most %2 MiB.</source>
        <translation>%1 に、その名前で %2 MiB 以下のファイルはありません。</translation>
    </message>
    <message>
        <source>The sound %1 could not be played: %2</source>
        <translation>サウンド %1 を再生できませんでした: %2</translation>
    </message>
</context>
<context>
    <name>AlertRunner</name>
    <message>
        <source>Alerts marked more than %1 moments in %2 s, so some marks were left out.</source>
        <translation>アラートが %2 秒間に %1 個を超えるマーカーを付けたため、一部を省きました。</translation>
    </message>
</context>
<context>
    <name>AlertWatcher</name>
    <message>
        <source>Health</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>ペット</translation>
    </message>
    <message>
        <source>No data from %1</source>
        <translation>%1からデータが届きません</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a character, then an alert</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 is low</source>
        <translation>%1低下</translation>
    </message>
    <message>
        <source>%1 is high</source>
        <translation>%1上昇</translation>
    </message>
    <message>
        <source>%1 gained</source>
        <translation>%1が付きました</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1が切れました</translation>
    </message>
    <message>
        <source>%1 is about to end</source>
        <translation>%1がまもなく切れます</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1 が使用可能</translation>
    </message>
    <message>
        <source>%1 soon</source>
        <translation>まもなく %1</translation>
    </message>
    <message>
        <source>It is %1</source>
        <translation>%1 になりました</translation>
    </message>
    <message>
        <source>A kill</source>
        <translation>キル</translation>
    </message>
    <message>
        <source>A kill by %1</source>
        <translation>%1 のキル</translation>
    </message>
    <message>
        <source>%1 died</source>
        <translation>%1 が死亡</translation>
    </message>
    <message>
        <source>%1 killed %2</source>
        <translation>%1 が %2 を倒した</translation>
    </message>
    <message>
        <source>Died</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Killed by %1</source>
        <translation>%1 に倒された</translation>
    </message>
    <message>
        <source>The match begins</source>
        <translation>試合開始</translation>
    </message>
    <message>
        <source>A match is coming up</source>
        <translation>まもなく試合が始まります</translation>
    </message>
    <message>
        <source>The game is paused</source>
        <translation>ゲームは一時停止中です</translation>
    </message>
    <message>
        <source>The match is over</source>
        <translation>試合終了</translation>
    </message>
    <message>
        <source>%1 is now %2</source>
        <translation>%1 が %2 になりました</translation>
    </message>
    <message>
        <source>Your conditions hold</source>
        <translation>条件が成立しました</translation>
    </message>
</context>
<context>
    <name>AlertsForm</name>
    <message>
        <source>Alerts show on the monitor and on your phone, and on air only where you say so.</source>
        <translation>アラートはモニターとスマホに表示されます。配信には指定したものだけが出ます。</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Add an alert</source>
        <translation>アラートを追加</translation>
    </message>
    <message>
        <source>This profile was imported, so its alerts do not speak, notify or call webhooks. Look them over first.</source>
        <translation>インポートしたプロファイルなので、アラートの読み上げ、通知、Webhook は無効です。先に内容を確認してください。</translation>
    </message>
    <message>
        <source>Turn those actions on</source>
        <translation>これらの動作を有効にする</translation>
    </message>
    <message>
        <source>Ready-made alerts for</source>
        <translation>用意済みアラートのゲーム</translation>
    </message>
</context>
<context>
    <name>AnchorPicker</name>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
</context>
<context>
    <name>BarsForm</name>
    <message>
        <source>A bar shows an attribute over its maximum, or without one just the number. To change a bar that the game brings, see Names and colours.</source>
        <translation>バーはステータスを最大値に対する割合で表示します。最大値がなければ数値だけです。ゲーム側のバーは「名前と色」で変更できます。</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>ステータス</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大値</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Hide it where the attribute is missing</source>
        <translation>ステータスがなければ隠す</translation>
    </message>
    <message>
        <source>Name or number</source>
        <translation>名前か数値</translation>
    </message>
</context>
<context>
    <name>BrowserSource</name>
    <message>
        <source>If OBS may start before Hudscope, give it a local file instead, which waits.</source>
        <translation>OBS が Hudscope より先に起動することがある場合は、接続を待つローカルファイルを指定してください。</translation>
    </message>
    <message>
        <source>Copy the file&apos;s path</source>
        <translation>ファイルのパスをコピー</translation>
    </message>
</context>
<context>
    <name>Catalog</name>
    <message>
        <source>Health, mana, statuses and cooldowns</source>
        <translation>HP、マナ、状態効果、クールダウン</translation>
    </message>
    <message>
        <source>In Steam, open the game&apos;s Properties and add this launch option:</source>
        <translation>Steamでゲームのプロパティを開き、次の起動オプションを追加します:</translation>
    </message>
    <message>
        <source>Start the game, or restart it: it reads the file only at start-up.</source>
        <translation>ゲームを起動または再起動します。ファイルは起動時にだけ読み込まれます。</translation>
    </message>
    <message>
        <source>Health, armour, ammunition and timers</source>
        <translation>HP、アーマー、弾薬、タイマー</translation>
    </message>
    <message>
        <source>Health, hunger, sanity and the pet</source>
        <translation>HP、空腹度、正気度、ペット</translation>
    </message>
    <message>
        <source>Start the game. Under Mods, then Client Mods, enable Hudscope and apply.</source>
        <translation>ゲームを起動し、「Mods」の「Client Mods」でHudscopeを有効にして適用します。</translation>
    </message>
    <message>
        <source>Enter a world.</source>
        <translation>ワールドに入ります。</translation>
    </message>
    <message>
        <source>Meters, buffs and food, with the Brodgar client</source>
        <translation>ゲージ、バフ、食事（Brodgarクライアント）</translation>
    </message>
    <message>
        <source>Start the Brodgar client. If it is running, type this in its console:</source>
        <translation>Brodgarクライアントを起動します。起動中ならコンソールに次を入力します:</translation>
    </message>
    <message>
        <source>Under Options, then AddOns, check that Hudscope is enabled.</source>
        <translation>「Options」の「AddOns」でHudscopeが有効か確認します。</translation>
    </message>
    <message>
        <source>Health and breath of every player</source>
        <translation>全プレイヤーのHPと酸素</translation>
    </message>
    <message>
        <source>With the game closed, add this line to minetest.conf. If the setting is there already, add hudscope to its list, after a comma.</source>
        <translation>ゲームを閉じた状態で、minetest.conf に次の行を追加します。設定がすでにある場合は、カンマに続けて hudscope を加えます。</translation>
    </message>
    <message>
        <source>Start the game, choose a world, and enable hudscope under Select Mods.</source>
        <translation>ゲームを起動してワールドを選び、MODの選択画面で hudscope を有効にします。</translation>
    </message>
    <message>
        <source>Play that world.</source>
        <translation>そのワールドで遊びます。</translation>
    </message>
    <message>
        <source>Combat logs, opened afterwards</source>
        <translation>戦闘ログ（あとから開く）</translation>
    </message>
    <message>
        <source>In the game&apos;s options, under Network, turn on Advanced Combat Logging. Without it there are no bars.</source>
        <translation>ゲームの設定の「Network」で「Advanced Combat Logging」をオンにします。オフのままではバーが出ません。</translation>
    </message>
    <message>
        <source>Type this in the chat to start logging, and again to stop:</source>
        <translation>チャットに次を入力するとログが始まり、もう一度入力すると止まります:</translation>
    </message>
    <message>
        <source>Open the WoWCombatLog file from the game&apos;s Logs folder in Hudscope, as you would a recording.</source>
        <translation>ゲームの Logs フォルダーにある WoWCombatLog ファイルを、記録と同じようにHudscopeで開きます。</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>自作のゲーム</translation>
    </message>
    <message>
        <source>Send JSON messages to /push, as a POST or over a WebSocket. This one makes a bar appear:</source>
        <translation>JSONメッセージをPOSTかWebSocketで /push に送ります。次の例ではバーが表示されます:</translation>
    </message>
    <message>
        <source>Any JSON</source>
        <translation>任意のJSON</translation>
    </message>
    <message>
        <source>Every value of whatever is sent</source>
        <translation>送られた値をすべて表示</translation>
    </message>
    <message>
        <source>Send any JSON object to /json, as a POST or over a WebSocket:</source>
        <translation>任意のJSONオブジェクトを、POSTまたはWebSocketで /json に送ります:</translation>
    </message>
    <message>
        <source>A game that you can add code to</source>
        <translation>コードを追加できるゲーム</translation>
    </message>
    <message>
        <source>Your bars and stats, both teams, items and respawns</source>
        <translation>自分のバーとステータス、両チーム、アイテム、復活時間</translation>
    </message>
    <message>
        <source>Play or watch a match. The game answers only during one.</source>
        <translation>試合をプレイまたは観戦します。ゲームは試合中のみ応答します。</translation>
    </message>
    <message>
        <source>Boost, score, clock and goals</source>
        <translation>ブースト、スコア、時計、ゴール</translation>
    </message>
    <message>
        <source>With the game closed, put these lines into TAStatsAPI.ini, in Documents\My Games\Rocket League\TAGame\Config:</source>
        <translation>ゲームを終了し、ドキュメント\My Games\Rocket League\TAGame\Config の TAStatsAPI.ini に次の行を書きます:</translation>
    </message>
    <message>
        <source>Start a match. If nothing comes, put the same lines into DefaultStatsAPI.ini, in TAGame\Config of the game&apos;s own folder.</source>
        <translation>試合を始めます。何も届かない場合は、ゲームのフォルダーの TAGame\Config にある DefaultStatsAPI.ini に同じ行を書きます。</translation>
    </message>
    <message>
        <source>Hull, shields, fuel, pips, statuses and the fighter</source>
        <translation>船体、シールド、燃料、ピップ、状態、戦闘機</translation>
    </message>
    <message>
        <source>Start the game, and enter your ship. If its files are not in the folder above, give theirs as the address.</source>
        <translation>ゲームを起動して船に乗ります。ファイルが上のフォルダーにない場合は、そのフォルダーをアドレスに指定します。</translation>
    </message>
    <message>
        <source>Revs, gear, speed, fuel, tyres and laps</source>
        <translation>回転数、ギア、速度、燃料、タイヤ、ラップ</translation>
    </message>
    <message>
        <source>In the game&apos;s HUD and Gameplay settings, turn on Data Out, and enter the address and the port above. Where there is a choice of format, take Car Dash.</source>
        <translation>ゲームのHUDとゲームプレイの設定で Data Out をオンにし、上のアドレスとポートを入力します。形式を選べる場合は Car Dash にします。</translation>
    </message>
    <message>
        <source>For a game on an Xbox, enter this computer&apos;s address there, and give Hudscope this one:</source>
        <translation>Xboxのゲームでは、このコンピューターのアドレスを入力し、Hudscopeには次のアドレスを指定します:</translation>
    </message>
    <message>
        <source>Fuel, speed and engines of aircraft; crew of tanks</source>
        <translation>航空機の燃料、速度、エンジンと、戦車の乗員</translation>
    </message>
    <message>
        <source>Start a battle or a test drive.</source>
        <translation>戦闘または試乗を始めます。</translation>
    </message>
    <message>
        <source>Energy, combo, score and the song&apos;s progress</source>
        <translation>エネルギー、コンボ、スコア、曲の進行</translation>
    </message>
    <message>
        <source>Install the mod DataPuller or HttpSiraStatus. Both need the game&apos;s PC version.</source>
        <translation>MODの DataPuller または HttpSiraStatus を入れます。どちらもPC版が必要です。</translation>
    </message>
    <message>
        <source>Play a song.</source>
        <translation>曲をプレイします。</translation>
    </message>
</context>
<context>
    <name>Chapters</name>
    <message>
        <source>Fight</source>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>Fight: %1</source>
        <translation>戦闘: %1</translation>
    </message>
    <message>
        <source>%1 died</source>
        <translation>%1 が死亡</translation>
    </message>
</context>
<context>
    <name>Checks</name>
    <message>
        <source>A message broke the contract and was refused</source>
        <translation>メッセージが仕様に反し、拒否された</translation>
    </message>
    <message>
        <source>A line is not JSON</source>
        <translation>行がJSONではない</translation>
    </message>
    <message>
        <source>A fill is outside 0..1</source>
        <translation>充填率が0..1の範囲外</translation>
    </message>
    <message>
        <source>A value is above its maximum</source>
        <translation>値が最大値を超えている</translation>
    </message>
    <message>
        <source>An effect is still listed after its end</source>
        <translation>終了した効果が一覧に残っている</translation>
    </message>
    <message>
        <source>An effect flickers on and off</source>
        <translation>効果が付いたり消えたりする</translation>
    </message>
    <message>
        <source>Messages are missing or out of order</source>
        <translation>メッセージの欠落や順序違いがある</translation>
    </message>
    <message>
        <source>A t is lower than the last one sent</source>
        <translation>t が前回の値より小さい</translation>
    </message>
    <message>
        <source>A source missed three heartbeats</source>
        <translation>ソースのハートビートが3回途絶えた</translation>
    </message>
    <message>
        <source>A meter never gets a name</source>
        <translation>ゲージに名前が付かない</translation>
    </message>
    <message>
        <source>A kind, role, icon or pet condition is unknown</source>
        <translation>種類、役割、アイコン、ペットの状態が不明</translation>
    </message>
    <message>
        <source>A count or a bar&apos;s value is negative, or a pulse unknown</source>
        <translation>個数やバーの値が負、または pulse が不明</translation>
    </message>
    <message>
        <source>A script expected something that was not so</source>
        <translation>スクリプトの期待と結果が違った</translation>
    </message>
    <message>
        <source>A script raised an error or was stopped</source>
        <translation>スクリプトがエラーを出したか停止された</translation>
    </message>
    <message>
        <source>A field or a type is unknown</source>
        <translation>不明なフィールドまたはタイプ</translation>
    </message>
    <message>
        <source>No character ever appears</source>
        <translation>キャラクターが一度も現れない</translation>
    </message>
    <message>
        <source>The clock is in milliseconds</source>
        <translation>時計の単位がミリ秒になっている</translation>
    </message>
    <message>
        <source>Two games send under one source id</source>
        <translation>2 つのゲームが同じソース ID で送信している</translation>
    </message>
    <message>
        <source>An attribute changes between number and text</source>
        <translation>ステータスが数値とテキストの間で変わる</translation>
    </message>
</context>
<context>
    <name>CodeBox</name>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
</context>
<context>
    <name>ColorButton</name>
    <message>
        <source>Default</source>
        <translation>デフォルト</translation>
    </message>
</context>
<context>
    <name>CompareView</name>
    <message>
        <source>Compare with another run</source>
        <translation>別の実行と比較</translation>
    </message>
    <message>
        <source>Recordings and logs (*.jsonl *.json *.txt *.gz)</source>
        <translation>記録とログ (*.jsonl *.json *.txt *.gz)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Open a second run…</source>
        <translation>2 つ目の実行を開く…</translation>
    </message>
    <message>
        <source>Line the runs up</source>
        <translation>実行の位置合わせ</translation>
    </message>
    <message>
        <source>Values to ignore, with commas between</source>
        <translation>無視する値 (カンマ区切り)</translation>
    </message>
    <message>
        <source>Close the second run</source>
        <translation>2 つ目の実行を閉じる</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>最初の違い</translation>
    </message>
</context>
<context>
    <name>ConditionForm</name>
    <message>
        <source>Always</source>
        <translation>常に</translation>
    </message>
    <message>
        <source>In a phase</source>
        <translation>特定のフェーズ中</translation>
    </message>
    <message>
        <source>While a value is below</source>
        <translation>値が下回る間</translation>
    </message>
    <message>
        <source>While a value is above</source>
        <translation>値が上回る間</translation>
    </message>
    <message>
        <source>While a value is</source>
        <translation>値が一致する間</translation>
    </message>
    <message>
        <source>During an effect</source>
        <translation>効果の間</translation>
    </message>
    <message>
        <source>After an event</source>
        <translation>イベントの後</translation>
    </message>
    <message>
        <source>While another widget is on</source>
        <translation>別のウィジェットがオンの間</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>イベントの種類</translation>
    </message>
    <message>
        <source>Widget</source>
        <translation>ウィジェット</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Seconds on show</source>
        <translation>表示する秒数</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>While an ability is ready</source>
        <translation>アビリティが使用可能な間</translation>
    </message>
    <message>
        <source>While the character is dead</source>
        <translation>キャラクターが死亡している間</translation>
    </message>
    <message>
        <source>Ability or item</source>
        <translation>アビリティまたはアイテム</translation>
    </message>
    <message>
        <source>The ultimate</source>
        <translation>アルティメット</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>残り時間</translation>
    </message>
</context>
<context>
    <name>ConnectSheet</name>
    <message>
        <source>Connect a game</source>
        <translation>ゲームを接続</translation>
    </message>
    <message>
        <source>Make a feed</source>
        <translation>フィードを作る</translation>
    </message>
    <message>
        <source>My game is not listed</source>
        <translation>一覧にないゲーム</translation>
    </message>
    <message>
        <source>Add a feed&apos;s file…</source>
        <translation>フィードのファイルを追加…</translation>
    </message>
    <message>
        <source>A feed&apos;s file</source>
        <translation>フィードのファイル</translation>
    </message>
    <message>
        <source>Feeds (*.lua)</source>
        <translation>フィード (*.lua)</translation>
    </message>
</context>
<context>
    <name>ConnectionsView</name>
    <message>
        <source>Connection</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>Silent for</source>
        <translation>無通信</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>受理</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>切断</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>seconds: expected a number, got &quot;%1&quot;</source>
        <translation>秒数: 「%1」ではなく数値を指定してください</translation>
    </message>
    <message>
        <source>stacks: expected a whole number from 1, got &quot;%1&quot;</source>
        <translation>スタック数: 「%1」ではなく1以上の整数を指定してください</translation>
    </message>
    <message>
        <source>Applied %1 x%2 until cleared.</source>
        <translation>%1 x%2 を、解除するまで付与しました。</translation>
    </message>
    <message>
        <source>Applied %1 x%2 for %3 s.</source>
        <translation>%1 x%2 を%3秒間付与しました。</translation>
    </message>
    <message>
        <source>It has no UI entry, so the HUD hides it.</source>
        <translation>UI項目がないため、HUDには表示されません。</translation>
    </message>
    <message>
        <source>Cleared the console&apos;s effects: %1.</source>
        <translation>コンソールの効果を%1件解除しました。</translation>
    </message>
    <message>
        <source>Added the bar %1.</source>
        <translation>バー %1 を追加しました。</translation>
    </message>
    <message>
        <source>No bar &quot;%1&quot; was added from the console.</source>
        <translation>コンソールから追加したバーに「%1」はありません。</translation>
    </message>
    <message>
        <source>Removed the bar %1.</source>
        <translation>バー %1 を削除しました。</translation>
    </message>
    <message>
        <source>effect %1 x%2, no known end</source>
        <translation>効果 %1 x%2、終了時刻は不明</translation>
    </message>
    <message>
        <source>effect %1 x%2, %3</source>
        <translation>効果 %1 x%2、%3</translation>
    </message>
    <message>
        <source>bar %1: %2</source>
        <translation>バー %1: %2</translation>
    </message>
    <message>
        <source>bar %1: no value</source>
        <translation>バー %1: 値なし</translation>
    </message>
    <message>
        <source>No character, so no effects and no bars.</source>
        <translation>キャラクターがいないため、効果もバーもありません。</translation>
    </message>
    <message>
        <source>%1: %2 effects, %3 bars</source>
        <translation>%1: 効果%2件、バー%3本</translation>
    </message>
    <message>
        <source>Marked.</source>
        <translation>マーカーを付けました。</translation>
    </message>
    <message>
        <source>TAG [SECONDS] [STACKS]</source>
        <translation>タグ [秒数] [スタック数]</translation>
    </message>
    <message>
        <source>adds an effect; 0 s is 10 s, a negative time lasts until cleared</source>
        <translation>効果を追加します。0秒は10秒になり、負の時間は解除するまで続きます</translation>
    </message>
    <message>
        <source>removes the effects applied here</source>
        <translation>ここで付与した効果を解除します</translation>
    </message>
    <message>
        <source>ATTRIBUTE [MAXIMUM|none] [NAME]</source>
        <translation>ステータス [最大値|none] [名前]</translation>
    </message>
    <message>
        <source>adds an attribute bar</source>
        <translation>ステータスバーを追加します</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>removes a bar added here</source>
        <translation>ここで追加したバーを削除します</translation>
    </message>
    <message>
        <source>lists the effects and bars on show</source>
        <translation>表示中の効果とバーを一覧にします</translation>
    </message>
    <message>
        <source>[TEXT]</source>
        <translation>[テキスト]</translation>
    </message>
    <message>
        <source>puts a mark on the timeline</source>
        <translation>タイムラインにマーカーを付けます</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>evaluates Lua at the cursor&apos;s moment; = is short for it</source>
        <translation>カーソルの時点でLuaを評価します。= は短縮形です</translation>
    </message>
    <message>
        <source>lists these commands</source>
        <translation>コマンドの一覧を表示します</translation>
    </message>
    <message>
        <source>That line is too long.</source>
        <translation>行が長すぎます。</translation>
    </message>
    <message>
        <source>Unknown command &quot;%1&quot;. Type help for the list.</source>
        <translation>「%1」は不明なコマンドです。help で一覧を表示できます。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>使い方: %1</translation>
    </message>
    <message>
        <source>It stays hidden until there is such an attribute.</source>
        <translation>そのステータスが現れるまで表示されません。</translation>
    </message>
    <message>
        <source>It stays hidden while that attribute is a text.</source>
        <translation>そのステータスがテキストの間は表示されません。</translation>
    </message>
</context>
<context>
    <name>ConsoleModel</name>
    <message>
        <source>Commands act on a local layer, and are never sent to the game. Try: apply Burning 45 2</source>
        <translation>コマンドはローカルでのみ働き、ゲームには送られません。例: apply Burning 45 2</translation>
    </message>
</context>
<context>
    <name>ConsoleView</name>
    <message>
        <source>apply, clear, bar, bar-remove, info, lua, help. Tab completes</source>
        <translation>apply, clear, bar, bar-remove, info, lua, help（Tabで補完）</translation>
    </message>
</context>
<context>
    <name>Contents</name>
    <message>
        <source>only a file on disk can have notes</source>
        <translation>メモを付けられるのはディスク上のファイルだけです</translation>
    </message>
    <message>
        <source>The notes were not changed: %1</source>
        <translation>メモは変更されませんでした: %1</translation>
    </message>
</context>
<context>
    <name>ContentsPanel</name>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>レポート…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Delete this note</source>
        <translation>このメモを削除</translation>
    </message>
    <message>
        <source>No match, fight, death or mark has been found.</source>
        <translation>試合、戦闘、デス、マーカーは見つかりません。</translation>
    </message>
    <message>
        <source>%L1 more are not listed.</source>
        <translation>ほか%L1件は省略されています。</translation>
    </message>
    <message>
        <source>Add a note at the cursor</source>
        <translation>カーソル位置にメモを追加</translation>
    </message>
</context>
<context>
    <name>Crashes</name>
    <message>
        <source>Hudscope did not quit properly (%1). Its last minutes were kept.</source>
        <translation>Hudscope が正常に終了しませんでした（%1）。直前の履歴は残っています。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>Declarations</name>
    <message>
        <source>Pet</source>
        <translation>ペット</translation>
    </message>
    <message>
        <source>This game has sent no meters. Its bars are attributes.</source>
        <translation>このゲームはゲージを送信していません。バーはステータスです。</translation>
    </message>
    <message>
        <source>Until you choose one, this alert never fires.</source>
        <translation>対象を選ぶまで、このアラートは作動しません。</translation>
    </message>
    <message>
        <source>%1 has no maximum, so as a share of one this alert never fires.</source>
        <translation>%1 には最大値がないため、割合ではこのアラートは作動しません。</translation>
    </message>
</context>
<context>
    <name>DetailsPanel</name>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Findings (%L1)</source>
        <translation>指摘（%L1）</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>コンソール</translation>
    </message>
    <message>
        <source>Next finding</source>
        <translation>次の指摘</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
</context>
<context>
    <name>EffectsForm</name>
    <message>
        <source>An effect shows only if its tag, or a parent of it, has an entry. Yours come before the game&apos;s.</source>
        <translation>効果は、そのタグか親タグに項目があるときだけ表示されます。自分の項目がゲームのものより優先されます。</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Buff</source>
        <translation>バフ</translation>
    </message>
    <message>
        <source>Debuff</source>
        <translation>デバフ</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>中立</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Show the stacks</source>
        <translation>スタック数を表示</translation>
    </message>
    <message>
        <source>Show the time left</source>
        <translation>残り時間を表示</translation>
    </message>
    <message>
        <source>Count up if no end is known</source>
        <translation>終了が不明なら経過時間を表示</translation>
    </message>
    <message>
        <source>Update the times every</source>
        <translation>時間の更新間隔</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Write times as</source>
        <translation>時間の書き方</translation>
    </message>
    <message>
        <source>8 s, 2 min</source>
        <translation>8秒、2分</translation>
    </message>
    <message>
        <source>8, 1:02</source>
        <translation>8、1:02</translation>
    </message>
    <message>
        <source>7.5, 1:02</source>
        <translation>7.5、1:02</translation>
    </message>
</context>
<context>
    <name>EmptyScreen</name>
    <message>
        <source>No character at this moment</source>
        <translation>この時点にキャラクターはいません</translation>
    </message>
    <message>
        <source>Waiting for a character</source>
        <translation>キャラクターを待っています</translation>
    </message>
    <message>
        <source>Waiting for a game</source>
        <translation>ゲームを待っています</translation>
    </message>
    <message>
        <source>A game has been heard from. Its HUD appears here once a match begins.</source>
        <translation>ゲームから通信がありました。試合が始まるとHUDが表示されます。</translation>
    </message>
    <message>
        <source>Hudscope&apos;s port is not open, so no game can reach this window.</source>
        <translation>Hudscopeのポートが開いていないため、ゲームは接続できません。</translation>
    </message>
    <message>
        <source>Hudscope is listening on %1. A HUD appears here as soon as a game sends one.</source>
        <translation>Hudscopeは %1 で待機中です。ゲームから届くとHUDが表示されます。</translation>
    </message>
    <message>
        <source>Play the demo</source>
        <translation>デモを再生</translation>
    </message>
    <message>
        <source>Connect a game</source>
        <translation>ゲームを接続</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Or push a bar from a terminal:</source>
        <translation>ターミナルからバーを送ることもできます:</translation>
    </message>
    <message>
        <source>Skip to the first character</source>
        <translation>最初のキャラクターまでスキップ</translation>
    </message>
    <message>
        <source>Drag the slider below to another moment of the recording.</source>
        <translation>下のスライダーを記録の別の時点に動かしてください。</translation>
    </message>
</context>
<context>
    <name>Feed</name>
    <message>
        <source>line %1 is longer than the limit of %2 MiB</source>
        <translation>%1行目が上限の %2 MiB を超えています</translation>
    </message>
    <message>
        <source>expected base64, since this input is binary</source>
        <translation>この入力はバイナリなので、base64が必要です</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1行目: %2</translation>
    </message>
    <message>
        <source>input: expected a position from 1 to %1</source>
        <translation>input: 1から%1までの位置が必要です</translation>
    </message>
    <message>
        <source>%1: id: &quot;%2&quot; belongs to %3; choose another</source>
        <translation>%1: id:「%2」は %3 のものです。別のものを選んでください</translation>
    </message>
    <message>
        <source>there is no feed &quot;%1&quot;; give a Lua file, or one of %2</source>
        <translation>フィード「%1」はありません。Luaファイルか、%2 のいずれかを指定してください</translation>
    </message>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>needs no files</source>
        <translation>ファイル不要</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>%1, at byte %2</source>
        <translation>%1 (%2バイト目)</translation>
    </message>
    <message>
        <source>it names two kinds of input; give each an entry of its own</source>
        <translation>入力の種類が2つあります。それぞれ別の項目にしてください</translation>
    </message>
    <message>
        <source>expected one of poll, websocket, tcp, udp, file and log</source>
        <translation>poll、websocket、tcp、udp、file、log のいずれかが必要です</translation>
    </message>
    <message>
        <source>%1 is another machine. A feed names this one, as 127.0.0.1, and only its user can give it another address.</source>
        <translation>%1 は別のマシンです。フィードにはこのマシン (127.0.0.1) を書きます。別のアドレスは利用者だけが指定できます。</translation>
    </message>
    <message>
        <source>every: expected seconds from %1 to %2</source>
        <translation>every: %1から%2までの秒数が必要です</translation>
    </message>
    <message>
        <source>id: expected up to 40 Latin letters, digits, - and _</source>
        <translation>id: 40文字までの英数字、-、_ が必要です</translation>
    </message>
    <message>
        <source>inputs: expected a list of up to %1, such as %2</source>
        <translation>inputs: %2 のような、%1個までのリストが必要です</translation>
    </message>
    <message>
        <source>unknown field &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation>不明なフィールド「%1」です。「%2」のことですか?</translation>
    </message>
</context>
<context>
    <name>FeedBuilder</name>
    <message>
        <source>Not shown</source>
        <translation>表示しない</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>バー</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>Something comes, but it is %1. For other data, write the feed by hand.</source>
        <translation>データは届いていますが読めません: %1。ほかの形式では、フィードを手で書いてください。</translation>
    </message>
    <message>
        <source>Only the first %1 values are listed.</source>
        <translation>最初の%1個の値だけを表示しています。</translation>
    </message>
    <message>
        <source>Choose how each value that you want is shown.</source>
        <translation>必要な値ごとに表示方法を選んでください。</translation>
    </message>
    <message>
        <source>Connected, but no value has come yet.</source>
        <translation>接続しましたが、まだ値が届いていません。</translation>
    </message>
    <message>
        <source>%1 is not a number. Show it as a text or an effect.</source>
        <translation>%1 は数値ではありません。テキストか効果として表示してください。</translation>
    </message>
    <message>
        <source>Up to %1 values can be picked.</source>
        <translation>選べる値は%1個までです。</translation>
    </message>
    <message>
        <source>Each value needs a name of its own.</source>
        <translation>値にはそれぞれ別の名前が必要です。</translation>
    </message>
    <message>
        <source>Choose a value to show first.</source>
        <translation>先に表示する値を選んでください。</translation>
    </message>
    <message>
        <source>Give the game a name first.</source>
        <translation>先にゲームの名前を付けてください。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>%1 keeps its maximum. A maximum is a number above 0, or the name of another number in the list.</source>
        <translation>%1 の最大値は変わりません。最大値は 0 より大きい数か、一覧にある別の数値の名前です。</translation>
    </message>
    <message>
        <source>Its file has been edited meanwhile, and saving would undo that.</source>
        <translation>その間にファイルが編集されました。保存するとその編集が失われます。</translation>
    </message>
    <message>
        <source>%1 is in the list of games already. Change its values there, or give this one another name.</source>
        <translation>%1 はすでにゲームの一覧にあります。そこで値を変更するか、別の名前を付けてください。</translation>
    </message>
    <message>
        <source>The game&apos;s address cannot be used.</source>
        <translation>ゲームのアドレスは使用できません。</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>ペット</translation>
    </message>
</context>
<context>
    <name>FeedBuilderPage</name>
    <message>
        <source>Start the game, and say where its JSON is: an address that begins with http://, ws://, tcp:// or udp://, or the path of a file.</source>
        <translation>ゲームを起動し、JSONの場所を入力します。http://、ws://、tcp://、udp:// で始まるアドレスか、ファイルのパスです。</translation>
    </message>
    <message>
        <source>The game&apos;s address</source>
        <translation>ゲームのアドレス</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Find a value</source>
        <translation>値を探す</translation>
    </message>
    <message>
        <source>The name of %1</source>
        <translation>%1 の名前</translation>
    </message>
    <message>
        <source>out of</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>The maximum of %1</source>
        <translation>%1 の最大値</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>すべてのゲーム</translation>
    </message>
    <message>
        <source>The game&apos;s name</source>
        <translation>ゲームの名前</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The game&apos;s file</source>
        <translation>ゲームのファイル</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>FeedPanel</name>
    <message>
        <source>What its feed reads</source>
        <translation>フィードが読むもの</translation>
    </message>
    <message>
        <source>It can reach nothing else. Its file is read again whenever you save it: %1</source>
        <translation>これ以外にはアクセスできません。ファイルは保存するたびに読み直されます: %1</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>オフにする</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>オンにする</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>フォルダーを表示</translation>
    </message>
    <message>
        <source>Change the values</source>
        <translation>値を変更</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>FeedSetup</name>
    <message>
        <source>Another folder, if need be</source>
        <translation>別のフォルダー (必要な場合)</translation>
    </message>
    <message>
        <source>Another host or port, if need be</source>
        <translation>別のホストまたはポート (必要な場合)</translation>
    </message>
</context>
<context>
    <name>Feeds</name>
    <message>
        <source>The feed %1 now reads something else, so it is off. See what in Connect a game, or with hudscope setup %2 --dry-run, and turn it on again.</source>
        <translation>フィード %1 の読む対象が変わったため、オフになりました。「ゲームを接続」か hudscope setup %2 --dry-run で確認し、もう一度オンにしてください。</translation>
    </message>
</context>
<context>
    <name>FileDrop</name>
    <message>
        <source>Drop to open</source>
        <translation>ドロップして開く</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>it unpacks to over 200 times its size; if that is right, unpack it with gunzip first</source>
        <translation>展開すると200倍を超える大きさになります。それで正しければ、先に gunzip で展開してください</translation>
    </message>
    <message>
        <source>reading it would fill the disk that holds %1</source>
        <translation>読み込むと %1 のあるディスクがいっぱいになります</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>ファイルではなくフォルダーです</translation>
    </message>
    <message>
        <source>cannot open it: %1</source>
        <translation>開けません: %1</translation>
    </message>
    <message>
        <source>it is an xz archive; unpack it first, with xz -d</source>
        <translation>xzアーカイブです。先に xz -d で展開してください</translation>
    </message>
    <message>
        <source>it is a zip archive; unpack it first</source>
        <translation>zipアーカイブです。先に展開してください</translation>
    </message>
    <message>
        <source>it is a 7z archive; unpack it first</source>
        <translation>7zアーカイブです。先に展開してください</translation>
    </message>
    <message>
        <source>it is a zstd archive; unpack it first, with zstd -d</source>
        <translation>zstdアーカイブです。先に zstd -d で展開してください</translation>
    </message>
    <message>
        <source>it is a bzip2 archive; unpack it first, with bunzip2</source>
        <translation>bzip2アーカイブです。先に bunzip2 で展開してください</translation>
    </message>
    <message>
        <source>it is a PNG image, not a recording</source>
        <translation>記録ではなくPNG画像です</translation>
    </message>
    <message>
        <source>it is a JPEG image, not a recording</source>
        <translation>記録ではなくJPEG画像です</translation>
    </message>
    <message>
        <source>it is a PDF document, not a recording</source>
        <translation>記録ではなくPDF文書です</translation>
    </message>
    <message>
        <source>it is an SQLite database, not a recording</source>
        <translation>記録ではなくSQLiteデータベースです</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>it is a binary file, not a recording</source>
        <translation>記録ではなくバイナリファイルです</translation>
    </message>
    <message>
        <source>it is not a recording or a file of messages (line %1: %2)</source>
        <translation>記録でもメッセージのファイルでもありません（%1行目: %2）</translation>
    </message>
    <message>
        <source>its posts are of another game: %1</source>
        <translation>別のゲームからの送信データです: %1</translation>
    </message>
    <message>
        <source>%1: the gzip data is cut short or damaged; reading what is there</source>
        <translation>%1: gzipデータが途中で切れているか壊れています。読める部分だけを読み込みます</translation>
    </message>
    <message>
        <source>cannot make a folder for working files: %1</source>
        <translation>作業ファイル用のフォルダーを作成できません: %1</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>it is a profile or a theme; `hudscope profile import` takes those</source>
        <translation>プロファイルまたはテーマです。`hudscope profile import` で読み込んでください</translation>
    </message>
    <message>
        <source>another program changed it while it was being read</source>
        <translation>読み込み中に別のプログラムが変更しました</translation>
    </message>
    <message>
        <source>cannot make the folder %1: %2</source>
        <translation>フォルダー %1 を作成できません: %2</translation>
    </message>
    <message>
        <source>%1 exists already, and Hudscope never overwrites a recording. Choose another name.</source>
        <translation>%1 は既に存在します。Hudscope は記録を上書きしません。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>it is larger than %1 MiB</source>
        <translation>%1 MiB を超えています</translation>
    </message>
    <message>
        <source>these are the notes of an earlier file of that name; move or delete them</source>
        <translation>同じ名前の以前のファイルのメモです。移動するか削除してください</translation>
    </message>
    <message>
        <source>a file can have %1 notes</source>
        <translation>1 つのファイルに付けられるメモは %1 件までです</translation>
    </message>
    <message>
        <source>it is JSON, but not a recording or a file of messages; a game&apos;s own data needs --feed</source>
        <translation>JSONですが、記録でもメッセージのファイルでもありません。ゲーム独自のデータには --feed が必要です</translation>
    </message>
    <message>
        <source>%1: the feed %2 found nothing to show in it</source>
        <translation>%1: フィード %2 は表示するものを見つけられませんでした</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>no character ever has the value &quot;%1&quot;</source>
        <translation>値「%1」を持つキャラクターはいません</translation>
    </message>
    <message>
        <source>no character ever has the effect &quot;%1&quot;</source>
        <translation>効果「%1」を持つキャラクターはいません</translation>
    </message>
    <message>
        <source>%1; did you mean &quot;%2&quot;?</source>
        <translation>%1。「%2」のことですか?</translation>
    </message>
    <message>
        <source>%1 takes one name in quotes, as in %1(&quot;Poison&quot;)</source>
        <translation>%1 には %1(&quot;Poison&quot;) のように、引用符で囲んだ名前を 1 つ渡します</translation>
    </message>
    <message>
        <source>there is no function %1; there are %2</source>
        <translation>関数 %1 はありません。使えるのは %2 です</translation>
    </message>
    <message>
        <source>there is no function %1; did you mean %2?</source>
        <translation>関数 %1 はありません。%2 のことですか?</translation>
    </message>
    <message>
        <source>write %1 instead of %2</source>
        <translation>%2 ではなく %1 と書いてください</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>式が途中で終わっています</translation>
    </message>
    <message>
        <source>it is empty; try Health &lt; 20</source>
        <translation>式が空です。Health &lt; 20 を試してください</translation>
    </message>
    <message>
        <source>it has more than %1 characters</source>
        <translation>%1 文字を超えています</translation>
    </message>
    <message>
        <source>it reads more than %1 values</source>
        <translation>%1 個を超える値を参照しています</translation>
    </message>
</context>
<context>
    <name>FindModel</name>
    <message>
        <source>Hits so far: %1, at %2</source>
        <translation>ここまでのヒット: %1 (%2)</translation>
    </message>
    <message>
        <source>Hits in the part that was searched: %1</source>
        <translation>検索した範囲のヒット: %1</translation>
    </message>
    <message>
        <source>It never holds.</source>
        <translation>一度も成立しません。</translation>
    </message>
    <message>
        <source>Hits: %1</source>
        <translation>ヒット: %1</translation>
    </message>
    <message>
        <source>the index lacks some values, so hits may be missing; hudscope find reads them all</source>
        <translation>インデックスにない値があるため、ヒットが欠けることがあります。hudscope find はすべて読み込みます</translation>
    </message>
    <message>
        <source>for %1 s</source>
        <translation>%1 秒間</translation>
    </message>
</context>
<context>
    <name>FindView</name>
    <message>
        <source>An expression such as %1, then Enter</source>
        <translation>%1 のような式を入力して Enter</translation>
    </message>
    <message>
        <source>Any character</source>
        <translation>すべてのキャラクター</translation>
    </message>
    <message>
        <source>This character</source>
        <translation>このキャラクター</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Previous hit</source>
        <translation>前のヒット</translation>
    </message>
    <message>
        <source>Next hit</source>
        <translation>次のヒット</translation>
    </message>
    <message>
        <source>Keep as a check</source>
        <translation>チェックとして保存</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>silent for %1 s after this message, with a heartbeat of %2 s</source>
        <translation>ハートビートは%2秒ですが、このメッセージの後%1秒間途絶えました</translation>
    </message>
    <message>
        <source>t went back from %1 to %2</source>
        <translation>t が %1 から %2 に戻りました</translation>
    </message>
    <message>
        <source>seq jumped from %1 to %2</source>
        <translation>seq が %1 から %2 に飛びました</translation>
    </message>
    <message>
        <source>seq %2 came after %1</source>
        <translation>seq %2 が %1 の後に届きました</translation>
    </message>
    <message>
        <source>effect %1 came and went %2 times in %3 s</source>
        <translation>効果 %1 が%3秒間に%2回、付いたり消えたりしました</translation>
    </message>
    <message>
        <source>effect %1 is still listed %2 s after its end</source>
        <translation>効果 %1 が終了の%2秒後も一覧に残っています</translation>
    </message>
    <message>
        <source>meter %1 never got a res or a name</source>
        <translation>ゲージ %1 には res も name も届きませんでした</translation>
    </message>
    <message>
        <source>the fill of meter %1 is %2, outside 0..1</source>
        <translation>ゲージ %1 の充填率が %2 で、0..1の範囲外です</translation>
    </message>
    <message>
        <source>segment %1 of meter %2 is %3, outside 0..1</source>
        <translation>ゲージ %2 のセグメント%1が %3 で、0..1の範囲外です</translation>
    </message>
    <message>
        <source>the fraction of effect %1 is %2, outside 0..1</source>
        <translation>効果 %1 の fraction が %2 で、0..1の範囲外です</translation>
    </message>
    <message>
        <source>the stack count of effect %1 is %2</source>
        <translation>効果 %1 のスタック数が %2 です</translation>
    </message>
    <message>
        <source>the pet&apos;s %1 is %2, outside 0..1</source>
        <translation>ペットの %1 が %2 で、0..1の範囲外です</translation>
    </message>
    <message>
        <source>the pet&apos;s %1 is %2</source>
        <translation>ペットの %1 が %2 です</translation>
    </message>
    <message>
        <source>the pet&apos;s pulse is %1, not 0, 1 or 2</source>
        <translation>ペットの pulse が %1 で、0、1、2のいずれでもありません</translation>
    </message>
    <message>
        <source>%1 is %2, below 0</source>
        <translation>%1 が %2 で、0を下回っています</translation>
    </message>
    <message>
        <source>%1 is %2, above its maximum of %3</source>
        <translation>%1 が %2 で、最大値 %3 を超えています</translation>
    </message>
    <message>
        <source>%1: unknown icon &quot;%2&quot;</source>
        <translation>%1: 不明なアイコン「%2」</translation>
    </message>
    <message>
        <source>no character ever appears, so nothing was checked; did the game connect?</source>
        <translation>キャラクターが一度も現れないため、何もチェックされていません。ゲームは接続しましたか？</translation>
    </message>
</context>
<context>
    <name>FindingsView</name>
    <message>
        <source>%1, line %2</source>
        <translation>%1、%2行目</translation>
    </message>
    <message>
        <source>Nothing found so far</source>
        <translation>今のところ指摘はありません</translation>
    </message>
    <message>
        <source>The checks found nothing</source>
        <translation>指摘はありません</translation>
    </message>
    <message>
        <source>%L1 more are not listed.</source>
        <translation>ほか%L1件は省略されています。</translation>
    </message>
    <message>
        <source>Choose checks</source>
        <translation>チェックを選ぶ</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>チェック</translation>
    </message>
</context>
<context>
    <name>Fold</name>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
</context>
<context>
    <name>FontSetting</name>
    <message>
        <source>As the theme</source>
        <translation>テーマと同じ</translation>
    </message>
    <message>
        <source>Use a font of your own</source>
        <translation>自分のフォントを使う</translation>
    </message>
    <message>
        <source>Fonts (*.ttf *.otf)</source>
        <translation>フォント (*.ttf *.otf)</translation>
    </message>
</context>
<context>
    <name>GameFiles</name>
    <message>
        <source>Install again</source>
        <translation>再インストール</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>インストール</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>GameFolder</name>
    <message>
        <source>The game&apos;s folder</source>
        <translation>ゲームのフォルダー</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Use %1 instead</source>
        <translation>代わりに %1 を使う</translation>
    </message>
</context>
<context>
    <name>GameFolders</name>
    <message>
        <source>needs no files</source>
        <translation>ファイル不要</translation>
    </message>
    <message>
        <source>set up</source>
        <translation>設定済み</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>未検出</translation>
    </message>
    <message>
        <source>found</source>
        <translation>検出済み</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>フォルダー %1 はありません。</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 はフォルダーではなくファイルです。</translation>
    </message>
    <message>
        <source>%1 is a Steam library that does not hold %2.</source>
        <translation>%1 はSteamライブラリですが、%2は入っていません。</translation>
    </message>
    <message>
        <source>%1 does not look like the folder of %2: it has no %3.</source>
        <translation>%1 は%2のフォルダーではないようです。%3 がありません。</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Or save this yourself, as %1 in the game&apos;s folder:</source>
        <translation>または、これをゲームのフォルダーに %1 として保存します:</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>ゲーム一覧</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
</context>
<context>
    <name>GameSetup</name>
    <message>
        <source>paste what `hudscope token push` prints</source>
        <translation>`hudscope token push` の出力を貼り付け</translation>
    </message>
    <message>
        <source>Installed.</source>
        <translation>インストールしました。</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>削除しました。</translation>
    </message>
    <message>
        <source>The game was not found. Type or choose its folder.</source>
        <translation>ゲームが見つかりません。フォルダーを入力するか選んでください。</translation>
    </message>
    <message>
        <source>Connected: the game is sending.</source>
        <translation>接続済み：ゲームから受信中です。</translation>
    </message>
    <message>
        <source>Hudscope&apos;s port is not open, so no game can reach this window.</source>
        <translation>Hudscopeのポートが開いていないため、ゲームは接続できません。</translation>
    </message>
    <message>
        <source>Waiting for the game…</source>
        <translation>ゲームを待っています…</translation>
    </message>
    <message>
        <source>Connected, but the feed has found nothing to show yet.</source>
        <translation>接続しましたが、フィードはまだ表示するものを見つけていません。</translation>
    </message>
</context>
<context>
    <name>GameSteps</name>
    <message>
        <source>To do by hand</source>
        <translation>手動で行うこと</translation>
    </message>
</context>
<context>
    <name>GeneralForm</name>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>システムと同じ</translation>
    </message>
    <message>
        <source>The German and Japanese translations are machine-made.</source>
        <translation>ドイツ語と日本語は機械翻訳です。</translation>
    </message>
    <message>
        <source>Animate bars and flashes</source>
        <translation>バーと点滅のアニメーション</translation>
    </message>
    <message>
        <source>Megabytes of disk that it may take</source>
        <translation>履歴の上限（MB）</translation>
    </message>
    <message>
        <source>Connect a game</source>
        <translation>ゲームを接続</translation>
    </message>
    <message>
        <source>Show on my phone</source>
        <translation>スマホに表示</translation>
    </message>
    <message>
        <source>Play the demo</source>
        <translation>デモを再生</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Match summaries</source>
        <translation>試合のまとめ</translation>
    </message>
    <message>
        <source>Minutes of history</source>
        <translation>履歴の長さ（分）</translation>
    </message>
</context>
<context>
    <name>HavenStore</name>
    <message>
        <source>it is not a file</source>
        <translation>ファイルではありません</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is not installed</source>
        <translation>QtのSQLiteドライバーがインストールされていません</translation>
    </message>
    <message>
        <source>its row is %1</source>
        <translation>その行: %1</translation>
    </message>
    <message>
        <source>Hudscope&apos;s addon has not written to it, or is out of date</source>
        <translation>Hudscope のアドオンが書き込んでいないか、古いバージョンです</translation>
    </message>
</context>
<context>
    <name>HudPreview</name>
    <message>
        <source>No character at this moment</source>
        <translation>この時点にキャラクターはいません</translation>
    </message>
</context>
<context>
    <name>HudView</name>
    <message>
        <source>Follow the game&apos;s focus again</source>
        <translation>ゲームのフォーカスに戻す</translation>
    </message>
</context>
<context>
    <name>IconSetting</name>
    <message>
        <source>Icon</source>
        <translation>アイコン</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Use a picture of your own</source>
        <translation>自分の画像を使う</translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png *.jpg *.jpeg)</source>
        <translation>画像 (*.svg *.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>InputList</name>
    <message>
        <source>That is no WebSocket address. One looks like %1</source>
        <translation>WebSocket のアドレスではありません。例: %1</translation>
    </message>
    <message>
        <source>That address is in the list already.</source>
        <translation>そのアドレスは既に一覧にあります。</translation>
    </message>
    <message>
        <source>Games that send to %1</source>
        <translation>%1 に送信するゲーム</translation>
    </message>
    <message>
        <source>Hudscope&apos;s port</source>
        <translation>Hudscope のポート</translation>
    </message>
    <message>
        <source>listening</source>
        <translation>待ち受け中</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>閉鎖中</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>接続中</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>待機中</translation>
    </message>
</context>
<context>
    <name>InputsView</name>
    <message>
        <source>Connections</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Disconnect and forget</source>
        <translation>切断して削除</translation>
    </message>
    <message>
        <source>If a game is a WebSocket server, type its address. Hudscope remembers it, and connects whenever the game runs.</source>
        <translation>ゲームが WebSocket サーバーの場合は、そのアドレスを入力してください。Hudscope が記憶し、ゲームの起動中は自動で接続します。</translation>
    </message>
    <message>
        <source>The game&apos;s address</source>
        <translation>ゲームのアドレス</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>HTTP or built in</source>
        <translation>HTTPまたは内蔵</translation>
    </message>
    <message>
        <source>HTTP or file</source>
        <translation>HTTPまたはファイル</translation>
    </message>
    <message>
        <source>WebSocket %1</source>
        <translation>WebSocket %1</translation>
    </message>
    <message>
        <source>%1 /s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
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
        <translation>値</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Rewound</source>
        <translation>巻き戻し中</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>This build of Hudscope holds no files for the game.</source>
        <translation>このビルドのHudscopeには、このゲーム用のファイルがありません。</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>%1 を削除できません: %2</translation>
    </message>
    <message>
        <source>Cannot make the folder %1. Check that you may write there, and that no file has such a name.</source>
        <translation>フォルダー %1 を作成できません。書き込み権限があり、同名のファイルがないことを確認してください。</translation>
    </message>
    <message>
        <source>Cannot rename %1: %2</source>
        <translation>%1 の名前を変更できません: %2</translation>
    </message>
    <message>
        <source>create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>in place</source>
        <translation>配置済み</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>leave</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>%1 is not as Hudscope wrote it, so it is kept as %2.</source>
        <translation>%1 はHudscopeが書いた内容と違うため、%2 として残します。</translation>
    </message>
    <message>
        <source>%1 is not as Hudscope wrote it, so it is left for you to delete.</source>
        <translation>%1 はHudscopeが書いた内容と違うため、残してあります。不要なら削除してください。</translation>
    </message>
    <message>
        <source>The list of what was set up is not saved: %1</source>
        <translation>セットアップ内容の一覧を保存できませんでした: %1</translation>
    </message>
</context>
<context>
    <name>Intake</name>
    <message>
        <source>A page asks for the profile &quot;%1&quot;, and there is none. Its overlay stays empty.</source>
        <translation>ページが指定したプロファイル「%1」がありません。そのオーバーレイには何も表示されません。</translation>
    </message>
    <message>
        <source>The recording ends early: a game was still sending faster than it could be read, %1 s after the request to quit.</source>
        <translation>記録は途中で終わっています。終了の要求から %1 秒後も、ゲームが読み取りより速く送信していました。</translation>
    </message>
    <message>
        <source>There is no history: %1</source>
        <translation>履歴がありません: %1</translation>
    </message>
</context>
<context>
    <name>JsonValueRow</name>
    <message>
        <source>How %1 is shown</source>
        <translation>%1 の表示方法</translation>
    </message>
</context>
<context>
    <name>KeysSheet</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Send what the monitor shows to the overlay</source>
        <translation>モニターの内容をオーバーレイに送る</translation>
    </message>
    <message>
        <source>Undo or redo an edit of the profile</source>
        <translation>プロファイルの編集を元に戻す／やり直す</translation>
    </message>
    <message>
        <source>Full screen, leave it, quit</source>
        <translation>全画面、全画面を解除、終了</translation>
    </message>
    <message>
        <source>Follow the next or previous character, or the game&apos;s focus</source>
        <translation>次／前のキャラクター、またはゲームのフォーカスを追う</translation>
    </message>
    <message>
        <source>Record, mark this moment</source>
        <translation>記録、マーカーを付ける</translation>
    </message>
    <message>
        <source>Open a file, close it, save a cut</source>
        <translation>ファイルを開く、閉じる、切り抜きを保存</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生／一時停止</translation>
    </message>
    <message>
        <source>One message back or on</source>
        <translation>1メッセージ戻る／進む</translation>
    </message>
    <message>
        <source>Five seconds back or on</source>
        <translation>5秒戻る／進む</translation>
    </message>
    <message>
        <source>Previous or next mark</source>
        <translation>前／次のマーカー</translation>
    </message>
    <message>
        <source>Previous or next finding</source>
        <translation>前／次の指摘</translation>
    </message>
    <message>
        <source>Previous or next change of the selected value</source>
        <translation>選択中の値の前／次の変化</translation>
    </message>
    <message>
        <source>To the start; to the end, or live</source>
        <translation>先頭へ、末尾またはライブへ</translation>
    </message>
    <message>
        <source>Slower, faster</source>
        <translation>遅く、速く</translation>
    </message>
    <message>
        <source>Begin, end, clear or loop a range</source>
        <translation>範囲の開始／終了／解除／ループ</translation>
    </message>
    <message>
        <source>Skip idle gaps</source>
        <translation>空白区間をスキップ</translation>
    </message>
    <message>
        <source>Zoom the timeline in, out, or to fit</source>
        <translation>タイムラインを拡大／縮小／全体表示</translation>
    </message>
    <message>
        <source>Pan the timeline</source>
        <translation>タイムラインをスクロール</translation>
    </message>
    <message>
        <source>Search values, filter messages, console</source>
        <translation>値を検索、メッセージを絞り込む、コンソール</translation>
    </message>
    <message>
        <source>Open or plot the selected value</source>
        <translation>選択中の値を開く／グラフにする</translation>
    </message>
    <message>
        <source>Put the selected effect or attribute on the HUD</source>
        <translation>選択中の効果やステータスをHUDに表示</translation>
    </message>
    <message>
        <source>Copy the message at the cursor</source>
        <translation>カーソル位置のメッセージをコピー</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Monitor, inspector, layout</source>
        <translation>モニター、インスペクター、レイアウト</translation>
    </message>
    <message>
        <source>Move, scale or remove the selected widgets</source>
        <translation>選択したウィジェットの移動、拡大縮小、削除</translation>
    </message>
    <message>
        <source>Select all widgets; copy, paste or duplicate them</source>
        <translation>ウィジェットの全選択、コピー、貼り付け、複製</translation>
    </message>
    <message>
        <source>Put the selected widgets earlier or later</source>
        <translation>選択したウィジェットの順番を変更</translation>
    </message>
    <message>
        <source>Start or stop one of your timers</source>
        <translation>自分のタイマーを開始・停止</translation>
    </message>
    <message>
        <source>Match summaries</source>
        <translation>試合のまとめ</translation>
    </message>
    <message>
        <source>Previous or next match or death</source>
        <translation>前または次の試合・デス</translation>
    </message>
    <message>
        <source>Show the contents, go to a time</source>
        <translation>目次を表示、時刻へ移動</translation>
    </message>
    <message>
        <source>Take in the rest of a file that has grown</source>
        <translation>ファイルの追加分を読み込む</translation>
    </message>
    <message>
        <source>Find when something holds; previous or next hit</source>
        <translation>条件が成立する時点を検索、前または次のヒット</translation>
    </message>
    <message>
        <source>First difference from the second run</source>
        <translation>2 つ目の実行との最初の違い</translation>
    </message>
    <message>
        <source>Find a plot</source>
        <translation>グラフを検索</translation>
    </message>
</context>
<context>
    <name>KindSetting</name>
    <message>
        <source>All others</source>
        <translation>ほかの全員</translation>
    </message>
    <message>
        <source>The focus</source>
        <translation>フォーカス</translation>
    </message>
    <message>
        <source>As its container</source>
        <translation>コンテナーと同じ</translation>
    </message>
    <message>
        <source>Such as: Round {Round}</source>
        <translation>例: ラウンド {Round}</translation>
    </message>
    <message>
        <source>In braces: an attribute, or name, player, clock, title, left.name, right.score and so on. It is not drawn while one is missing.</source>
        <translation>波かっこの中には、ステータスや name、player、clock、title、left.name、right.score などを書けます。値がない間は表示されません。</translation>
    </message>
    <message>
        <source>Names, with commas</source>
        <translation>名前（カンマ区切り）</translation>
    </message>
</context>
<context>
    <name>LayoutOutline</name>
    <message>
        <source>for each character</source>
        <translation>キャラクターごと</translation>
    </message>
    <message>
        <source>The screen</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Over: %1</source>
        <translation>%1 の上</translation>
    </message>
    <message>
        <source>As the theme</source>
        <translation>テーマと同じ</translation>
    </message>
</context>
<context>
    <name>LayoutPage</name>
    <message>
        <source>On air</source>
        <translation>配信</translation>
    </message>
    <message>
        <source>Widgets</source>
        <translation>ウィジェット</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外観</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
</context>
<context>
    <name>LayoutTools</name>
    <message>
        <source>Add a widget</source>
        <translation>ウィジェットを追加</translation>
    </message>
    <message>
        <source>Snap to guides</source>
        <translation>ガイドにスナップ</translation>
    </message>
    <message>
        <source>Shift ignores them</source>
        <translation>Shiftで一時解除</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>レイアウトをリセット</translation>
    </message>
    <message>
        <source>Put into a new row, column or grid</source>
        <translation>新しい横並び、縦並び、グリッドに入れる</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>整列</translation>
    </message>
    <message>
        <source>Left edges</source>
        <translation>左端</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>左右中央</translation>
    </message>
    <message>
        <source>Right edges</source>
        <translation>右端</translation>
    </message>
    <message>
        <source>Tops</source>
        <translation>上端</translation>
    </message>
    <message>
        <source>Middles</source>
        <translation>上下中央</translation>
    </message>
    <message>
        <source>Bottoms</source>
        <translation>下端</translation>
    </message>
</context>
<context>
    <name>LogModel</name>
    <message>
        <source>%1 so far of %2</source>
        <translation>%2件中%1件（検索中）</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2件中%1件</translation>
    </message>
    <message>
        <source>Line %1 at %2</source>
        <translation>%1行目（%2）</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>%1 による</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Messages</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Filter by names and words; -word leaves out</source>
        <translation>名前や単語で絞り込み (-単語 で除外)</translation>
    </message>
</context>
<context>
    <name>LookForm</name>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Text and bars</source>
        <translation>文字とバー</translation>
    </message>
    <message>
        <source>Player names</source>
        <translation>プレイヤー名</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隠す</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Frame cap</source>
        <translation>FPS上限</translation>
    </message>
    <message>
        <source>fps</source>
        <translation>fps</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Key colour of the window</source>
        <translation>ウィンドウのクロマキー色</translation>
    </message>
    <message>
        <source>Hide while the source is stale</source>
        <translation>ソースが途絶えたら隠す</translation>
    </message>
    <message>
        <source>Export the look</source>
        <translation>外観をエクスポート</translation>
    </message>
    <message>
        <source>Back to the theme</source>
        <translation>テーマに戻す</translation>
    </message>
    <message>
        <source>The screen</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Profiles, themes and looks (*.json *.hudlook)</source>
        <translation>プロファイル、テーマ、外観 (*.json *.hudlook)</translation>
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
        <translation>試合の設定</translation>
    </message>
    <message>
        <source>Player names are hidden on air, and so are these names, logos and photos.</source>
        <translation>配信ではプレイヤー名を隠しているため、ここの名前、ロゴ、写真も表示されません。</translation>
    </message>
    <message>
        <source>Changes go on air after the delay of %1 s.</source>
        <translation>変更は %1 秒の遅延の後に配信されます。</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>左右を入れ替える</translation>
    </message>
    <message>
        <source>Clear both teams</source>
        <translation>両チームをクリア</translation>
    </message>
    <message>
        <source>Remove a saved team</source>
        <translation>保存したチームを削除</translation>
    </message>
    <message>
        <source>The event</source>
        <translation>大会</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>シリーズ</translation>
    </message>
    <message>
        <source>No series</source>
        <translation>シリーズなし</translation>
    </message>
    <message>
        <source>Best of %1</source>
        <translation>BO%1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>They are listed here while a game is on air.</source>
        <translation>ゲームの配信中、ここに表示されます。</translation>
    </message>
    <message>
        <source>Name on air</source>
        <translation>配信での名前</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>写真</translation>
    </message>
</context>
<context>
    <name>MessageView</name>
    <message>
        <source>No message yet</source>
        <translation>メッセージはまだありません</translation>
    </message>
    <message>
        <source>Copy as JSON</source>
        <translation>JSONでコピー</translation>
    </message>
</context>
<context>
    <name>MonitorPage</name>
    <message>
        <source>Close the summary</source>
        <translation>まとめを閉じる</translation>
    </message>
</context>
<context>
    <name>NamesForm</name>
    <message>
        <source>Hide, rename or recolour what the game brings. Recordings keep what it really sent.</source>
        <translation>ゲームから届くものを隠したり、名前や色を変えたりできます。記録には元の内容が残ります。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1を表示</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1を隠す</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>ゲージ</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>バー</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>ペット</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>New name for %1</source>
        <translation>%1の新しい名前</translation>
    </message>
    <message>
        <source>Colour of %1</source>
        <translation>%1の色</translation>
    </message>
    <message>
        <source>More are not listed. Search to find them.</source>
        <translation>残りは検索で探せます。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
</context>
<context>
    <name>NoticeStack</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>OpenSheet</name>
    <message>
        <source>Open a recording</source>
        <translation>記録を開く</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>You can also drop a file on the window.</source>
        <translation>ファイルをウィンドウにドロップしても開けます。</translation>
    </message>
</context>
<context>
    <name>Origin</name>
    <message>
        <source>expected an address such as %1, got &quot;%2&quot;</source>
        <translation>%1 のようなアドレスが必要ですが、「%2」でした</translation>
    </message>
    <message>
        <source>expected the path of a file, got &quot;%1&quot;</source>
        <translation>ファイルのパスが必要ですが、「%1」でした</translation>
    </message>
    <message>
        <source>expected a folder, got &quot;%1&quot;</source>
        <translation>フォルダーが必要ですが、「%1」でした</translation>
    </message>
    <message>
        <source>Asks %1 every %2 s</source>
        <translation>%1 に%2秒ごとに問い合わせます</translation>
    </message>
    <message>
        <source>Asks %1 every %2 s, and accepts any certificate there</source>
        <translation>%1 に%2秒ごとに問い合わせ、どの証明書も受け入れます</translation>
    </message>
    <message>
        <source>Connects to %1, and sends nothing</source>
        <translation>%1 に接続します。何も送りません</translation>
    </message>
    <message>
        <source>Listens on %1</source>
        <translation>%1 で待ち受けます</translation>
    </message>
    <message>
        <source>Reads the file %1</source>
        <translation>ファイル %1 を読みます</translation>
    </message>
    <message>
        <source>Reads the newest file that fits %1</source>
        <translation>%1 に合う最新のファイルを読みます</translation>
    </message>
</context>
<context>
    <name>OverlayControl</name>
    <message>
        <source>This desktop runs no compositor, so a window over the game would hide it. The overlay is an ordinary window instead.</source>
        <translation>このデスクトップではコンポジターが動いていないため、ゲームの上に重ねると画面が隠れます。オーバーレイは通常のウィンドウになります。</translation>
    </message>
    <message>
        <source>Wayland lets no program place a window or keep it over a game, so the overlay is an ordinary window. Starting Hudscope with QT_QPA_PLATFORM=xcb may get round that.</source>
        <translation>Waylandではウィンドウの位置を指定することも、ゲームの上に固定することもできないため、オーバーレイは通常のウィンドウになります。QT_QPA_PLATFORM=xcb を付けてHudscopeを起動すると回避できる場合があります。</translation>
    </message>
    <message>
        <source>Only the overlay over the game can be unlocked.</source>
        <translation>ロックを解除できるのは、ゲームの上のオーバーレイだけです。</translation>
    </message>
</context>
<context>
    <name>OverlayOutput</name>
    <message>
        <source>%1, replayed</source>
        <translation>%1（リプレイ）</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>No connection to Hudscope</source>
        <translation>Hudscopeに接続できません</translation>
    </message>
    <message>
        <source>Waiting for a game</source>
        <translation>ゲームを待っています</translation>
    </message>
    <message>
        <source>Tap to keep the screen awake</source>
        <translation>タップでスリープを防止</translation>
    </message>
    <message>
        <source>The screen stays awake</source>
        <translation>スリープ防止中</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>サウンド：オン</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>サウンド：オフ</translation>
    </message>
    <message>
        <source>Follow the game&apos;s focus again</source>
        <translation>ゲームのフォーカスに戻す</translation>
    </message>
    <message>
        <source>Follow this character</source>
        <translation>このキャラクターを追う</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>This code no longer works. Scan the code in Hudscope again.</source>
        <translation>このコードは使えなくなりました。Hudscope のコードをもう一度スキャンしてください。</translation>
    </message>
</context>
<context>
    <name>PhaseSetting</name>
    <message>
        <source>Phase</source>
        <translation>フェーズ</translation>
    </message>
    <message>
        <source>Before the match</source>
        <translation>試合前</translation>
    </message>
    <message>
        <source>During the match</source>
        <translation>試合中</translation>
    </message>
    <message>
        <source>While it is paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>After the match</source>
        <translation>試合後</translation>
    </message>
</context>
<context>
    <name>PhoneSheet</name>
    <message>
        <source>Show on my phone</source>
        <translation>スマホに表示</translation>
    </message>
    <message>
        <source>Let devices on this network connect, with a token</source>
        <translation>LAN内の端末をトークンで許可</translation>
    </message>
    <message>
        <source>This machine is on no network that a phone could reach.</source>
        <translation>このPCはスマホから届くネットワークにつながっていません。</translation>
    </message>
    <message>
        <source>This machine&apos;s address</source>
        <translation>このPCのアドレス</translation>
    </message>
    <message>
        <source>Phone or tablet</source>
        <translation>スマホ・タブレット</translation>
    </message>
    <message>
        <source>QR code with the phone page&apos;s address</source>
        <translation>スマホ用ページのアドレスのQRコード</translation>
    </message>
    <message>
        <source>Scan it with the camera, on the same network. Whoever has the code can watch, so keep it off your stream.</source>
        <translation>同じネットワークからカメラで読み取ってください。コードがあれば誰でも見られるので、配信には映さないでください。</translation>
    </message>
    <message>
        <source>Revoke this code</source>
        <translation>コードを無効化</translation>
    </message>
    <message>
        <source>A game on another machine</source>
        <translation>別のPCのゲーム</translation>
    </message>
    <message>
        <source>It sends to this address, with the push token as ?token= or in an Authorization: Bearer header.</source>
        <translation>プッシュトークンを ?token= か Authorization: Bearer ヘッダーに付けて、このアドレスに送ります。</translation>
    </message>
    <message>
        <source>Hide the token</source>
        <translation>トークンを隠す</translation>
    </message>
    <message>
        <source>Show the token</source>
        <translation>トークンを表示</translation>
    </message>
    <message>
        <source>Revoke the token</source>
        <translation>トークンを無効化</translation>
    </message>
    <message>
        <source>If nothing connects, let Hudscope through this machine&apos;s firewall.</source>
        <translation>つながらない場合は、このPCのファイアウォールでHudscopeを許可してください。</translation>
    </message>
</context>
<context>
    <name>PictureButton</name>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png *.jpg *.jpeg)</source>
        <translation>画像 (*.svg *.png *.jpg *.jpeg)</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>The game&apos;s pictures cannot be read: %1: %2</source>
        <translation>ゲームの画像を読み込めません: %1: %2</translation>
    </message>
    <message>
        <source>The game&apos;s names cannot be read: %1: %2</source>
        <translation>ゲーム内の名前を読み込めません: %1: %2</translation>
    </message>
    <message>
        <source>The picture %1 cannot be drawn: %2: %3</source>
        <translation>画像 %1 を描画できません: %2: %3</translation>
    </message>
</context>
<context>
    <name>PlaybackBar</name>
    <message>
        <source>To the start</source>
        <translation>先頭へ</translation>
    </message>
    <message>
        <source>Previous message</source>
        <translation>前のメッセージ</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Next message</source>
        <translation>次のメッセージ</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅く</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速く</translation>
    </message>
    <message>
        <source>Indexing %1 %</source>
        <translation>解析中 %1%</translation>
    </message>
    <message>
        <source>Previous mark</source>
        <translation>前のマーカー</translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation>次のマーカー</translation>
    </message>
    <message>
        <source>Loop the range, which I and O set</source>
        <translation>範囲をループ（IとOで指定）</translation>
    </message>
    <message>
        <source>Skip idle gaps</source>
        <translation>空白区間をスキップ</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>ライブ</translation>
    </message>
    <message>
        <source>Closes the file. Ctrl+W</source>
        <translation>ファイルを閉じます。Ctrl+W</translation>
    </message>
    <message>
        <source>Go to a time, or choose the clock</source>
        <translation>時刻へ移動、または時計を選択</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
</context>
<context>
    <name>PlaybackControls</name>
    <message>
        <source>Indexing stopped: %1</source>
        <translation>インデックス作成が止まりました: %1</translation>
    </message>
    <message>
        <source>There are too many different values to keep a history of each. Those that appear from here on are not plotted.</source>
        <translation>値の種類が多すぎて、すべての履歴は残せません。これ以降に現れる値はグラフになりません。</translation>
    </message>
    <message>
        <source>Enter a time such as 2:31 or 151.25.</source>
        <translation>2:31 や 151.25 のように時刻を入力してください。</translation>
    </message>
    <message>
        <source>That clock has not shown this time in the part that is indexed so far.</source>
        <translation>インデックス済みの範囲では、その時計はこの時刻になりません。</translation>
    </message>
    <message>
        <source>That clock never shows this time here.</source>
        <translation>その時計がこの時刻になることはありません。</translation>
    </message>
</context>
<context>
    <name>Popups</name>
    <message>
        <source>Open a recording</source>
        <translation>記録を開く</translation>
    </message>
    <message>
        <source>Recordings and logs (*.jsonl *.json *.txt *.gz)</source>
        <translation>記録とログ (*.jsonl *.json *.txt *.gz)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Your settings are in use, but not saved: %1</source>
        <translation>設定は適用されていますが、保存されていません: %1</translation>
    </message>
    <message>
        <source>%1 is no picture that Hudscope can read: %2</source>
        <translation>%1 はHudscopeで読める画像ではありません: %2</translation>
    </message>
</context>
<context>
    <name>PresetGallery</name>
    <message>
        <source>Follow the game</source>
        <translation>ゲームに合わせる</translation>
    </message>
</context>
<context>
    <name>PresetSheet</name>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>A preset replaces the layout that you have edited. Undo brings it back.</source>
        <translation>プリセットは編集したレイアウトを置き換えます。「元に戻す」で戻せます。</translation>
    </message>
    <message>
        <source>Pick one, and change it as you like.</source>
        <translation>選んでから、自由に変更できます。</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Two teams</source>
        <translation>2 チーム</translation>
    </message>
    <message>
        <source>Solo streamer</source>
        <translation>ソロ配信</translation>
    </message>
    <message>
        <source>Raid</source>
        <translation>レイド</translation>
    </message>
    <message>
        <source>Vertical stream</source>
        <translation>縦型配信</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>ミニマル</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>%1 broadcast</source>
        <translation>%1 の中継</translation>
    </message>
    <message>
        <source>Cockpit</source>
        <translation>コックピット</translation>
    </message>
    <message>
        <source>Every value</source>
        <translation>すべての値</translation>
    </message>
</context>
<context>
    <name>PreviewPane</name>
    <message>
        <source>Demo, not on air</source>
        <translation>デモ（配信には出ません）</translation>
    </message>
    <message>
        <source>On air: %1</source>
        <translation>配信中：%1</translation>
    </message>
    <message>
        <source>Replay, not on air</source>
        <translation>リプレイ（配信には出ません）</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>オーバーレイ</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>モニター</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>スマホ</translation>
    </message>
    <message>
        <source>Stand the phone upright</source>
        <translation>スマホを縦にする</translation>
    </message>
    <message>
        <source>Turn the phone on its side</source>
        <translation>スマホを横にする</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>試合</translation>
    </message>
    <message>
        <source>Team names, logos and the series</source>
        <translation>チーム名、ロゴ、シリーズ</translation>
    </message>
    <message>
        <source>What is behind the overlay</source>
        <translation>オーバーレイの背景</translation>
    </message>
    <message>
        <source>Dark footage</source>
        <translation>暗い映像</translation>
    </message>
    <message>
        <source>Bright footage</source>
        <translation>明るい映像</translation>
    </message>
    <message>
        <source>A screenshot of your game…</source>
        <translation>ゲームのスクリーンショット…</translation>
    </message>
    <message>
        <source>Hide where the game&apos;s HUD is</source>
        <translation>ゲームの HUD の位置を隠す</translation>
    </message>
    <message>
        <source>Show where the game&apos;s HUD is</source>
        <translation>ゲームの HUD の位置を表示</translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png *.jpg *.jpeg)</source>
        <translation>画像 (*.svg *.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>The game&apos;s HUD</source>
        <translation>ゲームの HUD</translation>
    </message>
    <message>
        <source>Not on air until the delay has passed</source>
        <translation>遅延が経過するまで配信されません</translation>
    </message>
    <message>
        <source>On air after %1 s: %2</source>
        <translation>%1 秒後に配信: %2</translation>
    </message>
</context>
<context>
    <name>ProfileChoice</name>
    <message>
        <source>Profile</source>
        <translation>プロファイル</translation>
    </message>
</context>
<context>
    <name>ProfileEditor</name>
    <message>
        <source>That cannot be set: %1</source>
        <translation>設定できません: %1</translation>
    </message>
</context>
<context>
    <name>ProfileManager</name>
    <message>
        <source>%1 was moved to the folder %2.</source>
        <translation>%1をフォルダー %2 に移動しました。</translation>
    </message>
    <message>
        <source>Imported the theme %1.</source>
        <translation>テーマ「%1」をインポートしました。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Imported the profile %1. Choose it to use it.</source>
        <translation>プロファイル「%1」をインポートしました。使うには選択してください。</translation>
    </message>
    <message>
        <source>The profile %1 cannot be read.</source>
        <translation>プロファイル「%1」を読み込めません。</translation>
    </message>
    <message>
        <source>%1 takes over, and keeps its hidden names and its delay.</source>
        <translation>%1 に切り替わります。名前の非表示と遅延は引き継がれます。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Use it on the overlay</source>
        <translation>オーバーレイで使う</translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>%1 recovered</source>
        <translation>%1（復元）</translation>
    </message>
    <message>
        <source>Your change is in use, but not saved: %1</source>
        <translation>変更は反映されましたが、保存できていません: %1</translation>
    </message>
    <message>
        <source>%1. The file is left as it is, and its last good copy stands in.</source>
        <translation>%1。ファイルはそのまま残し、最後の正常なコピーを使います。</translation>
    </message>
    <message>
        <source>%1. The file is left as it is, and the defaults stand in.</source>
        <translation>%1。ファイルはそのまま残し、デフォルトを使います。</translation>
    </message>
    <message>
        <source>%1: theme: there is no theme &quot;%2&quot;, so the dark one stands in.</source>
        <translation>%1: theme: テーマ「%2」がないため、ダークを使います。</translation>
    </message>
    <message>
        <source>%1 is no picture that Hudscope can read: %2</source>
        <translation>%1 はHudscopeで読める画像ではありません: %2</translation>
    </message>
    <message>
        <source>The profile %1 cannot be read, so there is nothing to export.</source>
        <translation>プロファイル「%1」を読めないため、エクスポートできません。</translation>
    </message>
    <message>
        <source>%1: %2: there is no such field, so it has no effect. Did you mean &quot;%3&quot;?</source>
        <translation>%1: %2: このフィールドは存在しないため、効果がありません。「%3」の誤りではありませんか？</translation>
    </message>
    <message>
        <source>Your own icons are not in the export. Pass on these files from %1 with it: %2</source>
        <translation>自分のアイコンはエクスポートに含まれません。%1 にある次のファイルも一緒に渡してください: %2</translation>
    </message>
    <message>
        <source>%1. The file is left as it is. What it hides is not known, so its overlay stays empty.</source>
        <translation>%1。ファイルはそのままです。何を隠す設定か分からないため、オーバーレイには何も表示しません。</translation>
    </message>
    <message>
        <source>%1 is gone. What it hid is not known, so the overlay stays empty until you choose a profile.</source>
        <translation>%1 が見つかりません。何を隠していたか分からないため、プロファイルを選ぶまでオーバーレイには何も表示しません。</translation>
    </message>
    <message>
        <source>%1 is gone. Its last good copy stands in, so that the overlay keeps its hidden names and its delay. Put the file back, or remove the profile in the settings.</source>
        <translation>%1 が見つかりません。名前の非表示と遅延を保つため、最後の正常なコピーを使います。ファイルを戻すか、設定でプロファイルを削除してください。</translation>
    </message>
    <message>
        <source>Its overlay stays empty until that is mended.</source>
        <translation>修正されるまでオーバーレイには何も表示しません。</translation>
    </message>
    <message>
        <source>%1: %2.theme: there is no theme &quot;%3&quot;, so the profile&apos;s stands in.</source>
        <translation>%1: %2.theme: テーマ「%3」がないため、プロファイルのテーマを使います。</translation>
    </message>
    <message>
        <source>%1 is no TrueType or OpenType font.</source>
        <translation>%1 は TrueType や OpenType のフォントではありません。</translation>
    </message>
    <message>
        <source>There is no font &quot;%1&quot; in %2, so the usual one stands in.</source>
        <translation>%2 にフォント「%1」がないため、通常のフォントを使います。</translation>
    </message>
</context>
<context>
    <name>ProfilesForm</name>
    <message>
        <source>A profile holds a layout, a theme, alerts, effects and bars. Every change is saved at once.</source>
        <translation>プロファイルにはレイアウト、テーマ、アラート、効果、バーが入ります。変更はすぐに保存されます。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>ゲーム別</translation>
    </message>
    <message>
        <source>Switch the profile with the game</source>
        <translation>ゲームに合わせて切り替える</translation>
    </message>
    <message>
        <source>Use this profile for %1</source>
        <translation>%1でこのプロファイルを使う</translation>
    </message>
    <message>
        <source>Import a profile or a theme</source>
        <translation>プロファイルやテーマをインポート</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Profiles, themes and looks (*.json *.hudlook)</source>
        <translation>プロファイル、テーマ、外観 (*.json *.hudlook)</translation>
    </message>
</context>
<context>
    <name>QIODevice</name>
    <message>
        <source>Unknown error</source>
        <translation>不明なエラー</translation>
    </message>
</context>
<context>
    <name>Recordings</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Recording to %1</source>
        <translation>%1 に記録中</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>Only files on this machine can be opened. Download it first.</source>
        <translation>開けるのはこのPC上のファイルだけです。先にダウンロードしてください。</translation>
    </message>
    <message>
        <source>The last save has not finished yet. Try again in a moment.</source>
        <translation>前の保存がまだ終わっていません。少し待ってからやり直してください。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存中…</translation>
    </message>
    <message>
        <source>%1. The line was skipped.</source>
        <translation>%1。この行はスキップしました。</translation>
    </message>
    <message>
        <source>%1. More lines were skipped; see the inspector&apos;s findings.</source>
        <translation>%1。ほかにもスキップした行があります。インスペクターの指摘を確認してください。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Another program changed %1, so it was read again.</source>
        <translation>別のプログラムが %1 を変更したため、読み込み直しました。</translation>
    </message>
    <message>
        <source>The file has not grown.</source>
        <translation>ファイルは増えていません。</translation>
    </message>
    <message>
        <source>%1 has grown.</source>
        <translation>%1 に追加があります。</translation>
    </message>
    <message>
        <source>Take in the rest</source>
        <translation>追加分を読み込む</translation>
    </message>
    <message>
        <source>The history has stopped, so it lacks the last minutes.</source>
        <translation>履歴が停止したため、最後の数分がありません。</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Matches and fights</source>
        <translation>試合と戦闘</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Marks and notes</source>
        <translation>マーカーとメモ</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>デス</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1、%2行目</translation>
    </message>
    <message>
        <source>%1 more are not listed.</source>
        <translation>ほか %1 件は表示していません。</translation>
    </message>
    <message>
        <source>A recording</source>
        <translation>記録</translation>
    </message>
</context>
<context>
    <name>Residence</name>
    <message>
        <source>Unlock or lock the overlay</source>
        <translation>オーバーレイのロックを切り替える</translation>
    </message>
    <message>
        <source>Hide or show the overlay</source>
        <translation>オーバーレイの表示を切り替える</translation>
    </message>
    <message>
        <source>Mark this moment</source>
        <translation>この瞬間にマーカーを付ける</translation>
    </message>
    <message>
        <source>Windows did not store that setting.</source>
        <translation>Windowsがこの設定を保存しませんでした。</translation>
    </message>
    <message>
        <source>%1 is taken, here or by another program.</source>
        <translation>%1 は、ここまたは別のプログラムですでに使われています。</translation>
    </message>
    <message>
        <source>%1 cannot be used. Spell out a function key, or Ctrl or Alt with a letter or a digit, such as Ctrl+Shift+F7.</source>
        <translation>%1 は使えません。ファンクションキーか、CtrlまたはAltと英数字の組み合わせを、Ctrl+Shift+F7 のように文字で入力してください。</translation>
    </message>
</context>
<context>
    <name>ResidenceForm</name>
    <message>
        <source>Start with Windows, in the tray</source>
        <translation>Windowsと同時に通知領域で起動</translation>
    </message>
    <message>
        <source>Stay in the tray when the window is closed</source>
        <translation>ウィンドウを閉じても通知領域に残る</translation>
    </message>
    <message>
        <source>Keys that work in a game</source>
        <translation>ゲーム中に使えるキー</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>RunComparison</name>
    <message>
        <source>Open the first run as a file, and then compare.</source>
        <translation>最初の実行をファイルとして開いてから比較してください。</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>比較中…</translation>
    </message>
    <message>
        <source>Neither run has a value to compare.</source>
        <translation>どちらの実行にも比較できる値がありません。</translation>
    </message>
    <message>
        <source>The runs are the same.</source>
        <translation>2 つの実行は同じです。</translation>
    </message>
    <message>
        <source>Values that differ: %1</source>
        <translation>異なる値: %1</translation>
    </message>
    <message>
        <source>By the game&apos;s clock</source>
        <translation>ゲームの時計に合わせる</translation>
    </message>
    <message>
        <source>At the mark %1</source>
        <translation>マーカー %1 で合わせる</translation>
    </message>
</context>
<context>
    <name>SaveSheet</name>
    <message>
        <source>Save the last minutes</source>
        <translation>直近の数分を保存</translation>
    </message>
    <message>
        <source>Save a cut</source>
        <translation>切り抜きを保存</translation>
    </message>
    <message>
        <source>The whole file is saved. For a part of it, first mark a range with I and O, or by dragging on the timeline with Shift.</source>
        <translation>ファイル全体を保存します。一部だけ保存するには、先にIとOキーか、タイムラインのShift+ドラッグで範囲を指定してください。</translation>
    </message>
    <message>
        <source>Minutes to save</source>
        <translation>保存する長さ（分）</translation>
    </message>
    <message>
        <source>Replace the names of players, characters and pets</source>
        <translation>プレイヤー、キャラクター、ペットの名前を置き換える</translation>
    </message>
    <message>
        <source>As CSV, for a spreadsheet</source>
        <translation>CSV形式（表計算用）</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>ファイル名</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The marked range, %1, is saved, starting with the state at its beginning.</source>
        <translation>指定した範囲（%1）を、開始時点の状態を含めて保存します。</translation>
    </message>
    <message>
        <source>Keep marks and other free text, which may name others</source>
        <translation>マーカーなどの自由記述を残す（名前を含む場合あり）</translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation>レポートを保存</translation>
    </message>
    <message>
        <source>With a column for each value</source>
        <translation>値ごとに 1 列にする</translation>
    </message>
    <message>
        <source>As a report, which any browser opens</source>
        <translation>どのブラウザーでも開けるレポートとして</translation>
    </message>
</context>
<context>
    <name>Scripts</name>
    <message>
        <source>Lines dropped because the log was not read in time: %1</source>
        <translation>ログの読み取りが間に合わず破棄された行: %1</translation>
    </message>
    <message>
        <source>The profile names &quot;%1&quot;, which is no file in the script folder.</source>
        <translation>プロファイルが指定する「%1」はスクリプトフォルダーにありません。</translation>
    </message>
</context>
<context>
    <name>ScriptsForm</name>
    <message>
        <source>Tick the Lua scripts that this profile runs. One starts again whenever you save it, and its log is in the inspector&apos;s console.</source>
        <translation>このプロファイルで実行するLuaスクリプトを選びます。保存するたびに再起動し、ログはインスペクターのコンソールに出ます。</translation>
    </message>
    <message>
        <source>Scripts go in %1</source>
        <translation>スクリプトの場所: %1</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>Add the examples</source>
        <translation>サンプルを追加</translation>
    </message>
</context>
<context>
    <name>SenderProblems</name>
    <message>
        <source>Warning for a message from %1: %2</source>
        <translation>%1 からのメッセージに警告: %2</translation>
    </message>
    <message>
        <source>Refused a message from %1: %2</source>
        <translation>%1 からのメッセージを拒否: %2</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Summaries deleted: %1</source>
        <translation>削除したまとめ: %1</translation>
    </message>
    <message>
        <source>It is now the script %1, which also works with hudscope check --script.</source>
        <translation>スクリプト %1 として保存しました。hudscope check --script でも使えます。</translation>
    </message>
    <message>
        <source>The inspector reads the history, and this run keeps none. It can still open a file.</source>
        <translation>インスペクターは履歴を読みますが、今回は履歴を保存していません。ファイルは開けます。</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>there is no room in %1</source>
        <translation>%1 に空きがありません</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>General</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>アラート</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>Attribute bars</source>
        <translation>ステータスのバー</translation>
    </message>
    <message>
        <source>Names and colours</source>
        <translation>名前と色</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Settings of the profile %1</source>
        <translation>プロファイル「%1」の設定</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>セクション</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>Timers</source>
        <translation>タイマー</translation>
    </message>
    <message>
        <source>Webhooks</source>
        <translation>Webhook</translation>
    </message>
</context>
<context>
    <name>ShareSetting</name>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>The old token no longer works.</source>
        <translation>古いトークンは使えなくなりました。</translation>
    </message>
    <message>
        <source>Write each as NAME=VALUE, with &amp; between them. The names are: %1</source>
        <translation>「名前=値」の形で書き、&amp; でつないでください。使える名前: %1</translation>
    </message>
</context>
<context>
    <name>SheetFrame</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>SoundStarter</name>
    <message>
        <source>No speaker or headphones were found.</source>
        <translation>スピーカーもヘッドホンも見つかりません。</translation>
    </message>
</context>
<context>
    <name>SourceStrip</name>
    <message>
        <source>Forget %1</source>
        <translation>%1を一覧から消す</translation>
    </message>
</context>
<context>
    <name>Speaker</name>
    <message>
        <source>Qt Multimedia is not installed.</source>
        <translation>Qt Multimedia がインストールされていません。</translation>
    </message>
    <message>
        <source>Qt TextToSpeech is not installed.</source>
        <translation>Qt TextToSpeech がインストールされていません。</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>No speech engine is installed.</source>
        <translation>音声合成エンジンがインストールされていません。</translation>
    </message>
</context>
<context>
    <name>StateTree</name>
    <message>
        <source>no UI entry</source>
        <translation>UI項目なし</translation>
    </message>
    <message>
        <source>inhibited</source>
        <translation>抑制中</translation>
    </message>
    <message>
        <source>no such attribute</source>
        <translation>該当ステータスなし</translation>
    </message>
    <message>
        <source>hidden by the profile</source>
        <translation>プロファイルで非表示</translation>
    </message>
    <message>
        <source>replaced by a later bar</source>
        <translation>後のバーで置き換え</translation>
    </message>
    <message>
        <source>no bar</source>
        <translation>バーなし</translation>
    </message>
    <message>
        <source>from the console</source>
        <translation>コンソールから</translation>
    </message>
    <message>
        <source>nameless</source>
        <translation>名前なし</translation>
    </message>
    <message>
        <source>%1, stale</source>
        <translation>%1（途絶）</translation>
    </message>
    <message>
        <source>the attribute is a text</source>
        <translation>ステータスがテキスト</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>使用可能</translation>
    </message>
    <message>
        <source>not usable</source>
        <translation>使用不可</translation>
    </message>
    <message>
        <source>cooling down</source>
        <translation>クールダウン中</translation>
    </message>
    <message>
        <source>score of %1</source>
        <translation>%1 のスコア</translation>
    </message>
</context>
<context>
    <name>Summaries</name>
    <message>
        <source>The summaries could not be changed: %1</source>
        <translation>まとめを変更できませんでした: %1</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>読み込めません</translation>
    </message>
</context>
<context>
    <name>SummariesSheet</name>
    <message>
        <source>Match summaries</source>
        <translation>試合のまとめ</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>すべて削除</translation>
    </message>
    <message>
        <source>There are none yet. A summary is kept when a match that you play or watch live ends.</source>
        <translation>まだありません。ライブでプレイまたは観戦した試合が終わると、まとめが保存されます。</translation>
    </message>
    <message>
        <source>Keep summaries of the last %1 matches</source>
        <translation>直近 %1 試合のまとめを保存する</translation>
    </message>
</context>
<context>
    <name>TeamForm</name>
    <message>
        <source>Left team</source>
        <translation>左のチーム</translation>
    </message>
    <message>
        <source>Right team</source>
        <translation>右のチーム</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>A saved team</source>
        <translation>保存したチーム</translation>
    </message>
    <message>
        <source>Save the team for later matches</source>
        <translation>次の試合のためにチームを保存</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>ロゴ</translation>
    </message>
    <message>
        <source>Wins in the series: %1</source>
        <translation>シリーズの勝利数: %1</translation>
    </message>
    <message>
        <source>One win fewer</source>
        <translation>勝利数を減らす</translation>
    </message>
    <message>
        <source>One win more</source>
        <translation>勝利数を増やす</translation>
    </message>
</context>
<context>
    <name>TextSetting</name>
    <message>
        <source>Choose from the game</source>
        <translation>ゲームから選ぶ</translation>
    </message>
</context>
<context>
    <name>ThemeChoice</name>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
</context>
<context>
    <name>ThemeForm</name>
    <message>
        <source>Accent</source>
        <translation>アクセント</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Mana</source>
        <translation>マナ</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>スタミナ</translation>
    </message>
    <message>
        <source>Buffs and gains</source>
        <translation>バフと増加</translation>
    </message>
    <message>
        <source>Debuffs and losses</source>
        <translation>デバフと減少</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Neutral effects</source>
        <translation>中立の効果</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>ペット</translation>
    </message>
    <message>
        <source>Pet&apos;s bonus</source>
        <translation>ペットのボーナス</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>補足の文字</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Cards and plates</source>
        <translation>カードとプレート</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>ボタン</translation>
    </message>
    <message>
        <source>Empty bars</source>
        <translation>空のバー</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>線</translation>
    </message>
    <message>
        <source>Outline on air</source>
        <translation>配信の縁取り</translation>
    </message>
    <message>
        <source>Your own colours</source>
        <translation>カスタムカラー</translation>
    </message>
    <message>
        <source>Name of a new theme</source>
        <translation>新しいテーマの名前</translation>
    </message>
    <message>
        <source>Save as a theme</source>
        <translation>テーマとして保存</translation>
    </message>
    <message>
        <source>Reset the colours</source>
        <translation>色をリセット</translation>
    </message>
    <message>
        <source>Trail of a loss</source>
        <translation>減少の残像</translation>
    </message>
    <message>
        <source>Behind dialogs</source>
        <translation>ダイアログの背後</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>馬</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>騎乗</translation>
    </message>
</context>
<context>
    <name>TimeSheet</name>
    <message>
        <source>Go to a time</source>
        <translation>時刻へ移動</translation>
    </message>
    <message>
        <source>Read times as</source>
        <translation>時刻の表し方</translation>
    </message>
    <message>
        <source>Time since the recording began</source>
        <translation>記録開始からの時間</translation>
    </message>
    <message>
        <source>The game&apos;s time, t</source>
        <translation>ゲームの時間 t</translation>
    </message>
    <message>
        <source>The match&apos;s clock</source>
        <translation>試合の時計</translation>
    </message>
    <message>
        <source>The time of day</source>
        <translation>実際の時刻</translation>
    </message>
    <message>
        <source>Type a time, then Enter. Now: %1</source>
        <translation>時刻を入力して Enter。現在: %1</translation>
    </message>
</context>
<context>
    <name>TimelinePanel</name>
    <message>
        <source>Select a value to step through its changes</source>
        <translation>値を選ぶと変化を順にたどれます</translation>
    </message>
    <message>
        <source>Changes of %1</source>
        <translation>%1の変化</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>前の変化</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>次の変化</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>+, or the wheel</source>
        <translation>+ またはホイール</translation>
    </message>
    <message>
        <source>Fit everything</source>
        <translation>全体表示</translation>
    </message>
    <message>
        <source>Nothing to plot yet. Any value in the tree can be added here.</source>
        <translation>グラフはまだありません。ツリーの値はどれでも追加できます。</translation>
    </message>
    <message>
        <source>Find a plot</source>
        <translation>グラフを検索</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>該当なし</translation>
    </message>
</context>
<context>
    <name>TimersForm</name>
    <message>
        <source>Name of a new timer</source>
        <translation>新しいタイマーの名前</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>%1 に</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>It runs</source>
        <translation>動き方</translation>
    </message>
    <message>
        <source>When I start it</source>
        <translation>自分で開始する</translation>
    </message>
    <message>
        <source>By the game&apos;s clock</source>
        <translation>ゲームの時計に合わせる</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>First due at</source>
        <translation>最初の時刻</translation>
    </message>
    <message>
        <source>Again every (0:00 for once)</source>
        <translation>繰り返し間隔 (0:00 で 1 回)</translation>
    </message>
    <message>
        <source>For every minute at :53, enter 0:53 and 1:00. It shows only during a match that has a clock.</source>
        <translation>毎分 53 秒にするには 0:53 と 1:00 を入力します。時計のある試合中だけ表示されます。</translation>
    </message>
    <message>
        <source>Only in the game</source>
        <translation>対象のゲーム</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Your timers join the game&apos;s under What comes next. Start one with a click or a tap there. The keys 1 to 5 start the first five that do not run by the clock.</source>
        <translation>自分のタイマーは、ゲームのものと一緒に「次の予定」に並びます。そこをクリックかタップで開始します。キー 1～5 は、時計に合わせないタイマーの最初の 5 つを開始します。</translation>
    </message>
    <message>
        <source>at %1, then every %2</source>
        <translation>%1 に、その後 %2 ごと</translation>
    </message>
    <message>
        <source>Chime 3 seconds before it is due</source>
        <translation>終了の3秒前にチャイムを鳴らす</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Monitor</source>
        <translation>モニター</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>記録を停止</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Mark this moment</source>
        <translation>マーカーを付ける</translation>
    </message>
    <message>
        <source>Save the last minutes</source>
        <translation>直近の数分を保存</translation>
    </message>
    <message>
        <source>Save a cut</source>
        <translation>切り抜きを保存</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translation>記録を開く</translation>
    </message>
    <message>
        <source>Show on my phone</source>
        <translation>スマホに表示</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>全画面を解除</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>レイアウト</translation>
    </message>
    <message>
        <source>Match summaries</source>
        <translation>試合のまとめ</translation>
    </message>
</context>
<context>
    <name>TrackList</name>
    <message>
        <source>min %1 · mean %2 · max %3</source>
        <translation>最小 %1 · 平均 %2 · 最大 %3</translation>
    </message>
    <message>
        <source>%1, of no character</source>
        <translation>%1 (キャラクター以外)</translation>
    </message>
</context>
<context>
    <name>TrackRow</name>
    <message>
        <source>Remove from the timeline</source>
        <translation>タイムラインから外す</translation>
    </message>
    <message>
        <source>%1 is active for %2 of the time on show</source>
        <translation>%1は表示範囲の%2で有効</translation>
    </message>
    <message>
        <source>Add to the selected plot</source>
        <translation>選択中のグラフに追加</translation>
    </message>
    <message>
        <source>Give each value its own plot</source>
        <translation>値ごとにグラフを分ける</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Show Hudscope</source>
        <translation>Hudscopeを表示</translation>
    </message>
    <message>
        <source>Overlay for capture</source>
        <translation>キャプチャ用オーバーレイ</translation>
    </message>
    <message>
        <source>Overlay over the game</source>
        <translation>ゲームの上のオーバーレイ</translation>
    </message>
    <message>
        <source>Unlock to edit</source>
        <translation>ロックを解除して編集</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
</context>
<context>
    <name>TriggerForm</name>
    <message>
        <source>When</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>A value is under</source>
        <translation>値が下回ったとき</translation>
    </message>
    <message>
        <source>A value is over</source>
        <translation>値が上回ったとき</translation>
    </message>
    <message>
        <source>An effect is gained</source>
        <translation>効果が付いたとき</translation>
    </message>
    <message>
        <source>An effect is lost</source>
        <translation>効果が切れたとき</translation>
    </message>
    <message>
        <source>An effect is about to end</source>
        <translation>効果が切れる直前</translation>
    </message>
    <message>
        <source>An ability is ready</source>
        <translation>アビリティが使用可能になる</translation>
    </message>
    <message>
        <source>A timer is about to fall due</source>
        <translation>タイマーの期限が近づく</translation>
    </message>
    <message>
        <source>The clock reaches a time</source>
        <translation>時計が指定の時刻になる</translation>
    </message>
    <message>
        <source>An event happens</source>
        <translation>イベントが起きる</translation>
    </message>
    <message>
        <source>A character dies</source>
        <translation>キャラクターが死亡する</translation>
    </message>
    <message>
        <source>A phase begins</source>
        <translation>フェーズが始まる</translation>
    </message>
    <message>
        <source>A text changes</source>
        <translation>テキストが変わる</translation>
    </message>
    <message>
        <source>The conditions begin to hold</source>
        <translation>条件が成立する</translation>
    </message>
    <message>
        <source>A source goes stale</source>
        <translation>ソースが途絶えたとき</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>A meter</source>
        <translation>ゲージ</translation>
    </message>
    <message>
        <source>An attribute</source>
        <translation>ステータス</translation>
    </message>
    <message>
        <source>The pet&apos;s health</source>
        <translation>ペットのHP</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>ゲージ</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>ステータス</translation>
    </message>
    <message>
        <source>Ability or item</source>
        <translation>アビリティまたはアイテム</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>タイマー</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>イベントの種類</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>The ultimate</source>
        <translation>アルティメット</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>残り時間</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Again every (0:00 for once)</source>
        <translation>繰り返し間隔 (0:00 で 1 回)</translation>
    </message>
    <message>
        <source>As a share of its maximum</source>
        <translation>最大値に対する割合</translation>
    </message>
    <message>
        <source>Over once it is back by</source>
        <translation>解除までの幅</translation>
    </message>
    <message>
        <source>Whose</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Anyone&apos;s</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>Done by the character</source>
        <translation>キャラクターが行った</translation>
    </message>
    <message>
        <source>Done to the character</source>
        <translation>キャラクターが受けた</translation>
    </message>
    <message>
        <source>At most once in</source>
        <translation>クールダウン</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>The focus</source>
        <translation>フォーカス</translation>
    </message>
    <message>
        <source>For every character</source>
        <translation>全キャラクターが対象</translation>
    </message>
    <message>
        <source>Only in the game</source>
        <translation>対象のゲーム</translation>
    </message>
</context>
<context>
    <name>UndoButtons</name>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
</context>
<context>
    <name>UnlockedLayout</name>
    <message>
        <source>Move to the next screen</source>
        <translation>次の画面へ移動</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ロック</translation>
    </message>
</context>
<context>
    <name>UserActions</name>
    <message>
        <source>%1 is forgotten.</source>
        <translation>%1 を消去しました。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>マーカー</translation>
    </message>
    <message>
        <source>Marked %1</source>
        <translation>%1 にマーカーを付けました</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>Tried: %1</source>
        <translation>試しました: %1</translation>
    </message>
    <message>
        <source>Tried without its outside actions, which are off in this profile.</source>
        <translation>このプロファイルでは外部への動作が無効なので、それを除いて試しました。</translation>
    </message>
    <message>
        <source>A timer can be started only while its game is live.</source>
        <translation>タイマーは、そのゲームがライブの間だけ開始できます。</translation>
    </message>
    <message>
        <source>No timer is on the key %1. Add one under Settings › Timers.</source>
        <translation>キー %1 にタイマーはありません。「設定 › タイマー」で追加してください。</translation>
    </message>
    <message>
        <source>%1 is hidden. Settings › Names and colours brings it back.</source>
        <translation>%1 を非表示にしました。「設定 › 名前と色」で戻せます。</translation>
    </message>
    <message>
        <source>The mark was not kept.</source>
        <translation>マーカーは保存されませんでした。</translation>
    </message>
</context>
<context>
    <name>ValueMenu</name>
    <message>
        <source>Unpin</source>
        <translation>固定を解除</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隠す</translation>
    </message>
</context>
<context>
    <name>ValueRow</name>
    <message>
        <source>Show it on the HUD</source>
        <translation>HUDに表示</translation>
    </message>
    <message>
        <source>Remove from the timeline</source>
        <translation>タイムラインから外す</translation>
    </message>
    <message>
        <source>Add to the timeline</source>
        <translation>タイムラインに追加</translation>
    </message>
</context>
<context>
    <name>ValuesPanel</name>
    <message>
        <source>Search values</source>
        <translation>値を検索</translation>
    </message>
    <message>
        <source>Copy the selection as JSON</source>
        <translation>選択をJSONでコピー</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>No source at this moment</source>
        <translation>この時点にソースはありません</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>該当なし</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Player %1</source>
        <translation>プレイヤー%1</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>チーム %1</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>An alert could not be spoken: %1</source>
        <translation>アラートを読み上げられませんでした: %1</translation>
    </message>
</context>
<context>
    <name>Webhooks</name>
    <message>
        <source>The webhook %1 was called more than %2 times in %3 s, so some calls were left out.</source>
        <translation>Webhook %1 が %3 秒間に %2 回を超えて呼び出されたため、一部を省きました。</translation>
    </message>
    <message>
        <source>That cannot be set: %1</source>
        <translation>設定できません: %1</translation>
    </message>
    <message>
        <source>it has no address under Settings › Webhooks</source>
        <translation>「設定 › Webhook」にアドレスがありません</translation>
    </message>
    <message>
        <source>The webhook %1 answered with status %2.</source>
        <translation>Webhook %1 はステータス %2 を返しました。</translation>
    </message>
    <message>
        <source>There can be at most %1 webhooks.</source>
        <translation>Webhook は %1 個までです。</translation>
    </message>
    <message>
        <source>The webhook %1 failed: %2.</source>
        <translation>Webhook %1 に失敗しました: %2。</translation>
    </message>
    <message>
        <source>it answered with status %1</source>
        <translation>ステータス %1 が返されました</translation>
    </message>
    <message>
        <source>nothing listens at its address</source>
        <translation>そのアドレスで待ち受けているものがありません</translation>
    </message>
    <message>
        <source>its host was not found</source>
        <translation>ホストが見つかりません</translation>
    </message>
    <message>
        <source>it gave no answer within %1 s</source>
        <translation>%1 秒以内に応答がありませんでした</translation>
    </message>
    <message>
        <source>the secure connection could not be made</source>
        <translation>安全な接続を確立できませんでした</translation>
    </message>
    <message>
        <source>it closed the connection without an answer</source>
        <translation>応答なしで接続が閉じられました</translation>
    </message>
</context>
<context>
    <name>WebhooksForm</name>
    <message>
        <source>An alert can call one of these to reach a stream tool, a chat or a light. Addresses stay on this computer: a profile holds only the name.</source>
        <translation>アラートから呼び出して、配信ツールやチャット、照明と連携できます。アドレスはこのコンピューターにだけ保存され、プロファイルには名前だけが入ります。</translation>
    </message>
    <message>
        <source>Name of a new webhook</source>
        <translation>新しい Webhook の名前</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Show the address</source>
        <translation>アドレスを表示</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>メソッド</translation>
    </message>
    <message>
        <source>Body, as JSON</source>
        <translation>本文 (JSON)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>In the address and in the body&apos;s texts, {text} stands for the alert&apos;s message, and a name such as {Health} for that value. To test one, choose it in an alert and press Try it.</source>
        <translation>アドレスと本文のテキストでは、{text} がアラートのメッセージに、{Health} などの名前がその値に置き換わります。テストするには、アラートで選んで「試す」を押します。</translation>
    </message>
</context>
<context>
    <name>WidgetForm</name>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>アンカー</translation>
    </message>
    <message>
        <source>Offset across</source>
        <translation>横のオフセット</translation>
    </message>
    <message>
        <source>Offset up or down</source>
        <translation>縦のオフセット</translation>
    </message>
    <message>
        <source>A browser source with this address shows it alone:</source>
        <translation>このアドレスのブラウザソースでは、このウィジェットだけを表示します：</translation>
    </message>
    <message>
        <source>Pick a widget to change it. Drag it to move it, its corner to scale it and its sides to resize it. Ctrl and a click picks several.</source>
        <translation>ウィジェットを選んで変更します。ドラッグで移動、角で拡大縮小、辺でサイズ変更ができます。Ctrl を押しながらクリックすると複数選べます。</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>配置先</translation>
    </message>
    <message>
        <source>Fill the room that is left</source>
        <translation>残りの領域を埋める</translation>
    </message>
    <message>
        <source>Fill the screen</source>
        <translation>画面全体に広げる</translation>
    </message>
    <message>
        <source>Height, or 0 for any</source>
        <translation>高さ（0 で自動）</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Its own look</source>
        <translation>個別の外観</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>表示する</translation>
    </message>
    <message>
        <source>Hide it then, instead</source>
        <translation>逆に、そのとき隠す</translation>
    </message>
</context>
<context>
    <name>WidgetFrame</name>
    <message>
        <source>Arrow keys move it, plus and minus scale it, and Delete removes it</source>
        <translation>矢印キーで移動、プラスとマイナスで拡縮、Deleteで削除</translation>
    </message>
</context>
<context>
    <name>WidgetList</name>
    <message>
        <source>Widgets</source>
        <translation>ウィジェット</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Earlier, and further back</source>
        <translation>前の順番へ（背面へ）</translation>
    </message>
    <message>
        <source>Later, and further to the front</source>
        <translation>後の順番へ（前面へ）</translation>
    </message>
</context>
<context>
    <name>WidgetPanel</name>
    <message>
        <source>Follow this character</source>
        <translation>このキャラクターを追う</translation>
    </message>
</context>
<context>
    <name>Widgets</name>
    <message>
        <source>Style</source>
        <translation>スタイル</translation>
    </message>
    <message>
        <source>Most to show</source>
        <translation>最大表示数</translation>
    </message>
    <message>
        <source>On a plate</source>
        <translation>背景を付ける</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>バー</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>リング</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Repeat for each character</source>
        <translation>キャラクターごとに繰り返す</translation>
    </message>
    <message>
        <source>Columns, or 0 for the best</source>
        <translation>列数（0 で自動）</translation>
    </message>
    <message>
        <source>Meters</source>
        <translation>ゲージ</translation>
    </message>
    <message>
        <source>Attribute bars</source>
        <translation>ステータスのバー</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>ペット</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>パーティ</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>アラート</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>横並び</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>縦並び</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>Two panes</source>
        <translation>2 分割</translation>
    </message>
    <message>
        <source>Not live</source>
        <translation>ライブ停止中</translation>
    </message>
    <message>
        <source>No effects</source>
        <translation>効果なし</translation>
    </message>
    <message>
        <source>No bars yet</source>
        <translation>バーはまだありません</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>途絶</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>コンソール</translation>
    </message>
    <message>
        <source>stale, %1</source>
        <translation>途絶 %1</translation>
    </message>
    <message>
        <source>replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>messages refused</source>
        <translation>メッセージ拒否中</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>live</source>
        <translation>ライブ</translation>
    </message>
    <message>
        <source>Stale, %1 ago</source>
        <translation>%1前に途絶</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>All slots</source>
        <translation>すべてのスロット</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>アビリティ</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>スロット</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>ポートレート</translation>
    </message>
    <message>
        <source>Score and clock</source>
        <translation>スコアと時計</translation>
    </message>
    <message>
        <source>Timers</source>
        <translation>タイマー</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>ロビー</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>Mirror, for the right side</source>
        <translation>右側用に反転</translation>
    </message>
    <message>
        <source>More values</source>
        <translation>その他の値</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Health and mana</source>
        <translation>HP とマナ</translation>
    </message>
    <message>
        <source>Kills and deaths</source>
        <translation>キルとデス</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>横長</translation>
    </message>
    <message>
        <source>Tall</source>
        <translation>縦長</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Ultimate</source>
        <translation>アルティメット</translation>
    </message>
    <message>
        <source>Items and weapons</source>
        <translation>アイテムと武器</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>所持金</translation>
    </message>
    <message>
        <source>Respawn countdown</source>
        <translation>復活までの時間</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>The left team</source>
        <translation>左のチーム</translation>
    </message>
    <message>
        <source>The right team</source>
        <translation>右のチーム</translation>
    </message>
    <message>
        <source>Every player</source>
        <translation>全プレイヤー</translation>
    </message>
    <message>
        <source>Cards side by side</source>
        <translation>横に並べる枚数</translation>
    </message>
    <message>
        <source>The team&apos;s totals</source>
        <translation>チームの合計</translation>
    </message>
    <message>
        <source>Score bar</source>
        <translation>スコアバー</translation>
    </message>
    <message>
        <source>Show the lead in</source>
        <translation>リードを示す値</translation>
    </message>
    <message>
        <source>Players alive</source>
        <translation>生存者数</translation>
    </message>
    <message>
        <source>Team&apos;s cards</source>
        <translation>チームのカード</translation>
    </message>
    <message>
        <source>Player card</source>
        <translation>プレイヤーカード</translation>
    </message>
    <message>
        <source>Lower third</source>
        <translation>下部テロップ</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>Graph of the lead</source>
        <translation>リードのグラフ</translation>
    </message>
    <message>
        <source>Event feed</source>
        <translation>イベントフィード</translation>
    </message>
    <message>
        <source>Seconds on show</source>
        <translation>表示する秒数</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Crop it to fill the box</source>
        <translation>切り抜いて枠を埋める</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>図形</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>四角</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>丸</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>フォント</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>太さ</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>太字</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>文字の色</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗り</translation>
    </message>
    <message>
        <source>Gradient to</source>
        <translation>グラデーション先</translation>
    </message>
    <message>
        <source>Picture behind</source>
        <translation>背景画像</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>角の半径</translation>
    </message>
    <message>
        <source>Slant in degrees</source>
        <translation>傾き（度）</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>枠線</translation>
    </message>
    <message>
        <source>Border colour</source>
        <translation>枠線の色</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Last %1</source>
        <translation>直近 %1</translation>
    </message>
    <message>
        <source>K / D / A</source>
        <extracomment>Kills, deaths and assists, as short as can be.</extracomment>
        <translation>K / D / A</translation>
    </message>
    <message>
        <source>%1 alive</source>
        <translation>生存 %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>ラウンド %1</translation>
    </message>
    <message>
        <source>vs</source>
        <extracomment>Between two teams, as short as can be.</extracomment>
        <translation>vs</translation>
    </message>
    <message>
        <source>Best of %1</source>
        <translation>BO%1</translation>
    </message>
    <message>
        <source>Back in %1</source>
        <translation>復活まで %1</translation>
    </message>
    <message>
        <source>Instead of the level</source>
        <translation>レベルの代わりに表示</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>What comes next</source>
        <translation>次の予定</translation>
    </message>
    <message>
        <source>Death recap</source>
        <translation>デスの振り返り</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>推移</translation>
    </message>
    <message>
        <source>Match summary</source>
        <translation>試合のまとめ</translation>
    </message>
    <message>
        <source>Every value, if the game declares no bars</source>
        <translation>ゲームがバーを宣言しない場合はすべての値</translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation>%1 を停止</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>%1 を開始</translation>
    </message>
    <message>
        <source>Nothing is due</source>
        <translation>予定はありません</translation>
    </message>
    <message>
        <source>Close the recap</source>
        <translation>振り返りを閉じる</translation>
    </message>
    <message>
        <source>Next death</source>
        <translation>次のデス</translation>
    </message>
    <message>
        <source>Previous death</source>
        <translation>前のデス</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>デス</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2件中%1件</translation>
    </message>
    <message>
        <source>%1 damage in the last %2 s</source>
        <translation>直前 %2 秒で %1 ダメージ</translation>
    </message>
    <message>
        <source>%1 health lost in the last %2 s</source>
        <translation>直前 %2 秒で HP %1 減少</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 health, %2 s before</source>
        <translation>%2 秒前の HP %1</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>デス</translation>
    </message>
    <message>
        <source>Ready, not used</source>
        <translation>使用可能だが未使用</translation>
    </message>
    <message>
        <source>Close the summary</source>
        <translation>まとめを閉じる</translation>
    </message>
    <message>
        <source>Uptime of effects</source>
        <translation>効果の維持率</translation>
    </message>
    <message>
        <source>Match over</source>
        <translation>試合終了</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>敗北</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>与ダメージ</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>被ダメージ</translation>
    </message>
    <message>
        <source>Healing done</source>
        <translation>回復量</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>使用可能</translation>
    </message>
    <message>
        <source>Not usable</source>
        <translation>使用不可</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>%1 不足</translation>
    </message>
    <message>
        <source>%1 to spare</source>
        <translation>%1 の余裕</translation>
    </message>
    <message>
        <source>This game reports no hits</source>
        <translation>このゲームは被弾を通知しません</translation>
    </message>
    <message>
        <source>Killed by %1</source>
        <translation>%1 に倒された</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>最大 %1</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Colour-blind safe</source>
        <translation>色覚サポート</translation>
    </message>
    <message>
        <source>The same as the window</source>
        <translation>ウィンドウと同じ</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>アリーナ</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>レジェンド</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>バブル</translation>
    </message>
</context>
<context>
    <name>display</name>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1時間</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Mana</source>
        <translation>マナ</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>スタミナ</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>エネルギー</translation>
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
        <translation>%1B</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>馬</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>騎乗</translation>
    </message>
</context>
<context>
    <name>hud::Dialer</name>
    <message>
        <source>no answer</source>
        <translation>応答なし</translation>
    </message>
    <message>
        <source>Waiting for %1: %2</source>
        <translation>%1 を待っています: %2</translation>
    </message>
</context>
<context>
    <name>hud::DocumentFolder</name>
    <message>
        <source>cannot move %1: %2</source>
        <translation>%1 を移動できません: %2</translation>
    </message>
</context>
<context>
    <name>hud::FeedWorker</name>
    <message>
        <source>Nobody is playing just now.</source>
        <translation>現在は誰もプレイしていません。</translation>
    </message>
</context>
<context>
    <name>hud::HavenSource</name>
    <message>
        <source>There is no Haven &amp; Hearth store %1 yet, so Hudscope waits for it.</source>
        <translation>Haven &amp; Hearthのストア %1 がまだないため、待機します。</translation>
    </message>
    <message>
        <source>The Haven &amp; Hearth store %1 cannot be read: %2</source>
        <translation>Haven &amp; Hearthのストア %1 を読めません: %2</translation>
    </message>
</context>
<context>
    <name>hud::OriginReader</name>
    <message>
        <source>it is not a file</source>
        <translation>ファイルではありません</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>空です</translation>
    </message>
    <message>
        <source>it points to another address, and a feed reads only its own</source>
        <translation>別のアドレスを指していますが、フィードは自分のアドレスしか読みません</translation>
    </message>
    <message>
        <source>it answers with HTTP status %1</source>
        <translation>HTTPステータス %1 が返ります</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>応答なし</translation>
    </message>
    <message>
        <source>Waiting for the game at %1</source>
        <translation>%1 でゲームを待っています</translation>
    </message>
    <message>
        <source>Waiting for the game at %1: %2</source>
        <translation>%1 でゲームを待っています: %2</translation>
    </message>
    <message>
        <source>a piece of its data is over the limit of %1 MiB</source>
        <translation>データの一部が上限の %1 MiB を超えています</translation>
    </message>
    <message>
        <source>another program listens on that port. Close it, or choose another port here and in the game.</source>
        <translation>別のプログラムがそのポートを使っています。終了するか、こことゲームで別のポートを選んでください。</translation>
    </message>
    <message>
        <source>cannot listen there. The address is this machine&apos;s own, not the game&apos;s; 0.0.0.0 hears other machines too.</source>
        <translation>そこでは待ち受けできません。アドレスはゲームではなくこのマシンのものです。0.0.0.0 ならほかのマシンからも受信します。</translation>
    </message>
    <message>
        <source>%1. A feed for a game on this machine can accept it, with checkCertificate = false.</source>
        <translation>%1。このマシン上のゲームのフィードなら、checkCertificate = false で受け入れられます。</translation>
    </message>
    <message>
        <source>there is no such file yet</source>
        <translation>そのファイルはまだありません</translation>
    </message>
</context>
<context>
    <name>hud::Recorder</name>
    <message>
        <source>Cannot record to %1: %2</source>
        <translation>%1 に記録できません: %2</translation>
    </message>
    <message>
        <source>The recording stopped: cannot write %1: %2. What was written so far still opens.</source>
        <translation>%1 に書き込めないため、記録が止まりました: %2。ここまでの内容は開けます。</translation>
    </message>
    <message>
        <source>Cannot create %1: %2</source>
        <translation>%1 を作成できません: %2</translation>
    </message>
    <message>
        <source>The recording stopped: another program deleted or changed %1.</source>
        <translation>記録を停止しました。別のプログラムが %1 を削除または変更しました。</translation>
    </message>
</context>
<context>
    <name>hud::RollingHistory</name>
    <message>
        <source>The history stopped: %1</source>
        <translation>履歴が停止しました: %1</translation>
    </message>
</context>
<context>
    <name>hud::Server</name>
    <message>
        <source>Port %1 is already in use, probably by another Hudscope. Close that program, or choose another port with --port.</source>
        <translation>ポート%1は使用中です。別のHudscopeが動いている可能性があります。それを終了するか、--port で別のポートを指定してください。</translation>
    </message>
    <message>
        <source>This machine has no address %1. Give --listen one of its own, or 0.0.0.0 for all of them.</source>
        <translation>このPCにアドレス %1 はありません。--listen にはこのPCのアドレスか、すべてを表す 0.0.0.0 を指定してください。</translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2. Choose another port with --port.</source>
        <translation>ポート%1を開けません: %2。--port で別のポートを指定してください。</translation>
    </message>
    <message>
        <source>Hudscope&apos;s port is not open.</source>
        <translation>Hudscopeのポートが開いていません。</translation>
    </message>
</context>
</TS>
