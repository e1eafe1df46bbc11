#include "gamecore/edit/drafting.h"

#include <QLineF>

namespace puzzlebox {
namespace {

// An answer this quick is shown in the same frame as the edit.
constexpr std::chrono::milliseconds appraisalPatience{8};
// Undo keeps whole boards, so it reaches back 50 steps on the largest maze and 50,000 on a usual one.
constexpr size_t mostUndoCells = 50'000'000;

} // namespace

Drafting::Drafting(Worksheet first) : sheets_{std::move(first)} {
    show(sheet().draft);
}

const Appraisal& Drafting::finishedAppraisal() {
    appraiser_.wait();
    return *appraisal_;
}

void Drafting::preview(int tool, const Stroke& stroke) {
    const DraftPtr drawn = sheet().draft->with(tool, stroke);
    show(drawn ? drawn : sheet().draft);
}

void Drafting::dropPreview() {
    show(sheet().draft);
}

// Writing a doubtful cell's own number in it changes no cell, but settles the doubt.
void Drafting::draw(int tool, const Stroke& stroke) {
    constexpr double reach = 0.5;
    Worksheet next = sheet();
    size_t settled = 0;
    for (const QPointF point : filledIn(stroke))
        settled += std::erase_if(next.doubts, [&](QPointF doubt) {
            const auto cell = next.draft->cellAt(point);
            return QLineF(doubt, point).length() < reach || (cell && next.draft->centreOf(*cell) == doubt);
        });
    const DraftPtr drawn = next.draft->with(tool, stroke);
    if (!drawn && settled == 0)
        return dropPreview();
    next.draft = drawn ? drawn : next.draft;
    replace(std::move(next));
}

void Drafting::change(DraftPtr draft) {
    replace({std::move(draft), sheet().picture, sheet().doubts});
}

void Drafting::runTask(const QString& task) {
    tasker_.run(
        [draft = sheet().draft, task](const Job& job) {
            Random random(freshSeed());
            return draft->after(task, random, job);
        },
        [this](Result<DraftPtr> draft) {
            if (draft)
                replace({*std::move(draft)});
            else
                emit taskFailed(draft.error().message);
        });
    tasker_.waitBriefly(std::chrono::milliseconds(100));
}

void Drafting::acceptReading() {
    replace({sheet().draft});
}

void Drafting::replace(Worksheet sheet) {
    const size_t most = mostUndoCells / std::max(sheet.draft->size().cells(), 1000);
    sheets_.resize(current_ + 1);
    sheets_.push_back(std::move(sheet));
    while (sheets_.size() > most)
        sheets_.pop_front();
    goTo(sheets_.size() - 1);
}

void Drafting::overwrite(Worksheet sheet) {
    sheets_.resize(current_ + 1);
    sheets_.back() = std::move(sheet);
    goTo(current_);
}

void Drafting::undo() {
    if (canUndo())
        goTo(current_ - 1);
}

void Drafting::redo() {
    if (canRedo())
        goTo(current_ + 1);
}

void Drafting::goTo(size_t index) {
    tasker_.cancel();
    current_ = index;
    emit edited();
    if (shown_ == sheet().draft)
        emit changed();
    show(sheet().draft);
}

void Drafting::show(DraftPtr draft) {
    if (draft == shown_)
        return;
    shown_ = std::move(draft);
    appraisal_.reset();
    emit changed();
    appraiser_.run([draft = shown_](const Job& job) -> Result<AppraisalPtr> { return draft->appraise(job); },
                   [this](Result<AppraisalPtr> found) {
                       if (!found) {
                           auto failed = std::make_shared<Appraisal>();
                           failed->say(Appraisal::Tone::Bad, found.error().message);
                           found = AppraisalPtr(failed);
                       }
                       appraisal_ = *found;
                       emit appraised();
                   });
    appraiser_.waitBriefly(appraisalPatience);
}

} // namespace puzzlebox
