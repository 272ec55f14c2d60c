/* An open model: its context, its views, and all that the user has done to it. Opening a file makes
 * a whole new document beside the old one, so a failure loses nothing. */
#pragma once
#include "apps/common/assembly_view.h"
#include "files/kernel.h"
#include "files/paths.h"
#include "named_views.h"
#include "tools/tools.h"
#include "tree.h"

#include <SDL.h>

enum { MOST_VIEWS = 4 };

typedef struct document {
    char name[128]; /* Empty while no model is open. */
    path_list files;
    uint64_t stamp;       /* Of the files, when they were read. */
    bool is_saved;        /* Its one file was written from it. */
    uint32_t saved_print; /* Of the edits that the file holds. */
    assembly model;
    kernel_reader kernel;
    assembly_view shown;
    lam_context *context; /* That of `shown`. */
    lam_controller *controller;
    lam_object *cube;            /* Borrowed from the context. */
    lam_view *views[MOST_VIEWS]; /* The first is that of `shown`. */
    size_t view_count;
    tree tree;
    named_views named;
    const lam_saved_view *last_view; /* That the user went to, or NULL. */
    lam_value_format format;
    double margin; /* Of the first fit. */
    move_tool move;
    section_tool section;
    measure_tool measure;
} document;

/* Takes over `model`, and shows it as the options ask. Any thread may do this, since nothing is
 * drawn yet. */
lam_status document_create(const options *o, assembly *model, const char *name, document **out);
void document_destroy(document *d);

/* Puts the models of `more`, which came from `files`, beside the document's own. */
lam_status document_add(document *d, assembly *more, const path_list *files);

/* Adds the top, front and right views, or takes them away. */
lam_status document_split(document *d, bool is_split);

/* Gives the other views the first one's section. */
lam_status document_share_section(document *d);

/* Shares a target among the views. */
lam_status document_arrange(document *d, lam_target *target, double ratio);

/* Whether the first view is as a fit would leave it. */
lam_status document_is_fitted(const document *d, bool *is_fitted);

/* Both act on every view. */
lam_status document_fit(const document *d);
lam_status document_fit_selection(const document *d);

/* Has the selection show through the parts in front of it, unless the model is large. */
lam_status document_show_through(const document *d, bool is_wanted);

/* Shows an object with all that is below it. Of a hidden assembly above it, only it appears. */
lam_status document_show(document *d, lam_object *object);

/* The document now stands for this file, and has no unsaved work. */
lam_status document_note_saved(document *d, const char *path);

/* Sets how lengths are written, in the measurements too. */
lam_status document_set_format(document *d, lam_value_format format);

typedef struct length_unit {
    const char *name;
    double metres;
    lam_length_unit unit;
} length_unit;

enum { LENGTH_UNIT_COUNT = 6 };
extern const length_unit length_units[LENGTH_UNIT_COUNT];

/* That lengths are shown in, such as "mm"; or "" if the model does not say. */
const char *document_unit(const document *d);

/* How many of the model's units make one of those. */
double document_unit_length(const document *d);

/* What was last selected, or all zero. */
lam_owner document_selected_owner(const document *d);

/* The part or assembly that was last selected, or of which a piece was; or NULL. */
lam_object *document_selected_part(const document *d);

/* Edits are measurements and moves, which a reload drops. Work is those and the user's views, and
 * its print is a checksum of it. */
uint32_t document_work_print(const document *d);
bool document_has_unsaved_edits(const document *d);
bool document_has_unsaved_work(const document *d);

/* True for the model's objects, and false for helpers such as the view cube. */
bool is_part(const lam_object *object);

bool is_measurement(const document *d, const lam_object *object);

/* Such as "face". */
const char *owner_kind_name(uint32_t kind);

/* One without a name goes by its number. */
typedef struct name_text {
    char text[160];
} name_text;
name_text part_name(const lam_object *part);

/* Such as "View 3". No view has it yet. */
name_text document_new_view_name(const document *d);

size_t document_layer_count(const document *d);

/* Such as "a.step and 2 more". */
name_text files_name(const path_list *files);

/* Displays a helper that picks pass through, and that Isolate therefore leaves alone. The context
 * takes over the caller's reference. */
lam_status document_add_helper(document *d, lam_object *helper);
