-- Follows the local player, and tells Hudscope what the game's own HUD shows.

local Link = require("hudscope/link")
local look = require("hudscope/look")
local pet = require("hudscope/pet")
local read_player = require("hudscope/player")

local URL = "http://127.0.0.1:7483/push"
local SAMPLE_SECONDS = 0.1

local link = Link.new(URL, look.hello)
local player, stop_pulses

-- An error in a mod takes the whole game down, which a second screen must never do.
local function guarded(action)
    return function(...)
        local ok, problem = GLOBAL.pcall(action, ...)
        if not ok then
            link:complain(tostring(problem))
        end
    end
end

local function release(_, leaving)
    if leaving ~= player then
        return
    end
    if stop_pulses then
        stop_pulses()
    end
    player, stop_pulses = nil, nil
    link:reset()
end

local function follow(world, arriving)
    release(world, player)
    player = arriving
    stop_pulses = pet.watch_pulses(player, guarded(function(pulse)
        if link:is_listening() then
            link:queue({ pet = pet.read(player, pulse) })
        end
    end))
end

local function sample()
    if link:is_ready() then
        link:send(player and read_player(player))
    end
end

AddPrefabPostInit("world", function(world)
    world:ListenForEvent("playeractivated", guarded(follow))
    world:ListenForEvent("playerdeactivated", guarded(function(_, leaving)
        release(world, leaving)
        -- The scripts may be shut down before the next sample.
        sample()
    end))
    -- A static task also runs while the game is paused.
    world:DoStaticPeriodicTask(SAMPLE_SECONDS, guarded(sample))
end)
