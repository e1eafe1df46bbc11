#include "app/window/file_actions.h"

#include "app/files/game_files.h"
#include "app/window/workspace.h"
#include "gamecore/files/safe_write.h"
#include "widgets/parts/actions.h"
#include "widgets/parts/file_dialogs.h"

#include <QClipboard>
#include <QDateTime>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace puzzlebox {

FileActions::FileActions(Workspace& workspace, Preferences& preferences)
    : QObject(&workspace), workspace_(workspace), preferences_(preferences),
      open_(makeAction(this, tr("&Open…"), {}, QKeySequence::Open, [this] { askToOpen(); })),
      save_(makeAction(this, tr("&Save As…"), {}, QKeySequence::Save, [this] { askToSave(); })),
      copy_(makeAction(this, tr("&Copy Game"), {}, QKeySequence::Copy, [this] { copy(); })),
      paste_(makeAction(this, tr("&Paste"), {}, QKeySequence::Paste, [this] {
          if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
              take(*data);
      })) {
    connect(&workspace, &Workspace::pageShown, this, [this] {
        save_->setEnabled(workspace_.showsGame());
        copy_->setEnabled(workspace_.showsGame());
    });
}

bool FileActions::mayHoldGame(const QMimeData& data) {
    return data.hasUrls() || data.hasText() || data.hasImage();
}

void FileActions::take(const QMimeData& data) {
    const QUrl url = data.urls().value(0);
    if (const CatalogRow* row = rowTaking(data)) {
        workspace_.showGame(*row);
        workspace_.game().view().take(data);
    } else if (url.isLocalFile()) {
        show(openGame(url.toLocalFile()));
    } else if (auto game = readGame(data.text().toUtf8())) {
        show(std::move(game));
    } else {
        emit failed(tr("What was pasted or dropped cannot be used. %1").arg(game.error().message));
    }
}

void FileActions::show(Result<Playthrough> game) {
    if (game)
        workspace_.open(std::move(*game));
    else
        emit failed(game.error().message);
}

void FileActions::askToOpen() {
    askForFile(
        workspace_, preferences_, tr("Open a Game or a Picture"),
        {tr("Games and pictures (%1)").arg("*.puzzlebox *.json " + picturePatterns()), tr("All files (*)")},
        [this](const QString& path) { take(*asDropped(path)); });
}

void FileActions::askToSave() {
    const QString name = workspace_.game().row().rules.key() +
                         QDateTime::currentDateTime().toString("-yyyy-MM-dd-hhmm") + ".puzzlebox";
    askWhereToSave(workspace_, preferences_, tr("Save the Game"), tr("Puzzlebox games (*.puzzlebox)"), name,
                   [this](const QString& path) {
                       const Session& session = workspace_.game().session();
                       const auto bytes = writeSavedGame(session.playthrough(), session.elapsedMs());
                       if (const Failure failure = bytes ? writeFile(path, *bytes) : bytes.error())
                           emit failed(failure->message);
                   });
}

void FileActions::copy() {
    const Session& session = workspace_.game().session();
    if (const auto bytes = writeSavedGame(session.playthrough(), session.elapsedMs()))
        QGuiApplication::clipboard()->setText(QString::fromUtf8(*bytes));
    else
        emit failed(bytes.error().message);
}

} // namespace puzzlebox
