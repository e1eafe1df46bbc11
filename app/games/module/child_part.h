#pragma once

#include "gamecore/play/ladder.h"

#include <QRect>

class QPainter;

namespace puzzlebox {

class ChildBoard;
class Store;
struct ViewContext;

/// One of the pictures that a child chooses among. Any thread may call its functions.
struct Motif {
    /// A rung's recipe, in this picture.
    std::function<Recipe(Recipe)> dress;
    /// Fills an area of about three by two with what such a puzzle looks like.
    std::function<void(QPainter&, const QRect&, const Job&)> paint;
};

/// What one game offers the child mode.
class ChildPart {
public:
    virtual ~ChildPart() = default;

    virtual const Ladder& ladder() const = 0;
    /// The keys and names of its pictures. There is always one.
    virtual std::vector<Choice> motifs(Store& store) const = 0;
    virtual Motif motif(const QString& key, Store& store) const = 0;
    /// A board that a grown-up named, made so that it cannot be lost.
    virtual Recipe gentle(Recipe recipe) const { return recipe; }
    /// Whether its board can show the game.
    virtual bool shows(const Game& /*game*/) const { return true; }
    virtual std::unique_ptr<ChildBoard> makeBoard(const ViewContext& context) const = 0;

    /// The drawings that would make a fitting sticker for the game, best first.
    virtual QStringList stickersFor(const Game& game) const = 0;
    /// The keys of the album's pages that it can paint. They are stored.
    virtual QStringList backdrops() const { return {}; }
    /// Any thread may call it.
    virtual void paintBackdrop(QPainter& /*painter*/, const QString& /*key*/, const QRectF& /*page*/) const {}
};

} // namespace puzzlebox
