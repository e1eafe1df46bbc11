#include "widgets/slide/slide_view.h"

#include "gamecore/slide/slide_rules.h"
#include "widgets/parts/actions.h"
#include "widgets/parts/button.h"
#include "widgets/parts/label.h"
#include "widgets/parts/meter.h"
#include "widgets/slide/picture_frame.h"
#include "widgets/slide/slide_board.h"
#include "widgets/slide/slide_settings.h"

#include <QBoxLayout>
#include <QMenu>

namespace puzzlebox {

SlideView::SlideView(const ViewContext& context) : GameView(context, new SlideBoard(context), Panel::Beside) {
    QAction* pictures = makePictureMenu();
    QAction* checking = makeAction(this, tr("C&heck"), "check", Qt::Key_C, [this] { check(); });
    setCommands({.bar = {checking},
                 .level = {pictures},
                 .edit = {checking, preferences().action(keysMoveGapSetting, tr("Keys Move the &Gap"), this)},
                 .view = {preferences().action(tileNumbersSetting, tr("&Numbers on Tiles"), this)}});
    addPictureCard(pictures);
    addCheckCard();
    const auto enable = [=, this] { checking->setEnabled(session().takesMoves()); };
    connect(&session(), &Session::stateChanged, this, enable);
    connect(&session(), &Session::changed, this, enable);
    enable();
}

QAction* SlideView::makePictureMenu() {
    auto* menu = new QMenu(tr("&Picture"), this);
    std::vector<Choice> pictures = slide::builtInPictures();
    pictures.insert(pictures.begin(), {{}, tr("A different one each game")});
    for (const Choice& picture : pictures)
        menu->addAction(picture.title, this, [this, key = picture.key] {
            Recipe recipe = session().recipe();
            recipe.options["picture"] = key.isEmpty() ? QJsonValue::Undefined : QJsonValue(key);
            emit recipeRequested(recipe);
        });
    return menu->menuAction();
}

void SlideView::addPictureCard(QAction* pictures) {
    auto* card = new Card;
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(18, 18, 18, 18);
    layout->setSpacing(14);
    layout->addWidget(new PictureFrame(session()));
    if (!isReplay())
        layout->addWidget(new Button(makeAction(this, tr("Choose a picture…"), {}, {},
                                                [pictures] { pictures->menu()->popup(QCursor::pos()); })));
    addCard(card);
}

void SlideView::addCheckCard() {
    checkCard_ = new Card;
    auto* layout = new QVBoxLayout(checkCard_);
    layout->setContentsMargins(20, 16, 20, 20);
    layout->setSpacing(12);
    layout->addWidget(verdict_ = new Label({}, Label::Tone::Strong));
    layout->addWidget(meter_ = new Meter);
    addCard(checkCard_);
    checkCard_->hide();
    connect(&session(), &Session::changed, checkCard_, &QWidget::hide);
    connect(&session(), &Session::loaded, checkCard_, &QWidget::hide);
}

void SlideView::check() {
    const slide::Board& tiles = session().gameAs<slide::SlideGame>().board();
    const int count = tiles.size().cells() - 1;
    verdict_->setText((tiles.tilesHome() == 1 ? tr("%1 of %2 tiles is home") : tr("%1 of %2 tiles are home"))
                          .arg(tiles.tilesHome())
                          .arg(count));
    meter_->setShare(static_cast<double>(tiles.tilesHome()) / count);
    checkCard_->show();
    static_cast<SlideBoard&>(board()).markStrays();
}

Outcome SlideView::outcome() const {
    Outcome outcome = GameView::outcome();
    outcome.title = tr("Solved!");
    return outcome;
}

QStringList SlideView::instructions() const {
    return {tr("Slide the tiles until the picture is whole, with the gap at the bottom right."),
            tr("Click any tile in the gap's row or column to slide the run, or drag it. The arrows or WASD "
               "slide a tile that way."),
            tr("Check counts the tiles that are home and marks the others.")};
}

} // namespace puzzlebox
