-- Reads the `pethealthbar` component, which Wendy has for Abigail.

local look = require("hudscope/look")
local values = require("hudscope/values")

local pet = {}

-- The component has no getter for its status, only for the arrows that follow from it.
local STATUS_OF_ARROWS = { [-2] = 3, [-1] = 4, [1] = 1, [2] = 2 }

local function hash_of(text)
    local hash = 0
    for index = 1, #text do
        hash = (hash * 65599 + text:byte(index)) % 2 ^ 32
    end
    return hash
end

-- A client is told only the hash of an elixir's name.
local elixirs = {}
for _, elixir in ipairs(look.ELIXIRS) do
    local symbol = "ghostlyelixir_" .. elixir.id .. "_buff"
    elixirs[hash_of(symbol)] = { symbol = symbol, tag = "Dst.Elixir." .. elixir.id }
end

local function unsigned(hash)
    return (values.number(hash) or 0) % 2 ^ 32
end

local function symbol_of(hash)
    local elixir = elixirs[unsigned(hash)]
    return elixir and elixir.symbol or unsigned(hash)
end

local function skin_of(bar)
    local hash = bar._petskin:value()
    return hash ~= 0 and values.text(TheInventory:LookupSkinname(hash)) or unsigned(hash)
end

--- The protocol's `pet`, or false for a character without one. The game hides a ghost's too.
function pet.read(player, pulse)
    local bar = player.components.pethealthbar
    if not bar or bar:GetMaxHealth() == 0 or player:HasTag("playerghost") then
        return false
    end
    return {
        name = player.prefab == "wendy" and values.name_of("abigail") or false,
        percent = values.number(bar:GetPercent()),
        maxHealth = values.number(bar:GetMaxHealth()),
        bonusPercent = values.number(bar:GetPercentBonus()) or 0,
        maxBonus = values.number(bar:GetMaxBonus()) or 0,
        status = STATUS_OF_ARROWS[bar:GetOverTime()] or 0,
        symbol = symbol_of(bar:GetSymbol()),
        symbol2 = symbol_of(bar:GetSymbol2()),
        skin = skin_of(bar),
        -- Always sent, or Hudscope would add flashes of its own to the game's.
        pulse = pulse,
    }
end

--- The effect tags of the pet's elixirs.
function pet.elixir_tags(player)
    local bar, tags = player.components.pethealthbar, {}
    for _, hash in ipairs(bar and { bar:GetSymbol(), bar:GetSymbol2() } or {}) do
        local elixir = elixirs[unsigned(hash)]
        if elixir then
            table.insert(tags, elixir.tag)
        end
    end
    return tags
end

--- Calls `report` once for each pulse, and returns a function that ends this.
--
-- The game's HUD clears a pulse as soon as it has drawn it, and a host gets no event for one, so
-- the clearing is where to read it. The event serves a client whose HUD is not listening.
function pet.watch_pulses(player, report)
    local bar = player.components.pethealthbar
    if not bar then
        return nil
    end
    local watching, reported = true, false
    local function look_for_pulse()
        reported = watching and bar:GetPulse() ~= 0
        if reported then
            report(bar:GetPulse())
        end
    end

    local reset_pulse = bar.ResetPulse
    bar.ResetPulse = function(...)
        if not reported then
            look_for_pulse()
        end
        reported = false
        return reset_pulse(...)
    end
    player:ListenForEvent("clientpethealthpulsedirty", look_for_pulse)

    -- The wrapper stays, since another mod may have wrapped it in turn.
    return function()
        watching = false
        player:RemoveEventCallback("clientpethealthpulsedirty", look_for_pulse)
    end
end

return pet
