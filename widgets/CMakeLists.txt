add_layer(paint paint)
target_link_libraries(paint PUBLIC gamecore Qt6::Gui Qt6::Svg)
target_precompile_headers(paint PRIVATE <QCoreApplication> <QJsonArray> <QJsonObject> <QPainter> <QPainterPath> <stop_token>)

add_layer(widgets . "(^|/)paint/")
target_link_libraries(widgets PUBLIC paint Qt6::Widgets)
target_precompile_headers(widgets PRIVATE ${widget_headers})

# Little CMS, for the colour profiles that Qt cannot apply.
find_path(LCMS_INCLUDE_DIR lcms2.h REQUIRED)
find_library(LCMS_LIBRARY lcms2 REQUIRED)
target_include_directories(paint SYSTEM PUBLIC ${LCMS_INCLUDE_DIR})
target_link_libraries(paint PUBLIC ${LCMS_LIBRARY})
