/* What a read results in. */
#pragma once
#include "exchange/core/catalog.h"
#include "exchange/extension/state.h"

struct lam_model {
    lam_object *root;
    lam_model_info info;
    lami_catalog catalog;
    lami_state state;
    lami_strings warnings;
};
