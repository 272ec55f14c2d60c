/* The grid of the benchmark of growth at small sizes, held to counts of work in place of times. */
#include "ais/selection/state.h"
#include "bench/growth/growth.h"
#include "tests/support/support.h"

#include <criterion/parameterized.h>
#include <lamina/clusters.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 128, HEIGHT = 96, SIZE = 100, GROWTH = 10, STEPS_TAKEN = 2 };

/* So that the view has the benchmark's logical size, and labels reach over as few cells. */
#define PIXEL_RATIO 0.4

/* Small counts vary with the shapes of the trees, and a pick may try a whole cluster. */
enum { SLACK = STEPS_TAKEN * LAM_CLUSTER_SIZE };

void check(lam_status status) {
    cr_ok(status);
}

enum { OFFERS, TRIES, STRUCTURES, TRIANGLES, NODES, ALLOCATIONS, COUNTS };

static const char *const count_names[] = {"offers",    "objects tried", "structures",
                                          "triangles", "nodes",         "allocations"};

static void count_work(const operation *op, stage *s, uint64_t *counts) {
    operation_begin(op, s);
    if (!op->is_bulk)
        op->step(s, 0);
    s->work = (work){0};
    const lami_selector *selector = &lam_context_selection(s->context)->state->selector;
    const uint64_t tries = selector->objects_tried;
    const size_t allocations = test_allocation_count();
    for (int i = 0; i < (op->is_bulk ? 1 : STEPS_TAKEN); i++)
        op->step(s, i * (STEPS / STEPS_TAKEN + 1));
    counts[OFFERS] = s->work.offers;
    counts[TRIES] = selector->objects_tried - tries;
    counts[STRUCTURES] = s->work.structures;
    counts[TRIANGLES] = s->work.triangles;
    counts[NODES] = s->work.nodes;
    counts[ALLOCATIONS] = test_allocation_count() - allocations;
    cr_expect(s->hits > 0 || op->may_miss, "%s, %s found nothing", s->kind->name, op->name);
    operation_end(s);
}

/* The cells that docs/performance.md lists as growing, where counts show it. */
static bool is_known_to_grow(const kind *k, const operation *op) {
    return strcmp(k->name, "hidden-line") == 0 && strcmp(op->name, "frame") == 0;
}

/* These take long, and share their mechanisms with others. */
static bool is_left_to_full_runs(const kind *k) {
    static const char *const names[] = {"unique",  "instances", "same-id", "glass",   "mesh",
                                        "scalars", "elements",  "results", "splines", "plate"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strcmp(k->name, names[i]) == 0)
            return !getenv("LAMINA_TEST_FULL");
    return false;
}

static void check_cell(const operation *op, stage *stages) {
    uint64_t counts[2][COUNTS];
    for (int i = 0; i < 2; i++)
        count_work(op, &stages[i], counts[i]);
    for (int i = 0; i < COUNTS; i++)
        cr_expect_leq(counts[1][i], (op->is_bulk ? 15 : 2) * counts[0][i] + SLACK,
                      "%s, %s: %llu %s, then %llu", stages->kind->name, op->name,
                      (unsigned long long)counts[0][i], count_names[i],
                      (unsigned long long)counts[1][i]);
}

ParameterizedTestParameters(growth, of_each_operation_meets_its_target) {
    static size_t numbers[64];
    size_t count = 0;
    for (size_t i = 0; kinds[i].name; i++)
        if (!is_left_to_full_runs(&kinds[i]))
            numbers[count++] = i;
    return cr_make_param_array(size_t, numbers, count);
}

ParameterizedTest(const size_t *number, growth, of_each_operation_meets_its_target) {
    test_watch_allocations();
    cr_ok(lam_set_thread_count(1));
    const kind *k = &kinds[*number];
    lam_driver *driver;
    cr_ok(lam_software_driver_create(NULL, &driver));
    stage stages[2];
    for (int i = 0; i < 2; i++) {
        stage_open(&stages[i], driver, WIDTH, HEIGHT);
        cr_ok(lam_view_set_pixel_ratio(stages[i].view, PIXEL_RATIO));
        /* Refinement arrives by the clock, and would be counted with whatever operation it met. */
        cr_ok(lam_context_set_refinement(stages[i].context,
                                         LAM_DESC(lam_refinement_settings, .disabled = true)));
        stage_fill(&stages[i], k, (k->test_size ? k->test_size : SIZE) * (i ? GROWTH : 1));
    }
    for (const operation *op = operations; op->name; op++)
        if (operation_applies(op, k) && !is_known_to_grow(k, op))
            check_cell(op, stages);
    for (int i = 0; i < 2; i++)
        stage_close(&stages[i]);
    lam_driver_destroy(driver);
}
