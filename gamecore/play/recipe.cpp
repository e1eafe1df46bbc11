#include "gamecore/play/recipe.h"

namespace puzzlebox {

QJsonObject Recipe::toJson(const QJsonObject& puzzle) const {
    return toJson(puzzle, attachmentKey(puzzle));
}

QJsonObject Recipe::toJson(const QJsonObject& puzzle, const QString& attachmentField) const {
    QJsonObject brief = options;
    if (!attachmentField.isEmpty() && options[attachmentField] == puzzle[attachmentField])
        brief[attachmentField] = QJsonValue::Null;
    return {{"level", level}, {"columns", size.columns}, {"rows", size.rows}, {"options", brief}};
}

Recipe Recipe::fromJson(const QJsonObject& json, const QJsonObject& puzzle) {
    QJsonObject options = json["options"].toObject();
    for (const QString& key : options.keys())
        if (options.value(key).isNull())
            options.insert(key, puzzle[key]);
    return {json["level"].toString(), {json["columns"].toInt(), json["rows"].toInt()}, options};
}

QString attachmentKey(const QJsonObject& puzzle) {
    for (auto field = puzzle.begin(); field != puzzle.end(); ++field)
        if (field->toString().startsWith("data:"))
            return field.key();
    return {};
}

QString sizeKey(Size size) {
    return QStringLiteral("%1x%2").arg(size.columns).arg(size.rows);
}

QString sizeTitle(Size size) {
    return QStringLiteral("%1×%2").arg(size.columns).arg(size.rows);
}

} // namespace puzzlebox
