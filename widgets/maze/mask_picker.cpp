#include "widgets/maze/mask_picker.h"

#include "gamecore/base/text.h"
#include "widgets/paint/maze/masks.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QImageReader>
#include <QLineEdit>
#include <QStandardPaths>

namespace puzzlebox::maze {
namespace {

QString askForPicture(QWidget* parent) {
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns << "*." + QString::fromLatin1(format);
    return QFileDialog::getOpenFileName(parent, Text::tr("Choose a Picture with a Dark Shape"),
                                        QStandardPaths::writableLocation(QStandardPaths::PicturesLocation),
                                        Text::tr("Pictures (%1)").arg(patterns.join(' ')));
}

} // namespace

QWidget* makeMaskPicker(const QString& mask, const std::function<void(const QString&)>& choose) {
    auto* kinds = new QComboBox;
    kinds->setObjectName("mask");
    kinds->setMaxVisibleItems(14);
    kinds->addItem(Text::tr("None"), QString());
    for (const Choice& outline : builtInOutlines())
        kinds->addItem(outline.title, outline.key);
    kinds->addItem(Text::tr("A name or a word"), QString(textPrefix));
    kinds->addItem(Text::tr("My own picture…"), QString(pictureMask));
    const bool isText = mask.startsWith(textPrefix);
    kinds->setCurrentIndex(std::max(0, kinds->findData(isText ? QString(textPrefix) : mask)));
    auto* text = new QLineEdit(isText ? mask.mid(textPrefix.size()) : QString());
    text->setAccessibleName(Text::tr("A name or a word"));
    text->setMaxLength(longestMaskText);

    auto* picker = new QWidget;
    auto* layout = new QVBoxLayout(picker);
    layout->setContentsMargins({});
    layout->addWidget(kinds);
    layout->addWidget(text);
    text->setVisible(isText);
    picker->setFocusProxy(kinds);

    QObject::connect(text, &QLineEdit::textChanged, picker,
                     [choose](const QString& words) { choose(textPrefix + words); });
    QObject::connect(kinds, &QComboBox::activated, picker,
                     [=, chosen = kinds->currentIndex()](int index) mutable {
                         const QString kind = kinds->itemData(index).toString();
                         const QString value = kind == pictureMask ? askForPicture(picker) : kind;
                         if (kind == pictureMask && value.isEmpty()) {
                             kinds->setCurrentIndex(chosen);
                             return;
                         }
                         chosen = index;
                         text->setVisible(kind == textPrefix);
                         if (kind == textPrefix)
                             text->setFocus();
                         choose(kind == textPrefix ? value + text->text() : value);
                     });
    return picker;
}

} // namespace puzzlebox::maze
