#include "app/dialogs/custom_dialog.h"

#include "app/dialogs/board_preview.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/dialog_parts.h"
#include "widgets/controls/label.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace puzzlebox {
namespace {

Recipe withoutLevel(const Rulebook& rules, Recipe recipe) {
    recipe.level.clear();
    for (const Option& option : rules.options())
        if (option.place == Option::Place::Level)
            recipe.options.remove(option.key);
    return recipe;
}

/// It takes any number, so that one out of range gets a reason rather than a dead key.
QSpinBox* makeNumberBox(const QString& key) {
    auto* box = new QSpinBox;
    box->setObjectName(key);
    box->setRange(0, 999'999);
    return box;
}

/// Setting the same value again would rewrite what is being typed.
void showNumber(QSpinBox& box, int value) {
    const QSignalBlocker quiet(box);
    if (box.value() != value)
        box.setValue(value);
}

} // namespace

CustomDialog::CustomDialog(const GameModule& module, Recipe start, const Preferences& preferences,
                           QWidget* parent)
    : QDialog(parent), module_(module), draft_(withoutLevel(module.rules(), std::move(start))),
      form_(new QFormLayout), preview_(new BoardPreview(module.character(preferences))),
      problem_(new Label({}, Label::Tone::Problem)), warning_(new Label) {
    setWindowTitle(tr("Custom Board"));
    addRows(preferences);

    auto* buttons = makeDialogButtons(*this, tr("Start"));
    start_ = buttons->button(QDialogButtonBox::Ok);
    draw_ = buttons->addButton(tr("Draw my own"), QDialogButtonBox::ResetRole);
    draw_->setAutoDefault(false);
    connect(draw_, &QPushButton::clicked, this, [this] {
        reject();
        emit blankChosen(recipe());
    });
    connect(preview_, &BoardPreview::failed, this,
            [this](const QString& reason) { showVerdict(reason, {}); });

    auto* side = new QWidget;
    side->setFixedWidth(scaled(330));
    auto* controls = new QVBoxLayout(side);
    controls->setContentsMargins({});
    controls->setSpacing(12);
    controls->addWidget(new Label(module.rules().title(), Label::Tone::Title));
    form_->setHorizontalSpacing(14);
    form_->setRowWrapPolicy(QFormLayout::WrapLongRows);
    // It scrolls only on a small screen. The verdict and the buttons stay in sight.
    auto* fields = new QWidget;
    fields->setLayout(form_);
    form_->setContentsMargins({});
    QScrollArea* scroller = makeScroller(fields);
    controls->addWidget(scroller, 1);
    controls->addWidget(problem_);
    controls->addWidget(warning_);

    controls->addWidget(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(20, 20, 20, 20);
    layout->setSpacing(20);
    layout->addWidget(side);
    layout->addWidget(preview_, 1);

    const int rowsHeight = std::max(form_->totalHeightForWidth(side->width()), form_->sizeHint().height());
    const int tall = std::max(scaled(460), rowsHeight + scaled(190));
    resizeOnScreen(*this, QSize(scaled(880), tall));
    draft_.follow(this, [this] { review(); });
    findChild<QSpinBox*>("columns")->setFocus(Qt::TabFocusReason);
}

void CustomDialog::offerOnlyDrawing() {
    start_->hide();
    draw_->setDefault(true);
}

// The kind of board comes first, since it decides which other rows there are.
void CustomDialog::addRows(const Preferences& preferences) {
    const std::vector<Option> options = module_.rules().options();
    for (const Option& option : options)
        if (option.place == Option::Place::Gallery)
            addOption(option, preferences);
    addSize();
    for (const Option& option : options)
        if (option.place == Option::Place::Editor || option.place == Option::Place::LevelMenu)
            addOption(option, preferences);
}

void CustomDialog::addSize() {
    auto* row = new QHBoxLayout;
    const QString limits =
        tr("Each from %1 to %2").arg(Rulebook::smallestSide).arg(module_.rules().largestSide());
    const auto addSide = [&](const QString& key, const QString& name, int Size::* side) {
        QSpinBox* box = makeNumberBox(key);
        box->setAccessibleName(name);
        box->setToolTip(limits);
        draft_.follow(box, [=, this] { showNumber(*box, draft_.recipe().size.*side); });
        connect(box, &QSpinBox::valueChanged, this, [=, this](int value) {
            Recipe next = draft_.recipe();
            next.size.*side = value;
            draft_.set(next);
        });
        row->addWidget(box, 1);
        return box;
    };
    auto* label = new QLabel(tr("&Size"));
    label->setBuddy(addSide("columns", tr("Columns"), &Size::columns));
    row->addWidget(new QLabel("×"));
    addSide("rows", tr("Rows"), &Size::rows);
    form_->addRow(label, row);
}

void CustomDialog::addOption(const Option& option, const Preferences& preferences) {
    QWidget* control = module_.makeControl(option, draft_, preferences);
    if (control == nullptr && option.kind != Option::Kind::Text)
        control = option.kind == Option::Kind::Number ? makeNumber(option) : makeChoices(option);
    if (control == nullptr)
        return;
    form_->addRow(option.title, control);
    draft_.follow(control,
                  [=, this] { form_->setRowVisible(control, module_.offers(option, draft_.recipe())); });
}

QWidget* CustomDialog::makeNumber(const Option& option) {
    QSpinBox* box = makeNumberBox(option.key);
    // Left out, a number could mean another than the one that is shown.
    if (option.least > 0)
        draft_.setOption(option.key, draft_.recipe().number(option.key, option.least));
    draft_.follow(box, [=, this] { showNumber(*box, draft_.recipe().number(option.key, option.least)); });
    connect(box, &QSpinBox::valueChanged, this,
            [this, key = option.key](int value) { draft_.setOption(key, value); });
    return box;
}

QWidget* CustomDialog::makeChoices(const Option& option) {
    auto* box = new QComboBox;
    box->setObjectName(option.key);
    box->setAccessibleName(option.title);
    for (const Choice& choice : option.choices)
        box->addItem(choice.title, choice.key);
    auto* description = new Label({}, Label::Tone::Dim);
    auto* control = new QWidget;
    auto* layout = new QVBoxLayout(control);
    layout->setContentsMargins({});
    layout->addWidget(box);
    layout->addWidget(description);
    control->setFocusProxy(box);
    draft_.follow(box, [=, this] {
        const QSignalBlocker quiet(box);
        box->setCurrentIndex(std::max(0, box->findData(draft_.recipe().text(option.key))));
        description->say(option.choices[box->currentIndex()].description);
    });
    connect(box, &QComboBox::currentIndexChanged, this,
            [=, this](int index) { draft_.setOption(option.key, option.choices[index].key); });
    return control;
}

void CustomDialog::review() {
    const auto prepared = module_.prepare(draft_.recipe());
    if (prepared) {
        showVerdict({}, module_.rules().warning(*prepared));
        preview_->showBoard(module_.rules(), *prepared);
    } else {
        showVerdict(prepared.error().message, {});
        preview_->clear();
    }
}

void CustomDialog::showVerdict(const QString& problem, const QString& warning) {
    problem_->say(problem);
    warning_->say(warning);
    start_->setEnabled(problem.isEmpty());
    draw_->setEnabled(problem.isEmpty());
}

} // namespace puzzlebox
