#pragma once

#include "basics.h"

namespace hud {

/// A symbol or skin: a 32-bit hash, with the string that it came from where the game sent one.
struct Hash
{
    quint32 value = 0;
    QString text;

    static Hash of(const QString &text);
    /// The string, else "0x" and eight hex digits; empty for none.
    QString label() const;

    bool operator==(const Hash &) const = default;
};

enum Pulse { NoPulse = 0, GainPulse = 1, LossPulse = 2 };

bool isPetCondition(const QString &name);

/// What one message says about the pet.
struct PetUpdate
{
    std::optional<QString> id;
    std::optional<QString> name;
    std::optional<double> percent;
    std::optional<double> maxHealth;
    std::optional<double> bonusPercent;
    std::optional<double> maxBonus;
    std::optional<int> status;
    std::optional<QStringList> conditions;
    std::optional<Hash> symbol;
    std::optional<Hash> symbol2;
    std::optional<Hash> skin;
    std::optional<int> pulse;
    std::optional<bool> overtime;

    bool operator==(const PetUpdate &) const = default;
};

struct Pet
{
    QString id;
    QString name;
    double percent = 1;
    double maxHealth = 0;
    double bonusPercent = 0;
    double maxBonus = 0;
    int sentStatus = 0;
    std::optional<QStringList> conditions; ///< Set while they, not `sentStatus`, are in force.
    Hash symbol;
    Hash symbol2;
    Hash skin;
    qint64 pulseCount = 0;
    int lastPulse = NoPulse;

    double shownPercent() const { return clampFraction(percent); }
    /// Both are nothing while there is no capacity for a bonus.
    std::optional<double> shownMaxBonus() const;
    std::optional<double> shownBonusPercent() const;
    /// The number on the bar.
    double health() const;
    int status() const;
    /// The trend, from -2 to 2.
    int overTime() const;

    bool operator==(const Pet &) const = default;
};

void updatePet(std::optional<Pet> &pet, const PetUpdate &update);

QString petDebugString(const std::optional<Pet> &pet);

} // namespace hud
