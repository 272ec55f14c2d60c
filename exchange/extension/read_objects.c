#include "exchange/extension/read_objects.h"

#include "base/linear.h"
#include "exchange/core/census.h"
#include "exchange/core/encoding.h"
#include "exchange/core/model.h"
#include "exchange/extension/read_shapes.h"

#include <lamina/context.h>
#include <lamina/elements.h>

typedef struct tree_work {
    lami_extension_reader *in;
    lami_object_row *rows;
    size_t count;
    uint32_t *depths; /* By row. */
    uint32_t *uses;   /* By annotation. */
} tree_work;

/* An annotation that several objects show stays outside the tree, as their original. */
static lam_status create_annotation(const tree_work *work, uint32_t index, lam_object **out) {
    lam_object *annotation = work->in->annotations.data[index];
    if (!annotation)
        return lam_pmi_create_group(out);
    lami_reader *reader = work->in->reader;
    reader->model->info.annotations += lam_pmi_get(annotation) && !reader->options.no_pmi;
    if (work->uses[index] > 1)
        return lam_object_create_instance(annotation, out);
    *out = lam_object_ref(annotation);
    return LAM_OK;
}

static lam_status create(const tree_work *work, const lami_object_row *row, lam_object **out) {
    if (row->kind == LAMI_ANNOTATION)
        return create_annotation(work, row->content, out);
    if (row->kind != LAMI_PART)
        return row->kind == LAMI_GROUP ? lam_object_create_group(out) : lam_pmi_create_group(out);
    lam_shape *shape;
    LAMI_TRY(lami_find_shape(work->in, row->content, &shape));
    return lam_object_create_shape(shape, out);
}

static lam_status give_name(lami_extension_reader *in, uint32_t node, lam_object *object) {
    LAMI_TRY(lami_check_index(node, in->file->items[GLTF_NODES].count, "node"));
    const char *given = lami_gltf_string(in->file->items[GLTF_NODES].data[node].json, "name");
    if (!given[0])
        return LAM_OK;
    /* Only so much of it is looked at, however many objects share a long one. */
    size_t length = 0;
    while (given[length] && length < (size_t)2 * LAMI_LONGEST_NAME)
        length++;
    char *name;
    LAMI_TRY(lami_copy_name(in->reader, given, length, &name));
    const lam_status status = lam_object_set_name(object, name);
    lam_free(name);
    return status;
}

static bool is_pmi(const tree_work *work, size_t index) {
    return index < work->count && work->rows[index].kind == LAMI_ANNOTATION &&
           lam_pmi_get(work->in->annotations.data[work->rows[index].content]);
}

/* Such an object is made all the same, since others refer to it, but gets no parent. */
static bool is_left_out(const tree_work *work, size_t index) {
    const bool holds_pmi = work->rows[index].kind == LAMI_ANNOTATION_GROUP &&
                           is_pmi(work, index + 1) && work->rows[index + 1].parent == index;
    return work->in->reader->options.no_pmi && (holds_pmi || is_pmi(work, index));
}

/* From here on a row's `hidden` holds for its ancestors too. */
static lam_status link(const tree_work *work, size_t index, lam_object *object) {
    const lami_reader *reader = work->in->reader;
    lami_object_row *row = &work->rows[index];
    if (row->parent >= index)
        return LAMI_DAMAGED("its parent does not come before it");
    work->depths[index] = work->depths[row->parent] + 1;
    if (work->depths[index] > reader->options.max_depth)
        return LAMI_FAIL(LAM_ERROR_LIMIT, "the nesting is past the limit of %u levels",
                         reader->options.max_depth);
    row->hidden |= work->rows[row->parent].hidden;
    return is_left_out(work, index)
               ? LAM_OK
               : lam_object_add_child(work->in->objects.data[row->parent], object);
}

static lam_status add_object(const tree_work *work, size_t index) {
    lami_extension_reader *in = work->in;
    const lami_object_row *row = &work->rows[index];
    lam_object *object;
    LAMI_TRY(create(work, row, &object));
    in->objects.data[in->objects.count++] = object;
    LAMI_TRY(give_name(in, row->node, object));
    LAMI_TRY(lam_object_set_id(object, row->id));
    LAMI_TRY(lami_give_style(in, row->style, object));
    LAMI_TRY(lam_object_set_transform(object, row->transform));
    if (row->hidden)
        LAMI_TRY(lam_object_start_erased(object));
    if (index > 0)
        LAMI_TRY(link(work, index, object));
    const lam_transform world = lam_object_world_transform(object);
    return lami_transform_is_finite(&world) ? LAM_OK
                                            : LAMI_DAMAGED("the transforms put it at infinity");
}

