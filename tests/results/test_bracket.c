/* The sample's solver, against the theory of beams. */
#include "samples/stresses/angle_bracket.h"
#include "tests/support/support.h"

#include <math.h>

Test(bracket, the_level_leg_bends_as_a_cantilever_does) {
    model m;
    cr_assert(angle_bracket_mesh(4, &m) && model_solve(&m));
    const double section_modulus = BRACKET_WIDTH * BRACKET_THICKNESS * BRACKET_THICKNESS / 6;
    double load = 0;
    int checked = 0;
    for (size_t i = 0; i < m.node_count; i++) {
        const lam_vec3 p = m.positions[i];
        load -= m.forces[i][2];
        if (p.x < 19 || p.x > 31 || fabs(p.z) < BRACKET_THICKNESS / 2 - 1e-6 || fabs(p.y) > 10)
            continue;
        /* A wide strip is partly in plane strain, where von Mises's stress is 0.89 of a beam's. */
        const double of_beam = BRACKET_LOAD * (BRACKET_REACH - p.x) / section_modulus;
        cr_near(m.node_stresses[i] / of_beam, 0.97, 0.08);
        cr_assert_lt(m.displacements[i][2], 0);
        checked++;
    }
    cr_near(load, BRACKET_LOAD, 1e-3);
    cr_assert_gt(checked, 10);
    model_free(&m);
}
