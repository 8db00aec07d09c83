#pragma once

#include <QJSEngine>

#include <memory>

/// An object that lasts for as long as either C++ or QML holds it. When the last shared pointer
/// goes, one that QML has seen passes to the JavaScript collector.
template<typename T, typename... Arguments>
std::shared_ptr<T> makeQmlShared(Arguments &&...arguments)
{
    std::shared_ptr<T> object(new T(std::forward<Arguments>(arguments)...), [](T *released) {
        if (qjsEngine(released))
            QJSEngine::setObjectOwnership(released, QJSEngine::JavaScriptOwnership);
        else
            delete released;
    });
    QJSEngine::setObjectOwnership(object.get(), QJSEngine::CppOwnership);
    return object;
}
