#include "app/cli/review_json.h"

#include "gamecore/base/json.h"
#include "gamecore/base/stored_names.h"
#include "gamecore/base/text.h"

#include <QMap>

namespace puzzlebox::cli {
namespace {

double secondsIn(std::int64_t ms) {
    return static_cast<double>(ms) / 1000;
}

QJsonObject remarkToJson(const Remark& remark, const History& history) {
    const Event& event = history.events()[remark.event];
    const Size size = history.game().size();
    const int cell = remark.cell.value_or(event.move.cell);
    return {{"kind", toKey(Remark::kindKeys, remark.kind)},
            {"ms", static_cast<qint64>(history.playedMs(event.ms))},
            {"cell", size.contains(cell) ? QJsonValue(cellToJson(size, cell)) : QJsonValue()},
            {"event", static_cast<qint64>(remark.event)},
            {"text", remark.text}};
}

} // namespace

Result<QJsonObject> reviewToJson(const Document& document) {
    if (!document.played)
        return Error{CommandText::tr("It holds no moves to review. Give a saved game or a replay.")};
    const Playthrough& played = *document.played;
    const Review review = played.rules->fullReview(played.history, played.ms, {});
    QJsonArray moments;
    QJsonArray wasted;
    for (const Remark& remark : review.remarks)
        (remark.kind == Remark::Kind::Wasted ? wasted : moments) << remarkToJson(remark, played.history);
    QMap<QString, std::int64_t> msByTechnique;
    QJsonObject spent;
    QJsonObject patterns;
    for (const TimeSpent& part : review.spent) {
        spent[part.technique] = secondsIn(msByTechnique[part.technique] += part.ms);
        QJsonObject facts{
            {"seconds", secondsIn(part.ms)}, {"moves", part.moves}, {"mistakes", part.mistakes}};
        if (part.best) {
            facts["best"] = static_cast<int>(part.best->moves.size());
            facts["optimal"] = part.best->isShortest;
        }
        patterns[part.key] = facts;
    }
    return QJsonObject{{"game", played.rules->key()},
                       {"seconds", secondsIn(played.history.score(played.ms).ms)},
                       {"moments", moments},
                       {"wasted", wasted},
                       {"spent", spent},
                       {"patterns", patterns}};
}

} // namespace puzzlebox::cli
