#include "widgets/mines/status_card.h"

#include "gamecore/mines/generate/mines_recipe.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/drawing.h"
#include "widgets/controls/label.h"
#include "widgets/controls/progress_bar.h"
#include "widgets/mines/mines_coach.h"

#include <QBoxLayout>

namespace puzzlebox::mines {

StatusCard::StatusCard(const Session& session, const MinesCoach& coach)
    : session_(session), coach_(coach), icon_(new Drawing(scaled(22))),
      title_(new Label({}, Label::Tone::Strong)), note_(new Label({}, Label::Tone::Dim)),
      progress_(makeProgressBar()) {
    auto* heading = new QHBoxLayout;
    heading->setSpacing(8);
    heading->addWidget(icon_);
    heading->addWidget(title_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 20);
    layout->setSpacing(6);
    layout->addLayout(heading);
    layout->addWidget(note_);
    layout->addSpacing(4);
    layout->addWidget(progress_);
    connect(&session, &Session::changed, this, &StatusCard::refresh);
    connect(&session, &Session::loaded, this, &StatusCard::refresh);
    connect(&coach, &MinesCoach::changed, this, &StatusCard::refresh);
    refresh();
}

void StatusCard::refresh() {
    const auto& game = session_.gameAs<MinesGame>();
    const auto show = [this](const QString& icon, QColor Theme::*tint, const QString& title,
                             const QString& note) {
        if (icon_->art() != "icons/" + icon)
            icon_->setArt("icons/" + icon, tint);
        title_->setText(title);
        note_->setText(note);
    };
    const int open = game.field().openSafeCells();
    setShare(*progress_, static_cast<double>(open) / (game.size().cells() - game.mineCount()));

    if (game.givenPosition() && (coach_.odds() == nullptr || coach_.odds()->exact)) {
        show("odds", &Theme::accent, coach_.odds() != nullptr ? tr("Exact odds") : tr("Position"),
             tr("The file does not say where the mines are. If you play on, it is with one layout that "
                "fits."));
        return;
    }
    if (coach_.odds() != nullptr && coach_.odds()->exact) {
        show("odds", &Theme::accent, tr("Exact odds"),
             tr("Each covered cell shows its chance of a mine, in percent."));
        return;
    }
    if (coach_.odds() != nullptr) {
        show("warning", &Theme::amber, tr("Estimated odds"),
             tr("This position is too tangled to count, so the odds are estimates. 0 and 100 are still "
                "certain."));
        return;
    }
    const bool fair = game.deal() == Deal::NoGuess;
    const auto technique = fair && !game.lesson() ? specOf(session_.recipe()).technique : std::nullopt;
    const Choice deal = choiceOf(game.deal());
    QString note = technique ? choiceOf(*technique).description : deal.description;
    if (game.isDealt() && !game.start() && !game.lesson())
        note = tr("This board has no marked start. You may have to guess.");
    else if (open == 0)
        note += ' ' + (game.isDealt() ? tr("Start on the marked cell.") : tr("Start anywhere."));
    show(fair ? "check" : "mines", fair ? &Theme::green : &Theme::dim, deal.title, note);
}

} // namespace puzzlebox::mines
