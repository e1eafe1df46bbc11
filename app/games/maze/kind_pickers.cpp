#include "app/games/maze/kind_pickers.h"

#include "app/games/maze/kinds.h"
#include "app/games/maze/masks.h"
#include "app/games/maze/thumbnails.h"
#include "app/pictures/picture_loader.h"
#include "gamecore/base/text.h"
#include "widgets/controls/appearance.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QStandardPaths>

namespace puzzlebox::maze {
namespace {

/// It drops down a grid of pictures.
class PictureBox final : public QComboBox {
public:
    PictureBox(const QString& key, const QString& character) : thumbnails_(new Thumbnails(character, this)) {
        constexpr int columns = 4;
        setObjectName(key);
        setModel(thumbnails_);
        // Or it asks for every picture, to measure it.
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setIconSize({scaled(64), scaled(40)});
        auto* grid = new QListView;
        setView(grid);
        Thumbnails::layOut(*grid, 120);
        grid->setMinimumWidth(columns * grid->gridSize().width() + 24);
        connect(thumbnails_, &QAbstractItemModel::modelReset, this, [=, this] {
            const int rows = std::min((count() + columns - 1) / columns, 4);
            setMaxVisibleItems(1);
            grid->setMinimumHeight(rows * grid->gridSize().height() + 4);
        });
    }

    void setSamples(std::vector<Sample> samples) {
        const QSignalBlocker quiet(this);
        thumbnails_->setSamples(std::move(samples));
    }

    QString key() const { return currentData(Thumbnails::keyRole).toString(); }

    /// A key that it lacks is a file's path, which its last entry stands for.
    void showKey(const QString& key) {
        const QSignalBlocker quiet(this);
        const int row = thumbnails_->rowOf(key);
        setCurrentIndex(row >= 0 ? row : count() - 1);
    }

private:
    Thumbnails* thumbnails_;
};

class MotifPicker final : public QWidget {
public:
    MotifPicker(const Option& option, RecipeDraft& draft, const QString& character)
        : option_(option.key), draft_(draft), motifs_(new PictureBox(option.key, character)),
          text_(new QLineEdit), browse_(new QPushButton(MazeText::tr("Choose a picture…"))) {
        motifs_->setAccessibleName(option.title);
        text_->setAccessibleName(MazeText::tr("A name or a word"));
        text_->setMaxLength(longestMaskText);
        browse_->setAutoDefault(false);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        for (QWidget* part : std::initializer_list<QWidget*>{motifs_, text_, browse_})
            layout->addWidget(part);
        setFocusProxy(motifs_);

        const auto chooseShown = [this] {
            choose(motifs_->key() == textPrefix ? textPrefix + text_->text() : motifs_->key());
        };
        connect(motifs_, &QComboBox::currentIndexChanged, this, chooseShown);
        connect(text_, &QLineEdit::textEdited, this, chooseShown);
        connect(browse_, &QPushButton::clicked, this, &MotifPicker::askForPicture);
        draft.follow(this, [this] { showDraft(); });
    }

private:
    void choose(const QString& motif) { draft_.set(withMotif(draft_.recipe(), motif)); }

    void showDraft() {
        const QString kind = kindOf(draft_.recipe());
        if (motifOption(kind) != option_)
            return;
        if (std::exchange(kind_, kind) != kind) {
            std::vector<Sample> samples = motifSamples(kind);
            if (kind != sceneKind)
                std::ranges::move(ownMotifSamples(kind), std::back_inserter(samples));
            motifs_->setSamples(std::move(samples));
        }
        const QString motif = motifOf(draft_.recipe());
        const bool isText = motif.startsWith(textPrefix);
        motifs_->showKey(isText ? textPrefix : motif);
        if (isText && textPrefix + text_->text() != motif)
            text_->setText(motif.mid(textPrefix.size()));
        text_->setVisible(isText);
        browse_->setVisible(motifs_->key() == pictureMask);
    }

    void askForPicture() {
        const QString path =
            QFileDialog::getOpenFileName(this, MazeText::tr("Choose a Picture with a Dark Shape"),
                                         QStandardPaths::writableLocation(QStandardPaths::PicturesLocation),
                                         MazeText::tr("Pictures (%1)").arg(picturePatterns().join(' ')));
        if (!path.isEmpty())
            choose(path);
    }

    QString option_;
    QString kind_; ///< Whose motifs are listed.
    RecipeDraft& draft_;
    PictureBox* motifs_;
    QLineEdit* text_;
    QPushButton* browse_;
};

} // namespace

QWidget* makeKindPicker(RecipeDraft& draft, const QString& character) {
    auto* kinds = new PictureBox("shape", character);
    kinds->setSamples(kindSamples());
    draft.follow(kinds, [kinds, &draft] { kinds->showKey(kindOf(draft.recipe())); });
    QObject::connect(kinds, &QComboBox::currentIndexChanged, &draft,
                     [kinds, &draft] { draft.set(withKind(draft.recipe(), kinds->key())); });
    return kinds;
}

QWidget* makeMotifPicker(const Option& option, RecipeDraft& draft, const QString& character) {
    return new MotifPicker(option, draft, character);
}

} // namespace puzzlebox::maze
