/* A model's annotations, as their author drew them. */
#include "ais/annotation/annotation.h"
#include "prsmgr/object.h"

#include <lamina/effects.h>
#include <lamina/pmi.h>
#include <lamina/sensitive.h>

static const lam_pmi_desc *desc_of(const lam_object *self) {
    return (const void *)self->data;
}

static lam_status compute(lam_object *self, int mode, lam_builder *out) {
    (void)mode;
    const lam_pmi_desc *desc = desc_of(self);
    const lam_aspect aspect = {.struct_size = sizeof aspect,
                               .color = lam_builder_color(out, LAMI_INK),
                               .shading = LAM_SHADING_UNLIT,
                               .no_shadow = true};
    if (desc->triangles)
        lam_builder_add(out, desc->triangles, &aspect);
    if (desc->lines)
        lam_builder_add(out, desc->lines, &aspect);
    return LAM_OK;
}

static void finalize(lam_object *self) {
    const lam_pmi_desc *desc = desc_of(self);
    for (size_t i = 0; i < desc->target_count; i++)
        lam_shape_unref(desc->targets[i].shape);
    lam_array_unref(desc->lines);
    lam_array_unref(desc->triangles);
    lam_free(*(void **)(self->data + sizeof *desc));
}

/* The description is followed by the one block that holds its targets and texts. */
static const lam_object_class pmi_class = {
    .struct_size = sizeof pmi_class,
    .name = "annotation",
    .data_size = sizeof(lam_pmi_desc) + sizeof(void *),
    .compute = compute,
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
    desc->targets = list_size ? memcpy(block, desc->targets, list_size) : NULL;
    desc->type = memcpy(block + list_size, type, type_size);
    desc->text = memcpy(block + list_size + type_size, text, text_size);
    return block;
}

lam_status lam_pmi_create(const lam_pmi_desc *desc, lam_object **out) {
    LAMI_CLEAR_RESULT(out);
    lam_pmi_desc own;
    LAMI_TRY(LAMI_READ_DESC(own, desc));
    LAMI_TRY(check(&own));
    own.struct_size = sizeof own;
    void *block = copy_contents(&own);
    const lam_status status = block ? lami_object_allocate(&pmi_class, out) : LAM_ERROR_MEMORY;
    if (status != LAM_OK) {
        lam_free(block);
        return status;
    }
    for (size_t i = 0; i < own.target_count; i++)
        lam_shape_ref(own.targets[i].shape);
    lam_array_ref(own.lines);
    lam_array_ref(own.triangles);
    memcpy((*out)->data, &own, sizeof own);
    memcpy((*out)->data + sizeof own, (const void *)&block, sizeof block);
    (*out)->is_annotation = true;
    lam_object_set_picked_whole(*out, true);
    return LAM_OK;
}

const lam_pmi_desc *lam_pmi_get(const lam_object *object) {
    return object ? lami_object_data(lami_object_source(object), &pmi_class) : NULL;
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
