#include "widgets/board/game_view.h"

#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/label.h"
#include "widgets/controls/preferences.h"
#include "widgets/controls/speak.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace puzzlebox {
namespace {

// Space also opens a cell and waits a step, so it starts the next game only once the hands have rested.
constexpr int spaceGuardMs = 500;
constexpr int cardGap = 16;

int panelWidth(const QRect& room) {
    return std::clamp(room.width() * 31 / 100, scaled(230), scaled(320));
}

int panelHeight() {
    return scaled(140);
}

double fittingCell(QSizeF extent, const QRect& room) {
    return std::min((room.width() - 2 * BoardView::padding) / extent.width(),
                    (room.height() - 2 * BoardView::padding) / extent.height());
}

/// What is left for the board, which is centred in it.
QRect roomForBoard(const QRect& room, bool panelIsBeside) {
    return panelIsBeside ? room.adjusted(0, 0, -panelWidth(room) - cardGap, 0)
                         : room.adjusted(0, 0, 0, -panelHeight() - cardGap);
}

/// Whether the panel goes beside a board of `extent` cells. Given the choice, it leaves the larger cells.
bool goesBeside(Panel panel, QSize room, QSizeF extent) {
    if (panel != Panel::BesideOrBelow)
        return panel == Panel::Beside;
    return fittingCell(extent, roomForBoard({{}, room}, true)) >=
           fittingCell(extent, roomForBoard({{}, room}, false));
}

/// The panel lies against the board's card, so that the pair is centred.
QRect placeOfPanel(const QRect& room, const QRect& boardCard, bool isBeside) {
    if (isBeside) {
        // Level with the board, unless that leaves too little height for the cards.
        const bool isLevel = room.bottom() - boardCard.top() >= scaled(440);
        const int top = isLevel ? boardCard.top() : std::max(room.top(), room.bottom() - scaled(460));
        return {boardCard.right() + 1 + cardGap, top, panelWidth(room), room.bottom() + 1 - top};
    }
    const int wide = std::min(room.width(), std::max(boardCard.width(), scaled(680)));
    const int left = wide == boardCard.width() ? boardCard.left() : room.left() + (room.width() - wide) / 2;
    return {left, boardCard.bottom() + 1 + cardGap, wide, panelHeight()};
}

} // namespace

GameView::GameView(BoardView* board, Panel panel)
    : board_(board), panelKind_(panel), panel_(new QWidget(this)),
      cards_(new QBoxLayout(QBoxLayout::TopToBottom, panel_)), result_(new ResultCard(this)),
      caption_(new Label({}, Label::Tone::Strong, this)),
      next_(makeAction(this, tr("Next game"), "next", {}, [this] { emit newGameRequested(); })),
      details_(preferences().action(detailsSetting, tr("Details"), this)) {
    board_->setParent(this);
    board_->lower();
    caption_->setAlignment(Qt::AlignCenter);
    caption_->lower();
    cards_->setContentsMargins({});
    cards_->setSpacing(cardGap);
    cards_->setSizeConstraint(QLayout::SetNoConstraint);
    cards_->addStretch();
    result_->layout()->setSizeConstraint(QLayout::SetNoConstraint);
    hideResult();

    connect(board_, &BoardView::cardMoved, this, &GameView::placePanel);
    connect(&preferences(), &Preferences::changed, this, [this](const QString& key) {
        if (key == detailsSetting.key && showsResult())
            showResult();
    });
    connect(result_, &ResultCard::dismissed, this, &GameView::hideResult);
    connect(&session(), &Session::changed, this, &GameView::showResult);
    connect(&session(), &Session::dealFailed, this, &GameView::dealFailed);
    connect(&session(), &Session::loaded, this, [this] {
        placeBoard();
        showResult();
    });
}

void GameView::setBar(QWidget* bar) {
    bar_ = bar;
    bar->setParent(this);
    bar->lower();
    placeBoard();
}

void GameView::addCard(QWidget* card) {
    cards_->insertWidget(cards_->count() - 1, card);
}

void GameView::setCaption(const QString& text) {
    caption_->setText(text);
    placeBoard();
}

std::vector<Counter> GameView::counters(std::int64_t ms) const {
    return {{tr("Time"), clockText(ms, showsTenths() ? 1 : 0)},
            {tr("Steps"), QString::number(session().history().steps())}};
}

std::int64_t GameView::wonMs() const {
    const Score score = session().score();
    return score.status == Status::Won ? score.ms : session().playedMs();
}

QString GameView::briefWith(const QString& news) const {
    return clockText(wonMs(), showsTenths() ? 2 : 0) + QStringLiteral(" · ") +
           (news.isEmpty() ? tr("%n steps", nullptr, session().score().steps) : news);
}

std::vector<Counter> GameView::timeCounters() const {
    const int decimals = timeDecimals();
    std::vector<Counter> counters{{tr("Time"), clockText(wonMs(), decimals)}};
    if (ranking_.bestMs)
        counters.push_back(
            {ranking_.isBestTime ? tr("Old best") : tr("Best"), clockText(*ranking_.bestMs, decimals)});
    return counters;
}

