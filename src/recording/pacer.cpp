#include "pacer.h"

namespace hud {
namespace {

void scale(QJsonObject &object, QLatin1StringView field, double factor)
{
    if (const QJsonValue value = object.value(field); value.isDouble() || value.isString())
        object[field] = value.toVariant().toDouble() * factor;
}

} // namespace

Pacer::Pacer(InputFile input, double speed, QObject *parent)
    : QObject(parent)
    , m_input(std::move(input))
    , m_reader(m_input.journal)
    , m_speed(speed)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Pacer::sendDue);
}

void Pacer::start()
{
    m_firstAt = m_reader.nextAt().value_or(Moment());
    m_sinceStart.start();
    m_timer.start(0ms);
}

void Pacer::setHeld(bool held)
{
    if (std::exchange(m_isHeld, held) && !held && !m_isFinished)
        m_timer.start(0ms);
}

void Pacer::sendDue()
{
    constexpr int MostPerTurn = 1000;
    const auto played = [this] { return double(m_sinceStart.nsecsElapsed()) * 1e-9 * m_speed; };
    const Moment now = m_firstAt + toMoment(played());
    for (int turn = 0; turn < MostPerTurn && !m_isHeld; ++turn) {
        std::optional<Row> row = m_reader.stepUntil(now);
        if (!row)
            break;
        if (const QString warning = m_input.warningFor(*row); !warning.isEmpty())
            Q_EMIT skipped(warning);
        if (std::holds_alternative<RecordingHeader>(row->entry.what)) {
            for (const Delta &gone : std::as_const(row->deltas))
                Q_EMIT due(resetEntry(gone.id(), row->entry.at).json);
        }
        normalizeMessage(row->entry);
        for (const QByteArray &message : forwardedMessages(row->entry, m_reader.state())) {
            ++m_sent;
            Q_EMIT due(m_speed == 1 ? message : atSpeed(message, *row));
        }
    }

    const std::optional<Moment> next = m_reader.nextAt();
    m_isFinished = !next;
    if (m_isFinished) {
        Q_EMIT finished(m_sent);
    } else if (!m_isHeld) {
        const double wait = (toSeconds(*next - m_firstAt) - played()) / m_speed;
        m_timer.start(int(std::ceil(std::clamp(wait, 0.0, 60.0) * 1000)));
    }
}

/// Tells the receiver that the game's clock runs faster or slower, so that countdowns keep up.
QByteArray Pacer::atSpeed(const QByteArray &message, const Row &row) const
{
    QJsonObject json = jsonObject(message);
    const bool beginsSource = !row.deltas.isEmpty() && !row.deltas.last().before;
    if (json["type"_L1] == "snapshot"_L1) {
        QJsonObject state = json["state"_L1].toObject();
        QJsonObject clock = state["clock"_L1].toObject();
        scale(clock, "rate"_L1, m_speed);
        scale(clock, "age"_L1, 1 / m_speed);
        for (const QLatin1StringView field : {"heartbeat"_L1, "silentFor"_L1, "disconnectedFor"_L1})
            scale(state, field, 1 / m_speed);
        state["clock"_L1] = clock;
        json["state"_L1] = state;
    } else if (beginsSource && row.entry.message() && !row.entry.message()->rate) {
        json["rate"_L1] = 1;
    }
    scale(json, "rate"_L1, m_speed);
    if (row.entry.body<Hello>())
        scale(json, "heartbeat"_L1, 1 / m_speed);
    return compactJson(json);
}

} // namespace hud
