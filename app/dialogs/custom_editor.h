#pragma once

#include "app/games/catalog.h"

#include <QDialog>

class QFormLayout;
class QSpinBox;

namespace puzzlebox {

class BoardPreview;
class Label;

/// Level > Custom…, for any game: its rulebook says what can be chosen and what is impossible.
class CustomEditor final : public QDialog {
    Q_OBJECT

public:
    CustomEditor(const GameModule& module, Recipe start, const Preferences& preferences, QWidget* parent);

    const Recipe& recipe() const { return recipe_; }

private:
    QSpinBox* addNumber(const QString& key, const QString& title, int value);
    void addChoices(const Option& option);
    void review();
    void showVerdict(const QString& problem, const QString& warning);

    const GameModule& module_;
    Recipe recipe_;
    QFormLayout* form_;
    BoardPreview* preview_;
    Label* problem_;
    Label* warning_;
    QPushButton* start_;
};

} // namespace puzzlebox
