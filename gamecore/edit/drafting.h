#pragma once

#include "gamecore/base/worker.h"
#include "gamecore/edit/draft.h"

#include <deque>

namespace puzzlebox {

/// A draft, and the picture that it was read from for as long as the player has not accepted the reading.
struct Worksheet {
    /// The picture reaches this many cells beyond the board.
    static constexpr double margin = 0.25;

    DraftPtr draft;
    QByteArray picture;          ///< A picture file, squared up to the board.
    std::vector<QPointF> doubts; ///< Where the reading may be wrong, and has not been touched.
    QString plea; ///< What the player has still to supply that is not drawn, such as a mine count.

    bool awaitsCheck() const { return !picture.isEmpty(); }
};

/// What a Session is to a game: it holds the worksheet that is being edited, its undo and its appraisal.
class Drafting : public QObject {
    Q_OBJECT

public:
    explicit Drafting(Worksheet first);

    const Worksheet& sheet() const { return sheets_[current_]; }
    /// As it looks now, with any stroke that is still being drawn.
    const DraftPtr& draft() const { return shown_; }
    /// Null until that of `draft` is known.
    const Appraisal* appraisal() const { return appraisal_.get(); }
    /// Waits for it.
    const Appraisal& finishedAppraisal();
    bool canUndo() const { return current_ > 0; }
    bool canRedo() const { return current_ + 1 < sheets_.size(); }

    /// Shows what a stroke would do if it ended now.
    void preview(int tool, const Stroke& stroke);
    void dropPreview();
    // Each of these is one step to undo.
    void draw(int tool, const Stroke& stroke);
    /// A change that is not drawn, which answers the plea.
    void change(DraftPtr draft);
    void runTask(const QString& task);
    void acceptReading();
    void replace(Worksheet sheet);
    /// Takes the place of the present step.
    void overwrite(Worksheet sheet);

    void undo();
    void redo();

signals:
    /// The worksheet is another. It comes before `changed`, so an edit is stored before it is shown.
    void edited();
    void changed();
    void appraised();
    void taskFailed(const QString& reason);

private:
    void goTo(size_t index);
    void show(DraftPtr draft);

    std::deque<Worksheet> sheets_;
    size_t current_ = 0;
    DraftPtr shown_;
    AppraisalPtr appraisal_;
    Worker appraiser_{"appraisal"};
    Worker tasker_{"editor's task"};
};

} // namespace puzzlebox
