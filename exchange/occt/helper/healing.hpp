/* Healing repairs what a STEP file leaves implicit, such as seams and curves on surfaces. It is
 * most of the work of a transfer, which Open CASCADE does on one thread. So it is taken out of the
 * transfer, and done for each body just before that is meshed. */
#pragma once
#include "exchange/occt/helper/model.hpp"

namespace helper {

/* Makes later transfers leave their bodies to heal(). It does nothing from Open CASCADE 7.7 on. */
void deferHealing();

struct Healed {
    TopoDS_Shape shape;
    std::vector<std::pair<TopoDS_Shape, lam_color>> colors;       /* Of its faces. */
    std::vector<std::pair<const void *, TopoDS_Shape>> landmarks; /* What each has become. */
    bool mayBeInsideOut; /* It is a solid. Its mesh tells much more quickly than its surfaces. */
};

/* Several threads may heal at once, if their bodies share nothing. */
Healed heal(const TopoDS_Shape &body, const Colors &colors, const Landmarks &landmarks);

} // namespace helper
