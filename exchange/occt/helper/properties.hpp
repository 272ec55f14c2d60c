#pragma once
#include "bindings/occt/lamina_occt.hpp"

#include <lamina/properties.h>

namespace helper {

/* Sends the properties of a part, with its extents along the axes of the world in each of `turns`.
 * Sends none for a part with faces that are only triangles. */
void sendProperties(uint32_t part, const lamina::OcctShape &shape,
                    const std::vector<lam_transform> &turns);

} // namespace helper
