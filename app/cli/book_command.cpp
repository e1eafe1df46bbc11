#include "app/cli/book_command.h"

#include "app/cli/terminal_progress.h"
#include "gamecore/base/text.h"
#include "widgets/paint/book/printout.h"

#include <QFileInfo>

namespace puzzlebox::cli {
namespace {

/// The place of the option's value among `keys`.
template <typename Enum, size_t Count>
Result<Enum> chosen(const Call& call, const QString& option, const std::array<const char*, Count>& keys,
                    Enum otherwise) {
    if (!call.has(option))
        return otherwise;
    const QStringList names(keys.begin(), keys.end());
    if (const auto index = names.indexOf(call.value(option).toLower()); index >= 0)
        return static_cast<Enum>(index);
    return Error{
        Text::tr("--%1 cannot be “%2”. Choose from: %3.").arg(option, call.value(option), names.join(", "))};
}

/// What is not a number is 0, which every limit refuses in its own words.
int numberOf(const Call& call, const QString& option, int otherwise) {
    return call.has(option) ? call.value(option).normalized(QString::NormalizationForm_KC).toInt()
                            : otherwise;
}

/// A value out of range is a wrong call. An option that may name a file is left until it is read.
Failure checkRanges(const Rulebook& rules, Recipe recipe, bool hasSize) {
    for (const Option& option : rules.options())
        if (option.kind == Option::Kind::Text)
            recipe.options.remove(option.key);
    if (!hasSize)
        recipe.size = rules.levels().back().recipe.size;
    return rules.check(recipe);
}

Failure readParts(const Call& call, book::Order& order) {
    QStringList games = call.has("game") ? call.values("game") : QStringList{rulebooks().front()->key()};
    games.removeDuplicates();
    QStringList unused = Call::boardOptions().mid(3);
    for (const QString& game : games) {
        const auto rules = rulebookNamed(rulebooks(), game);
        if (!rules)
            return rules.error();
        BoardRequest request{&catalogRow(**rules)};
        if (auto failure = call.readSizeAndSeed(request))
            return failure;
        const QJsonObject given = call.gameOptions(**rules);
        for (const QString& key : request.row->press().optionKeys())
            if (given.contains(key)) {
                request.recipe.options[key] = given[key];
                unused.removeAll(key);
            }
        if (auto failure = checkRanges(**rules, request.recipe, call.has("size")))
            return failure;
        order.parts.push_back({&request.row->press(), request.recipe});
        order.seed = request.seed ? *request.seed : book::freshBookNumber();
    }
    for (const QString& name : unused)
        if (call.has(name))
            return Error{Text::tr("--%1 does not apply to a book of: %2.").arg(name, games.join(", "))};
    return {};
}

/// The name is that of the first of the book's games to have it.
Result<int> levelNamed(const QString& name, const book::Order& order) {
    QStringList keys;
    for (const book::Part& part : order.parts)
        for (const Choice& level : part.press->levels())
            keys << level.key;
    if (keys.contains(name))
        return static_cast<int>(keys.indexOf(name) % book::levelCount);
    keys.removeDuplicates();
    return Error{Text::tr("There is no level “%1”. Choose from: %2.").arg(name, keys.join(", "))};
}

Failure readLevels(const Call& call, book::Order& order) {
    const int age = numberOf(call, "age", book::youngestAge);
    if (age < book::youngestAge || age > book::oldestAge)
        return Error{Text::tr("The age must be a whole number from %1 to %2.")
                         .arg(book::youngestAge)
                         .arg(book::oldestAge)};
    if (call.has("level")) {
        const QString text = call.value("level");
        const auto easiest = levelNamed(text.section("..", 0, 0), order);
        const auto hardest = text.contains("..") ? levelNamed(text.section("..", 1), order) : easiest;
        if (!easiest || !hardest)
            return (easiest ? hardest : easiest).error();
        order.levels = {*easiest, *hardest};
    } else if (!call.has("size")) {
        order.levels = book::levelsForAge(call.has("age") ? std::optional(age) : std::nullopt);
    }
    return {};
}

Result<book::Order> orderOf(const Call& call) {
    if (QFileInfo(call.value("output")).suffix().toLower() != "pdf")
        return Error{Text::tr("A book needs -o and a file name that ends in .pdf.")};
    if (call.has("sides") && !call.has("booklet"))
        return Error{Text::tr("--sides needs --booklet.")};
    const auto paper = chosen(call, "paper", book::paperKeys, book::usualPaper());
    if (!paper)
        return paper.error();
    book::Order order{
        .name = call.value("name"),
        .title = call.value("title"),
        .count = numberOf(call, "count", book::usualPuzzles),
        .format = {*paper, numberOf(call, "per-page", 1), !call.has("no-answers"), call.has("booklet")}};
    if (auto failure = readParts(call, order))
        return *failure;
    if (auto failure = readLevels(call, order))
        return *failure;
    if (auto failure = book::checkLimits(order))
        return *failure;
    return order;
}

Failure write(const book::Order& order, book::Pass pass, const Call& call) {
    TerminalProgress progress;
    auto made = book::makeBook(order, progress.stage(Text::tr("Making puzzles: %1%")));
    if (!made)
        return made.error();
    const auto printout =
        book::printoutOf(std::make_shared<const book::Book>(std::move(*made)), call.value("pages"), pass);
    if (!printout)
        return printout.error();
    return book::savePdf(*printout, call.value("output"), progress.stage(Text::tr("Drawing pages: %1%")));
}

Exit runBook(const Call& call) {
    const auto order = orderOf(call);
    const auto pass = order ? chosen(call, "sides", book::passKeys, book::Pass::Both) : order.error();
    if (!pass)
        return fail(Exit::WrongCall, pass.error());
    const Failure failure = write(*order, *pass, call);
    return failure ? fail(Exit::BadInput, *failure) : Exit::Success;
}

} // namespace

Command bookCommand() {
    return {"book",
            {},
            Call::boardOptions() + Call::bookOptions() +
                QStringList{"o", "output", "game", "count", "booklet", "no-answers"},
            runBook};
}

} // namespace puzzlebox::cli
