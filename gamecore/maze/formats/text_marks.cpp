#include "gamecore/maze/formats/text_marks.h"

#include "gamecore/base/text.h"

namespace puzzlebox::maze {
namespace {

constexpr QStringView startLetters = u"apmi@2起入";
constexpr QStringView goalLetters = u"fbtdzqcx$39终終出";
/// These may be the floor, or a route that was drawn in, and so are a goal only alone and beside a start.
constexpr QStringView traceLetters = u"*.·";

} // namespace

void TextMarks::note(QChar letter, Point block, const Line& line, qsizetype index) {
    // A wide block may repeat its mark. Past the limit, a few more are enough to refuse.
    const auto isSame = [&](const Mark& mark) { return mark.letter == letter && mark.block == block; };
    const bool isFull =
        std::ssize(marks_) > 2 * largestSide || (traceLetters.contains(letter) && count(letter) > 1);
    if (!isFull && std::ranges::none_of(marks_, isSame))
        marks_.push_back({letter, block, &line, index});
}

Result<> TextMarks::noteInDrawing(Point block, const Line& line, qsizetype index) {
    const QChar letter = line.text[index];
    if (letters.contains(letter) || traceLetters.contains(letter))
        note(letter, block, line, index);
    else if (!QStringView(u" <>^v←↑→↓").contains(letter))
        return line.stray(index, drawingAdvice());
    return {};
}

void TextMarks::noteBeside(Point block, const Line& line, QStringView margin) {
    const auto isLetter = [](QChar letter) { return letter.isLetterOrNumber(); };
    const auto* found = std::ranges::find_if(margin, isLetter);
    if (std::ranges::count_if(margin, isLetter) == 1 && QStringView(u"sgefab").contains(*found))
        note(*found, block, line, found - line.text.begin());
}

QString TextMarks::drawingAdvice() {
    return FileText::tr("Draw walls with - and | in line with the posts, the start as S and a goal as G.");
}

qsizetype TextMarks::count(QChar letter) const {
    return std::ranges::count(marks_, letter, &Mark::letter);
}

QChar TextMarks::firstSingle(QStringView among, QChar taken) const {
    const auto* found =
        std::ranges::find_if(among, [&](QChar letter) { return letter != taken && count(letter) == 1; });
    return found != among.end() ? *found : QChar();
}

Result<> TextMarks::place(Blocks& blocks, const QString& advice) const {
    QChar start = count(u's') > 0 ? u's' : firstSingle(startLetters);
    // Beside an X, an E is the entrance.
    if (start.isNull() && count(u'g') + count(u'x') + count(u'e') > 0)
        start = firstSingle(count(u'x') == 1 ? u"eo" : u"o");
    QString goals = QStringLiteral("ge").remove(start);
    if (std::ranges::none_of(goals, [this](QChar letter) { return count(letter) > 0; })) {
        QChar goal = firstSingle(goalLetters);
        goal = goal.isNull() && !start.isNull() ? firstSingle(u"o*.·") : goal;
        goals = goal;
    }
    for (const Mark& mark : marks_) {
        if (mark.letter == start && blocks.start)
            return mark.line->fault(FileText::tr("The maze has a second start here. Keep only one S."));
        if (mark.letter == start)
            blocks.start = mark.block;
        else if (goals.contains(mark.letter))
            blocks.goals.push_back(mark.block);
        else if (!traceLetters.contains(mark.letter))
            return mark.line->stray(mark.index, advice);
    }
    if (std::ssize(blocks.goals) > largestSide)
        return tooManyGoals();
    return {};
}

bool isTable(Lines rows) {
    qsizetype numbers = 0;
    for (const Line& row : rows) {
        const auto isBar = [](QChar letter) { return QStringView(u"|│┃║").contains(letter); };
        const auto* first = std::ranges::find_if(row.text, isBar);
        const auto* last = std::find_if(row.text.rbegin(), row.text.rend(), isBar).base();
        numbers +=
            first < last ? std::count_if(first, last, [](QChar letter) { return letter.isDigit(); }) : 0;
    }
    return numbers > 2;
}

Finding findingOfDrawing(Blocks blocks, const TextMarks& marks) {
    const auto placed = marks.place(blocks, TextMarks::drawingAdvice());
    bool hasPassage = false;
    for (int y = 1; y < blocks.size.rows - 1; ++y)
        for (int x = 1 + y % 2; x < blocks.size.columns - 1; x += 2)
            hasPassage = hasPassage || !blocks.isSolid({x, y});
    if (!hasPassage && !blocks.start && blocks.goals.empty())
        return std::nullopt;
    return placed ? importedOf(mazeBetweenPosts(blocks, Ends::Contest)) : placed.error();
}

} // namespace puzzlebox::maze
