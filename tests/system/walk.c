/* The walk's steps, and what must hold after each. With $LAMINA_TEST_TRACE set, it lists its calls.
 */
#define _GNU_SOURCE
#include "tests/system/walk.h"

#include "graphic3d/view/view.h"

#include <fenv.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_MOVES = 96, MAX_DEPTH = 3, MAX_MEDDLES = 6, MAX_OBJECTS = 60 };

static struct {
    uint64_t seed;
    size_t step;
    bool opengl, tracing;
    world_digest digest; /* Of the world that a move which fails must leave as it is. */
    const char *call;
    char message[200];
    walk_move moves[MAX_MOVES];
    uint32_t total_weight;
    uint32_t meddling, failing, starving; /* One in this many; 0 for never. */
    walk_freedom freedom;
    int depth, meddles;
    bool closing;
} walk;

bool walk_has_opengl(void) {
    return walk.opengl;
}

bool walk_was_meddled_with(void) {
    return walk.meddles > 0;
}

bool walk_is_in_callback(void) {
    return walk.depth > 0;
}

lam_shading any_shading(void) {
    if (walk.opengl && !world_is_full_test())
        return LAM_SHADING_DEFAULT;
    return any_index(walk.seed % 32 == 0 ? 6 : 5);
}

void walk_note(const char *call) {
    if (walk.depth == 0)
        walk.call = call;
    if (walk.tracing)
        fprintf(stderr, "%" PRIu64 "/%zu %*s%.70s\n", walk.seed, walk.step, 4 * walk.depth, "",
                call);
}

void walk_expect(bool holds, const char *what) {
    if (!holds)
        cr_assert_fail("seed %" PRIu64 ", step %zu: %s, after %.60s, which said \"%s\"", walk.seed,
                       walk.step, what, walk.call, walk.message);
}

static const walk_move *draw_move(void) {
    const walk_move *move = walk.moves;
    for (uint32_t left = below(walk.total_weight); left >= move->weight; move++)
        left -= move->weight;
    return move;
}

void walk_meddle(walk_freedom freedom) {
    if (walk.closing || walk.depth == MAX_DEPTH || walk.meddles == MAX_MEDDLES ||
        !one_in(walk.meddling))
        return;
    const walk_freedom outer = walk.freedom;
    const walk_move *move = draw_move();
    walk.freedom = LAMI_MIN(outer, freedom);
    walk.depth++;
    if (move->needs <= walk.freedom) {
        walk.meddles++;
        (void)move->make();
    }
    walk.depth--;
    walk.freedom = outer;
}

lam_status walk_luck(void) {
    return one_in(walk.failing) ? lam_fail(LAM_ERROR_CANCELLED, "bad luck") : LAM_OK;
}

/* Each walk leans on other moves and other faults, which reaches further than one even mix. */
static void choose_mix(void) {
    const walk_move *const tables[] = {
        walk_object_moves,    walk_annotation_moves,  walk_view_moves,     walk_drawing_moves,
        walk_selection_moves, walk_interaction_moves, walk_structure_moves};
    size_t count = 0;
    for (size_t i = 0; i < LAMI_COUNT(tables); i++) {
        for (const walk_move *move = tables[i]; move->weight > 0; move++, count++) {
            walk_expect(count < MAX_MOVES, "too many moves");
            walk.moves[count] = *move;
            walk.moves[count].weight *= (uint32_t[]){0, 1, 2, 2, 2, 6}[below(6)];
            walk.total_weight += walk.moves[count].weight;
        }
    }
    walk_wildness = (uint32_t[]){0, 5, 30}[below(3)];
    walk.meddling = (uint32_t[]){0, 10, 2}[below(3)];
    walk.failing = (uint32_t[]){0, 50, 8}[below(3)];
    walk.starving = (uint32_t[]){0, 20, 3}[below(3)];
}

