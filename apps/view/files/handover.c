/* A part's counterpart is the next of the same name among the children of its parent's counterpart.
 * The search starts after the last one found, so parts that share a name pair off in order. */
#include "handover.h"

#include "apps/common/terminal.h"
#include "apps/view/looks.h"

/* No more siblings than this are tried for a part, so that the time stays in proportion. */
enum { MOST_TRIED = 256 };

typedef struct pairing {
    tree_row *twin, *next_child; /* In the new tree. */
} pairing;

static tree_row *find_twin(const tree_row *row, pairing *parent) {
    if (!parent->twin || parent->twin->size == 1)
        return NULL;
    tree_row *tried = parent->next_child;
    for (int i = 0; i < MOST_TRIED; i++, tried += tried->size) {
        if (tried == parent->twin + parent->twin->size)
            tried = parent->twin + 1;
        if (strcmp(lam_object_name(tried->object), lam_object_name(row->object)) == 0) {
            parent->next_child = tried + tried->size;
            return tried;
        }
    }
    return NULL;
}

static void pair(const tree *from, const tree *to, pairing *pairs) {
    for (size_t i = 0; i < from->row_count; i++) {
        const tree_row *row = &from->rows[i];
        tree_row *twin = row->parent ? find_twin(row, &pairs[row->parent - from->rows]) : to->rows;
        pairs[i] = (pairing){twin, twin ? twin + 1 : NULL};
    }
}

static lam_status copy_row(const document *from, const tree_row *row, document *to,
                           tree_row *twin) {
    const lam_display_status status = lam_context_status(from->context, row->object);
    if (status != lam_context_status(to->context, twin->object))
        TRY(status == LAM_OBJECT_DISPLAYED ? lam_context_display(to->context, twin->object)
                                           : lam_context_erase(to->context, twin->object));
    twin->is_open = row->is_open;
    return looks_copy(row, twin);
}

/* Writes the counterparts of those objects that have one, and returns their number. */
static size_t find_twins(const tree *from, const pairing *pairs, lam_object *const *objects,
                         size_t count, lam_object **twins) {
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        const tree_row *row = tree_row_of(objects[i]);
        if (row && pairs[row - from->rows].twin)
            twins[found++] = pairs[row - from->rows].twin->object;
    }
    return found;
}

static lam_status copy_named_view(const tree *from, const pairing *pairs,
                                  const lam_saved_view *saved, document *to) {
    lam_saved_view_desc desc = *lam_saved_view_get(saved);
    lam_object **twins = lam_alloc(desc.annotation_count + desc.hidden_count + 1, sizeof *twins);
    if (!twins)
        return LAM_ERROR_MEMORY;
    desc.root = to->model.root;
    desc.annotation_count = find_twins(from, pairs, desc.annotations, desc.annotation_count, twins);
    desc.annotations = twins;
    desc.hidden_count =
        find_twins(from, pairs, desc.hidden, desc.hidden_count, twins + desc.annotation_count);
    desc.hidden = twins + desc.annotation_count;
    lam_saved_view *copy;
    const lam_status status = lam_saved_view_create(&desc, &copy);
    lam_free(twins);
    return status == LAM_OK ? named_views_add_own(&to->named, copy) : status;
}

static lam_status copy_parts(const document *from, document *to, const pairing *pairs) {
    for (size_t i = 0; i < from->named.count; i++)
        if (from->named.items[i].is_unsaved)
            TRY(copy_named_view(&from->tree, pairs, from->named.items[i].saved, to));
    for (size_t i = 0; i < from->tree.row_count; i++)
        if (pairs[i].twin)
            TRY(copy_row(from, &from->tree.rows[i], to, pairs[i].twin));
    to->tree.scroll = from->tree.scroll;
    return tree_search(&to->tree, from->tree.query);
}

static lam_status copy_views(const document *from, document *to) {
    const lam_clip_plane *planes;
    const size_t count = lam_view_clip_planes(from->views[0], &planes);
    TRY(lam_context_set_section(to->context, to->views[0], planes, count));
    memcpy(to->section.bases, from->section.bases, sizeof to->section.bases);
    TRY(lam_object_set_explosion(to->model.root, lam_object_explosion(from->model.root)));
    TRY(document_split(to, from->view_count > 1));
    for (size_t i = 0; i < from->view_count; i++) {
        TRY(lam_view_set_viewport(to->views[i], lam_view_viewport(from->views[i])));
        lam_camera_copy(lam_view_camera(to->views[i]), lam_view_camera(from->views[i]));
    }
    return LAM_OK;
}

lam_status handover(const document *from, document *to) {
    pairing *pairs = lam_alloc(from->tree.row_count, sizeof *pairs);
    if (!pairs)
        return LAM_ERROR_MEMORY;
    if (to->model.info.unit == 0)
        to->format = from->format;
    pair(&from->tree, &to->tree, pairs);
    const lam_status status = copy_parts(from, to, pairs);
    lam_free(pairs);
    return status == LAM_OK ? copy_views(from, to) : status;
}
