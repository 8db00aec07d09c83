# For the linter alone. src/Sanitizers.cmake builds it where it is needed.
if(NOT HUDSCOPE_SANITIZE)
    add_library(hudscope_qtsync STATIC EXCLUDE_FROM_ALL qtsync.cpp)
    target_link_libraries(hudscope_qtsync PRIVATE Qt6::Core)
    hudscope_target(hudscope_qtsync <QtCore>)
endif()
