#include "exchange/occt/helper/helper.hpp"

#include <lamina/exchange.h>

#include <Standard_Failure.hxx>
#include <XCAFApp_Application.hxx>

#include <cerrno>
#include <cstdio>
#include <mutex>
#include <poll.h>
#include <sys/resource.h>
#include <thread>
#include <unistd.h>

namespace helper {
namespace {

void writeAll(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(LAMI_RECORD_FILE, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR)
            _exit(1);
        bytes.remove_prefix(written < 0 ? 0 : static_cast<size_t>(written));
    }
}

/* A pipe reports an error once its reader is gone, so the helper never outlives its host. */
void exitWithHost() {
    pollfd pipe{LAMI_RECORD_FILE, 0, 0};
    while (poll(&pipe, 1, -1) < 0 && errno == EINTR) {
    }
    _exit(1);
}

[[noreturn]] void serve(char **arguments) {
    std::thread(exitWithHost).detach();
    const Request request{arguments[2],
                          std::stod(arguments[3]),
                          arguments[4],
                          std::stoi(arguments[5]) == LAM_FILES_ANYWHERE,
                          std::stoull(arguments[6]),
                          std::stoull(arguments[7])};
    Handle(TDocStd_Document) document;
    XCAFApp_Application::GetApplication()->NewDocument("MDTV-XCAF", document);
    import(request, document);
    sendDocument(document, request.quality);
    _exit(0); /* Taking a large document apart would only waste time. */
}

} // namespace

void send(lami_record_kind kind, std::initializer_list<std::string_view> pieces) {
    static std::mutex mutex;
    lami_record record{kind, 0};
    for (const std::string_view piece : pieces)
        record.size += piece.size();
    const std::lock_guard<std::mutex> lock(mutex);
    writeAll(bytesOf(&record));
    for (const std::string_view piece : pieces)
        writeAll(piece);
}

} // namespace helper

int main(int count, char **arguments) {
    if (count < 2) {
        std::fputs("Lamina starts this program by itself, to read STEP, IGES and BREP.\n", stderr);
        return 2;
    }
    /* A crash on a damaged file is reported as an error, and should leave nothing behind. */
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CORE, &noCore);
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