static bool is_plain_group(const lami_object_row *row) {
    bool is_plain = row->kind == LAMI_GROUP && !row->hidden;
    for (int i = 0; i < 12; i++)
        is_plain &= row->transform.m[i / 4][i % 4] == (i / 4 == i % 4);
    return is_plain;
}

/* A model's root is a group with no transform, so any other saved root goes below one. */
static lam_status choose_root(const tree_work *work) {
    lam_object *top = work->in->objects.data[0], **root = &work->in->reader->model->root;
    if (is_plain_group(&work->rows[0])) {
        *root = lam_object_ref(top);
        return LAM_OK;
    }
    LAMI_TRY(lam_object_create_group(root));
    LAMI_TRY(lam_object_set_name(*root, lam_object_name(top)));
    return lam_object_add_child(*root, top);
}

static lam_status count_parts(const tree_work *work) {
    lami_reader *reader = work->in->reader;
    lami_census census = lami_census_start(&reader->model->info);
    lam_status status = LAM_OK;
    for (size_t i = 0; i < work->count && status == LAM_OK; i++) {
        const lami_object_row *row = &work->rows[i];
        if (row->kind != LAMI_PART)
            continue;
        const lam_transform world = lam_object_world_transform(work->in->objects.data[i]);
        census.info->objects++;
        status = lami_census_add(&census, &reader->document.pieces.data[row->content], &world,
                                 row->hidden, false);
    }
    lami_census_finish(&census);
    return status;
}

/* A bare mesh's ids come from its creases, which a later release may find otherwise. */
static lam_status style_element(lami_extension_reader *in, const lami_owner_row *row) {
    lam_object *object;
    const lam_topology *topology;
    LAMI_TRY(lami_find_object(in, row->object, &object));
    if (!lam_object_shape(object))
        return LAMI_DAMAGED("object %u is no part", row->object);
    LAMI_TRY(lam_shape_get_topology(lam_object_shape(object), &topology));
    if (lam_topology_find(topology, row->kind, row->id) == LAM_NONE)
        return lami_warn(in->reader, "the styles of faces or edges that a part lacks are left out");
    LAMI_TRY(lam_object_set_element_color(object, row->kind, row->id, row->color));
    return lam_object_set_element_hidden(object, row->kind, row->id, row->hidden);
}

static lam_status style_elements(lami_extension_reader *in) {
    const lami_owner_row *rows;
    size_t count;
    LAMI_GET_TABLE(in, in->json, lami_element_style_table, rows, count);
    for (size_t i = 0; i < count; i++)
        LAMI_TRY_AT(style_element(in, &rows[i]), "element style %zu", i);
    return LAM_OK;
}

static lam_status prepare(tree_work *work) {
    lami_extension_reader *in = work->in;
    LAMI_GET_TABLE(in, in->json, lami_object_table, work->rows, work->count);
    if (!work->rows)
        return LAMI_DAMAGED("it has no objects");
    if (work->count - 1 > in->reader->options.max_objects)
        return LAMI_FAIL(LAM_ERROR_LIMIT, "the tree is past the limit of %u objects",
                         in->reader->options.max_objects);
    work->depths = lami_scratch(in, work->count, sizeof *work->depths);
    work->uses = lami_scratch(in, in->annotations.count, sizeof *work->uses);
    if (!work->depths || !work->uses)
        return LAM_ERROR_MEMORY;
    for (const lami_object_row *row = work->rows; row < work->rows + work->count; row++) {
        if (row->kind != LAMI_ANNOTATION)
            continue;
        LAMI_TRY(lami_check_index(row->content, in->annotations.count, "annotation"));
        work->uses[row->content]++;
    }
    return LAMI_RESERVE(in->objects, work->count);
}

lam_status lami_get_objects(lami_extension_reader *in) {
    tree_work work = {in};
    LAMI_TRY(prepare(&work));
    for (size_t i = 0; i < work.count; i++) {
        LAMI_TRY(lami_tick(in->reader, i, 0, 1));
        LAMI_TRY_AT(add_object(&work, i), "object %zu", i);
    }
    LAMI_TRY(choose_root(&work));
    LAMI_TRY(count_parts(&work));
    for (size_t i = 0; i < work.count; i++)
        if (work.rows[i].explosion != 0)
            LAMI_TRY_AT(lam_object_set_explosion(in->objects.data[i], work.rows[i].explosion),
                        "object %zu", i);
    LAMI_TRY(style_elements(in));
    lami_free_scratch(in);
    return LAM_OK;
}