ResultText GameView::resultText() const {
    const bool won = session().game().status() == Status::Won;
    ResultText text{.title = tr("You did it!"), .actions = {next_}};
    if (!won)
        return text;
    text.art = "victory/plain";
    text.note = rankingNote();
    text.brief = briefWith(ranking_.isBestTime || ranking_.isFewestSteps ? text.note : QString());
    text.counters = timeCounters();
    text.counters.push_back({tr("Steps"), QString::number(session().score().steps)});
    return text;
}

QString GameView::rankingNote() const {
    if (ranking_.isBestTime)
        return ranking_.isFewestSteps ? tr("A new best time, and your fewest steps!")
                                      : tr("A new best time!");
    if (ranking_.isFewestSteps)
        return tr("Your fewest steps yet!");
    if (session().score().status == Status::Lost)
        return tr("You played on after a loss, and the record keeps the loss.");
    if (session().score().assisted)
        return tr("You had help, so this sets no record.");
    if (session().playthrough().origin == Origin::File)
        return tr("A board that was opened, pasted or drawn sets no record.");
    return session().playthrough().origin == Origin::Fresh
               ? QString()
               : tr("Only a board that is new to you sets a record.");
}

void GameView::showResult() {
    if (isReplay() || board_->isDrill() || session().game().status() == Status::Playing) {
        hideResult();
        return;
    }
    ResultText text = resultText();
    if (review_ != nullptr)
        text.links << review_;
    if (text.hasFigures())
        text.links << details_;
    text.showsFigures = preferences().isOn(detailsSetting);
    result_->setText(text);
    placePanel();
    if (result_->isHidden())
        lastActivityMs_ = clock_();
    result_->show();
    panel_->hide();
    if (bar_ != nullptr)
        bar_->setVisible(panelKind_ != Panel::None);
    const ResultText shown = text.shown();
    QStringList words{shown.title, shown.note};
    for (const Counter& counter : shown.counters)
        words << counter.caption + ' ' + counter.value;
    speak(*this, words.join('\n'));
}

void GameView::hideResult() {
    if (result_->isAncestorOf(focusWidget()))
        board_->setFocus();
    result_->hide();
    panel_->setVisible(panelKind_ != Panel::None);
    if (bar_ != nullptr)
        bar_->show();
}

void GameView::keyPressEvent(QKeyEvent* event) {
    const bool goesOn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
                        (event->key() == Qt::Key_Space && clock_() - lastActivityMs_ > spaceGuardMs);
    lastActivityMs_ = clock_();
    if (result_->isVisible() && goesOn && !event->isAutoRepeat())
        result_->resultText().actions.front()->trigger();
    else if (result_->isVisible() && event->key() == Qt::Key_Escape)
        hideResult();
    else
        QWidget::keyPressEvent(event);
}

void GameView::resizeEvent(QResizeEvent* /*event*/) {
    placeBoard();
}

QRect GameView::roomBelowBar() const {
    return contentsRect().adjusted(0, bar_ != nullptr ? bar_->height() + cardGap : 0, 0, 0);
}

void GameView::placeBoard() {
    if (bar_ != nullptr)
        bar_->setGeometry(
            {contentsRect().topLeft(), QSize(contentsRect().width(), bar_->sizeHint().height())});
    QRect room = roomBelowBar();
    const int captionHeight =
        caption_->text().isEmpty() ? 0 : caption_->heightForWidth(room.width()) + cardGap / 2;
    caption_->setGeometry(room.left(), room.bottom() + 1 - captionHeight, room.width(), captionHeight);
    room.adjust(0, 0, 0, captionHeight > 0 ? -captionHeight - cardGap / 2 : 0);
    beside_ = goesBeside(panelKind_, room.size(), board_->extent());
    board_->setGeometry(panelKind_ == Panel::None ? room : roomForBoard(room, beside_));
    cards_->setDirection(beside_ ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    // Beside the board the cards keep to the top. Below it they share the width.
    cards_->itemAt(cards_->count() - 1)
        ->spacerItem()
        ->changeSize(0, 0, QSizePolicy::Fixed, beside_ ? QSizePolicy::Expanding : QSizePolicy::Fixed);
    result_->setForm(panelKind_ == Panel::None ? ResultCard::Form::Strip
                     : beside_                 ? ResultCard::Form::Upright
                                               : ResultCard::Form::Wide);
    placePanel();
}

void GameView::placePanel() {
    const QRect place = placeOfPanel(roomBelowBar(), board_->cardRect().translated(board_->pos()), beside_);
    if (panel_->geometry() != place) {
        panel_->setGeometry(place);
        panelPlaced();
    }
    if (session().game().status() != Status::Playing)
        placeResult();
}

// Words that need more room than there is may cover the board's edge, but never move it.
void GameView::placeResult() {
    QRect place = panel_->geometry();
    if (panelKind_ == Panel::None)
        place = {contentsRect().left(), 4, contentsRect().width(), 0};
    result_->resize(place.width(), result_->height());
    const int needed = result_->layout()->totalHeightForWidth(place.width());
    place.setHeight(std::min(height(), beside_ ? needed : std::max(needed, place.height())));
    place.moveBottom(std::min(place.bottom(), contentsRect().bottom()));
    result_->setGeometry(place);
}

} // namespace puzzlebox
