// Every fuzzer is this file; the program's name picks the reader. Besides surviving its input, a reader must
// give a reason for each refusal, and whatever it accepts must come through every export unchanged.
#include "gamecore/files/decode_text.h"
#include "gamecore/files/document.h"
#include "gamecore/maze/formats/maze_formats.h"
#include "gamecore/mines/formats/mines_formats.h"
#include "gamecore/mines/formats/screenshot/screenshot.h"
#include "gamecore/mines/game/mines_game.h"
#include "gamecore/mines/mines_rules.h"
#include "gamecore/slide/formats/typed_board.h"
#include "gamecore/slide/game/slide_game.h"
#include "tests/support/core/sample_games.h"

#include <QRectF>
#include <map>

namespace {

using namespace puzzlebox;

void require(bool holds, const char* otherwise) {
    if (!holds)
        qFatal("%s", otherwise);
}

void checkExports(const Playthrough& game) {
    for (const ExportFormat& format : game.rules->formats().exports) {
        const auto bytes = format.write(game);
        if (!bytes)
            continue;
        const auto again = readDocument(testing::allRules(), *bytes);
        require(again && again->rules == game.rules, "An export cannot be read back.");
        if (!again->played)
            continue;
        const History& history = again->played->history;
        require(again->puzzle["layout"] == game.history.game().puzzle()["layout"],
                "An export has other mines.");
        require(history.game().as<mines::MinesGame>().field().openSafeCells() ==
                    game.history.game().as<mines::MinesGame>().field().openSafeCells(),
                "An exported replay ends on another board.");
    }
}

void check(Result<Document> document) {
    const auto game = document ? (*std::move(document)).toPlaythrough() : document.error();
    if (game)
        checkExports(*game);
    else
        require(!game.error().message.isEmpty(), "A refusal gives no reason.");
}

void check(Finding found) {
    if (!found)
        return;
    if (!*found)
        return check(Result<Document>(found->error()));
    auto document = readDocument(testing::allRules(), (*found)->puzzle);
    require(static_cast<bool>(document), "A reader names no game.");
    if (auto& replay = (*found)->replay)
        document->played =
            Playthrough{document->rules, {}, Origin::Imported, std::move(*replay), 0, (*found)->player};
    else if (!document->puzzle.contains("tiles") && !document->puzzle.contains("position"))
        require(static_cast<bool>(document->rules->load(document->puzzle)),
                "A reader's puzzle breaks the rules.");
    check(std::move(document));
}

template <Finding (*Read)(const QByteArray&)>
void binary(const QByteArray& bytes) {
    check(Read(bytes));
}

template <Finding (*... Read)(const CleanText&)>
void text(const QByteArray& bytes) {
    if (const auto decoded = decodeText(bytes))
        if (const auto clean = CleanText::of(*decoded))
            (check(Read(*clean)), ...);
}

/// A byte for the width; one for the scale, thin walls and a lean; then a pixel's colour in the low bits of
/// each.
void picture(const QByteArray& bytes) {
    constexpr std::array<std::uint32_t, 8> colours{0xFFFFFFFF, 0xFF000000, 0xFF2563C9, 0xFFD13B35,
                                                   0xFF808080, 0x00000000, 0xFF33445C, 0x80000000};
    if (bytes.size() < 2)
        return;
    const int width = static_cast<std::uint8_t>(bytes[0]) + 1;
    const Size blocks{width, static_cast<int>(bytes.size() - 2) / width};
    const int halves = 2 + (bytes[1] & 7);
    const int stretch = (bytes[1] & 8) != 0 && blocks.cells() < 500 ? 4 : 1;
    const int lean = static_cast<std::uint8_t>(bytes[1]) >> 4;
    const auto blockAt = [&](int pixel) {
        const int part = 2 * pixel / halves;
        return pixel < 0 ? -1 : part / (1 + stretch) * 2 + (part % (1 + stretch) == 0 ? 0 : 1);
    };
    const auto pixelsFor = [&](int count) { return (count / 2 * (1 + stretch) + count % 2) * halves / 2; };
    const int margin = std::min(40, pixelsFor(std::max(blocks.columns, blocks.rows)) * lean / 64);
    const Size size{pixelsFor(blocks.columns) + margin, pixelsFor(blocks.rows) + margin};
    std::vector<std::uint32_t> pixels(size.cells());
    for (int pixel = 0; pixel < size.cells(); ++pixel) {
        const Point at = size.pointOf(pixel);
        const Point block{blockAt(at.x - at.y * lean / 64), blockAt(at.y - margin + at.x * lean / 64)};
        pixels[pixel] = colours[blocks.contains(block) ? bytes[2 + blocks.cellAt(block)] & 7 : 0];
    }
    Finding found = maze::readMazePicture({size, pixels});
    if (found && *found)
        for (const Tracing& tracing = *(*found)->tracing; const QPointF doubt : tracing.doubts)
            require(QRectF(0, 0, tracing.size.columns, tracing.size.rows).contains(doubt),
                    "A doubt is off the board.");
    check(std::move(found));
}

/// Bytes for the columns, the cell, the margin and the noise; twelve sprites, each with the colours of its
/// face, its two bevels and its ink, and ten rows of ten bits; then a sprite for each cell.
void screenshot(const QByteArray& bytes) {
    constexpr int sprites = 12;
    constexpr int spriteBytes = 24;
    constexpr int firstCell = 4 + sprites * spriteBytes;
    if (bytes.size() < firstCell)
        return;
    const auto byte = [&](int index) { return static_cast<std::uint8_t>(bytes[index]); };
    const int columns = 1 + byte(0) % 16;
    const Size board{columns, std::min(12, static_cast<int>(bytes.size() - firstCell) / columns)};
    const int cell = 10 + byte(1) % 12;
    const int margin = byte(2) % 32 - 8;
    const Size size{std::max(0, board.columns * cell + 2 * margin),
                    std::max(0, board.rows * cell + 2 * margin)};
    Random random(byte(3));
    std::vector<std::uint32_t> pixels(size.cells(), 0xFFC0C0C0);
    for (int pixel = 0; pixel < size.cells(); ++pixel) {
        const Point at = size.pointOf(pixel) - Point{margin, margin};
        if (at.x < 0 || at.y < 0 || !board.contains(Point{at.x / cell, at.y / cell}))
            continue;
        const int sprite =
            4 + byte(firstCell + board.cellAt({at.x / cell, at.y / cell})) % sprites * spriteBytes;
        const int x = at.x % cell * 16 / cell;
        const int y = at.y % cell * 16 / cell;
        int part = std::min(x, y) < 2 ? 1 : std::max(x, y) > 13 ? 2 : 0;
        if (std::min(x, y) >= 3 && std::max(x, y) < 13)
            part = ((byte(sprite + 2 * y - 2) << 8 | byte(sprite + 2 * y - 1)) >> (12 - x) & 1) * 3;
        const unsigned colour = byte(sprite + part);
        pixels[pixel] = 0xFF000000 | ((colour >> 4 & 3) << 16 | (colour >> 2 & 3) << 8 | (colour & 3)) * 85;
        pixels[pixel] ^= (random.next() & byte(3)) * 0x010101;
    }
    Finding found = mines::readScreenshot({size, pixels});
    if (found && *found && (*found)->tracing->doubts.empty())
        require(static_cast<bool>(mines::rules().load((*found)->puzzle)), "A sure reading breaks the rules.");
    check(std::move(found));
}

void moves(const QByteArray& bytes) {
    const auto shown =
        std::make_shared<slide::SlideGame>(slide::Board({3, 3}, {1, 2, 3, 4, 0, 5, 7, 8, 6}), "numbers");
    for (const ReadingContext& context : {ReadingContext{Size{12, 4}}, ReadingContext{.shown = shown}})
        check(readDocument(testing::allRules(), bytes, context));
}

void anyFile(const QByteArray& bytes) {
    auto readings = readingsOf(testing::allRules(), bytes);
    if (!readings)
        return check(Result<Document>(readings.error()));
    for (Document& reading : *readings) {
        require(readings->size() == 1 || reading.isGuess, "One of several readings passes for sure.");
        check(Result<Document>(std::move(reading)));
    }
}

void (*chosenReader)(const QByteArray&) = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chose these names.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** argv) {
    const std::map<QString, void (*)(const QByteArray&)> readers{
        {"avf", binary<mines::readAvf>},
        {"rmv", binary<mines::readRmv>},
        {"evf", binary<mines::readEvf>},
        {"mbf", binary<mines::readMbf>},
        {"rawvf", text<mines::readRawvf>},
        {"codes", text<mines::readHexMbf, mines::readLink, mines::readGameId>},
        {"grid", text<mines::readGrid, mines::guessGrid, mines::readMetasweeperBoard>},
        {"position", text<mines::readPosition>},
        {"walls", text<maze::readWallDrawing, maze::readBoxDrawing, maze::readUnderscoreDrawing>},
        {"blocks", text<maze::readBlockText, maze::guessBlockText>},
        {"tiles", text<slide::readTypedBoard, slide::guessTypedBoard>},
        {"picture", picture},
        {"screenshot", screenshot},
        {"moves", moves},
        {"document", anyFile}};
    chosenReader = readers.at(QString((*argv)[0]).section('/', -1).section('_', 0, 0));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    chosenReader(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
