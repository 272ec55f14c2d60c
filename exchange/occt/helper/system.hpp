/* All that the helper asks of the operating system: system_posix.cpp or system_windows.cpp. */
#pragma once
#include <string>
#include <string_view>

namespace helper {

/* Called first. From then on the helper never outlives its host, nor disturbs it. */
void leaveTheHostAlone();

/* Both end the helper if the host has gone. */
void readFromHost(char *bytes, size_t size);
void writeToHost(std::string_view bytes);

/* Returns a path from which the text can be read once, as the IGES parser takes only paths. */
std::string serveThroughPipe(std::string text);

} // namespace helper
