#include "app/games/maze/child_mode.h"

#include "app/games/maze/child_window.h"

#include <QScreen>

namespace puzzlebox::maze {

// The main window hides meanwhile, which stops its clock and takes its shortcuts out of reach.
void offerChildMode(MazeView& view, const ViewContext& context, Player& player, const Journey& journey) {
    QObject::connect(
        view.ownActions().child, &QAction::triggered, &view, [&view, context, &player, &journey] {
            auto* child = new ChildWindow(context.session.recipe(), player, context.preferences);
            // Not its parent, or the child's window would hide with the view's.
            QObject::connect(&view, &QObject::destroyed, child, [child] { delete child; });
            const auto comeBack = [&view, &journey, context, child, place = view.window()->saveGeometry(),
                                   reached = journey.progress().nextLevel()] {
                // Or the window manager places it as a new window.
                view.window()->restoreGeometry(place);
                view.window()->show();
                if (const int next = journey.progress().nextLevel();
                    next > reached && !context.session.history().hasStarted())
                    emit view.recipeRequested(journey.recipeFor(next));
                child->deleteLater();
            };
            QObject::connect(child, &ChildWindow::left, &view, comeBack, Qt::SingleShotConnection);
            child->setGeometry(view.screen()->geometry());
            child->showFullScreen();
            view.window()->hide();
        });
}

} // namespace puzzlebox::maze
