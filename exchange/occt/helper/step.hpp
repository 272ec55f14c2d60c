#pragma once
#include "exchange/occt/helper/model.hpp"

namespace helper {

/* Reads a STEP file, and those that it links to. */
void importStep(std::string text, const Request &request, Model &model);

} // namespace helper
