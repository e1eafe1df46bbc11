#include "app/games/maze/journey_stop.h"

#include "app/games/maze/journey_map.h"
#include "gamecore/base/stored_names.h"
#include "gamecore/maze/generate/lands.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "widgets/controls/appearance.h"
#include "widgets/maze/maze_actions.h"
#include "widgets/maze/novelty_words.h"
#include "widgets/paint/art.h"
#include "widgets/paint/maze/characters.h"
#include "widgets/paint/maze/items_painter.h"

#include <QPainter>

namespace puzzlebox::maze {
namespace {

void paintOutlineSample(QPainter& painter, const QString& mask, const QRectF& box) {
    QImage outline = renderArt("masks/" + mask, (box.size() * painter.device()->devicePixelRatio()).toSize());
    QPainter tint(&outline);
    tint.setCompositionMode(QPainter::CompositionMode_SourceIn);
    tint.fillRect(outline.rect(), Theme::light().red);
    tint.end();
    painter.drawImage(box, outline);
}

/// The kind of maze: a scene by its traveller, an outline by itself, and any other by its cells.
void paintMazeKind(QPainter& painter, const Spec& spec, const QRectF& box) {
    if (!spec.scene.isEmpty())
        paintArt(painter, travellerIn(spec.scene), squareAround(box.center(), 1.1 * box.width()));
    else if (spec.reveal)
        paintArt(painter, "journey/hidden", box);
    else if (!spec.mask.isEmpty())
        paintOutlineSample(painter, spec.mask, squareAround(box.center(), 0.8 * box.width()));
    else
        paintArt(painter, spec.bridges > 0 ? "journey/bridge" : "journey/" + toKey(shapeKeys, spec.shape),
                 box);
}

void paintMazeThing(QPainter& painter, Novelty thing, const QRectF& box) {
    switch (thing) {
    case Novelty::Key: return paintKey(painter, box, 0, Theme::light());
    case Novelty::Enemy: return paintArt(painter, "characters/enemy-snail", box);
    case Novelty::Fog: return paintArt(painter, "journey/fog", box);
    case Novelty::Loops: return paintArt(painter, "journey/loops", box);
    default: return paintArt(painter, "journey/star", box);
    }
}

std::vector<Novelty> thingsIn(const Spec& spec) {
    std::vector<Novelty> things;
    for (const Novelty thing : {Novelty::Key, Novelty::Enemy, Novelty::Fog, Novelty::Loops})
        if (has(spec, thing))
            things.push_back(thing);
    return things;
}

} // namespace

void paintMapTag(QPainter& painter, QPointF middle, const QString& words, const QColor& ground,
                 const QColor& ink) {
    const QFontMetricsF metrics(painter.font());
    const double height = 1.2 * metrics.height();
    QRectF tag(0, 0, std::max(height, metrics.horizontalAdvance(words) + 0.7 * height), height);
    tag.moveCenter(middle);
    painter.setPen(QPen(currentTheme().isDark ? currentTheme().dim : currentTheme().ink, 1.2));
    painter.setBrush(ground);
    painter.drawRoundedRect(tag, height / 2, height / 2);
    painter.setPen(ink);
    painter.drawText(tag, Qt::AlignCenter, words);
}

JourneyStop::JourneyStop(int level, const JourneyProgress& progress, const Preferences& preferences,
                         QWidget* parent)
    : QAbstractButton(parent), level_(level), stars_(progress.starsOn(level)),
      isNext_(level == progress.nextLevel()), preferences_(preferences) {
    setEnabled(level <= progress.nextLevel());
    setAccessibleName(isNext_       ? JourneyMap::tr("Level %1, where you are").arg(level)
                      : isEnabled() ? JourneyMap::tr("Level %1, with %2 of 3 stars").arg(level).arg(stars_)
                                    : JourneyMap::tr("Level %1, not reached yet").arg(level));
    setFocusPolicy(isNext_ ? Qt::StrongFocus : Qt::ClickFocus); // Arrows reach the others.
    setAttribute(Qt::WA_Hover);
    if (isEnabled())
        setCursor(Qt::PointingHandCursor);
    describe();
    connect(&preferences, &Preferences::changed, this, &JourneyStop::describe);
}

void JourneyStop::describe() {
    spec_ = specOf(journeyRecipe(level_, preferences_.isOn(journeyEnemiesSetting),
                                 preferences_.isOn(journeyFogSetting)));
    setToolTip(summaryOf(spec_).join(" · "));
    setAccessibleDescription((QStringList{landOf(level_).title} + summaryOf(spec_)).join(", "));
    update();
}

bool JourneyStop::hitButton(const QPoint& point) const {
    return std::abs(point.x() - middle().x()) < 26 * unit() &&
           (isNext_ || point.y() > middle().y() - 32 * unit());
}

void JourneyStop::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const double radius = (isEnabled() ? 15 : 13) * unit();
    paintDisc(painter, radius);
    paintThings(painter, radius);

