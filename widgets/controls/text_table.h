#pragma once

#include <QWidget>

class QGridLayout;

namespace puzzlebox {

/// A few figures under their headings. The first column names the rows, and the second is the one to read.
class TextTable : public QWidget {
public:
    TextTable();

    /// The first row has the headings.
    void setRows(const std::vector<QStringList>& rows);
    /// Shades one row, or none for -1.
    void setMarkedRow(int row);

private:
    void paintEvent(QPaintEvent* event) override;
    void setCell(int row, int column, const QString& text);

    QGridLayout* grid_;
    int marked_ = -1;
};

} // namespace puzzlebox
