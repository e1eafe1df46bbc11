add_layer(widgets . "(^|/)paint/")
target_link_libraries(widgets PUBLIC paint Qt6::Widgets)

# Only its headers: the library itself is loaded when a sound is first wanted.
find_path(OPENAL_HEADERS AL/alext.h REQUIRED)
target_include_directories(widgets SYSTEM PRIVATE ${OPENAL_HEADERS})
