#include "gamecore/mines/edit/mines_drafts.h"

#include "gamecore/base/json.h"
#include "gamecore/mines/coach/review.h"
#include "gamecore/mines/game/mines_json.h"
#include "gamecore/mines/model/position_json.h"
#include "gamecore/play/validation.h"

namespace puzzlebox::mines {

DraftPtr draftOf(const MinesGame& game) {
    const Field& field = game.field();
    const bool wasGiven = game.givenPosition() || game.lesson();
    if (!wasGiven && (game.status() == Status::Won || !game.hasBegun()))
        return std::make_shared<const LayoutDraft>(field.layout(),
                                                   game.isDealt() ? game.start() : game.position().start());
    const auto last = game.status() == Status::Playing ? std::nullopt : lastMoment(game);
    Position position = last ? last->before : game.position();
    position.markStart({});
    return std::make_shared<const PositionDraft>(std::move(position));
}

Result<DraftPtr> draftFromJson(const QJsonObject& json) {
    if (json.contains("position")) {
        auto position = positionFromJson(json);
        if (const auto done = position ? validateSides(position->size(), largestSide) : position.error();
            !done)
            return done.error();
        return std::make_shared<const PositionDraft>(*std::move(position));
    }
    auto layout = layoutFromJson(json["layout"].toArray());
    if (!layout)
        return layout.error();
    const auto start = cellFromJson(layout->size(), json["start"]);
    return std::make_shared<const LayoutDraft>(*layout,
                                               start && !layout->isMine(*start) ? start : std::nullopt);
}

} // namespace puzzlebox::mines
