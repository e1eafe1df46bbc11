#pragma once

#include "app/games/catalog.h"
#include "gamecore/play/session.h"

#include <QMenu>

namespace puzzlebox {

/// A game's levels and ways to deal, the view's own entries, and Custom…
class LevelMenu : public QMenu {
    Q_OBJECT

public:
    LevelMenu(const GameModule& module, Session& session, const Preferences& preferences,
              const QList<QAction*>& extras, QWidget* parent);

signals:
    void recipeChosen(const puzzlebox::Recipe& recipe);
    void blankChosen(const puzzlebox::Recipe& recipe);

private:
    void addLevels();
    void addChoices(const Option& option);
    void addCheckable(QMenu& menu, const QString& title, const std::function<Recipe()>& recipe,
                      const std::function<bool()>& isCurrent);
    void openCustomDialog();

    const GameModule& module_;
    Session& session_;
    const Preferences& preferences_;
};

} // namespace puzzlebox
