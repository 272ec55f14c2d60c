#pragma once
#include "exchange/occt/helper/model.hpp"

namespace helper {

/* Sends the model's assemblies and instances, and returns the parts that they refer to. */
std::vector<Part> sendTree(const Model &model);

} // namespace helper
