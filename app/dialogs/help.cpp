#include "app/dialogs/help.h"

#include "app/window/game_page.h"
#include "gamecore/base/text.h"
#include "widgets/parts/appearance.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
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
            rows += "<tr>" + element("td", action->toolTip()) + "<td width=24></td>" +
                    element("td", action->shortcut().toString(QKeySequence::NativeText)) + "</tr>";
    }
    return rows;
}

} // namespace

void showHelp(GamePage& game, const QMenuBar& menus, const QString& storePath) {
    QString html = element("h2", game.row().rules.title());
    for (const QString& paragraph : game.view().instructions())
        html += element("p", paragraph);
    html += element(
        "p", Text::tr("On a large board, the wheel or Ctrl and a drag pans, and Ctrl and the wheel zooms."));
    html += element("h3", Text::tr("Shortcuts")) + "<table cellspacing=4>" + shortcutRows(menus.actions()) +
            "</table>";
    html +=
        element("h3", Text::tr("Your games")) +
        element(
            "p",
            Text::tr("Every move is saved as you make it, in %1").arg(QDir::toNativeSeparators(storePath)));

    auto* dialog = new QDialog(game.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("How to Play"));
    auto* text = new QTextBrowser;
    text->setFrameShape(QFrame::NoFrame);
    text->document()->setDocumentMargin(18);
    text->setHtml(html);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(text);
    layout->addWidget(buttons);
    dialog->resize(scaled(560), scaled(520));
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
