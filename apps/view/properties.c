#include "properties.h"

#include "apps/common/terminal.h"

#include <inttypes.h>
#include <stdio.h>

/* Of more, the sizes are worked out only on request, so that a click stays quick. */
enum { MOST_QUICK_TRIANGLES = 300000 };

static void add(properties *out, const char *name, const char *value) {
    if (out->count == MOST_PROPERTIES || !*value)
        return;
    out->rows[out->count].name = name;
    SDL_utf8strlcpy(out->rows[out->count++].value, value, sizeof out->rows->value);
}

static void add_count(properties *out, const char *name, uint64_t count) {
    char text[24];
    snprintf(text, sizeof text, "%" PRIu64, count);
    add(out, name, text);
}

static lam_status add_measures(const document *d, const lam_measures *measures, properties *out) {
    for (lam_quantity q = LAM_QUANTITY_DEFAULT + 1; lam_quantity_name(q); q++) {
        char text[LAM_VALUE_TEXT_SIZE];
        TRY(lam_measures_write(measures, q, &d->format, text));
        add(out, lam_quantity_name(q), text);
    }
    return LAM_OK;
}

static lam_status add_feature(const document *d, lam_feature measured, properties *out) {
    lam_measures measures = LAM_INIT(lam_measures);
    TRY(lam_measure(&measured, NULL, &measures));
    return add_measures(d, &measures, out);
}

/* A box from facets may fall short by as much as those stray. */
static lam_status add_extents(const document *d, lam_properties sums, properties *out) {
    static const char *const names[] = {"Size in X", "Size in Y", "Size in Z"};
    const lam_vec3 size = lam_vec3_subtract(sums.box.max, sums.box.min);
    const bool is_exact = sums.exact || d->model.info.faces == 0;
    out->lacks_kernel = !is_exact && kernel_has_more(&d->kernel);
    for (int i = 0; i < 3 && !lam_box_is_empty(sums.box); i++) {
        lam_measures measures = LAM_INIT(lam_measures);
        measures.values[LAM_QUANTITY_LENGTH] = (lam_value){
            (double[]){size.x, size.y, size.z}[i], is_exact ? 0 : 1e-3 * lam_vec3_length(size),
            .is_known = true, .is_exact = is_exact};
        char text[LAM_VALUE_TEXT_SIZE];
        TRY(lam_measures_write(&measures, LAM_QUANTITY_LENGTH, &d->format, text));
        add(out, names[i], text);
    }
    return LAM_OK;
}

static lam_value exactly(double value) {
    return (lam_value){value, .is_known = true, .is_exact = true};
}

static lam_status add_kernel_masses(const document *d, lam_properties sums, properties *out) {
    lam_measures measures = LAM_INIT(lam_measures);
    measures.values[LAM_QUANTITY_AREA] = exactly(sums.area);
    if (sums.volume > 0)
        measures.values[LAM_QUANTITY_VOLUME] = exactly(sums.volume);
    measures.values[LAM_QUANTITY_X] = exactly(sums.centroid.x);
    measures.values[LAM_QUANTITY_Y] = exactly(sums.centroid.y);
    measures.values[LAM_QUANTITY_Z] = exactly(sums.centroid.z);
    return add_measures(d, &measures, out);
}

/* Integrating over exact surfaces takes seconds, so that is left to the kernel if it can be. */
static lam_status add_sizes(const document *d, lam_object *object, bool has_faces,
                            properties *out) {
    lam_properties sums = LAM_INIT(lam_properties);
    TRY(lam_object_get_properties(object, &sums));
    TRY(add_extents(d, sums, out));
    if (!has_faces || out->lacks_kernel)
        return LAM_OK;
    return sums.exact ? add_kernel_masses(d, sums, out)
                      : add_feature(d, (lam_feature){object, LAM_FEATURE_PART}, out);
}

static lam_status describe_part(const document *d, const tree_row *top, bool insists,
                                properties *out) {
    uint64_t parts = 0;
    uint64_t triangles = 0;
    for (const tree_row *row = top; row < top + top->size; row++) {
        parts += lam_object_shape(row->object) != NULL;
        triangles += lam_shape_triangle_count(lam_object_shape(row->object));
    }
    out->lacks_sizes = triangles > MOST_QUICK_TRIANGLES && !insists;
    if (parts > 0 && !out->lacks_sizes)
        TRY(add_sizes(d, top->object, triangles > 0, out));
    if (parts != 1)
        add_count(out, "Parts", parts);
    add_count(out, "Triangles", triangles);
    return LAM_OK;
}

static lam_status describe_piece(const document *d, lam_object *part, lam_owner owner,
                                 properties *out) {
    static const lam_feature_kind kinds[] = {[LAM_OWNER_SOLID] = LAM_FEATURE_SOLID,
                                             [LAM_OWNER_FACE] = LAM_FEATURE_FACE,
                                             [LAM_OWNER_EDGE] = LAM_FEATURE_EDGE,
                                             [LAM_OWNER_VERTEX] = LAM_FEATURE_VERTEX};
    static const char *const surfaces[] = {"Free-form", "Plane",  "Cylinder",
                                           "Cone",      "Sphere", "Torus"};
    const uint32_t index = lam_context_owner_index(d->context, owner);
    const lam_topology *topology;
    TRY(lam_shape_get_topology(lam_object_shape(part), &topology));
    snprintf(out->title.text, sizeof out->title.text, "%.100s  ·  %s %" PRIu32,
             part_name(part).text, owner_kind_name(owner.kind), index);
    if (owner.kind == LAM_OWNER_FACE &&
        lam_shape_get_kind(lam_object_shape(part)) == LAM_SHAPE_BREP)
        add(out, "Surface", surfaces[topology->faces[index].surface]);
    return add_feature(d, (lam_feature){part, kinds[owner.kind], index}, out);
}

static void describe_pmi(const lam_pmi_desc *pmi, properties *out) {
    add(out, "Kind", lam_pmi_kind_name(pmi->kind));
    add(out, "Type", pmi->type);
    add(out, "Says", pmi->text);
    add_count(out, "Faces and edges", pmi->target_count);
}

static lam_status describe_measurement(const document *d, lam_object *object, properties *out) {
    lam_measures measures = LAM_INIT(lam_measures);
    TRY(lam_measurement_get_measures(object, &measures));
    out->title = (name_text){"Measurement"};
    return add_measures(d, &measures, out);
}

lam_status properties_of(const document *d, bool insists, properties *out) {
    const lam_owner owner = document_selected_owner(d);
    lam_object *object = lam_context_owner_object(d->context, owner);
    *out = (properties){0};
    if (is_measurement(d, object))
        return describe_measurement(d, object, out);
    const tree_row *row = is_part(object) ? tree_row_of(object) : d->tree.rows;
    out->title = part_name(row->object);
    if (lam_pmi_get(row->object)) {
        describe_pmi(lam_pmi_get(row->object), out);
        return LAM_OK;
    }
    /* What is left of an earlier revision is in the tree, but must not count. */
    const tree_row *former = tree_row_of(d->model.former);
    if (former && row < former && former < row + row->size) {
        if (row + 1 + row[1].size == former)
            return describe_part(d, row + 1, insists, out);
        add(out, "Sizes", "select a part");
        return LAM_OK;
    }
    const bool is_piece = row->object == object && owner.kind != LAM_OWNER_OBJECT &&
                          owner.kind <= LAM_OWNER_VERTEX && lam_object_shape(object);
    return is_piece ? describe_piece(d, object, owner, out) : describe_part(d, row, insists, out);
}
