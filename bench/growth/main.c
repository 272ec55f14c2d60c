/* lamina-growth: how the cost of each operation grows with the size of the scene. */
#include "measure.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const drivers[] = {"software", "opengl"};
static const char *const targets[] = {"sheet", "points", "svg"};

static int usage(void) {
    fputs("usage: lamina-growth [--kind A,B...] [--operation A,B...] [--driver software,opengl]\n"
          "                     [--target sheet,points,svg] [--scale FACTOR] [--times] [--models "
          "DIR]\n"
          "kinds:",
          stderr);
    for (const kind *k = kinds; k->name; k++)
        fprintf(stderr, " %s", k->name);
    fputs("\noperations:", stderr);
    for (const operation *op = operations; op->name; op++)
        fprintf(stderr, " %s", op->name);
    fputs("\n", stderr);
    return 2;
}

static size_t count_names(const char *list) {
    size_t count = list != NULL;
    for (; list && *list; list++)
        count += *list == ',';
    return count;
}

static bool are_names_known(const options *o) {
    size_t known = 0;
    for (const kind *k = kinds; k->name; k++)
        known += o->kinds && is_listed(o->kinds, k->name);
    for (const operation *op = operations; op->name; op++)
        known += o->operations && is_listed(o->operations, op->name);
    for (size_t i = 0; i < sizeof drivers / sizeof *drivers; i++)
        known += o->drivers && is_listed(o->drivers, drivers[i]);
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++)
        known += o->targets && is_listed(o->targets, targets[i]);
    return known == count_names(o->kinds) + count_names(o->operations) + count_names(o->drivers) +
                        count_names(o->targets);
}

static bool read_options(int argc, char **argv, options *o) {
    static const struct option table[] = {
        {"kind", required_argument, NULL, 0},   {"operation", required_argument, NULL, 1},
        {"driver", required_argument, NULL, 2}, {"target", required_argument, NULL, 3},
        {"models", required_argument, NULL, 4}, {"scale", required_argument, NULL, 's'},
        {"times", no_argument, NULL, 't'},      {0}};
    const char **texts[] = {&o->kinds, &o->operations, &o->drivers, &o->targets, &o->models};
    for (int code; (code = getopt_long(argc, argv, "", table, NULL)) != -1;) {
        if (code == '?')
            return false;
        if (code == 's')
            o->scale = strtod(optarg, NULL);
        else if (code == 't')
            o->shows_times = true;
        else
            *texts[code] = optarg;
    }
    return optind == argc && o->scale > 0 && o->scale <= 1000 && are_names_known(o);
}

int main(int argc, char **argv) {
    options o = {.models = ".", .scale = 1};
    if (!read_options(argc, argv, &o))
        return usage();
    /* Threads that wait for one another would add time that is no work. The second is Mesa's. */
    check(lam_set_thread_count(1));
    setenv("LP_NUM_THREADS", "0", 0);
    const bool names_cells = o.kinds || o.operations || o.drivers;
    int missed = 0;
    for (size_t i = 0; i < sizeof drivers / sizeof *drivers; i++) {
        if ((o.targets && !names_cells) || !is_listed(o.drivers, drivers[i]))
            continue;
        missed += run_grid(&o, drivers[i]);
        o.wants_only_drawing = true;
    }
    if (o.targets || !names_cells)
        missed += run_targets(&o);
    printf("\nTargets missed: %d\n", missed);
    return missed > 0;
}
