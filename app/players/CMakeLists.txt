add_layer(players .)
target_link_libraries(players PUBLIC gamecore Qt6::Sql)
