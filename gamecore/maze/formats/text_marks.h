#pragma once

#include "gamecore/files/clean_text.h"
#include "gamecore/maze/formats/blocks.h"

namespace puzzlebox::maze {

/// The rare letters of a text maze. Only all of them together tell which is the start and which a goal.
class TextMarks {
public:
    /// All that can be one.
    static constexpr QStringView letters = u"sapmi@2起入gefbtdzqcx$39终終出o";

    /// `index` is the letter's place in the line.
    void note(QChar letter, Point block, const Line& line, qsizetype index);
    /// The same between thin walls, where it passes over spaces and arrows and refuses what is no mark.
    Result<> noteInDrawing(Point block, const Line& line, qsizetype index);
    /// A letter that stands alone in the `margin` of the line marks the opening at `block`.
    void noteBeside(Point block, const Line& line, QStringView margin);
    static QString drawingAdvice();

    /// Sets the start and the goals. Fails, with the `advice`, at a letter that is neither.
    Result<> place(Blocks& blocks, const QString& advice) const;

private:
    struct Mark {
        QChar letter;
        Point block;
        const Line* line;
        qsizetype index;
    };

    qsizetype count(QChar letter) const;
    /// The first of the letters that is used just once, other than `taken`.
    QChar firstSingle(QStringView among, QChar taken = {}) const;

    std::vector<Mark> marks_;
};

inline qsizetype indentOf(QStringView line) {
    return std::ranges::find_if(line, [](QChar letter) { return !letter.isSpace(); }) - line.begin();
}

/// Whether ruled lines have numbers between them, as another game's board has.
bool isTable(Lines rows);
/// The maze of a drawing of thin walls. Nothing for a bare table, in which every wall stands.
Finding findingOfDrawing(Blocks blocks, const TextMarks& marks);

} // namespace puzzlebox::maze
