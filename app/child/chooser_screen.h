#pragma once

#include "app/child/child_screen.h"
#include "app/games/module/game_module.h"
#include "gamecore/base/worker.h"

#include <QHash>

namespace puzzlebox {

class Album;
class BigButton;
class Store;

/// Every puzzle by its picture: a shelf for each game, with an arrow that brings more.
class ChooserScreen final : public ChildScreen {
    Q_OBJECT

public:
    ChooserScreen(Store& store, const Album& album, QWidget* parent);

    QString task() const override { return "choose"; }
    void showHow(bool isStuck) override;
    /// Whether there is an unfinished puzzle to go back to.
    void setCanGoBack(bool can);

signals:
    void chosen(const puzzlebox::GameModule* module, const QString& motif);

private:
    struct Shelf {
        const GameModule* module;
        std::vector<Choice> motifs;
        std::vector<BigButton*> tiles;
        BigButton* more = nullptr;
        size_t first = 0;
        QRect place;

        const Choice& motifAt(size_t tile) const { return motifs[(first + tile) % motifs.size()]; }
        QString keyAt(size_t tile) const { return module->rules().key() + '/' + motifAt(tile).key; }
    };

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void addShelf(const GameModule& module);
    void fillShelves();
    void paintNextPicture();

    Store& store_;
    std::vector<Shelf> shelves_;
    size_t tilesShown_ = 0; ///< On each shelf.
    BigButton* album_;
    BigButton* back_;
    QHash<QString, QImage> pictures_;
    Worker painter_{"child's picture"};
};

} // namespace puzzlebox
