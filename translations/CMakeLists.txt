qt_add_library(hudscope_translations STATIC)
target_link_libraries(hudscope_translations PUBLIC Qt6::Core)

file(GLOB sources CONFIGURE_DEPENDS *.ts)
qt_add_lrelease(hudscope_translations TS_FILES ${sources} QM_FILES_OUTPUT_VARIABLE compiled
    OPTIONS -silent)
qt_add_resources(hudscope_translations translations
    PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
