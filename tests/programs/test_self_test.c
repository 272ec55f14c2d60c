#include "run.h"

#include <string.h>

Test(self_test, reports_the_driver_the_suite_and_each_scene_and_passes_at_any_size) {
    write_cube();
    const outcome *result = render_ok("cube.obj --self-test --driver software --size 7x5");
    const char *parts[] = {"Driver: software",  "Compared with: software, portable",
                           " passed, 0 failed", "translucent",
                           "27 copies",         "The self-test passed."};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        cr_assert(strstr(result->out, parts[i]), "no \"%s\" in:\n%s", parts[i], result->out);
}

Test(self_test, fails_when_nothing_is_drawn) {
    write_cube();
    const outcome *result = run_render("cube.obj --self-test --driver software --size 64x48 "
                                       "--eye 0,100,0 --target 0,200,0");
    cr_assert_eq(result->status, 1);
    cr_assert(strstr(result->out, "0.0%") && strstr(result->out, "The self-test FAILED."), "%s",
              result->out);
}
