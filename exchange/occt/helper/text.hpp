/* Brings a file's text to the one form that Open CASCADE's parsers take. */
#pragma once
#include <string>

namespace helper {

/* Drops a byte-order mark, and ends every line in LF. */
std::string tidyLines(std::string text);

/* Both give UTF-8. The library converts, as it knows the encoding. */
std::string decodeName(const std::string &name);
std::string decodeStep(std::string text);

} // namespace helper
