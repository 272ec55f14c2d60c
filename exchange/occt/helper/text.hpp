#pragma once
#include <string>

namespace helper {

constexpr const char *standardInput = "/dev/stdin";

/* Empty if the file cannot be read. */
std::string load(const std::string &path);

/* Drops a byte-order mark, and ends every line in LF. */
std::string tidyLines(std::string text);

/* Takes what is not UTF-8 as Latin-1. */
std::string toUtf8(std::string text);

} // namespace helper
