#include "widgets/slide/slide_view.h"

#include "gamecore/base/text.h"
#include "gamecore/base/worker.h"
#include "gamecore/slide/coach/lesson.h"
#include "gamecore/slide/formats/notation.h"
#include "gamecore/slide/model/picture.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/averages_table.h"
#include "widgets/controls/button.h"
#include "widgets/controls/label.h"
#include "widgets/controls/progress_bar.h"
#include "widgets/controls/speak.h"
#include "widgets/paint/slide/slide_painter.h"
#include "widgets/slide/move_copier.h"
#include "widgets/slide/par_finder.h"
#include "widgets/slide/slide_board_view.h"
#include "widgets/slide/slide_coach.h"
#include "widgets/slide/splits_table.h"
#include "widgets/slide/stages_card.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace puzzlebox::slide {
namespace {

/// The whole picture, cut to the board's shape.
class PictureFrame final : public QWidget {
public:
    explicit PictureFrame(const ViewContext& context)
        : session_(context.session), preferences_(context.preferences) {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
        connect(&preferences_, &Preferences::changed, this, qOverload<>(&QWidget::update));
        connect(&session_, &Session::loaded, this, [this] {
            updateGeometry();
            update();
        });
    }

private:
    QSize sizeHint() const override {
        const Size size = session_.game().size();
        return {width(), width() * size.rows / size.columns};
    }

    void resizeEvent(QResizeEvent* /*event*/) override { updateGeometry(); }

    void paintEvent(QPaintEvent* /*event*/) override {
        const auto& game = session_.gameAs<SlideGame>();
        QRect place({}, QSize(game.size().columns, game.size().rows).scaled(size(), Qt::KeepAspectRatio));
        place.moveCenter(rect().center());
        const TileStyle wanted{game.picture(),
                               game.size(),
                               qCeil(place.width() * devicePixelRatio() / game.size().columns),
                               true,
                               pickedBands(preferences_),
                               currentTheme().tray.rgb()};
        if (wanted != rendered_ && !place.isEmpty() && !renderer_.isBusy())
            renderer_.run([wanted](const Job&) { return renderPicture(wanted).image; },
                          [this, wanted](QImage image) {
                              image_ = std::move(image);
                              rendered_ = wanted;
                              update();
                          });
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        if (rendered_.picture == wanted.picture && rendered_.size == wanted.size)
            paintWholePicture(painter, image_, place);
    }

    Session& session_;
    Preferences& preferences_;
    Worker renderer_{"whole picture"};
    QImage image_;
    TileStyle rendered_;
};

} // namespace

SlideView::SlideView(const ViewContext& context)
    : GameView(new SlideBoardView(context), Panel::Beside), board_(static_cast<SlideBoardView&>(board())),
      coach_(new SlideCoach(session(), this)), actions_(preferences(), this) {
    setCommands(actions_.commands);
    connectActions();
    addPictureCard(context);
    addAveragesCard();
    addCheckCard();
    addCoachCard();
    board().installEventFilter(this);
    connect(coach_, &SlideCoach::changed, this, [this] {
        board_.setCoached(coach_->isActive());
        board_.showAdvice(coach_->advice());
    });
    if (isReplay()) {
        addCard(stages_ = new StagesCard(session()));
    } else {
        par_ = new ParFinder(session(), this);
        connect(par_, &ParFinder::found, this, &SlideView::showResult);
        new MoveCopier(session(), *par_, actions_, this);
        countCoachedSteps();
    }
}

void SlideView::connectActions() {
    on(actions_.hint, [this] { coach_->hint(); });
    on(actions_.teach, [this] { coach_->setTeaching(!coach_->isTeaching()); });
    on(actions_.solve, [this] { coach_->setSolving(!coach_->isSolving()); });
    const auto followCoach = [this] {
        for (QAction* helper : {actions_.check, actions_.hint, actions_.teach, actions_.solve})
            helper->setEnabled(session().takesMoves());
        actions_.teach->setChecked(coach_->isTeaching());
        actions_.solve->setChecked(coach_->isSolving());
    };
    connect(coach_, &SlideCoach::changed, this, followCoach);
    followCoach();

    const auto followMethod = [this] {
        coach_->setMethod(preferences().picked(methodSetting) == "fringe" ? Method::Fringes : Method::Rows);
    };
    connect(&preferences(), &Preferences::changed, this, followMethod);
    followMethod();

    on(actions_.numbers, [this] { startWith(showsNumbers() ? QString() : plainNumbers); });
    connect(&session(), &Session::loaded, this, [this] { actions_.numbers->setChecked(showsNumbers()); });
    actions_.numbers->setChecked(showsNumbers());
}

bool SlideView::showsNumbers() const {
    return board_.game().picture() == plainNumbers;
}

void SlideView::countCoachedSteps() {
    // The log does not say who made a step, so those of a helped game from before may all be the coach's.
    const auto start = [this] {
        countedSteps_ = session().score().steps;
        coachedSteps_ = session().score().assisted ? countedSteps_ : 0;
    };
    connect(&session(), &Session::loaded, this, [=, this] {
        start();
        showResult();
    });
    connect(&session(), &Session::logged, this, [this] {
        const Score score = session().score();
        const int made = score.steps - std::exchange(countedSteps_, score.steps);
        coachedSteps_ += coach_->isMoving() ? made : 0;
        board_.setCelebrates(isPlayersWin(score, coachedSteps_));
    });
    start();
}

void SlideView::setAverages(const std::vector<Average>& averages) {
    if (averages == averages_)
        return;
    averages_ = averages;
    emit averagesChanged();
    if (showsResult())
        showResult();
}

