/* lamina-render: draws models into image files, and reports on them, without a display. */
#include "job.h"
#include "self_test.h"

int main(int argc, char **argv) {
    options o;
    int exit_status;
    if (!options_parse(PROGRAM_RENDER, argc, argv, &o, &exit_status))
        return exit_status;
    return o.self_test ? self_test_run(&o) : job_run(&o);
}
