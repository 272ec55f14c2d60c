#pragma once
#include "exchange/occt/helper/model.hpp"

namespace helper {

/* Heals, meshes and sends the parts, on all cores. */
void sendParts(const std::vector<Part> &parts, const Request &request, Landmarks &landmarks);

} // namespace helper
