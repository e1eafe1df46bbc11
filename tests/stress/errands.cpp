#include "tests/stress/errands.h"

#include "app/family/player_dialog.h"
#include "app/window/menus.h"
#include "app/window/players_menu.h"
#include "tests/stress/whereabouts.h"
#include "tests/support/lost_games.h"
#include "widgets/sound/sounds.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

namespace puzzlebox::testing {
namespace {

QList<QAction*> commandsIn(const QList<QAction*>& actions) {
    QList<QAction*> commands;
    for (QAction* action : actions)
        if (action->isEnabled() && action->isVisible() && !action->isSeparator())
            commands += action->menu() != nullptr ? commandsIn(action->menu()->actions()) : QList{action};
    return commands;
}

bool backsOut(QAbstractButton* button) {
    const auto* box = around<QDialogButtonBox>(button);
    return box != nullptr && box->buttonRole(button) == QDialogButtonBox::RejectRole;
}

} // namespace

Errands::Errands(const QString& folder, Dice& dice) : files_(folder), dice_(dice) {
    writeLostReplays(replays(), 12, dice);
    QFile::copy(replays() + "/0.rawvf", files_.filePath("lost.rawvf"));
    QImage photo(320, 240, QImage::Format_RGB32);
    for (int pixel = 0; pixel < 320 * 240; ++pixel)
        photo.setPixel(pixel % 320, pixel / 320, qRgb(pixel % 320, pixel / 320, pixel % 97));
    photo.save(files_.filePath("photo.png"));
}

void Errands::runNext(Application& application) {
    Workspace& workspace = application.window().workspace();
    switch (errandsRun_++ % 8) {
    case 0: return importReplays(workspace, replays());
    case 2: giveDrills(application.player(), 6, dice_); return showDrills(workspace);
    case 4:
        application.preferences().set(soundSetting(false).key, true);
        workspace.showGame(*dice_.oneOf(catalog()));
        if (workspace.showsGame())
            emit workspace.game().editRequested();
        return;
    case 6: return application.window().findChild<Menus*>()->childMode()->trigger();
    default:
        const QList<QAction*> commands =
            commandsIn(application.window().findChild<PlayersMenu*>()->actions());
        commands[playersCommandsRun_++ % commands.size()]->trigger();
    }
}

void Errands::chooseCommand(const MainWindow& window) {
    dice_.oneOf(commandsIn(window.menuBar()->actions()))->trigger();
}

void Errands::startSmallBoard(GamePage& page) {
    Recipe recipe{{}, {2 + dice_.below(8), 2 + dice_.below(8)}};
    if (page.module().rules().key() == "slide")
        recipe.size = {2 + dice_.below(2), 2 + dice_.below(3)};
    for (const Option& option : page.module().rules().options()) {
        if (option.kind == Option::Kind::Choice && dice_.oneIn(3))
            recipe.options[option.key] = dice_.oneOf(option.choices).key;
        else if (option.kind == Option::Kind::Number && option.place == Option::Place::Editor &&
                 dice_.oneIn(2))
            recipe.options[option.key] = std::min(option.most, option.least + dice_.below(8));
    }
    page.start(recipe);
}

void Errands::agree(QWidget& dialog) {
    if (auto* player = qobject_cast<PlayerDialog*>(&dialog)) {
        player->findChild<QLineEdit*>()->setText(QStringLiteral("<b>乐 & %1").arg(++namesGiven_));
        if (auto* age = shownIn<QComboBox>(dialog))
            age->setCurrentIndex(dice_.below(age->count()));
        return player->accept();
    }
    QList<QAbstractButton*> buttons = dialog.findChildren<QAbstractButton*>();
    buttons.removeIf([](QAbstractButton* button) { return !button->isVisible() || backsOut(button); });
    if (buttons.isEmpty() || dice_.oneIn(5))
        dialog.close();
    else
        dice_.oneOf(buttons)->click();
}

QString Errands::anyFile(const QStringList& patterns) {
    const QStringList matching = files_.entryList(patterns, QDir::Files);
    return files_.filePath(dice_.oneOf(matching.isEmpty() ? files_.entryList(QDir::Files) : matching));
}

void Errands::answer(QFileDialog& dialog) {
    if (dice_.oneIn(5))
        return dialog.reject();
    const QStringList offered = dialog.selectedNameFilter().section('(', -1).remove(')').split(' ');
    QString path = anyFile(dice_.oneIn(5) ? QStringList() : offered);
    if (dialog.acceptMode() == QFileDialog::AcceptSave)
        path = files_.filePath(QString::number(dice_.below(3)) + '.' + dialog.defaultSuffix());
    else if (dialog.fileMode() == QFileDialog::Directory)
        path = files_.path();
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog&>(dialog).accept();
}

} // namespace puzzlebox::testing
