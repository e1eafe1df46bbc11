#include "app/dialogs/help.h"

#include "app/files/board_picture.h"
#include "app/games/catalog.h"
#include "gamecore/base/text.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/dialog_parts.h"

#include <QBoxLayout>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QTabWidget>
#include <QTextBrowser>

namespace puzzlebox {
namespace {

QString element(const char* tag, const QString& text) {
    return QStringLiteral("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
}

QString shortcutRows(const QList<QAction*>& actions) {
    QString rows;
    for (const QAction* action : actions) {
        if (action->menu() != nullptr)
            rows += shortcutRows(action->menu()->actions());
        else if (!action->shortcut().isEmpty())
            rows += "<tr>" + element("td", withoutMnemonic(action->toolTip())) + "<td width=24></td>" +
                    element("td", action->shortcut().toString(QKeySequence::NativeText)) + "</tr>";
    }
    return rows;
}

QTextBrowser* makeSheet() {
    auto* sheet = new QTextBrowser;
    sheet->setFrameShape(QFrame::NoFrame);
    sheet->setTabChangesFocus(true);
    sheet->document()->setDocumentMargin(18);
    return sheet;
}

/// A board beside its solution, then the game's own words and keys.
QWidget* makeGameSheet(const GameModule& module, const Recipe& pictured, Preferences& preferences,
                       double ratio) {
    QTextBrowser* sheet = makeSheet();
    const Playthrough sample = *module.begin(pictured, 2);
    QString pictures;
    QString captions;
    for (const bool solved : {false, true}) {
        QImage picture = previewOf(sample, QSize(260, 200) * ratio,
                                   {module.character(preferences), solved, &currentTheme()});
        picture.setDevicePixelRatio(ratio);
        const QString name = solved ? "solved" : "puzzle";
        sheet->document()->addResource(QTextDocument::ImageResource, name, picture);
        pictures += "<td><img src=" + name + "></td>";
        captions += "<td align=center>" +
                    (solved ? Text::tr("Solved") : Text::tr("At the start")).toHtmlEscaped() + "</td>";
    }
    QString html =
        "<table align=center cellspacing=6><tr>" + pictures + "</tr><tr>" + captions + "</tr></table>";
    for (const QString& paragraph : module.instructions())
        html += element("p", paragraph);
    const Commands own = module.commands(preferences, sheet);
    sheet->setHtml(html + "<table cellspacing=4>" +
                   shortcutRows(own.level + own.edit + own.copy + own.view + own.help) + "</table>");
    return sheet;
}

QWidget* makeShortcutSheet(const QMenuBar& menus, const QString& storePath) {
    QTextBrowser* sheet = makeSheet();
    sheet->setHtml(
        "<table cellspacing=4>" + shortcutRows(menus.actions()) + "</table>" +
        element("p", Text::tr("On a result, Enter or Space starts the next game, and Esc closes it.")) +
        element(
            "p",
            Text::tr("On a large board, the wheel or Ctrl and a drag pans, and Ctrl and the wheel zooms.")) +
        element(
            "p",
            Text::tr("Every move is saved as you make it, in %1").arg(QDir::toNativeSeparators(storePath))));
    return sheet;
}

} // namespace

void showHelp(const QMenuBar& menus, const GameModule& first, const Game* shown, Preferences& preferences,
              const QString& storePath) {
    auto* dialog = new QDialog(menus.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("How to Play"));
    auto* tabs = new QTabWidget;
    for (const GameModule* module : catalog()) {
        const Recipe pictured =
            module == &first && shown != nullptr ? first.sampleLike(*shown) : module->openingRecipe();
        const int tab = tabs->addTab(makeGameSheet(*module, pictured, preferences, menus.devicePixelRatio()),
                                     module->rules().title());
        if (module == &first)
            tabs->setCurrentIndex(tab);
    }
    tabs->addTab(makeShortcutSheet(menus, storePath), Text::tr("Shortcuts"));
    auto* buttons = makeCloseButton(*dialog);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(tabs);
    layout->addWidget(buttons);
    dialog->resize(QSize(scaled(660), scaled(620)).boundedTo(menus.window()->size() * 0.9));
    dialog->open();
}

void showAbout(QWidget& parent) {
    QMessageBox::about(
        &parent, Text::tr("About Puzzlebox"),
        element("h3", "Puzzlebox " + QCoreApplication::applicationVersion()) +
            element("p", Text::tr("Mazes, Minesweeper and the sliding picture puzzle.")) +
            element("p", Text::tr("Free software under the MIT licence. It never uses the network.")));
}

} // namespace puzzlebox
