#include "inputs.h"

#include "dialer.h"
#include "websockets.h"

namespace hud {
namespace {

QUrl urlDialledBy(const std::unique_ptr<Input> &input)
{
    const auto *dialer = qobject_cast<const Dialer *>(input.get());
    return dialer ? dialer->url() : QUrl();
}

} // namespace

Inputs::Inputs(LiveState &liveState, QObject *parent)
    : QObject(parent)
    , m_liveState(liveState)
{
    connect(&liveState, &LiveState::committed, this, &Inputs::noteLoss);
    connect(&m_gsi, &Input::problemChanged, this,
            [this](const QString &text) { Q_EMIT problem(u"constants"_s, text); });
}

void Inputs::add(std::unique_ptr<Input> input, const QString &topic)
{
    Input *added = m_inputs.emplace_back(std::move(input)).get();
    connect(added, &Input::heard, this,
            [this, added](const QByteArray &messages) { deliver(*added, messages); });
    connect(added, &Input::statusChanged, this, &Inputs::list);
    if (!topic.isEmpty()) {
        const auto tell = [this, topic](const QString &text) { Q_EMIT problem(topic, text); };
        connect(added, &Input::problemChanged, this, tell);
        tell(added->status().problem);
    }
    list();
}

void Inputs::dial(const QUrl &url, bool tellsProblems)
{
    if (std::any_of(m_inputs.begin(), m_inputs.end(),
                    [&](const auto &it) { return urlDialledBy(it) == url; }))
        return;
    m_liveState.keepSecret(tokenIn(url));
    add(std::make_unique<Dialer>(url, m_liveState), tellsProblems ? publicText(url) : QString());
}

void Inputs::hangUp(const QUrl &url)
{
    std::erase_if(m_inputs, [&](const auto &it) { return urlDialledBy(it) == url; });
    Q_EMIT problem(publicText(url), {});
    list();
}

Receipt Inputs::receivePost(const std::variant<QJsonObject, Refusal> &post)
{
    const auto *body = std::get_if<QJsonObject>(&post);
    if (body && !GsiInput::sourceOf(*body).isEmpty())
        return deliver(m_gsi, m_gsi.translate(*body, m_liveState.now()));
    return m_liveState.refuse(
        u"gsi"_s, body ? Complaint{u"provider.appid"_s, GsiInput::unknownGameText(*body)}
                       : std::get<Refusal>(post).why);
}

Receipt Inputs::deliver(Input &input, const QByteArray &messages)
{
    Sender sender;
    m_delivering = &input;
    Receipt receipt = m_liveState.push(sender, messages);
    m_delivering = nullptr;
    // An adapter that resets its source and fills it again has lost nothing.
    const QHash<QString, bool> doubted = std::exchange(m_doubted, {});
    for (const auto &[source, wasRefused] : doubted.asKeyValueRange()) {
        if (wasRefused || !findById(m_liveState.state().sources, source))
            input.restart(source);
    }
    return receipt;
}

void Inputs::noteLoss(const Entry &entry)
{
    if (m_delivering && (entry.refusal() || entry.body<Reset>()))
        m_doubted[entry.source] |= entry.refusal() != nullptr;
    if (!entry.body<Reset>())
        return;
    if (m_delivering != &m_gsi)
        m_gsi.restart(entry.source);
    for (const std::unique_ptr<Input> &input : m_inputs) {
        if (input.get() != m_delivering)
            input->restart(entry.source);
    }
}

void Inputs::list()
{
    QList<ListedInput> listed;
    for (const std::unique_ptr<Input> &input : m_inputs) {
        if (!input->status().name.isEmpty())
            listed.append({input->status(), urlDialledBy(input)});
    }
    Q_EMIT changed(listed);
}

} // namespace hud
