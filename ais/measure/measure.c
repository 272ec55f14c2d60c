#include "ais/measure/nearness.h"
#include "ais/measure/relation.h"
#include "ais/measure/sizes.h"

/* A distance below this share of the features' size is none. */
#define TINY 1e-7

static lam_status try_members(lami_subject subjects[2], size_t i, size_t j, lami_nearness *best) {
    lami_measured_part *a = &subjects[0].members.data[i];
    lami_measured_part *b = &subjects[1].members.data[j];
    const double limit = best->distance.is_known ? best->distance.value : HUGE_VAL;
    if (best->overlap || !(lami_box_gap(&a->box, &b->box) <= limit))
        return LAM_OK;
    LAMI_TRY(lami_subject_need_body(&subjects[0], a));
    LAMI_TRY(lami_subject_need_body(&subjects[1], b));
    lami_nearness found;
    LAMI_TRY(lami_find_nearness(a, b, limit, 0, &found));
    *best = found.distance.is_known ? found : *best;
    return LAM_OK;
}

/* The pair of nearest boxes goes first, which spares most others their bodies. */
static lam_status find_least(lami_subject subjects[2], lami_nearness *best) {
    size_t first[2] = {0, 0};
    double least = HUGE_VAL;
    for (size_t i = 0; i < subjects[0].members.count; i++) {
        for (size_t j = 0; j < subjects[1].members.count; j++) {
            const double gap =
                lami_box_gap(&subjects[0].members.data[i].box, &subjects[1].members.data[j].box);
            first[0] = gap < least ? i : first[0];
            first[1] = gap < least ? j : first[1];
            least = lami_min(gap, least);
        }
    }
    LAMI_TRY(try_members(subjects, first[0], first[1], best));
    for (size_t i = 0; i < subjects[0].members.count; i++)
        for (size_t j = 0; j < subjects[1].members.count; j++)
            if (i != first[0] || j != first[1])
                LAMI_TRY(try_members(subjects, i, j, best));
    LAMI_REQUIRE(best->distance.is_known, "a feature has no geometry");
    return LAM_OK;
}

static lam_status measure_between(lami_subject subjects[2], const lami_form forms[2],
                                  lam_measures *out) {
    const lam_box boxes[] = {lami_subject_box(&subjects[0]), lami_subject_box(&subjects[1])};
    int axis_count = 0;
    for (int i = 0; i < 2; i++) {
        if (subjects[i].feature.kind == LAM_FEATURE_AXIS) {
            lami_subject_span(&subjects[i], &boxes[1 - i]);
            axis_count++;
        }
    }
    lami_nearness nearness = {0};
    if (axis_count < 2)
        LAMI_TRY(find_least(subjects, &nearness));
    out->values[LAM_QUANTITY_DISTANCE] = nearness.distance;
    out->overlap = nearness.overlap && lami_is_bulk(&subjects[0].feature) &&
                   lami_is_bulk(&subjects[1].feature);
    const lam_box both = lam_box_union(boxes[0], boxes[1]);
    lami_relate_forms(&forms[0], &forms[1], TINY * lami_box_diagonal(&both), out);
    return LAM_OK;
}

static lam_status measure(const lam_feature *features[2], lami_subject subjects[2],
                          lam_measures *out) {
    lami_form forms[2];
    for (int i = 0; i < 2 && features[i]; i++) {
        LAMI_TRY(lami_subject_init(&subjects[i], features[i]));
        const lam_box box = lami_subject_box(&subjects[i]);
        LAMI_REQUIRE(!lami_box_is_empty(&box), "the feature's object has no parts");
        LAMI_TRY(lami_form_of(&subjects[i], &forms[i]));
    }
    return features[1] ? measure_between(subjects, forms, out)
                       : lami_find_sizes(&subjects[0], &forms[0], out);
}

lam_status lam_measure(const lam_feature *first, const lam_feature *second, lam_measures *out) {
    LAMI_NOT_NULL(first);
    LAMI_NOT_NULL(out);
    const lam_feature *features[] = {first, second && second->kind ? second : NULL};
    lami_subject subjects[2] = {0};
    lam_measures measures = {sizeof measures};
    const lam_status status = measure(features, subjects, &measures);
    lami_subject_finish(&subjects[0]);
    lami_subject_finish(&subjects[1]);
    LAMI_TRY(status);
    measures.values[LAM_QUANTITY_DEFAULT] = measures.values[measures.main];
    return LAMI_WRITE_DESC(out, measures);
}
