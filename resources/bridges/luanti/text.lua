-- Text as Hudscope should show it.

local text = {}

--- Translated and coloured text holds escapes. The engine cannot resolve them while mods load.
function text.plain(value)
    return (value:gsub("\27%b()", ""):gsub("\27.", ""))
end

--- What an item or a node is called. A stack's own description may be a player's writing.
function text.of_item(name)
    local definition = minetest.registered_items[name] or {}
    local description = definition.short_description or definition.description or ""
    return text.plain(description):match("^[^\n]+") or name
end

return text
