#include "gamecore/mines/formats/mines_formats.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/coach/review.h"
#include "gamecore/mines/model/position_json.h"
#include "gamecore/play/validation.h"

#include <QRegularExpression>

namespace puzzlebox::mines {
namespace {

/// A question mark is a mine that the end of a game showed. To a solver it is a covered cell.
constexpr QStringView cellLetters = u"012345678hf?";

bool isRow(const Line& line) {
    return isMostlyOf(line.text, cellLetters);
}

QRegularExpressionMatch headerIn(const Line& line) {
    static const QRegularExpression header(R"(^\s*(\d+) ?[x×] ?(\d+) ?[x×] ?(\d+)$)");
    return line.text.size() < 60 ? header.match(line.text.toString()) : QRegularExpressionMatch();
}

Result<QString> rowIn(const Line& line, int columns) {
    QString row;
    for (qsizetype index = 0; index < line.text.size() && row.size() <= columns; ++index) {
        const QChar letter = line.text[index];
        if (cellLetters.contains(letter))
            row += letter == u'?' ? u'H' : letter.toUpper();
        else if (!letter.isSpace())
            return line.stray(
                index, FileText::tr("Write 0 to 8 for an open cell, H for a covered one and F for a flag."));
    }
    if (row.size() != columns)
        return line.fault(FileText::tr("This row's length is not %1, as the header says.").arg(columns));
    return row;
}

Result<Imported> headedPosition(const Line& heading, Lines rest) {
    const QRegularExpressionMatch header = headerIn(heading);
    const auto number = [&](int index) {
        return static_cast<int>(std::min(header.captured(index).toDouble(), 2e9));
    };
    const Size size{number(1), number(2)};
    if (std::max(size.columns, size.rows) > largestSide)
        return validateSides(size, largestSide).error();
    if (std::ssize(rest) < size.rows || (std::ssize(rest) > size.rows && isRow(rest[size.rows])))
        return heading.fault(FileText::tr("The header's row count is %1, and the position's is %2.")
                                 .arg(size.rows)
                                 .arg(std::ranges::count_if(rest, isRow)));
    QJsonArray rows;
    for (const Line& line : rest.first(size.rows)) {
        const auto row = rowIn(line, size.columns);
        if (!row)
            return row.error();
        rows << *row;
    }
    const QJsonObject puzzle{{"game", "mines"}, {"mines", number(3)}, {"position", rows}};
    const auto position = positionFromJson(puzzle);
    return position ? Result<Imported>(Imported{puzzle}) : position.error();
}

} // namespace

Finding readPosition(const CleanText& text) {
    const Lines lines = text.lines();
    for (size_t index = 0; index < lines.size(); ++index) {
        const Lines rest = lines.subspan(index + 1);
        // The same words can be the title of a position, or of a board in another format.
        if (lines[index].text.contains(u'x') || lines[index].text.contains(u'×'))
            if (headerIn(lines[index]).hasMatch() &&
                (rest.empty() || (isRow(rest.front()) && !headerIn(rest.front()).hasMatch())))
                return headedPosition(lines[index], rest);
    }
    return std::nullopt;
}

Result<QByteArray> writePosition(const Playthrough& playthrough) {
    const auto& game = playthrough.history.game().as<MinesGame>();
    const Position position = game.status() == Status::Lost ? lastMoment(game)->before : game.position();
    QString text = QStringLiteral("%1x%2\n").arg(sizeKey(position.size())).arg(position.mineCount());
    for (const auto& row : positionToJson(position))
        text += row.toString() + '\n';
    return text.toLatin1();
}

} // namespace puzzlebox::mines
