add_layer(widgets . "(^|/)paint/")
target_link_libraries(widgets PUBLIC paint Qt6::Widgets)
