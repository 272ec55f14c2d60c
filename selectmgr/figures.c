#include "selectmgr/figures.h"

#include "prsmgr/batches.h"

typedef struct search {
    const lami_probe *probe;
    const lami_manager *manager;
    bool all;
    lam_status (*visit)(void *user, uint32_t slot);
    void *user;
} search;

typedef struct candidate {
    lami_approach approach;
    uint32_t slot;
} candidate;

/* Drops those that the probe no longer wants, and moves the best to the end. */
static size_t sift(const lami_probe *probe, candidate *list, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const candidate next = list[i];
        if (!lami_probe_wants(probe, next.approach))
            continue;
        const bool is_worse =
            kept > 0 && lami_probe_defers(probe, next.approach, list[kept - 1].approach);
        list[kept] = is_worse ? list[kept - 1] : next;
        list[kept - is_worse] = next;
        kept++;
    }
    return kept;
}

static lam_status visit_batch(void *user, uint32_t index) {
    const search *s = user;
    const lami_batch *batch = &s->manager->batches->all.data[index];
    if (!s->all && batch->drawn_count == 0 && !batch->is_redrawn)
        return LAM_OK;
    candidate list[LAMI_BATCH_SIZE];
    size_t count = 0;
    for (size_t i = 0; i < batch->members.count; i++) {
        const lami_batch_member *member = &batch->members.data[i];
        const lam_box box = lami_member_box(member);
        list[count] = (candidate){lami_probe_enter(s->probe, &box), member->slot};
        count += list[count].approach.depth < HUGE_VAL &&
                 (s->all || s->manager->figure_slots.data[member->slot].is_batched);
    }
    while ((count = sift(s->probe, list, count)) > 0)
        LAMI_TRY(s->visit(s->user, list[--count].slot));
    return LAM_OK;
}

lam_status lami_probe_figures(const lami_probe *probe, const lami_manager *manager, bool all,
                              lam_status (*visit)(void *user, uint32_t slot), void *user) {
    if (!manager->batches)
        return LAM_OK;
    return lami_probe_tree(probe, &manager->batches->tree, probe->tolerance, visit_batch,
                           &(search){probe, manager, all, visit, user});
}
