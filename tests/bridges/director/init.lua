-- A Luanti mod that does things to the player when a test puts NAME.order in the world's folder.

local translate = minetest.get_translator("director")

hudscope.register_bar("Mana", { max = 50, icon = "wand", color = "mana" })
hudscope.register_effect("Poison", {
    name = translate("Poisoned"), icon = "poison", kind = "debuff",
})

local orders = {}

function orders.hurt(player)
    player:set_hp(player:get_hp() - 7, { type = "fall" })
end

function orders.enchant(player)
    hudscope.set_attribute(player, "Mana", 30)
    hudscope.add_effect(player, "Poison", { duration = 600, stacks = 2 })
end

function orders.equip(player)
    player:get_inventory():set_list("main", { "default:sword_steel", "default:dirt 40" })
    hudscope.set_team(player, "red")
    hudscope.set_match({ phase = "live", clock = 0, teams = { { id = "red", score = 2 } } })
    minetest.set_timeofday(0.752)
end

function orders.flood(player)
    local feet = player:get_pos():round()
    for height = -1, 3 do
        minetest.set_node(feet:offset(0, height, 0), { name = "default:water_source" })
    end
end

function orders.kill(player)
    hudscope.remove_effect(player, "Poison")
    player:punch(player, 10, { full_punch_interval = 1, damage_groups = { fleshy = 99 } })
end

function orders.quit()
    minetest.request_shutdown()
end

-- The world is empty, and the player would fall for ever.
minetest.register_on_joinplayer(function(player)
    player:set_physics_override({ gravity = 0 })
end)

minetest.register_globalstep(function()
    local player = minetest.get_connected_players()[1]
    for name, carry_out in pairs(player and orders or {}) do
        if os.remove(minetest.get_worldpath() .. "/" .. name .. ".order") then
            carry_out(player)
        end
    end
end)
