-- Turns changes of health into events.

local text = dofile(minetest.get_modpath(minetest.get_current_modname()) .. "/text.lua")

local CAUSES = { fall = "Fall", drown = "Drowning" }

return function(hud)
    local function event_of(kind, player, reason)
        local event = { type = "event", kind = kind, actor = player:get_player_name() }
        local object = reason.type == "punch" and reason.object
        if object and minetest.is_player(object) then
            local item = object:get_wielded_item():get_name()
            event.by = object:get_player_name()
            event.ability = item == "" and "Punch" or text.of_item(item)
        elseif object then
            local entity = object:get_luaentity()
            event.by, event.ability = entity and entity.name, "Punch"
        elseif reason.type == "node_damage" and reason.node then
            event.ability = text.of_item(reason.node)
        else
            event.ability = CAUSES[reason.type]
        end
        return event
    end

    -- The engine calls this before it applies the change, keeps it in range and spares immortals.
    minetest.register_on_player_hpchange(function(player, change, reason)
        local health = player:get_hp()
        change = math.max(-health, math.min(change, player:get_properties().hp_max - health))
        if change == 0 or reason.type == "respawn" or change < 0 and hud.is_immortal(player) then
            return
        end
        local event = event_of(change < 0 and "damage" or "heal", player, reason)
        event.amount = math.abs(change)
        hud.note(event)
    end)

    minetest.register_on_dieplayer(function(player, reason)
        hud.note(event_of("death", player, reason))
    end)
end
