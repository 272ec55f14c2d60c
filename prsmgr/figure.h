/* Figures: the built-in objects that consist of exact curves, such as lines, arcs and splines.
 *
 * A figure keeps no chords. They are made from its curves whenever it is drawn or picked, as finely
 * as the views need. */
#pragma once
#include "base/polygon.h"
#include "prsmgr/builder.h"
#include "shape/exact/chords.h"

/* An object's curves, in its own coordinates. It borrows from the object. */
typedef struct lami_figure {
    size_t count;
    const lam_curve *curves; /* Or NULL, */
    const lam_vec3 *corners; /* and then those of a polyline, or NULL, */
    size_t corner_count;
    lam_curve only; /* and then this. */

    lam_array *array;     /* The lines of a polyline that is too long to make again, or NULL. */
    const double *middle; /* The parameter halfway along `only`, if that is known. */
    double deflection;    /* The most that a chord may ever stray, or 0. */
    lam_color color;      /* Where the object has none. */
    double dash_step;
    uint16_t dashes;
    bool is_straight;
} lami_figure;

/* How finely something is cut into chords. */
typedef struct lami_fineness {
    double error;               /* Allowed everywhere, in the world. */
    const lami_window *windows; /* These need less where they look. */
    size_t window_count;
    uint32_t stamp; /* Equal ones give equal chords. It is 0 for the usual fineness. */
} lami_fineness;

/* Chords, with the places in `chords.points` at which each curve ends. */
typedef struct lami_figure_strokes {
    lami_chords chords;
    lami_indices ends;
} lami_figure_strokes;

typedef struct lami_figure_class {
    lam_object_class cls; /* Its `compute` is lami_figure_compute(). */
    void (*describe)(const void *data, lami_figure *out);
    /* Optional. Adds what lies within the strokes, and returns whether those are to show too. */
    bool (*fill)(const void *data, const lami_figure_strokes *strokes, lam_builder *out);
} lami_figure_class;

lam_status lami_figure_compute(lam_object *self, int mode, lam_builder *out);

/* It may be an instance of one. */
static inline bool lami_is_figure(const lam_object *object) {
    return lami_object_source(object)->cls->compute == lami_figure_compute;
}

/* True for a figure whose class has a `fill`. */
bool lami_is_area(const lam_object *object);

/* Whether a figure that is displayed should be drawn by a batch, rather than have a presentation.
 */
bool lami_figure_suits_batch(const lam_object *object);

/* True for a figure that a batch draws. */
static inline bool lami_is_batched(const lam_object *object) {
    return !object->presentations && lami_object_is_shown(object) && lami_is_figure(object);
}

lami_figure lami_figure_of(const lam_object *object);
lam_curve lami_figure_curve(const lami_figure *figure, size_t index);
lam_box lami_figure_box(const lami_figure *figure, const lam_transform *transform);

/* How far chords stray, as a share of a box's diagonal, unless a view needs finer ones: those that
 * are drawn, and those of lami_figure_lines(). */
#define LAMI_DRAWN_ERROR 0x1p-10
#define LAMI_FINE_ERROR 0x1p-14

/* Reads the cameras of the manager's views, for the calls below. */
lam_status lami_update_windows(lami_manager *manager);

/* For what lies in a box of the world, and usually strays by a share of that. */
lami_fineness lami_fineness_for(const lami_manager *manager, const lam_box *box, double share,
                                bool is_straight);

/* Whether a figure's presentation was made for other cameras than the windows have. */
bool lami_figure_needs_refining(const lam_object *object);

/* Appends the chords of an object's figure, in its own coordinates. */
lam_status lami_strokes_add(lami_figure_strokes *strokes, const lam_object *object,
                            const lami_figure *figure, const lami_fineness *fineness);
void lami_strokes_finish(lami_figure_strokes *strokes);

/* An array of some of `desc`'s kind, of points that keep their precision around the strokes'
 * focus. */
lam_status lami_strokes_array(const lami_figure_strokes *strokes, const lam_vec3 *points,
                              lam_array_desc desc, lam_array **out);

/* The strokes as lines. With `numbered`, their element ids are the indices of their curves. */
lam_status lami_strokes_lines(const lami_figure_strokes *strokes, bool numbered, lam_array **out);

/* Gives a reference to the lines of a figure that is in a manager, and their aspect. Where it has
 * several curves, a line's element id, or else its index, is that of its curve. */
lam_status lami_figure_lines(const lam_object *object, lam_array **out);
lam_aspect lami_figure_aspect(const lami_figure *figure, const lami_attributes *attributes);
