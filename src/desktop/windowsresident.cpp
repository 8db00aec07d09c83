#include "resident.h"

#include <QAbstractNativeEventFilter>
#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <qt_windows.h>

using namespace Qt::StringLiterals;

namespace desktop {
namespace {

constexpr QLatin1StringView
    RunKey(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Run)");

/// Never hudscope.com, which would open a console.
QString startCommand()
{
    return uR"("%1" --tray)"_s.arg(
        QDir::toNativeSeparators(QCoreApplication::applicationDirPath() + "/hudscope.exe"_L1));
}

/// A letter's or a digit's code is the same as Qt's.
UINT virtualKeyOf(Qt::Key key)
{
    return isFunctionKey(key) ? UINT(VK_F1 + (key - Qt::Key_F1)) : UINT(key);
}

class GrabbedKey : public QAbstractNativeEventFilter
{
public:
    explicit GrabbedKey(std::function<void()> callback)
        : m_callback(std::move(callback))
    {
        QCoreApplication::instance()->installNativeEventFilter(this);
    }
    ~GrabbedKey() override { UnregisterHotKey(nullptr, m_id); }
    Q_DISABLE_COPY_MOVE(GrabbedKey)

    bool grab(QKeyCombination key) const
    {
        const Qt::KeyboardModifiers held = key.keyboardModifiers();
        const UINT modifiers = (held.testFlag(Qt::ControlModifier) ? MOD_CONTROL : 0)
                               | (held.testFlag(Qt::ShiftModifier) ? MOD_SHIFT : 0)
                               | (held.testFlag(Qt::AltModifier) ? MOD_ALT : 0)
                               | (held.testFlag(Qt::MetaModifier) ? MOD_WIN : 0) | MOD_NOREPEAT;
        return RegisterHotKey(nullptr, m_id, modifiers, virtualKeyOf(key.key()));
    }

    bool nativeEventFilter(const QByteArray &, void *event, qintptr *) override
    {
        const auto *message = static_cast<const MSG *>(event);
        const bool isOwn = message->message == WM_HOTKEY && message->wParam == WPARAM(m_id);
        if (isOwn)
            m_callback();
        return isOwn;
    }

private:
    static inline int s_lastId = 0;

    const int m_id = ++s_lastId;
    std::function<void()> m_callback;
};

} // namespace

bool canBeResident()
{
    return true;
}

bool startsWithSession()
{
    return QSettings(RunKey, QSettings::NativeFormat).value("Hudscope").toString()
           == startCommand();
}

bool setStartsWithSession(bool starts)
{
    QSettings run(RunKey, QSettings::NativeFormat);
    if (starts)
        run.setValue("Hudscope", startCommand());
    else
        run.remove("Hudscope");
    run.sync();
    return startsWithSession() == starts;
}

std::shared_ptr<void> grabKey(QKeyCombination key, const std::function<void()> &callback)
{
    const auto grabbed = std::make_shared<GrabbedKey>(callback);
    return grabbed->grab(key) ? grabbed : nullptr;
}

void yieldForeground()
{
    AllowSetForegroundWindow(ASFW_ANY);
}

} // namespace desktop
