#include "widgets/editor/appraisal_card.h"

#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/button.h"
#include "widgets/controls/drawing.h"
#include "widgets/controls/label.h"
#include "widgets/controls/speak.h"
#include "widgets/editor/draft_view.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace puzzlebox {

AppraisalCard::AppraisalCard(DraftView& view)
    : view_(view), icon_(new Drawing(scaled(22))), title_(new Label({}, Label::Tone::Strong)),
      text_(new Label), plea_(new Label({}, Label::Tone::Strong)),
      nextDoubt_(makeButton(makeAction(this, tr("Next doubt"), {}, {}, [&view] { view.showNextDoubt(); }))) {
    auto* picture = new QCheckBox(tr("Show the picture"));
    picture->setChecked(true);
    picture->setFocusPolicy(Qt::TabFocus);
    showPicture_ = picture;
    auto* heading = new QHBoxLayout;
    heading->addWidget(icon_);
    heading->addWidget(title_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(8);
    layout->addLayout(heading);
    for (QWidget* part :
         std::initializer_list<QWidget*>{text_, nextDoubt_, picture, plea_, view.makeControls()})
        if (part != nullptr)
            layout->addWidget(part);
    connect(picture, &QCheckBox::toggled, &view, &DraftView::setPictureShown);
    connect(&view.drafting(), &Drafting::changed, this, &AppraisalCard::refresh);
    connect(&view.drafting(), &Drafting::appraised, this, &AppraisalCard::refresh);
    refresh();
}

// Until the next appraisal comes the last one's words stay, or they would flicker with each stroke.
void AppraisalCard::refresh() {
    const Worksheet& sheet = view_.drafting().sheet();
    const Appraisal* found = view_.drafting().appraisal();
    plea_->say(sheet.plea);
    showPicture_->setVisible(sheet.awaitsCheck());
    nextDoubt_->setVisible(!sheet.doubts.empty());
    if (!sheet.doubts.empty())
        say("warning", &Theme::red, tr("Is this right?"),
            tr("%n ringed places could not be read for sure. Correct what is wrong, then press Accept.",
               nullptr, static_cast<int>(sheet.doubts.size())));
    else if (sheet.awaitsCheck())
        say("hint", &Theme::accent, tr("Is this right?"),
            tr("What was read lies over your picture. Correct what is wrong, then press Accept."));
    else if (found != nullptr && found->tone == Appraisal::Tone::Good)
        say("check", &Theme::green, found->title, found->text);
    else if (found != nullptr)
        say("warning", found->tone == Appraisal::Tone::Bad ? &Theme::red : &Theme::amber, found->title,
            found->text);
}

void AppraisalCard::say(const QString& icon, QColor Theme::* tint, const QString& title,
                        const QString& text) {
    icon_->setArt("icons/" + icon, tint);
    title_->setText(title);
    text_->say(text);
    speak(*this, title + '\n' + text);
}

} // namespace puzzlebox
