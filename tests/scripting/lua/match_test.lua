-- luacheck: std lua54, read globals hud same raises listen heard me
local function match(fields)
  return '{"type":"match",' .. fields .. "}"
end

local opening = match([["t":100,"phase":"live","clock":60,"attributes":{"Map":"Keep","Round":11},
  "teams":[{"id":"red","name":"Red Foxes","icon":"flame","score":3,"color":"#ff0000",
            "attributes":{"Gold":500,"Side":"east"}},{"id":"blue"}],
  "timers":[{"id":"boss","name":"Dragon","remaining":30,"duration":40}] ]])

local kept

return {
  ["there is no match before a game sends one"] = {
    function() same({ hud.match(), hud.gameTime("game"), me():match() }, {}) end,
    '{"t":7,"name":"Aria"}', function() same({ hud.gameTime(), hud.match(), me():match() }, { 7 }) end,
  },

  ["the game's time is not the script's"] = {
    2, '{"t":100,"rate":2}', 1.5, function() same({ hud.now(), hud.gameTime() }, { 3.5, 103 }) end,
    '{"t":50,"rate":0}', 1, function() same({ hud.now(), hud.gameTime() }, { 4.5, 50 }) end,
  },

  ["a match describes itself, its teams and its timers"] = { opening, 10, function()
    local it = hud.match()
    same(it:info(), { source = "game", exists = true, phase = "live", clock = 70, clockRate = 1,
                      clockText = "1:10" })
    same({ it:attribute():get("round"):value(), it:text():get("map"):value(), it:attribute():count() },
         { 11, "Keep", 1 })
    same(it:attribute():get("Round"):session(), nil)

    local red = it:team():get("red")
    same(red:info(), { id = "red", name = "Red Foxes", icon = "flame", score = 3, color = "#ff0000ff",
                       index = 1 })
    same(it:team():list()[2]:info(), { id = "blue", name = "blue", index = 2 })
    same({ red:attribute():get("Gold"):value(), red:text():get("Side"):value(), it:team():find("Fox") },
         { 500, "east", red })
    same(it:timer():get("boss"):info(), { id = "boss", name = "Dragon", duration = 40, remaining = 20,
                                          remainingFraction = 0.5, remainingText = "20 s", index = 1 })
  end },

  ["a character finds its team"] = {
    opening, '{"team":"red","portrait":"dota2:hero:axe","npc":true}', function()
      same({ me():team(), me():portrait(), me():npc() }, { "red", "dota2:hero:axe", true })
      same({ me():match(), me():match():team():get(me():team()):score() }, { hud.match(), 3 })
    end,
  },

  ["the clock and the timers wait while their game is stale"] = {
    opening, 5, '{"type":"disconnect","source":"game"}', 60, function()
      same({ hud.match():clock(), hud.match():timer():get("boss"):remaining() }, { 65, 25 })
    end,
  },

  ["a team is one object while it is listed"] = {
    opening, function()
      local red = hud.match():team():get("red")
      kept = { team = red, gold = red:attribute():get("Gold") }
    end, match('"teams":[{"id":"blue"},{"id":"red","score":4,"attributes":{"Gold":650}}]'), function()
      same({ hud.match():team():get("red"), kept.team:index(), kept.gold:value() }, { kept.team, 2, 650 })
    end, match('"teams":[]'), function()
      same({ kept.team:exists(), kept.team:score(), kept.gold:exists(), kept.gold:value() },
           { false, 4, false, 650 })
    end,
  },

  ["a match that goes keeps its last values"] = {
    opening, function() kept = { match = hud.match(), boss = hud.match():timer():get("boss") } end,
    4, '{"type":"reset"}', 9, function()
      same({ kept.match:exists(), kept.match:clock(), kept.match:team():count(), kept.boss:remaining() },
           { false, 64, 0, 26 })
      same(hud.match(), nil)
    end,
  },

  ["a match's life is told, but not the running of its clock"] = {
    listen("MatchAdded", "MatchRemoved", "AttributeAdded", "TextAdded"), function()
      kept = {}
      hud.event():on("MatchChanged", function(it, before)
        kept[#kept + 1] = ("%s to %s, %s"):format(before.phase, it:phase(), it:winner())
      end)
    end, opening, 1, opening, match('"clock":200'), function() same(kept, {}) end,
    match('"attributes":{"Round":12}'), match('"phase":"over","winner":"red"'), match('"phase":"lobby"'),
    '{"type":"reset"}', function()
      same(kept, { "live to live, nil", "live to over, red", "over to lobby, nil" })
      same(heard(), { "MatchAdded Match(game)", "MatchRemoved Match(game)" })
    end,
  },

  ["a handler is about its own game"] = {
    '{"source":"a","t":10,"name":"A"}', match('"source":"a","phase":"lobby"'),
    match('"source":"b","t":20,"phase":"over"'), function()
      same({ hud.gameTime(), hud.match():phase() }, { 10, "lobby" })
      same({ hud.gameTime("b"), hud.match("b"):phase(), hud.gameTime("c"), hud.match("c") }, { 20, "over" })
      hud.event():on("GameEvent", function() kept = { hud.gameTime(), hud.match():phase() } end)
    end, '{"type":"event","source":"b","kind":"objective"}', function() same(kept, { 20, "over" }) end,
  },

  ["an event says what happened, to whom and when"] = {
    opening, '{"actor":"ilse","name":"Ilse"}', function()
      hud.event():on("GameEvent", function(event, session) kept = { event, session } end)
    end, 2, [[{"type":"event","kind":"damage","actor":"ilse","by":"spider","ability":"Bite","amount":6,
               "text":"Bitten"}]], 5, function()
      same(kept[1]:info(), { kind = "damage", actor = "ilse", by = "spider", ability = "Bite", amount = 6,
                             text = "Bitten", source = "game", time = 102, clock = 62 })
      same(kept[2]:name(), "Ilse")
    end,
  },

  ["each event that is sent is told once, and creates no character"] = {
    '{"name":"Aria"}', listen("GameEvent", "SessionAdded"), '{"type":"event","kind":"objective"}',
    '{"dead":true}', '{"type":"event","kind":"death","actor":"player"}',
    '{"type":"event","kind":"heal","actor":"stranger"}', '{"type":"event"}', function()
      same(heard(), { "GameEvent GameEvent(objective)", "GameEvent GameEvent(death) Session(player)",
                      "GameEvent GameEvent(heal) Session(stranger)" })
      same(hud.session():count(), 1)
    end,
  },
}
