#include "gamecore/slide/solver/patterns.h"

#include "gamecore/files/safe_write.h"
#include "gamecore/play/recipe.h"

#include <QCryptographicHash>
#include <QDir>

// A file is each table's bits in turn, then a checksum of those and of what they are tables of.

namespace puzzlebox::slide {
namespace {

constexpr int formatVersion = 1;
constexpr int fewestCellsWorthAFile = 14;

template <typename Item>
QByteArrayView bytesOf(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(Item))};
}

QByteArray checksum(const Patterns& patterns) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(bytesOf(std::vector{formatVersion, patterns.size.columns, patterns.size.rows}));
    for (const Patterns::Split& split : patterns.splits) {
        for (const PatternTable& table : split) {
            hash.addData(bytesOf(table.tiles()));
            hash.addData(bytesOf(table.bits()));
        }
    }
    return hash.result();
}

bool load(Patterns& patterns, const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return false;
    for (Patterns::Split& split : patterns.splits) {
        for (PatternTable& table : split) {
            PatternTable::Bits bits(table.wordCount());
            const qsizetype length = bytesOf(bits).size();
            if (file.read(reinterpret_cast<char*>(bits.data()), length) != length)
                return false;
            table.adopt(std::move(bits));
        }
    }
    const QByteArray expected = checksum(patterns);
    return file.read(expected.size() + 1) == expected;
}

void store(const Patterns& patterns, const QString& path) {
    QByteArray bytes;
    for (const Patterns::Split& split : patterns.splits)
        for (const PatternTable& table : split)
            bytes.append(bytesOf(table.bits()));
    // A table that cannot be stored is built again next time, so a failure is no one's concern.
    if (QDir().mkpath(QFileInfo(path).path()))
        static_cast<void>(writeFile(path, bytes + checksum(patterns)));
}

} // namespace

bool loadOrBuild(Patterns& patterns, const QString& folder, const Job& job) {
    const bool hasFile = !folder.isEmpty() && patterns.size.cells() >= fewestCellsWorthAFile;
    const QString path = QDir(folder).filePath("slide-" + sizeKey(patterns.size) + ".table");
    if (hasFile && load(patterns, path))
        return true;
    for (Patterns::Split& split : patterns.splits)
        for (PatternTable& table : split)
            if (!table.build(job))
                return false;
    if (hasFile)
        store(patterns, path);
    return true;
}

} // namespace puzzlebox::slide
