#include "ais/refinement/plan.h"

#include "shape/mesh.h"

#include <stdlib.h>

lam_status lami_fine_plan_create(lami_fine_plan **out) {
    *out = lam_alloc(1, sizeof(**out));
    if (!*out)
        return LAM_ERROR_MEMORY;
    (*out)->background.run = lami_fine_plan_run;
    (*out)->background.user = *out;
    return LAM_OK;
}

void lami_fine_plan_destroy(lami_fine_plan *plan) {
    if (!plan)
        return;
    lami_background_cancel(&plan->background);
    for (size_t i = 0; i < plan->tasks.count; i++) {
        lam_shape_unref(plan->tasks.data[i].fine);
        lam_shape_unref(plan->tasks.data[i].shape);
    }
    LAMI_FREE_VECTOR(plan->tasks);
    LAMI_FREE_VECTOR(plan->outlooks);
    LAMI_FREE_VECTOR(plan->uses);
    lami_map_finish(&plan->tasks_by_key);
    lam_free(plan);
}

static lami_fine_task describe_task(const lami_fine_plan *plan, lam_shape *shape, size_t first) {
    lami_fine_task task = {.shape = shape,
                           .key = (uintptr_t)shape,
                           .first_outlook = (uint32_t)first,
                           .outlook_count = (uint32_t)(plan->outlooks.count - first)};
    for (size_t i = first; i < plan->outlooks.count; i++) {
        uint64_t words[sizeof(lami_outlook) / sizeof(uint64_t)];
        memcpy(words, &plan->outlooks.data[i], sizeof words);
        for (size_t k = 0; k < LAMI_COUNT(words); k++)
            task.key = lami_hash_side(task.key, words[k]);
        task.excess = lami_max(task.excess, shape->exact->error / plan->outlooks.data[i].tolerance);
    }
    return task;
}

static lami_fine_task *find_task(const lami_fine_plan *plan, const lami_fine_task *like) {
    const uint32_t index = lami_map_find(&plan->tasks_by_key, like->key);
    return index != LAM_NONE && plan->tasks.data[index].shape == like->shape
               ? &plan->tasks.data[index]
               : NULL;
}

lam_status lami_fine_plan_add(lami_fine_plan *plan, const lam_object *object,
                              size_t first_outlook) {
    const lami_fine_task wanted = describe_task(plan, lam_object_shape(object), first_outlook);
    const lami_fine_task *task = find_task(plan, &wanted);
    const uint32_t index = (uint32_t)(task ? (size_t)(task - plan->tasks.data) : plan->tasks.count);
    if (task) {
        plan->outlooks.count = first_outlook;
    } else {
        LAMI_TRY(LAMI_PUSH(plan->tasks, wanted));
        lam_shape_ref(wanted.shape);
        LAMI_TRY(lami_map_insert(&plan->tasks_by_key, wanted.key, index));
    }
    return LAMI_PUSH(plan->uses, (lami_fine_use){object->slot, object->serial, index});
}

void lami_fine_plan_inherit(lami_fine_plan *plan, const lami_fine_plan *earlier) {
    for (size_t i = 0; earlier && i < plan->tasks.count; i++) {
        lami_fine_task *task = &plan->tasks.data[i];
        const lami_fine_task *same = find_task(earlier, task);
        if (task->is_done || !same || !same->is_done || (same->is_limited && !same->fine))
            continue;
        task->fine = lam_shape_ref(same->fine);
        task->is_limited = same->is_limited;
        task->is_done = true;
    }
}

static int by_falling_excess(const void *left, const void *right) {
    const lami_fine_task *a = *(lami_fine_task *const *)left;
    const lami_fine_task *b = *(lami_fine_task *const *)right;
    if (a->excess != b->excess)
        return a->excess > b->excess ? -1 : 1;
    return (a > b) - (a < b);
}

/* The triangles that a task adds go with its excess, until only a part of its shape is in sight. */
static double appetite_of(const lami_fine_task *task) {
    return (double)(lam_shape_triangle_count(task->shape) + 500) * lami_min(task->excess, 64);
}

/* A finer shape starts as a copy. The worst shapes get room for that first, and leave a quarter. */
static void allot(lami_fine_task **waiting, size_t count, size_t room) {
    size_t copied = 0;
    double appetite = 0;
    for (size_t i = 0; i < count; i++) {
        const size_t size = lam_shape_triangle_count(waiting[i]->shape);
        if (copied + size > room - room / 4) {
            waiting[i]->is_done = waiting[i]->is_limited = true;
        } else {
            copied += size;
            appetite += appetite_of(waiting[i]);
        }
    }
    for (size_t i = 0; i < count; i++)
        if (!waiting[i]->is_done)
            waiting[i]->most_added =
                (size_t)((double)(room - copied) * appetite_of(waiting[i]) / appetite);
}

lam_status lami_fine_plan_allot(lami_fine_plan *plan, size_t most_triangles) {
    lami_fine_task **waiting =
        (lami_fine_task **)lam_alloc(plan->tasks.count + 1, sizeof(lami_fine_task *));
    if (!waiting)
        return LAM_ERROR_MEMORY;
    size_t count = 0;
    for (size_t i = 0; i < plan->tasks.count; i++) {
        lami_fine_task *task = &plan->tasks.data[i];
        most_triangles -= LAMI_MIN(lam_shape_triangle_count(task->fine), most_triangles);
        if (!task->is_done)
            waiting[count++] = task;
    }
    qsort((void *)waiting, count, sizeof(lami_fine_task *), by_falling_excess);
    allot(waiting, count, most_triangles);
    lam_free((void *)waiting);
    return LAM_OK;
}

static void run_task(void *user, size_t index, unsigned worker) {
    (void)worker;
    const lami_fine_plan *plan = user;
    lami_fine_task *task = &plan->tasks.data[index];
    if (task->is_done || lami_background_check() != LAM_OK)
        return;
    const lami_refinement how = {&plan->outlooks.data[task->first_outlook], task->outlook_count,
                                 task->most_added};
    task->status = lami_shape_refine(task->shape, &how, &task->fine, &task->is_limited);
    task->is_limited |= task->status != LAM_OK;
    task->is_done = task->status != LAM_ERROR_CANCELLED;
}

void lami_fine_plan_run(void *plan) {
    lam_parallel_for(((lami_fine_plan *)plan)->tasks.count, 0, run_task, plan);
}

bool lami_fine_plan_is_done(const lami_fine_plan *plan) {
    for (size_t i = 0; i < plan->tasks.count; i++)
        if (!plan->tasks.data[i].is_done)
            return false;
    return true;
}

bool lami_fine_plan_is_limited(const lami_fine_plan *plan) {
    for (size_t i = 0; i < plan->tasks.count; i++)
        if (plan->tasks.data[i].is_limited)
            return true;
    return false;
}
