-- Posts what changed, one request at a time, and backs off while nothing answers.

local SOURCE = "luanti"
local HEARTBEAT_SECONDS = 2
-- Hudscope may restart between two posts, and a receipt does not show that.
local REPEAT_SECONDS = 10
local LONGEST_RETRY_SECONDS = 5

local function encode(message)
    message.source = SOURCE
    return minetest.write_json(message)
end

return function(hud, match, post)
    local link = {}
    local is_waiting, wants_reset, failures = false, true, 0
    local retry_at, repeat_at, heartbeat_at = 0, 0, 0
    local sent, logged = {}, {}

    local function on_reply(reply)
        is_waiting = false
        if reply.code >= 400 and not logged[reply.code] then
            logged[reply.code] = true
            local complaint = "[hudscope] Status %d from Hudscope: %s"
            minetest.log("warning", complaint:format(reply.code, reply.data:sub(1, 300)))
        end
        -- With 400, all but the refused message has been applied.
        if reply.code == 200 or reply.code == 400 then
            wants_reset, failures = false, 0
        else
            retry_at = hud.time + math.min(2 ^ failures, LONGEST_RETRY_SECONDS)
            repeat_at, failures = 0, failures + 1
        end
    end

    local function news()
        local lines, current = {}, {}
        if hud.time >= repeat_at or hud.needs_repeat then
            local hello = hud.hello()
            hello.heartbeat = HEARTBEAT_SECONDS
            lines[1] = encode(hello)
            sent, repeat_at, hud.needs_repeat = {}, hud.time + REPEAT_SECONDS, false
            match.clock_changed = true
        end
        local function add(message)
            local line = encode(message)
            current[line] = true
            if not sent[line] then
                table.insert(lines, line)
            end
        end
        local players = minetest.get_connected_players()
        add(hud.roster(players))
        -- Events come before what they lead to. Those that found no Hudscope are old news.
        for _, event in ipairs(failures == 0 and hud.events or {}) do
            table.insert(lines, encode(event))
        end
        hud.events = {}
        add(match.state())
        if match.clock_changed and match.clock() then
            table.insert(lines, encode(match.clock()))
        end
        match.clock_changed = false
        for _, player in ipairs(players) do
            add(hud.update(player))
        end
        sent = current
        return lines
    end

    function link.send()
        if is_waiting or hud.time < retry_at then
            return
        end
        local lines = news()
        if #lines == 0 and hud.time < heartbeat_at then
            return
        end
        table.insert(lines, 1, encode({ type = "ping", t = hud.time }))
        if wants_reset then
            table.insert(lines, 1, encode({ type = "reset" }))
        end
        is_waiting, heartbeat_at = true, hud.time + HEARTBEAT_SECONDS
        post(table.concat(lines, "\n"), on_reply)
    end

    function link.close()
        if failures == 0 then
            post(encode({ type = "reset" }), function() end)
        end
    end

    return link
end
