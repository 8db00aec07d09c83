// A game for the sender's tests: sender ADDRESS [TOKEN]. It plays the scene that each line of its
// input names, and answers with the sender's status.

// As in a game that has included Qt.
#define slots

#include "../../resources/sender/hudscope.h"

#include <cfloat>
#include <clocale>
#include <functional>
#include <iostream>

namespace {

using namespace hudscope;
using namespace std::chrono_literals;

void everything(Sender &hud)
{
    hud.time(100, 0);
    hud.declare(Bar("Gold").icon("coin"));
    hud.declare(Bar("mana").maximum("MaxMana").name("Magic").color("#102030").priority(1));
    hud.declare(EffectUi("Debuff").name("Ill").description("Not well.").icon("skull").debuff());
    hud.declare(EffectUi("Haste").buff().priority(2).showStacks(false).showRemaining(false));
    hud.declare(EffectUi("Aura").showElapsed(true));
    hud.declare(EffectUi("Fed"));
    hud.actor("tomas").name("Tomas").dead(true);
    hud.actor("ilse")
        .name("Ilse")
        .player("one")
        .group("Blue")
        .attribute("Mana", 12.5)
        .attribute("MaxMana", 50)
        .attribute("Gold", 7)
        .meters({Meter("hp").id("life").name("Life").segment(0.75, "#ff0000").segment(0.5)})
        .effects({Effect("Other").tag("Debuff.Cold").duration(12).stacks(3),
                  Effect("Haste").start(90).duration(40).stacks(2),
                  Effect("Aura").start(95).duration(-1), Effect("Fed").fraction(0.25),
                  Effect("Debuff").id("off").inhibited(true)})
        .pet(Pet("Rook").health(0.5, 90).bonus(0.25, 8).trend(-1).symbol("paw").symbol2("gem").skin(
            "grey"));
    hud.focus("ilse");
}

void less(Sender &hud)
{
    hud.actor("ilse").removeAttribute("GOLD").group("").meters({}).effects({}).pet(Pet("Rook"));
    hud.declare(Bar("MANA").maximum(25));
    hud.removeActor("tomas");
    hud.removeActor("nobody");
}

void reborn(Sender &hud)
{
    hud.removeActor("ilse");
    hud.actor("ilse").attribute("Level", 1);
}

void countDown(Sender &hud, double time, double remaining)
{
    hud.time(time, 0);
    hud.declare(EffectUi("A"));
    hud.declare(EffectUi("B"));
    hud.actor().effects({Effect("A").remaining(remaining), Effect("B").duration(20)});
}

void events(Sender &hud)
{
    hud.actor().pet(Pet("Rook").health(0.5).overtime(true));
    for (int hit = 0; hit < 50; ++hit) {
        hud.actor().pulse(Pulse::Loss);
        hud.mark("hit " + std::to_string(hit));
        hud.send();
    }
    hud.actor().pulse(Pulse::Gain);
    hud.actor("petless").name("Petless").pulse(Pulse::Gain);
}

/// The whole match, as a game would describe it in every frame.
void siege(Sender &hud, double time)
{
    hud.time(time, 0);
    hud.declare(EffectUi("Fed").timeStyle("clock"));
    hud.match()
        .phase(Phase::Live)
        .clock(700 - time, -1)
        .text("Map", "North gate")
        .attribute("Round", 3)
        .teams({Team("keep")
                    .name("Keepers")
                    .score(2)
                    .color("#3050ff")
                    .icon("flag")
                    .attribute("Gold", 900)
                    .text("Side", "wall"),
                Team("wild").score(1)})
        .timers({Timer("gate").name("Gate").icon("chain").duration(200).remaining(220 - time)});
    hud.actor("ilse")
        .team("keep")
        .portrait("bow")
        .text("Stance", "guarding")
        .effects({Effect("Fed").start(100).duration(72)})
        .slotList({Slot("q")
                       .ability()
                       .name("Frost")
                       .icon("snowflake")
                       .level(2)
                       .ultimate(true)
                       .remaining(130 - time),
                   Slot("w").ability().duration(9).remaining(0), Slot("e").ability().usable(false),
                   Slot("potion").item().charges(3), Slot("bow").weapon().active(true)});
    hud.actor("spider").name("Spider").team("wild").npc(true);
}

void longSiege(Sender &hud)
{
    for (int time = 100; time <= 110; ++time) {
        siege(hud, time);
        hud.flush(40s);
    }
}

void defeat(Sender &hud)
{
    hud.actor("ilse").dead(true);
    hud.match().phase(Phase::Over).winner("wild");
    hud.event(GameEvent("damage").actor("ilse").by("spider").ability("Bite").amount(6));
    hud.event(GameEvent("death").actor("ilse").by("spider"));
    hud.event(GameEvent("objective").text("The gate has fallen"));
}

void truce(Sender &hud)
{
    hud.match().removeAttribute("round").text("Map", "").removeClock().teams({}).timers({});
    hud.actor("ilse").team("").portrait("").text("Stance", "").slotList({});
}

void tooMany(Sender &hud)
{
    std::vector<Slot> bag;
    bag.reserve(129);
    for (int slot = 0; slot < 129; ++slot)
        bag.push_back(Slot(std::to_string(slot)).item());
    hud.actor().slotList(bag);
}

void oddValues(Sender &hud)
{
    std::string tooLong = "a";
    for (int letter = 0; letter < 3000; ++letter)
        tooLong += "\xC3\xA9";
    hud.actor()
        .name(std::string("\"\\\n\0\xE9\x9B\xAA\xFF\xED\xA0\x80\xF0\x9F\x98\x80\xE9", 16))
        .group(tooLong)
        .attribute("Half", 0.5)
        .attribute("Huge", -DBL_MAX)
        .attribute("Tiny", 1e-300)
        .attribute("Broken", 1)
        .attribute("Broken", std::nan(""))
        .effects({Effect("A").duration(HUGE_VAL)});
    hud.time(std::nan(""));
}

void crowd(Sender &hud)
{
    for (int actor = 0; actor < 2050; ++actor)
        hud.actor(std::to_string(actor)).name(std::string(3000, 'n')).attribute("Number", actor);
}

void giant(Sender &hud)
{
    for (int attribute = 0; attribute < 1000; ++attribute)
        hud.actor("giant").attribute(std::to_string(attribute) + std::string(4000, 'x'), 1);
    hud.actor("small").attribute("Health", 1);
}

// Eighty megabytes of frames, if each were kept. Another thread looks on meanwhile.
void flood(Sender &hud)
{
    std::atomic<bool> isOver{false};
    std::thread onlooker([&] {
        while (!isOver && hud.status().errors == 0)
            std::this_thread::sleep_for(1ms);
    });
    const Actor hero = hud.actor().pet(Pet("Rook").id(std::string(4000, 'p')));
    for (int frame = 1; frame <= 20000; ++frame) {
        hero.attribute("Frame", frame).attribute("SameFrame", frame);
        hud.mark("frame");
        hud.send();
    }
    isOver = true;
    onlooker.join();
}

void standStill(Sender &hud)
{
    for (int frame = 0; frame < 50; ++frame) {
        everything(hud);
        hud.flush(40s);
    }
}

} // namespace

