#pragma once
#include <TopoDS_Shape.hxx>

namespace helper {

void mendSpheres(const TopoDS_Shape &shape);

} // namespace helper
