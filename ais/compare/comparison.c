/* Pairs the parts of two trees: first those that are the same in the same place, which a search by
 * their boxes finds, and then the rest by name. A pair is laid over each other in up to three ways,
 * and the one that leaves the fewest different faces says whether it moved, changed or both. */
#include "ais/compare/comparison.h"

#include "ais/compare/motion.h"

#include <stdlib.h>

#define DEFAULT_TOLERANCE 1e-5 /* Of a part's size. */
#define LEAST_TOLERANCE 5e-7   /* The same. Vertices are floats. */
#define BOX_SLACK 0.05         /* The same: how far two meshings' boxes may be apart. */

static lam_status find_witness(lam_comparison *c, lam_shape *shape, lami_witness **out) {
    const uint32_t known = lami_map_find(&c->witness_of_shape, (uintptr_t)shape);
    if (known != LAM_NONE) {
        *out = c->witnesses.data[known];
        return LAM_OK;
    }
    LAMI_TRY(LAMI_RESERVE(c->witnesses, c->witnesses.count + 1));
    *out = lam_alloc(1, sizeof **out);
    if (!*out)
        return LAM_ERROR_MEMORY;
    c->witnesses.data[c->witnesses.count++] = *out;
    LAMI_TRY(lami_witness_init(*out, lam_shape_ref(shape)));
    return lami_map_insert(&c->witness_of_shape, (uintptr_t)shape,
                           (uint32_t)c->witnesses.count - 1);
}

static lam_status list_parts(lam_comparison *c, lam_object *root, lami_revision *out) {
    for (lam_object *object = root; object; object = lam_object_next(object, root)) {
        lam_shape *shape = lam_object_shape(object);
        if (!shape)
            continue;
        lami_revised_part part = {object, .place = lam_object_world_transform(object)};
        part.box = lam_transform_box(part.place, lam_shape_box(shape));
        if (lami_box_is_empty(&part.box))
            part.box = (lam_box){0};
        LAMI_TRY(find_witness(c, shape, &part.witness));
        LAMI_TRY(LAMI_PUSH(*out, part));
        lam_object_ref(object);
    }
    return LAM_OK;
}

static double diagonal(lam_box box) {
    return lami_box_is_empty(&box) ? 0 : lami_distance(box.min, box.max);
}

/* In the coordinates of the part's shape. */
static double tolerance_of(const lam_comparison *c, const lami_revised_part *part) {
    const double size = diagonal(lam_shape_box(part->witness->shape));
    const double wanted = c->tolerance > 0 ? c->tolerance / lami_largest_scale(&part->place)
                                           : DEFAULT_TOLERANCE * size;
    return lami_max(wanted, LEAST_TOLERANCE * size);
}

static bool move_alike(const lam_transform *a, const lam_transform *b, lam_box box, double within) {
    for (unsigned i = 0; i < 8 && !lami_box_is_empty(&box); i++) {
        const lam_vec3 corner = lami_box_corner(&box, i);
        if (!(lami_distance(lami_map_point(a, corner), lami_map_point(b, corner)) <= within))
            return false;
    }
    return true;
}

/* Only a few overlays of one pair of shapes are looked up, lest many instances take quadratic time.
 */
#define KEPT_OVERLAYS 4

static lam_status lay_over(lam_comparison *c, const lami_revised_part *before,
                           const lami_revised_part *after, lam_transform overlay,
                           lami_known_difference *out) {
    const lami_witness *pair[] = {before->witness, after->witness};
    const uint64_t key = lami_hash_bytes((const void *)pair, sizeof pair);
    const double tolerance = tolerance_of(c, after);
    size_t kept = 0;
    size_t cursor = 0;
    for (uint32_t i; (i = lami_map_next(&c->difference_of_pair, key, &cursor)) != LAM_NONE;
         kept++) {
        *out = c->differences.data[i];
        if (out->before == pair[0] && out->after == pair[1] &&
            move_alike(&out->overlay, &overlay, lam_shape_box(pair[0]->shape), tolerance / 4)) {
            out->overlay = overlay;
            return LAM_OK;
        }
    }
    LAMI_TRY(LAMI_PUSH(c->differences, (lami_known_difference){pair[0], pair[1], overlay}));
    lami_known_difference *made = &c->differences.data[c->differences.count - 1];
    LAMI_TRY(lami_find_difference(before->witness, after->witness, &overlay, tolerance,
                                  &made->difference));
    *out = *made;
    return kept < KEPT_OVERLAYS
               ? lami_map_insert(&c->difference_of_pair, key, (uint32_t)c->differences.count - 1)
               : LAM_OK;
}

