-- Turns the inventory bar into slots.

local values = require("hudscope/values")

local EQUIPMENT = {
    { place = "hands", kind = "weapon" },
    { place = "body", kind = "item" },
    { place = "head", kind = "item" },
}

-- An item's own name may be a player's writing, so it is named by its kind.
local function slot_of(id, kind, item)
    local stack = item.replica.stackable
    return {
        id = id,
        kind = kind,
        name = values.name_of(item.prefab) or values.text(item.prefab),
        charges = stack and values.number(stack:StackSize()),
        active = kind == "weapon" or nil,
    }
end

return function(player)
    local inventory, slots = player.replica.inventory, {}
    if not inventory then
        return slots
    end
    for _, equipment in ipairs(EQUIPMENT) do
        local item = inventory:GetEquippedItem(equipment.place)
        slots[#slots + 1] = item and slot_of(equipment.place, equipment.kind, item)
    end
    for index = 1, inventory:GetNumSlots() do
        local item = inventory:GetItemInSlot(index)
        slots[#slots + 1] = item and slot_of("item" .. index, "item", item)
    end
    return slots
end
