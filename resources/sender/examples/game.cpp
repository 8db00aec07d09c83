// A short fight, shown in Hudscope.
//
//     c++ -std=c++17 -pthread game.cpp -o game && ./game [IP:PORT]

#include "../hudscope.h"

int main(int argc, char **argv)
{
    hudscope::Options options;
    options.name = "C++ example";
    if (argc > 1)
        options.address = argv[1];

    hudscope::Sender hud("example", options);
    hud.declare(hudscope::Bar("Health").maximum(100).icon("heart").color("health"));
    hud.declare(hudscope::EffectUi("Poisoned").icon("poison").debuff());

    const hudscope::Actor hero = hud.actor().name("Hero");
    hero.effects({hudscope::Effect("Poisoned").duration(3)});
    for (int health = 100; health > 40; --health) {
        hero.attribute("Health", health);
        hud.send();
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    hero.attribute("Health", 40).effects({});
    hud.event(hudscope::GameEvent("damage").actor().by("Spider").ability("Poison").amount(60));

    // A real game would not wait, or care whether Hudscope is running.
    if (hud.flush(std::chrono::seconds(3)))
        return 0;
    std::fprintf(stderr, "%s\n", hud.status().lastError.c_str());
    return 1;
}
