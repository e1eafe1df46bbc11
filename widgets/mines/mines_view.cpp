#include "widgets/mines/mines_view.h"

#include "widgets/mines/mines_board.h"
#include "widgets/mines/mines_settings.h"
#include "widgets/parts/actions.h"
#include "widgets/parts/button.h"
#include "widgets/parts/label.h"
#include "widgets/parts/meter.h"

#include <QActionGroup>
#include <QBoxLayout>

namespace puzzlebox {
namespace {

/// "018", or "-03".
QString threeDigits(std::int64_t number) {
    return number < 0 ? u'−' + QString::number(-number).rightJustified(2, '0')
                      : QString::number(number).rightJustified(3, '0');
}

} // namespace

MinesView::MinesView(const ViewContext& context)
    : GameView(context, new MinesBoard(context), Panel::BesideOrBelow) {
    Commands commands;
    if (!isReplay())
        commands.edit = {
            addToolCard(), preferences().action(questionMarksSetting, tr("&Question Marks"), this),
            preferences().action(clickChordsSetting, tr("Left Click on a &Number Chords"), this)};
    setCommands(commands);
    addProgressCard();
}

/// Returns the switch as one action, for the menu.
QAction* MinesView::addToolCard() {
    auto* flagMode = new QAction(tr("Left Click &Flags"), this);
    flagMode->setCheckable(true);
    flagMode->setShortcut(Qt::Key_X);
    QAction* dig = makeAction(this, tr("Dig"), "dig", {}, [flagMode] { flagMode->setChecked(false); });
    QAction* flag = makeAction(this, tr("Flag"), "flag", {}, [flagMode] { flagMode->setChecked(true); });
    auto* tools = new QActionGroup(this);
    auto* row = new QHBoxLayout;
    for (QAction* tool : {dig, flag}) {
        tools->addAction(tool)->setCheckable(true);
        row->addWidget(new Button(tool));
    }
    dig->setChecked(true);
    connect(flagMode, &QAction::toggled, this, [=, this](bool on) {
        (on ? flag : dig)->setChecked(true);
        static_cast<MinesBoard&>(board()).setFlagMode(on);
    });
    // A new board must not open with a click that can only flag.
    connect(&session(), &Session::loaded, flagMode, [flagMode] { flagMode->setChecked(false); });

    auto* card = new Card;
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(20, 16, 20, 18);
    layout->addWidget(new Label(tr("A left click will"), Label::Tone::Strong));
    layout->addLayout(row);
    addCard(card);
    return flagMode;
}

void MinesView::addProgressCard() {
    auto* card = new Card;
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(20, 16, 20, 20);
    layout->setSpacing(12);
    layout->addWidget(progress_ = new Label({}, Label::Tone::Strong));
    layout->addWidget(meter_ = new Meter);
    addCard(card);
    connect(&session(), &Session::changed, this, &MinesView::showProgress);
    connect(&session(), &Session::loaded, this, &MinesView::showProgress);
    showProgress();
}

void MinesView::showProgress() {
    const int open = game().field().openSafeCells();
    const int safe = game().size().cells() - game().mineCount();
    if (open > 0)
        progress_->setText(tr("Safe cells opened: %1 of %2").arg(open).arg(safe));
    else if (!game().isDealt())
        progress_->setText(tr("Your first click is always safe."));
    else
        progress_->setText(game().start() ? tr("Start on the marked cell.")
                                          : tr("This board has no marked start."));
    meter_->setShare(static_cast<double>(open) / safe);
}

std::vector<Reading> MinesView::counters(std::int64_t ms) const {
    return {{tr("Mines"), threeDigits(game().minesLeft())},
            {tr("Time"), threeDigits(ms / 1000)},
            GameView::counters(ms).back()};
}

Outcome MinesView::outcome() const {
    Outcome outcome = GameView::outcome();
    if (game().status() == Status::Won) {
        outcome.title = tr("Cleared!");
    } else {
        outcome.title = tr("You hit a mine");
        outcome.note =
            game().wasLostByChord()
                ? tr("A chord met a wrong flag, which is crossed out, and opened the mine beside it.")
                : tr("Undo takes the click back, but the game still counts as lost.");
    }
    return outcome;
}

QStringList MinesView::instructions() const {
    return {tr("Open every cell that is not a mine. A number says how many mines touch its cell."),
            tr("Left click opens a cell, and right click flags it. On a touchpad, use the Dig and Flag "
               "switch; on a touch screen, press and hold to flag."),
            tr("When a number has all its flags, chord on it to open its other neighbours: click it with "
               "both buttons, the middle button or the left."),
            tr("By keyboard: the arrows or WASD move the cursor, Space opens or chords, and F flags.")};
}

} // namespace puzzlebox
