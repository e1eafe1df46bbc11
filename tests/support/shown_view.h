#pragma once

#include "widgets/board/game_view.h"
#include "widgets/controls/preferences.h"

#include <QAbstractButton>
#include <QTemporaryDir>
#include <QTest>

namespace puzzlebox::testing {

/// A game's view on screen, with its own session and preferences.
template <typename View>
struct ShownView {
    explicit ShownView(Playthrough game) : session(std::move(game)) {
        view.resize(960, 600);
        view.show();
        view.activateWindow();
        view.board().setFocus();
        session.setShown(true);
        QVERIFY(QTest::qWaitForWindowActive(&view));
    }

    /// A point of the board widget, given in cells.
    QPoint at(double x, double y) const {
        return view.board().viewport().toFrame({x, y, 0, 0}).topLeft().toPoint();
    }
    QPoint centreOf(Point cell) const { return at(cell.x + 0.5, cell.y + 0.5); }

    /// False if no such button is on show.
    bool clickButton(const QString& text) const {
        QCoreApplication::processEvents();
        for (QAbstractButton* button : view.template findChildren<QAbstractButton*>())
            if (button->isVisible() && button->text() == text) {
                QTest::mouseClick(button, Qt::LeftButton);
                return true;
            }
        return false;
    }

    Preferences preferences;
    Session session;
    View view{{session, preferences}};
};

} // namespace puzzlebox::testing
