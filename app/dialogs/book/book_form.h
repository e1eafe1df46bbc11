#pragma once

#include "app/book/book.h"
#include "gamecore/book/imposition.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace puzzlebox {

class NamesEdit;
class Preferences;

/// What the book dialog asks: a name, an age and colour, and the rest under "More".
class BookForm : public QWidget {
    Q_OBJECT

public:
    explicit BookForm(Preferences& preferences);

    /// In place of the name and age that were remembered.
    void setChild(const QString& name, int age);

    Result<book::BookSpec> spec() const;
    QString range() const;
    /// Nothing unless it is a booklet.
    std::optional<book::Pass> pass() const;
    void setPass(book::Pass pass);

    /// Draws another book number.
    void shuffle();
    /// Keeps the names, the age, the colour and the paper for next time.
    void remember();

signals:
    void specChanged();
    /// The book is the same, but other pages or sides of it are wanted.
    void selectionChanged();

private:
    struct GameControls {
        const book::PageMaker* pageMaker;
        QCheckBox* chosen;
        std::vector<std::pair<Option, QComboBox*>> options;
    };

    void askWho(QFormLayout& form);
    void askPuzzles();
    void askPaper();
    QComboBox* addChoices(const QString& name, const QString& title, const std::vector<Choice>& choices);
    QLineEdit* addText(const QString& name, const QString& title, const QString& placeholder);
    void followNames();
    void followAge();
    void followGames();
    std::optional<int> age() const;
    /// As far as it decides the usual title.
    book::BookSpec outline() const;

    Preferences& preferences_;
    QFormLayout* more_;
    NamesEdit* names_ = nullptr;
    bool isClass_ = false;
    bool isSpent_ = false; ///< A book with this number has gone out, so the next child gets another.
    QComboBox* age_ = nullptr;
    QCheckBox* colour_ = nullptr;
    QLineEdit* message_ = nullptr;
    QComboBox* style_ = nullptr;
    QLineEdit* title_ = nullptr;
    std::vector<GameControls> games_;
    QSpinBox* count_ = nullptr;
    QComboBox* easiest_ = nullptr;
    QComboBox* hardest_ = nullptr;
    QCheckBox* answers_ = nullptr;
    QComboBox* paper_ = nullptr;
    QComboBox* perPage_ = nullptr;
    QComboBox* binding_ = nullptr;
    QLineEdit* range_ = nullptr;
    QLineEdit* seed_ = nullptr;
};

} // namespace puzzlebox
