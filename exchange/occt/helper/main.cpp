/* lamina-occt, the program that reads STEP, IGES and BREP for the library. */
#include "exchange/occt/helper/channel.hpp"
#include "exchange/occt/helper/import.hpp"
#include "exchange/occt/helper/markup.hpp"
#include "exchange/occt/helper/meshing.hpp"
#include "exchange/occt/helper/tree.hpp"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <poll.h>
#include <sys/resource.h>
#include <thread>
#include <unistd.h>

namespace helper {
namespace {

/* The channel reports a hang-up once its other end is gone, so the helper never outlives its
 * host. */
void exitWithHost() {
    pollfd channel{LAMI_RECORD_CHANNEL, 0, 0};
    while (poll(&channel, 1, -1) < 0 && errno == EINTR) {
    }
    _exit(1);
}

void leaveTheHostAlone() {
    /* A crash on a damaged file is reported as an error, and should leave nothing behind. */
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CORE, &noCore);
    /* Whoever waits for the host to close a pipe or free a lock must not wait for this. */
    closefrom(LAMI_RECORD_CHANNEL + 1);
    /* A terminal sends these to both, and what they mean is up to the host. */
    for (const int signal : {SIGINT, SIGHUP, SIGQUIT})
        std::signal(signal, SIG_IGN);
    std::thread(exitWithHost).detach();
}

[[noreturn]] void serve(char **arguments) {
    leaveTheHostAlone();
    const std::string_view wants = arguments[7];
    const Request request{arguments[2],
                          std::stod(arguments[3]),
                          arguments[4],
                          std::stoull(arguments[5]),
                          std::stoull(arguments[6]),
                          wants.find('p') != std::string_view::npos,
                          wants.find('a') != std::string_view::npos};
    Model model;
    import(receiveAnswer(), request, model);
    SentTree tree = sendTree(model);
    if (request.wantsProperties)
        findTurns(tree);
    sendParts(tree.parts, request, model.landmarks);
    sendMarkup(model, tree);
    send(LAMI_RECORD_END, {});
    _exit(0); /* Taking a large document apart would only waste time. */
}

} // namespace
} // namespace helper

int main(int count, char **arguments) {
    if (count < 2) {
        std::fputs("Lamina starts this program by itself, to read STEP, IGES and BREP.\n", stderr);
        return 2;
    }
    try {
        if (count != 8 || std::string_view(arguments[1]) != LAMI_PROTOCOL_VERSION)
            throw std::runtime_error("lamina-occt is from another release than the library");
        helper::serve(arguments);
    } catch (const Standard_Failure &failure) {
        helper::send(LAMI_RECORD_ERROR, {"Open CASCADE gave up: ", helper::messageOf(failure)});
    } catch (const helper::PastLimit &failure) {
        helper::send(LAMI_RECORD_LIMIT, {failure.what()});
    } catch (const std::exception &failure) {
        helper::send(LAMI_RECORD_ERROR, {failure.what()});
    }
    _exit(1);
}
