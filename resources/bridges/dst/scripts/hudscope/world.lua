-- Turns the day and the season into a `match`.

local values = require("hudscope/values")

local world = {}

local NEXT_PHASE = { day = "dusk", dusk = "night", night = "day" }
local ICONS = { day = "sun", dusk = "hourglass", night = "moon" }

-- How many of the day's segments each phase has. The clock tells that only as an event.
local segments

function world.set_segments(_, counts)
    segments = counts
end

local function capitalized(word)
    word = values.text(word)
    return word ~= nil and (word:gsub("^[a-z]", string.upper))
end

-- A season may leave a phase out. In the caves it is always night.
local function timers_of(state)
    local coming = NEXT_PHASE[state.phase]
    if not coming or not segments or TheWorld:HasTag("cave") then
        return false
    end
    if segments[coming] == 0 then
        coming = NEXT_PHASE[coming]
    end
    local duration = segments[state.phase] * TUNING.SEG_TIME
    local remaining = values.number(math.ceil(duration * (1 - state.timeinphase)))
    return segments[coming] > 0 and remaining ~= nil and { {
        id = coming,
        name = capitalized(coming),
        icon = ICONS[coming],
        remaining = remaining,
        duration = duration,
    } }
end

function world.read()
    local state = TheWorld.state
    return {
        type = "match",
        rate = TheNet:IsServerPaused() and 0 or 1,
        attributes = {
            Day = values.number(state.cycles + 1) or false,
            TimeOfDay = capitalized(state.phase),
            Season = capitalized(state.season),
            SeasonDaysLeft = values.number(state.remainingdaysinseason) or false,
        },
        timers = timers_of(state),
    }
end

return world
