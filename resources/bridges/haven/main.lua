-- luacheck: std lua52, read globals hafen

-- Keeps the HUDs of this client's characters in one row of the addon's store. An addon may not
-- reach a local port, so Hudscope reads that file. One row is one commit, so it never sees half of
-- a change.

local LOOK_SECONDS = 0.1
-- An unchanged HUD is written again every two seconds, which tells it from a client that has quit.
local LOOKS_PER_HEARTBEAT = 20
local ABANDONED_SECONDS = 60
local SLOTS_PER_PAGE = 12

--- A number cut to what can be seen, so that a slow drain is not a write on every look.
--- Nil for what JSON cannot hold.
---@param value any
---@param steps integer How many steps there are from 0 to 1.
---@return number?
local function rounded(value, steps)
  if type(value) == "number" and math.abs(value) < 1e12 then
    return math.floor(value * steps + 0.5) / steps
  end
end

-- Meters and buffs have no key, and may get their resource late, but each stays one object.
local lastId = 0
local earlierIds, ids = {}, {}

---@param object userdata
---@return integer
local function idOf(object)
  if not earlierIds[object] then
    lastId = lastId + 1
  end
  ids[object] = earlierIds[object] or lastId
  return ids[object]
end

---@param info table
---@return table
local function describeMeter(info)
  local segments = {}
  for index, segment in ipairs(info.segments or {}) do
    segments[index] = { value = rounded(segment.value, 10000), color = segment.color }
  end
  return { res = info.res, segments = segments }
end

---@param info table
---@return table
local function describeBuff(info)
  return {
    res = info.res,
    name = info.name,
    amount = rounded(info.amount, 200),
    duration = rounded(info.duration, 200),
    number = rounded(info.number, 1),
  }
end

---@param collection userdata
---@param describe fun(info: table): table
---@return table[]
local function describeAll(collection, describe)
  local all = {}
  for _, object in ipairs(collection:list()) do
    local entry = describe(object:info() or {})
    entry.id = idOf(object)
    all[#all + 1] = entry
  end
  return all
end

---@param session userdata
---@return table?
local function describeFood(session)
  local food = session:char():food()
  local info = food and food:info()
  if info then
    local fep, hunger = info.fep or {}, info.hunger or {}
    return {
      fep = rounded(fep.total, 100),
      cap = rounded(fep.cap, 100),
      hunger = rounded(hunger.level, 1000),
      efficacy = rounded(hunger.efficacy, 100),
      label = hunger.label,
    }
  end
end

--- The page of the action bar that is on screen.
---@param session userdata
---@return table[]
local function describeActions(session)
  local bar, actions = session:actionbar(), {}
  local before = (bar:page() - 1) * SLOTS_PER_PAGE
  for index = before + 1, before + SLOTS_PER_PAGE do
    local slot = bar:get(index)
    if not slot:empty() then
      actions[#actions + 1] =
        { index = index, res = slot:res(), name = slot:name(), cooldown = rounded(slot:cooldown(), 50) }
    end
  end
  return actions
end

---@return table
local function describeWorld()
  local time = hafen.time():info()
  local day = rounded(time.dayFraction, 1e6)
  -- In steps of ten minutes, so that time alone is seldom a write.
  return { season = time.season, night = time.night, minutes = day and math.floor(day * 144) % 144 * 10 }
end

--- For the parts whose shape has changed between editions, and must not cost the meters.
---@param describe function
---@param session userdata?
---@return table?
local function ifPossible(describe, session)
  local worked, description = pcall(describe, session)
  return worked and description or nil
end

--- Leaves out `session:user()`, which is a login name.
---@return table[]
local function describeCharacters()
  local characters = {}
  local current = hafen.session():current()
  local world = ifPossible(describeWorld)
  ids = {}
  for _, session in ipairs(hafen.session():list()) do
    local name = session:character()
    if name then
      characters[#characters + 1] = {
        name = name,
        current = session == current,
        meters = describeAll(session:meter(), describeMeter),
        buffs = describeAll(session:buff(), describeBuff),
        food = ifPossible(describeFood, session),
        actions = ifPossible(describeActions, session),
        world = world,
      }
    end
  end
  earlierIds = ids
  return characters
end

-- Clients that run from one folder share the store, and the API has no id for a client. Any one of
-- these parts can be alike in two that start together.
local client = table.concat({ os.time(), os.clock(), math.random(1e9), tostring({}) }, " ")

local rows = hafen.store():table("clients")
  :column("client", "text")
  :column("serial", "integer")
  :column("written", "real")
  :column("characters", "text")
  :key("client")
  :create()

-- Every load leaves a row behind. If another client has the file locked, the next load clears up.
pcall(function()
  hafen.store():exec("DELETE FROM clients WHERE written < ?", os.time() - ABANDONED_SECONDS)
end)

local serial, stored, quietLooks = 0, nil, 0

local function look()
  local characters = hafen.json():encode(describeCharacters())
  quietLooks = quietLooks + 1
  if characters ~= stored or quietLooks >= LOOKS_PER_HEARTBEAT then
    serial = serial + 1
    rows:put({ client = client, serial = serial, written = os.time(), characters = characters })
    stored, quietLooks = characters, 0
  end
end

-- A timer rather than the events: a resource that loads late fires none.
local lastFailure
hafen.timer():every(LOOK_SECONDS, function()
  local worked, failure = pcall(look)
  if not worked and failure ~= lastFailure then
    hafen.log():write("Hudscope could not store the HUD: " .. tostring(failure))
  end
  lastFailure = failure
end)
