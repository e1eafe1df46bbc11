#pragma once

#include "widgets/parts/card.h"
#include "widgets/parts/readings.h"

#include <optional>

class QBoxLayout;

namespace puzzlebox {

class Drawing;
class Label;

/// What is said when a game ends.
struct Outcome {
    QString art; ///< A drawing's name.
    QString title;
    QString note;
    std::vector<Reading> readings;
    std::optional<int> stars; ///< Out of three.
    QList<QAction*> actions;  ///< The first is the main one, which Enter triggers.
    QString details;          ///< Small print, under the readings.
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

    const Outcome& outcome() const { return outcome_; }
    void setOutcome(const Outcome& outcome);
    void setForm(Form form);

signals:
    void dismissed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitButtons();

    Outcome outcome_;
    Form form_ = Form::Upright;
    QBoxLayout* layout_;
    QBoxLayout* titles_;
    QBoxLayout* buttons_;
    Drawing* picture_;
    std::array<Drawing*, 3> stars_{};
    Label* title_;
    Label* note_;
    Readings* readings_;
    Label* details_;
    QWidget* close_;
};

} // namespace puzzlebox
