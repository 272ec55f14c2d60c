#pragma once
#include "shape/brep.h"

/* Finds the topology of a bare mesh. */
lam_status lami_brep_from_creases(const lam_array_data *mesh, double crease_angle, lami_brep **out);