/// It has the place of the picture, for whoever plays without one and has opened the figures.
void SlideView::addAveragesCard() {
    auto* card = new Card;
    auto* table = new AveragesTable;
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->addWidget(table);
    addCard(card);
    card->hide();
    const auto arrange = [=, this] {
        card->setVisible(showsNumbers() && !averages_.empty() && preferences().isOn(detailsSetting) &&
                         !coach_->isActive());
    };
    connect(coach_, &SlideCoach::changed, this, arrange);
    connect(&preferences(), &Preferences::changed, this, arrange);
    connect(this, &SlideView::averagesChanged, this, [=, this] {
        table->setAverages(averages_);
        arrange();
    });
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
        card->setVisible(!showsNumbers() && !isReplay());
        note->setVisible(board_.forcesNumbers() && !coach_->isActive());
        choose->setVisible(!coach_->isActive());
    };
    connect(&board_, &SlideBoardView::tilesCut, this, arrange);
    connect(coach_, &SlideCoach::changed, this, arrange);
    addCard(card);
    arrange();
}

void SlideView::addCheckCard() {
    auto* card = new Card;
    auto* verdict = new Label({}, Label::Tone::Strong);
    QProgressBar* progress = makeProgressBar();
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(20, 16, 20, 20);
    layout->setSpacing(12);
    layout->addWidget(verdict);
    layout->addWidget(progress);
    addCard(card);
    card->hide();
    // The coach reports every move and every new board too.
    connect(coach_, &SlideCoach::changed, card, &QWidget::hide);
    on(actions_.check, [=, this] {
        if (coach_->isTeaching())
            coach_->setSolving(false);
        else
            coach_->dismiss();
        const Board& now = coach_->board();
        const int count = now.size().cells() - 1;
        verdict->setText(tr("%n of %1 tiles are home", nullptr, now.tilesHome()).arg(count));
        setShare(*progress, static_cast<double>(now.tilesHome()) / count);
        card->show();
        board_.markStrays();
    });
}

/// The coach's words, and the buttons for more help. It shows while there is something to say.
void SlideView::addCoachCard() {
    auto* card = new Card;
    auto* step = new Label({}, Label::Tone::Strong);
    auto* reason = new Label;
    QAction* teach = makeAction(card, {}, {}, {}, [this] { coach_->setTeaching(!coach_->isTeaching()); });
    QAction* solve = makeAction(card, {}, {}, {}, [this] { coach_->setSolving(!coach_->isSolving()); });
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(18, 14, 18, 16);
    layout->setSpacing(6);
    layout->addWidget(step);
    layout->addWidget(reason);
    layout->addSpacing(4);
    layout->addWidget(makeButton(teach));
    layout->addWidget(makeButton(solve));
    // Room for the longest reason, so that the buttons stay put under the pointer.
    reason->setAlignment(Qt::AlignTop);
    reason->setMinimumHeight(4 * reason->fontMetrics().lineSpacing());
    card->hide();
    addCard(card);

    connect(coach_, &SlideCoach::changed, card, [=, this] {
        const std::optional<Advice>& advice = coach_->advice();
        card->setVisible(coach_->isActive());
        teach->setText(coach_->isTeaching() ? tr("Stop teaching") : tr("Teach me"));
        solve->setText(coach_->isSolving() ? tr("Stop solving") : tr("Solve it for me"));
        if (!advice)
            return;
        step->setText(describeStep(coach_->board(), advice->cell));
        speak(*card, step->text());
        const QString toGo =
            coach_->isSolving()
                ? tr("Steps to go: %1. Click the board or press a key to take over.")
                : tr("Steps to go this way: %1. Press Hint again to have the tile moved for you.");
        reason->setText(coach_->isTeaching() ? explain(advice->aim) : toGo.arg(coach_->stepsLeft()));
    });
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

void SlideView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space || isReplay() || session().isPaused())
        GameView::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        emit newGameRequested();
}

void SlideView::addAverages(ResultText& text) const {
    if (!session().playthrough().canSetRecord())
        return;
    QString news;
    for (const Average& average : averages_) {
        text.counters.push_back({AveragesTable::titleOf(average), AveragesTable::timeText(average.current)});
        if (average.isNewBest)
            news = tr("Your best average of %1!").arg(average.count);
    }
    if (!news.isEmpty() && text.note.isEmpty())
        text.brief = briefWith(news);
    text.note = sentences({text.note, news});
}

void SlideView::showTimeSpent(const std::vector<TimeSpent>& spent) {
    if (stages_ != nullptr)
        stages_->setStages(spent);
}

ResultText SlideView::resultText() const {
    ResultText text = GameView::resultText();
    const bool isOwn = isPlayersWin(session().score(), coachedSteps_);
    text.title = isOwn ? tr("Solved!") : tr("Solved with help");
    if (!isOwn)
        text.art.clear();
    text.counters.push_back(
        {tr("Pushes"), QString::number(pushesIn(board_.game().start(), stepsPlayed(session().history())))});
    if (const std::optional<Par> par = par_->par()) {
        text.counters.push_back(
            {par->isShortest ? tr("Fewest") : tr("Best known"), QString::number(par->steps)});
        if (isOwn)
            text.stars = starsEarned(*par, session().score(), coachedSteps_);
    } else {
        text.counters.push_back({tr("Fewest"), "…"});
    }
    const QJsonObject measured = session().rules().measure(session().history());
    for (const Figure& figure : session().rules().figures())
        if (measured.contains(figure.key))
            text.counters.push_back(
                {figure.title, QString::number(measured[figure.key].toDouble(), 'f', figure.decimals)});
    addAverages(text);
    if (session().game().size().rows > 2 && preferences().isOn(detailsSetting))
        text.table =
            SplitsTable::ofResult(splitsOf(session().history(), session().elapsedMs()).stages, usualMs());
    return text;
}

} // namespace puzzlebox::slide
