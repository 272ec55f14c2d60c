/* Chooses the point that a tool takes for the pointer. */
#pragma once
#include "selectmgr/point_pick.h"

lam_status lami_snap(const lami_query *query, const lami_aim *aim, const lam_snap_desc *desc,
                     lam_snap *out);
