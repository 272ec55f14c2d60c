/* The tools. One is in use at a time, but what each has done stays in the document. */
#pragma once
#include <lamina/lamina.h>

typedef struct viewer viewer;
typedef struct document document;

typedef enum tool_id { TOOL_NONE, TOOL_MOVE, TOOL_SECTION, TOOL_EXPLODE, TOOL_MEASURE } tool_id;

/* tools.c. Choosing puts the tool in use aside; dismissing also takes back its section or
 * explosion. */
void tool_choose(viewer *v, tool_id tool);
lam_status tool_dismiss(viewer *v);
lam_status explode_set(viewer *v, double factor);

/* Adds a plane at a face, and opens the section tool on it. */
lam_status tool_cut_at(viewer *v, lam_owner face);

/* move.c. Here and below, objects are borrowed from the context. */
typedef struct origin {
    lam_object *object;
    lam_transform transform;
    size_t drag_start; /* The index of the first origin of the same drag. */
} origin;

typedef struct move_tool {
    lam_object *manipulator;
    origin *origins; /* Where parts were before each drag, oldest first. */
    size_t origin_count;
    bool has_moved; /* In the drag under way. */
    bool snaps, scales;
} move_tool;

lam_status move_follow_selection(viewer *v);
lam_status move_undo(viewer *v);
lam_status move_put_back(viewer *v);

/* What moves and turns snap to, if they do. The length is a power of ten that suits the model. */
double move_step(const document *d);
#define TURN_STEP 15.0

/* section.c. The tool works one of the first view's clip planes at a time. */
typedef struct section_tool {
    lam_object *manipulator;
    size_t current;
    lam_plane bases[LAM_MAX_CLIP_PLANES]; /* Where each plane was picked, or all zero. */
    bool is_picking;
    uint32_t former_modes;
} section_tool;

lam_status section_begin(viewer *v);
lam_status section_end(viewer *v);
lam_status section_add(viewer *v);
lam_status section_choose(viewer *v, size_t index);
lam_status section_set_axis(viewer *v, int axis);
lam_status section_flip(viewer *v);
lam_status section_remove_current(viewer *v);
lam_status section_remove(viewer *v);

/* Puts the plane on a face or an edge, or through its axis; or adds one that is there. */
lam_status section_set_at(viewer *v, lam_owner owner, bool adds);

/* While picking, the next face or edge that is selected goes to section_take_pick(). */
lam_status section_set_picking(viewer *v, bool is_picking);
lam_status section_take_pick(viewer *v, lam_owner owner);

/* The axis that the plane is square to, or -1. */
int section_axis(const document *d);

/* Where the plane is, from 0 (all is cut away) to 1 (nothing is). */
double section_position(const document *d);
lam_status section_set_position(viewer *v, double position);

/* The same as a length: if it is relative, from where the plane was picked, into what was kept
 * then; otherwise from the origin. */
bool section_is_relative(const document *d);
double section_offset(const document *d);
lam_status section_set_offset(viewer *v, double offset);

/* measure.c. The measurements themselves are the context's. */
typedef struct measure_tool {
    lam_caliper *caliper; /* While the tool is in use. */
    lam_feature_choice choice;
    uint32_t former_modes;
} measure_tool;

lam_status measure_begin(viewer *v);
lam_status measure_end(viewer *v);
lam_status measure_choose(document *d, lam_feature_choice choice);

/* Whether the second of two clicks is awaited, and forgetting the first. */
bool measure_is_pending(const document *d);
lam_status measure_restart(document *d);

/* These delete the selected measurements, the latest, and all. */
lam_status measure_delete(viewer *v);
lam_status measure_undo(viewer *v);
lam_status measure_clear(document *d);

/* What to click next. */
const char *measure_prompt(const document *d);