int main(int argc, char **argv)
{
    std::setlocale(LC_ALL, "");
    Sender hud("keep", {"Frost Keep", argv[1], argc > 2 ? argv[2] : ""});
    bool isFlushed = false;
    const std::map<std::string, std::function<void(Sender &)>> scenes = {
        {"everything", everything},
        {"less", less},
        {"reborn", reborn},
        {"events", events},
        {"siege", longSiege},
        {"defeat", defeat},
        {"truce", truce},
        {"rematch", [](Sender &it) { it.match().phase(Phase::Lobby).attribute("Round", 4); }},
        {"many", tooMany},
        {"odd", oddValues},
        {"crowd", crowd},
        {"giant", giant},
        {"flood", flood},
        {"still", standStill},
        {"chill", [](Sender &it) { countDown(it, 0, 10); }},
        {"later", [](Sender &it) { countDown(it, 6, 4); }},
        {"renew", [](Sender &it) { countDown(it, 7, 8); }},
        {"faulty", [](Sender &it) { it.actor("faulty").meters({Meter("hp").segment(1, "#1")}); }},
        {"status", [](Sender &) {}},
        {"send", [](Sender &it) { it.send(); }},
        {"flush", [&](Sender &it) { isFlushed = it.flush(40s); }},
        {"try", [&](Sender &it) { isFlushed = it.flush(100ms); }},
    };
    for (std::string name; std::getline(std::cin, name);) {
        scenes.at(name)(hud);
        const Status status = hud.status();
        std::cout << detail::Object()
                         .set("flushed", detail::jsonBool(isFlushed))
                         .set("connected", detail::jsonBool(status.connected))
                         .set("errors", std::to_string(status.errors))
                         .set("lastError", detail::jsonText(status.lastError))
                         .set("droppedEvents", std::to_string(status.droppedEvents))
                         .json()
                  << std::endl;
    }
}
