#include "app/window/file_actions.h"

#include "app/editor/reading_chooser.h"
#include "app/files/board_picture.h"
#include "app/files/game_files.h"
#include "app/pictures/picture_loader.h"
#include "app/players/backup.h"
#include "app/window/workspace.h"
#include "gamecore/files/read_file.h"
#include "gamecore/files/safe_write.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/file_dialogs.h"

#include <QClipboard>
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
Result<Readings> readSource(const QString& path, const QString& text, const QImage& picture,
                            const ReadingContext& context) {
    const auto bytes = path.isEmpty() ? text.toUtf8() : readFile(path);
    auto readings = bytes ? readingsIn(*bytes, context) : bytes.error();
    return readings || picture.isNull() ? std::move(readings) : readingsIn(picture, context);
}

Error aboutSource(const QString& path, const Error& error) {
    return path.isEmpty()
               ? Error{FileActions::tr("What was pasted or dropped cannot be used. %1").arg(error.message)}
               : aboutFile(path, error);
}

} // namespace

FileActions::FileActions(Workspace& workspace, Preferences& preferences)
    : QObject(&workspace), workspace_(workspace), preferences_(preferences),
      open_(makeAction(this, tr("&Open…"), {}, QKeySequence::Open, [this] { askToOpen(); })),
      copy_(makeAction(this, tr("&Game"), {}, QKeySequence::Copy, [this] { copy(); })),
      copyPicture_(
          makeAction(this, tr("&Picture"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] { copyPicture(); })),
      paste_(makeAction(this, tr("&Paste"), {}, QKeySequence::Paste, [this] {
          if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
              take(*data);
      })) {
    copy_->setToolTip(tr("Copy Game"));
    copyPicture_->setToolTip(tr("Copy Picture"));
    connect(&workspace, &Workspace::pageShown, this, [this] {
        copyPicture_->setEnabled(workspace_.showsBoard());
        copy_->setEnabled(workspace_.showsBoard());
        // A game may have something better to copy.
        copy_->setShortcut(workspace_.page()->menus().copy.isEmpty() ? QKeySequence::Copy : QKeySequence());
    });
}

bool FileActions::mayHoldGame(const QMimeData& data) {
    return data.hasUrls() || data.hasText() || data.hasImage();
}

void FileActions::take(const QMimeData& data, ReadingContext context, const Refused& refused) {
    emit reading();
    const QString path = data.urls().value(0).toLocalFile();
    if (path.endsWith(backupSuffix)) {
        emit backupOffered(path);
        return;
    }
    const GameModule* taker = moduleTaking(data);
    // A drop's data is gone by the time that a large file has been read.
    const std::shared_ptr<QMimeData> kept = taker != nullptr ? copyOf(data) : nullptr;
    if (workspace_.showsGame() && workspace_.module().rules().formats().movesReader != nullptr)
        context.shown = workspace_.game().session().game().copy();
    reader_.run([path, context, text = data.text(),
                 picture = path.isEmpty() ? data.imageData().value<QImage>() : QImage()](
                    const Job&) { return readSource(path, text, picture, context); },
                [=, this](Result<Readings> readings) {
                    if (readings && readings->front().isGuess)
                        askWhich(*std::move(readings), path);
                    else if (readings)
                        show(std::move(readings->front()), path, refused);
                    else if (taker != nullptr)
                        offerAsPicture(*taker, kept, readings.error());
                    else
                        refuse(aboutSource(path, readings.error()), nullptr, refused);
                });
    reader_.waitBriefly(std::chrono::milliseconds(250));
}

void FileActions::show(Reading found, const QString& path, const Refused& refused) {
    if (found.needsEditor()) {
        workspace_.edit(*found.module, found.sheet);
    } else if (!found.game) {
        const auto edit = [this, module = found.module, sheet = found.sheet] {
            workspace_.edit(*module, sheet);
        };
        refuse(aboutSource(path, found.game.error()),
               found.sheet.draft ? remedy(tr("Fix it in the editor"), edit) : nullptr, refused);
    } else if (found.game->playedBy && found.game->rules->formats().movesReader != nullptr) {
        workspace_.watchSolution(*std::move(found.game));
    } else {
        workspace_.open(*std::move(found.game));
    }
}

void FileActions::askWhich(Readings readings, const QString& path) {
    const Error problem = readings.front().game ? Error() : readings.front().game.error();
    std::erase_if(readings, [](const Reading& each) { return !each.sheet.draft; });
    if (readings.empty())
        return refuse(aboutSource(path, problem), nullptr, {});
    auto* chooser = new ReadingChooser(readings, preferences_, &workspace_);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    connect(chooser, &ReadingChooser::chosen, this,
            [this, path, kept = std::make_shared<Readings>(std::move(readings))](int index) {
                show(std::move((*kept)[index]), path, {});
            });
    chooser->open();
}

// One who drops a picture on the sliding puzzle most likely means it as one, and is spared the click.
void FileActions::offerAsPicture(const GameModule& taker, const std::shared_ptr<const QMimeData>& data,
                                 const Error& why) {
    const auto offer = [this, &taker, data] { workspace_.offer(taker, data); };
    const bool isMeant = workspace_.showsGame() && &workspace_.module() == &taker;
    emit answered(why.message,
                  isMeant ? QList<QAction*>() : QList{remedy(tr("Make a sliding puzzle"), offer)});
    if (isMeant)
        offer();
}

void FileActions::refuse(const Error& why, QAction* remedy, const Refused& refused) {
    emit answered(why.message, remedy != nullptr ? QList{remedy} : QList<QAction*>());
    if (refused)
        refused();
}

/// There is one at a time, as there is one notice.
QAction* FileActions::remedy(const QString& title, const std::function<void()>& run) {
    if (remedy_ != nullptr)
        remedy_->deleteLater();
    return remedy_ = makeAction(this, title, {}, {}, run);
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

/// Null, with a notice of why, for a draft that is no board yet.
std::shared_ptr<const Playthrough> FileActions::shownBoard() {
    auto game = workspace_.board();
    if (game)
        return std::make_shared<const Playthrough>(*std::move(game));
    emit workspace_.noticeRaised(game.error().message);
    return nullptr;
}

void FileActions::copy() {
    painter_.cancel();
    const auto game = shownBoard();
    if (!game)
        return;
    if (const auto bytes = writeSavedGame(*game, game->ms))
        QGuiApplication::clipboard()->setText(QString::fromUtf8(*bytes));
    else
        emit workspace_.noticeRaised(bytes.error().message);
}

void FileActions::copyPicture() {
    if (const auto game = shownBoard())
        painter_.run([game, character = workspace_.module().character(preferences_)](
                         const Job&) { return pictureToSend(*game, character); },
                     [](const QImage& picture) { QGuiApplication::clipboard()->setImage(picture); });
}

} // namespace puzzlebox
