-- luacheck: std lua54, read globals hafen hud same raises listen heard me window
local vitals = [[{"meters":[
  {"id":"h","res":"gfx/hud/meter/hp","value":0.5,"color":"#ff000080"},
  {"id":"s","res":"gfx/hud/meter/stam","value":1},
  {"id":"x","res":"gfx/hud/meter/häst","value":0.25}]}]]
local red = { r = 255, g = 0, b = 0, a = 128 }

local function health(segments)
  return '{"meters":[{"id":"h","res":"hp","segments":' .. segments .. "}]}"
end

local function names(meters)
  local found = {}
  for i, meter in ipairs(meters) do found[i] = meter:res():match("[^/]*$") end
  return found
end

local function hp()
  return me():meter():find("hp")
end

local kept, frozen

return {
  ["list, count and find go by layout order"] = { vitals, function()
    local meters = me():meter()
    same(names(meters:list()), { "hp", "stam", "häst" })
    same(names(meters:list("st")), { "stam", "häst" })
    same({ meters:count(), meters:count("st"), meters:count("mount") }, { 3, 2, 0 })
    same(meters:find("st"):index(), 2)
    same(meters:find("häst"):res(), "gfx/hud/meter/häst")
  end },

  ["a filter is an exact substring, and a miss is nil"] = { vitals, function()
    for _, miss in ipairs({ " hp", "hp ", "HP", "h.", "mount" }) do same(me():meter():find(miss), nil) end
    same(me():meter():list("mount"), {})
    raises("string or function expected", me():meter().find, me():meter(), 1)
  end },

  ["a filter may be a function"] = { vitals, function()
    same(names(me():meter():list(function(meter) return meter:info().value < 1 end)), { "hp", "häst" })
  end },

  ["a nameless meter matches no filter"] = { '{"meters":[{"value":1}]}', function()
    same({ me():meter():count(), me():meter():count("") }, { 1, 0 })
  end },

  ["two meters may share a name"] = { '{"meters":[{"res":"hp"},{"res":"hp"}]}', function()
    local both = me():meter():list("hp")
    same({ #both, both[1] == both[2], hp() == both[1] }, { 2, false, true })
  end },

  ["get raises, and points to find and list"] = { vitals, function()
    local function get() return me():meter():get("hp") end
    raises("session:meter() has no verb 'get'", get)
    raises("session:meter():find(needle)", get)
    raises("session:meter():list()[n]", get)
  end },

  ["each character has its own bars"] = {
    vitals, '{"actor":"alt","meters":[{"res":"x"},{"res":"hp","value":0.1}]}', function()
      local alt = hafen.session():get("alt"):meter():find("hp")
      same(hafen.session():current(), me())
      same({ alt:info().value, alt:index(), hp():index() }, { 0.1, 2, 1 })
      same(alt:session():id(), "alt")
    end,
  },

  ["the collection is one object, and reading it allocates nothing"] = { vitals, function()
    local session = me()
    same(session:meter(), session:meter())
    local function read()
      collectgarbage()
      local before = collectgarbage("count")
      for _ = 1, 100 do session:meter():find("hp") end
      return collectgarbage("count") - before
    end
    read()
    same(read() < 1, true)
  end },

  ["a character that is gone answers an empty array"] = {
    vitals, function() kept = { me():meter(), hp() } end, '{"type":"roster","actors":[]}', function()
      same({ kept[1]:list(), kept[1]:count(), kept[2]:exists() }, { {}, 0, false })
      same(me():meter(), kept[1])
      same(hafen.session():get("nobody"):meter():list(), {})
    end,
  },

  ["meters are interned, even when held weakly"] = {
    vitals, function()
      same(hp(), me():meter():list()[1])
      kept = setmetatable({ [hp()] = true }, { __mode = "k" })
    end, health("[]"), function()
      collectgarbage()
      same(kept[hp()], true)
    end,
  },

  ["a meter is live"] = {
    vitals, function() kept = hp() end,
    '{"meters":[{"id":"s"},{"id":"h","res":"renamed","value":0.1}]}', function()
      same({ kept:res(), kept:index(), kept:exists(), kept:info().value }, { "renamed", 2, true, 0.1 })
    end,
  },

  ["there is no write side, and no value"] = { vitals, function()
    raises("read-only", function() hp().res = "x" end)
    raises("read-only", function() hp():segment():list()[1].value = 1 end)
    raises("method 'value'", function() return hp():value() end)
    hp():info().segments[1].value = 0
    table.remove(me():meter():list())
    same({ hp():info().value, me():meter():count() }, { 0.5, 3 })
    same(getmetatable(hp()), "Meter")
  end },

  ["a method refuses another object"] = { vitals, function()
    raises("Meter expected", hp().res, me())
    raises("Meter expected", hp().res)
  end },

  ["info is a plain snapshot"] = { vitals, function()
    same(hp():info(), { res = "gfx/hud/meter/hp", index = 1, value = 0.5, color = red,
                        segments = { { value = 0.5, color = red } } })
  end },

  ["reads are guarded"] = { '{"meters":[{"id":"new"}]}', function()
    local meter = me():meter():list()[1]
    same({ meter:exists(), meter:segment():list(), meter:info() }, { true, {}, { index = 1, segments = {} } })
    same(meter:res(), nil)
  end },

  ["segments are compacted, in draw order, and clamped"] = {
    health('[null,{"value":1.5},false,{"color":"#ff000080"},{"value":-1}]'), function()
      local segments = hp():segment():list()
      for n, segment in ipairs(segments) do same(segment:index(), n) end
      same({ #segments, hp():segment():count() }, { 3, 3 })
      same({ segments[1]:value(), segments[2]:value(), segments[3]:value() }, { 1, nil, 0 })
      same({ segments[1]:color(), segments[2]:color() }, { nil, red })
      same(segments[2]:info(), { color = red })
      same(hp():info().segments, { { value = 1 }, { color = red }, { value = 0 } })
    end,
  },

  ["segments are fresh, and live"] = {
    health('[{"value":1},{"value":0.5}]'), function()
      local bands = hp():segment()
      same({ bands == hp():segment(), bands:list()[1] == bands:list()[1] }, { false, false })
      kept = { bands, bands:list() }
    end, health('[{"value":0.25}]'), function()
      local first, second = table.unpack(kept[2])
      same({ kept[1]:count(), first:value(), second:index() }, { 1, 0.25, 2 })
      same({ second:value(), second:color(), second:info() }, {})
    end,
  },

  ["the bars arrive after the character has entered the world"] = {
    listen("SessionEnteredWorld", "MeterAdded"), function()
      hafen.event():on("SessionEnteredWorld", function(session) kept = session:meter():list() end)
    end, vitals, function()
      same(kept, {})
      same(heard(), {
        "SessionEnteredWorld Session(player)",
        "MeterAdded Meter(gfx/hud/meter/hp) Session(player)",
        "MeterAdded Meter(gfx/hud/meter/stam) Session(player)",
        "MeterAdded Meter(gfx/hud/meter/häst) Session(player)",
      })
    end,
  },

  ["mounting adds two bars, and dismounting removes them"] = {
    '{"meters":[{"res":"hp"}]}', listen("MeterAdded", "MeterRemoved", "MeterChanged"),
    '{"meters":[{"res":"hp"},{"res":"häst"},{"res":"mount"}]}', '{"meters":[{"res":"hp"}]}', function()
      same(heard(), {
        "MeterAdded Meter(häst) Session(player)", "MeterAdded Meter(mount) Session(player)",
        "MeterRemoved Meter(häst) Session(player)", "MeterRemoved Meter(mount) Session(player)",
      })
    end,
  },

  ["only another value or colour is a change"] = {
    health('[{"value":1}]'), listen("MeterChanged"),
    health('[{"value":1}]'), health('[{"value":2}]'),
    '{"meters":[{"id":"first"},{"id":"h","res":"other","value":1}]}', function() same(heard(), {}) end,
    health('[{"value":0.5}]'), health('[{"value":0.5,"color":"#000000"}]'),
    health('[{"value":0.5,"color":"#000000"},{"value":0}]'), function() same(#heard(), 3) end,
  },

  ["a new meter can be younger than its name"] = {
    listen("MeterAdded", "MeterChanged"), function()
      hafen.event():on("MeterAdded", function(meter) kept = meter end)
    end, '{"meters":[{"id":"m"}]}', '{"meters":[{"id":"m","res":"mount"}]}', function()
      same(heard(), { "MeterAdded Meter(?) Session(player)" })
      same({ kept:res(), me():meter():find("mount") }, { "mount", kept })
    end,
  },

  ["a removed meter keeps answering, and one that returns is another"] = {
    vitals, function()
      hafen.event():on("MeterRemoved", function(meter)
        same({ meter:exists(), meter:index() }, { false })
        kept = kept or meter
      end)
    end, '{"meters":[]}', health('[{"value":1}]'), function()
      same({ kept:res(), kept:segment():list()[1]:value() }, { "gfx/hud/meter/hp", 0.5 })
      same({ kept:exists(), kept == hp(), me():meter():count(), kept:info().index }, { false, false, 1 })
    end,
  },

  ["a widget needs a window, and is read-only"] = {
    vitals, function() same(hp():widget(), nil) end, window, function()
      kept = hp():widget()
      same({ kept:type(), kept:meter(), hp():widget() }, { "IMeter", hp(), kept })
      same(kept:info(), { type = "IMeter", exists = true, label = "Health", role = "health" })
      raises("read-only", function() kept.visible = false end)
    end, '{"meters":[]}', function() same({ kept:exists(), kept:meter():widget() }, { false }) end,
  },

  ["swallowing updates freezes a bar"] = {
    health('[{"value":1}]'), listen("MeterChanged"), function()
      frozen = true
      hafen.event():message():on("set", function(ev)
        kept = { ev:msg(), ev:meter():info().value, ev:segments() }
        if frozen and ev:widget():type() == "IMeter" then ev:preventDefault() end
      end)
    end, health('[{"value":0.5}]'), '{"name":"unrelated"}', function()
      same({ hp():info().value, heard(), kept }, { 1, {}, { "set", 1, { { value = 0.5 } } } })
      frozen = false
    end, health('[{"value":0.5}]'), function() same({ hp():info().value, #heard() }, { 0.5, 1 }) end,
  },

  ["a bar thaws at its next update once the filter is off"] = {
    health('[{"value":1}]'), function()
      kept = hafen.event():message():on("*", function(ev) ev:preventDefault() end)
    end, health('[{"value":0.5}]'), function()
      same(hp():info().value, 1)
      kept:off()
    end, health('[{"value":0.25}]'), function() same(hp():info().value, 0.25) end,
  },

  ["health attributes stand in for a meter while there is none"] = {
    listen("MeterAdded", "MeterChanged", "MeterRemoved"),
    '{"attributes":{"Health":50,"MaxHealth":200}}', '{"attributes":{"Mana":1}}', function()
      same(hp():info(), { res = "gfx/hud/meter/hp", index = 1, value = 0.25, segments = { { value = 0.25 } } })
    end, '{"attributes":{"Health":20}}', '{"meters":[{"res":"stam"}]}', function()
      local stand_in = " Meter(gfx/hud/meter/hp) Session(player)"
      same(heard(), { "MeterAdded" .. stand_in, "MeterChanged" .. stand_in, "MeterRemoved" .. stand_in,
                      "MeterAdded Meter(stam) Session(player)" })
    end,
  },

  ["food is the one absolute reading, where the game gives it"] = {
    vitals, listen("FepChanged"), function() same(me():char():food(), nil) end,
    '{"type":"hello","effectUi":[{"tag":"Haven.Hunger.Full","name":"Full"}]}',
    [[{"attributes":{"Fep":12.5,"MaxFep":40,"Hunger":250,"FoodEfficacy":90},
       "effects":[{"tags":["Haven.Hunger.Full"]}]}]],
    '{"attributes":{"Other":1}}', function()
      local food = me():char():food()
      same({ food:fep():total(), food:fep():cap(), food:hunger():label() }, { 12.5, 40, "Full" })
      same(food:info(), { fep = { total = 12.5, cap = 40, entries = {} },
                          hunger = { level = 0.25, efficacy = 0.9, label = "Full" } })
      same(heard(), { "FepChanged Food Session(player)" })
    end,
  },

  ["%d takes a fraction whole"] = { function()
    same(("%d%% %5d %-3i| %x %d %d"):format(75.9, -2.5, 1.5, 255.5, "3.5", 0 / 0), "75%    -2 1  | ff 3 0")
    same(("%s %.1f %d"):format(0.5, 0.25, math.maxinteger), "0.5 0.2 9223372036854775807")
    raises("bad argument #2", string.format, "%d", "many")
    raises("bad argument #2", string.format, "%d")
  end },

  ["hud is hafen"] = { function() same(rawequal(hud, hafen), true) end },
}
