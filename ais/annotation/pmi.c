/* A model's annotations, as their author drew them. */
#include "ais/annotation/annotation.h"
#include "ais/annotation/lettering.h"
#include "graphic3d/services.h"
#include "prsmgr/compute.h"
#include "prsmgr/object.h"
#include "shape/adjacency.h"

#include <lamina/attributes.h>
#include <lamina/pmi.h>
#include <lamina/sensitive.h>

#define LIGHT_INK                                                                                  \
    ((lam_color){0.25F, 0.88F, 0.8F, 1}) /* White would be lost in front of a part.                \
                                          */
#define OUTLINE_WIDTH 0.5F

/* The drawing, as it shows from one side. */
typedef struct strokes {
    lam_array *lines, *triangles;
    lam_array *outlines; /* Of the triangles. Filled letters would break up when they are small. */
} strokes;

typedef struct pmi_data {
    lami_page page;
    lam_pmi_desc desc;
    void *block;         /* Holds its targets and texts. */
    strokes front, back; /* The back is made when it is first seen. */
} pmi_data;

static lam_status create_outlines(const lam_array *triangles, lam_array **out) {
    const lam_array_data *mesh = triangles ? lam_array_get_data(triangles) : NULL;
    if (!mesh || mesh->primitive_count == 0)
        return LAM_OK;
    lami_adjacency adjacency;
    LAMI_TRY(lami_adjacency_init(&adjacency, mesh, NULL));
    uint32_t *ends = lam_alloc(mesh->primitive_count, 6 * sizeof *ends);
    size_t count = 0;
    for (uint32_t side = 0; ends && side < 3 * mesh->primitive_count; side++) {
        if (adjacency.twins[side] == LAM_NONE) {
            ends[count++] = lam_array_index(mesh, side);
            ends[count++] = lam_array_index(mesh, side % 3 == 2 ? side - 2 : side + 1);
        }
    }
    lam_status status = ends ? LAM_OK : LAM_ERROR_MEMORY;
    if (count > 0)
        status = lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_LINES,
                                           .vertex_count = mesh->vertex_count,
                                           .positions = mesh->positions, .index_count = count,
                                           .indices = ends, .origin = mesh->origin),
                                  out);
    lam_free(ends);
    lami_adjacency_finish(&adjacency);
    return status;
}

static void release(strokes *side) {
    lam_array_unref(side->lines);
    lam_array_unref(side->triangles);
    lam_array_unref(side->outlines);
    *side = (strokes){0};
}

static lam_status need_back(pmi_data *data) {
    strokes *back = &data->back;
    if (back->lines || back->triangles)
        return LAM_OK;
    lam_pmi_desc drawing = data->desc;
    drawing.right = data->page.right;
    drawing.up = data->page.up;
    LAMI_TRY(lami_turn_lettering(&drawing, &back->lines, &back->triangles));
    const lam_status status = create_outlines(back->triangles, &back->outlines);
    if (status != LAM_OK)
        release(back);
    return status;
}

/* A colour that is meant for an assembly's parts, or for all parts, is seldom a legible ink. */
static bool has_own_color(const lam_object *object) {
    for (const lam_object *o = object; o && lami_annotates(o); o = lam_object_parent(o))
        if (lam_object_has(o, LAM_ATTRIBUTE_COLOR) ||
            lam_object_has(lami_object_source(o), LAM_ATTRIBUTE_COLOR))
            return true;
    return false;
}

static lam_status compute_view(lam_object *self, int mode, lam_view *view, lam_builder *out) {
    (void)mode;
    pmi_data *data = (pmi_data *)self->data;
    const bool is_reversed = lami_page_is_reversed(out->object, view);
    if (is_reversed)
        LAMI_TRY(need_back(data));
    const strokes *side = is_reversed ? &data->back : &data->front;
    const lam_color ink = lami_view_is_dark(view) ? LIGHT_INK : LAMI_INK;
    lam_aspect aspect = {.struct_size = sizeof aspect,
                         .color = has_own_color(out->object) ? lam_builder_color(out, ink) : ink,
                         .shading = LAM_SHADING_UNLIT,
                         .no_shadow = true};
    lam_builder_begin_part(out, LAM_DESC(lam_part_desc, .flags = LAM_STRUCTURE_UNCLIPPED));
    if (side->triangles)
        lam_builder_add(out, side->triangles, &aspect);
    if (side->lines)
        lam_builder_add(out, side->lines, &aspect);
    aspect.width = OUTLINE_WIDTH;
    if (side->outlines)
        lam_builder_add(out, side->outlines, &aspect);
    return LAM_OK;
}

static void finalize(lam_object *self) {
    pmi_data *data = (pmi_data *)self->data;
    for (size_t i = 0; i < data->desc.target_count; i++)
        lam_shape_unref(data->desc.targets[i].shape);
    release(&data->front);
    release(&data->back);
    lam_free(data->block);
}

/* It follows only the background, and the side that it is seen from. */
static const lam_object_class pmi_class = {
    .struct_size = sizeof pmi_class,
    .name = "annotation",
    .data_size = sizeof(pmi_data),
    .compute_view = compute_view,
    .view_update = LAMI_UPDATE_WITH_SIDE,
    .compute_selection = lami_pick_as_drawn,
    .finalize = finalize,
};

static bool is_static_array_of(const lam_array *array, lam_primitive primitive) {
    return !array || (lam_array_get_data(array)->primitive == primitive &&
                      !lam_array_get_data(array)->dynamic);
}

