-- A stand-in for Don't Starve Together: the part of its API that the mod uses, and no more.
-- Usage: lua5.1 dst.lua MOD_FOLDER

local puppet = require("puppet")

local folder = arg[1]
local game = { reads = 0 }
local ticks, tasks = 0, {}
local TICK = 1 / 30

local function entity(fields)
    local listeners = {}
    function fields.ListenForEvent(_, event, listener)
        listeners[event] = listeners[event] or {}
        table.insert(listeners[event], listener)
    end
    function fields.RemoveEventCallback(_, event, listener)
        for index, known in ipairs(listeners[event]) do
            if known == listener then
                table.remove(listeners[event], index)
            end
        end
    end
    function fields:PushEvent(event, data)
        for _, listener in ipairs(listeners[event] or {}) do
            listener(self, data)
        end
    end
    return fields
end

-- Methods that return fields of `facts`, and must be called with a colon.
local function getters(facts, methods)
    local object = {}
    for method, fact in pairs(methods) do
        object[method] = function(self)
            assert(self == object, method .. " needs a colon")
            game.reads = game.reads + 1
            return facts[fact]
        end
    end
    return object
end

local function pet_health_bar(pet)
    local bar = getters(pet, {
        GetPercent = "percent", GetMaxHealth = "max", GetOverTime = "arrows", GetPulse = "pulse",
        GetPercentBonus = "bonus", GetMaxBonus = "max_bonus",
        GetSymbol = "symbol", GetSymbol2 = "symbol2",
    })
    bar._petskin = getters(pet, { value = "skin" })
    function bar.ResetPulse(self)
        assert(self == bar)
        pet.pulse = 0
    end
    return bar
end

local world = entity({ state = {
    cycles = 11, phase = "day", timeinphase = 0, season = "autumn", remainingdaysinseason = 9,
} })
game.world, game.server = world, { paused = false }
function world.HasTag(_, tag)
    return tag == "cave" and game.server.is_cave == true
end
function world.DoStaticPeriodicTask(_, period, action)
    table.insert(tasks, { ticks = math.floor(period / TICK + 0.5), action = action })
end

--- Makes a character, whose facts the test then changes through `me` and `pet`.
function game.spawn(prefab)
    local me = {
        health = 150, max_health = 150, health_penalty = 0, hunger = 112.5, max_hunger = 150,
        sanity = 160, max_sanity = 200, sanity_penalty = 0, temperature = 24.6, wetness = 0,
        max_wetness = 100, dead = false, tags = {}, items = {}, slots = 15,
        death_cause = "", killed_by_player = false,
    }
    local player = entity(getters(me, {
        GetTemperature = "temperature", IsFreezing = "freezing", IsOverheating = "overheating",
        GetMoisture = "wetness", GetMaxMoisture = "max_wetness",
    }))
    player.prefab, player.name, player.components = prefab, "Player one", {}
    player.replica = {
        health = getters(me, {
            GetCurrent = "health", Max = "max_health", GetPenaltyPercent = "health_penalty",
            IsDead = "dead", IsTakingFireDamage = "burning",
        }),
        hunger = getters(me, {
            GetCurrent = "hunger", Max = "max_hunger", IsStarving = "starving",
        }),
        sanity = getters(me, {
            GetCurrent = "sanity", Max = "max_sanity", GetPenaltyPercent = "sanity_penalty",
            IsInsane = "insane", IsEnlightened = "enlightened",
        }),
    }
    player.replica.inventory = getters(me, { GetNumSlots = "slots" })
    function player.replica.inventory.GetItemInSlot(_, place)
        return me.items[place]
    end
    player.replica.inventory.GetEquippedItem = player.replica.inventory.GetItemInSlot
    player.player_classified = {
        deathcause = getters(me, { value = "death_cause" }),
        isdeathbypk = getters(me, { value = "killed_by_player" }),
    }
    function player.HasTag(_, tag)
        return me.tags[tag] == true
    end
    if prefab == "wendy" then
        game.pet = {
            percent = 1, max = 600, arrows = 0, pulse = 0, symbol = 0, symbol2 = 0, skin = 0,
        }
        player.components.pethealthbar = pet_health_bar(game.pet)
    end
    game.me, game.player = me, player
