-- What Hudscope should show, and the messages that say so.

local text = dofile(minetest.get_modpath(minetest.get_current_modname()) .. "/text.lua")

local MOST_EVENTS = 1000

local hud = {
    -- Seconds of play, which stand still while the game is paused.
    time = 0,
    -- What other mods have set, by player name.
    players = {},
    -- Messages that no later state would replace, until they are posted.
    events = {},
    needs_repeat = false,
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
    hud.players[name] = hud.players[name] or { attributes = {}, effects = {}, slots = {} }
    return hud.players[name]
end

-- write_json turns an empty table into null, which would leave the old list in place.
function hud.list(items)
    return #items > 0 and items
end

function hud.note(event)
    if #hud.events == MOST_EVENTS then
        table.remove(hud.events, 1)
    end
    table.insert(hud.events, event)
end

function hud.is_immortal(player)
    return (player:get_armor_groups().immortal or 0) ~= 0
end

function hud.hello()
    return { type = "hello", name = "Luanti", bars = hud.bars, effectUi = hud.effect_entries }
end

function hud.roster(players)
    local names = {}
    for index, player in ipairs(players) do
        names[index] = player:get_player_name()
    end
    return { type = "roster", actors = hud.list(names) }
end

local function in_order_of_keys(items)
    local keys, ordered = {}, {}
    for key in pairs(items) do
        table.insert(keys, key)
    end
    table.sort(keys)
    for index, key in ipairs(keys) do
        ordered[index] = items[key]
    end
    return ordered
end

--- Forgets the effects or timers that have ended, and lists the others.
function hud.running(items)
    for key, item in pairs(items) do
        if item.duration and hud.time >= item.start + item.duration then
            items[key] = nil
        end
    end
    return in_order_of_keys(items)
end

local function add_hotbar(slots, player)
    local inventory, list = player:get_inventory(), player:get_wield_list()
    for index = 1, player:hud_get_hotbar_itemcount() do
        local stack = inventory:get_stack(list, index)
        if not stack:is_empty() then
            table.insert(slots, {
                id = "hotbar" .. index,
                kind = "item",
                name = text.of_item(stack:get_name()),
                charges = stack:get_stack_max() > 1 and stack:get_count() or nil,
                active = index == player:get_wield_index() or nil,
            })
        end
    end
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

    local effects = hud.running(extras.effects)
    if hud.is_immortal(player) then
        table.insert(effects, { tags = { "Luanti.Immortal" } })
    elseif breathes and breath == 0 and health > 0 then
        table.insert(effects, { tags = { "Luanti.Drowning" } })
    end

    local slots = in_order_of_keys(extras.slots)
    add_hotbar(slots, player)
    return {
        actor = name,
        team = extras.team or false,
        dead = health == 0,
        attributes = attributes,
        effects = hud.list(effects),
        slots = hud.list(slots),
    }
end

return hud
