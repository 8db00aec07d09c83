-- Posts to Hudscope, one request at a time, and backs off while nothing answers.

local SOURCE = "dst"
local HEARTBEAT_SECONDS = 2
-- Hudscope may restart between two posts, and a receipt does not show that.
local HELLO_SECONDS = 10
local LONGEST_RETRY_SECONDS = 10
local REPLY_SECONDS = 30
-- Keeps a body under 20 kB.
local EVENTS_PER_POST = 40
local MOST_EVENTS = 1000

local Link = {}
Link.__index = Link

--- `hello` is a function that returns the `hello` message.
function Link.new(url, hello)
    return setmetatable({
        url = url,
        hello = hello,
        events = {},
        complaints = 0,
        failures = 0,
        retry_at = 0,
        hello_at = 0,
        heartbeat_at = 0,
    }, Link)
end

local function encode(message)
    message.source = SOURCE
    -- json.encode writes \' for an apostrophe, which is not JSON.
    return json.encode_compliant(message)
end

--- Logs a fault, unless that would flood the log.
function Link:complain(problem)
    if problem ~= self.last_problem and self.complaints < 10 then
        self.last_problem, self.complaints = problem, self.complaints + 1
        print("[Hudscope] " .. problem)
    end
end

function Link:is_listening()
    return self.failures == 0
end

--- Whether `send` may be called. While Hudscope is not running, this is all that a tick costs.
function Link:is_ready()
    if self.request and GetStaticTime() >= self.request.deadline then
        self:finish(nil)
    end
    return not self.request and GetStaticTime() >= self.retry_at
end

--- Keeps a message that the next state would not replace.
function Link:queue(message)
    if #self.events == MOST_EVENTS then
        table.remove(self.events, 1)
    end
    table.insert(self.events, encode(message))
end

--- Makes the next post start from nothing.
function Link:reset()
    self.events, self.state, self.hello_at = {}, nil, 0
    self.wants_reset = true
end

function Link:finish(code, reply)
    local request = self.request
    self.request = nil
    if type(code) == "number" and code >= 400 then
        self:complain("status " .. code .. " from Hudscope: " .. tostring(reply):sub(1, 300))
    end
    -- With 400, all but the refused message has been applied.
    if code == 200 or code == 400 then
        self.failures = 0
        return
    end
    self.retry_at = GetStaticTime() + math.min(2 ^ self.failures, LONGEST_RETRY_SECONDS)
    self.failures = self.failures + 1
    self.events, self.state, self.hello_at = {}, nil, 0
    self.wants_reset = self.wants_reset or request.resets
end

function Link:post(lines)
    local request = { deadline = GetStaticTime() + REPLY_SECONDS, resets = self.wants_reset }
    self.request, self.wants_reset = request, false
    TheSim:QueryServer(self.url, function(reply, _, code)
        if self.request == request then
            self:finish(code, reply)
        end
    end, "POST", table.concat(lines, "\n"))
end

function Link:add_news(lines, update, match)
    local now = GetStaticTime()
    if now >= self.hello_at then
        local hello = self.hello()
        hello.heartbeat = HEARTBEAT_SECONDS
        table.insert(lines, encode(hello))
        self.hello_at = now + HELLO_SECONDS
    end
    for _ = 1, math.min(#self.events, EVENTS_PER_POST) do
        table.insert(lines, table.remove(self.events, 1))
    end
    -- The state is newer than any event, so it waits for the last of them.
    local state = #self.events == 0 and encode(update) or nil
    if state and (#lines > 0 or state ~= self.state or now >= self.heartbeat_at) then
        -- Its countdown is always changing, so the match waits for the state or the heartbeat.
        table.insert(lines, encode(match))
        table.insert(lines, state)
        self.heartbeat_at = now + HEARTBEAT_SECONDS
    end
    self.state = state
end

--- Posts whatever is new. `update` is the player's whole state, or nil without a player.
function Link:send(update, match)
    local lines = {}
    if self.wants_reset then
        lines[1] = encode({ type = "reset" })
    end
    if update then
        self:add_news(lines, update, match)
    end
    if #lines > 0 then
        self:post(lines)
    end
end

return Link
