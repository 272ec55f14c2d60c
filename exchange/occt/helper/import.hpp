#pragma once
#include "exchange/occt/helper/model.hpp"

namespace helper {

/* Reads the bytes of a STEP, IGES or BREP file. */
void import(std::string bytes, const Request &request, Model &model);

} // namespace helper
