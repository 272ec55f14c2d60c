/* Filling in the values of measures. */
#pragma once
#include "base/linear.h"

#include <lamina/measure.h>

static inline lam_value lami_value_of(double value, double error, lam_vec3 from, lam_vec3 to) {
    return (lam_value){value, error, from, to, .is_known = true, .is_exact = error == 0};
}

static inline lam_value lami_value_between(lam_vec3 from, lam_vec3 to, double error) {
    return lami_value_of(lami_distance(from, to), error, from, to);
}

/* Sets three values in a row to the parts of a vector. They take all else from `like`. */
static inline void lami_set_components(lam_value *first, lam_vec3 vector, lam_value like) {
    for (int i = 0; i < 3; i++) {
        first[i] = like;
        first[i].value = lami_component(vector, i);
    }
}
