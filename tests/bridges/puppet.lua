-- What the stand-ins share: a JSON writer, and the loop through which a test drives them.

local puppet = {}

--- Writes JSON as a game does. `style` has `text` and `number` functions, and `empty` for `{}`.
function puppet.encode(value, style)
    if type(value) == "string" then
        return '"' .. style.text(value) .. '"'
    elseif type(value) == "number" then
        return style.number(value)
    elseif type(value) == "boolean" then
        return tostring(value)
    end
    assert(type(value) == "table", "cannot encode a " .. type(value))
    if next(value) == nil then
        return style.empty
    end
    local parts = {}
    for key, item in pairs(value) do
        local name = #value == 0 and puppet.encode(key, style) .. ":" or ""
        parts[#value == 0 and #parts + 1 or key] = name .. puppet.encode(item, style)
    end
    return (#value == 0 and "{%s}" or "[%s]"):format(table.concat(parts, ","))
end

function puppet.escape(text)
    return (text:gsub('[%z\1-\31"\\]', function(byte) return ("\\u%04x"):format(byte:byte()) end))
end

--- Runs a file with `globals` as all that it can see.
function puppet.run_file(path, globals)
    return setfenv(assert(loadfile(path)), globals)()
end

--- Makes it an error to read a name that `names` lacks, or to add one that is not in `may_add`.
function puppet.strict(names, may_add)
    return setmetatable(names, {
        __index = function(_, name) error("the game has no " .. tostring(name), 2) end,
        __newindex = function(_, name, value)
            assert(may_add and may_add[name], "the mod leaks " .. tostring(name))
            rawset(names, name, value)
        end,
    })
end

local log, unsent, callbacks = {}, {}, {}

function puppet.log(line)
    table.insert(log, line)
end

--- Hands a post to the test, which answers with `reply(id, status, body)`.
function puppet.post(url, body, callback)
    table.insert(callbacks, callback)
    -- In hex, so that broken text reaches Hudscope as broken as it was.
    local hex = body:gsub(".", function(byte) return ("%02x"):format(byte:byte()) end)
    table.insert(unsent, { id = #callbacks, url = url, hex = hex })
end

--- Runs each line of the input as Lua that sees `controls`, and answers with a line of JSON.
function puppet.serve(controls)
    function controls.reply(id, status, body)
        callbacks[id](status, body)
    end
    setmetatable(controls, { __index = _G })
    for line in io.lines() do
        local ok, result = pcall(setfenv(assert(loadstring(line, "=test")), controls))
        local answer = { [ok and "value" or "error"] = result, posts = unsent, log = log }
        print(puppet.encode(answer, { text = puppet.escape, number = tostring, empty = "[]" }))
        io.flush()
        log, unsent = {}, {}
    end
end

return puppet
