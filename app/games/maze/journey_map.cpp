#include "app/games/maze/journey_map.h"

#include "app/games/maze/journey_stop.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/button.h"
#include "widgets/controls/drawing.h"
#include "widgets/controls/label.h"
#include "widgets/maze/maze_actions.h"
#include "widgets/paint/maze/land_picture.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QPainter>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

namespace puzzlebox::maze {
namespace {

/// The lands, one above another from the first at the bottom, as wide as the view that scrolls them.
class LandsView : public QScrollArea {
public:
    LandsView(const JourneyProgress& progress, const Preferences& preferences)
        : lands_(std::max(landCount, (progress.nextLevel() - 1) / levelsInLand + 2)),
          current_(progress.nextLevel() - 1) {
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        setWidget(new QWidget);
        for (int land = 0; land < landCount; ++land)
            pictures_.emplace_back(landOf(land * levelsInLand + 1).key);
        for (int level = 1; level <= lands_ * levelsInLand; ++level) {
            stops_ << new JourneyStop(level, progress, preferences, widget());
            stops_.back()->installEventFilter(this);
        }
    }

    const QList<QAbstractButton*>& stops() const { return stops_; }

private:
    double unit() const { return viewport()->width() / LandPicture::ground.width(); }

    QPointF onMap(int land, QPointF place) const {
        return (place + QPointF(0, (lands_ - 1 - land) * LandPicture::ground.height())) * unit();
    }

    void resizeEvent(QResizeEvent* event) override {
        widget()->resize(viewport()->width(), qRound(onMap(0, {0, LandPicture::ground.height()}).y()));
        for (int index = 0; index < stops_.size(); ++index) {
            const int land = index / levelsInLand;
            const QPointF place = pictures_[land % landCount].stop(index % levelsInLand);
            stops_[index]->setGeometry(
                QRectF(onMap(land, place + JourneyStop::room.topLeft()), JourneyStop::room.size() * unit())
                    .toRect());
        }
        QScrollArea::resizeEvent(event);
        verticalScrollBar()->setSingleStep(scaled(40));
        verticalScrollBar()->setValue(stops_[current_]->geometry().center().y() -
                                      viewport()->height() * 3 / 5);
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched == widget() && event->type() == QEvent::Paint)
            paintLands(static_cast<QPaintEvent*>(event)->rect());
        else if (watched != widget() && event->type() == QEvent::FocusIn)
            current_ = stops_.indexOf(watched) >= 0 ? stops_.indexOf(watched) : current_;
        else if (event->type() == QEvent::KeyPress && watched == stops_.value(current_))
            return steer(static_cast<QKeyEvent*>(event)->key());
        return QScrollArea::eventFilter(watched, event);
    }

    /// An arrow goes along the road, whichever way it points more. Up and Down also mean on and back.
    bool steer(int key) {
        const QPoint heading((key == Qt::Key_Right) - (key == Qt::Key_Left),
                             (key == Qt::Key_Down) - (key == Qt::Key_Up));
        const auto along = [&](qsizetype index) {
            const QAbstractButton* stop = stops_.value(index);
            return stop != nullptr && stop->isEnabled()
                       ? QPoint::dotProduct(stop->pos() - stops_[current_]->pos(), heading)
                       : 0;
        };
        qsizetype next = current_ - heading.y();
        if (key == Qt::Key_Return || key == Qt::Key_Enter)
            stops_[current_]->click();
        else if (key == Qt::Key_Home || key == Qt::Key_End)
            next = key == Qt::Key_Home ? 0 : std::ranges::count_if(stops_, &QWidget::isEnabled) - 1;
        else if (heading.isNull())
            return false;
        else if (heading.x() != 0 && std::max(along(current_ - 1), along(current_ + 1)) > 0)
            next = along(current_ + 1) > along(current_ - 1) ? current_ + 1 : current_ - 1;
        if (QAbstractButton* stop = stops_.value(next); stop != nullptr && stop->isEnabled()) {
            stop->setFocus(Qt::TabFocusReason);
            ensureWidgetVisible(stop);
        }
        return true;
    }

    /// From far to near. One land more than has levels shows behind the last border.
    void paintLands(const QRect& area) {
        const Theme& theme = currentTheme();
        QPainter painter(widget());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(boardFont(std::max(7 * unit(), 13.0)));
        std::vector<int> seen;
        for (int land = lands_; land >= 0; --land) {
            const QRectF place(onMap(land, LandPicture::drawn.topLeft()), LandPicture::drawn.size() * unit());
            if (!place.intersects(area))
                continue;
            const QImage& image =
                pictures_[land % landCount].image(qRound(place.width() * devicePixelRatio()), theme);
            painter.drawImage(QRectF(place.topLeft().toPoint(), QSizeF(image.size()) / devicePixelRatio()),
                              image);
            if (land < lands_)
                seen.push_back(land);
        }
        for (const int land : seen)
            paintMapTag(painter, onMap(land, pictures_[land % landCount].sign()),
                        landOf(land * levelsInLand + 1).title, Theme::light().ink, Qt::white);
    }

    int lands_;
    qsizetype current_;
    std::vector<LandPicture> pictures_;
    QList<QAbstractButton*> stops_;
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
    const auto choose = [this](int level) {
        accept();
        emit levelChosen(level);
    };
    auto* lands = new LandsView(progress, preferences);
    for (int level = 1; const QAbstractButton* stop : lands->stops())
        connect(stop, &QAbstractButton::clicked, this, [choose, own = level++] { choose(own); });

    const int next = progress.nextLevel();
    auto* star = new Drawing(scaled(26));
    star->setArt("journey/star");
    auto* total = new Label(QString::number(progress.totalStars()), Label::Tone::Title);
    total->setAccessibleName(tr("Stars won: %1").arg(progress.totalStars()));
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(18, 10, 18, 10);
    footer->setSpacing(10);
    footer->addWidget(star);
    footer->addWidget(total);
    footer->addSpacing(18);
    footer->addWidget(makeSwitch(preferences, journeyEnemiesSetting, tr("&Enemies")));
    footer->addWidget(makeSwitch(preferences, journeyFogSetting, tr("&Fog")));
    footer->addStretch();
    footer->addWidget(makeButton(makeAction(this, tr("Close"), {}, {}, [this] { reject(); })));
    footer->addWidget(
        makeButton(makeAction(this, tr("Play level %1").arg(next), "play", {}, [=] { choose(next); }),
                   ButtonKind::Primary));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(lands, 1);
    layout->addLayout(footer);
    lands->stops()[next - 1]->setFocus();
    setMinimumSize(640, 420);
    const QSize room = parent->window()->size().boundedTo(screen()->availableSize()) - QSize(40, 40);
    resize(std::min(room.width(), room.height() * 4 / 3), room.height());
}

} // namespace puzzlebox::maze
