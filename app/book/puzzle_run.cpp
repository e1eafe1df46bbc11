#include "app/book/puzzle_run.h"

#include "gamecore/base/text.h"
#include "gamecore/book/message.h"

namespace puzzlebox::book {
namespace {

QSizeF roomIn(const Format& format) {
    return puzzlePanels(format.pageSize(), format.perPage).front().room.size();
}

/// Adds the nearest format in which the puzzle can be made, where more room is all that it lacked.
Error withAdvice(const Error& error, const PageMaker& pageMaker, PageSpec page, Format format,
                 const Job& job) {
    const auto fits = [&] {
        page.room = roomIn(format);
        Random random(0);
        return static_cast<bool>(pageMaker.make(page, random, job));
    };
    const int asked = format.perPage;
    for (const int fewer : {4, 2, 1}) {
        format.perPage = fewer;
        if (fewer < asked && fits())
            return {BookText::tr("%1 It fits with %2 to a page.").arg(error.message, QString::number(fewer))};
    }
    const bool isSmall = format.booklet || format.paper == Paper::A5;
    format = {};
    if (isSmall && fits())
        return {BookText::tr("%1 It fits on whole sheets of A4, one to a page.").arg(error.message)};
    return error;
}

/// Orders every `parts`th puzzle from `first`, which are those of one game. Stars never fall, so a maze
/// that came out harder than its level shows the next.
void orderByEffort(std::vector<PaperPuzzle>& puzzles, size_t first, size_t parts) {
    std::vector<PaperPuzzle> own;
    for (size_t index = first; index < puzzles.size(); index += parts)
        own.push_back(puzzles[index]);
    std::ranges::stable_sort(own, {}, &PaperPuzzle::effort);
    for (size_t turn = 0; turn < own.size(); ++turn) {
        if (turn > 0 && own[turn].effort > 0 && own[turn].stars < own[turn - 1].stars) {
            own[turn].stars = own[turn - 1].stars;
            own[turn].grade = own[turn - 1].grade;
        }
        puzzles[first + turn * parts] = own[turn];
    }
}

} // namespace

PuzzleRun::PuzzleRun(const BookSpec& spec, const Job& job)
    : spec_(spec), job_(job), letters_(hiddenLettersOf(spec.message)), count_(spec.puzzlesEach()),
      random_(spec.seed), deal_(random_.below(1 << 16)), turns_(spec.parts.size()) {}

PageSpec PuzzleRun::pageOf(const Part& part, QSizeF room) const {
    return {.recipe = part.recipe,
            .room = room,
            .name = spec_.name,
            .deal = deal_,
            .age = spec_.age,
            .inColour = spec_.inColour,
            .isPictured = spec_.isPictured()};
}

Result<PaperPuzzle> PuzzleRun::make(int index) {
    constexpr int mostRepeats = 300;
    const Part& part = spec_.parts[index % spec_.parts.size()];
    PageSpec page = pageOf(part, roomIn(spec_.format));
    page.turn = turns_[index % spec_.parts.size()]++;
    page.letter = letters_.value(index);
    page.earlier = seen_;
    if (spec_.levels)
        page.step = stepOf(index, count_, *spec_.levels);
    const Job quiet{job_.stop};
    Random random(random_.next());
    for (int repeats = 1; repeats <= mostRepeats; ++repeats) {
        auto made = part.pageMaker->make(page, random, quiet);
        if (job_.cancelled())
            return cancellation();
        if (!made)
            return withAdvice(made.error(), *part.pageMaker, page, spec_.format, quiet);
        if (!seen_.contains(made->identity)) {
            seen_.insert(made->identity);
            return made;
        }
        // A tiny shape may have run out, where the next in turn has not.
        page.turn += repeats % 10 == 0 ? 1 : 0;
    }
    return Error{BookText::tr("There are too few different puzzles of this kind: number %1 would repeat an "
                              "earlier one. Ask for fewer, or for larger ones.")
                     .arg(seen_.size() + 1)};
}

Result<std::vector<PaperPuzzle>> PuzzleRun::next() {
    std::vector<PaperPuzzle> puzzles;
    for (int index = 0; index < count_; ++index) {
        auto puzzle = make(index);
        if (!puzzle)
            return puzzle.error();
        puzzles.push_back(std::move(*puzzle));
        job_.report(static_cast<double>(seen_.size()) / (count_ * spec_.children()));
    }
    // A message has an order of its own.
    for (size_t part = 0; part < spec_.parts.size() && letters_.isEmpty(); ++part)
        orderByEffort(puzzles, part, spec_.parts.size());
    return puzzles;
}

Result<PaperPuzzle> PuzzleRun::cover(QSizeF room) {
    const Part& first = spec_.parts.front();
    PageSpec page = pageOf(first, room);
    const Levels levels = spec_.levels.value_or(levelsForAge(spec_.age));
    page.step = Step{(levels.easiest + levels.hardest + 1) / 2};
    return first.pageMaker->coverPicture(page, random_);
}

} // namespace puzzlebox::book
