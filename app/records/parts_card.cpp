#include "app/records/parts_card.h"

#include "widgets/controls/actions.h"
#include "widgets/controls/button.h"
#include "widgets/controls/label.h"
#include "widgets/controls/progress_bar.h"

#include <QGridLayout>

namespace puzzlebox {

PartsCard::PartsCard(QAction* drills)
    : sentence_(new Label({}, Label::Tone::Strong)),
      practise_(
          makeAction(this, tr("Practise it"), "hint", {}, [this] { emit practiceRequested(*practice_); })),
      practiseButton_(makeButton(practise_)), table_(new QGridLayout) {
    auto* heading = new QHBoxLayout;
    heading->setSpacing(8);
    heading->addWidget(sentence_, 1);
    heading->addWidget(practiseButton_);
    auto* drillsButton = makeButton(drills);
    heading->addWidget(drillsButton);
    connect(drills, &QAction::visibleChanged, drillsButton,
            [=] { drillsButton->setVisible(drills->isVisible()); });
    table_->setHorizontalSpacing(18);
    table_->setVerticalSpacing(4);
    table_->setColumnStretch(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 14, 20, 16);
    layout->setSpacing(8);
    layout->addLayout(heading);
    layout->addLayout(table_);
    hide();
}

void PartsCard::setProgress(const Trainer* trainer, const Progress& progress) {
    setVisible(!progress.parts.empty());
    if (progress.parts.empty())
        return;
    const auto weakness = trainer->weakness(progress.parts, progress.gamesInParts);
    sentence_->setText(weakness ? weakness->sentence : tr("Where the time went"));
    practice_ = weakness ? weakness->practice : std::nullopt;
    practise_->setEnabled(practice_.has_value());
    practiseButton_->setVisible(practice_.has_value());
    fillTable(*trainer, progress);
}

void PartsCard::fillTable(const Trainer& trainer, const Progress& progress) {
    while (const std::unique_ptr<QLayoutItem> item{table_->takeAt(0)})
        delete item->widget();
    const auto put = [this](int row, int column, const QString& text) {
        auto* label = new Label(text, row == 0 ? Label::Tone::Dim : Label::Tone::Body);
        label->setWordWrap(false);
        table_->addWidget(label, row, column, 1, row == 0 && column == 0 ? 2 : 1,
                          column == 0 ? Qt::AlignLeft : Qt::AlignRight);
    };
    const auto seconds = [](std::int64_t ms, int among) {
        return tr("%1 s").arg(static_cast<double>(ms) / 1000 / std::max(1, among), 0, 'f', 2);
    };
    const std::vector<Part>& parts = progress.parts;
    const bool someRepeat =
        std::ranges::any_of(parts, [&](const Part& part) { return part.times != progress.gamesInParts; });
    const bool someFail = std::ranges::any_of(parts, [](const Part& part) { return part.mistakes > 0; });
    const auto longest =
        static_cast<double>(std::max<std::int64_t>(1, std::ranges::max(parts, {}, &Part::ms).ms));
    const std::vector<Choice> names = trainer.parts();
    put(0, 0, tr("Over your last %n games", nullptr, progress.gamesInParts));
    put(0, 2, tr("Per game"));
    if (someRepeat)
        put(0, 3, tr("Each time"));
    if (someFail)
        put(0, 4, tr("Mistakes"));
    int row = 0;
    for (const Part& part : parts) {
        const QString title = std::ranges::find(names, part.key, &Choice::key)->title;
        put(++row, 0, title);
        QProgressBar* bar = makeProgressBar();
        bar->setAccessibleName(title);
        setShare(*bar, static_cast<double>(part.ms) / longest);
        table_->addWidget(bar, row, 1, Qt::AlignVCenter);
        put(row, 2, seconds(part.ms, progress.gamesInParts));
        if (someRepeat)
            put(row, 3, seconds(part.ms, part.times));
        if (someFail)
            put(row, 4, part.mistakes > 0 ? QString::number(part.mistakes) : "–");
    }
}

} // namespace puzzlebox
