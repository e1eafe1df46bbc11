#pragma once

#include <QLabel>

namespace puzzlebox {

/// Wrapped text that is never read as HTML, whoever wrote it.
class Label : public QLabel {
public:
    enum class Tone : std::uint8_t { Body, Dim, Strong, Title, Problem };

    explicit Label(const QString& text = {}, Tone tone = Tone::Body, QWidget* parent = nullptr);

    /// Sets the text, and hides the label while there is none.
    void say(const QString& text);
};

} // namespace puzzlebox
