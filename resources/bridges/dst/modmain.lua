-- Follows the local player, and tells Hudscope what the game's own HUD shows.

local Link = require("hudscope/link")
local health = require("hudscope/health")
local look = require("hudscope/look")
local pet = require("hudscope/pet")
local read_player = require("hudscope/player")
local read_world = require("hudscope/world").read
local set_segments = require("hudscope/world").set_segments

local URL = "http://127.0.0.1:7483/push"
local SAMPLE_SECONDS = 0.1

local link = Link.new(URL, look.hello)
local player, stop_pulses, release_events, stop_events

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
    if stop_events then
        stop_events()
    end
    player, stop_pulses, release_events, stop_events = nil, nil, nil, nil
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
    release_events, stop_events = health.watch(player, function(event)
        if link:is_listening() then
            link:queue(event)
        end
    end, guarded)
end

local function sample()
    if release_events then
        release_events()
    end
    if link:is_ready() then
        link:send(player and read_player(player), player and read_world())
    end
end

AddPrefabPostInit("world", function(world)
    world:ListenForEvent("clocksegschanged", set_segments)
    world:ListenForEvent("playeractivated", guarded(follow))
    world:ListenForEvent("playerdeactivated", guarded(function(_, leaving)
        release(world, leaving)
        -- The scripts may be shut down before the next sample.
        sample()
    end))
    -- A static task also runs while the game is paused.
    world:DoStaticPeriodicTask(SAMPLE_SECONDS, guarded(sample))
end)
