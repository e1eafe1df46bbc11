#include "widgets/slide/key_choice.h"

#include "gamecore/base/text.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QWidgetAction>

namespace puzzlebox::slide {
namespace {

struct KeySetting {
    Pick setting;
    Point direction;
    const char* title;
};

constexpr std::array<KeySetting, 4> keySettings{
    {{{"slide/keyUp", ""}, {0, -1}, QT_TRANSLATE_NOOP("SlideText", "Up: %1")},
     {{"slide/keyDown", ""}, {0, 1}, QT_TRANSLATE_NOOP("SlideText", "Down: %1")},
     {{"slide/keyLeft", ""}, {-1, 0}, QT_TRANSLATE_NOOP("SlideText", "Left: %1")},
     {{"slide/keyRight", ""}, {1, 0}, QT_TRANSLATE_NOOP("SlideText", "Right: %1")}}};

/// The letter, digit or sign of a key pressed alone. Empty for any other key, since those work the window.
QString characterOf(const QKeyEvent& event) {
    const bool isPlain =
        !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    return isPlain && event.key() > Qt::Key_Space && event.key() <= QChar::LastValidCodePoint
               ? QKeySequence(event.key()).toString()
               : QString();
}

/// Shows a direction's key. Pressed, it takes the next key instead.
class KeyButton final : public QPushButton {
public:
    KeyButton(Preferences& preferences, const KeySetting& own) : preferences_(preferences), own_(own) {
        setCheckable(true);
        setAutoDefault(false);
        setToolTip(SlideText::tr("Click, then press a letter, digit or sign. Backspace clears it."));
        connect(this, &QPushButton::toggled, this, &KeyButton::showKey);
        connect(&preferences, &Preferences::changed, this, &KeyButton::showKey);
        showKey();
    }

private:
    void showKey() {
        const QString key = preferences_.picked(own_.setting).replace('&', "&&");
        setText(isChecked() ? SlideText::tr("Press a key")
                            : SlideText::tr(own_.title).arg(key.isEmpty() ? "–" : key));
    }

    void keyPressEvent(QKeyEvent* event) override {
        const QString key = characterOf(*event);
        const bool clears = event->key() == Qt::Key_Backspace || event->key() == Qt::Key_Delete;
        if (!isChecked() || (key.isEmpty() && !clears && event->key() != Qt::Key_Escape)) {
            QPushButton::keyPressEvent(event);
            return;
        }
        // A key has one meaning.
        for (const KeySetting& other : keySettings)
            if (&other == &own_ ? clears : !key.isEmpty() && preferences_.picked(other.setting) == key)
                preferences_.set(other.setting.key, {});
        if (!key.isEmpty())
            preferences_.set(own_.setting.key, key);
        setChecked(false);
    }

    void focusOutEvent(QFocusEvent* event) override {
        setChecked(false);
        QPushButton::focusOutEvent(event);
    }

    Preferences& preferences_;
    const KeySetting& own_;
};

class KeyChoice final : public QWidgetAction {
public:
    KeyChoice(Preferences& preferences, QObject* owner) : QWidgetAction(owner), preferences_(preferences) {}

private:
    QWidget* createWidget(QWidget* parent) override {
        auto* buttons = new QWidget(parent);
        auto* grid = new QGridLayout(buttons);
        grid->setContentsMargins({});
        grid->setSpacing(6);
        for (const KeySetting& own : keySettings)
            grid->addWidget(new KeyButton(preferences_, own), grid->count() / 2, grid->count() % 2);
        return buttons;
    }

    Preferences& preferences_;
};

} // namespace

std::optional<Point> chosenDirection(const Preferences& preferences, const QKeyEvent& event) {
    const QString key = characterOf(event);
    for (const KeySetting& own : keySettings)
        if (!key.isEmpty() && preferences.picked(own.setting) == key)
            return own.direction;
    return std::nullopt;
}

QAction* makeKeyChoice(Preferences& preferences, QObject* owner) {
    auto* choice = new KeyChoice(preferences, owner);
    choice->setText(SlideText::tr("Your own keys"));
    return choice;
}

} // namespace puzzlebox::slide
