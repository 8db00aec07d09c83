name = "Hudscope"
description = "Shows your health, hunger, sanity, pet, items and day in Hudscope, outside the game."
author = "Hudscope"
version = "1.1"

api_version = 10
dst_compatible = true
client_only_mod = true
all_clients_require_mod = false
