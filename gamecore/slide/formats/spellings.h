#pragma once

#include "gamecore/files/clean_text.h"

namespace puzzlebox::slide {

/// Ways of writing tiles that are tried only when the plain one fails, since a title may look like them.
/// Each takes in the one before it, but for the last, which takes in only the notes.
enum class Spelling : std::uint8_t { Plain, WithNotes, Dashed, RunTogether };

/// The line as it would be written plainly. Only RunTogether moves a character.
QString respelled(QStringView line, Spelling spelling);

} // namespace puzzlebox::slide
