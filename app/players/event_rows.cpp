#include "app/players/event_rows.h"

#include "gamecore/base/text.h"

namespace puzzlebox {

void writeEvents(Database& database, qint64 game, const History& history, size_t first) {
    static const QString insert = "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)";
    for (size_t number = first; number < history.events().size(); ++number) {
        const Event& event = history.events()[number];
        const bool isPointer = event.kind == Event::Kind::Pointer;
        database.run(insert, {game, static_cast<qint64>(number), static_cast<qint64>(event.ms),
                              static_cast<int>(event.kind),
                              isPointer ? static_cast<int>(event.pointer.action) : event.move.action,
                              isPointer ? event.pointer.at.x : event.move.cell, event.pointer.at.y});
    }
}

Failure readEvents(Database& database, qint64 game, History& history) {
    Failure failure;
    database.run(
        "SELECT ms, kind, action, a, b FROM events WHERE game_id = ? ORDER BY number", {game},
        [&](const QSqlQuery& row) {
            Event event{static_cast<Event::Kind>(row.value(1).toInt()), row.value(0).toLongLong()};
            if (event.kind == Event::Kind::Pointer)
                event.pointer = {static_cast<Pointer::Action>(row.value(2).toInt()),
                                 {row.value(3).toInt(), row.value(4).toInt()}};
            else
                event.move = {row.value(2).toInt(), row.value(3).toInt()};
            if (!failure && (event.pointer.action > Pointer::Action::MiddleUp || !history.append(event)))
                failure =
                    Error{Text::tr("The rules do not allow event %1.").arg(history.events().size() + 1)};
        });
    return failure;
}

} // namespace puzzlebox
