#include "widgets/mines/sentence_label.h"

#include "widgets/controls/appearance.h"
#include "widgets/paint/mines/explanation_painter.h"

#include <QBuffer>
#include <QEvent>
#include <QPainter>

namespace puzzlebox::mines {

SentenceLabel::SentenceLabel(Tone tone) : Label({}, tone) {
    setTextFormat(Qt::RichText);
    setTextInteractionFlags(Qt::NoTextInteraction);
}

void SentenceLabel::setSentence(const QString& sentence) {
    sentence_ = sentence;
    QString html;
    for (const QChar character : sentence.toHtmlEscaped())
        html += signOf(character) ? pictureOf(character) : character;
    setAccessibleName(withoutSigns(sentence));
    say(html);
}

QString SentenceLabel::pictureOf(QChar sign) const {
    const int side = fontMetrics().height() * 4 / 3;
    QImage image(QSize(side, side) * devicePixelRatio(), QImage::Format_RGB32);
    QPainter painter(&image);
    paintSign(painter, *signOf(sign), image.rect(), currentTheme());
    painter.end();
    QBuffer png;
    image.save(&png, "PNG");
    return QStringLiteral(
               "<img style='vertical-align:middle' width=%1 height=%1 src='data:image/png;base64,%2'>")
        .arg(side)
        .arg(QString::fromLatin1(png.data().toBase64()));
}

void SentenceLabel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && !sentence_.isEmpty())
        setSentence(sentence_);
    Label::changeEvent(event);
}

} // namespace puzzlebox::mines
