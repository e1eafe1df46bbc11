#include "app/cli/arguments.h"

#include "app/cli/console.h"
#include "app/players/profile.h"
#include "app/translations/language.h"
#include "gamecore/base/text.h"
#include "gamecore/files/read_file.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <cstdio>

namespace puzzlebox::cli {
namespace {

const QStringList everywhere{"help", "h", "version", "language", "data-dir"};

/// Full-width digits, as a Chinese keyboard types them, read as plain ones.
QString plain(const QString& text) {
    return text.normalized(QString::NormalizationForm_KC).trimmed();
}

Result<Size> sizeFrom(const QString& text) {
    const auto match = QRegularExpression(R"(^(\d{1,9})\s*[xX×*]\s*(\d{1,9})$)").match(plain(text));
    if (!match.hasMatch())
        return Error{CommandText::tr("“%1” is not a size. Write columns and rows, such as 16x9.").arg(text)};
    return Size{match.captured(1).toInt(), match.captured(2).toInt()};
}

QString optionHelp(const Option& option) {
    QStringList choices;
    for (const Choice& choice : option.choices)
        choices << choice.key;
    const QString range = option.kind == Option::Kind::Number
                              ? QStringLiteral("%1..%2").arg(option.least).arg(option.most)
                              : choices.join('|');
    return QStringLiteral("    %1 %2\n")
        .arg("--" + option.key, -14)
        .arg(range.isEmpty() ? option.title : option.title + ": " + range);
}

std::vector<Option> flagsOf(const Rulebook& rules) {
    std::vector<Option> flags = rules.options();
    std::erase_if(flags, [](const Option& option) { return option.place == Option::Place::Derived; });
    return flags;
}

} // namespace

Arguments::Arguments() {
    parser_.addOption(QCommandLineOption(QStringList{"h", "help"}));
    for (const char* flag :
         {"version", "graph", "fast", "solution", "booklet", "no-answers", "colour", "plain", "child"})
        parser_.addOption(QCommandLineOption(flag));
    parser_.addOption({QStringList{"o", "output"}, {}, "value"});
    for (const QString& name : boardOptionNames() + bookOptionNames() +
                                   QStringList{"as", "game", "count", "player", "language", "data-dir"})
        parser_.addOption({name, {}, "value"});
}

Result<> Arguments::parse(const QStringList& words) {
    if (!parser_.parse(words))
        return Error{parser_.errorText()};
    const std::vector<Choice> spoken = languages();
    if (has("language") && std::ranges::find(spoken, value("language"), &Choice::key) == spoken.end())
        return Error{CommandText::tr("There is no language “%1”. Choose from: en, zh_CN, zh_TW.")
                         .arg(value("language"))};
    if (has("data-dir") && value("data-dir").isEmpty())
        return Error{CommandText::tr("--data-dir needs the name of a folder.")};
    if (has("player") && keptName(value("player")).isEmpty())
        return Error{CommandText::tr("--player needs a name.")};
    if (keptName(value("player")).toUcs4().size() > longestPlayerName)
        return Error{CommandText::tr("A name can have at most %1 characters.").arg(longestPlayerName)};
    return {};
}

QString Arguments::helpText() const {
    QString text = CommandText::tr(
        "Puzzlebox: mazes, Minesweeper and the sliding picture puzzle.\n\n"
        "  puzzlebox [FILE] [--game GAME] [BOARD OPTIONS]    open the window\n"
        "  puzzlebox --child [--game GAME] [BOARD OPTIONS]   open it in the child mode\n"
        "  puzzlebox new GAME [BOARD OPTIONS] [--count N]    print puzzles, one JSON object a line\n"
        "  puzzlebox info FILE [--graph]                     print facts about a puzzle or saved game\n"
        "  puzzlebox solve FILE [--fast]                     print a solution\n"
        "  puzzlebox review FILE                             print a game's mistakes, and where the time "
        "went\n"
        "  puzzlebox export FILE -o OUT [--solution]         write the format that OUT's extension names\n"
        "  puzzlebox book -o OUT.pdf [BOOK OPTIONS]          write a book to print\n"
        "  puzzlebox records [--player NAME]                 print every stored game as CSV\n"
        "  puzzlebox import PATH... [--player NAME]          add other programs' replays to the records\n\n"
        "As FILE, - reads one JSON object a line from standard input.\n"
        "A FILE that could be read two ways needs --as maze|mines|slide.\n"
        "A Minesweeper position without its count needs --mines N.\n"
        "A FILE of sliding moves, such as R2D3LU, is a scramble, and needs --size COLUMNSxROWS.\n"
        "The window opens as the last player, or as --player NAME.\n"
        "Everywhere: --help, --version, --language en|zh_CN|zh_TW, --data-dir DIR\n"
        "Book options: --name NAME, --age YEARS, --title TEXT, --game GAME (repeatable), --count N,\n"
        "  --level FROM..TO, --paper a4|letter|a5, --per-page 1|2|4|6, --no-answers, --pages 1,4-7,\n"
        "  --booklet, --sides both|fronts|backs|backs-reversed, --colour, --plain, --message TEXT,\n"
        "  --names FILE (a class set), and the board options\n"
        "Board options: --level NAME, --size COLUMNSxROWS, --seed N, and by game:\n");
    for (const Rulebook* rules : rulebooks()) {
        Option level{"level", CommandText::tr("Level"), Option::Kind::Choice};
        for (const Level& known : rules->levelsAndPresets())
            level.choices.push_back({known.recipe.level});
        text += "\n  " + rules->key() + '\n' + optionHelp(level);
        for (const Option& option : flagsOf(*rules))
            text += optionHelp(option);
    }
    return text;
}

QString Arguments::dataDir() const {
    return has("data-dir") ? value("data-dir")
                           : QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

QStringList Arguments::boardOptionNames() {
    return QStringList{"level", "size", "seed"} + gameOptionNames();
}

QStringList Arguments::gameOptionNames() {
    QStringList names;
    for (const Rulebook* rules : rulebooks())
        for (const Option& option : flagsOf(*rules))
            names << option.key;
    names.removeDuplicates();
    return names;
}

QStringList Arguments::bookOptionNames() {
    return {"name", "names", "age", "title", "message", "paper", "per-page", "pages", "sides"};
}

bool Arguments::hasBoardOptions() const {
    return std::ranges::any_of(boardOptionNames(), [this](const QString& name) { return has(name); });
}

Result<> Arguments::allowOnly(const QStringList& allowed) const {
    for (const QString& name : parser_.optionNames())
        if (!allowed.contains(name) && !everywhere.contains(name))
            return Error{CommandText::tr("%1 does not apply to this command.")
                             .arg((name.size() == 1 ? "-" : "--") + name)};
    return {};
}

QJsonObject Arguments::gameOptions(const Rulebook& rules) const {
    QJsonObject given;
    for (const Option& option : flagsOf(rules)) {
        if (!has(option.key))
            continue;
        // What is not a number stays text, for the rulebook to refuse in its own words.
        bool isNumber = false;
        const int number = plain(value(option.key)).toInt(&isNumber);
        given[option.key] =
            option.kind == Option::Kind::Number && isNumber ? QJsonValue(number) : value(option.key);
    }
    return given;
}

Result<> Arguments::readGameOptions(const Rulebook& rules, Recipe& recipe) const {
    const QJsonObject given = gameOptions(rules);
    for (const QString& name : gameOptionNames()) {
        if (given.contains(name))
            recipe.options[name] = given[name];
        else if (has(name))
            return Error{CommandText::tr("--%1 is not an option of “%2”.").arg(name, rules.key())};
    }
    return {};
}

Result<BoardOptions> Arguments::board(const Rulebook& rules) const {
    BoardOptions request{&moduleOf(rules)};
    if (has("level")) {
        const auto level = rules.level(value("level"));
        if (!level)
            return rules.unknownLevel(value("level"));
        request.recipe = level->recipe;
    } else if (!has("size")) {
        request.recipe = request.module->defaultRecipe();
    }
    if (const auto done = readSizeAndSeed(request); !done)
        return done.error();
    if (const auto done = readGameOptions(rules, request.recipe); !done)
        return done.error();
    return request;
}

Result<> Arguments::readSizeAndSeed(BoardOptions& request) const {
    if (has("size")) {
        const auto size = sizeFrom(value("size"));
        if (!size)
            return size.error();
        request.recipe.size = *size;
    }
    if (has("seed")) {
        bool isNumber = false;
        request.seed = plain(value("seed")).toULongLong(&isNumber);
        if (!isNumber)
            return Error{CommandText::tr("The seed must be a whole number from 0 to 18446744073709551615.")};
    }
    return {};
}

QStringList Arguments::fileOptionNames() {
    return {"size", "as", "mines"};
}

Result<ReadingContext> Arguments::readingContext() const {
    ReadingContext context{.game = has("mines") && !has("as") ? "mines" : value("as")};
    if (has("size")) {
        const auto size = sizeFrom(value("size"));
        if (!size)
            return size.error();
        context.size = *size;
    }
    if (const auto rules = rulebookNamed(rulebooks(), context.game); has("as") && !rules)
        return rules.error();
    if (has("mines")) {
        if (context.game != "mines")
            return Error{CommandText::tr("--%1 is not an option of “%2”.").arg("mines", context.game)};
        context.mines = plain(value("mines")).toInt();
        if (*context.mines < 1)
            return Error{CommandText::tr("--mines needs a whole number, 1 or more.")};
    }
    return context;
}

Exit fail(Exit status, const Error& error) {
    writeTo(stderr, "puzzlebox: " + error.message.toUtf8() + '\n');
    return status;
}

Result<> print(const QByteArray& bytes) {
    if (!writeTo(stdout, bytes))
        return Error{CommandText::tr("The output could not be written: %1.").arg(asCause(qt_error_string()))};
    return {};
}

} // namespace puzzlebox::cli
