-- luacheck: std lua54, read globals hud
--
-- Assertions for a game's CI:
--
--   hudscope check playtest.hud.jsonl --script dead-stay-dead.lua
--
-- A dead character gains neither health nor buffs until the game revives it.

hud.event():on("AttributeChanged", function(attribute, session, before)
  if attribute:name():lower() == "health" and session:dead() then
    hud.expect(attribute:value() <= before,
               ("healed from %s to %s while dead"):format(before, attribute:value()))
  end
end)

hud.event():on("EffectAdded", function(effect, session)
  if session:dead() then
    hud.expect(effect:kind() ~= "buff", ("gained %s while dead"):format(effect:name()))
  end
end)
