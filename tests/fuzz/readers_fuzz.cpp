// Every fuzzer is this file; the program's name picks the reader. Besides surviving its input, a reader must
// give a reason for each refusal, and whatever it accepts must come through every export unchanged.
#include "gamecore/files/decode_text.h"
#include "gamecore/files/document.h"
#include "gamecore/maze/formats/maze_formats.h"
#include "gamecore/mines/formats/mines_formats.h"
#include "gamecore/mines/game/mines_game.h"
#include "gamecore/slide/formats/typed_board.h"
#include "gamecore/slide/game/slide_game.h"
#include "tests/support/core/sample_games.h"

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

template <Finding (*Read)(const CleanText&)>
void text(const QByteArray& bytes) {
    if (const auto decoded = decodeText(bytes))
        if (const auto clean = CleanText::of(*decoded))
            check(Read(*clean));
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

void moves(const QByteArray& bytes) {
    const auto shown =
        std::make_shared<slide::SlideGame>(slide::Board({3, 3}, {1, 2, 3, 4, 0, 5, 7, 8, 6}), "numbers");
    for (const ReadingContext& context : {ReadingContext{Size{12, 4}}, ReadingContext{.shown = shown}})
        check(readDocument(testing::allRules(), bytes, context));
}

void anyFile(const QByteArray& bytes) {
    check(readDocument(testing::allRules(), bytes));
}

void (*chosenReader)(const QByteArray&) = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chose these names.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** argv) {
    const std::map<QString, void (*)(const QByteArray&)> readers{{"avf", binary<mines::readAvf>},
                                                                 {"rmv", binary<mines::readRmv>},
                                                                 {"evf", binary<mines::readEvf>},
                                                                 {"mbf", binary<mines::readMbf>},
                                                                 {"rawvf", text<mines::readRawvf>},
                                                                 {"grid", text<mines::readGrid>},
                                                                 {"position", text<mines::readPosition>},
                                                                 {"walls", text<maze::readWallDrawing>},
                                                                 {"blocks", text<maze::readBlockText>},
                                                                 {"tiles", text<slide::readTypedBoard>},
                                                                 {"picture", picture},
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
