#include "app/games/maze/shape_dialog.h"

#include "app/games/maze/kinds.h"
#include "app/games/maze/thumbnails.h"
#include "gamecore/maze/generate/levels.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "gamecore/maze/maze_rules.h"
#include "gamecore/play/next_recipe.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/dialog_parts.h"
#include "widgets/controls/label.h"

#include <QGridLayout>
#include <QListView>
#include <QPushButton>

namespace puzzlebox::maze {
namespace {

/// The Journey chooses its own shapes, so to choose one is to leave it, for the level that is as hard.
Recipe offTheJourney(const Recipe& recipe) {
    if (journeyLevelOf(recipe) == 0)
        return recipe;
    const Spec spec = specOf(recipe);
    const Recipe level = rules().levels()[nearestLevel(spec.grade->least)].recipe;
    const Recipe alike = withKind(level, kindOf(recipe));
    return spec.reveal ? alike : withMotif(alike, spec.scene.isEmpty() ? spec.mask : spec.scene);
}

} // namespace

ShapeDialog::ShapeDialog(const Recipe& current, const QString& character, QWidget* parent)
    : QDialog(parent), start_(offTheJourney(current)), kinds_(new Thumbnails(character, this)),
      motifs_(new Thumbnails(character, this)), kindList_(new QListView), motifList_(new QListView),
      description_(new Label({}, Label::Tone::Strong)) {
    setWindowTitle(tr("Choose a Kind of Maze"));
    kinds_->setSamples(kindSamples());
    kindList_->setObjectName("kinds");
    kindList_->setAccessibleName(tr("Kinds of maze"));
    kindList_->setModel(kinds_);
    kindList_->setIconSize({scaled(88), scaled(55)});
    kindList_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    kindList_->setFixedWidth(kindList_->sizeHintForColumn(0) + scaled(16));
    motifList_->setObjectName("motifs");
    motifList_->setModel(motifs_);
    Thumbnails::layOut(*motifList_, 136);
    auto* buttons = makeDialogButtons(*this, tr("&Play"));

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSpacing(12);
    layout->addWidget(kindList_, 0, 0, 2, 1);
    layout->addWidget(description_, 0, 1);
    layout->addWidget(motifList_, 1, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);

    for (const QListView* list : {kindList_, motifList_})
        connect(list, &QListView::doubleClicked, this, &QDialog::accept);
    connect(kindList_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &ShapeDialog::showMotifs);
    kindList_->setCurrentIndex(kinds_->index(kinds_->rowOf(kindOf(start_))));
    const QSize roomy(kindList_->width() + 4 * motifList_->gridSize().width() + scaled(68),
                      kinds_->rowCount() * kindList_->sizeHintForRow(0) + buttons->sizeHint().height() + 52);
    resizeOnScreen(*this, roomy);
    kindList_->setFocus();
}

Recipe ShapeDialog::asChosenKind() const {
    return withKind(start_, kindList_->currentIndex().data(Thumbnails::keyRole).toString());
}

void ShapeDialog::showMotifs() {
    const Recipe recipe = asChosenKind();
    description_->setText(kindList_->currentIndex().data(Qt::AccessibleDescriptionRole).toString());
    motifList_->setAccessibleName(kindList_->currentIndex().data().toString());
    motifs_->setSamples(motifSamples(kindOf(recipe)));
    // None is marked for the player's own text or picture, which then stays.
    motifList_->setCurrentIndex(motifs_->index(motifs_->rowOf(motifOf(recipe))));
}

Recipe ShapeDialog::recipe() const {
    Recipe recipe = asChosenKind();
    if (motifList_->selectionModel()->hasSelection())
        recipe = withMotif(recipe, motifList_->currentIndex().data(Thumbnails::keyRole).toString());
    return rules().validate(recipe) ? recipe : atLevel(rules(), recipe, *rules().level("hard"));
}

} // namespace puzzlebox::maze
