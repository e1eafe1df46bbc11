#pragma once

#include "gamecore/maze/generate/site/site.h"

#include <QColor>
#include <QSvgRenderer>

namespace puzzlebox::maze {

/// Dusk is for the dark theme. Line art is black and white, to colour in.
enum class Inking : std::uint8_t { Colour, Dusk, LineArt };

/// What a colour of a drawing becomes.
QColor inked(const QColor& colour, Inking inking);

/// A piece of scenery, as it is drawn.
struct Prop {
    QString id;
    QRectF bounds;
    int zone = 0;
    bool isOnlyOnce = false;
};

/// One scene's SVG and its named parts. docs/develop/scenes.md gives the format.
class SceneDrawing {
public:
    /// Nothing for a scene that this version lacks. A drawing belongs to the thread that asked for it.
    static const SceneDrawing* of(const QString& scene, Inking inking = Inking::Colour);

    SceneDrawing(const QString& svg, Inking inking);

    /// An attribute of the root, without its "data-".
    QString setting(const QString& name) const { return settings_.value("data-" + name); }
    /// The name of the drawing of its "traveller" or its "goal".
    QString character(const QString& role) const { return "characters/" + setting(role); }
    const std::vector<Prop>& props() const { return props_; }

    /// A part is named without its layout, such as "back".
    void paint(QPainter& painter, Layout layout, const QString& part) const;
    void paint(QPainter& painter, const Prop& prop) const;
    /// A part that marks an area in black, as a picture of `scale` pixels a unit.
    QImage areaOf(Layout layout, const QString& part, double scale) const;
    QRectF boxOf(Layout layout, const QString& part) const;
    QLineF lineOf(Layout layout, const QString& part) const;

private:
    mutable QSvgRenderer renderer_;
    QHash<QString, QString> settings_;
    QHash<QString, QLineF> lines_;
    std::vector<Prop> props_;
};

Layout layoutOf(const Network& network);
Stencil blackPartOf(const QImage& area);

/// The scene must be one of `allScenes`.
Site siteOf(const QString& scene, Layout layout);

} // namespace puzzlebox::maze
