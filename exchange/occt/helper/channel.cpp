#include "exchange/occt/helper/channel.hpp"

#include "exchange/occt/helper/system.hpp"

#include <Message_ProgressIndicator.hxx>

#include <mutex>

namespace helper {
namespace {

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

void send(lami_record_kind kind, std::initializer_list<std::string_view> pieces) {
    static std::mutex mutex;
    lami_record record{kind, 0};
    for (const std::string_view piece : pieces)
        record.size += piece.size();
    const std::lock_guard<std::mutex> lock(mutex);
    writeToHost(bytesOf(&record));
    for (const std::string_view piece : pieces)
        writeToHost(piece);
}

std::string receiveAnswer() {
    uint64_t size = 0;
    readFromHost(reinterpret_cast<char *>(&size), sizeof size);
    std::string answer(size, '\0');
    readFromHost(answer.data(), size);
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
