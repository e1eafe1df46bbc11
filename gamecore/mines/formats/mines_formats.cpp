#include "gamecore/mines/formats/mines_formats.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/formats/board_files.h"
#include "gamecore/mines/formats/position_file.h"
#include "gamecore/mines/formats/replays.h"

namespace puzzlebox::mines {

// The formats with the surest signs come first, since theirs is the complaint that is heard.
Formats formats() {
    return {.textReaders = {readRawvf, readPosition, readGrid},
            .binaryReaders = {readRmv, readAvf, refuseMvf, readMbf, readEvf},
            .suffixes = {"avf", "rmv", "evf", "rawvf", "mvf", "mbf", "mine", "txt"},
            .exports = {{"rawvf", FileText::tr("RAWVF replay"), writeRawvf},
                        {"evf", FileText::tr("EVF replay"), writeEvf},
                        {"mbf", FileText::tr("Minesweeper board"), writeMbf},
                        {"mine", FileText::tr("Minesweeper position"), writePosition}}};
}

} // namespace puzzlebox::mines
