/* A random walk over the public API. A move makes one call that changes something, with arguments
 * that are mostly sensible, and gives its status. */
#pragma once
#include "tests/system/world.h"

/* Where the headers allow a move, by rising freedom. */
typedef enum walk_freedom {
    WALK_IN_COMPUTE, /* Also in compute functions, filters and finalizers, if only to be refused. */
    WALK_IN_LISTENER, /* Also in selection callbacks, tools and the like. */
    WALK_OUTSIDE
} walk_freedom;

typedef struct walk_move {
    lam_status (*make)(void);
    uint32_t weight;
    walk_freedom needs;
} walk_move;

/* Each ends with a move of no weight. */
extern const walk_move walk_object_moves[], walk_annotation_moves[], walk_view_moves[],
    walk_drawing_moves[], walk_selection_moves[], walk_interaction_moves[], walk_structure_moves[];

/* Give a new world's first context listeners, so that callbacks run from the first step. */
void walk_listen_to_sets(void);
void walk_listen_to_pointer(void);

/* Walks a new world for `steps` moves, and closes it. */
void walk_run(uint64_t seed, size_t steps, bool opengl);

/* For callbacks: now and then, makes a move of its own. */
void walk_meddle(walk_freedom freedom);

/* For callbacks: now and then, an error. */
lam_status walk_luck(void);

/* For a move of several calls: accepts what those so far have changed, should a later one fail. */
void walk_take_stock(void);

/* Fails the test with the seed, the step and the call. */
void walk_expect(bool holds, const char *what);
bool walk_has_opengl(void);
bool walk_was_meddled_with(void);
bool walk_is_in_callback(void);

/* Mostly not PBR, for which each scene takes long to make its studio. */
lam_shading any_shading(void);

void walk_note(const char *call);
#define CALL(call) (walk_note(#call), (call))
#define CALL_VOID(call) (walk_note(#call), (call), LAM_OK)

/* Arguments. Now and then each is NULL, not finite, huge or out of range. */
extern test_random walk_random;
extern uint32_t walk_wildness; /* Of 1,000 arguments. */

typedef struct walk_memory {
    uint32_t view, object; /* The slots drawn last outside callbacks. */
    lam_owner owner;       /* Which may have gone stale. */
    double time;
} walk_memory;

extern walk_memory walk_latest;

uint32_t below(uint32_t limit);
bool one_in(uint32_t count);
bool goes_wild(void);
#define OR_NULL(pointer) (goes_wild() ? NULL : (pointer))
#define ANY_SLOT(slots) world.slots[below(LAMI_COUNT(world.slots))]

int any_index(int limit);
double any_number(double low, double high);
double zero_or(double low, double high);
lam_vec3 any_point(void);
lam_vec3 zero_or_point(void);
lam_color any_color(void);
lam_transform any_transform(void);
lam_layer any_layer(void);
const char *any_text(void);
const lam_persistence *any_persistence(void);
const lam_clip_plane *any_planes(void); /* Three of them. */
int any_pixel(void);
lam_array *any_array(lam_primitive primitive); /* Borrowed from a shape. */

uint32_t any_view_slot(void);
uint32_t any_object_slot(void);
lam_context *any_context(void);
lam_view *any_view(void);
lam_object *any_object(void);
lam_shape *any_shape(void);

/* Mostly the right one. */
lam_context *context_of_view(const lam_view *view);
lam_context *context_of_object(const lam_object *object);

/* True if `holder` may keep `object` alive. References that close a ring would never be freed. */
bool may_hold(lam_object *holder, const lam_object *object);

/* Puts what a call made into a slot, and mostly displays it. */
lam_status walk_keep_object(lam_status status, lam_object *const *made);

/* Classes whose functions meddle and fail. */
const lam_object_class *any_class(void);
