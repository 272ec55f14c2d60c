/* Reads saved views, layers and the saved state into the model. The objects must exist. */
#pragma once
#include "exchange/extension/get.h"

lam_status lami_get_view(lami_extension_reader *in, const cJSON *json);
lam_status lami_get_layer(lami_extension_reader *in, const cJSON *json);
lam_status lami_get_state(lami_extension_reader *in, const cJSON *json);
