#include "app/window/file_actions.h"

#include "app/files/board_picture.h"
#include "app/files/game_files.h"
#include "app/files/opening.h"
#include "app/pictures/picture_loader.h"
#include "app/window/workspace.h"
#include "gamecore/files/safe_write.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/file_dialogs.h"

#include <QClipboard>
#include <QDateTime>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace puzzlebox {
namespace {

std::unique_ptr<QMimeData> copyOf(const QMimeData& data) {
    auto copy = std::make_unique<QMimeData>();
    // The clipboard converts a picture to any format that is asked for, so only the first is.
    const QStringList encoded = data.formats().filter("image/");
    if (!encoded.isEmpty())
        copy->setData(encoded.front(), data.data(encoded.front()));
    copy->setUrls(data.urls());
    if (data.hasImage())
        copy->setImageData(data.imageData());
    return copy;
}

/// Text comes first, since a spreadsheet also offers a picture of the cells that were copied.
Result<Playthrough> readPasted(const QString& text, const QImage& picture, const ReadingContext& context) {
    auto game = readGame(text.toUtf8(), context);
    if (auto drawn = game || picture.isNull() ? Error() : documentIn(picture))
        game = std::move(*drawn).toPlaythrough();
    if (!game)
        return Error{
            FileActions::tr("What was pasted or dropped cannot be used. %1").arg(game.error().message)};
    return game;
}

} // namespace

FileActions::FileActions(Workspace& workspace, Preferences& preferences)
    : QObject(&workspace), workspace_(workspace), preferences_(preferences),
      open_(makeAction(this, tr("&Open…"), {}, QKeySequence::Open, [this] { askToOpen(); })),
      save_(makeAction(this, tr("&Save As…"), {}, QKeySequence::Save, [this] { askToSave(); })),
      copy_(makeAction(this, tr("&Copy Game"), {}, QKeySequence::Copy, [this] { copy(); })),
      copyPicture_(makeAction(this, tr("Copy P&icture"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                              [this] { copyPicture(); })),
      paste_(makeAction(this, tr("&Paste"), {}, QKeySequence::Paste, [this] {
          if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
              take(*data);
      })) {
    connect(&workspace, &Workspace::pageShown, this, [this] {
        save_->setVisible(workspace_.showsGame());
        copyPicture_->setEnabled(workspace_.showsGame());
        copy_->setEnabled(workspace_.showsGame());
        // A game may have something better to copy.
        const bool isTaken = std::ranges::any_of(workspace_.page()->menus().edit, [](const QAction* action) {
            return action->shortcut() == QKeySequence::Copy;
        });
        copy_->setShortcut(isTaken ? QKeySequence() : QKeySequence::Copy);
    });
}

bool FileActions::mayHoldGame(const QMimeData& data) {
    return data.hasUrls() || data.hasText() || data.hasImage();
}

void FileActions::take(const QMimeData& data) {
    emit reading();
    const QString path = data.urls().value(0).toLocalFile();
    const GameModule* taker = moduleTaking(data);
    // A drop's data is gone by the time that a large file has been read.
    const std::shared_ptr<QMimeData> kept = taker != nullptr ? copyOf(data) : nullptr;
    ReadingContext context;
    if (workspace_.showsGame() && workspace_.module().rules().formats().movesReader != nullptr)
        context.shown = workspace_.game().session().game().copy();
    reader_.run(
        [path, context, text = data.text(),
         picture = path.isEmpty() ? data.imageData().value<QImage>() : QImage()](const Job&) {
            return path.isEmpty() ? readPasted(text, picture, context) : openGame(path, context);
        },
        [=, this](Result<Playthrough> game) {
            if (game && game->playedBy && game->rules->formats().movesReader != nullptr) {
                workspace_.watchSolution(std::move(*game));
            } else if (game) {
                workspace_.open(std::move(*game));
            } else if (taker != nullptr) {
                workspace_.offer(*taker, kept);
            } else {
                emit workspace_.noticeRaised(game.error().message);
            }
        });
    reader_.waitBriefly(std::chrono::milliseconds(250));
}

void FileActions::askToOpen() {
    QStringList suffixes{"puzzlebox", "json"};
    for (const Rulebook* rules : rulebooks())
        suffixes += rules->formats().suffixes;
    suffixes.removeDuplicates();
    askForFile(
        workspace_, preferences_, tr("Open a Game or a Picture"),
        {tr("Games and pictures (%1)").arg("*." + suffixes.join(" *.") + ' ' + picturePatterns().join(' ')),
         tr("All files (*)")},
        [this](const QString& path) { take(*asDropped(path)); });
}

void FileActions::askToSave() {
    const QString name = workspace_.game().module().rules().key() +
                         QDateTime::currentDateTime().toString("-yyyy-MM-dd-hhmm") + ".puzzlebox";
    askWhereToSave(workspace_, preferences_, tr("Save the Game"), tr("Puzzlebox games (*.puzzlebox)"), name,
                   [this](const QString& path) {
                       const Session& session = workspace_.game().session();
                       const auto bytes = writeSavedGame(session.playthrough(), session.elapsedMs());
                       if (const auto done = bytes ? writeFile(path, *bytes) : bytes.error(); !done)
                           emit workspace_.noticeRaised(done.error().message);
                   });
}

void FileActions::copy() {
    painter_.cancel();
    const Session& session = workspace_.game().session();
    if (const auto bytes = writeSavedGame(session.playthrough(), session.elapsedMs()))
        QGuiApplication::clipboard()->setText(QString::fromUtf8(*bytes));
    else
        emit workspace_.noticeRaised(bytes.error().message);
}

void FileActions::copyPicture() {
    GamePage& page = workspace_.game();
    painter_.run([game = std::make_shared<const Playthrough>(page.session().snapshot()),
                  character = page.module().character(preferences_)](
                     const Job&) { return pictureToSend(*game, character); },
                 [](const QImage& picture) { QGuiApplication::clipboard()->setImage(picture); });
}

} // namespace puzzlebox