/* The overlay of the two as they lie in the world. Nothing can be laid over a new part that is
 * scaled flat, so unless the old one is placed alike, it shrinks to a point. */
static lam_transform in_place(const lami_revised_part *before, const lami_revised_part *after) {
    lam_transform from_world;
    if (lam_transform_invert(after->place, &from_world))
        return lam_transform_multiply(from_world, before->place);
    return move_alike(&before->place, &after->place, lam_shape_box(after->witness->shape), 0)
               ? lami_identity()
               : (lam_transform){0};
}

typedef struct twin_search {
    lami_box_search search;
    lam_comparison *comparison;
    lami_revised_part *part;
    lam_status status;
} twin_search;

static bool center_of_old_part(void *user, uint32_t index, lam_box *out) {
    const lam_vec3 center = lami_box_center(&((lam_comparison *)user)->before.data[index].box);
    *out = (lam_box){center, center};
    return true;
}

static double distance_from_center(const lami_box_search *search, const lam_box *box) {
    return lami_box_distance(box, lami_box_center(&((const twin_search *)search)->part->box));
}

static void try_twin(lami_box_search *search, uint32_t index) {
    twin_search *s = (twin_search *)search;
    lami_revised_part *old = &s->comparison->before.data[index];
    if (s->status != LAM_OK || s->part->is_paired || old->is_paired ||
        lami_distance(old->box.min, s->part->box.min) > search->limit ||
        lami_distance(old->box.max, s->part->box.max) > search->limit)
        return;
    lami_known_difference found;
    s->status = lay_over(s->comparison, old, s->part, in_place(old, s->part), &found);
    old->is_paired = s->part->is_paired = s->status == LAM_OK && found.difference.count == 0;
}

static lam_status pair_twins(lam_comparison *c) {
    lami_box_index index = {.source = center_of_old_part, .user = c};
    const uint32_t count = (uint32_t)c->before.count;
    lam_status status = lami_box_index_build(&index, count, count);
    for (size_t i = 0; i < c->after.count && status == LAM_OK; i++) {
        lami_revised_part *part = &c->after.data[i];
        const double reach = BOX_SLACK * diagonal(part->box) + 2 * c->tolerance + 1e-300;
        twin_search s = {{distance_from_center, try_twin, reach}, c, part};
        lami_box_index_search(&index, &s.search);
        status = s.status;
    }
    lami_box_index_finish(&index);
    return status;
}

/* Of overlays that are equally good, the first wins, so a part moves only if that explains more. */
static lam_status find_best_overlay(lam_comparison *c, const lami_revised_part *before,
                                    const lami_revised_part *after, lami_known_difference *best,
                                    bool *has_moved) {
    LAMI_TRY(lay_over(c, before, after, in_place(before, after), best));
    *has_moved = false;
    for (int way = 0; way < 2 && best->difference.count > 0; way++) {
        lam_transform overlay = lami_identity();
        if (way == 1 && !lami_guess_motion(before->witness, after->witness, &overlay))
            break;
        lami_known_difference other;
        LAMI_TRY(lay_over(c, before, after, overlay, &other));
        if (other.difference.count < best->difference.count) {
            *best = other;
            *has_moved = true;
        }
    }
    return LAM_OK;
}

static bool is_rigid(const lam_transform *t) {
    for (int i = 0; i < 3; i++)
        if (fabs(lami_length(lami_column(t, i)) - 1) > 1e-6)
            return false;
    return lami_determinant(t) > 1 - 1e-5;
}

