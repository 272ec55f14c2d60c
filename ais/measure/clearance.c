/* A BVH of the parts' boxes gives the pairs that may be near. Only their shapes get bodies, one for
 * all the instances of each. */
#include "ais/measure/clearance.h"

#include "ais/measure/nearness.h"

#include <stdlib.h>

typedef struct entry {
    lam_part_pair pair;
    uint32_t a, b; /* The parts' places in the tree's order. */
} entry;

struct lam_clearance {
    LAMI_VECTOR(entry) entries;
    uint64_t work;
};

typedef struct survey {
    lam_clearance_desc options;
    lami_subject parts;
    lami_bvh tree;
    uint32_t current;
    lam_clearance *result;
} survey;

static bool box_of_part(void *user, uint32_t key, lam_box *box) {
    *box = ((const survey *)user)->parts.members.data[key].box;
    return !lami_box_is_empty(box);
}

static bool is_near(const void *subject, const lami_bvh_node *node) {
    const survey *s = subject;
    s->result->work++;
    return lami_box_gap(&node->box, &s->parts.members.data[s->current].box) <= s->options.distance;
}

static lam_status try_pair(void *user, uint32_t other) {
    survey *s = user;
    if (other <= s->current)
        return LAM_OK;
    lami_measured_part *a = &s->parts.members.data[s->current];
    lami_measured_part *b = &s->parts.members.data[other];
    LAMI_TRY(lami_subject_need_body(&s->parts, a));
    LAMI_TRY(lami_subject_need_body(&s->parts, b));
    lami_nearness found;
    LAMI_TRY(lami_find_nearness(a, b, s->options.distance, s->options.tolerance, &found));
    s->result->work += found.work;
    if (!found.distance.is_known)
        return LAM_OK;
    LAMI_TRY(LAMI_PUSH(
        s->result->entries,
        (entry){{a->object, b->object, found.distance, found.overlap}, s->current, other}));
    lam_object_ref(a->object);
    lam_object_ref(b->object);
    return LAM_OK;
}

static int compare_numbers(double a, double b) {
    return (a > b) - (a < b);
}

/* Distances are compared as floats, so that rounding does not shuffle equal ones. */
static int by_urgency(const void *first, const void *second) {
    const entry *a = first;
    const entry *b = second;
    const int orders[] = {b->pair.overlap - a->pair.overlap,
                          compare_numbers((double)(float)a->pair.distance.value,
                                          (double)(float)b->pair.distance.value),
                          compare_numbers(a->a, b->a)};
    for (size_t i = 0; i < LAMI_COUNT(orders); i++)
        if (orders[i])
            return orders[i];
    return compare_numbers(a->b, b->b);
}

static lam_status run(survey *s, lam_object *root) {
    LAMI_TRY(lami_subject_init(&s->parts, &(lam_feature){root, LAM_FEATURE_PART}));
    const size_t count = s->parts.members.count;
    LAMI_TRY(lami_bvh_reserve(&s->tree, count));
    for (uint32_t i = 0; i < count; i++)
        lami_bvh_touch(&s->tree, i);
    LAMI_TRY(lami_bvh_update(&s->tree, box_of_part, s));
    for (s->current = 0; s->current < count; s->current++)
        LAMI_TRY(lami_bvh_search(&s->tree, is_near, s, try_pair, s));
    if (s->result->entries.count > 1)
        qsort(s->result->entries.data, s->result->entries.count, sizeof(entry), by_urgency);
    return LAM_OK;
}

lam_status lam_clearance_create(lam_object *root, const lam_clearance_desc *desc,
                                lam_clearance **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(root);
    survey s = {0};
    LAMI_TRY(LAMI_READ_DESC(s.options, desc));
    LAMI_REQUIRE(s.options.distance >= 0 && s.options.tolerance >= 0 &&
                     isfinite(s.options.distance + s.options.tolerance),
                 "a clearance's distance and tolerance must be finite and not negative");
    s.result = lam_alloc(1, sizeof *s.result);
    const lam_status status = s.result ? run(&s, root) : LAM_ERROR_MEMORY;
    lami_subject_finish(&s.parts);
    lami_bvh_finish(&s.tree);
    if (status == LAM_OK)
        *out = s.result;
    else
        lam_clearance_destroy(s.result);
    return status;
}

void lam_clearance_destroy(lam_clearance *clearance) {
    if (!clearance)
        return;
    for (size_t i = 0; i < clearance->entries.count; i++) {
        lam_object_unref(clearance->entries.data[i].pair.a);
        lam_object_unref(clearance->entries.data[i].pair.b);
    }
    LAMI_FREE_VECTOR(clearance->entries);
    lam_free(clearance);
}

size_t lam_clearance_count(const lam_clearance *clearance) {
    return clearance ? clearance->entries.count : 0;
}

const lam_part_pair *lam_clearance_pair(const lam_clearance *clearance, size_t index) {
    return index < lam_clearance_count(clearance) ? &clearance->entries.data[index].pair : NULL;
}

uint64_t lami_clearance_work(const lam_clearance *clearance) {
    return clearance->work;
}
