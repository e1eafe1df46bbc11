#pragma once

#include <QFileInfo>
#include <QString>

namespace puzzlebox::testing {

/// A public sample kept beside the checkout. Empty where it is absent, and the test should then skip.
QString sharedData(const QString& name);

} // namespace puzzlebox::testing
