/* Writes saved views, layers, and the state of the view that is being saved. */
#pragma once
#include "exchange/extension/put.h"

lam_status lami_put_views_and_layers(lami_extension_writer *out);
lam_status lami_put_state(lami_extension_writer *out);
