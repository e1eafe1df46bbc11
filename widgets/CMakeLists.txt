add_layer(paint paint)
target_link_libraries(paint PUBLIC gamecore Qt6::Gui Qt6::Svg)
target_precompile_headers(paint PRIVATE <QtGui>)
