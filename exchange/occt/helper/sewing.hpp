#pragma once
#include "exchange/occt/helper/model.hpp"

namespace helper {

/* Joins the faces that are in no solid along their edges, and makes solids of the shells that
 * close. The new faces join `colors`. */
TopoDS_Shape sew(const TopoDS_Shape &shape, Colors &colors);

} // namespace helper
