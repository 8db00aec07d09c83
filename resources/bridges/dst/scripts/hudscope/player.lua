-- Turns a player into an `update` that holds all of their state.

local killer_of = require("hudscope/health").killer_of
local pet = require("hudscope/pet")
local slots_of = require("hudscope/inventory")
local values = require("hudscope/values")

-- Whole numbers, as on the game's badges. A host's values drift on every tick, and would
-- otherwise be posted as often. `false` removes the attribute.
local function rounded_up(value)
    return values.number(value) and math.ceil(value) or false
end

local function rounded(value)
    return values.number(value) and math.floor(value + 0.5) or false
end

local function penalty_of(stat)
    local share = stat and values.number(stat:GetPenaltyPercent()) or 0
    return share > 0 and rounded(share * 100)
end

local function attributes_of(player)
    local replica = player.replica
    local attributes = {
        Wetness = rounded_up(player:GetMoisture()),
        MaxWetness = rounded_up(player:GetMaxMoisture()),
        Temperature = rounded(player:GetTemperature()),
        Day = rounded(TheWorld.state.cycles + 1),
        HealthPenalty = penalty_of(replica.health),
        SanityPenalty = penalty_of(replica.sanity),
    }
    for _, name in ipairs({ "Health", "Hunger", "Sanity" }) do
        local stat = replica[name:lower()]
        attributes[name] = rounded_up(stat and stat:GetCurrent())
        attributes["Max" .. name] = rounded_up(stat and stat:Max())
    end
    return attributes
end

-- A ghost's stats are placeholders, such as the health to come back with. The game hides them.
local function ghostly(attributes)
    for name in pairs(attributes) do
        attributes[name] = name == "Day" and attributes[name]
    end
    return attributes
end

local function effects_of(player)
    local replica = player.replica
    local health, hunger, sanity = replica.health, replica.hunger, replica.sanity
    local effects = {}
    local function add(tag, is_active)
        if is_active then
            table.insert(effects, { tags = { tag } })
        end
    end
    add("Dst.Burning", health and health:IsTakingFireDamage())
    add("Dst.Freezing", player:IsFreezing())
    add("Dst.Overheating", player:IsOverheating())
    add("Dst.Starving", hunger and hunger:IsStarving())
    add("Dst.Insane", sanity and sanity:IsInsane())
    add("Dst.Enlightened", sanity and sanity:IsEnlightened())
    add("Dst.Summoned", player:HasTag("ghostfriend_summoned"))
    for _, tag in ipairs(pet.elixir_tags(player)) do
        add(tag, true)
    end
    return effects
end

return function(player)
    local health, is_ghost = player.replica.health, player:HasTag("playerghost")
    local attributes = is_ghost and ghostly(attributes_of(player)) or attributes_of(player)
    attributes.KilledBy = is_ghost and killer_of(player)
    return {
        name = values.name_of(player.prefab) or values.text(player.prefab),
        player = values.text(player.name) or false,
        dead = is_ghost or (health ~= nil and health:IsDead()),
        attributes = attributes,
        effects = is_ghost and { { tags = { "Dst.Ghost" } } } or effects_of(player),
        slots = slots_of(player),
        pet = pet.read(player, 0),
    }
end
