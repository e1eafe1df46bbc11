#pragma once

#include "gamecore/play/recipe.h"

#include <QDialog>

class QListView;

namespace puzzlebox {
class Label;
}

namespace puzzlebox::maze {

class Thumbnails;

/// Level > Kind of Maze…: the kinds of maze by picture, beside the scenes or outlines of the one that is
/// chosen.
class ShapeDialog final : public QDialog {
    Q_OBJECT

public:
    ShapeDialog(const Recipe& current, const QString& character, QWidget* parent);

    /// At the current level or size, wherever the choice allows it.
    Recipe recipe() const;

private:
    Recipe asChosenKind() const;
    void showMotifs();

    Recipe start_;
    Thumbnails* kinds_;
    Thumbnails* motifs_;
    QListView* kindList_;
    QListView* motifList_;
    Label* description_;
};

} // namespace puzzlebox::maze
