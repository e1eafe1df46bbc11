#pragma once

#include <QWidget>

class QLabel;

namespace puzzlebox {

/// Back, "2 / 5" and Next. It hides while there is only one page.
class Pager : public QWidget {
    Q_OBJECT

public:
    explicit Pager(QWidget* parent = nullptr);

    void setPage(int page, int pages);

signals:
    void turned(int pages);

private:
    QAction* back_;
    QLabel* place_;
    QAction* next_;
};

} // namespace puzzlebox
