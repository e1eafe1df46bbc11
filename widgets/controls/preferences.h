#pragma once

#include "gamecore/play/rulebook.h"

#include <QVariantMap>

class QAction;

namespace puzzlebox {

/// A stored preference and what it is until the player changes it. Keys are never renamed.
template <typename T>
struct Setting {
    const char* key;
    T fallback;
};
using Switch = Setting<bool>;
using Pick = Setting<const char*>;

inline constexpr Switch animationsSetting{"view/animations", true};
/// Whether the player has opened the figures for experts, in any game.
inline constexpr Switch detailsSetting{"play/details", false};
inline constexpr Pick themeSetting{"view/theme", "system"};

/// The preferences as they stand. Whoever keeps them on the disk listens to `changed`.
class Preferences : public QObject {
    Q_OBJECT

public:
    explicit Preferences(QVariantMap values = {}) : values_(std::move(values)) {}

    bool isOn(Switch setting) const { return values_.value(setting.key, setting.fallback).toBool(); }
    QString picked(Pick setting) const { return values_.value(setting.key, setting.fallback).toString(); }
    QVariant value(const QString& key) const { return values_.value(key); }
    const QVariantMap& values() const { return values_; }
    void set(const QString& key, const QVariant& value);

    /// How long a motion of `ms` lasts: no time at all where animations are off.
    int motionMs(int ms) const { return isOn(animationsSetting) ? ms : 0; }

    /// A checkable action that stays in step with the setting.
    QAction* action(Switch setting, const QString& title, QObject* parent);
    /// A submenu of the same, one for each choice of a setting.
    QAction* menu(Pick setting, const QString& title, const std::vector<Choice>& choices, QWidget* parent);

signals:
    void changed(const QString& key);

private:
    QVariantMap values_;
};

} // namespace puzzlebox
