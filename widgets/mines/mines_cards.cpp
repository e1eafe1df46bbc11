#include "widgets/mines/mines_cards.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/generate/mines_recipe.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/button.h"
#include "widgets/controls/card.h"
#include "widgets/controls/drawing.h"
#include "widgets/controls/label.h"

#include <QActionGroup>
#include <QBoxLayout>

namespace puzzlebox::mines {
namespace {

struct StatusText {
    QString art;
    QColor Theme::* tint;
    QString title;
    QString note;
};

StatusText statusOf(const Session& session, const Odds* odds) {
    const auto& game = session.gameAs<MinesGame>();
    if (odds != nullptr && !odds->exact)
        return {"icons/warning", &Theme::amber, MinesText::tr("Estimated odds"),
                MinesText::tr(
                    "This position is too tangled to count, so the odds are estimates. 0 and 100 are still "
                    "certain.")};
    if (game.givenPosition())
        return {"icons/odds", &Theme::accent,
                odds != nullptr ? MinesText::tr("Exact odds") : MinesText::tr("Position"),
                MinesText::tr(
                    "The file does not say where the mines are. If you play on, it is with one layout that "
                    "fits.")};
    if (odds != nullptr)
        return {"icons/odds", &Theme::accent, MinesText::tr("Exact odds"),
                MinesText::tr("Each covered cell shows its chance of a mine, in percent.")};
    const bool fair = game.deal() == Deal::NoGuess;
    const auto technique = fair && !game.lesson() ? specOf(session.recipe()).technique : std::nullopt;
    const Choice deal = choiceOf(game.deal());
    QString note = technique ? choiceOf(*technique).description : deal.description;
    if (game.isDealt() && !game.start() && !game.lesson())
        note = MinesText::tr("This board has no marked start. You may have to guess.");
    else
        note = sentences({note, game.isDealt() ? MinesText::tr("Start on the marked cell.")
                                               : MinesText::tr("Start anywhere.")});
    return {fair ? "icons/check" : "icons/mines", fair ? &Theme::green : &Theme::dim, deal.title, note};
}

} // namespace

bool hasStatus(const Session& session, const MinesCoach& coach) {
    const auto& game = session.gameAs<MinesGame>();
    return coach.odds() != nullptr || game.givenPosition() || game.field().openSafeCells() == 0;
}

QWidget* makeStatusCard(const Session& session, const MinesCoach& coach, QAction* learn) {
    auto* card = new Card;
    auto* icon = new Drawing(scaled(22));
    auto* title = new Label({}, Label::Tone::Strong);
    auto* note = new Label({}, Label::Tone::Dim);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(8);
    heading->addWidget(icon);
    heading->addWidget(title, 1);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(20, 16, 20, 20);
    layout->setSpacing(6);
    layout->addLayout(heading);
    layout->addWidget(note);
    QToolButton* button = makeButton(learn);
    layout->addWidget(button);
    QObject::connect(learn, &QAction::visibleChanged, button,
                     [=] { button->setVisible(learn->isVisible()); });

    const auto refresh = [=, &session, &coach] {
        const StatusText status = statusOf(session, coach.odds());
        if (icon->art() != status.art)
            icon->setArt(status.art, status.tint);
        title->setText(status.title);
        note->setText(status.note);
    };
    QObject::connect(&session, &Session::changed, card, refresh);
    QObject::connect(&session, &Session::loaded, card, refresh);
    QObject::connect(&coach, &MinesCoach::changed, card, refresh);
    refresh();
    return card;
}

QWidget* makeToolCard(QAction* flagMode) {
    auto* card = new Card;
    QAction* dig = makeAction(card, MinesText::tr("Dig"), "dig", {}, [=] { flagMode->setChecked(false); });
    QAction* flag = makeAction(card, MinesText::tr("Flag"), "flag", {}, [=] { flagMode->setChecked(true); });
    auto* tools = new QActionGroup(card);
    auto* row = new QHBoxLayout;
    for (QAction* tool : {dig, flag}) {
        tools->addAction(tool)->setCheckable(true);
        row->addWidget(makeButton(tool));
    }
    dig->setChecked(true);
    QObject::connect(flagMode, &QAction::toggled, card,
                     [=](bool on) { (on ? flag : dig)->setChecked(true); });

    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(20, 16, 20, 18);
    layout->addWidget(new Label(MinesText::tr("A left click will"), Label::Tone::Strong));
    layout->addLayout(row);
    return card;
}

} // namespace puzzlebox::mines
