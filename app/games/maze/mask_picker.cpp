#include "app/games/maze/mask_picker.h"

#include "app/games/maze/masks.h"
#include "app/pictures/picture_loader.h"
#include "gamecore/base/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardPaths>

namespace puzzlebox::maze {

QWidget* makeMaskPicker(const QString& mask, const std::function<void(const QString&)>& choose) {
    auto* kinds = new QComboBox;
    kinds->setObjectName("mask");
    kinds->setMaxVisibleItems(14);
    kinds->addItem(MazeText::tr("None"), QString());
    for (const Choice& outline : builtInOutlines())
        kinds->addItem(outline.title, outline.key);
    kinds->addItem(MazeText::tr("A name or a word"), QString(textPrefix));
    kinds->addItem(MazeText::tr("My own picture"), QString(pictureMask));
    const bool isText = mask.startsWith(textPrefix);
    kinds->setCurrentIndex(std::max(0, kinds->findData(isText ? QString(textPrefix) : mask)));
    auto* text = new QLineEdit(isText ? mask.mid(textPrefix.size()) : QString());
    text->setAccessibleName(MazeText::tr("A name or a word"));
    text->setMaxLength(longestMaskText);

    auto* browse = new QPushButton(MazeText::tr("Choose a picture…"));
    browse->setAutoDefault(false);

    auto* picker = new QWidget;
    auto* layout = new QVBoxLayout(picker);
    layout->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{kinds, text, browse})
        layout->addWidget(part);
    picker->setFocusProxy(kinds);

    const auto kind = [kinds] { return kinds->currentData().toString(); };
    const auto showParts = [=] {
        text->setVisible(kind() == textPrefix);
        browse->setVisible(kind() == pictureMask);
    };
    const auto chooseKind = [=] { choose(kind() == textPrefix ? kind() + text->text() : kind()); };
    QObject::connect(kinds, &QComboBox::currentIndexChanged, picker, showParts);
    QObject::connect(kinds, &QComboBox::currentIndexChanged, picker, chooseKind);
    QObject::connect(text, &QLineEdit::textChanged, picker, chooseKind);
    QObject::connect(browse, &QPushButton::clicked, picker, [=] {
        const QString path =
            QFileDialog::getOpenFileName(picker, MazeText::tr("Choose a Picture with a Dark Shape"),
                                         QStandardPaths::writableLocation(QStandardPaths::PicturesLocation),
                                         MazeText::tr("Pictures (%1)").arg(picturePatterns().join(' ')));
        if (!path.isEmpty())
            choose(path);
    });
    showParts();
    return picker;
}

} // namespace puzzlebox::maze
