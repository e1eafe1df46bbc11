#include "app/editor/reading_chooser.h"

#include "widgets/controls/appearance.h"
#include "widgets/controls/dialog_parts.h"
#include "widgets/controls/label.h"
#include "widgets/editor/draft_view.h"

#include <QEvent>
#include <QGridLayout>
#include <QPushButton>

namespace puzzlebox {

ReadingChooser::ReadingChooser(const Readings& readings, const Preferences& preferences, QWidget* parent)
    : QDialog(parent) {
    const auto count = static_cast<int>(readings.size());
    setWindowTitle(tr("Choose a Reading"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 20, 20, 20);
    layout->setSpacing(12);
    layout->addWidget(new Label(count > 1 ? tr("Which is it?") : tr("Is this right?"), Label::Tone::Title));
    layout->addWidget(new Label(tr("The text does not say which game it is for."), Label::Tone::Dim));
    auto* grid = new QGridLayout;
    layout->addLayout(grid, 1);
    for (int index = 0; index < count; ++index) {
        const Reading& reading = readings[index];
        // The editor's board can show even what cannot be played.
        auto* drafting = new Drafting(reading.sheet);
        DraftView* board = reading.module->makeDraftView(*drafting, preferences);
        drafting->setParent(board);
        board->setFocusPolicy(Qt::NoFocus);
        board->setCursor(Qt::PointingHandCursor);
        board->showWholeBoard();
        board->installEventFilter(this);
        boards_ << board;
        auto* button = new QPushButton(
            tr("%1, %2").arg(reading.module->rules().title(), sizeTitle(reading.sheet.draft->size())));
        connect(button, &QPushButton::clicked, this, [this, index] { choose(index); });
        grid->addWidget(board, 0, index);
        grid->addWidget(button, 1, index);
        grid->setColumnStretch(index, 1);
    }

    layout->addWidget(makeDialogButtons(*this));
    resizeOnScreen(*this, QSize(scaled(60 + 340 * count), scaled(500)));
}

bool ReadingChooser::eventFilter(QObject* watched, QEvent* event) {
    if (!boards_.contains(watched))
        return QDialog::eventFilter(watched, event);
    if (event->type() == QEvent::MouseButtonRelease)
        choose(static_cast<int>(boards_.indexOf(watched)));
    return event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick ||
           event->type() == QEvent::MouseButtonRelease;
}

void ReadingChooser::choose(int index) {
    accept();
    emit chosen(index);
}

} // namespace puzzlebox
