/* The work that needs no window: -o, --info and --pick. */
#pragma once
#include "apps/common/assembly_view.h"

/* Reports any failure, and returns the program's exit status. */
int job_run(const options *o);

/* The same in steps, for stage.c, which repeats those after the load. A job starts all zero. */
typedef struct job {
    options options;
    bool wants_picture; /* Even without an output. */
    assembly model;
    assembly_view shown;
    lam_driver *driver;
    lam_target *target;
    lam_image *image;
    double step_started;
} job;

void job_set_options(job *j, const options *o);
lam_status job_load(job *j, const assembly_observer *observer);

/* Prints what is asked of the model itself. */
lam_status job_report(job *j);

/* Displays the model, or changes its view to suit new options. */
lam_status job_arrange(job *j);

/* Gives the view a target on the job's driver, which is opened when first needed. */
lam_status job_open_driver(job *j);

/* Picks, and writes the output. */
lam_status job_produce(job *j);
void job_finish(job *j);

/* True for an SVG that is no sheet. */
bool draws_one_view(const options *o);