static void open_world(void) {
    cr_ok(lam_software_driver_create(NULL, &world.drivers[0]));
    cr_ok(lam_driver_open(LAM_DESC(lam_driver_choice, .name = walk.opengl ? "opengl" : "software"),
                          &world.drivers[1]));
    cr_ok(lam_svg_driver_create(LAM_DESC(lam_svg_desc, .unit_mm = 1), &world.drivers[2]));
    for (size_t i = 0; i < CONTEXTS; i++) {
        cr_ok(lam_context_create(NULL, &world.contexts[i]));
        cr_ok(lam_controller_create(world.contexts[i], NULL, &world.controllers[i]));
    }
    for (size_t i = 0; i < TARGETS; i++) {
        cr_ok(lam_target_create(world.drivers[i % 2],
                                LAM_DESC(lam_target_desc, .width = 32, .height = 24),
                                &world.targets[i]));
        cr_ok(lam_view_create(lam_context_scene(world.contexts[i / 2]), world.targets[i],
                              &world.views[i]));
        cr_ok(lam_camera_set_height(lam_view_camera(world.views[i]), 12));
    }
    for (size_t i = 0; i < SHAPES; i++) {
        const lam_vec3 corner = {1 + (double)i, 2, 3};
        cr_ok(lam_shape_create_box((lam_vec3){-2, -2, -2}, corner, &world.shapes[i]));
        cr_ok(lam_object_create_shape(world.shapes[i], &world.objects[i]));
        cr_ok(lam_context_display(world.contexts[i / 4], world.objects[i]));
    }
}

/* Instances of trees of instances would otherwise double without end. */
static void prune(void) {
    for (size_t i = 0; i < CONTEXTS; i++)
        if (lam_context_object_count(world.contexts[i]) > MAX_OBJECTS)
            cr_ok(lam_context_remove_all(world.contexts[i]));
}

/* A view does not learn that another has drawn over it, so its host must. */
static void distrust_shared_targets(void) {
    for (size_t i = 0; i < VIEWS; i++)
        for (size_t k = 0; k < VIEWS && lam_view_target(world.views[i]); k++)
            if (k != i && lam_view_target(world.views[k]) == lam_view_target(world.views[i]))
                world.views[i]->stale = true;
}

/* Every other walk is a host with floating-point traps on. Not those of overflow, which the moves
 * themselves raise as they narrow a wild argument to a float. */
static lam_status make_move(void) {
    feclearexcept(FE_ALL_EXCEPT);
    feenableexcept(walk.seed % 2 != 0 ? FE_INVALID | FE_DIVBYZERO : 0);
    const int traps = fegetexcept();
    const lam_status status = draw_move()->make();
    walk_expect(fegetexcept() == traps, "the host's traps have changed");
    fedisableexcept(FE_ALL_EXCEPT);
    return status;
}

void walk_take_stock(void) {
    walk.digest = world_take_digest();
}

static void take_step(void) {
    walk.meddles = 0;
    if (one_in(walk.starving))
        test_fail_allocation(1 + below(1U << below(7)));
    lam_fail(LAM_OK, "%s", "");
    const lam_status status = make_move();
    snprintf(walk.message, sizeof walk.message, "%s", status != LAM_OK ? lam_error_message() : "");
    if (walk.tracing && status != LAM_OK)
        fprintf(stderr, "    %s%s\n", test_allocation_failed() ? "(starved) " : "", walk.message);
    walk_expect(status != LAM_ERROR_MEMORY || test_allocation_failed(), "memory ran out");
    walk_expect(status == LAM_OK || walk.message[0] != '\0', "an error has no message");
    test_fail_allocation(0);
    if (status == LAM_OK)
        prune();
    distrust_shared_targets();
    walk_expect(world_check() == LAM_OK, lam_error_message());
    const world_digest before = walk.digest;
    walk_take_stock();
    const char *changed = world_difference(before, walk.digest);
    walk_expect(status == LAM_OK || walk_was_meddled_with() || !changed, changed);
}

void walk_run(uint64_t seed, size_t steps, bool opengl) {
    memset(&walk, 0, sizeof walk);
    walk.seed = walk_random.state = seed;
    walk_latest = (walk_memory){0};
    walk_wildness = 0;
    walk.opengl = opengl;
    walk.tracing = getenv("LAMINA_TEST_TRACE") != NULL;
    walk.freedom = WALK_OUTSIDE;
    const size_t live = test_live_blocks();
    open_world();
    if (seed % 4 != 0) {
        walk_listen_to_sets();
        walk_listen_to_pointer();
    }
    choose_mix();
    walk_take_stock();
    for (walk.step = 0; walk.step < steps; walk.step++)
        take_step();
    walk.closing = true;
    walk_note("closing");
    world_close(&walk_random);
    walk_expect(test_live_blocks() == live, "memory leaked");
}
