-- Shows every player in Hudscope. Other mods add to that through the `hudscope` table.

local URL = "http://127.0.0.1:7483/push"
local REPLY_SECONDS = 5
local SAMPLE_SECONDS = 0.05

-- The engine grants this only here, at the top level. It must not leave this file: with it,
-- another mod could reach any address.
local http = minetest.request_http_api and minetest.request_http_api()

local folder = minetest.get_modpath(minetest.get_current_modname())
local hud = dofile(folder .. "/hud.lua")
local match = dofile(folder .. "/match.lua")(hud)
hudscope = dofile(folder .. "/api.lua")(hud, match)

minetest.register_on_leaveplayer(function(player)
    hud.players[player:get_player_name()] = nil
end)

local link
if http then
    link = dofile(folder .. "/link.lua")(hud, match, function(body, on_reply)
        http.fetch({ url = URL, method = "POST", data = body, timeout = REPLY_SECONDS }, on_reply)
    end)
    dofile(folder .. "/events.lua")(hud)
    minetest.register_on_shutdown(link.close)
else
    minetest.log("warning", "[hudscope] Nothing is sent until hudscope is listed in the setting "
        .. "secure.http_mods.")
end

local next_sample = 0
minetest.register_globalstep(function(seconds)
    hud.time = hud.time + seconds
    if link and hud.time >= next_sample then
        next_sample = hud.time + SAMPLE_SECONDS
        link.send()
    end
end)
