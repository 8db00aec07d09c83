-- How the game looks in Hudscope: its bars, and its effects' names and icons.

local values = require("hudscope/values")

local look = {}

look.ELIXIRS = {
    { id = "slowregen", name = "Slow healing", icon = "heart" },
    { id = "fastregen", name = "Fast healing", icon = "cross" },
    { id = "attack", name = "Attack", icon = "sword" },
    { id = "speed", name = "Speed", icon = "boot" },
    { id = "shield", name = "Shield", icon = "shield" },
    { id = "retaliation", name = "Retaliation", icon = "bolt" },
    { id = "revive", name = "Revival", icon = "level" },
    { id = "shadow", name = "Shadow", icon = "eye-off" },
    { id = "lunar", name = "Lunar", icon = "moon" },
}

-- The first three have the tints of the game's badges.
local BARS = {
    { attribute = "Health", max = "MaxHealth", icon = "heart", color = "#ae1515" },
    { attribute = "Hunger", max = "MaxHunger", icon = "food", color = "#ffcc33" },
    { attribute = "Sanity", max = "MaxSanity", icon = "brain", color = "#e87b0f" },
    { attribute = "Wetness", max = "MaxWetness", icon = "drop", color = "#4f9fd1" },
    { attribute = "Temperature", icon = "thermometer" },
    { attribute = "Day", icon = "sun" },
    { attribute = "HealthPenalty", name = "Health penalty %", icon = "shield-broken" },
    { attribute = "SanityPenalty", name = "Sanity penalty %", icon = "chain" },
}

local STATES = {
    { tag = "Dst.Ghost", icon = "skull", kind = "debuff", priority = 4 },
    { tag = "Dst.Burning", icon = "flame", kind = "debuff", priority = 3 },
    { tag = "Dst.Freezing", icon = "snowflake", kind = "debuff", priority = 3 },
    { tag = "Dst.Overheating", icon = "sun", kind = "debuff", priority = 3 },
    { tag = "Dst.Starving", icon = "food", kind = "debuff", priority = 3 },
    { tag = "Dst.Insane", icon = "eye", kind = "debuff", priority = 2 },
    { tag = "Dst.Enlightened", icon = "sparkles", priority = 2 },
    { tag = "Dst.Summoned", name = "Abigail is out", icon = "ghost", kind = "buff", priority = 1 },
}

function look.hello()
    local entries = {}
    for _, entry in ipairs(STATES) do
        table.insert(entries, entry)
    end
    for _, elixir in ipairs(look.ELIXIRS) do
        table.insert(entries, {
            tag = "Dst.Elixir." .. elixir.id,
            name = values.name_of("ghostlyelixir_" .. elixir.id) or elixir.name,
            description = "Abigail's elixir: " .. elixir.name:lower() .. ".",
            icon = elixir.icon,
            kind = "buff",
        })
    end
    return { type = "hello", name = "Don't Starve Together", bars = BARS, effectUi = entries }
end

return look
