#include "ais/measure/nearness.h"

#include "ais/measure/values.h"
#include "shape/measure/overlap.h"

lam_status lami_find_nearness(const lami_measured_part *a, const lami_measured_part *b,
                              double limit, double tolerance, lami_nearness *out) {
    lami_couple couple = lami_couple_of(a->body, &a->place, b->body, &b->place);
    /* A gap that equals the limit but for rounding is not below it. */
    const double clearance = limit / couple.scale - couple.precision;
    lami_body_overlap overlap;
    LAMI_TRY(lami_find_overlap(&couple, tolerance / couple.scale, clearance, &overlap));
    lami_gap gap = {.feet = {{overlap.point}, {overlap.point}}};
    if (!overlap.is_found && overlap.is_clear)
        gap.distance = HUGE_VAL;
    else if (!overlap.is_found)
        LAMI_TRY(lami_least_distance(&couple, clearance, &gap));
    *out = (lami_nearness){.overlap = overlap.is_found, .work = couple.work};
    if (gap.distance < HUGE_VAL)
        out->distance = lami_value_of(gap.distance * couple.scale, gap.error * couple.scale,
                                      lami_map_point(&couple.to_world, gap.feet[0].point),
                                      lami_map_point(&couple.to_world, gap.feet[1].point));
    return LAM_OK;
}
