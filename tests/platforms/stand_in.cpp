/* Takes the STEP helper's place where there is no Open CASCADE. It prepares its process and uses
 * its channel as the real one does, and then does what $LAMINA_STAND_IN says. */
#include "exchange/occt/helper/system.hpp"
#include "exchange/occt/protocol.h"

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <thread>

namespace {

std::string contentOf(const std::string &path) {
    std::ostringstream content;
    content << std::ifstream(path, std::ios::binary).rdbuf();
    return content.str();
}

std::string receiveAnswer() {
    uint64_t size = 0;
    helper::readFromHost(reinterpret_cast<char *>(&size), sizeof size);
    std::string answer(size, '\0');
    helper::readFromHost(answer.data(), size);
    return answer;
}

void send(lami_record record, std::string_view content) {
    helper::writeToHost({reinterpret_cast<const char *>(&record), sizeof record});
    helper::writeToHost(content);
}

void complain(std::string_view text) {
    send({LAMI_RECORD_ERROR, text.size()}, text);
}

} // namespace

int main(int count, char **arguments) {
    helper::leaveTheHostAlone();
    const char *wish = std::getenv("LAMINA_STAND_IN");
    const std::string task = wish && count > 4 ? wish : "leave";
    std::puts("Open CASCADE prints, which must not reach the host.");
    if (task == "leave")
        std::_Exit(1);
    if (task == "hang")
        std::this_thread::sleep_for(std::chrono::hours(1));
    const std::string model = receiveAnswer();
    if (task == "crash")
        __builtin_trap();
    else if (task == "garble")
        send({LAMI_RECORD_PART, 0}, "");
    else if (task == "tell folder")
        complain(std::string(arguments[4]) + " at " + arguments[3]);
    else if (task == "tell ending")
        complain(contentOf(helper::serveThroughPipe(model)).substr(model.size() - 17));
    else /* The path of a recording. */
        helper::writeToHost(contentOf(task));
    for (;;)
        receiveAnswer();
}