end

--- Puts an item in a numbered slot, or in "hands", "body" or "head". Only some items stack.
function game.give(place, prefab, count)
    local stackable = count and getters({ count = count }, { StackSize = "count" })
    game.me.items[place] = { prefab = prefab, name = "A player's words", replica = {
        stackable = stackable,
    } }
end

--- Changes the player's health. `change` has `overtime`, and on a host `cause` and `afflicter`.
function game.change_health(amount, change)
    local me = game.me
    change.oldpercent = me.health / me.max_health
    me.health = math.max(0, math.min(me.health + amount, me.max_health))
    change.newpercent, me.dead = me.health / me.max_health, me.health == 0
    game.player:PushEvent("healthdelta", change)
end

--- The game's own badge, which draws a pulse and clears it.
function game.show_badge()
    local bar = game.player.components.pethealthbar
    game.flashes = 0
    local events = { "clientpethealthdirty", "clientpethealthpulsedirty", "clientpetbonusdirty" }
    for _, event in ipairs(events) do
        game.player:ListenForEvent(event, function()
            game.flashes = game.flashes + (bar:GetPulse() ~= 0 and 1 or 0)
            bar:ResetPulse()
        end)
    end
end

--- A sudden change of the pet's health, announced by `events` in that order.
function game.hit_pet(percent, events)
    game.pet.pulse, game.pet.percent = percent > game.pet.percent and 1 or 2, percent
    for _, event in ipairs(events) do
        game.player:PushEvent(event)
    end
end

function game.activate(player)
    world:PushEvent("playeractivated", player or game.player)
end

function game.deactivate(player)
    world:PushEvent("playerdeactivated", player or game.player)
end

function game.advance(seconds)
    for _ = 1, math.floor(seconds / TICK + 0.5) do
        ticks = ticks + 1
        for _, task in ipairs(tasks) do
            if ticks % task.ticks == 0 then
                task.action(world)
            end
        end
    end
end

-- As faulty as the game's: NaN and most control characters pass through.
local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n", ["\r"] = "\\r", ["\t"] = "\\t" }
local JSON = {
    text = function(text) return (text:gsub(".", ESCAPES)) end, number = tostring, empty = "[]",
}

local globals = {
    ipairs = ipairs, pairs = pairs, math = math, string = string, table = table, type = type,
    tostring = tostring, pcall = pcall, setmetatable = setmetatable, print = puppet.log,
    json = { encode_compliant = function(value) return puppet.encode(value, JSON) end },
    GetStaticTime = function() return ticks * TICK end,
    STRINGS = { NAMES = {
        WENDY = "Wendy", WILSON = "Wilson", ABIGAIL = "Abigail",
        GHOSTLYELIXIR_SPEED = "Vigor Mortis", SPEAR = "Spear", LOG = "Log", SPIDER = "Spider",
        FIRE = "Fire", HUNGER = "Starvation", DARKNESS = "Darkness",
    } },
    TUNING = { SEG_TIME = 30 },
    TheNet = getters(game.server, { IsServerPaused = "paused" }),
    TheWorld = world,
    TheInventory = {
        LookupSkinname = function(_, hash) return hash == 77 and "abigail_lunar" or nil end,
    },
    TheSim = {
        QueryServer = function(_, url, callback, method, body)
            assert(method == "POST")
            puppet.post(url, body, function(status, reply) callback(reply, status ~= 0, status) end)
        end,
    },
}

-- A required script sees the game's globals, and modmain.lua only a few of them.
local modules = {}
function globals.require(name)
    local path = folder .. "/scripts/" .. name .. ".lua"
    modules[name] = modules[name] or puppet.run_file(path, globals)
    return modules[name]
end

local on_world
local mod = { GLOBAL = puppet.strict(globals) }
for name in ("pairs ipairs print math table type string tostring require"):gmatch("%S+") do
    mod[name] = globals[name]
end
function mod.AddPrefabPostInit(prefab, action)
    assert(prefab == "world")
    on_world = action
end

game.modinfo = {}
puppet.run_file(folder .. "/modinfo.lua", game.modinfo)
puppet.run_file(folder .. "/modmain.lua", puppet.strict(mod))
on_world(world)
puppet.serve(game)
