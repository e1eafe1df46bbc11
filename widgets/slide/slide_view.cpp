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
    : GameView(context, new SlideBoardView(context), Panel::Beside), coach_(new SlideCoach(session(), this)) {
    const QList<QAction*> helpers = makeHelpers();
    setCommands({.bar = helpers.first(2),
                 .level = makePictureChoices(),
                 .edit = {preferences().action(keysMoveGapSetting, tr("Keys Move the &Gap"), this),
                          preferences().action(slideOnHoverSetting, tr("Slide on Ho&ver"), this)},
                 .view = makeLooks(),
                 .help = helpers});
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

QList<QAction*> SlideView::makeHelpers() {
    QAction* teach = makeAction(this, tr("&Teach Me"), {}, Qt::Key_T,
                                [this] { coach_->setTeaching(!coach_->isTeaching()); });
    QAction* solve = makeAction(this, tr("&Solve It for Me"), {}, Qt::SHIFT | Qt::Key_H,
                                [this] { coach_->setSolving(!coach_->isSolving()); });
    QList<QAction*> helpers{makeAction(this, tr("Chec&k"), "check", Qt::Key_C, [this] { check(); }),
                            makeAction(this, tr("&Hint"), "hint", Qt::Key_H, [this] { coach_->hint(); }),
                            teach, solve};
    for (QAction* toggle : {teach, solve}) {
        toggle->setCheckable(true);
        toggle->setAutoRepeat(false);
    }
    const auto follow = [=, this] {
        for (QAction* helper : helpers)
            helper->setEnabled(session().takesMoves());
        teach->setChecked(coach_->isTeaching());
        solve->setChecked(coach_->isSolving());
    };
    connect(coach_, &SlideCoach::changed, this, follow);
    follow();
    return helpers;
}

QList<QAction*> SlideView::makePictureChoices() {
    const auto showsNumbers = [this] { return session().gameAs<SlideGame>().picture() == plainNumbers; };
    QAction* numbers = makeAction(this, tr("Plain &Numbers"), {}, {},
                                  [=, this] { startWith(showsNumbers() ? QString() : plainNumbers); });
    numbers->setCheckable(true);
    numbers->setChecked(showsNumbers());
    connect(&session(), &Session::loaded, numbers, [=] { numbers->setChecked(showsNumbers()); });
    return {numbers, makeAction(this, tr("Choose a &Picture…"), {}, {}, [this] { emit galleryRequested(); }),
            makeAction(this, tr("&Add a Photo…"), {}, {}, [this] { emit photoRequested(); })};
}

QList<QAction*> SlideView::makeLooks() {
    return {preferences().action(tileNumbersSetting, tr("&Numbers on Tiles"), this),
            preferences().menu(tileColoursSetting, tr("Tile &Colours"),
                               {{"none", tr("&None")}, {"rows", tr("By &Row")}, {"fringe", tr("By &Fringe")}},
                               this)};
}

void SlideView::addPictureCard(const ViewContext& context) {
    auto* card = new Card;
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(18, 18, 18, 18);
    layout->setSpacing(14);
    layout->addWidget(new PictureFrame(context));
    auto* note = new Label(tr("Some tiles look alike, so the numbers are on."), Label::Tone::Dim);
    auto* choose =
        makeButton(makeAction(this, tr("Choose a picture…"), {}, {}, [this] { emit galleryRequested(); }));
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
    verdict_->setText((now.tilesHome() == 1 ? tr("%1 of %2 tiles is home") : tr("%1 of %2 tiles are home"))
                          .arg(now.tilesHome())
                          .arg(count));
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

QStringList SlideView::instructions() const {
    return {tr("Slide the tiles until the picture is whole, with the gap at the bottom right."),
            tr("Click any tile in the gap's row or column to slide the run, or drag it. The arrows or WASD "
               "slide a tile that way."),
            tr("Check counts the tiles that are home and marks the others."),
            tr("Hint shows the next step; press it again to make that step. Teach Me explains a method that "
               "works on any board."),
            tr("To play with a photo of your own, drop it on the window or paste it.")};
}

} // namespace puzzlebox::slide
