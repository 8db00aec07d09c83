"""A short fight, shown in Hudscope: python3 game.py [IP:PORT]"""

import http.client
import json
import sys
import time

HELLO: dict[str, object] = {
    "type": "hello",
    "source": "example",
    "name": "Python example",
    "bars": [{"attribute": "Health", "max": 100, "icon": "heart", "color": "health"}],
    "effectUi": [{"tag": "Poisoned", "icon": "poison", "kind": "debuff"}],
}


def push(hudscope: http.client.HTTPConnection, message: dict[str, object]) -> None:
    """Waits for Hudscope's receipt, so a real game would call this on a thread of its own."""
    hudscope.request("POST", "/push", json.dumps(message).encode())
    reply = hudscope.getresponse()
    receipt = reply.read().decode()
    if reply.status != 200:
        raise http.client.HTTPException(f"status {reply.status}: {receipt}")


def fight(hudscope: http.client.HTTPConnection) -> None:
    push(hudscope, HELLO)
    poison = {"tags": ["Poisoned"], "duration": 3}
    push(hudscope, {"source": "example", "name": "Hero", "effects": [poison]})
    for health in range(100, 40, -1):
        push(hudscope, {"source": "example", "attributes": {"Health": health}})
        time.sleep(0.05)
    cause = {"actor": "player", "by": "Spider", "ability": "Poison", "amount": 60}
    push(hudscope, {"source": "example", "type": "event", "kind": "damage", **cause})
    push(hudscope, {"source": "example", "attributes": {"Health": 40}, "effects": []})


if __name__ == "__main__":
    address = sys.argv[1] if len(sys.argv) > 1 else "127.0.0.1:7483"
    try:
        fight(http.client.HTTPConnection(address, timeout=10))
    except (OSError, http.client.HTTPException) as error:
        sys.exit(f"Hudscope at {address}: {error}")
