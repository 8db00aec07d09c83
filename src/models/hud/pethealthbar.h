#pragma once

#include "hud/pet.h"
#include "hud/text.h"
#include "layerlist.h"

/// The health bar of a character's pet. The game is the authority, so nothing here can be written
/// but the local flash. Each property notifies only on a real change.
class PetHealthBar : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to an ActorModel")
    Q_PROPERTY(bool exists READ exists NOTIFY existsChanged FINAL)
    Q_PROPERTY(QString name READ name NOTIFY nameChanged FINAL)
    Q_PROPERTY(double percent READ percent NOTIFY percentChanged FINAL)
    Q_PROPERTY(double health READ health NOTIFY healthChanged FINAL)
    Q_PROPERTY(double maxHealth READ maxHealth NOTIFY maxHealthChanged FINAL)
    Q_PROPERTY(QString valueText READ valueText NOTIFY valueTextChanged FINAL)
    /// Both are null while the pet has no capacity for a bonus.
    Q_PROPERTY(QVariant maxBonus READ maxBonus NOTIFY maxBonusChanged FINAL)
    Q_PROPERTY(QVariant percentBonus READ percentBonus NOTIFY percentBonusChanged FINAL)
    Q_PROPERTY(int status READ status NOTIFY statusChanged FINAL)
    Q_PROPERTY(int overTime READ overTime NOTIFY overTimeChanged FINAL)
    /// The last pulse, until `resetPulse()`: 1 a gain, 2 a loss.
    Q_PROPERTY(int pulse READ pulse NOTIFY pulseChanged FINAL)
    Q_PROPERTY(qint64 pulseCount READ pulseCount NOTIFY pulseCountChanged FINAL)
    Q_PROPERTY(uint symbol READ symbol NOTIFY symbolChanged FINAL)
    Q_PROPERTY(uint symbol2 READ symbol2 NOTIFY symbol2Changed FINAL)
    Q_PROPERTY(uint skin READ skin NOTIFY skinChanged FINAL)
    Q_PROPERTY(QString skinName READ skinName NOTIFY skinNameChanged FINAL)
    /// Its health, and its bonus where it has one.
    Q_PROPERTY(LayerList *layers READ layers CONSTANT FINAL)
    Q_PROPERTY(QString debugString READ debugString NOTIFY debugStringChanged FINAL)

public:
    using QObject::QObject;

    bool exists() const { return m_exists; }
    QString name() const { return hud::oneLine(m_pet.name); }
    double percent() const { return m_pet.shownPercent(); }
    double health() const { return m_exists ? m_pet.health() : 0; }
    double maxHealth() const { return m_pet.maxHealth; }
    QString valueText() const;
    QVariant maxBonus() const;
    QVariant percentBonus() const;
    int status() const { return m_pet.status(); }
    int overTime() const { return m_pet.overTime(); }
    int pulse() const { return m_pulse; }
    qint64 pulseCount() const { return m_pet.pulseCount; }
    uint symbol() const { return m_pet.symbol.value; }
    uint symbol2() const { return m_pet.symbol2.value; }
    uint skin() const { return m_pet.skin.value; }
    QString skinName() const { return m_pet.skin.label(); }
    LayerList *layers() { return &m_layers; }
    QString debugString() const;

    Q_INVOKABLE void resetPulse();

    /// `pulses` are those since the last call.
    void show(const std::optional<hud::Pet> &pet, const hud::Paint &paint,
              const QList<int> &pulses = {});

Q_SIGNALS:
    /// Once for each pulse, also when it equals the one before.
    void pulsed(int pulse);

    void existsChanged();
    void nameChanged();
    void percentChanged();
    void healthChanged();
    void maxHealthChanged();
    void valueTextChanged();
    void maxBonusChanged();
    void percentBonusChanged();
    void statusChanged();
    void overTimeChanged();
    void pulseChanged();
    void pulseCountChanged();
    void symbolChanged();
    void symbol2Changed();
    void skinChanged();
    void skinNameChanged();
    void debugStringChanged();

private:
    void setPulse(int pulse);

    bool m_exists = false;
    hud::Pet m_pet;
    int m_pulse = hud::NoPulse;
    LayerList m_layers{this};
};
