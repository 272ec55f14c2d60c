/* Whether the size of a model, or its history, slows an interaction. */
#include "scenarios.h"

#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>

enum {
    COLUMNS = 250,
    ROWS = 100,
    CORNERS = (COLUMNS + 1) * (ROWS + 1),
    INDICES = 6 * COLUMNS * ROWS
};
enum { PICK_COLUMNS = 32, PICK_ROWS = 18, PICK_ROUNDS = 5, MOVES_PER_PICK = 100, LONG_RUN = 200 };

static lam_array *preview;

/* A rippling sheet of 50,000 triangles, in front of the model. */
static lam_array_desc make_sheet(const bench *b, int frame) {
    static float positions[3 * CORNERS];
    static uint32_t indices[INDICES];
    for (int i = 0; i < CORNERS; i++) {
        const int row = i / (COLUMNS + 1);
        const double u = (double)(i % (COLUMNS + 1)) / COLUMNS - 0.5;
        positions[3 * i] = (float)(b->radius * u);
        positions[3 * i + 1] = (float)(b->radius * 0.6 * ((double)row / ROWS - 0.5));
        positions[3 * i + 2] = (float)(b->radius * (0.7 + 0.02 * sin(30 * u + frame)));
    }
    for (uint32_t cell = 0; cell < COLUMNS * ROWS; cell++) {
        const uint32_t steps[] = {0, 1, COLUMNS + 2, 0, COLUMNS + 2, COLUMNS + 1};
        for (int i = 0; i < 6; i++)
            indices[6 * cell + i] = cell + cell / COLUMNS + steps[i];
    }
    return (lam_array_desc){.struct_size = sizeof(lam_array_desc),
                            .dynamic = true,
                            .vertex_count = CORNERS,
                            .positions = positions,
                            .index_count = INDICES,
                            .indices = indices,
                            .origin = b->center};
}

static void replace_sheet(const bench *b, int frame) {
    const lam_array_desc sheet = make_sheet(b, frame);
    check(lam_array_replace(preview, &sheet));
}

static double peak_megabytes(void) {
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? (double)usage.ru_maxrss * 1024 / 1e6 : 0;
}

void run_preview(bench *b) {
    const lam_array_desc sheet = make_sheet(b, 0);
    lam_structure *structure;
    check(lam_array_create(&sheet, &preview));
    check(lam_structure_create(lam_context_scene(b->context), &structure));
    check(lam_structure_add_group(structure, preview, NULL));
    check(lam_structure_set_layer(structure, LAM_LAYER_TOP));
    lam_structure_set_flag(structure, LAM_STRUCTURE_MUTABLE, true);
    lam_structure_display(structure);

    const double over_model = time_frames(b, replace_sheet);
    const double peak = peak_megabytes();
    for (int frame = 0; frame < LONG_RUN; frame++) {
        replace_sheet(b, frame);
        draw(b);
    }
    report("peak_growth_mb", peak_megabytes() - peak);
    check(lam_context_remove_all(b->context));
    const double alone = time_frames(b, replace_sheet);
    report("alone_ms", alone);
    report("over_model_ms", over_model);
    report("ratio", over_model / alone);
    lam_structure_unref(structure);
    lam_array_unref(preview);
}

static void pick(const bench *b, int x, int y) {
    lam_hit hit = LAM_INIT(lam_hit);
    check(lam_context_pick(b->context, b->view, x, y, NULL, &hit));
}

/* The mean of a pick over a grid of pixels, in the best of some rounds. */
static double time_picks(const bench *b) {
    double best = HUGE_VAL;
    for (int round = 0; round < PICK_ROUNDS; round++) {
        const double start = lam_clock();
        for (int row = 0; row < PICK_ROWS; row++)
            for (int column = 0; column < PICK_COLUMNS; column++)
                pick(b, column * WIDTH / PICK_COLUMNS + 30, row * HEIGHT / PICK_ROWS + 30);
        best = fmin(best, 1000 * (lam_clock() - start) / (PICK_COLUMNS * PICK_ROWS));
    }
    return best;
}

static void put(lam_object *object, lam_transform world) {
    const lam_object *parent = lam_object_parent(object);
    lam_transform inverse;
    if (parent && lam_transform_invert(lam_object_world_transform(parent), &inverse))
        world = lam_transform_multiply(inverse, world);
    check(lam_object_set_transform(object, world));
}

/* Every part takes the place of one far away in the list, so the scene looks as it did. The moves
 * come in small batches with a pick after each, which makes the tree follow them in place. */
static void shuffle(const bench *b) {
    const size_t room = lam_context_object_count(b->context);
    lam_object **parts = lam_alloc(room, sizeof(void *));
    check(parts ? LAM_OK : LAM_ERROR_MEMORY);
    size_t count = 0;
    for (lam_object *o = NULL; parts && (o = lam_context_next(b->context, o));)
        if (lam_object_shape(o))
            parts[count++] = o;
    for (size_t i = 0; i < count; i++) {
        lam_object *other = parts[(i + 1 + i * 7919 % (count - i)) % count];
        const lam_transform place = lam_object_world_transform(parts[i]);
        put(parts[i], lam_object_world_transform(other));
        put(other, place);
        if (i % MOVES_PER_PICK == 0)
            pick(b, WIDTH / 2, HEIGHT / 2);
    }
    lam_free(parts);
}

void run_moved(bench *b) {
    check(lam_context_set_pick_tolerance(b->context, 0));
    double start = lam_clock();
    pick(b, WIDTH / 2, HEIGHT / 2);
    report("first_pick_ms", 1000 * (lam_clock() - start));
    const double fresh = time_picks(b);
    start = lam_clock();
    shuffle(b);
    report("moving_ms", 1000 * (lam_clock() - start));
    const double moved = time_picks(b);
    report("fresh_pick_ms", fresh);
    report("moved_pick_ms", moved);
    report("ratio", moved / fresh);
}
