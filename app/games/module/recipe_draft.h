#pragma once

#include "gamecore/play/recipe.h"

#include <QObject>

namespace puzzlebox {

/// A recipe that several controls edit. Each follows `changed`, since one choice may drop another.
class RecipeDraft final : public QObject {
    Q_OBJECT

public:
    explicit RecipeDraft(Recipe start) : recipe_(std::move(start)) {}

    const Recipe& recipe() const { return recipe_; }

    void set(const Recipe& recipe) {
        if (std::exchange(recipe_, recipe) != recipe)
            emit changed();
    }

    void setOption(const QString& key, const QJsonValue& value) {
        Recipe next = recipe_;
        next.options[key] = value;
        set(next);
    }

    /// Calls `show` now, and after each change for as long as `control` lives.
    void follow(QObject* control, const std::function<void()>& show) const {
        connect(this, &RecipeDraft::changed, control, show);
        show();
    }

signals:
    void changed();

private:
    Recipe recipe_;
};

} // namespace puzzlebox
