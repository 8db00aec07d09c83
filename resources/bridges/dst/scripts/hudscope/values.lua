-- The game's JSON encoder passes on NaN, control characters and broken UTF-8. These do not.

local values = {}

--- A finite number, or nil.
function values.number(value)
    return type(value) == "number" and value - value == 0 and value or nil
end

local CHARACTERS = {
    "^[ -~]",
    "^[\194-\223][\128-\191]",
    "^\224[\160-\191][\128-\191]",
    "^[\225-\236\238\239][\128-\191][\128-\191]",
    "^\237[\128-\159][\128-\191]",
    "^\240[\144-\191][\128-\191][\128-\191]",
    "^[\241-\243][\128-\191][\128-\191][\128-\191]",
    "^\244[\128-\143][\128-\191][\128-\191]",
}

local function first_character(bytes)
    for _, pattern in ipairs(CHARACTERS) do
        local character = bytes:match(pattern)
        if character then
            return character
        end
    end
    return ""
end

--- Printable UTF-8 of a length that suits a label, or nil.
function values.text(value)
    if type(value) ~= "string" then
        return nil
    end
    value = value:sub(1, 100)
    if value:find("[^ -~]") then
        value = value:gsub(".[\128-\191]*", first_character)
    end
    return value ~= "" and value or nil
end

--- What the game calls a prefab, in the player's language, or nil.
function values.name_of(prefab)
    return values.text(STRINGS.NAMES[prefab:upper()])
end

return values
