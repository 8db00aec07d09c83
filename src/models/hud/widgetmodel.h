#pragma once

#include "models/keyedlistmodel.h"
#include "output/widgetdata.h"

#include <memory>

/// What one widget of the overlay, or one member of its party, shows.
class WidgetModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Panels come from a StageModel")
    Q_PROPERTY(QString name READ name NOTIFY nameChanged FINAL)
    Q_PROPERTY(QString caption READ caption NOTIFY captionChanged FINAL)
    /// "stale", "dead", "paused" or empty.
    Q_PROPERTY(QString status READ status NOTIFY statusChanged FINAL)
    Q_PROPERTY(QString statusText READ statusText NOTIFY statusTextChanged FINAL)
    Q_PROPERTY(bool faded READ isFaded NOTIFY fadedChanged FINAL)
    Q_PROPERTY(QString valueText READ valueText NOTIFY valueTextChanged FINAL)
    Q_PROPERTY(QString briefText READ briefText NOTIFY briefTextChanged FINAL)
    /// Roles: `label`, `iconName`, `paint`, `valueText`, `briefText`, `fills` and `paints` (one for
    /// each layer), `hasHalfLayer` (the last), `trend`, `pulseCount`, `pulse`, `badgeIcons` and
    /// `badgeMonograms`.
    Q_PROPERTY(KeyedListModel *gauges READ gauges CONSTANT FINAL)
    /// Roles: `name`, `iconName`, `monogram`, `kind`, `paint`, `stacksText`, `fill`, `timeText`.
    Q_PROPERTY(KeyedListModel *effects READ effects CONSTANT FINAL)
    Q_PROPERTY(int moreEffects READ moreEffects NOTIFY moreEffectsChanged FINAL)
    Q_PROPERTY(bool hasTimes READ hasTimes NOTIFY hasTimesChanged FINAL)
    /// Role: `member`, another WidgetModel.
    Q_PROPERTY(KeyedListModel *members READ members CONSTANT FINAL)
    Q_PROPERTY(int moreMembers READ moreMembers NOTIFY moreMembersChanged FINAL)
    Q_PROPERTY(
        bool membersHaveEffects READ membersHaveEffects NOTIFY membersHaveEffectsChanged FINAL)

public:
    using QObject::QObject;

    QString name() const { return m_data.heading.name; }
    QString caption() const { return m_data.heading.caption; }
    QString status() const { return m_data.heading.status; }
    QString statusText() const { return m_data.heading.statusText; }
    bool isFaded() const { return m_data.heading.isFaded(); }
    QString valueText() const { return m_data.valueText; }
    QString briefText() const { return m_data.briefText; }
    KeyedListModel *gauges() { return &m_gauges; }
    KeyedListModel *effects() { return &m_effects; }
    int moreEffects() const { return int(m_data.moreEffects); }
    bool hasTimes() const;
    KeyedListModel *members() { return &m_members; }
    int moreMembers() const { return int(m_data.moreMembers); }
    bool membersHaveEffects() const { return m_membersHaveEffects; }

    void show(const hud::WidgetData &widgetData, const QList<hud::WidgetData> &members = {});

Q_SIGNALS:
    void nameChanged();
    void captionChanged();
    void statusChanged();
    void statusTextChanged();
    void fadedChanged();
    void valueTextChanged();
    void briefTextChanged();
    void moreEffectsChanged();
    void hasTimesChanged();
    void moreMembersChanged();
    void membersHaveEffectsChanged();

private:
    void showMembers(const QList<hud::WidgetData> &members);

    hud::WidgetData m_data;
    bool m_membersHaveEffects = false;
    QHash<QString, std::shared_ptr<WidgetModel>> m_memberModels;
    KeyedListModel m_gauges{{"label", "iconName", "paint", "valueText", "briefText", "fills",
                             "paints", "hasHalfLayer", "trend", "pulse", "pulseCount", "badgeIcons",
                             "badgeMonograms"},
                            this};
    KeyedListModel m_effects{
        {"name", "iconName", "monogram", "kind", "paint", "stacksText", "fill", "timeText"}, this};
    KeyedListModel m_members{{"member"}, this};
};
