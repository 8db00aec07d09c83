-- The calls that other mods make. A bad argument raises an error in the caller, because a
-- refused message would hide every other mod's data too.

local text = dofile(minetest.get_modpath(minetest.get_current_modname()) .. "/text.lua")

local function is_finite(value)
    return type(value) == "number" and value - value == 0
end

local function is_text(value)
    return type(value) == "string" and value ~= "" and #value <= 4096
end

local function is_color(value)
    local has_rgb_length = is_text(value) and (#value == 7 or #value == 9)
    return has_rgb_length and value:find("^#%x+$") or is_text(value) and value:find("^%a+$")
end

local function kind(expected, fits)
    return { expected = expected, fits = fits }
end

local TEXT = kind("text", is_text)
local NUMBER = kind("a finite number", is_finite)
local BOOLEAN = kind("true or false", function(value) return type(value) == "boolean" end)
local TABLE = kind("a table", function(value) return type(value) == "table" end)
local COLOR = kind('"#rrggbb", "#rrggbbaa" or a colour role', is_color)
local MAXIMUM = kind("an attribute's name or a number", function(value)
    return is_text(value) or is_finite(value)
end)
local SECONDS = kind("seconds, from 0 up", function(value)
    return is_finite(value) and value >= 0
end)
local COUNT = kind("a whole number from 0 up", function(value)
    return is_finite(value) and value % 1 == 0 and value >= 0 and value < 2 ^ 31
end)
local PLAYER = kind("a player or a player's name", function(value)
    return is_text(value) or minetest.is_player(value)
end)

local function one_of(expected, ...)
    local allowed = {}
    for _, value in ipairs({ ... }) do
        allowed[value] = true
    end
    return kind(expected, function(value) return allowed[value] end)
end

local BAR = { max = MAXIMUM, name = TEXT, icon = TEXT, color = COLOR, priority = NUMBER }
local ENTRY = {
    name = TEXT, description = TEXT, icon = TEXT, kind = TEXT, priority = NUMBER,
    showStacks = BOOLEAN, showRemaining = BOOLEAN, showElapsed = BOOLEAN, timeStyle = TEXT,
}
local EFFECT = { duration = SECONDS, stacks = COUNT }
local SLOT = {
    kind = one_of('"ability", "item" or "weapon"', "ability", "item", "weapon"),
    name = TEXT, icon = TEXT, level = COUNT, ultimate = BOOLEAN, charges = NUMBER,
    usable = BOOLEAN, active = BOOLEAN, duration = SECONDS,
}
local MATCH = {
    phase = one_of('"lobby", "live" or "over"', "lobby", "live", "over"),
    clock = NUMBER, clockRate = one_of("1, 0 or -1", 1, 0, -1), winner = TEXT, teams = TABLE,
}
local TEAM = { id = TEXT, name = TEXT, score = NUMBER, color = COLOR, icon = TEXT }
local TIMER = { name = TEXT, icon = TEXT, duration = SECONDS }
local EVENT = { actor = TEXT, by = TEXT, ability = TEXT, amount = NUMBER, text = TEXT }

-- `depth` counts the calls between the public function and this one.
local function expect(what, wanted, value, depth)
    if not wanted.fits(value) then
        local complaint = "hudscope: %s must be %s, not %s"
        error(complaint:format(what, wanted.expected, tostring(value)), 3 + (depth or 0))
    end
end

local function checked_copy(fields, definition)
    definition = definition or {}
    expect("the definition", TABLE, definition, 1)
    local copy = {}
    for field, wanted in pairs(fields) do
        local value = definition[field]
        if value ~= nil then
            expect(field, wanted, value, 1)
            copy[field] = wanted == TEXT and text.plain(value) or value
        end
    end
    return copy
end

return function(hud, match)
    local api = {}

    local function declare(declarations, key, declaration)
        hud.needs_repeat = true
        for index, earlier in ipairs(declarations) do
            if earlier[key]:lower() == declaration[key]:lower() then
                declarations[index] = declaration
                return
            end
        end
        table.insert(declarations, declaration)
    end

    -- Nothing is kept for a player who is not in the game, since nothing would ever remove it.
    local function extras_of(player)
        local name = is_text(player) and player or player:get_player_name()
        return minetest.get_player_by_name(name) and hud.extras_of(name)
    end

    local function set(player, section, key, value)
        local extras = extras_of(player)
        if extras then
            extras[section][key] = value
        end
    end

    --- Draws an attribute as a bar, or as a number if the definition has no `max`.
    function api.register_bar(attribute, definition)
        expect("the attribute", TEXT, attribute)
        local bar = checked_copy(BAR, definition)
        bar.attribute = attribute
        declare(hud.bars, "attribute", bar)
    end

    --- Gives a name and an icon to the effects that have this tag, or one below it.
    function api.register_effect(tag, definition)
        expect("the tag", TEXT, tag)
        local entry = checked_copy(ENTRY, definition)
        entry.tag = tag
        declare(hud.effect_entries, "tag", entry)
    end

    --- Sets a number or a text, or removes it if `value` is nil.
    function api.set_attribute(player, attribute, value)
        expect("the player", PLAYER, player)
        expect("the attribute", TEXT, attribute)
        if type(value) == "string" then
            expect("the value of " .. attribute, TEXT, value)
            value = text.plain(value)
        elseif value ~= nil then
            expect("the value of " .. attribute, NUMBER, value)
        end
        set(player, "attributes", attribute, value or false)
    end

    --- Starts an effect, or starts it again. With a `duration` it ends by itself.
    function api.add_effect(player, tag, definition)
        expect("the player", PLAYER, player)
        expect("the tag", TEXT, tag)
        local effect = checked_copy(EFFECT, definition)
        effect.tags, effect.start = { tag }, hud.time
        set(player, "effects", tag:lower(), effect)
    end

    function api.remove_effect(player, tag)
        expect("the player", PLAYER, player)
        expect("the tag", TEXT, tag)
        set(player, "effects", tag:lower(), nil)
    end

    --- Sets a slot whole, or removes it if `definition` is nil. A `duration` starts its cooldown.
    function api.set_slot(player, id, definition)
        expect("the player", PLAYER, player)
        expect("the id", TEXT, id)
        local slot = checked_copy(SLOT, definition)
        slot.id, slot.start = id, slot.duration and hud.time
        set(player, "slots", id, definition and slot)
    end

    --- Puts a player in a team, or in none if `team` is nil.
    function api.set_team(player, team)
        expect("the player", PLAYER, player)
        if team ~= nil then
            expect("the team", TEXT, team)
        end
        local extras = extras_of(player)
        if extras then
            extras.team = team
        end
    end

    --- Changes the fields that are given.
    function api.set_match(definition)
        local fields = checked_copy(MATCH, definition)
        local teams = {}
        for index, team in ipairs(fields.teams or {}) do
            teams[index] = checked_copy(TEAM, team)
            expect("a team's id", TEXT, teams[index].id)
        end
        fields.teams = fields.teams and teams
        match.change(fields)
    end

    --- Starts a timer, or starts it again. It ends by itself, or if `definition` is nil.
    function api.set_timer(id, definition)
        expect("the id", TEXT, id)
        local timer = checked_copy(TIMER, definition)
        timer.id, timer.start = id, hud.time
        match.timers[id] = definition and timer
    end

    function api.add_event(event_kind, definition)
        expect("the kind", TEXT, event_kind)
        local event = checked_copy(EVENT, definition)
        event.type, event.kind = "event", event_kind
        hud.note(event)
    end

    return api
end
