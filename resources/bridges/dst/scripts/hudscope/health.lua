-- Turns sudden changes of the player's health into events.

local values = require("hudscope/values")

local health = {}

local function cause_of(change)
    local cause = values.text(change.cause)
    -- The dark attacks as nobody.
    return cause and values.name_of(cause == "NIL" and "darkness" or cause)
end

-- Only a host is told the cause. Another player is named by their character.
local function event_of(kind, change)
    local event = { type = "event", kind = kind, actor = "player" }
    event[change.afflicter and "by" or "ability"] = cause_of(change)
    return event
end

--- Calls `report` with each event. Of the two functions that it returns, the first reports what has
--- been held back, and the second ends the watch.
--
-- Fire hurts on every tick, so like changes are added up until the first function is called.
function health.watch(player, report, guarded)
    local held

    local function release()
        local event = held
        held = nil
        if event then
            event.amount = math.floor(event.amount * 10 + 0.5) / 10
            if event.amount > 0 then
                report(event)
            end
        end
    end

    local function hold(event, amount)
        if held and held.kind == event.kind and held.by == event.by
            and held.ability == event.ability then
            held.amount = held.amount + amount
        else
            release()
            held, event.amount = event, amount
        end
    end

    local on_change = guarded(function(_, change)
        if player:HasTag("playerghost") then
            return
        end
        local share = change.newpercent - change.oldpercent
        local amount = values.number(math.abs(share) * player.replica.health:Max())
        if amount and amount > 0 and not change.overtime then
            hold(event_of(share < 0 and "damage" or "heal", change), amount)
        end
        if change.newpercent <= 0 and change.oldpercent > 0 then
            release()
            report(event_of("death", change))
        end
    end)
    player:ListenForEvent("healthdelta", on_change)

    return release, function()
        player:RemoveEventCallback("healthdelta", on_change)
    end
end

--- What a ghost died of, or false. The server tells every player this, once they are a ghost.
function health.killer_of(player)
    local classified = player.player_classified
    if not classified then
        return false
    elseif classified.isdeathbypk:value() then
        return "Another player"
    end
    return cause_of({ cause = classified.deathcause:value() }) or false
end

return health
