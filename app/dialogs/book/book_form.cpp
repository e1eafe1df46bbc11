#include "app/dialogs/book/book_form.h"

#include "app/dialogs/book/names_edit.h"
#include "app/games/catalog.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/label.h"
#include "widgets/controls/preferences.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>
#include <QWheelEvent>

namespace puzzlebox {
namespace {

constexpr Pick nameSetting{"book/name", ""};
constexpr Pick ageSetting{"book/age", ""};
constexpr Pick paperSetting{"book/paper", ""};
constexpr Switch colourSetting{"book/colour", true};

/// The wheel scrolls the form, and never changes a box that it happens to pass over.
template <typename Box>
class Steady : public Box {
public:
    Steady() { Box::setFocusPolicy(Qt::StrongFocus); }

private:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QFormLayout* newForm() {
    auto* form = new QFormLayout;
    form->setContentsMargins({});
    form->setHorizontalSpacing(14);
    form->setVerticalSpacing(8);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

/// A form sets a label level with the top of a tall field.
void centreLabels(QFormLayout& form) {
    for (int row = 0; row < form.rowCount(); ++row)
        if (QWidget* field = form.itemAt(row, QFormLayout::FieldRole)->widget())
            if (QWidget* label = form.labelForField(field))
                label->setMinimumHeight(field->sizeHint().height());
}

} // namespace

BookForm::BookForm(Preferences& preferences) : preferences_(preferences), more_(newForm()) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 8, 0);
    layout->setSpacing(12);
    layout->addWidget(new Label(tr("Who is it for?"), Label::Tone::Title));
    QFormLayout* first = newForm();
    layout->addLayout(first);
    askWho(*first);

