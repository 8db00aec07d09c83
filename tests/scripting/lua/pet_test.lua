-- luacheck: std lua54, read globals hud same raises listen heard me
local function pet(fields)
  return '{"pet":{' .. fields .. "}}"
end

local function names()
  local found = {}
  for i, event in ipairs(heard()) do found[i] = event:match("%S+") end
  return found
end

local cases = {
  ["with no pet, the getters give the defaults"] = { '{"name":"A"}', function()
    local bar = me():pet()
    same({ bar:exists(), bar:GetPercent(), bar:GetMaxHealth(), bar:GetSymbol(), bar:GetSymbol2(),
           bar:GetOverTime(), bar:GetPulse(), bar:GetDebugString() }, { false, 1, 0, 0, 0, 0, 0, "no pet" })
    same({ me():pet(), bar:GetMaxBonus(), bar:GetPercentBonus() }, { bar })
  end },

  ["the getters read the pet"] = {
    pet('"name":"Moss","percent":0.85,"maxHealth":200,"symbol":"feet_horseshoe","symbol2":-1,"status":1'),
    function()
      local bar = me():pet()
      same({ bar:GetPercent(), bar:GetMaxHealth(), bar:GetSymbol(), bar:GetSymbol2() },
           { 0.85, 200, 0x7BB765F7, 0xFFFFFFFF })
      same(bar:GetDebugString(), "85.00% of 200, sym: 0x7BB765F7, stat: 1")
      same(bar:info(), { name = "Moss", percent = 0.85, health = 170, maxHealth = 200, status = 1,
                         overTime = 1, symbol = 0x7BB765F7, symbol2 = 0xFFFFFFFF, skin = 0 })
    end, pet('"maxBonus":40,"bonusPercent":0.5'), function()
      same({ me():pet():GetMaxBonus(), me():pet():GetPercentBonus() }, { 40, 0.5 })
    end,
  },

  ["there are no setters"] = { pet('"percent":1'), function()
    for _, name in ipairs({ "SetSymbol", "SetMaxHealth", "SetPetSkin", "SetPet", "OnUpdate" }) do
      same(me():pet()[name], nil)
    end
  end },

  ["a pulse is an event, and resetting it is local"] = {
    pet('"percent":1'), listen("PetPulsed", "clientpethealthpulsedirty"), pet('"percent":0.5'), function()
      same(me():pet():GetPulse(), 2)
      me():pet():ResetPulse()
      same({ me():pet():GetPulse(), heard()[1]:sub(-17) }, { 0, "Session(player) 2" })
    end, pet('"percent":0.6,"overtime":true'), pet('"pulse":1'), pet('"pulse":1'), function()
      same({ me():pet():GetPulse(), #heard() }, { 1, 4 })
    end,
  },

  ["another id is another pet"] = {
    listen("PetAdded", "PetChanged", "PetRemoved"), pet('"id":1,"name":"Moss"'), pet('"name":"Moss"'),
    pet('"percent":0.5'), pet('"id":2'), '{"pet":false}', function()
      same(names(), { "PetAdded", "PetChanged", "PetRemoved", "PetAdded", "PetRemoved" })
    end,
  },
}

for status, trend in pairs({ [0] = 0, 1, 2, -2, -1, 0 }) do
  cases["status " .. status .. " gives its trend"] = {
    pet('"status":' .. status), function() same(me():pet():GetOverTime(), trend) end,
  }
end

local dirty = {
  clientpethealthsymboldirty = '"symbol":1', clientpethealthsymbol2dirty = '"symbol2":1',
  clientpethealthstatusdirty = '"conditions":["fire"]', clientpetmaxhealthdirty = '"maxHealth":9',
  clientpethealthdirty = '"percent":0.5', clientpetmaxbonusdirty = '"maxBonus":9',
  clientpetbonuspctdirty = '"bonusPercent":0.5', clientpetskindirty = '"skin":"snow"',
}
local all = {}
for event in pairs(dirty) do all[#all + 1] = event end
for event, change in pairs(dirty) do
  cases[event .. " fires alone, and once"] = {
    pet('"maxBonus":1'), listen(table.unpack(all)), pet(change), pet(change),
    function() same(names(), { event }) end,
  }
end

cases["the bonus has its event under the game's name too"] = {
  pet('"maxBonus":1'), listen("clientpetbonusdirty", "clientpetbonuspctdirty"), pet('"bonusPercent":0.5'),
  function() same(names(), { "clientpetbonusdirty", "clientpetbonuspctdirty" }) end,
}

return cases
