add_layer(paint paint)
target_link_libraries(paint PUBLIC gamecore Qt6::Gui Qt6::Svg)
target_precompile_headers(paint PRIVATE <QCoreApplication> <QJsonArray> <QJsonObject> <QPainter> <QPainterPath> <stop_token>)

add_layer(widgets . "(^|/)paint/")
target_link_libraries(widgets PUBLIC paint Qt6::Widgets)
target_precompile_headers(widgets PRIVATE ${widget_headers})
