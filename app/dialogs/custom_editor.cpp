#include "app/dialogs/custom_editor.h"

#include "app/dialogs/board_preview.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/label.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QSpinBox>

namespace puzzlebox {

CustomEditor::CustomEditor(const GameModule& module, Recipe start, const Preferences& preferences,
                           QWidget* parent)
    : QDialog(parent), module_(module), recipe_(std::move(start)), form_(new QFormLayout),
      preview_(new BoardPreview(module.character(preferences))),
      problem_(new Label({}, Label::Tone::Problem)), warning_(new Label) {
    setWindowTitle(tr("Custom Board"));
    recipe_.level.clear();
    const auto bind = [this](QSpinBox* box, const std::function<void(int)>& store) {
        store(box->value());
        connect(box, &QSpinBox::valueChanged, this, [=, this](int value) {
            store(value);
            review();
        });
    };
    bind(addNumber("columns", tr("&Columns"), recipe_.size.columns),
         [this](int value) { recipe_.size.columns = value; });
    bind(addNumber("rows", tr("&Rows"), recipe_.size.rows), [this](int value) { recipe_.size.rows = value; });
    form_->addRow(
        QString(),
        new Label(tr("Each from %1 to %2").arg(Rulebook::smallestSide).arg(module.rules().largestSide()),
                  Label::Tone::Dim));
    for (const Option& option : module.rules().options()) {
        if (option.place == Option::Place::Level)
            recipe_.options.remove(option.key);
        if (option.place != Option::Place::Editor && option.place != Option::Place::LevelMenu)
            continue;
        if (option.kind == Option::Kind::Choice)
            addChoices(option);
        else if (option.kind == Option::Kind::Number)
            bind(addNumber(option.key, option.title, recipe_.number(option.key, option.least)),
                 [this, key = option.key](int value) { recipe_.options[key] = value; });
        else if (QWidget* control = module.makeTextControl(recipe_.text(option.key),
                                                           [this, key = option.key](const QString& text) {
                                                               recipe_.options[key] = text;
                                                               review();
                                                           }))
            form_->addRow(option.title, control);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    start_ = buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(preview_, &BoardPreview::failed, this,
            [this](const QString& reason) { showVerdict(reason, {}); });

    auto* side = new QWidget;
    side->setFixedWidth(scaled(330));
    auto* controls = new QVBoxLayout(side);
    controls->setContentsMargins({});
    controls->setSpacing(12);
    controls->addWidget(new Label(module.rules().title(), Label::Tone::Title));
    form_->setHorizontalSpacing(14);
    // It scrolls only on a small screen. The verdict and the buttons stay in sight.
    auto* fields = new QWidget;
    fields->setLayout(form_);
    form_->setContentsMargins({});
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(fields);
    controls->addWidget(scroller, 1);
    controls->addWidget(problem_);
    controls->addWidget(warning_);

    controls->addWidget(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(20, 20, 20, 20);
    layout->setSpacing(20);
    layout->addWidget(side);
    layout->addWidget(preview_, 1);
    start_->setDefault(true);
    const int tall = std::max(scaled(460), form_->totalHeightForWidth(side->width()) + scaled(190));
    resize(QSize(scaled(800), tall).boundedTo(screen()->availableSize() - QSize(0, 32)));
    review();
    findChild<QSpinBox*>()->setFocus(Qt::TabFocusReason);
}

// The box takes any number, so that one out of range gets a reason rather than a dead key.
QSpinBox* CustomEditor::addNumber(const QString& key, const QString& title, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(key);
    box->setRange(0, 999'999);
    box->setValue(value);
    form_->addRow(title, box);
    return box;
}

void CustomEditor::addChoices(const Option& option) {
    auto* box = new QComboBox;
    box->setObjectName(option.key);
    for (const Choice& choice : option.choices)
        box->addItem(choice.title, choice.key);
    box->setCurrentIndex(std::max(0, box->findData(recipe_.text(option.key))));
    form_->addRow(option.title, box);
    auto* description = new Label({}, Label::Tone::Dim, this);
    if (std::ranges::any_of(option.choices,
                            [](const Choice& choice) { return !choice.description.isEmpty(); }))
        form_->addRow(QString(), description);
    else
        description->hide();
    description->setText(option.choices[box->currentIndex()].description);
    connect(box, &QComboBox::currentIndexChanged, this, [=, this](int index) {
        recipe_.options[option.key] = option.choices[index].key;
        description->setText(option.choices[index].description);
        review();
    });
}

void CustomEditor::review() {
    const auto prepared = module_.prepare(recipe_);
    if (prepared) {
        showVerdict({}, module_.rules().warning(*prepared));
        preview_->showBoard(module_.rules(), *prepared);
    } else {
        showVerdict(prepared.error().message, {});
        preview_->clear();
    }
}

void CustomEditor::showVerdict(const QString& problem, const QString& warning) {
    problem_->say(problem);
    warning_->say(warning);
    start_->setEnabled(problem.isEmpty());
}

} // namespace puzzlebox
