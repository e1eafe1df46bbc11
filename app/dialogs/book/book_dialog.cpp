#include "app/dialogs/book/book_dialog.h"

#include "app/dialogs/book/book_form.h"
#include "app/dialogs/book/pages_preview.h"
#include "gamecore/base/text.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/dialog_parts.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/label.h"
#include "widgets/controls/progress_bar.h"

#include <QBoxLayout>
#include <QDir>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>

namespace puzzlebox {
namespace {

QString fileNameFor(QString title) {
    static const QRegularExpression unsafe(R"([\\/:*?"<>|.])");
    const QString name = title.replace(unsafe, " ").left(60).simplified();
    return (name.isEmpty() ? "Puzzlebox" : name) + ".pdf";
}

} // namespace

BookDialog::BookDialog(Preferences& preferences, QWidget* parent)
    : QDialog(parent), preferences_(preferences), form_(new BookForm(preferences)),
      preview_(new PagesPreview), summary_(new Label({}, Label::Tone::Strong)), advice_(new Label),
      problem_(new Label({}, Label::Tone::Problem)), progress_(makeProgressBar()),
      shuffle_(new QPushButton(tr("&Different Puzzles"))), close_(new QPushButton),
      print_(new QPushButton(tr("&Print…"))), save_(new QPushButton(tr("&Save PDF…"))) {
    setWindowTitle(tr("Make a Book"));
    save_->setObjectName("save");
    print_->setObjectName("print");
    close_->setObjectName("close");
    problem_->setObjectName("problem");
    summary_->setObjectName("summary");
    layOut();

    typingPause_.setSingleShot(true);
    typingPause_.setInterval(120);
    connect(&typingPause_, &QTimer::timeout, this, &BookDialog::remake);
    connect(form_, &BookForm::specChanged, this, [this] {
        maker_.cancel();
        book_ = nullptr;
        typingPause_.start();
    });
    connect(form_, &BookForm::selectionChanged, this, &BookDialog::showBook);
    for (const Worker* worker : {&maker_, &deliverer_})
        connect(worker, &Worker::progressed, this, [this](double share) { setShare(*progress_, share); });
    connect(shuffle_, &QPushButton::clicked, form_, &BookForm::shuffle);
    connect(close_, &QPushButton::clicked, this, &BookDialog::reject);
    connect(print_, &QPushButton::clicked, this, [this] { whenReady([this] { print(); }); });
    connect(save_, &QPushButton::clicked, this, [this] { whenReady([this] { askToSave(); }); });
    remake();
    form_->setFocus();
}

void BookDialog::setChild(const QString& name, int age) {
    form_->setChild(name, age);
}

void BookDialog::layOut() {
    QScrollArea* side = makeScroller(form_);
    side->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    side->setFixedWidth(scaled(350));
    auto* middle = new QHBoxLayout;
    middle->addWidget(side);
    middle->addWidget(preview_, 1);

    auto* words = new QVBoxLayout;
    words->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{summary_, advice_, problem_, progress_})
        words->addWidget(part);
    auto* bottom = new QHBoxLayout;
    bottom->setSpacing(8);
    bottom->addLayout(words, 1);
    for (QPushButton* button : {shuffle_, close_, print_, save_}) {
        button->setAutoDefault(false);
        bottom->addWidget(button, 0, Qt::AlignBottom);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 20, 20, 16);
    layout->setSpacing(14);
    layout->addLayout(middle, 1);
    layout->addLayout(bottom);
    save_->setDefault(true);
    resize(QSize(scaled(1090), scaled(730)).boundedTo(screen()->availableSize() * 0.92));
}

void BookDialog::remake() {
    const auto spec = form_->spec();
    if (!spec)
        return showProblem(spec.error().message);
    maker_.run([spec = *spec](const Job& job) { return book::makeBook(spec, job); },
               [this](Result<book::Book> made) {
                   if (!made)
                       return showProblem(made.error().message);
                   book_ = std::make_shared<const book::Book>(std::move(*made));
                   showBook();
               });
    setShare(*progress_, 0);
    maker_.waitBriefly(std::chrono::milliseconds(30));
    showState();
}

