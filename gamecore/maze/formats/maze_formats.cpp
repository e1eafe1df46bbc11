#include "gamecore/maze/formats/maze_formats.h"

#include "gamecore/base/text.h"
#include "gamecore/maze/model/maze_json.h"

namespace puzzlebox::maze {

Formats formats() {
    return {.textReaders = {readWallDrawing, readBlockText},
            .pictureReader = readMazePicture,
            .suffixes = {"txt"},
            .exports = {{"txt", FileText::tr("Text maze"), writeWallDrawing}}};
}

Result<Imported> importedOf(const Result<Maze>& maze) {
    if (!maze)
        return maze.error();
    return Imported{toJson(*maze)};
}

} // namespace puzzlebox::maze
