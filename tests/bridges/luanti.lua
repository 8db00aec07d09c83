-- A stand-in for Luanti: the part of its API that the mod uses, and no more.
-- Usage: lua5.1 luanti.lua MOD_FOLDER [no-http]

local puppet = require("puppet")

local folder, has_http = arg[1], arg[2] ~= "no-http"
local game = { facts = {}, reads = 0, day_count = 0, timeofday = 0.25 }
local players, on = {}, {}
local STEP = 0.0625

local JSON = {
    text = puppet.escape,
    number = function(value) return (value % 1 == 0 and "%.1f" or "%.17g"):format(value) end,
    empty = "null",
}

local function fetch(request, callback)
    assert(request.method == "POST")
    puppet.post(request.url, request.data, function(status, body)
        callback({ completed = true, succeeded = status ~= 0, code = status, data = body })
    end)
end

local minetest = {
    get_current_modname = function() return "hudscope" end,
    get_modpath = function() return folder end,
    log = function(level, text) puppet.log(level .. ": " .. text) end,
    write_json = function(value) return puppet.encode(value, JSON) end,
    is_player = function(value) return type(value) == "table" and value.get_player_name ~= nil end,
    get_day_count = function() return game.day_count end,
    get_timeofday = function() return game.timeofday end,
    registered_items = {
        [""] = { description = "", stack_max = 1 },
        ["default:sword"] = { description = "\27(T@default)Sword\27E\nSharp", stack_max = 1 },
        ["default:dirt"] = { description = "Soil", short_description = "Dirt", stack_max = 99 },
        ["default:lava"] = { description = "Lava", stack_max = 99 },
    },
}

--- An ItemStack for `{ name, count }`, or an empty one for nil.
local function stack_of(item)
    local name, count = unpack(item or { "", 0 })
    return {
        is_empty = function() return count == 0 end,
        get_name = function() return name end,
        get_count = function() return count end,
        get_stack_max = function()
            return (minetest.registered_items[name] or { stack_max = 99 }).stack_max
        end,
    }
end

function minetest.request_http_api()
    local caller = debug.getinfo(2, "S")
    local is_top_level = caller.what == "main" and caller.source:find("/init%.lua$")
    return has_http and is_top_level and { fetch = fetch } or nil
end

function minetest.get_connected_players()
    game.reads = game.reads + 1
    return { unpack(players) }
end

function minetest.get_player_by_name(name)
    for index, player in ipairs(players) do
        if player:get_player_name() == name then
            return player, index
        end
    end
end

for _, event in ipairs({
    "globalstep", "on_leaveplayer", "on_shutdown", "on_player_hpchange", "on_dieplayer",
}) do
    minetest["register_" .. event] = function(callback) on[event] = callback end
end

--- Adds a player, whose facts the test then changes through `facts[name]`.
function game.join(name)
    local facts = { hp = 20, hp_max = 20, breath = 10, breath_max = 10, armor = { fleshy = 100 } }
    facts.main, facts.wield_index = {}, 1
    game.facts[name] = facts
    table.insert(players, {
        get_player_name = function() return name end,
        get_hp = function() return facts.hp end,
        get_breath = function() return facts.breath end,
        get_armor_groups = function() return facts.armor end,
        get_wield_list = function() return "main" end,
        get_wield_index = function() return facts.wield_index end,
        get_wielded_item = function() return stack_of(facts.main[facts.wield_index]) end,
        hud_get_hotbar_itemcount = function() return 8 end,
        get_inventory = function()
            return { get_stack = function(_, list, index) return stack_of(facts[list][index]) end }
        end,
        get_properties = function()
            return { hp_max = facts.hp_max, breath_max = facts.breath_max }
        end,
    })
end

--- As the engine does it: mods hear of the change first, and it is limited afterwards.
function game.change_hp(name, change, reason)
    local player, facts = minetest.get_player_by_name(name), game.facts[name]
    local before = facts.hp
    on.on_player_hpchange(player, change, reason)
    if change > 0 or not facts.armor.immortal then
        facts.hp = math.max(0, math.min(before + change, facts.hp_max))
    end
    if facts.hp == 0 and before > 0 then
        on.on_dieplayer(player, reason)
    end
end

function game.entity(name)
    return { get_luaentity = function() return { name = name } end }
end

function game.leave(name)
    local player, index = minetest.get_player_by_name(name)
    on.on_leaveplayer(player)
    table.remove(players, index)
end

function game.advance(seconds)
    for _ = 1, math.ceil(seconds / STEP) do
        on.globalstep(STEP)
    end
end

function game.shut_down()
    on.on_shutdown()
end

local globals = {
    error = error, ipairs = ipairs, pairs = pairs, math = math, table = table, tostring = tostring,
    type = type, minetest = puppet.strict(minetest),
}
function globals.dofile(path)
    assert(path:sub(1, #folder) == folder, "a mod reads only its own files")
    return puppet.run_file(path, globals)
end

puppet.run_file(folder .. "/init.lua", puppet.strict(globals, { hudscope = true }))
game.hudscope, game.minetest = globals.hudscope, minetest
puppet.serve(game)
