#include "exchange/occt/helper/text.hpp"

#include "exchange/occt/helper/channel.hpp"

#include <algorithm>

namespace helper {
namespace {

bool isBeyondAscii(char c) {
    return static_cast<unsigned char>(c) >= 0x80;
}

} // namespace

std::string tidyLines(std::string text) {
    size_t kept = 0;
    for (size_t i = text.starts_with("\xEF\xBB\xBF") ? 3 : 0; i < text.size(); i++)
        if (text[i] != '\r' || text[i + 1] != '\n')
            text[kept++] = text[i] == '\r' ? '\n' : text[i];
    text.resize(kept);
    return text;
}

std::string decodeName(const std::string &name) {
    return std::ranges::any_of(name, isBeyondAscii) ? ask(LAMI_RECORD_NAME, name) : name;
}

/* Each run from a byte beyond ASCII to the end of its string, comment or line is one name. Those
 * ends are safe to look for: no common encoding has them as the second byte of a letter. */
std::string decodeStep(std::string text) {
    auto at = std::ranges::find_if(text, isBeyondAscii);
    if (at == text.end())
        return text;
    /* Nothing in the header is shown, so its encoding is not worth a warning. */
    if (const size_t headerSize = text.find("ENDSEC"); headerSize != std::string::npos)
        std::replace_if(text.begin(), text.begin() + std::ptrdiff_t(headerSize), isBeyondAscii,
                        '?');
    std::string result;
    for (at = text.begin(); at != text.end();) {
        const auto start = std::find_if(at, text.end(), isBeyondAscii);
        result.append(at, start);
        std::string name;
        for (at = start; at != text.end() && *at != '\'' && *at != '*'; ++at) {
            if (*at != '\n')
                name += *at;
            else if (!isBeyondAscii(at[-1])) /* Writers wrap a long name even within a letter. */
                break;
        }
        result += decodeName(name);
    }
    return result;
}

} // namespace helper
