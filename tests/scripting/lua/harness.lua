-- luacheck: std lua54, read globals hud, globals same raises listen heard me window
--
-- Runs one case of a `*_test.lua` file, or lists them all. A file returns its cases by name, and
-- a case is a list of steps:
--
--   text       a message, or any other line of a recording
--   a number   that many seconds pass
--   a function is called
--   window     a window opens
--
-- The steps are logged for the C++ side to play, and each function is called by a mark.
local cases, wanted = ...

local function show(value)
  if type(value) == "string" then return ("%q"):format(value) end
  if type(value) ~= "table" then return tostring(value) end
  local fields = {}
  for key, field in pairs(value) do fields[#fields + 1] = tostring(key) .. " = " .. show(field) end
  table.sort(fields)
  return "{" .. table.concat(fields, ", ") .. "}"
end

local function equal(a, b)
  if type(a) ~= "table" or type(b) ~= "table" then return a == b end
  for key in pairs(b) do
    if a[key] == nil then return false end
  end
  for key, field in pairs(a) do
    if not equal(field, b[key]) then return false end
  end
  return true
end

function same(actual, expected)
  if not equal(actual, expected) then
    error(("expected %s, got %s"):format(show(expected), show(actual)), 2)
  end
end

function raises(part, action, ...)
  local ok, message = pcall(action, ...)
  if ok or not message:find(part, 1, true) then
    error(("expected an error with %q, got %s"):format(part, show(message)), 2)
  end
end

local events = {}

--- A step that notes these events, each as its name and arguments, for `heard` to give once.
function listen(...)
  local names = { ... }
  return function()
    for _, name in ipairs(names) do
      hud.event():on(name, function(...)
        local words = { name }
        for i = 1, select("#", ...) do words[i + 1] = show((select(i, ...))) end
        events[#events + 1] = table.concat(words, " ")
      end)
    end
  end
end

function heard()
  local noted = events
  events = {}
  return noted
end

function me()
  return hud.session():get("player")
end

window = "window"

if wanted == "" then
  local names = {}
  for name in pairs(cases()) do names[#names + 1] = name end
  table.sort(names)
  for _, name in ipairs(names) do print(name) end
  return
end

local waiting = {}
for _, step in ipairs(cases()[wanted]) do
  if type(step) == "function" then waiting[#waiting + 1] = step end
  print(type(step) == "function" and '{"type":"mark","source":"harness","text":"step"}' or step)
end
hud.event():on("Marked", function(text)
  if text == "step" then table.remove(waiting, 1)() end
end)
hud.event():on("Disable", function()
  if #waiting == 0 then print("every step ran") end
end)