static lam_status pair(lam_comparison *c, lami_revised_part *before, lami_revised_part *after) {
    lami_known_difference best;
    bool has_moved = false;
    LAMI_TRY(find_best_overlay(c, before, after, &best, &has_moved));
    lam_change *change = &after->change;
    *change = (lam_change){LAM_CHANGE_MOVED, 0, before->object, after->object, lami_identity()};
    lam_transform from_world;
    const bool was_flat = !lam_transform_invert(before->place, &from_world);
    if (has_moved && !was_flat)
        change->motion =
            lam_transform_multiply(after->place, lam_transform_multiply(best.overlay, from_world));
    if (has_moved && (was_flat || !is_rigid(&change->motion))) { /* It was scaled or mirrored. */
        has_moved = false;
        change->motion = lami_identity();
        LAMI_TRY(lay_over(c, before, after, in_place(before, after), &best));
    }
    if (best.difference.count > 0) {
        change->kind = LAM_CHANGE_CHANGED;
        change->faces_before = best.difference.marks[0];
        change->faces_after = best.difference.marks[1];
    }
    before->is_paired = after->is_paired = true;
    after->former = before;
    after->has_change = has_moved || best.difference.count > 0;
    return LAM_OK;
}

typedef LAMI_VECTOR(lami_revised_part *) part_list;

static int compare_names(const lami_revised_part *a, const lami_revised_part *b) {
    return strcmp(lam_object_name(a->object), lam_object_name(b->object));
}

static int by_name_then_order(const void *a, const void *b) {
    const lami_revised_part *first = *(lami_revised_part *const *)a;
    const lami_revised_part *second = *(lami_revised_part *const *)b;
    const int order = compare_names(first, second);
    return order ? order : (first > second) - (first < second);
}

static lam_status list_unpaired(lami_revision *revision, part_list *out) {
    for (size_t i = 0; i < revision->count; i++)
        if (!revision->data[i].is_paired)
            LAMI_TRY(LAMI_PUSH(*out, &revision->data[i]));
    if (out->count > 1)
        qsort((void *)out->data, out->count, sizeof *out->data, by_name_then_order);
    return LAM_OK;
}

/* The parts of a sorted list that have one name. */
typedef struct namesakes {
    lami_revised_part **parts;
    size_t count;
} namesakes;

static namesakes take_namesakes(const part_list *list, size_t *next,
                                const lami_revised_part *like) {
    while (*next < list->count && compare_names(list->data[*next], like) < 0)
        ++*next;
    const size_t first = *next;
    while (*next < list->count && compare_names(list->data[*next], like) == 0)
        ++*next;
    return (namesakes){*next > first ? list->data + first : NULL, *next - first};
}

/* So many namesakes have moved together, and are paired in the order of their trees. */
#define MOST_BY_DISTANCE 64

static void bring_nearest_first(namesakes before, namesakes after) {
    size_t best[2] = {0, 0};
    double least = HUGE_VAL;
    for (size_t i = 0; i < before.count; i++)
        for (size_t k = 0; k < after.count; k++) {
            const double distance = lami_distance(lami_box_center(&before.parts[i]->box),
                                                  lami_box_center(&after.parts[k]->box));
            if (distance < least) {
                least = distance;
                best[0] = i;
                best[1] = k;
            }
        }
    for (int side = 0; side < 2; side++) {
        lami_revised_part **parts = side ? after.parts : before.parts;
        lami_revised_part *nearest = parts[best[side]];
        parts[best[side]] = parts[0];
        parts[0] = nearest;
    }
}

static lam_status pair_lists(lam_comparison *c, const part_list *olds, const part_list *news) {
    for (size_t next_old = 0, next_new = 0; next_new < news->count;) {
        const lami_revised_part *like = news->data[next_new];
        namesakes after = take_namesakes(news, &next_new, like);
        namesakes before = take_namesakes(olds, &next_old, like);
        const bool are_few = LAMI_MIN(before.count, after.count) <= MOST_BY_DISTANCE;
        for (; before.count > 0 && after.count > 0; before.count--, after.count--) {
            if (are_few)
                bring_nearest_first(before, after);
            LAMI_TRY(pair(c, *before.parts++, *after.parts++));
        }
    }
    return LAM_OK;
}