    const Novelty novelty = noveltyAt(level_);
    const QString number = QString::number(level_);
    painter.setFont(boardFont(std::max(5.6 * unit(), 11.0)));
    paintMapTag(painter, middle() + QPointF(0, radius + 2.5 * unit()),
                has(spec_, novelty) ? number + " · " + wordsFor(novelty).first : number,
                isNext_ ? theme.accent : theme.card, isNext_ ? theme.onAccent : theme.ink);

    for (int star = 0; star < mostStars && stars_ > 0; ++star)
        paintArt(painter, star < stars_ ? "journey/star" : "journey/no-star",
                 squareAround(middle() + QLineF::fromPolar(radius + 5 * unit(), 125 - 35 * star).p2(),
                              12.5 * unit()));
    if (!isNext_)
        return;
    const QRectF hero = squareAround(middle() - QPointF(0, radius + 13 * unit()), 34 * unit());
    if (const QString art = charactersOf(preferences_.picked(characterSetting)).hero; art.isEmpty())
        paintPlainPlayer(painter, squareAround(hero.center() + QPointF(0, 4 * unit()), 24 * unit()), theme);
    else
        paintArt(painter, art, hero);
}

// It is light in every theme, since the drawings on it are outlined in dark ink.
void JourneyStop::paintDisc(QPainter& painter, double radius) const {
    const Theme& light = Theme::light();
    const auto disc = [&](double size, const QColor& colour, const QColor& edge) {
        painter.setPen(QPen(edge, 0.8 * unit()));
        painter.setBrush(colour);
        painter.drawEllipse(middle(), size, size);
    };
    if (hasFocus() || (underMouse() && isEnabled())) {
        disc(radius + 3.8 * unit(), light.accent, Qt::white);
        disc(radius + 1.2 * unit(), Qt::white, Qt::white);
    }
    if (isEnabled())
        disc(radius, isNext_ ? light.accent : light.amber, light.ink);
    const QColor unreached = currentTheme().isDark ? mix(light.line, light.dim, 0.3) : light.window;
    disc(isEnabled() ? radius - 2.4 * unit() : radius,
         !isEnabled() ? unreached
         : isDown()   ? light.line
                      : light.card,
         light.ink);
}

/// What is new at this level fills the disc, or else the kind of maze does. The rest goes beside it.
void JourneyStop::paintThings(QPainter& painter, double radius) const {
    std::vector<Novelty> things = thingsIn(spec_);
    const Novelty novelty = noveltyAt(level_);
    const QRectF box = squareAround(middle() - QPointF(0, 0.5 * unit()), 18.5 * unit());
    if (novelty == Novelty::Stars || (spec_.scene.isEmpty() && std::erase(things, novelty) > 0))
        paintMazeThing(painter, novelty, box);
    else
        paintMazeKind(painter, spec_, box);
    constexpr std::array angles{-5, 185, -38, 218};
    for (size_t index = 0; index < things.size(); ++index) {
        const QPointF place = middle() + QLineF::fromPolar(radius + 4 * unit(), angles[index]).p2();
        painter.setPen(QPen(Theme::light().ink, 0.7 * unit()));
        painter.setBrush(Theme::light().window);
        painter.drawEllipse(place, 6.5 * unit(), 6.5 * unit());
        paintMazeThing(painter, things[index], squareAround(place, 10 * unit()));
    }
}

} // namespace puzzlebox::maze
