#include "widgets/controls/label.h"

#include "widgets/controls/appearance.h"

namespace puzzlebox {

Label::Label(const QString& text, Tone tone, QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setText(text);
    switch (tone) {
    case Tone::Body: break;
    case Tone::Dim: setForegroundRole(QPalette::PlaceholderText); break;
    case Tone::Strong: setFont(scaledFont(1.1, QFont::DemiBold)); break;
    case Tone::Title: setFont(scaledFont(1.5, QFont::Bold)); break;
    case Tone::Problem: setForegroundRole(QPalette::BrightText); break;
    }
}

void Label::say(const QString& text) {
    setText(text);
    setVisible(!text.isEmpty());
}

} // namespace puzzlebox
