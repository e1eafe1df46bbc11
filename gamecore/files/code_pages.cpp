#include "gamecore/files/code_pages.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <QStringDecoder>
#endif

namespace puzzlebox {

std::optional<QString> decodeIn(CodePage page, const QByteArray& bytes) {
#ifdef Q_OS_WIN
    // Qt has its code pages from ICU, which it does not bring to Windows.
    std::wstring text(bytes.size(), 0);
    const int length = MultiByteToWideChar(UINT(page), MB_ERR_INVALID_CHARS, bytes.constData(),
                                           int(bytes.size()), text.data(), int(text.size()));
    return length > 0 ? std::optional(QString::fromWCharArray(text.data(), length)) : std::nullopt;
#else
    QStringDecoder decoder(page == CodePage::Chinese ? "GB18030" : "windows-1252",
                           QStringDecoder::Flag::Stateless);
    const QString text = decoder(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(text);
#endif
}

} // namespace puzzlebox