static lam_status check(const lam_pmi_desc *desc) {
    LAMI_REQUIRE(lam_pmi_kind_name(desc->kind), "there is no kind %d of PMI", desc->kind);
    LAMI_REQUIRE(isfinite(desc->value) && isfinite(desc->upper) && isfinite(desc->lower),
                 "the annotation's values are not finite");
    LAMI_REQUIRE(is_static_array_of(desc->lines, LAM_LINES) &&
                     is_static_array_of(desc->triangles, LAM_TRIANGLES),
                 "an annotation is drawn from static arrays of lines and of triangles");
    LAMI_REQUIRE((lami_is_zero(desc->right) && lami_is_zero(desc->up)) ||
                     lami_is_direction(lami_cross(desc->right, desc->up)),
                 "the annotation's right and up must span a plane, or both be zero");
    LAMI_REQUIRE((desc->targets || desc->target_count == 0) && desc->target_count < INT32_MAX / 64,
                 "the annotation's targets are missing, or too many");
    for (size_t i = 0; i < desc->target_count; i++)
        LAMI_REQUIRE(desc->targets[i].shape && desc->targets[i].kind <= LAM_OWNER_COMPOUND,
                     "an annotation's target needs a shape, and a kind that shapes have");
    return LAM_OK;
}

/* Points the description at copies of its targets and texts, and returns the block of those. */
static void *copy_contents(lam_pmi_desc *desc) {
    const char *type = desc->type ? desc->type : "", *text = desc->text ? desc->text : "";
    const size_t list_size = desc->target_count * sizeof *desc->targets;
    const size_t type_size = strlen(type) + 1, text_size = strlen(text) + 1;
    char *block = lam_alloc(1, list_size + type_size + text_size);
    if (!block)
        return NULL;
    desc->targets = desc->target_count ? memcpy(block, desc->targets, list_size) : NULL;
    desc->type = memcpy(block + list_size, type, type_size);
    desc->text = memcpy(block + list_size + type_size, text, text_size);
    return block;
}

static lami_page page_of(const lam_pmi_desc *desc) {
    const lam_array *array = desc->lines ? desc->lines : desc->triangles;
    const lam_box box = array ? lam_array_box(array) : lami_box_empty();
    if (lami_box_is_empty(&box) || lami_is_zero(desc->right))
        return (lami_page){0};
    const lam_vec3 right = lami_normalize(desc->right);
    const lam_vec3 front = lami_normalize(lami_cross(right, desc->up));
    const lam_array_data *data = lam_array_get_data(array);
    return (lami_page){lami_add(data->origin, lami_vec3_from_floats(data->positions)), right,
                       lami_cross(front, right)};
}

lam_status lam_pmi_create(const lam_pmi_desc *desc, lam_object **out) {
    LAMI_CLEAR_RESULT(out);
    lam_pmi_desc own;
    LAMI_TRY(LAMI_READ_DESC(own, desc));
    LAMI_TRY(check(&own));
    own.struct_size = sizeof own;
    lam_array *outlines = NULL;
    LAMI_TRY(create_outlines(own.triangles, &outlines));
    void *block = copy_contents(&own);
    const lam_status status = block ? lami_object_allocate(&pmi_class, out) : LAM_ERROR_MEMORY;
    if (status != LAM_OK) {
        lam_free(block);
        lam_array_unref(outlines);
        return status;
    }
    for (size_t i = 0; i < own.target_count; i++)
        lam_shape_ref(own.targets[i].shape);
    lam_array_ref(own.lines);
    lam_array_ref(own.triangles);
    *(pmi_data *)(*out)->data =
        (pmi_data){page_of(&own), own, block, {own.lines, own.triangles, outlines}};
    (*out)->is_annotation = true;
    lam_object_set_picked_whole(*out, true);
    return LAM_OK;
}

const lam_pmi_desc *lam_pmi_get(const lam_object *object) {
    const pmi_data *data = object ? lami_object_data(lami_object_source(object), &pmi_class) : NULL;
    return data ? &data->desc : NULL;
}

static lam_object *find_occurrence(lam_object *root, const lam_pmi_target *target) {
    uint32_t passed = 0;
    for (lam_object *o = root; o; o = lam_object_next(o, root))
        if (lam_object_shape(o) == target->shape && passed++ == target->occurrence)
            return o;
    return NULL;
}

lam_object *lam_pmi_target_object(const lam_object *object, size_t target) {
    const lam_pmi_desc *desc = lam_pmi_get(object);
    if (!desc || target >= desc->target_count)
        return NULL;
    lam_object *found = NULL;
    for (lam_object *o = lam_object_parent(object); o && !found; o = lam_object_parent(o))
        if (!lami_annotates(o))
            found = find_occurrence(o, &desc->targets[target]);
    return found;
}

const char *lam_pmi_kind_name(lam_pmi_kind kind) {
    static const char *const names[] = {"note", "dimension", "tolerance", "datum", "datum target"};
    return (unsigned)kind < LAMI_COUNT(names) ? names[kind] : NULL;
}

lam_status lam_pmi_create_group(lam_object **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_TRY(lam_object_create_group(out));
    (*out)->is_annotation = true;
    return LAM_OK;
}

bool lam_object_is_annotation(const lam_object *object) {
    return object && lami_annotates(object);
}
