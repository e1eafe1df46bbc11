#include "widgets/slide/slide_view.h"

#include "gamecore/slide/model/picture.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/button.h"
#include "widgets/controls/label.h"
#include "widgets/controls/progress_bar.h"
#include "widgets/slide/par_finder.h"
#include "widgets/slide/picture_frame.h"
#include "widgets/slide/slide_board_view.h"
#include "widgets/slide/slide_coach.h"
#include "widgets/slide/slide_coach_card.h"
#include "widgets/slide/slide_settings.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace puzzlebox::slide {

SlideView::SlideView(const ViewContext& context)
    : GameView(context, new SlideBoardView(context), Panel::Beside), coach_(new SlideCoach(session(), this)),
      actions_(preferences(), this) {
    setCommands(actions_.commands);
    connectActions();
    addPictureCard(context);
    addCheckCard();
    addCard(new SlideCoachCard(session(), *coach_));
    board().installEventFilter(this);
    connect(coach_, &SlideCoach::changed, this, [this] {
        tiles().setCoached(coach_->isActive());
        tiles().showAdvice(coach_->advice());
    });
    if (!isReplay()) {
        par_ = new ParFinder(session(), this);
        connect(par_, &ParFinder::found, this, &SlideView::showResult);
    }
}

SlideBoardView& SlideView::tiles() const {
    return static_cast<SlideBoardView&>(board());
}

void SlideView::connectActions() {
    on(actions_.check, [this] { check(); });
    on(actions_.hint, [this] { coach_->hint(); });
    on(actions_.teach, [this] { coach_->setTeaching(!coach_->isTeaching()); });
    on(actions_.solve, [this] { coach_->setSolving(!coach_->isSolving()); });
    const auto followCoach = [this] {
        for (QAction* helper : actions_.commands.help)
            helper->setEnabled(session().takesMoves());
        actions_.teach->setChecked(coach_->isTeaching());
        actions_.solve->setChecked(coach_->isSolving());
    };
    connect(coach_, &SlideCoach::changed, this, followCoach);
    followCoach();

    const auto showsNumbers = [this] { return session().gameAs<SlideGame>().picture() == plainNumbers; };
    on(actions_.numbers, [=, this] { startWith(showsNumbers() ? QString() : plainNumbers); });
    connect(&session(), &Session::loaded, this, [=, this] { actions_.numbers->setChecked(showsNumbers()); });
    actions_.numbers->setChecked(showsNumbers());
}

void SlideView::addPictureCard(const ViewContext& context) {
    auto* card = new Card;
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(18, 18, 18, 18);
    layout->setSpacing(14);
    layout->addWidget(new PictureFrame(context));
    auto* note = new Label(tr("Some tiles look alike, so the numbers are on."), Label::Tone::Dim);
    auto* choose = makeButton(
        makeAction(this, tr("Choose a picture…"), {}, {}, [this] { actions_.gallery->trigger(); }));
    layout->addWidget(note);
    layout->addWidget(choose);
    // While the coach speaks, the picture needs all the room that is left.
    const auto arrange = [=, this] {
        note->setVisible(tiles().forcesNumbers() && !coach_->isActive());
        choose->setVisible(!isReplay() && !coach_->isActive());
    };
    connect(&tiles(), &SlideBoardView::tilesCut, this, arrange);
    connect(coach_, &SlideCoach::changed, this, arrange);
    arrange();
    addCard(card);
}

void SlideView::addCheckCard() {
    checkCard_ = new Card;
    auto* layout = new QVBoxLayout(checkCard_);
    layout->setContentsMargins(20, 16, 20, 20);
    layout->setSpacing(12);
    layout->addWidget(verdict_ = new Label({}, Label::Tone::Strong));
    layout->addWidget(progress_ = makeProgressBar());
    addCard(checkCard_);
    checkCard_->hide();
    // The coach reports every move and every new board too.
    connect(coach_, &SlideCoach::changed, checkCard_, &QWidget::hide);
}

void SlideView::check() {
    if (coach_->isTeaching())
        coach_->setSolving(false);
    else
        coach_->dismiss();
    const Board& now = session().gameAs<SlideGame>().board();
    const int count = now.size().cells() - 1;
    verdict_->setText(tr("%n of %1 tiles are home", nullptr, now.tilesHome()).arg(count));
    setShare(*progress_, static_cast<double>(now.tilesHome()) / count);
    checkCard_->show();
    tiles().markStrays();
}

void SlideView::take(const QMimeData& data) {
    emit photoOffered(data);
}

void SlideView::startWith(const QString& picture) {
    Recipe recipe = session().recipe();
    recipe.options["picture"] = picture.isEmpty() ? QJsonValue::Undefined : QJsonValue(picture);
    emit recipeRequested(recipe);
}

// The click or key that stops the coach makes no move: the board may have changed since it was aimed.
bool SlideView::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool isPress = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::KeyPress;
    if (!isPress || !coach_->isSolving() ||
        static_cast<QInputEvent*>(event)->modifiers() & ~Qt::KeypadModifier)
        return false;
    coach_->setSolving(false);
    return true;
}

ResultText SlideView::resultText() const {
    ResultText text = GameView::resultText();
    text.title = tr("Solved!");
    if (const std::optional<Par> par = par_->par()) {
        text.counters.push_back(
            {par->isShortest ? tr("Par") : tr("Best known"), QString::number(par->steps)});
        text.stars = starsEarned(*par, session().score());
    } else {
        text.counters.push_back({tr("Par"), "…"});
    }
    const QJsonObject measured = session().rules().measure(session().history());
    for (const Figure& figure : session().rules().figures())
        if (measured.contains(figure.key))
            text.counters.push_back(
                {figure.title, QString::number(measured[figure.key].toDouble(), 'f', figure.decimals)});
    std::ranges::copy(averages(), std::back_inserter(text.counters));
    return text;
}

} // namespace puzzlebox::slide
