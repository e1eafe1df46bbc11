add_layer(paint .)
target_link_libraries(paint PUBLIC gamecore Qt6::Gui Qt6::Svg)
