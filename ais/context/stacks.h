/* Where the members of one assembly go when it is exploded by a factor of 1. All is in the world.
 */
#pragma once
#include "ais/context/axes.h"

/* A part or a subassembly. */
typedef struct lami_body {
    lam_box box;                  /* Assembled. */
    lam_box spread;               /* Once its own members are apart. */
    size_t member;                /* For the caller. */
    lam_vec3 shift;               /* The result. */
    const struct lami_body *host; /* That it slid off, in the direction `way`; or NULL. */
    lam_vec3 way;
    bool is_placed, slides_on_main_axis;
} lami_body;

/* An axis of a body. The caller fills in the first two fields. */
typedef struct lami_seat {
    lami_body *body;
    lami_axis axis;
    uint64_t line;
    double rank; /* By which seats are sorted. */
} lami_seat;

/* `box` is the assembly's, and all the bodies are in one array. Reorders the seats. */
lam_status lami_spread_bodies(lami_body *bodies, size_t count, lami_seat *seats, size_t seat_count,
                              const lam_box *box);
