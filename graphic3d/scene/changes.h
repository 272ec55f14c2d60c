/* What each edit of a structure does before and after it writes. */
#pragma once
#include "graphic3d/scene/scene.h"

typedef enum lami_change {
    LAMI_CHANGE_LOOK,  /* Only drivers need to know. */
    LAMI_CHANGE_STYLE, /* Its items changed, but not their geometry. */
    LAMI_CHANGE_PLACE, /* Its box, or where and whether it shows. */
    LAMI_CHANGE_ITEMS
} lami_change;

void lami_structure_changed(lam_structure *structure, lami_change change);

/* Gives it `extras`, and room in the lists that a structure with extras may join. */
lam_status lami_structure_need_extras(lam_structure *structure);
