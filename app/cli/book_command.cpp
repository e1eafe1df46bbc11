#include "app/cli/book_command.h"

#include "app/book/printout.h"
#include "app/cli/terminal_progress.h"
#include "gamecore/base/text.h"
#include "gamecore/book/message.h"

#include <QFileInfo>

namespace puzzlebox::cli {
namespace {

/// The place of the option's value among `keys`.
template <typename Enum, size_t Count>
Result<Enum> chosen(const Arguments& arguments, const QString& option,
                    const std::array<const char*, Count>& keys, Enum otherwise) {
    if (!arguments.has(option))
        return otherwise;
    const QStringList names(keys.begin(), keys.end());
    if (const auto index = names.indexOf(arguments.value(option).toLower()); index >= 0)
        return static_cast<Enum>(index);
    return Error{CommandText::tr("--%1 cannot be “%2”. Choose from: %3.")
                     .arg(option, arguments.value(option), names.join(", "))};
}

/// What is not a number is 0, which every limit refuses in its own words.
int numberOf(const Arguments& arguments, const QString& option, int otherwise) {
    return arguments.has(option) ? arguments.value(option).normalized(QString::NormalizationForm_KC).toInt()
                                 : otherwise;
}

/// A value out of range is a wrong call. An option that may name a file is left until it is read.
Result<> checkRanges(const Rulebook& rules, Recipe recipe, bool hasSize) {
    for (const Option& option : rules.options())
        if (option.kind == Option::Kind::Text)
            recipe.options.remove(option.key);
    if (!hasSize)
        recipe.size = rules.levels().back().recipe.size;
    return rules.validate(recipe);
}

Result<> readParts(const Arguments& arguments, book::BookSpec& spec) {
    QStringList games =
        arguments.has("game") ? arguments.values("game") : QStringList{rulebooks().front()->key()};
    games.removeDuplicates();
    QStringList unused = Arguments::gameOptionNames();
    for (const QString& game : games) {
        const auto rules = rulebookNamed(rulebooks(), game);
        if (!rules)
            return rules.error();
        BoardOptions request{&moduleOf(**rules)};
        if (const auto done = arguments.readSizeAndSeed(request); !done)
            return done.error();
        const QJsonObject given = arguments.gameOptions(**rules);
        for (const QString& key : request.module->pageMaker().optionKeys())
            if (given.contains(key)) {
                request.recipe.options[key] = given[key];
                unused.removeAll(key);
            }
        if (const auto done = checkRanges(**rules, request.recipe, arguments.has("size")); !done)
            return done.error();
        spec.parts.push_back({&request.module->pageMaker(), request.recipe});
        spec.seed = request.seed ? *request.seed : book::freshBookNumber();
    }
    for (const QString& name : unused)
        if (arguments.has(name))
            return Error{
                CommandText::tr("--%1 does not apply to a book of: %2.").arg(name, games.join(", "))};
    return {};
}

/// The name is that of the first of the book's games to have it.
Result<int> levelNamed(const QString& name, const book::BookSpec& spec) {
    QStringList keys;
    for (const book::Part& part : spec.parts)
        for (const Choice& level : part.pageMaker->levels())
            keys << level.key;
    if (keys.contains(name))
        return static_cast<int>(keys.indexOf(name) % book::levelCount);
    keys.removeDuplicates();
    return Error{CommandText::tr("There is no level “%1”. Choose from: %2.").arg(name, keys.join(", "))};
}

Result<> readLevels(const Arguments& arguments, book::BookSpec& spec) {
    const int age = numberOf(arguments, "age", book::youngestAge);
    if (age < book::youngestAge || age > book::oldestAge)
        return Error{CommandText::tr("The age must be a whole number from %1 to %2.")
                         .arg(book::youngestAge)
                         .arg(book::oldestAge)};
    if (arguments.has("age"))
        spec.age = age;
    if (arguments.has("level")) {
        const QString text = arguments.value("level");
        const auto easiest = levelNamed(text.section("..", 0, 0), spec);
        const auto hardest = text.contains("..") ? levelNamed(text.section("..", 1), spec) : easiest;
        if (!easiest || !hardest)
            return (easiest ? hardest : easiest).error();
        spec.levels = {*easiest, *hardest};
    } else if (!arguments.has("size")) {
        spec.levels = book::levelsForAge(spec.age);
    }
    return {};
}

Result<book::BookSpec> specOf(const Arguments& arguments) {
    if (QFileInfo(arguments.value("output")).suffix().toLower() != "pdf")
        return Error{CommandText::tr("A book needs -o and a file name that ends in .pdf.")};
    if (arguments.has("sides") && !arguments.has("booklet"))
        return Error{CommandText::tr("--sides needs --booklet.")};
    for (const auto& [one, other] :
         {std::pair("name", "names"), {"message", "count"}, {"message", "reveal"}, {"plain", "scene"}})
        if (arguments.has(one) && arguments.has(other))
            return Error{CommandText::tr("--%1 and --%2 do not go together.").arg(one, other)};
    const auto paper = chosen(arguments, "paper", book::paperKeys, book::usualPaper());
    if (!paper)
        return paper.error();
    book::BookSpec spec{
        .name = arguments.value("name"),
        .title = arguments.value("title"),
        .count = numberOf(arguments, "count",
                          arguments.has("names") ? book::usualPuzzlesInAClass : book::usualPuzzles),
        .format = {*paper, numberOf(arguments, "per-page", 1), !arguments.has("no-answers"),
                   arguments.has("booklet")},
        .inColour = arguments.has("colour"),
        .isPlain = arguments.has("plain"),
        .message = arguments.value("message")};
    if (const auto done = arguments.has("message") ? book::checkMessage(spec.message) : Result<>(); !done)
        return done.error();
    if (const auto done = readParts(arguments, spec); !done)
        return done.error();
    if (const auto done = readLevels(arguments, spec); !done)
        return done.error();
    if (const auto done = book::checkLimits(spec); !done)
        return done.error();
    return spec;
}

Result<> write(const book::BookSpec& spec, book::Pass pass, const Arguments& arguments) {
    TerminalProgress progress;
    auto made = book::makeBook(spec, progress.stage(CommandText::tr("Making puzzles: %1%")));
    if (!made)
        return made.error();
    const auto printout = book::printoutOf(std::make_shared<const book::Book>(std::move(*made)),
                                           arguments.value("pages"), pass);
    if (!printout)
        return printout.error();
    return book::savePdf(*printout, arguments.value("output"),
                         progress.stage(CommandText::tr("Drawing pages: %1%")));
}

Exit runBook(const Arguments& arguments) {
    auto spec = specOf(arguments);
    const auto pass = spec ? chosen(arguments, "sides", book::passKeys, book::Pass::Both) : spec.error();
    if (!pass)
        return fail(Exit::Usage, pass.error());
    if (arguments.has("names")) {
        const auto names = book::readClassList(arguments.value("names"));
        if (!names)
            return fail(Exit::BadInput, names.error());
        spec->names = *names;
        if (const auto done = book::checkLimits(*spec); !done)
            return fail(Exit::Usage, done.error());
    }
    const Result<> done = write(*spec, *pass, arguments);
    return done ? Exit::Success : fail(Exit::BadInput, done.error());
}

} // namespace

Command bookCommand() {
    return {"book",
            {},
            Arguments::boardOptionNames() + Arguments::bookOptionNames() +
                QStringList{"o", "output", "game", "count", "booklet", "no-answers", "colour", "plain"},
            runBook};
}

} // namespace puzzlebox::cli
