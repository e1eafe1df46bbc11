add_layer(gamecore .)
target_link_libraries(gamecore PUBLIC Qt6::Core Threads::Threads)
target_precompile_headers(gamecore PRIVATE
    <QCoreApplication> <QJsonArray> <QJsonObject> <algorithm> <functional> <stop_token>)
