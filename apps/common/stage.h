/* A context and a view that show an assembly as the command line asks. */
#pragma once
#include "assembly.h"

typedef struct stage {
    lam_context *context;
    lam_view *view;          /* It starts without a target, and with a viewport of --size. */
    lam_object *grid, *axes; /* Borrowed from the context, or NULL. */
    bool has_pbr_materials;
} stage;

/* Displays the assembly and aims the camera: all that a pick needs. Call stage_finish() after a
 * failure too. */
lam_status stage_init(stage *s, const options *o, const assembly *model);
void stage_finish(stage *s);

lam_status stage_show_grid(stage *s, const assembly *model, bool is_shown);
lam_status stage_show_axes(stage *s, bool is_shown);

/* Says which parts the view's section leaves without a cap, or gives an empty text. */
lam_status describe_uncapped(lam_view *view, char *text, size_t size);

/* Gives the view its effects and background, which may read files. */
lam_status stage_set_effects(stage *s, const options *o);
