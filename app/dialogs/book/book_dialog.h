#pragma once

#include "app/files/printing.h"
#include "gamecore/base/worker.h"

#include <QDialog>
#include <QTimer>

class QProgressBar;

namespace puzzlebox {

class BookForm;
class Label;
class PagesPreview;
class Preferences;

/// The form, the pages that it gives, and the two ways out: a PDF or a printer.
class BookDialog : public QDialog {
    Q_OBJECT

public:
    BookDialog(Preferences& preferences, QWidget* parent);

    void setChild(const QString& name, int age);
    /// The book must be ready, as it is while the button for this is enabled.
    void saveAs(const QString& path);
    /// While pages are going out it stops that, and leaves the dialog open.
    void reject() override;

private:
    void layOut();
    void remake();
    void showBook();
    void showProblem(const QString& problem);
    void showState();
    QString bindingAdvice() const;
    void whenReady(const std::function<void()>& action);
    void askToSave();
    void print();
    void deliver(const Delivery& delivery, const QString& whenDone);

    Preferences& preferences_;
    BookForm* form_;
    PagesPreview* preview_;
    Label* summary_;
    Label* advice_;
    Label* problem_;
    QProgressBar* progress_;
    QPushButton* shuffle_;
    QPushButton* close_;
    QPushButton* print_;
    QPushButton* save_;
    std::shared_ptr<const book::Book> book_; ///< Null unless it is the one that the form asks for.
    std::optional<book::Printout> printout_; ///< The same, for its chosen pages.
    std::function<void()> waiting_;
    QTimer typingPause_;
    Worker maker_{"book"};
    Worker deliverer_{"book delivery"};
};

} // namespace puzzlebox
