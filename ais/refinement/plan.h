/* Which objects are to be drawn from which finer shapes, and the work of making those. */
#pragma once
#include "base/background.h"
#include "prsmgr/manager.h"
#include "shape/refine/refine.h"

/* One finer shape. All objects that show the same shape and are seen alike share it. */
typedef struct lami_fine_task {
    lam_shape *shape, *fine; /* It holds both. `fine` is NULL where the shape needs none. */
    uint64_t key;
    uint32_t first_outlook, outlook_count;
    double excess; /* The shape's error over the tolerance. */
    size_t most_added;
    bool is_done, is_limited;
    lam_status status;
} lami_fine_task;

typedef struct lami_fine_use {
    uint32_t slot, serial, task;
} lami_fine_use;

/* While it runs in the background, only that thread may touch its tasks. */
typedef struct lami_fine_plan {
    lami_background_task background;
    LAMI_VECTOR(lami_fine_task) tasks;
    LAMI_VECTOR(lami_outlook) outlooks;
    LAMI_VECTOR(lami_fine_use) uses; /* By rising slot. */
    lami_map tasks_by_key;
} lami_fine_plan;

lam_status lami_fine_plan_create(lami_fine_plan **out);
void lami_fine_plan_destroy(lami_fine_plan *plan);

/* Adds an object, after those with lower slots. Its outlooks are those from `first_outlook` on. */
lam_status lami_fine_plan_add(lami_fine_plan *plan, const lam_object *object, size_t first_outlook);

/* Takes over what an earlier plan, which may be NULL, has made and this one needs. */
void lami_fine_plan_inherit(lami_fine_plan *plan, const lami_fine_plan *earlier);

/* Shares out the triangles that are left among the tasks that are not done. */
lam_status lami_fine_plan_allot(lami_fine_plan *plan, size_t most_triangles);

/* Does the tasks that are left, on all threads. In the background it is one thread. */
void lami_fine_plan_run(void *plan);

bool lami_fine_plan_is_done(const lami_fine_plan *plan);
bool lami_fine_plan_is_limited(const lami_fine_plan *plan);
