#pragma once

#include "widgets/board/game_view.h"

namespace puzzlebox {

class MazeView final : public GameView {
    Q_OBJECT

public:
    explicit MazeView(const ViewContext& context);

    QStringList instructions() const override;
};

} // namespace puzzlebox