    auto* toggle = new QToolButton;
    toggle->setObjectName("more");
    toggle->setText(tr("&More"));
    toggle->setFont(scaledFont(1.05, QFont::DemiBold));
    toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggle->setArrowType(Qt::RightArrow);
    toggle->setAutoRaise(true);
    auto* more = new QWidget;
    more->setLayout(more_);
    layout->addWidget(toggle);
    layout->addWidget(more);
    layout->addStretch();
    more->hide();
    connect(toggle, &QToolButton::clicked, this, [=] {
        more->setVisible(more->isHidden());
        toggle->setArrowType(more->isHidden() ? Qt::RightArrow : Qt::DownArrow);
    });
    askPuzzles();
    askPaper();
    centreLabels(*first);
    centreLabels(*more_);
    followNames();
    followAge();
    shuffle();
    setFocusProxy(names_);
}

void BookForm::askWho(QFormLayout& form) {
    names_ = new NamesEdit;
    names_->setObjectName("name");
    names_->setPlaceholderText(tr("A name, or paste a class list"));
    names_->setToolTip(
        tr("With a name on each line, every child gets sheets of their own. Shift+Enter starts a line."));
    names_->setPlainText(preferences_.picked(nameSetting));
    age_ = new Steady<QComboBox>;
    age_->setObjectName("age");
    age_->addItem(tr("Any age"));
    for (int age = 3; age <= book::oldestChild; ++age)
        age_->addItem(QString::number(age), age);
    age_->addItem(tr("%1 or older").arg(book::oldestChild + 1), book::oldestChild + 1);
    age_->setMaxVisibleItems(age_->count());
    age_->setCurrentIndex(std::max(0, age_->findData(preferences_.picked(ageSetting).toInt())));
    names_->setFont(scaledFont(1.25));
    age_->setFont(scaledFont(1.25));
    colour_ = new QCheckBox(tr("In &colour"));
    colour_->setObjectName("colour");
    colour_->setToolTip(tr("Without it, the pictures are outlines to colour in."));
    colour_->setFont(scaledFont(1.25));
    colour_->setChecked(preferences_.isOn(colourSetting));
    form.addRow(tr("&Name"), names_);
    form.addRow(tr("&Age"), age_);
    form.addRow(QString(), colour_);
    connect(names_, &NamesEdit::textChanged, this, &BookForm::followNames);
    connect(age_, &QComboBox::currentIndexChanged, this, &BookForm::followAge);
    connect(colour_, &QCheckBox::toggled, this, &BookForm::specChanged);
}

void BookForm::askPuzzles() {
    message_ = addText("message", tr("Secret message"), tr("Each maze reveals a letter"));
    connect(message_, &QLineEdit::textChanged, this, &BookForm::followGames);
    style_ = addChoices("style", tr("Style"), {{{}, tr("With pictures")}, {{}, tr("Plain")}});
    title_ = addText("title", tr("&Title"), {});
    connect(title_, &QLineEdit::textChanged, this, &BookForm::specChanged);
    auto* kinds = new QVBoxLayout;
    more_->addRow(tr("Puzzles"), kinds);
    for (const GameModule* module : catalog()) {
        auto* chosen = new QCheckBox(module->rules().title());
        chosen->setObjectName(module->rules().key());
        chosen->setChecked(games_.empty());
        kinds->addWidget(chosen);
        games_.push_back({&module->pageMaker(), chosen});
        connect(chosen, &QCheckBox::toggled, this, &BookForm::followGames);
    }
    count_ = new Steady<QSpinBox>;
    count_->setObjectName("count");
    count_->setRange(1, 999'999); // Past the limit too, so that it gets a reason and not a dead key.
    count_->setValue(book::usualPuzzles);
    more_->addRow(tr("&How many"), count_);
    connect(count_, &QSpinBox::valueChanged, this, &BookForm::specChanged);

    easiest_ = addChoices("easiest", tr("&From level"), games_.front().pageMaker->levels());
    hardest_ = addChoices("hardest", tr("To &level"), games_.front().pageMaker->levels());
    connect(easiest_, &QComboBox::currentIndexChanged, this,
            [this](int level) { hardest_->setCurrentIndex(std::max(level, hardest_->currentIndex())); });
    connect(hardest_, &QComboBox::currentIndexChanged, this,
            [this](int level) { easiest_->setCurrentIndex(std::min(level, easiest_->currentIndex())); });
    for (GameControls& game : games_)
        for (const Option& option : game.pageMaker->choices())
            game.options.emplace_back(option, addChoices(option.key, option.title, option.choices));
    answers_ = new QCheckBox(tr("Ans&wers at the back"));
    answers_->setChecked(true);
    more_->addRow(QString(), answers_);
    connect(answers_, &QCheckBox::toggled, this, &BookForm::specChanged);
}

void BookForm::askPaper() {
    paper_ = addChoices(
        "paper", tr("Pap&er"),
        {{book::paperKeys[0], "A4"}, {book::paperKeys[1], tr("Letter")}, {book::paperKeys[2], "A5"}});
    const int remembered = paper_->findData(preferences_.picked(paperSetting));
    paper_->setCurrentIndex(remembered >= 0 ? remembered : static_cast<int>(book::usualPaper()));
    std::vector<Choice> counts;
    counts.reserve(book::perPageChoices.size());
    for (const int count : book::perPageChoices)
        counts.push_back({QString::number(count), QString::number(count)});
    perPage_ = addChoices("perPage", tr("Puzzles on a pa&ge"), counts);
    // After the first, these are in the order of Pass.
    binding_ = addChoices("binding", tr("&Binding"),
                          {{{}, tr("Single pages")},
                           {{}, tr("Booklet, two-sided printer")},
                           {{}, tr("Booklet, one-sided: fronts")},
                           {{}, tr("Booklet, one-sided: backs")},
                           {{}, tr("Booklet: backs, last first")}});
    range_ = addText("range", tr("&Only pages"), tr("All, or such as 1, 4-7"));
    connect(range_, &QLineEdit::textChanged, this, &BookForm::selectionChanged);
    seed_ = addText("seed", tr("Book n&umber"), {});
    seed_->setToolTip(tr("It is printed on the cover. The same number and choices give the same book."));
    connect(seed_, &QLineEdit::textChanged, this, &BookForm::specChanged);
}

QComboBox* BookForm::addChoices(const QString& name, const QString& title,
                                const std::vector<Choice>& choices) {
    auto* box = new Steady<QComboBox>;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaxVisibleItems(15);
    for (const Choice& choice : choices)
        box->addItem(choice.title, choice.key);
    more_->addRow(title, box);
    connect(box, &QComboBox::currentIndexChanged, this, &BookForm::specChanged);
    return box;
}

QLineEdit* BookForm::addText(const QString& name, const QString& title, const QString& placeholder) {
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setPlaceholderText(placeholder);
    more_->addRow(title, edit);
    return edit;
}

void BookForm::setChild(const QString& name, int age) {
    names_->setPlainText(name);
    age_->setCurrentIndex(age_->findData(std::clamp(age, 3, book::oldestChild + 1)));
}

void BookForm::followNames() {
    if (std::exchange(isSpent_, false))
        shuffle();
    // A class needs a few sheets each, not a book each. A count that was typed stays.
    const bool isClass = !outline().names.isEmpty();
    const auto usualCount = [](bool forClass) {
        return forClass ? book::usualPuzzlesInAClass : book::usualPuzzles;
    };
    if (count_->value() == usualCount(std::exchange(isClass_, isClass)))
        count_->setValue(usualCount(isClass));
    followGames();
}

std::optional<int> BookForm::age() const {
    const QVariant age = age_->currentData();
    return age.isValid() ? std::optional(age.toInt()) : std::nullopt;
}

void BookForm::followAge() {
    const book::Levels levels = book::levelsForAge(age());
    more_->setRowVisible(style_, book::BookSpec{.age = age()}.isPictured());
    easiest_->setCurrentIndex(levels.easiest);
    hardest_->setCurrentIndex(levels.hardest);
    emit specChanged();
}

void BookForm::followGames() {
    for (const GameControls& game : games_)
        for (const auto& [option, box] : game.options)
            more_->setRowVisible(box, game.chosen->isChecked());
    more_->setRowVisible(count_, message_->text().trimmed().isEmpty());
    if (const book::BookSpec spec = outline(); !spec.parts.empty()) {
        title_->setPlaceholderText(book::usualTitle(spec));
        const std::vector<Choice> levels = spec.parts.front().pageMaker->levels();
        for (int level = 0; level < book::levelCount; ++level) {
            easiest_->setItemText(level, levels[level].title);
            hardest_->setItemText(level, levels[level].title);
        }
    }
    emit specChanged();
}

book::BookSpec BookForm::outline() const {
    book::BookSpec spec;
    const QStringList names = book::namesIn(names_->toPlainText());
    if (names.size() > 1)
        spec.names = names;
    else
        spec.name = names_->toPlainText().simplified();
    for (const GameControls& game : games_) {
        book::Part part{game.pageMaker};
        for (const auto& [option, box] : game.options)
            if (const QString key = box->currentData().toString(); !key.isEmpty())
                part.recipe.options[option.key] =
                    option.kind == Option::Kind::Number ? QJsonValue(key.toInt()) : key;
        if (game.chosen->isChecked())
            spec.parts.push_back(part);
    }
    return spec;
}

Result<book::BookSpec> BookForm::spec() const {
    bool isNumber = false;
    book::BookSpec spec = outline();
    spec.title = title_->text();
    spec.levels = book::Levels{easiest_->currentIndex(), hardest_->currentIndex()};
    spec.count = count_->value();
    spec.format = {static_cast<book::Paper>(paper_->currentIndex()), perPage_->currentData().toInt(),
                   answers_->isChecked(), pass().has_value()};
    spec.seed = seed_->text().normalized(QString::NormalizationForm_KC).toULongLong(&isNumber);
    spec.age = age();
    spec.inColour = colour_->isChecked();
    spec.isPlain = style_->currentIndex() == 1;
    spec.message = message_->text().trimmed();
    if (!isNumber)
        return Error{tr("The book number must be a whole number, such as the one on a book’s cover.")};
    if (const auto done = book::checkLimits(spec); !done)
        return done.error();
    return spec;
}

QString BookForm::range() const {
    return range_->text();
}

std::optional<book::Pass> BookForm::pass() const {
    const int index = binding_->currentIndex();
    return index == 0 ? std::nullopt : std::optional(static_cast<book::Pass>(index - 1));
}

void BookForm::setPass(book::Pass pass) {
    const QSignalBlocker quiet(binding_);
    binding_->setCurrentIndex(static_cast<int>(pass) + 1);
    emit selectionChanged();
}

void BookForm::shuffle() {
    seed_->setText(QString::number(book::freshBookNumber()));
}

void BookForm::remember() {
    isSpent_ = true;
    preferences_.set(nameSetting.key, names_->toPlainText());
    preferences_.set(colourSetting.key, colour_->isChecked());
    preferences_.set(ageSetting.key, age_->currentData().toString());
    preferences_.set(paperSetting.key, paper_->currentData());
}

} // namespace puzzlebox
