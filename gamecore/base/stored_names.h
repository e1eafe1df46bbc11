#pragma once

#include <QString>
#include <optional>

namespace puzzlebox {

/// The value of an enumeration whose stored name, in `keys`, is `key`.
template <typename Enum, typename Keys>
std::optional<Enum> fromKey(const Keys& keys, const QString& key) {
    for (size_t index = 0; index < keys.size(); ++index)
        if (key == QLatin1String(keys[index]))
            return static_cast<Enum>(index);
    return std::nullopt;
}

template <typename Enum, typename Keys>
QString toKey(const Keys& keys, Enum value) {
    return QString::fromLatin1(keys[static_cast<size_t>(value)]);
}

} // namespace puzzlebox
