#include "gamecore/play/recipe.h"

namespace puzzlebox {

QJsonObject Recipe::toJson() const {
    return {{"level", level}, {"columns", size.columns}, {"rows", size.rows}, {"options", options}};
}

Recipe Recipe::fromJson(const QJsonObject& json) {
    return {json["level"].toString(),
            {json["columns"].toInt(), json["rows"].toInt()},
            json["options"].toObject()};
}

QString sizeKey(Size size) {
    return QStringLiteral("%1x%2").arg(size.columns).arg(size.rows);
}

QString sizeTitle(Size size) {
    return QStringLiteral("%1×%2").arg(size.columns).arg(size.rows);
}

} // namespace puzzlebox
