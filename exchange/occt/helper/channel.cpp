#include "exchange/occt/helper/channel.hpp"

#include <Message_ProgressIndicator.hxx>

#include <cerrno>
#include <mutex>
#include <unistd.h>

namespace helper {
namespace {

void readAll(char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        const ssize_t got = read(STDIN_FILENO, bytes + done, size - done);
        if (got == 0 || (got < 0 && errno != EINTR))
            _exit(1);
        done += got < 0 ? 0 : static_cast<size_t>(got);
    }
}

class Progress : public Message_ProgressIndicator {
    double sent = -1;

    void Show(const Message_ProgressScope & /*scope*/, const bool /*force*/) override {
        const double position = GetPosition();
        if (position < sent + 0.005)
            return;
        sent = position;
        send(LAMI_RECORD_CONVERTING, {bytesOf(&position)});
    }
};

} // namespace

void writeAll(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR)
            _exit(1);
        bytes.remove_prefix(written < 0 ? 0 : static_cast<size_t>(written));
    }
}

void send(lami_record_kind kind, std::initializer_list<std::string_view> pieces) {
    static std::mutex mutex;
    lami_record record{kind, 0};
    for (const std::string_view piece : pieces)
        record.size += piece.size();
    const std::lock_guard<std::mutex> lock(mutex);
    writeAll(LAMI_RECORD_CHANNEL, bytesOf(&record));
    for (const std::string_view piece : pieces)
        writeAll(LAMI_RECORD_CHANNEL, piece);
}

std::string receiveAnswer() {
    uint64_t size = 0;
    readAll(reinterpret_cast<char *>(&size), sizeof size);
    std::string answer(size, '\0');
    readAll(answer.data(), size);
    return answer;
}

std::string ask(lami_record_kind kind, std::string_view question) {
    send(kind, {question});
    return receiveAnswer();
}

Message_ProgressRange startConverting() {
    static const Handle(Progress) progress = new Progress;
    return progress->Start();
}

} // namespace helper
