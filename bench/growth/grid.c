/* Times each operation on each kind at two sizes. Both scenes are open at once and take turns, a
 * round of steps each, so that a busy spell of the machine slows both; the quickest round counts.
 */
#include "measure.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* The view is small, so that the cost of its pixels hides no growth. */
enum { WIDTH = 320, HEIGHT = 240, GROWTH = 10, MOST_OPERATIONS = 32, MOST_KINDS = 64 };
enum { MOST_ROUNDS = 200 };

#define ROUND_MS 20.0 /* Slow operations get fewer steps, to stay near this. */
#define CELL_MS 30.0  /* Rounds go on for this long, or ten times that if they miss the target. */

typedef struct cell {
    double ms[2];  /* Of a step, at each size. 0 until it is measured. */
    bool is_empty; /* It found nothing, and so shows nothing. */
} cell;

typedef struct row {
    const options *options;
    const char *driver;
    const kind *kind;
    cell cells[MOST_OPERATIONS];
} row;

static double limit_of(const operation *op) {
    return op->is_bulk ? 15 : 2;
}

static bool is_met(const operation *op, const cell *c) {
    return c->ms[0] > 0 && !c->is_empty && c->ms[1] <= limit_of(op) * c->ms[0];
}

static bool has_column(const options *o, const operation *op) {
    return is_listed(o->operations, op->name) && !(o->wants_only_drawing && op->never_draws);
}

static bool is_wanted(const row *r, const operation *op) {
    return has_column(r->options, op) && operation_applies(op, r->kind);
}

static double time_round(const operation *op, stage *s, int steps) {
    const double start = processor_ms();
    for (int i = 0; i < steps; i++)
        op->step(s, i * STEPS / steps);
    return processor_ms() - start;
}

static cell measure(const operation *op, stage *stages) {
    int steps = op->is_bulk ? 1 : STEPS;
    for (int i = 0; i < 2; i++) {
        operation_begin(op, &stages[i]);
        time_round(op, &stages[i], op->is_bulk ? !i : 1); /* Makes what is made once. */
    }
    if (!op->is_bulk)
        steps = (int)fmax(fmin(ROUND_MS / time_round(op, &stages[1], 1), STEPS), 1);
    cell c = {{HUGE_VAL, HUGE_VAL}};
    const double start = processor_ms();
    for (int round = 0; round < MOST_ROUNDS; round++) {
        const double spent = processor_ms() - start;
        if (round > 0 && (is_met(op, &c) ? spent > CELL_MS : round > 1 && spent > 10 * CELL_MS))
            break;
        for (int i = 0; i < 2; i++)
            c.ms[i] = fmin(c.ms[i], time_round(op, &stages[i], steps) / steps);
    }
    for (int i = 0; i < 2; i++) {
        c.is_empty |= stages[i].hits == 0 && !op->may_miss;
        operation_end(&stages[i]);
    }
    return c;
}

static void measure_row(void *user) {
    row *r = user;
    lam_driver *driver;
    check(lam_driver_open(LAM_DESC(lam_driver_choice, .name = r->driver), &driver));
    const size_t size = (size_t)fmax((double)r->kind->size * r->options->scale, 4 * STEPS);
    stage stages[2];
    for (int i = 0; i < 2; i++) {
        stage_open(&stages[i], driver, WIDTH, HEIGHT);
        stage_fill(&stages[i], r->kind, i ? GROWTH * size : size);
    }
    for (size_t i = 0; operations[i].name; i++)
        if (is_wanted(r, &operations[i]))
            r->cells[i] = measure(&operations[i], stages);
}

enum { NAME_WIDTH = 12, CELL_WIDTH = 6 };

/* A name with a hyphen takes two lines, each cut to the column. */
static void print_heading(const options *o, const char *driver) {
    for (int line = 0; line < 2; line++) {
        printf("\n%-*s", NAME_WIDTH, line ? driver : "");
        for (const operation *op = operations; op->name; op++) {
            const int first = (int)strcspn(op->name, "-");
            const char *part = line ? op->name + first + (op->name[first] == '-') : op->name;
            const int length = line || first > CELL_WIDTH ? CELL_WIDTH : first;
            if (has_column(o, op))
                printf("%*.*s ", CELL_WIDTH, length, part);
        }
    }
    putchar('\n');
}

static void print_row(const row *r) {
    printf("%-*s", NAME_WIDTH, r->kind->name);
    for (size_t i = 0; operations[i].name; i++) {
        const cell *c = &r->cells[i];
        if (!has_column(r->options, &operations[i]))
            continue;
        if (!is_wanted(r, &operations[i]))
            printf("%*s ", CELL_WIDTH, "-");
        else if (c->ms[0] == 0 || c->is_empty)
            printf("%*s!", CELL_WIDTH, c->is_empty ? "empty" : "failed");
        else
            printf("%*.1f%c", CELL_WIDTH, c->ms[1] / c->ms[0],
                   is_met(&operations[i], c) ? ' ' : '!');
    }
    putchar('\n');
    fflush(stdout);
}

/* Returns the number of targets missed. */
static int print_times(const row *r) {
    int missed = 0;
    for (size_t i = 0; operations[i].name; i++) {
        const operation *op = &operations[i];
        const bool is_missed = is_wanted(r, op) && !is_met(op, &r->cells[i]);
        if (is_missed || (is_wanted(r, op) && r->options->shows_times))
            printf("%c %s, %s: %.3g ms, then %.3g ms\n", is_missed ? '!' : ' ', r->kind->name,
                   op->name, r->cells[i].ms[0], r->cells[i].ms[1]);
        missed += is_missed;
    }
    return missed;
}

int run_grid(const options *o, const char *driver) {
    row *rows = shared_memory(MOST_KINDS * sizeof *rows);
    size_t count = 0;
    print_heading(o, driver);
    for (const kind *k = kinds; k->name; k++) {
        if (!is_listed(o->kinds, k->name))
            continue;
        rows[count] = (row){o, driver, k};
        run_apart(measure_row, &rows[count], &(double){0});
        print_row(&rows[count++]);
    }
    int missed = 0;
    putchar('\n');
    for (size_t i = 0; i < count; i++)
        missed += print_times(&rows[i]);
    return missed;
}
