#include "widgets/controls/file_dialogs.h"

#include "widgets/controls/preferences.h"

#include <QFileDialog>

namespace puzzlebox {
namespace {

constexpr Pick folderSetting{"window/folder", ""};

QFileDialog* makeDialog(QWidget& parent, Preferences& preferences, const QString& title,
                        const PathChosen& chosen) {
    const QString folder = preferences.picked(folderSetting);
    auto* dialog = new QFileDialog(&parent, title, folder.isEmpty() ? QDir::homePath() : folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent,
                     [&preferences, chosen](const QString& path) {
                         preferences.set(folderSetting.key, QFileInfo(path).absolutePath());
                         chosen(path);
                     });
    return dialog;
}

} // namespace

void askForFile(QWidget& parent, Preferences& preferences, const QString& title, const QStringList& filters,
                const PathChosen& chosen) {
    QFileDialog* dialog = makeDialog(parent, preferences, title, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(filters);
    dialog->open();
}

void askForFolder(QWidget& parent, Preferences& preferences, const QString& title, const PathChosen& chosen) {
    QFileDialog* dialog = makeDialog(parent, preferences, title, chosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void askWhereToSave(QWidget& parent, Preferences& preferences, const QString& title, const QString& filter,
                    const QString& name, const PathChosen& chosen) {
    QFileDialog* dialog = makeDialog(parent, preferences, title, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(filter);
    dialog->setDefaultSuffix(QFileInfo(name).suffix());
    dialog->selectFile(name);
    dialog->open();
}

} // namespace puzzlebox
