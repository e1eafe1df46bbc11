// Lines of "Name: value", then "Board:" and rows of * and 0, then one event to a line. A mouse event is
// "SECONDS NAME [COLUMN ROW] (X Y)". Other lines tell what the board did, which our own rules work out.
#include "gamecore/base/text.h"
#include "gamecore/files/decode_text.h"
#include "gamecore/mines/formats/dates.h"
#include "gamecore/mines/formats/layouts.h"
#include "gamecore/mines/formats/mines_formats.h"
#include "gamecore/mines/formats/mouse_script.h"
#include "gamecore/mines/model/bbbv.h"

#include <array>
#include <cmath>

namespace puzzlebox::mines {
namespace {

using Kind = MouseEvent::Kind;

constexpr std::array<std::pair<QStringView, Kind>, 9> eventNames{{{u"mv", Kind::Move},
                                                                  {u"lc", Kind::LeftDown},
                                                                  {u"lr", Kind::LeftUp},
                                                                  {u"rc", Kind::RightDown},
                                                                  {u"rr", Kind::RightUp},
                                                                  {u"mc", Kind::MiddleDown},
                                                                  {u"mr", Kind::MiddleUp},
                                                                  {u"sc", Kind::ShiftLeftDown},
                                                                  {u"mt", Kind::SwitchQuestionMarks}}};

/// Takes the next word off the text.
QStringView takeWord(QStringView& text) {
    text = text.trimmed();
    const QStringView word =
        text.first(std::ranges::find_if(text, [](QChar c) { return c.isSpace(); }) - text.begin());
    text = text.sliced(word.size());
    return word;
}

/// The value of a header line, or nothing where there is no such line or it is blank.
std::optional<Line> option(Lines header, QStringView name) {
    for (const Line& line : header) {
        const qsizetype colon = line.text.indexOf(u':');
        if (colon >= 0 && colon + 1 < line.text.size() && line.text.first(colon).trimmed() == name)
            return Line{line.text.sliced(colon + 1).trimmed(), line.number};
    }
    return std::nullopt;
}

bool isOn(Lines header, QStringView name) {
    const auto value = option(header, name);
    return value && value->text == u"on";
}

Result<> readHeader(const CleanText& text, Lines header, Recording& recording) {
    const Layout& layout = recording.layout;
    for (const auto& [name, actual] : {std::pair{u"width", layout.size().columns},
                                       {u"height", layout.size().rows},
                                       {u"mines", layout.mineCount()}})
        if (const auto claim = option(header, name); claim && claim->text.toInt() != actual)
            return claim->fault(FileText::tr("The header says “%1”, but the board has %2.")
                                    .arg(claim->text.left(20), QString::number(actual)));
    for (const QStringView rule : {u"elmartechnique", u"nonomouse", u"superflag"})
        if (isOn(header, rule))
            return option(header, rule)
                ->fault(FileText::tr("Puzzlebox cannot replay a game with this cheat on."));
    if (const auto side = option(header, u"squaresize")) {
        recording.cellPixels = side->text.toInt();
        if (recording.cellPixels < 1 || recording.cellPixels > 1000)
            return side->fault(FileText::tr("The size of a cell must be from 1 to 1000 pixels."));
    }
    recording.questionMarks = isOn(header, u"marks");
    recording.helped = isOn(header, u"helped") || option(header, u"mode").value_or(Line()).text == u"cheat";
    recording.clickChords = isOn(header, u"superclick");
    if (const auto date = option(header, u"timestamp"))
        recording.date = dateIn(date->text.left(60).toString());
    if (const auto player = option(header, u"player"))
        recording.player = tidyName(text.asWritten(player->text));
    return {};
}

std::optional<Point> pointIn(QStringView rest) {
    const qsizetype open = rest.indexOf(u'(');
    const qsizetype close = rest.indexOf(u')');
    if (open < 0 || close < open)
        return std::nullopt;
    QStringView inside = rest.sliced(open + 1, close - open - 1);
    bool hasX = false;
    bool hasY = false;
    const Point at{takeWord(inside).toInt(&hasX), takeWord(inside).toInt(&hasY)};
    return hasX && hasY ? std::optional(at) : std::nullopt;
}

Result<> readEvent(const Line& line, Recording& recording) {
    QStringView rest = line.text;
    const QStringView time = takeWord(rest);
    const QStringView name = takeWord(rest);
    if (!time.front().isDigit() && time.front() != u'-')
        return {};
    const auto* known =
        std::ranges::find_if(eventNames, [&](const auto& entry) { return entry.first == name; });
    if (known == eventNames.end()) {
        for (const QStringView other :
             {u"start", u"won", u"lost", u"boom", u"blast", u"nonstandard", u"sx", u"sy", u"solved"})
            if (name == other)
                return {};
        return line.fault(FileText::tr("There is no event called “%1”.").arg(line.asWritten(name.left(20))));
    }
    bool isNumber = false;
    const double seconds = time.left(30).toString().replace(u',', u'.').toDouble(&isNumber);
    const auto at = known->second == Kind::SwitchQuestionMarks ? Point() : pointIn(rest);
    if (!isNumber || !std::isfinite(seconds) || !at)
        return line.fault(FileText::tr("A mouse event must be written like “1.25 lc (40 56)”."));
    return recording.add({known->second, std::llround(std::clamp(seconds, -1e6, 1e12) * 1000), *at});
}

const char* standardLevelOf(const Layout& layout) {
    const StandardBoard board{layout.size(), layout.mineCount()};
    const auto level = std::ranges::find(standardBoards, board) - standardBoards.begin();
    return std::array{"Beginner", "Intermediate", "Expert", "Custom"}[level];
}

QByteArray secondsText(std::int64_t ms) {
    return QByteArray::number(static_cast<double>(ms) / 1000, 'f', 3);
}

} // namespace

Finding readRawvf(const CleanText& text) {
    const Lines lines = text.lines();
    const auto heading =
        std::ranges::find_if(lines, [](const Line& line) { return line.text.trimmed() == u"board:"; });
    const Lines header(lines.begin(), heading);
    if (heading == lines.end())
        return option(header, u"rawvf_version") ? Finding(endsEarly("RAWVF")) : std::nullopt;
    const Lines rest = lines.subspan(header.size() + 1);
    // A row has no space in it, and every event has.
    const Lines rows(rest.begin(), std::ranges::find_if(rest, [](const Line& line) {
                         return !isMostlyOf(line.text, u"*0") || line.text.trimmed().contains(u' ');
                     }));
    if (rows.empty())
        return std::nullopt;
    auto layout = layoutFromRows(rows, u'0');
    if (!layout)
        return layout.error();
    Recording recording{*std::move(layout)};
    if (const auto done = readHeader(text, header, recording); !done)
        return done.error();
    for (const Line& line : rest.subspan(rows.size()))
        if (const auto done = readEvent(line, recording); !done)
            return done.error();
    return play(recording);
}

Result<QByteArray> writeRawvf(const Playthrough& playthrough) {
    const auto script = scriptOf(playthrough, largestSide);
    if (!script)
        return script.error();
    const Recording& recording = script->recording;
    const Layout& layout = recording.layout;
    const Status status = playthrough.history.game().status();
    QByteArray text;
    const auto line = [&](const char* name, const QByteArray& value) {
        text += name + (": " + value) + '\n';
    };
    line("RawVF_Version", "Rev6.1");
    line("Program", "Puzzlebox");
    if (!recording.player.isEmpty())
        line("Player", recording.player.toUtf8());
    line("Level", standardLevelOf(layout));
    line("Width", QByteArray::number(layout.size().columns));
    line("Height", QByteArray::number(layout.size().rows));
    line("Mines", QByteArray::number(layout.mineCount()));
    line("Marks", "Off");
    line("Time", secondsText(script->ms));
    line("BBBV", QByteArray::number(bbbvPartsOf(layout).bbbv));
    if (status != Status::Playing)
        line("Status", status == Status::Won ? "won" : "lost");
    // flop-player refuses the mode Cheat. UPK is no fair game either, and our own line says the rest.
    line("Mode", script->mode == MouseScript::Mode::Standard ? "Classic" : "UPK");
    if (script->mode == MouseScript::Mode::Helped)
        line("Helped", "On");
    text += "Board:\n" + rowsOf(layout, '0') + "Events:\n";
    for (const MouseEvent& event : recording.events) {
        const auto cellOf = [&](int pixel) {
            return std::floor(static_cast<double>(pixel) / recording.cellPixels) + 1;
        };
        text += secondsText(event.ms) + QStringLiteral(" %1 %2 %3 (%4 %5)\n")
                                            .arg(eventNames[static_cast<int>(event.kind)].first)
                                            .arg(cellOf(event.at.x))
                                            .arg(cellOf(event.at.y))
                                            .arg(event.at.x)
                                            .arg(event.at.y)
                                            .toLatin1();
    }
    return text;
}

} // namespace puzzlebox::mines
