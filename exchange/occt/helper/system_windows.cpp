#include "exchange/occt/helper/system.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <thread>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

namespace helper {
namespace {

DWORD portionOf(size_t size) {
    return static_cast<DWORD>(std::min<size_t>(size, 1U << 20U));
}

void writeAll(HANDLE file, std::string_view bytes) {
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written))
        if (!WriteFile(file, bytes.data(), portionOf(bytes.size()), &written, nullptr))
            std::_Exit(1);
}

LONG WINAPI endWithoutDialog(EXCEPTION_POINTERS * /*crash*/) {
    return EXCEPTION_EXECUTE_HANDLER;
}

} // namespace

/* The host's job object sees to the rest. */
void leaveTheHostAlone() {
    SetUnhandledExceptionFilter(endWithoutDialog);
}

void readFromHost(char *bytes, size_t size) {
    for (DWORD got = 0; size > 0; bytes += got, size -= got)
        if (!ReadFile(GetStdHandle(STD_INPUT_HANDLE), bytes, portionOf(size), &got, nullptr))
            std::_Exit(1);
}

void writeToHost(std::string_view bytes) {
    writeAll(GetStdHandle(STD_INPUT_HANDLE), bytes);
}

std::string serveThroughPipe(std::string text) {
    std::string path = R"(\\.\pipe\lamina-occt-)" + std::to_string(GetCurrentProcessId());
    HANDLE pipe =
        CreateNamedPipeA(path.c_str(), PIPE_ACCESS_OUTBOUND | FILE_FLAG_FIRST_PIPE_INSTANCE,
                         PIPE_REJECT_REMOTE_CLIENTS, 1, 1U << 16U, 0, 0, nullptr);
    if (pipe == INVALID_HANDLE_VALUE)
        throw std::runtime_error("a pipe cannot be made");
    std::thread([pipe, bytes = std::move(text)] {
        ConnectNamedPipe(pipe, nullptr);
        ULONG reader = 0;
        if (GetNamedPipeClientProcessId(pipe, &reader) && reader == GetCurrentProcessId())
            writeAll(pipe, bytes);
        FlushFileBuffers(pipe);
        CloseHandle(pipe);
    }).detach();
    return path;
}

} // namespace helper
