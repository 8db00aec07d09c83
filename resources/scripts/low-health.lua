-- luacheck: std lua54, read globals hud
--
-- Warns once when the character on screen drops under 30% health, and again only after it has
-- been back over 40%. It works on any game that has health, as a meter or as attributes.
local LOW, RECOVERED = 0.3, 0.4

local warned = {}

local function look(_, session)
  local health = session:health()
  if not health or health >= RECOVERED then
    warned[session] = nil
  elseif health > 0 and health < LOW and not warned[session] and session == hud.session():current() then
    warned[session] = true
    local text = ("%s is at %d%% health"):format(session:name(), health * 100 + 0.5)
    hud.alert(text)
    hud.log():write(text)
  end
end

for _, event in ipairs({ "MeterAdded", "MeterChanged", "AttributeAdded", "AttributeChanged" }) do
  hud.event():on(event, look)
end
hud.event():on("SessionRemoved", function(session) warned[session] = nil end)
