#include "pagescenes.h"

#include "protocol/json.h"
#include "widgets/scenebuilder.h"

namespace hud {

std::shared_ptr<PageScenes> PageScenes::of(Outputs &outputs, const OutputOptions &options)
{
    for (PageScenes *known : outputs.findChildren<PageScenes *>(Qt::FindDirectChildrenOnly)) {
        if (known->m_output.options() == options)
            return known->shared_from_this();
    }
    return std::make_shared<PageScenes>(outputs, options);
}

PageScenes::PageScenes(Outputs &outputs, const OutputOptions &options)
    : QObject(&outputs)
    , m_outputs(outputs)
    , m_output(outputs, options, this)
{
    connect(&m_output, &Output::changed, this, &PageScenes::takeFrame);
    takeFrame();
}

void PageScenes::takeFrame()
{
    m_frame = m_output.frame();
    m_look = {m_frame.profile.colorsOn(m_output.options().screen), m_frame.profile.animates,
              m_outputs.library().language};
    m_memory.note(m_frame.view);
    m_messages.clear();
    Q_EMIT changed();
}

PageScenes::Message PageScenes::sceneAt(QSize size, const Browsing &browsing)
{
    // A window that is being resized asks for many, and a still state would keep them all.
    constexpr qsizetype MostSizes = 16;
    const QString key =
        u"%1x%2\n%3\n%4"_s.arg(QString::number(size.width()), QString::number(size.height()),
                               browsing.recap, browsing.summary);
    if (const auto known = m_messages.constFind(key); known != m_messages.cend())
        return *known;
    if (m_messages.size() >= MostSizes)
        m_messages.clear();

    const OutputOptions &options = m_output.options();
    // The summary is of any game, and hides what that game's own profile hides.
    const bool isBetweenMatches = options.screen == Screen::Phone && options.source.isEmpty()
                                  && options.profile.isEmpty() && !m_frame.view.focus
                                  && !m_output.showsReplay();
    Message message;
    const SceneRequest request{
        .screen = options.screen,
        .size = size,
        .only = options.widgets,
        .browsing = browsing,
        .isReplay = m_output.showsReplay(),
        .storedSummary = isBetweenMatches ? pointerTo(m_outputs.freshSummary()) : nullptr};
    QJsonObject json = sceneMessage(buildScene(m_frame, m_memory, request), message.assets);
    if (options.screen == Screen::Phone) {
        json["pinned"_L1] = m_frame.isPinned;
        json["sources"_L1] = sourcesToJson(m_frame.view, m_output.showsReplay());
    }
    message.json = QString::fromUtf8(compactJson(json));
    return *m_messages.insert(key, message);
}

} // namespace hud
