#pragma once

#include "widgets/controls/card.h"

#include <optional>

class QBoxLayout;
class QProgressBar;

namespace puzzlebox {

class Drawing;
class Label;

/// A message that floats over its parent. It blocks nothing and moves nothing, and Esc closes it.
class Notice : public Card {
    Q_OBJECT

public:
    /// It lies across the top of a page, over the bar and clear of the board.
    explicit Notice(QWidget* parent);
    /// It floats `offset` pixels from the parent's top edge, or with a negative one from its bottom.
    Notice(QWidget* parent, int offset);

    QString text() const;
    /// Using a remedy closes the notice.
    void tell(const QString& text, const QList<QAction*>& remedies = {});
    /// Something has gone well.
    void confirm(const QString& text);
    /// Work under way. `cancel` is the only way to close it.
    void showWork(const QString& text, QAction* cancel);
    void setProgress(double share);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void present(const QString& text, const QList<QAction*>& actions, bool isWork);
    void place();
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool closesOn(const QObject& watched, const QEvent& event) const;

    std::optional<int> offset_;
    Drawing* icon_;
    Label* label_;
    QProgressBar* progress_;
    QBoxLayout* buttons_;
    QBoxLayout* words_;
    QWidget* close_;
};

} // namespace puzzlebox
