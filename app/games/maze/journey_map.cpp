#include "app/games/maze/journey_map.h"

#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/button.h"
#include "widgets/controls/drawing.h"
#include "widgets/controls/label.h"
#include "widgets/maze/maze_actions.h"
#include "widgets/maze/novelty_words.h"
#include "widgets/paint/art.h"
#include "widgets/paint/maze/characters.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace puzzlebox::maze {
namespace {

constexpr int stopsInRow = 6;

QSize stopSize() {
    return {scaled(96), scaled(108)};
}

/// The road runs right along one row and left along the next.
QRect stopRect(int level) {
    const int row = (level - 1) / stopsInRow;
    const int along = (level - 1) % stopsInRow;
    const int column = row % 2 == 0 ? along : stopsInRow - 1 - along;
    return {QPoint(scaled(36) + column * stopSize().width(), row * stopSize().height()), stopSize()};
}

/// One level: its number, its stars, and what it brings in.
class Stop : public QAbstractButton {
public:
    Stop(int level, const JourneyProgress& progress, QString hero, QWidget* road)
        : QAbstractButton(road), stars_(progress.starsOn(level)), isNext_(level == progress.nextLevel()),
          novelty_(wordsFor(noveltyAt(level)).first), hero_(std::move(hero)) {
        setText(QString::number(level));
        setAccessibleName(JourneyMap::tr("Level %1, with %2 of 3 stars").arg(level).arg(stars_));
        setEnabled(level <= progress.nextLevel());
        setGeometry(stopRect(level));
        setAttribute(Qt::WA_Hover);
    }

private:
    void keyPressEvent(QKeyEvent* event) override {
        const int right = (event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left);
        const int down = (event->key() == Qt::Key_Down) - (event->key() == Qt::Key_Up);
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            return click();
        if (right == 0 && down == 0)
            return QAbstractButton::keyPressEvent(event);
        if (QWidget* beside =
                parentWidget()->childAt(geometry().center() + QPoint(right * width(), down * height())))
            beside->setFocus(Qt::TabFocusReason);
    }

    void focusInEvent(QFocusEvent* event) override {
        QAbstractButton::focusInEvent(event);
        if (event->reason() != Qt::MouseFocusReason)
            window()->findChild<QScrollArea*>()->ensureWidgetVisible(this);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = currentTheme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const double radius = scaled(27);
        const QPointF middle = QRectF(rect()).center();
        const QRectF disc(middle - QPointF(radius, radius), QSizeF(2, 2) * radius);
        if (hasFocus() || (underMouse() && isEnabled())) {
            painter.setPen(QPen(theme.accent, 2));
            painter.drawEllipse(disc.adjusted(-4, -4, 4, 4));
        }
        painter.setPen(QPen(isEnabled() ? theme.accent : theme.line, 2));
        painter.setBrush(isNext_ ? theme.accent : (isEnabled() ? theme.card : theme.window));
        painter.drawEllipse(disc);
        painter.setPen(isNext_ ? theme.onAccent : (isEnabled() ? theme.ink : theme.dim));
        painter.setFont(scaledFont(1.4, QFont::Bold));
        painter.drawText(disc, Qt::AlignCenter, text());
        painter.setPen(theme.dim);
        painter.setFont(scaledFont(0.85, QFont::DemiBold));
        painter.drawText(QRectF(0, 0, width(), disc.top() - 5), Qt::AlignHCenter | Qt::AlignBottom, novelty_);

        const double star = scaled(18);
        for (int index = 0; index < mostStars && isEnabled() && !isNext_; ++index)
            paintArt(painter, index < stars_ ? "icons/star" : "icons/star-empty",
                     {middle.x() + (index - 1.5) * star, disc.bottom() + (index == 1 ? 6 : 3), star, star},
                     index < stars_ ? theme.amber : theme.dim);
        if (isNext_)
            paintArt(painter, hero_, {middle + QPointF(0.35, 0.25) * radius, QSizeF(1.4, 1.4) * radius});
    }

    int stars_;
    bool isNext_;
    QString novelty_;
    QString hero_;
};

class Road : public QWidget {
public:
    Road(int reached, int last) : reached_(reached), last_(last) {
        setFixedSize(stopsInRow * stopSize().width() + 2 * scaled(36), stopRect(last).bottom() + 1);
    }

private:
    void paintEvent(QPaintEvent* event) override {
        const Theme& theme = currentTheme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (int level = 1; level < last_; ++level) {
            const QPointF from = QRectF(stopRect(level)).center();
            const QPointF to = QRectF(stopRect(level + 1)).center();
            if (to.y() + stopSize().height() < event->rect().top() ||
                from.y() - stopSize().height() > event->rect().bottom())
                continue;
            const QPointF bend(from.x() != to.x() ? 0 : std::copysign(scaled(92), from.x() - width() / 2.0),
                               0);
            QPainterPath way(from);
            way.cubicTo(from + bend, to + bend, to);
            const QColor colour = level < reached_ ? mix(theme.window, theme.accent, 0.3) : theme.line;
            painter.strokePath(way, QPen(colour, scaled(12), Qt::SolidLine, Qt::RoundCap));
        }
    }

    int reached_;
    int last_;
};

QCheckBox* makeSwitch(Preferences& preferences, Switch setting, const QString& title) {
    auto* box = new QCheckBox(title);
    box->setChecked(preferences.isOn(setting));
    QObject::connect(box, &QCheckBox::toggled, box,
                     [&preferences, setting](bool on) { preferences.set(setting.key, on); });
    return box;
}

} // namespace

JourneyMap::JourneyMap(const JourneyProgress& progress, Preferences& preferences, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Journey Map"));
    const int next = progress.nextLevel();
    const int last = std::max(4, (next - 1) / stopsInRow + 2) * stopsInRow;
    auto* road = new Road(next, last);
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setAlignment(Qt::AlignHCenter);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setMinimumWidth(road->width() + scroll->verticalScrollBar()->sizeHint().width());
    const QString hero = charactersOf(preferences.picked(characterSetting)).hero;
    for (int level = 1; level <= last; ++level) {
        auto* stop = new Stop(level, progress, hero, road);
        connect(stop, &Stop::clicked, this, [this, level] {
            accept();
            emit levelChosen(level);
        });
        if (level == next)
            QTimer::singleShot(0, stop, qOverload<>(&QWidget::setFocus));
    }
    scroll->setWidget(road);

    auto* star = new Drawing(scaled(24));
    star->setArt("icons/star", &Theme::amber);
    auto* heading = new QHBoxLayout;
    heading->addWidget(new Label(tr("Journey"), Label::Tone::Title), 1);
    heading->addWidget(star);
    heading->addWidget(new Label(QString::number(progress.totalStars()), Label::Tone::Title));
    auto* footer = new QHBoxLayout;
    footer->setSpacing(18);
    footer->addWidget(makeSwitch(preferences, journeyEnemiesSetting, tr("&Enemies")));
    footer->addWidget(makeSwitch(preferences, journeyFogSetting, tr("&Fog")));
    footer->addStretch();
    footer->addWidget(makeButton(makeAction(this, tr("Close"), {}, {}, [this] { reject(); })));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(22, 16, 22, 16);
    layout->addLayout(heading);
    layout->addWidget(scroll, 1);
    layout->addLayout(footer);
    resize(sizeHint().width(), 4 * stopSize().height() + scaled(124));
}

} // namespace puzzlebox::maze
