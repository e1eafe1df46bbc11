#pragma once

#include <QStringList>
#include <cstdio>

/// The command line's words and streams, which are Unicode and exact on every system.
namespace puzzlebox::cli {

/// The words of the call, from the program's name on.
QStringList wordsOfCall(int argc, char** argv);

/// Stops Windows from changing line ends, and from ending the input at a Ctrl+Z.
void keepStreamsExact();

bool isTerminal(std::FILE* stream);

/// Writes UTF-8 and flushes it. False if that fails.
bool writeTo(std::FILE* stream, const QByteArray& text);

} // namespace puzzlebox::cli
