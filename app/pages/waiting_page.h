#pragma once

#include "app/pages/page.h"

namespace puzzlebox {

class Notice;

/// Stands in for a game that takes a while to make or to read.
class WaitingPage final : public Page {
    Q_OBJECT

public:
    WaitingPage();

    PageMenus menus() const override { return {.game = {cancel_}}; }
    void showWork(const QString& text);
    void setProgress(double share);

signals:
    void cancelled();

private:
    Notice* notice_;
    QAction* cancel_;
};

} // namespace puzzlebox
