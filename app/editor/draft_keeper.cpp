#include "app/editor/draft_keeper.h"

#include "app/players/player.h"

#include <QJsonArray>

namespace puzzlebox {
namespace {

constexpr QLatin1String doubtsField("doubts");
constexpr QLatin1String untouchedField("untouched");
constexpr QLatin1String pleaField("plea");

/// What was read from a picture counts as work, since a pasted picture is kept nowhere else.
DraftPtr unworkedDraftOf(const Worksheet& sheet) {
    return sheet.awaitsCheck() ? nullptr : sheet.draft;
}

} // namespace

std::unique_ptr<DraftKeeper> DraftKeeper::load(const GameModule& module, Player& player,
                                               const Worksheet& first) {
    const KeptDraft kept = Drafts(player).of(module.rules().key());
    const auto draft = module.readDraft(kept.draft);
    if (!draft && !first.draft)
        return nullptr;
    if (!draft) {
        auto keeper = std::make_unique<DraftKeeper>(module, player, first);
        keeper->begun_ = unworkedDraftOf(first);
        return keeper;
    }
    Worksheet sheet{*draft, kept.picture, {}, kept.draft[pleaField].toString()};
    for (const auto& doubt : kept.draft[doubtsField].toArray())
        sheet.doubts.emplace_back(doubt.toArray().at(0).toDouble(), doubt.toArray().at(1).toDouble());
    const auto earlier = module.readDraft(kept.earlier);
    auto keeper = std::make_unique<DraftKeeper>(module, player, earlier ? Worksheet{*earlier} : sheet);
    if (earlier)
        keeper->drafting_.replace(sheet);
    keeper->earlier_ = kept.earlier;
    keeper->begun_ = kept.draft[untouchedField].toBool() ? *draft : nullptr;
    keeper->isOpen_ = keeper->drafts_.isOpen(keeper->game_);
    return keeper;
}

DraftKeeper::DraftKeeper(const GameModule& module, Player& player, const Worksheet& oldest)
    : game_(module.rules().key()), drafts_(player), drafting_(oldest) {
    connect(&drafting_, &Drafting::edited, this, &DraftKeeper::save);
    // A store that is new after the folder was removed has lost the draft too.
    connect(&player.store(), &Store::catchingUp, this, &DraftKeeper::save);
}

bool DraftKeeper::holds(const Draft& board) const {
    const QJsonObject part = board.toJson();
    const QJsonObject whole = drafting_.sheet().draft->toJson();
    return std::ranges::all_of(part.keys(), [&](const QString& key) { return part[key] == whole[key]; });
}

void DraftKeeper::open(const Worksheet& sheet) {
    isOpen_ = false;
    if (sheet.draft != drafting_.sheet().draft) {
        const bool replacesWork = !isUntouched();
        if (replacesWork)
            earlier_ = drafting_.sheet().draft->toJson();
        begun_ = unworkedDraftOf(sheet);
        replacesWork ? drafting_.replace(sheet) : drafting_.overwrite(sheet);
    }
    isOpen_ = true;
    save();
}

void DraftKeeper::close() {
    if (std::exchange(isOpen_, false))
        drafts_.close(game_);
}

void DraftKeeper::save() {
    if (!isOpen_)
        return;
    const Worksheet& sheet = drafting_.sheet();
    QJsonObject json = sheet.draft->toJson();
    QJsonArray doubts;
    for (const QPointF doubt : sheet.doubts)
        doubts.append(QJsonArray{doubt.x(), doubt.y()});
    json[doubtsField] = doubts;
    json[pleaField] = sheet.plea;
    json[untouchedField] = isUntouched();
    drafts_.keep(game_, {json, sheet.picture, earlier_});
}

} // namespace puzzlebox
