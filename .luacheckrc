-- Lua that is not listed here names its version and its host's globals in a `-- luacheck:` header.
exclude_files = { "**/node_modules" }

files["resources/bridges/dst/modinfo.lua"] = {
    std = "none",
    globals = {
        "name", "description", "author", "version", "api_version", "dst_compatible",
        "client_only_mod", "all_clients_require_mod",
    },
}
-- The game gives this file only a part of the standard library.
files["resources/bridges/dst/modmain.lua"] = {
    std = "none",
    read_globals = { "require", "tostring", "GLOBAL", "AddPrefabPostInit" },
}
files["resources/bridges/dst/scripts"] = {
    std = "lua51",
    read_globals = {
        "json", "GetStaticTime", "STRINGS", "TheInventory", "TheNet", "TheSim", "TheWorld", "TUNING",
    },
}
files["resources/feeds"] = { std = "lua54", read_globals = { "get", "json" } }
files["tests/e2e/fixtures/feed-1-picked.lua"] = {
    std = "lua54", read_globals = { "get" }, unused_args = false, ignore = { "311" },
    max_line_length = false,
}
files["tests/fuzz/seeds/feed/picks.lua"] = { max_line_length = false }
files["resources/bridges/luanti"] = {
    std = "lua51",
    globals = { "hudscope" },
    read_globals = { "minetest" },
}
files["tests/bridges/director"] = { std = "lua51", read_globals = { "hudscope", "minetest" } }
for _, name in ipairs({ "dst", "luanti", "puppet" }) do
    files["tests/bridges/" .. name .. ".lua"] = { std = "lua51" }
end