static lam_status pair_by_name(lam_comparison *c) {
    part_list olds = {0};
    part_list news = {0};
    lam_status status = list_unpaired(&c->before, &olds);
    if (status == LAM_OK)
        status = list_unpaired(&c->after, &news);
    if (status == LAM_OK)
        status = pair_lists(c, &olds, &news);
    LAMI_FREE_VECTOR(olds);
    LAMI_FREE_VECTOR(news);
    return status;
}

static lam_status list_changes(lam_comparison *c, lami_revision *revision, lam_change_kind alone) {
    for (size_t i = 0; i < revision->count; i++) {
        lami_revised_part *part = &revision->data[i];
        if (!part->is_paired) {
            part->change = (lam_change){alone, .motion = lami_identity()};
            *(alone == LAM_CHANGE_ADDED ? &part->change.after : &part->change.before) =
                part->object;
            part->has_change = true;
        }
        if (part->has_change)
            LAMI_TRY(LAMI_PUSH(c->changed, part));
    }
    return LAM_OK;
}

static lam_status compare(lam_comparison *c, lam_object *before, lam_object *after) {
    LAMI_TRY(list_parts(c, before, &c->before));
    LAMI_TRY(list_parts(c, after, &c->after));
    if (c->before.count == 1 && c->after.count == 1) {
        LAMI_TRY(pair(c, c->before.data, c->after.data));
    } else {
        LAMI_TRY(pair_twins(c));
        LAMI_TRY(pair_by_name(c));
    }
    LAMI_TRY(list_changes(c, &c->after, LAM_CHANGE_ADDED));
    return list_changes(c, &c->before, LAM_CHANGE_REMOVED);
}

lam_status lam_comparison_create(lam_object *before, lam_object *after,
                                 const lam_comparison_desc *desc, lam_comparison **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(before);
    LAMI_NOT_NULL(after);
    lam_comparison_desc options;
    LAMI_TRY(LAMI_READ_DESC(options, desc));
    LAMI_REQUIRE(options.tolerance >= 0 && isfinite(options.tolerance),
                 "a comparison's tolerance must be finite, and not negative");
    lam_comparison *c = lam_alloc(1, sizeof *c);
    if (!c)
        return LAM_ERROR_MEMORY;
    c->tolerance = options.tolerance;
    const lam_status status = compare(c, before, after);
    if (status == LAM_OK)
        *out = c;
    else
        lam_comparison_destroy(c);
    return status;
}

static void finish_revision(lami_revision *revision) {
    for (size_t i = 0; i < revision->count; i++)
        lam_object_unref(revision->data[i].object);
    LAMI_FREE_VECTOR(*revision);
}

void lam_comparison_destroy(lam_comparison *comparison) {
    if (!comparison)
        return;
    finish_revision(&comparison->before);
    finish_revision(&comparison->after);
    for (size_t i = 0; i < comparison->witnesses.count; i++) {
        lami_witness *witness = comparison->witnesses.data[i];
        lami_witness_finish(witness);
        lam_shape_unref(witness->shape);
        lam_free(witness);
    }
    for (size_t i = 0; i < comparison->differences.count; i++)
        lami_difference_finish(&comparison->differences.data[i].difference);
    LAMI_FREE_VECTOR(comparison->changed);
    LAMI_FREE_VECTOR(comparison->witnesses);
    LAMI_FREE_VECTOR(comparison->differences);
    lami_map_finish(&comparison->witness_of_shape);
    lami_map_finish(&comparison->difference_of_pair);
    lam_free(comparison);
}

size_t lam_comparison_count(const lam_comparison *comparison) {
    return comparison ? comparison->changed.count : 0;
}

const lam_change *lam_comparison_change(const lam_comparison *comparison, size_t index) {
    return index < lam_comparison_count(comparison) ? &comparison->changed.data[index]->change
                                                    : NULL;
}

const char *lam_change_name(lam_change_kind kind) {
    static const char *const names[] = {"added", "removed", "moved", "changed"};
    return (size_t)kind < LAMI_COUNT(names) ? names[kind] : "";
}
