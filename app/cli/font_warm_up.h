#pragma once

#include <future>

namespace puzzlebox::cli {

/// Getting to know the system's fonts is a sixth of a launch, and needs nothing else that a launch does.
/// So another thread reads fontconfig's settings while Qt connects to the display, and then lists the
/// families while the store opens.
class FontWarmUp {
public:
    FontWarmUp();

    /// Call it once there is an application. The answer must be let go of before the application is.
    [[nodiscard]] std::future<void> listFamilies();

private:
    std::future<void> settingsRead_;
};

} // namespace puzzlebox::cli
