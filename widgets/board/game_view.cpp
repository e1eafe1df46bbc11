#include "widgets/board/game_view.h"

#include "widgets/parts/actions.h"
#include "widgets/parts/appearance.h"
#include "widgets/parts/label.h"
#include "widgets/parts/speak.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace puzzlebox {
namespace {

constexpr int gap = 16;

int panelWidth(int available) {
    return std::clamp(available * 31 / 100, scaled(230), scaled(320));
}

int panelHeight() {
    return scaled(140);
}

double fittingCell(QSizeF extent, QSize room) {
    return std::min((room.width() - 2 * BoardView::padding) / extent.width(),
                    (room.height() - 2 * BoardView::padding) / extent.height());
}

} // namespace

GameView::GameView(const ViewContext& context, BoardView* board, Panel panel)
    : context_(context), board_(board), panelKind_(panel), panel_(new QWidget(this)),
      cards_(new QBoxLayout(QBoxLayout::TopToBottom, panel_)), result_(new ResultCard(this)),
      caption_(new Label({}, Label::Tone::Strong, this)),
      next_(makeAction(this, tr("Next game"), "next", {}, [this] { emit newGameRequested(); })) {
    board_->setParent(this);
    board_->lower();
    caption_->setAlignment(Qt::AlignCenter);
    caption_->lower();
    cards_->setContentsMargins({});
    cards_->setSpacing(gap);
    cards_->setSizeConstraint(QLayout::SetNoConstraint);
    cards_->addStretch();
    result_->layout()->setSizeConstraint(QLayout::SetNoConstraint);
    result_->setFloating(panel == Panel::None);
    hideOutcome();

    connect(board_, &BoardView::cardMoved, this, &GameView::placePanel);
    connect(result_, &ResultCard::dismissed, this, &GameView::hideOutcome);
    connect(&session(), &Session::changed, this, &GameView::showOutcome);
    connect(&session(), &Session::dealFailed, this, &GameView::dealFailed);
    connect(&session(), &Session::loaded, this, [this] {
        placeBoard();
        showOutcome();
    });
}

void GameView::addCard(QWidget* card, int stretch) {
    cards_->insertWidget(cards_->count() - 1, card, stretch);
}

void GameView::setCaption(const QString& text) {
    caption_->setText(text);
    placeBoard();
}

std::vector<Reading> GameView::counters(std::int64_t ms) const {
    return {{tr("Time"), clockText(ms)}, {tr("Steps"), QString::number(session().history().steps())}};
}

Outcome GameView::outcome() const {
    const Tally tally = session().tally();
    const bool won = session().game().status() == Status::Won;
    Outcome outcome{won ? "victory/plain" : "",
                    tr("You did it!"),
                    won ? standingNote() : QString(),
                    {{tr("Time"), clockText(tally.ms, 1)}, {tr("Steps"), QString::number(tally.steps)}}};
    if (won && standing_.bestMs)
        outcome.readings.push_back({tr("Best"), clockText(*standing_.bestMs, 1)});
    outcome.actions = {next_};
    return outcome;
}

QString GameView::standingNote() const {
    if (standing_.isBestTime)
        return standing_.isFewestSteps ? tr("A new best time, and your fewest steps!")
                                       : tr("A new best time!");
    if (standing_.isFewestSteps)
        return tr("Your fewest steps yet!");
    if (session().tally().assisted)
        return tr("You had help, so this sets no record.");
    return session().playthrough().origin == Origin::Fresh ? QString()
                                                           : tr("Only a fresh board sets a record.");
}

void GameView::showOutcome() {
    if (isReplay() || session().game().status() == Status::Playing) {
        hideOutcome();
        return;
    }
    result_->setOutcome(outcome());
    placePanel();
    result_->show();
    panel_->hide();
    const Outcome& shown = result_->outcome();
    QStringList words{shown.title, shown.note};
    for (const Reading& reading : shown.readings)
        words << reading.caption + ' ' + reading.value;
    speak(*this, words.join('\n'));
}

void GameView::hideOutcome() {
    if (result_->isAncestorOf(focusWidget()))
        board_->setFocus();
    result_->hide();
    panel_->setVisible(panelKind_ != Panel::None);
}

void GameView::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (result_->isVisible() && enter && !event->isAutoRepeat())
        result_->outcome().actions.front()->trigger();
    else if (result_->isVisible() && event->key() == Qt::Key_Escape)
        hideOutcome();
    else
        QWidget::keyPressEvent(event);
}

void GameView::resizeEvent(QResizeEvent* /*event*/) {
    placeBoard();
}

void GameView::placeBoard() {
    const QSize withPanelBeside = size() - QSize(panelWidth(width()) + gap, 0);
    const QSize withPanelBelow = size() - QSize(0, panelHeight() + gap);
    const QSizeF extent = board_->extent();
    beside_ = panelKind_ == Panel::Beside ||
              (panelKind_ == Panel::BesideOrBelow &&
               fittingCell(extent, withPanelBeside) >= fittingCell(extent, withPanelBelow));
    const int captionHeight = caption_->text().isEmpty() ? 0 : caption_->heightForWidth(width()) + gap;
    caption_->setGeometry(0, height() - captionHeight + gap / 2, width(),
                          std::max(captionHeight - gap / 2, 0));
    board_->resize(panelKind_ == Panel::None ? size() - QSize(0, captionHeight)
                   : beside_                 ? withPanelBeside
                                             : withPanelBelow);
    cards_->setDirection(beside_ ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    result_->setUpright(beside_);
    placePanel();
}

// The board is centred in the room that the panel leaves, so with the panel against it the pair is centred.
void GameView::placePanel() {
    const QRect card = board_->cardRect();
    QRect place;
    if (beside_) {
        const int tall = std::max(card.height(), std::min(height(), scaled(500)));
        place = {card.right() + 1 + gap, (height() - tall) / 2, panelWidth(width()), tall};
    } else {
        const int wide =
            std::min(width(), panelKind_ == Panel::None ? scaled(600) : std::max(card.width(), scaled(680)));
        place = {(width() - wide) / 2, card.bottom() + 1 + gap, wide, panelHeight()};
    }
    if (panel_->geometry() != place) {
        panel_->setGeometry(place);
        panelPlaced();
    }
    if (session().game().status() == Status::Playing)
        return;
    // Words that need more room than the panel has may cover the board's edge, but never move it.
    const int needed = result_->layout()->totalHeightForWidth(place.width());
    place.setHeight(std::min(height(), beside_ ? needed : std::max(needed, place.height())));
    if (panelKind_ == Panel::None)
        place.moveTop(std::max(gap, card.top() - place.height() - gap));
    place.moveBottom(std::min(place.bottom(), height() - 1));
    result_->setGeometry(place);
}

} // namespace puzzlebox
