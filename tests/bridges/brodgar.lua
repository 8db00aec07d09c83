-- luacheck: std lua52

-- A stand-in for the Brodgar client: its sandbox, and the documented API that the addon may use,
-- over a real SQLite file. Anything else raises, as an unknown verb does in the client.
--
--     lua5.2 brodgar.lua CLIENT_FOLDER
--
-- Each line of input is a JSON object: `sessions`, `current` (an account) and `time` describe the
-- game from now on, `later` sets the wall clock ahead, `reload` reloads the addon, and `seconds`
-- then pass. Each is answered with a line of `writes` (so far), `rows` (in the store),
-- `instructions` (of the costliest timer call) and `log`.

local json = require("dkjson")
local sqlite = require("luasql.sqlite3").sqlite3()

local client = assert(arg[1])
local game = { sessions = {} }
local report = { writes = 0, instructions = 0, log = {} }
local timers, store
local later = 0

--- An object that has these verbs and no others, which must be called with a colon.
local function object(verbs)
  local self = {}
  return setmetatable(self, {
    __index = function(_, name)
      local verb = verbs[name] or error("no verb '" .. tostring(name) .. "'", 2)
      return function(receiver, ...)
        assert(rawequal(receiver, self), name .. " needs a colon")
        return verb(...)
      end
    end,
  })
end

local function constant(value)
  return function() return value end
end

--- JSON has no NaN, so the input spells it out.
local function snapshot(value)
  if type(value) ~= "table" then
    return value == "NaN" and 0 / 0 or value
  end
  local copy = {}
  for key, item in pairs(value) do
    copy[key] = snapshot(item)
  end
  copy.widget = nil
  return copy
end

-- Sessions, meters and buffs are interned: one object for as long as the thing lasts.
local interned, latest = {}, {}

local function intern(key, data, verbsOf)
  latest[key] = data
  interned[key] = interned[key] or object(verbsOf(function() return latest[key] end))
  return interned[key]
end

local function widgets(user, items)
  local list = {}
  for index, item in ipairs(items or {}) do
    list[index] = intern(user .. "/" .. item.widget, item, function(now)
      return { info = function() return snapshot(now()) end }
    end)
  end
  return object({ list = constant(list) })
end

local function foodOf(session)
  assert(session.food ~= "raises", "session:char() has no verb 'food'")
  return session.food and object({ info = constant(snapshot(session.food)) })
end

local function actionbarOf(session)
  assert(session.actions ~= "raises", "a session has no verb 'actionbar'")
  return object({
    page = constant(session.page or 1),
    get = function(index)
      assert(index >= 1 and index <= 144, "the bar has slots 1..144")
      local action = (session.actions or {})[tostring(index)]
      local function read(field) return constant(action and snapshot(action[field])) end
      return object({
        empty = constant(not action), res = read("res"), name = read("name"), cooldown = read("cooldown"),
      })
    end,
  })
end

local function sessionOf(data)
  return intern(data.user, data, function(now)
    return {
      user = constant(data.user),
      character = function() return now().character end,
      meter = function()
        assert(now().meters ~= "raises", "the meters are out of reach")
        return widgets(data.user, now().meters)
      end,
      buff = function() return widgets(data.user, now().buffs) end,
      actionbar = function() return actionbarOf(now()) end,
      char = constant(object({ food = function() return foodOf(now()) end })),
    }
  end)
end

local sessions = object({
  list = function()
    local list = {}
    for index, data in ipairs(game.sessions) do
      list[index] = sessionOf(data)
    end
    return list
  end,
  current = function()
    for _, data in ipairs(game.sessions) do
      if data.user == game.current then
        return sessionOf(data)
      end
    end
  end,
})

local function refuseNonJson(value)
  if type(value) == "table" then
    assert(not (getmetatable(value) or {}).__index, "cannot encode userdata")
    for _, item in pairs(value) do
      refuseNonJson(item)
    end
    -- The client writes an empty table as an object.
    return next(value) == nil and setmetatable(value, { __jsontype = "object" })
  end
  assert(type(value) ~= "number" or math.abs(value) < math.huge, "cannot encode " .. tostring(value))
end

