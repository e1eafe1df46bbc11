#pragma once

#include "app/book/book.h"
#include "gamecore/base/worker.h"

#include <QAbstractScrollArea>

namespace puzzlebox {

/// A book's pages side by side. Those in view are painted on a worker.
class PagesPreview : public QAbstractScrollArea {
    Q_OBJECT

public:
    PagesPreview();

    /// Pages that are not `wanted` are faded.
    void showBook(std::shared_ptr<const book::Book> book, std::vector<bool> wanted);
    /// Fades every page: the book is no longer the one that is asked for.
    void fade();

private:
    struct Picture {
        QImage image;
        bool isStale = false; ///< Still shown until its successor is ready, so that nothing flickers.
    };

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void layOut();
    QRect placeOf(int page) const;
    void request(int page);

    std::shared_ptr<const book::Book> book_;
    std::vector<bool> wanted_;
    std::map<int, Picture> pictures_;
    bool isZoomed_ = false;
    int columns_ = 1;
    QSize pageSize_;
    Worker painter_{"book preview"};
};

} // namespace puzzlebox
