/* A context and a view that show an assembly as the command line asks. */
#pragma once
#include "assembly.h"

typedef struct assembly_view {
    lam_context *context;
    lam_view *view;          /* It starts without a target, and with a viewport of --size. */
    lam_object *grid, *axes; /* Borrowed from the context, or NULL. */
    bool has_pbr_materials;
    bool keeps_buffers; /* Pictures are drawn in the target, which is resized, as many will come. */
    bool is_fitted;     /* Neither --eye, nor a saved view, nor the file placed the camera. */
    double eye_dome;    /* The strength that was asked for, or that suits the model. */
    /* What assembly_view_rearrange() goes back to. The choice is NULL unless options changed it. */
    lam_background first_background;
    lam_saved_view *first_choice;
    bool is_exploded; /* By an option, which has replaced `first_explosion`. */
    double first_explosion;
} assembly_view;

/* Displays the assembly and aims the camera: all that a pick needs. Call assembly_view_finish()
 * after a failure too. */
lam_status assembly_view_init(assembly_view *s, const options *o, const assembly *model);
void assembly_view_finish(assembly_view *s);

/* Undoes what earlier options did, and does what these ask, in the same context and view. */
lam_status assembly_view_rearrange(assembly_view *s, const options *o, const assembly *model);

/* Moves a camera, without turning it, so that it looks at `target`. */
lam_status center_camera_on(lam_camera *camera, lam_vec3 target);

/* Takes `*place`, if there is an object there, out of the context. */
lam_status assembly_view_remove_helper(const assembly_view *s, lam_object **place);

lam_status assembly_view_show_grid(assembly_view *s, const assembly *model, bool is_shown);
lam_status assembly_view_show_axes(assembly_view *s, bool is_shown);

/* Says which parts the view's section leaves without a cap, or gives an empty text. */
lam_status describe_uncapped(lam_view *view, char *text, size_t size);

/* Gives the view its effects and background, which may read files. */
lam_status assembly_view_set_effects(assembly_view *s, const options *o);
