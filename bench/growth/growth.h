/* The kinds of scene and the operations whose growth is measured: in time by lamina-growth, and in
 * counts of work by the tests.
 *
 * Things stand on a square lattice in the plane z = 0, numbered in a spiral from the origin. So a
 * close view of the origin shows the same things whatever the size of the scene. */
#pragma once
#include <lamina/lamina.h>

#define PITCH 4.0 /* Of the lattice. */

/* An operation is repeated in rounds of at most this many steps, and this many things are in any
 * close view. */
enum { STEPS = 16 };

typedef struct stage stage;

enum {
    SOLID = 1,     /* Sections and hidden lines apply. */
    FLAT = 2,      /* It is seen from straight above, as a drawing is. */
    UNBANDED = 4,  /* Rubber bands leave it out. */
    UNSNAPPED = 8, /* So do snaps. */
    DEEP = 16,     /* It grows in depth too, so that no close view shows the same things. */
    ONE_OWNER = 32 /* Its many objects are selected as one, which is bulk work. */
};

typedef struct kind {
    const char *name;
    size_t size; /* The smaller of the benchmark's two. */
    /* One of these: makes the thing for a cell, or all the things as one object. */
    lam_object *(*make_one)(stage *s, size_t index);
    lam_object *(*make_all)(stage *s);
    unsigned traits;
    uint32_t modes;   /* Of selection. Default: objects. */
    size_t test_size; /* The smaller of the tests' two, where it takes more than their default. */
    void (*finish)(stage *s); /* Optional, once all is displayed. */
} kind;

/* What the frames and picks of a stage have done so far. */
typedef struct work {
    uint64_t offers; /* The primitives that picks have found within tolerance. */
    uint64_t structures, nodes;
    uint64_t triangles; /* Drawn over kept frames. Other frames count those out of view too. */
} work;

typedef enum zoom {
    CLOSE, /* About 50 cells are in view. */
    WHOLE,
    FAR /* All lies within a pick's tolerance. */
} zoom;

struct stage {
    const kind *kind;
    size_t size;
    zoom zoom;
    lam_driver *driver;
    lam_target *target;
    lam_context *context;
    lam_view *view;
    lam_object *root;
    lam_object *things[STEPS]; /* The first ones; all the same if one object holds them all. */
    lam_shape *shape;          /* These two are shared by the things. */
    lam_object *original;
    work work;
    size_t hits; /* What was found. Without any, an operation has measured nothing. */
};

typedef struct operation {
    const char *name;
    zoom zoom;
    void (*step)(stage *s, int step);
    void (*prepare)(stage *s); /* Optional. */
    unsigned needs, excludes;  /* A kind's traits. */
    bool is_bulk;              /* It may cost in proportion to the size, and has one step. */
    bool never_draws;
    bool may_miss; /* It has done its work even without hits. */
} operation;

/* Both end with one that has no name. */
extern const kind kinds[];
extern const operation operations[];

/* The program defines it. It does not return after a failure. */
void check(lam_status status);

lam_vec3 cell_center(size_t index);

/* The cells along a side of the lattice: an odd number. */
size_t side_of(const stage *s);

/* Makes an empty stage with a view. */
void stage_open(stage *s, lam_driver *driver, int width, int height);

/* Builds the scene, draws its first close frame, and makes the first pick. */
void stage_fill(stage *s, const kind *k, size_t size);
void stage_close(stage *s);
void stage_look(stage *s, zoom z);
void stage_draw(stage *s);

/* Picks where a point of the world shows. */
lam_hit stage_pick(stage *s, lam_vec3 point);

/* A small solid about a cell's centre, whose top lies in z = 0. */
lam_object *make_part(stage *s, size_t index);

/* An object of a custom class that draws one array of lines, and offers their elements as parts. */
lam_object *make_batch(const lam_vec3 *ends, const uint32_t *elements, size_t line_count);

bool operation_applies(const operation *op, const kind *k);

/* Whatever the steps between these change, the stage ends as it was. */
void operation_begin(const operation *op, stage *s);
void operation_end(stage *s);
