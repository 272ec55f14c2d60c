#include "looks.h"

#include "apps/common/terminal.h"

static lam_status color_row(tree_row *row, lam_color color) {
    if (!row->is_colored) {
        row->had_color = lam_object_has(row->object, LAM_ATTRIBUTE_COLOR);
        row->former_color = lam_object_color(row->object);
    }
    TRY(lam_object_set_color(row->object, color));
    row->is_colored = true;
    return LAM_OK;
}

static lam_status fade_row(tree_row *row, double transparency) {
    if (!row->is_faded)
        row->former_transparency = lam_object_has(row->object, LAM_ATTRIBUTE_TRANSPARENCY)
                                       ? (float)lam_object_transparency(row->object)
                                       : -1;
    TRY(lam_object_set_transparency(row->object, transparency));
    row->is_faded = true;
    return LAM_OK;
}

static lam_status reset_row(tree_row *row) {
    if (row->is_colored)
        TRY(row->had_color ? lam_object_set_color(row->object, row->former_color)
                           : lam_object_unset(row->object, LAM_ATTRIBUTE_COLOR));
    if (row->is_faded)
        TRY(row->former_transparency >= 0
                ? lam_object_set_transparency(row->object, row->former_transparency)
                : lam_object_unset(row->object, LAM_ATTRIBUTE_TRANSPARENCY));
    row->is_colored = row->is_faded = false;
    return LAM_OK;
}

/* Each part is changed itself, since its own look would win over its assembly's. With neither a
 * colour nor a transparency, it is reset. */
static lam_status change(document *d, const lam_color *color, const double *transparency) {
    lam_selection *selection = lam_context_selection(d->context);
    const lam_owner *owners;
    const size_t count = lam_selection_owners(selection, &owners);
    for (size_t i = 0; i < count; i++) {
        tree_row *top = tree_row_of(lam_context_owner_object(d->context, owners[i]));
        for (tree_row *row = top; top && row < top + top->size; row++)
            if (lam_object_shape(row->object))
                TRY(color          ? color_row(row, *color)
                    : transparency ? fade_row(row, *transparency)
                                   : reset_row(row));
    }
    lam_selection_clear(selection);
    return LAM_OK;
}

lam_status looks_color_selection(document *d, lam_color color) {
    return change(d, &color, NULL);
}

lam_status looks_fade_selection(document *d, double transparency) {
    return change(d, NULL, &transparency);
}

lam_status looks_reset_selection(document *d) {
    return change(d, NULL, NULL);
}

lam_status looks_copy(const tree_row *from, tree_row *to) {
    if (from->is_colored)
        TRY(color_row(to, lam_object_color(from->object)));
    return from->is_faded ? fade_row(to, lam_object_transparency(from->object)) : LAM_OK;
}
