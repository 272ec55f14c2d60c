/* Showing and hiding objects, faces and edges together, as a layer does. */
#pragma once
#include "base/base.h"

#include <lamina/exchange.h>

/* All or nothing. An edge goes with its faces: it shows while one of them does. */
lam_status lami_show_members(const lam_layer_member *members, size_t count, bool shown);
