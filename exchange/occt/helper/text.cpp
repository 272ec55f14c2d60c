/* Brings a file's text to the one form that Open CASCADE's parsers take. */
#include "exchange/occt/helper/text.hpp"

#include <fstream>
#include <iconv.h>
#include <sstream>
#include <stdexcept>

namespace helper {

std::string load(const std::string &path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return std::move(bytes).str();
}

std::string tidyLines(std::string text) {
    size_t kept = 0;
    for (size_t i = text.starts_with("\xEF\xBB\xBF") ? 3 : 0; i < text.size(); i++)
        if (text[i] != '\r' || text[i + 1] != '\n')
            text[kept++] = text[i] == '\r' ? '\n' : text[i];
    text.resize(kept);
    return text;
}

std::string toUtf8(std::string text) {
    static iconv_t checker = iconv_open("UTF-8", "UTF-8");
    if (reinterpret_cast<intptr_t>(checker) == -1)
        throw std::runtime_error("this system cannot convert UTF-8 text");
    std::string result;
    result.reserve(text.size());
    char *from = text.data();
    for (size_t left = text.size(); left > 0;) {
        char buffer[4096];
        char *to = buffer;
        size_t room = sizeof buffer;
        iconv(checker, &from, &left, &to, &room);
        result.append(buffer, to);
        if (to == buffer) {
            const auto byte = static_cast<unsigned char>(*from++);
            result += {static_cast<char>(0xC0U | byte >> 6U), static_cast<char>(byte & 0xBFU)};
            left--;
        }
    }
    return result;
}

} // namespace helper
