// Debian's Qt is not built for ThreadSanitizer, which therefore cannot see the ordering that Qt
// gives between threads. The linker sends Hudscope's calls through these functions, which declare
// it.

#include <QDeadlineTimer>
#include <QMutex>
#include <QThread>
#include <QWaitCondition>

#include <map>
#include <mutex>

using QtPrivate::QSlotObjectBase;

#define WAIT_FOR_CONDITION "_ZN14QWaitCondition4waitEP6QMutex14QDeadlineTimer"
#define START_THREAD "_ZN7QThread5startENS_8PriorityE"
#define WAIT_FOR_THREAD "_ZN7QThread4waitE14QDeadlineTimer"
// clang-format off
#define INVOKE "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"
// clang-format on

bool qtWait(QWaitCondition *, QMutex *, QDeadlineTimer) asm("__real_" WAIT_FOR_CONDITION);
bool declaredWait(QWaitCondition *, QMutex *, QDeadlineTimer) asm("__wrap_" WAIT_FOR_CONDITION);
void qtStart(QThread *, QThread::Priority) asm("__real_" START_THREAD);
void declaredStart(QThread *, QThread::Priority) asm("__wrap_" START_THREAD);
bool qtJoin(QThread *, QDeadlineTimer) asm("__real_" WAIT_FOR_THREAD);
bool declaredJoin(QThread *, QDeadlineTimer) asm("__wrap_" WAIT_FOR_THREAD);
bool qtInvoke(QObject *, QSlotObjectBase *, Qt::ConnectionType, void *) asm("__real_" INVOKE);
bool declaredInvoke(QObject *, QSlotObjectBase *, Qt::ConnectionType, void *) asm("__wrap_" INVOKE);

namespace {

/// A posted call, which comes after all that its sender did before.
class OrderedCall : public QSlotObjectBase
{
public:
    OrderedCall(QSlotObjectBase *call, void *done)
        : QSlotObjectBase(perform)
        , m_call(call)
        , m_done(done)
    {
        QtTsan::futexRelease(this);
    }

private:
    static void perform(int operation, QSlotObjectBase *base, QObject *receiver, void **arguments,
                        bool *)
    {
        auto *self = static_cast<OrderedCall *>(base);
        QtTsan::futexAcquire(self);
        if (operation == Call) {
            self->m_call->call(receiver, arguments);
            if (self->m_done)
                QtTsan::futexRelease(self->m_done);
            QtTsan::futexRelease(self);
        } else if (operation == Destroy) {
            self->m_call->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase *m_call;
    void *m_done; ///< Set if the sender waits.
};

/// Held by a thread until its very end, which is later than Qt's `finished`.
std::mutex &lifeOf(QThread *thread)
{
    static std::mutex guard;
    static std::map<QThread *, std::mutex> lives;
    const std::lock_guard lock(guard);
    return lives[thread];
}

} // namespace

bool declaredWait(QWaitCondition *condition, QMutex *mutex, QDeadlineTimer deadline)
{
    QtTsan::mutexPreUnlock(mutex, 0);
    QtTsan::mutexPostUnlock(mutex, 0);
    const bool wasWoken = qtWait(condition, mutex, deadline);
    QtTsan::mutexPreLock(mutex, 0);
    QtTsan::mutexPostLock(mutex, 0, 0);
    return wasWoken;
}

void declaredStart(QThread *thread, QThread::Priority priority)
{
    QObject::connect(thread, &QThread::started,
                     [thread] { thread_local const std::lock_guard untilExit(lifeOf(thread)); });
    qtStart(thread, priority);
}

bool declaredJoin(QThread *thread, QDeadlineTimer deadline)
{
    const bool hasEnded = qtJoin(thread, deadline);
    if (hasEnded)
        const std::lock_guard exited(lifeOf(thread));
    return hasEnded;
}

bool declaredInvoke(QObject *object, QSlotObjectBase *call, Qt::ConnectionType type, void *result)
{
    char done = 0;
    const bool waits = type == Qt::BlockingQueuedConnection;
    const bool isMade =
        qtInvoke(object, new OrderedCall(call, waits ? &done : nullptr), type, result);
    if (waits)
        QtTsan::futexAcquire(&done);
    return isMade;
}
