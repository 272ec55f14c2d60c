/* lamina-render -o FILE.svg, measured in millimetres on the page of 320 by 240. */
#include "run.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char svg[1 << 16];

TestSuite(drawing, .init = write_cube);

static void draw(const char *arguments) {
    char line[256];
    snprintf(line, sizeof line, "cube.obj -o a.svg %s", arguments);
    render_ok(line);
    FILE *file = fopen("a.svg", "r");
    cr_assert(file);
    svg[fread(svg, 1, sizeof svg - 1, file)] = '\0';
    fclose(file);
    cr_assert(strstr(svg, "width=\"320mm\" height=\"240mm\" viewBox=\"0 0 320 240\""));
}

/* The length of all dashed, or all solid, strokes. */
static double ink(bool dashed) {
    double length = 0;
    for (char *at = svg; (at = strstr(at, "<path stroke="));) {
        const char *dashes = strstr(at, "dasharray");
        at = strstr(at, " d=\"") + 4;
        if (dashed != (dashes && dashes < at))
            continue;
        for (double x = 0, y = 0; *at == 'M' || *at == 'L';) {
            const bool is_drawn = *at == 'L';
            const double next_x = strtod(at + 1, &at);
            const double next_y = strtod(at, &at);
            length += is_drawn ? hypot(next_x - x, next_y - y) : 0;
            x = next_x;
            y = next_y;
        }
    }
    return length;
}

Test(drawing, an_isometric_cube_has_nine_solid_and_three_dashed_edges_at_the_stated_scale) {
    draw("--scale 4 --dash-hidden");
    const double edge = 4 * 10 * sqrt(2.0 / 3);
    cr_near(ink(false), 9 * edge, 0.02);
    cr_near(ink(true), 3 * edge, 0.02);
    cr_assert(strstr(svg, ">Scale 4:1<"));
}

Test(drawing, the_default_scale_is_the_largest_usual_one_that_fits) {
    draw("--view front");
    cr_assert(strstr(svg, ">Scale 20:1<"));
    cr_assert(strstr(svg, "60 20"), "the top left corner of a centred square of 200 mm");
}

Test(drawing, a_section_is_hatched_with_lines) {
    draw("--view front --scale 10");
    const double whole = ink(false);
    draw("--view front --scale 10 --section 0,1,0,-5");
    cr_assert_gt(ink(false), whole + 100 * 100 / 5.0, "hatch lines are less than 5 mm apart");
}

Test(drawing, labels_stay_text) {
    draw("--axes");
    cr_assert(strstr(svg, ">X</text>") && strstr(svg, ">Z</text>"));
}

Test(drawing, an_effect_that_lines_cannot_show_is_refused_and_the_old_file_is_kept) {
    write_text("a.svg", "old");
    const outcome *result = run_render("cube.obj -o a.svg --ssao");
    cr_assert(result->status == 1 && strstr(result->err, "ambient occlusion"));
    FILE *file = fopen("a.svg", "r");
    cr_assert(file && fgets(svg, sizeof svg, file));
    fclose(file);
    cr_assert_str_eq(svg, "old");
    cr_assert_eq(run_render("cube.obj -o a.png --scale 2")->status, 2);
}
