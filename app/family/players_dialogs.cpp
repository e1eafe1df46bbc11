#include "app/family/players_dialogs.h"

#include "app/family/picture_button.h"
#include "app/family/player_dialog.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/card.h"
#include "widgets/controls/dialog_parts.h"
#include "widgets/controls/label.h"

#include <QBoxLayout>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>

namespace puzzlebox {
namespace {

constexpr int playerRowHeight = 72;
constexpr int playerRowGap = 8;

/// A card with a player's picture, name and a note. Buttons may be added to its layout.
class PlayerRow final : public Card {
public:
    PlayerRow(const Profile& player, const QString& note) : picture_(player.picture) {
        setFixedHeight(scaled(playerRowHeight));
        auto* words = new QVBoxLayout;
        words->setSpacing(2);
        words->addStretch();
        for (Label* label :
             {new Label(player.title(), Label::Tone::Strong), new Label(note, Label::Tone::Dim)}) {
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            words->addWidget(label);
        }
        words->addStretch();
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(height() + 4, 0, 14, 0);
        row->addLayout(words, 1);
    }

private:
    void paintEvent(QPaintEvent* event) override {
        Card::paintEvent(event);
        QPainter painter(this);
        paintPortrait(painter, picture_, QRect(12, 10, height() - 20, height() - 20));
    }

    QString picture_;
};

void showPlayerRows(QScrollArea& list, const QList<QWidget*>& rows) {
    constexpr qsizetype mostAtOnce = 5;
    auto* all = new QWidget;
    auto* layout = new QVBoxLayout(all);
    layout->setContentsMargins({});
    layout->setSpacing(playerRowGap);
    for (QWidget* row : rows)
        layout->addWidget(row);
    list.setFrameShape(QFrame::NoFrame);
    list.setFocusPolicy(Qt::NoFocus);
    list.setWidgetResizable(true);
    list.setWidget(all);
    list.setFixedSize(scaled(540), static_cast<int>(std::min(rows.size(), mostAtOnce)) *
                                           (scaled(playerRowHeight) + playerRowGap) -
                                       playerRowGap);
}

void layOutDialog(QDialog& dialog, const QString& title, const QList<QWidget*>& parts) {
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    dialog.setWindowTitle(title);
    auto* layout = new QVBoxLayout(&dialog);
    layout->setContentsMargins(18, 18, 18, 16);
    layout->setSpacing(14);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    for (QWidget* part : parts)
        layout->addWidget(part);
}

} // namespace

RosterDialog::RosterDialog(Store& store, PlayerId current, QWidget* parent)
    : QDialog(parent), store_(store), current_(current), list_(new QScrollArea),
      problem_(new Label({}, Label::Tone::Problem)) {
    auto* buttons = makeCloseButton(*this);
    layOutDialog(*this, tr("Players"), {list_, problem_, buttons});
    buttons->setFocus();
    refill();
    // Queued, because the button that made the change goes with its row.
    connect(&store, &Store::playersChanged, this, &RosterDialog::refill, Qt::QueuedConnection);
}

void RosterDialog::refill() {
    const Roster roster(store_);
    const std::vector<Profile> players = roster.all();
    QList<QWidget*> rows;
    for (const Profile& player : players) {
        rows << new PlayerRow(player, tr("%n games", nullptr, roster.gamesOf(player.id)));
        const auto addButton = [&](const QString& text, const auto& run) {
            auto* button = new QPushButton(text);
            button->setAutoDefault(false);
            button->setAccessibleDescription(player.title());
            connect(button, &QPushButton::clicked, this, run);
            rows.back()->layout()->addWidget(button);
        };
        addButton(tr("Edit…"), [=, this] { (new PlayerDialog(store_, player, this))->open(); });
        addButton(tr("Back up…"), [=, this] {
            accept();
            emit backupRequested(player.id);
        });
        if (players.size() > 1)
            addButton(tr("Remove…"), [=, this] { askToRemove(player); });
    }
    showPlayerRows(*list_, rows);
    problem_->hide();
}

void RosterDialog::askToRemove(const Profile& player) {
    auto* question = new QMessageBox(QMessageBox::NoIcon, tr("Remove a Player"),
                                     tr("Remove “%1”? Their games, records, Journey and stickers will be "
                                        "deleted. Only a backup can bring them back.")
                                         .arg(player.title()),
                                     QMessageBox::Cancel, this);
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(question->addButton(tr("Remove"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [this, id = player.id] {
                if (id == current_)
                    emit currentRemoved();
                else if (const Result<> done = Roster(store_).remove(id); !done)
                    problem_->say(done.error().message);
            });
    question->open();
}

RestoreDialog::RestoreDialog(const std::vector<Arrival>& arrivals, QWidget* parent) : QDialog(parent) {
    QList<QWidget*> rows;
    for (const Arrival& arrival : arrivals)
        rows << new PlayerRow(
            arrival.profile,
            tr("%n games", nullptr, arrival.games) + QStringLiteral(" · ") +
                (!arrival.isNew || (arrival.joins && arrival.joins->uid == arrival.profile.uid)
                     ? tr("Joins “%1” on this computer").arg(arrival.joins->title())
                     : tr("New on this computer")));
    auto* list = new QScrollArea;
    showPlayerRows(*list, rows);
    auto* buttons = makeDialogButtons(*this, tr("Restore"));
    layOutDialog(
        *this, tr("Restore a Backup"),
        {list, new Label(tr("Only what is missing will be added. Every game that is here stays as it is.")),
         buttons});
    buttons->button(QDialogButtonBox::Ok)->setFocus();
}

} // namespace puzzlebox
