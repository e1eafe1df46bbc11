#pragma once

#include "widgets/controls/card.h"
#include "widgets/controls/counters.h"

#include <optional>

class QBoxLayout;

namespace puzzlebox {

class Drawing;
class Label;
class TextTable;

/// What is said when a game ends. Its counters, details and table are for whoever asks for figures.
struct ResultText {
    QString art; ///< A drawing's name.
    QString title;
    QString note;
    std::vector<Counter> counters;
    std::optional<int> stars;       ///< Out of three. A win is never shown as none of them.
    QList<QAction*> actions;        ///< The first is the main one, which Enter triggers.
    QString details;                ///< Small print, under the counters.
    std::vector<QStringList> table; ///< Under the counters. Its first row has the headings.
    QString brief;                  ///< If there is one, it stands for the note while the figures are closed.
    QList<QAction*> links;          ///< Small, after the actions.
    bool showsFigures = true;

    bool hasFigures() const { return !counters.empty() || !details.isEmpty() || !table.empty(); }
    /// Without what is not on show.
    ResultText shown() const;
};

class ResultCard : public Card {
    Q_OBJECT

public:
    enum class Form : std::uint8_t {
        Upright, ///< Beside a board.
        Wide,    ///< Below one.
        Strip    ///< As low as the bar above one, whose place it takes.
    };

    explicit ResultCard(QWidget* parent);

    const ResultText& resultText() const { return text_; }
    void setText(const ResultText& whole);
    void setForm(Form form);

signals:
    void dismissed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeButtons();
    void fitButtons();

    ResultText text_;
    Form form_ = Form::Upright;
    QBoxLayout* layout_;
    QBoxLayout* titles_;
    QBoxLayout* buttons_;
    QBoxLayout* besideTitle_;
    QBoxLayout* links_;
    Drawing* picture_;
    std::array<Drawing*, 3> stars_{};
    Label* title_;
    Label* note_;
    Counters* counters_;
    Label* details_;
    TextTable* table_;
    QWidget* close_;
};

} // namespace puzzlebox
