#include "app/dialogs/export_dialog.h"

#include "app/files/game_files.h"
#include "app/games/catalog.h"
#include "gamecore/files/formats.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/dialog_parts.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/label.h"
#include "widgets/controls/preferences.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDateTime>
#include <QFileInfo>
#include <QPushButton>

namespace puzzlebox {
namespace {

constexpr Pick formatSetting{"export/format", "puzzlebox"};

/// Empty for a format that is not a picture of the board.
QString pictureTitle(const QString& format) {
    if (format == "png")
        return ExportDialog::tr("PNG picture");
    if (format == "svg")
        return ExportDialog::tr("SVG drawing");
    return format == "pdf" ? ExportDialog::tr("PDF page to print") : QString();
}

QString titleOf(const QString& format, const Rulebook& rules) {
    for (const ExportFormat& own : rules.formats().exports)
        if (own.suffix == format)
            return own.title;
    return format == "puzzlebox" ? ExportDialog::tr("Puzzlebox game, to play on or watch again")
                                 : pictureTitle(format);
}

} // namespace

ExportDialog::ExportDialog(Playthrough game, Preferences& preferences, QWidget* parent)
    : QDialog(parent), game_(std::make_shared<const Playthrough>(std::move(game))), preferences_(preferences),
      format_(new QComboBox), solution_(new QCheckBox(tr("With the &solution"))),
      problem_(new Label({}, Label::Tone::Problem)) {
    setWindowTitle(tr("Save As"));
    format_->setAccessibleName(tr("Format"));
    for (const QString& format : exportFormats(game_->rules))
        format_->addItem(titleOf(format, *game_->rules), format);
    auto* warning = new Label(tr("That counts as help, so the game sets no record."), Label::Tone::Dim);
    const auto follow = [=, this] {
        solution_->setEnabled(!pictureTitle(format_->currentData().toString()).isEmpty());
        warning->setVisible(solution_->isEnabled() && solution_->isChecked() &&
                            game_->history.game().status() != Status::Won);
        problem_->say({});
    };
    auto* buttons = makeDialogButtons(*this);
    export_ = buttons->addButton(tr("Save…"), QDialogButtonBox::ActionRole);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 20, 20, 20);
    layout->setSpacing(12);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addStrut(scaled(340));
    for (QWidget* part : std::initializer_list<QWidget*>{new Label(tr("Save this as"), Label::Tone::Title),
                                                         format_, solution_, warning, problem_, buttons})
        layout->addWidget(part);
    export_->setDefault(true);
    format_->setCurrentIndex(std::max(0, format_->findData(preferences.picked(formatSetting))));
    follow();
    connect(format_, &QComboBox::currentIndexChanged, this, follow);
    connect(solution_, &QCheckBox::toggled, this, follow);
    connect(export_, &QPushButton::clicked, this, &ExportDialog::askForPath);
}

void ExportDialog::askForPath() {
    const QString format = format_->currentData().toString();
    preferences_.set(formatSetting.key, format);
    const QString name =
        game_->rules->key() + QDateTime::currentDateTime().toString("-yyyy-MM-dd-hhmm.") + format;
    askWhereToSave(*this, preferences_, windowTitle(),
                   QStringLiteral("%1 (*.%2)").arg(format_->currentText(), format), name,
                   [this](const QString& path) { exportTo(path); });
}

void ExportDialog::exportTo(const QString& path) {
    if (format_->findData(QFileInfo(path).suffix().toLower()) < 0)
        return problem_->say(tr("The file’s name must end in .%1.").arg(format_->currentData().toString()));
    const bool withSolution = solution_->isEnabled() && solution_->isChecked();
    export_->setEnabled(false);
    setCursor(Qt::BusyCursor);
    // At once, since the file may be written by the time that the dialog is closed.
    if (withSolution)
        emit solutionShown();
    writer_.run(
        [game = game_, path, withSolution, character = moduleOf(*game_->rules).character(preferences_)](
            const Job& job) { return exportGame(*game, path, withSolution, character, job); },
        [this](const Result<>& done) {
            unsetCursor();
            export_->setEnabled(true);
            done ? accept() : problem_->say(done.error().message);
        });
}

} // namespace puzzlebox
