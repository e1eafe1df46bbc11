#pragma once

#include "gamecore/base/worker.h"
#include "gamecore/play/rulebook.h"
#include "widgets/controls/card.h"

#include <QImage>

namespace puzzlebox {

/// A sample board, made and painted on a worker.
class BoardPreview final : public Card {
    Q_OBJECT

public:
    explicit BoardPreview(QString character);

    const QImage& image() const { return image_; }
    void showBoard(const Rulebook& rules, const Recipe& recipe);
    void clear();

signals:
    /// The recipe passed its checks, yet no board came of it.
    void failed(const QString& reason);

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void request();

    QString character_;
    const Rulebook* rules_ = nullptr;
    Recipe recipe_;
    QImage image_;
    Worker painter_{"board preview"};
};

} // namespace puzzlebox
