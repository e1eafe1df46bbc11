#pragma once

#include "app/window/application.h"
#include "tests/stress/frames.h"

namespace puzzlebox::testing {

/// Prints a Frame before each paint and each write that has something new.
class Witness : public QObject {
public:
    explicit Witness(Application& application);
    /// The store keeps what its writes rest on for as long as any of them waits.
    ~Witness() override {
        *beforeWrite_ = [](Database&) {};
    }

    /// The process stands still at that many lines from the area: the earliest that a frame can be seen.
    void stopAt(const QString& area, int lines);
    /// Until a new window has been painted, the area is that of players.
    void expectNewWindow();
    bool sawAnswer() const { return sawAnswer_; }

    QVariantMap counts;     ///< For the next frame: what cannot be told from the widgets.
    int replaysOffered = 0; ///< What an import's whole bar stands for.

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    Frame frameNow(bool isShown) const;
    void readBoard(Frame& frame) const;
    void readTraining(Frame& frame);
    void print(const Frame& frame);

    Application& application_;
    std::shared_ptr<Store::Write> beforeWrite_;
    Frame last_;
    bool changesPlayer_ = false;
    bool sawAnswer_ = false; ///< To the drill on screen.
    int answers_ = 0;
    QString stopArea_;
    int linesLeft_ = 0;
};

} // namespace puzzlebox::testing
