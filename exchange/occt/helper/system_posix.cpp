#include "exchange/occt/helper/system.hpp"
#include "exchange/occt/protocol.h"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <poll.h>
#include <stdexcept>
#include <sys/resource.h>
#include <thread>
#include <unistd.h>
#ifdef __APPLE__
#include <sys/event.h>
#endif

namespace helper {
namespace {

constexpr size_t longestStep = 1U << 30U; /* macOS refuses to read or write 2 GB in one call. */

/* The channel reports a hang-up once its other end is gone, so the helper never outlives its
 * host. */
void exitWithHost() {
#ifdef __APPLE__
    /* Here poll() misses a hang-up unless it also waits for input, which is another thread's to
     * read. With EV_CLEAR, input that is still unread wakes this thread only once. */
    const int queue = kqueue();
    struct kevent watch = {}, event = {};
    EV_SET(&watch, LAMI_RECORD_CHANNEL, EVFILT_READ, EV_ADD | EV_CLEAR, 0, 0, nullptr);
    kevent(queue, &watch, 1, nullptr, 0, nullptr);
    while (kevent(queue, nullptr, 0, &event, 1, nullptr) < 0 ? errno == EINTR
                                                             : !(event.flags & EV_EOF)) {
    }
#else
    pollfd channel{LAMI_RECORD_CHANNEL, 0, 0};
    while (poll(&channel, 1, -1) < 0 && errno == EINTR) {
    }
#endif
    _exit(1);
}

void writeAll(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(file, bytes.data(), std::min(bytes.size(), longestStep));
        if (written < 0 && errno != EINTR)
            _exit(1);
        bytes.remove_prefix(written < 0 ? 0 : static_cast<size_t>(written));
    }
}

} // namespace

void leaveTheHostAlone() {
    /* A crash on a damaged file is reported as an error, and should leave nothing behind. */
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CORE, &noCore);
    /* Whoever waits for the host to close a pipe or free a lock must not wait for this. */
#ifdef __GLIBC__
    closefrom(LAMI_RECORD_CHANNEL + 1);
#else
    for (int file = getdtablesize(); --file > LAMI_RECORD_CHANNEL;)
        close(file);
#endif
    /* A terminal sends these to both, and what they mean is up to the host. */
    for (const int signal : {SIGINT, SIGHUP, SIGQUIT})
        std::signal(signal, SIG_IGN);
    std::thread(exitWithHost).detach();
}

void readFromHost(char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        const ssize_t got = read(STDIN_FILENO, bytes + done, std::min(size - done, longestStep));
        if (got == 0 || (got < 0 && errno != EINTR))
            _exit(1);
        done += got < 0 ? 0 : static_cast<size_t>(got);
    }
}

void writeToHost(std::string_view bytes) {
    writeAll(LAMI_RECORD_CHANNEL, bytes);
}

std::string serveThroughPipe(std::string text) {
    int ends[2];
    if (pipe(ends) != 0)
        throw std::runtime_error("too many files are open");
    std::thread([end = ends[1], bytes = std::move(text)] {
        writeAll(end, bytes);
        close(end);
    }).detach();
    return "/dev/fd/" + std::to_string(ends[0]);
}

} // namespace helper
