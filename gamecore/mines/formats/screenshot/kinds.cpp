#include "gamecore/mines/formats/screenshot/kinds.h"

namespace puzzlebox::mines::screenshot {
namespace {

bool haveOneInk(const Tile& a, const Tile& b) {
    return (a.ink - b.ink).length() < 0.3F * std::max(a.ink.length(), b.ink.length());
}

bool isOfKind(const Tile& tile, const Tile& look) {
    return haveOneInk(tile, look) && (tile.ground.face - look.ground.face).length() < 25 &&
           tile.shape->likeness(*look.shape) > 0.965F;
}

/// Shading, grain and the noise of JPEG, as against a symbol.
bool isTexture(const Kind& kind) {
    constexpr float plainInk = 50;
    const bool isDigit = kind.isNumber() && kind.isClear() && kind.look.height > 0.25F;
    return kind.look.height < 0.15F || (kind.look.ink.length() < plainInk && !isDigit);
}

/// A skin has one colour for each number, so the clearest kind of each tells against kinds of other colours.
void compareInks(std::vector<Kind>& kinds) {
    std::array<std::optional<Tile>, SymbolCount> models;
    std::array<float, SymbolCount> trust{};
    for (const Kind& kind : kinds) {
        const float lead = kind.likeness() - kind.likenesses[kind.likeliest(Zero, Question, kind.symbol)];
        const float weight = lead * std::sqrt(static_cast<float>(kind.cells.size()));
        if (kind.isNumber() && kind.isClear() && lead > 0.03F && weight > trust[kind.symbol])
            std::tie(models[kind.symbol], trust[kind.symbol]) = std::pair(kind.look, weight);
    }
    for (Kind& kind : kinds) {
        for (int number = One; number <= Eight; ++number) {
            if (const auto& model = models[number]) {
                const float agreement =
                    kind.look.ink.dot(model->ink) / kind.look.ink.length() / model->ink.length();
                kind.likenesses[number] -= std::clamp(0.98F - agreement, 0.0F, 0.08F);
            }
        }
        kind.symbol = kind.likeliest(One, Question, Nine);
    }
}

/// A skin's digits are of one height. Anything much smaller is stray writing, or a flag with a faint pole.
void compareHeights(std::vector<Kind>& kinds) {
    const float usual = digitHeight(kinds);
    for (Kind& kind : kinds)
        if (kind.look.height < 0.55F * usual && (kind.symbol != Flag || !kind.isRed()))
            for (float& likeness : kind.likenesses)
                likeness *= 0.8F;
}

} // namespace

bool Kind::isClear() const {
    return look.height < 0.9F && likeness() > (isNumber() ? 0.85F : 0.8F) &&
           likeness() > std::max(likenesses[Zero], likenesses[Nine]) - (isNumber() ? 0.02F : 0.05F);
}

Symbol Kind::likeliest(Symbol first, Symbol last, Symbol except) const {
    int best = first == except ? last : first;
    for (int other = first; other <= last; ++other)
        if (other != except && likenesses[other] > likenesses[best])
            best = other;
    return static_cast<Symbol>(best);
}

float digitHeight(const std::vector<Kind>& kinds) {
    const auto commonest = std::ranges::max_element(
        kinds, {}, [](const Kind& kind) { return kind.isNumber() ? kind.cells.size() : 0; });
    return commonest == kinds.end() ? 0 : commonest->look.height;
}

std::vector<Kind> kindsOf(std::span<const Tile> tiles) {
    // A board has a few dozen. Noise has as many as it has cells, and must not take their square in time.
    constexpr size_t mostCompared = 200;
    std::vector<Kind> kinds;
    for (int cell = 0; cell < std::ssize(tiles); ++cell) {
        const Tile& tile = tiles[cell];
        if (!tile.shape)
            continue;
        const auto known = std::span(kinds).first(std::min(kinds.size(), mostCompared));
        const auto kind =
            std::ranges::find_if(known, [&](const Kind& other) { return isOfKind(tile, other.look); });
        if (kind == known.end()) {
            kinds.push_back({tile, {cell}});
            continue;
        }
        kind->look.shape->blend(*tile.shape, static_cast<int>(kind->cells.size()));
        kind->cells.push_back(cell);
    }
    for (Kind& kind : kinds) {
        kind.likenesses = kind.look.shape->likenesses();
        kind.symbol = kind.likeliest(One, Question, Nine);
    }
    std::erase_if(kinds, isTexture);
    compareHeights(kinds);
    compareInks(kinds);
    return kinds;
}

} // namespace puzzlebox::mines::screenshot
