#include "gamecore/slide/solver/patterns.h"

#include <string_view>

namespace puzzlebox::slide {
namespace {

/// Each split names the group of every tile, row by row. Those for 15 and 16 cells searched the fewest
/// nodes of the splits tried; where there are two, the second joins tiles that the first keeps apart.
std::vector<std::string_view> splitsFor(Size size) {
    switch (size.cells()) {
    case 4: return {"aa a"};
    case 6: return {"aa bb b", "aa aa b"};
    case 8: return {"aa aa bb b", "aa bb bb b"};
    case 9: return {"aaa abb bb"};
    case 10: return {"aa aa bb bb b", "aa aa ab bb b"};
    case 12:
        if (size.columns == 2)
            return {"aa aa aa bb bb b", "cc aa aa aa bb b"};
        return {"aaa aaa bbb bb", "aaa abb abb bb"};
    case 14: return {"aa aa aa cb bb bb b", "cc aa aa aa bb bb b"};
    case 15: return {"aaa aaa bcc bbb bb", "cca aaa aab bbb bb"};
    default:
        if (size.columns == 2)
            return {"aa aa aa cc cb bb bb b", "cc aa aa aa bb bb bb c"};
        return {"aaaa aabb ccbb cbb"};
    }
}

std::vector<int> tilesOf(std::string_view split, char group) {
    std::vector<int> tiles;
    int tile = 0;
    for (const char letter : split) {
        tile += letter == ' ' ? 0 : 1;
        if (letter == group)
            tiles.push_back(tile);
    }
    return tiles;
}

} // namespace

Patterns::Patterns(Size size) : size(size) {
    const auto placementsOf = [&](int count) {
        const auto known = std::ranges::find(placements, count, &Placements::tileCount);
        return known != placements.end() ? *known
                                         : placements.emplace_back(std::make_shared<Placements>(size, count));
    };
    for (const std::string_view letters : splitsFor(size)) {
        Split& split = splits.emplace_back();
        for (char group = 'a'; letters.find(group) != std::string_view::npos; ++group) {
            const std::vector<int> tiles = tilesOf(letters, group);
            split.emplace_back(placementsOf(static_cast<int>(tiles.size())), tiles);
        }
    }
}

std::size_t Patterns::bytes() const {
    std::size_t sum = 0;
    for (const auto& numbering : placements)
        sum += numbering->bytes();
    for (const Split& split : splits)
        for (const PatternTable& table : split)
            sum += table.wordCount() * sizeof(std::uint64_t);
    return sum;
}

} // namespace puzzlebox::slide
