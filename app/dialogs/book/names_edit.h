#pragma once

#include <QPlainTextEdit>

namespace puzzlebox {

/// One line for a name, which grows into a list when more are pasted.
class NamesEdit : public QPlainTextEdit {
public:
    NamesEdit();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace puzzlebox