local encoder = object({
  encode = function(value)
    local hook, mask, count = debug.gethook()
    debug.sethook() -- The client's encoder is not Lua, so it does not count.
    refuseNonJson(value)
    local text = json.encode(value)
    debug.sethook(hook, mask, count)
    return text
  end,
})

local function run(sql)
  local result = assert(store:execute(sql))
  return type(result) == "userdata" and result:close()
end

local literals = {
  text = function(value) return type(value) == "string" and "'" .. store:escape(value) .. "'" end,
  real = function(value) return type(value) == "number" and tostring(value) end,
  integer = function(value) return value % 1 == 0 and tostring(value) end,
}

local function declare(name)
  local types, columns, key, declaration = {}, {}, nil, nil
  local function put(row)
    local names, values = {}, {}
    for column, value in pairs(row) do
      names[#names + 1] = column
      values[#values + 1] = assert(literals[types[column]](value), "wrong type in " .. column)
    end
    run(("REPLACE INTO %s (%s) VALUES (%s)"):format(name, table.concat(names, ","), table.concat(values, ",")))
    report.writes = report.writes + 1
  end
  declaration = object({
    column = function(column, kind)
      types[column] = assert(literals[kind] and kind, "unknown type")
      columns[#columns + 1] = column .. " " .. kind
      return declaration
    end,
    key = function(...)
      key = table.concat({ ... }, ",")
      return declaration
    end,
    create = function()
      run(("CREATE TABLE IF NOT EXISTS %s (%s, PRIMARY KEY (%s))"):format(name, table.concat(columns, ","), key))
      return object({ put = put })
    end,
  })
  return declaration
end

local function exec(sql, number)
  run((sql:gsub("%?", literals.real(number))))
end

local hafen = {
  session = constant(sessions),
  json = constant(encoder),
  time = constant(object({ info = function() return snapshot(game.time or {}) end })),
  store = constant(object({ table = declare, exec = exec })),
  log = constant(object({ write = function(text) table.insert(report.log, text) end })),
  timer = constant(object({
    every = function(seconds, call) table.insert(timers, { every = seconds, due = seconds, call = call }) end,
  })),
}

local function sandbox()
  local function time() return os.time() + later end
  local allowed = { hafen = hafen, os = { time = time, clock = os.clock, date = os.date, difftime = os.difftime } }
  local safe = "assert error ipairs math next pairs pcall select string table tonumber tostring type xpcall"
  for name in safe:gmatch("%S+") do
    allowed[name] = _G[name]
  end
  return setmetatable({}, {
    __index = function(_, name) return allowed[name] or error("the sandbox has no " .. name, 2) end,
  })
end

local function loadAddon()
  local folder = client .. "/addons/hudscope/"
  local manifest = assert(json.decode(assert(io.open(folder .. "manifest.json")):read("*a")))
  assert(manifest.id == "hudscope" and manifest.api_version:match("^1%.[0-2]$") and not manifest.permissions)
  if store then
    assert(store:close())
  end
  store = assert(sqlite:connect(client .. "/savedata/hudscope/hudscope.sqlite"))
  run("PRAGMA busy_timeout = 3000")
  run("PRAGMA journal_mode = WAL")
  run("PRAGMA synchronous = NORMAL")
  timers, interned = {}, {}
  local globals = sandbox()
  for _, file in ipairs(manifest.files) do
    assert(loadfile(folder .. file, "t", globals))()
  end
end

local function pass(seconds)
  for _, timer in ipairs(timers) do
    timer.due = timer.due - seconds
    while timer.due < 1e-6 do
      local instructions = 0
      debug.sethook(function() instructions = instructions + 100 end, "", 100)
      timer.call()
      debug.sethook()
      report.instructions = math.max(report.instructions, instructions)
      timer.due = timer.due + timer.every
    end
  end
end

loadAddon()
for line in io.lines() do
  local step = assert(json.decode(line))
  game = step.sessions and step or game
  later = step.later or later
  if step.reload then
    loadAddon()
  end
  pass(step.seconds or 0.1)
  local count = assert(store:execute("SELECT count(*) FROM clients"))
  report.rows = count:fetch()
  count:close()
  print(json.encode(report))
  io.stdout:flush()
end
store:close()