void BookDialog::showBook() {
    if (!book_)
        return;
    const int pages = static_cast<int>(book_->pages.size());
    const auto wanted = book::pagesIn(form_->range(), pages);
    if (!wanted)
        return showProblem(wanted.error().message);
    printout_ = *book::printoutOf(book_, form_->range(), form_->pass().value_or(book::Pass::Both));
    preview_->showBook(book_, *wanted);
    const book::Imposition& imposition = printout_->imposition;
    const int sheets = static_cast<int>(
        imposition.booklet ? book::impose(imposition).size() / (imposition.pass == book::Pass::Both ? 2 : 1)
                           : static_cast<size_t>(std::ranges::count(*wanted, true)));
    summary_->say(tr("%1 · %n sheets of paper", nullptr, sheets).arg(book_->subtitle));
    advice_->say(bindingAdvice());
    problem_->say({});
    const auto waiting = std::exchange(waiting_, {});
    showState();
    if (waiting)
        waiting();
}

void BookDialog::showProblem(const QString& problem) {
    printout_.reset();
    waiting_ = {};
    preview_->fade();
    summary_->say({});
    advice_->say({});
    problem_->say(problem);
    showState();
}

void BookDialog::showState() {
    const bool isDelivering = deliverer_.isBusy();
    progress_->setVisible(isDelivering || maker_.isBusy());
    form_->setEnabled(!isDelivering);
    shuffle_->setEnabled(!isDelivering);
    for (QPushButton* button : {print_, save_})
        button->setEnabled(!isDelivering && (printout_ || maker_.isBusy()));
    close_->setText(isDelivering || waiting_ ? tr("Cancel") : tr("Close"));
}

QString BookDialog::bindingAdvice() const {
    if (!form_->pass())
        return printout_ && printout_->imposition.twoSided
                   ? tr("In a PDF, a blank page follows each cut-out, for printing on both sides.")
                   : QString();
    switch (*form_->pass()) {
    case book::Pass::Both:
        return tr("Print on both sides, turning on the short edge. Fold the pile in half and staple it.");
    case book::Pass::Fronts: return tr("Print the fronts now. The backs come next.");
    default:
        return tr("Put the pile back in the tray, blank side to be printed, and print the backs. "
                  "If the printer takes the last sheet first, choose “backs, last first”.");
    }
}

// A quick hand is not turned away: what it asked for happens once the book is made.
void BookDialog::whenReady(const std::function<void()>& action) {
    if (book_ && printout_)
        return action();
    waiting_ = action;
    showState();
}

void BookDialog::askToSave() {
    askWhereToSave(*this, preferences_, tr("Save the Book"), tr("PDF files (*.pdf)"),
                   fileNameFor(book_->title), [this](const QString& path) { saveAs(path); });
}

void BookDialog::saveAs(const QString& path) {
    deliver([printout = *printout_, path](const Job& job) { return book::savePdf(printout, path, job); },
            tr("Saved as “%1”.").arg(QDir::toNativeSeparators(path)));
}

void BookDialog::print() {
    askToPrint(*this, *printout_,
               [this](const Delivery& delivery) { deliver(delivery, tr("Sent to print.")); });
}

void BookDialog::deliver(const Delivery& delivery, const QString& whenDone) {
    form_->remember();
    deliverer_.run(delivery, [this, whenDone](const Result<>& done) {
        if (done && form_->pass() == book::Pass::Fronts)
            form_->setPass(book::Pass::Backs);
        if (!done)
            problem_->say(done.error().message);
        else
            advice_->say((whenDone + '\n' + bindingAdvice()).trimmed());
        showState();
    });
    setShare(*progress_, 0);
    advice_->say({});
    problem_->say({});
    showState();
}

void BookDialog::reject() {
    if (!deliverer_.isBusy() && !waiting_)
        return QDialog::reject();
    deliverer_.cancel();
    waiting_ = {};
    advice_->say(cancellation().message);
    showState();
}

} // namespace puzzlebox
