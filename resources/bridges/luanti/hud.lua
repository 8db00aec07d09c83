-- What Hudscope should show, and the messages that say so.

local hud = {
    -- Seconds of play, which stand still while the game is paused.
    time = 0,
    -- What other mods have set, by player name.
    players = {},
    look_changed = false,
    bars = {
        { attribute = "Health", max = "MaxHealth", icon = "heart", color = "health" },
        { attribute = "Breath", max = "MaxBreath", icon = "lungs", color = "#4fb8e8" },
    },
    effect_entries = {
        { tag = "Luanti.Drowning", icon = "drop", kind = "debuff", showElapsed = true },
        { tag = "Luanti.Immortal", icon = "shield", kind = "buff" },
    },
}

function hud.extras_of(name)
    hud.players[name] = hud.players[name] or { attributes = {}, effects = {} }
    return hud.players[name]
end

-- write_json turns an empty table into null, which would leave the old list in place.
local function list(items)
    return #items > 0 and items
end

function hud.hello()
    return { type = "hello", name = "Luanti", bars = hud.bars, effectUi = hud.effect_entries }
end

function hud.roster(players)
    local names = {}
    for index, player in ipairs(players) do
        names[index] = player:get_player_name()
    end
    return { type = "roster", actors = list(names) }
end

local function running_effects(extras)
    local effects = {}
    for key, effect in pairs(extras.effects) do
        if effect.duration and hud.time >= effect.start + effect.duration then
            extras.effects[key] = nil
        else
            table.insert(effects, effect)
        end
    end
    table.sort(effects, function(a, b) return a.tags[1] < b.tags[1] end)
    return effects
end

--- All of one player's state.
function hud.update(player)
    local name, properties = player:get_player_name(), player:get_properties()
    local health, breath = player:get_hp(), player:get_breath()
    local extras = hud.extras_of(name)

    local attributes = { Health = health, MaxHealth = properties.hp_max }
    -- A game without drowning sets the maximum to 0.
    local breathes = properties.breath_max > 0
    attributes.Breath = breathes and math.min(breath, properties.breath_max)
    attributes.MaxBreath = breathes and properties.breath_max
    for attribute, value in pairs(extras.attributes) do
        attributes[attribute] = value
    end

    local effects = running_effects(extras)
    if (player:get_armor_groups().immortal or 0) ~= 0 then
        table.insert(effects, { tags = { "Luanti.Immortal" } })
    elseif breathes and breath == 0 and health > 0 then
        table.insert(effects, { tags = { "Luanti.Drowning" } })
    end
    return { actor = name, dead = health == 0, attributes = attributes, effects = list(effects) }
end

return hud
