-- luacheck: std lua54, read globals hud same raises listen heard me
local hello = [[{"type":"hello","t":0,
  "effectUi":[{"tag":"Status.Burning","name":"On fire","kind":"debuff","description":"Hot."},
              {"tag":"Status.Haste","priority":5}],
  "bars":[{"id":"mana","attribute":"Mana","max":"MaxMana","color":"mana"}]}]]
local fire = '{"id":"a","tags":["Status.Burning.Big"],"start":0,"duration":10,"stacks":2}'

local function effects(...)
  return '{"effects":[' .. table.concat({ ... }, ",") .. "]}"
end

local kept

return {
  ["merged effects are the icons, and raw ones all that the game sent"] = {
    hello, effects(fire, '{"id":"b","tags":["Status.Burning"],"start":0,"duration":20}',
                   '{"id":"c","tags":["Status.Haste"]}', '{"id":"d","tags":["Secret"]}',
                   '{"id":"e","tags":["Status.Burning"],"inhibited":true}'), 5, function()
      local merged, raw = me():effect(), me():rawEffect()
      same({ merged:count(), raw:count(), raw:count("Burning") }, { 2, 5, 3 })
      same(merged:list()[1]:tag(), "Status.Haste")
      same(merged:get("status.burning"):info(), {
        tag = "Status.Burning", name = "On fire", description = "Hot.", kind = "debuff", priority = 0,
        stacks = 3, stacksText = "3", start = 0, remaining = 15, remainingFraction = 0.75,
        remainingText = "15 s", index = 2,
      })
      same(merged:find("On fire"), merged:find("Burning"))
      same(raw:get("a"):info(), { id = "a", tags = { "Status.Burning.Big" }, stacks = 2, inhibited = false,
                                  start = 0, duration = 10, remaining = 5, remainingFraction = 0.5, index = 1 })
      same({ raw:get("e"):inhibited(), raw:get("c"):remaining(), raw:get("A") }, { true })
    end,
  },

  ["tags match on whole parts"] = { hello, effects(fire), function()
    local raw = me():rawEffect():get("a")
    same({ raw:hasTag("status.burning"), raw:hasTag("Status.Burn"), me():effect():list()[1]:hasTag("Status") },
         { true, false, true })
  end },

  ["time passing is no change, and a renewal is"] = {
    hello, listen("EffectAdded", "EffectChanged", "RawEffectAdded", "RawEffectChanged"), effects(fire),
    3, effects(fire), function()
      same(heard(), { "RawEffectAdded RawEffect(a) Session(player)",
                      "EffectAdded Effect(Status.Burning) Session(player)" })
    end, effects((fire:gsub('"start":0', '"start":3'))), function()
      same(heard(), { "RawEffectChanged RawEffect(a) Session(player)",
                      "EffectChanged Effect(Status.Burning) Session(player)" })
    end,
  },

  ["a countdown follows the game's clock, and stops where the effect was removed"] = {
    hello, effects(fire), function() kept = { me():effect():list()[1], me():rawEffect():list()[1] } end,
    2, '{"type":"ping","rate":0}', 60, function() same(kept[1]:remaining(), 8) end,
    '{"type":"ping","rate":1}', 1, listen("EffectRemoved", "RawEffectRemoved"), effects(), 5, function()
      same({ kept[1]:remaining(), kept[2]:remaining(), kept[1]:exists(), #heard() }, { 7, 7, false, 2 })
    end,
  },

  ["a late entry shows an effect that was hidden"] = {
    effects(fire), listen("EffectAdded"), hello,
    function() same(heard(), { "EffectAdded Effect(Status.Burning) Session(player)" }) end,
  },

  ["the console's effects come and go"] = {
    hello, effects(), listen("EffectAdded", "EffectChanged", "EffectRemoved"),
    '{"type":"local","action":"apply","source":"game","actor":"player","tag":"Status.Haste","duration":2}',
    1, effects(), function() same({ #heard(), me():rawEffect():count() }, { 1, 0 }) end,
    1, function() same(heard(), { "EffectRemoved Effect(Status.Haste) Session(player)" }) end,
  },

  ["attributes ignore case, and a change gives the value before"] = {
    listen("AttributeAdded", "AttributeChanged", "AttributeRemoved"),
    '{"attributes":{"Mana":35}}', '{"attributes":{"mana":35}}', '{"attributes":{"MANA":2.5}}', function()
      kept = me():attribute():get("mana")
      same({ kept:info(), me():attribute():get("Rage") }, { { name = "Mana", value = 2.5 } })
    end, '{"attributes":{"Mana":false}}', function()
      same({ kept:exists(), kept:value() }, { false, 2.5 })
      same(heard(), { "AttributeAdded Attribute(Mana) Session(player)",
                      "AttributeChanged Attribute(Mana) Session(player) 35",
                      "AttributeRemoved Attribute(Mana) Session(player)" })
    end,
  },

  ["bars are those on show"] = {
    hello, listen("BarAdded", "BarChanged", "BarRemoved"), '{"attributes":{"Other":1}}',
    function() same(me():bar():list(), {}) end,
    '{"attributes":{"Mana":120}}', function() same(me():bar():get("MANA"):max(), nil) end,
    '{"attributes":{"MaxMana":80}}', '{"attributes":{"Other":2}}', function()
      same(me():bar():find("Mana"):info(), { id = "mana", name = "Mana", attribute = "Mana", color = "mana",
                                             priority = 0, value = 120, max = 80, fraction = 1, index = 1 })
    end, '{"attributes":{"Mana":false}}', function()
      same(heard(), { "BarAdded Bar(mana) Session(player)", "BarChanged Bar(mana) Session(player)",
                      "BarRemoved Bar(mana) Session(player)" })
    end,
  },
}
