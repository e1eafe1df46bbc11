#pragma once

#include "app/games/catalog.h"
#include "app/games/module/recipe_draft.h"

#include <QDialog>

class QFormLayout;

namespace puzzlebox {

class BoardPreview;
class Label;

/// Level > Custom…, for any game: its rulebook says what can be chosen and what is impossible.
class CustomDialog final : public QDialog {
    Q_OBJECT

public:
    CustomDialog(const GameModule& module, Recipe start, const Preferences& preferences, QWidget* parent);

    const Recipe& recipe() const { return draft_.recipe(); }
    /// Leaves out Start, for one who is in the editor already.
    void offerOnlyDrawing();

signals:
    /// The player wants to draw a board of this kind. The dialog closes as rejected.
    void blankChosen(const puzzlebox::Recipe& recipe);

private:
    void addRows(const Preferences& preferences);
    void addSize();
    void addOption(const Option& option, const Preferences& preferences);
    QWidget* makeNumber(const Option& option);
    QWidget* makeChoices(const Option& option);
    void review();
    void showVerdict(const QString& problem, const QString& warning);

    const GameModule& module_;
    RecipeDraft draft_;
    QFormLayout* form_;
    BoardPreview* preview_;
    Label* problem_;
    Label* warning_;
    QPushButton* start_;
    QPushButton* draw_;
};

} // namespace puzzlebox
