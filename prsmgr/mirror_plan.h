/* What live instances must do when a child of their leader comes, goes or gets another parent. */
#pragma once
#include "prsmgr/object.h"

typedef struct lami_mirror_step {
    lam_object *child;  /* The plan holds a reference to it. */
    lam_object *parent; /* NULL where the child goes. */
    bool is_new;        /* The plan made the child. */
} lami_mirror_step;

typedef LAMI_VECTOR(lami_mirror_step) lami_mirror_plan;

/* Lists the steps that follow from putting `child` under `parent`, or with NULL from taking it out
 * of its tree. No tree is changed. Finish the plan even after a failure, and after the edit. */
lam_status lami_plan_mirrors(lami_mirror_plan *plan, lam_object *parent, lam_object *child);
void lami_mirror_plan_finish(lami_mirror_plan *plan);
