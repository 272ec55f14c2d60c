/* lamina-render: draws models into image files, and reports on them, without a display. */
#include "job.h"

int main(int argc, char **argv) {
    options o;
    int exit_status;
    return options_parse(PROGRAM_RENDER, argc, argv, &o, &exit_status) ? job_run(&o) : exit_status;
}
