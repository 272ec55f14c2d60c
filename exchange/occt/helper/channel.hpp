/* The helper's end of the protocol. */
#pragma once
#include "exchange/occt/protocol.h"

#include <Message_ProgressRange.hxx>

#include <initializer_list>
#include <string>
#include <string_view>

namespace helper {

template <class T> std::string_view bytesOf(const T *items, size_t count = 1) {
    return {reinterpret_cast<const char *>(items), count * sizeof(T)};
}

/* Any thread may send. */
void send(lami_record_kind kind, std::initializer_list<std::string_view> pieces);

inline void warn(std::initializer_list<std::string_view> pieces) {
    send(LAMI_RECORD_WARNING, pieces);
}

/* Only the main thread takes answers. */
std::string receiveAnswer();
std::string ask(lami_record_kind kind, std::string_view question);

/* Sends the progress of a transfer. */
Message_ProgressRange startConverting();

} // namespace helper
