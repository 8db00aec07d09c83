-- The time of day, and the match that other mods describe.

return function(hud)
    local match = { timers = {}, clock_changed = false }
    local phase, winner, teams = false, false, false
    local clock, clock_rate, clock_set_at = nil, 1, 0

    local function clock_now()
        return clock and clock + (hud.time - clock_set_at) * clock_rate
    end

    --- Takes the fields of `set_match`.
    function match.change(fields)
        if phase == "over" and fields.phase and fields.phase ~= "over" then
            -- Hudscope has to hear of the end, however soon the next match begins.
            hud.note({ type = "match", phase = phase, winner = winner, teams = teams })
            hud.note({ type = "match", phase = fields.phase })
            winner, hud.needs_repeat = false, true
        end
        phase = fields.phase or phase
        winner = fields.winner or winner
        if fields.teams then
            teams = hud.list(fields.teams)
        end
        if fields.clock or fields.clockRate then
            clock, clock_set_at = fields.clock or clock_now(), hud.time
            clock_rate, match.clock_changed = fields.clockRate or clock_rate, true
        end
    end

    -- In steps of ten minutes, since a day passes in twenty real ones.
    local function time_text()
        local steps = math.floor(minetest.get_timeofday() * 144) % 144
        return ("%02d:%d0"):format(math.floor(steps / 6), steps % 6)
    end

    function match.state()
        return {
            type = "match",
            phase = phase,
            winner = winner,
            teams = teams,
            timers = hud.list(hud.running(match.timers)),
            attributes = { Day = minetest.get_day_count() + 1, Time = time_text() },
        }
    end

    --- Apart from the state, which would otherwise never be the same twice. Nil without a clock.
    function match.clock()
        return clock and { type = "match", clock = clock_now(), clockRate = clock_rate }
    end

    return match
end
