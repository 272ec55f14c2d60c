#include "selectmgr/sensitive.h"

#include "base/linear.h"

#include <lamina/solids.h>

/* Facets of this many degrees stray from a sphere by less than 0.1% of its radius. */
#define SPHERE_FACET_ANGLE 3

/* Loose primitives of one kind. They go into one array, whose tree then serves all their owners. */
typedef struct heap {
    LAMI_VECTOR(lam_vec3) corners;
    LAMI_VECTOR(uint32_t) parts;
} heap;

struct lam_selection_builder {
    lami_sensitives *sensitives;
    lami_selector *selector;
    lam_status status;
    lami_entity next; /* The mode, owner and placing of what is added now. */
    uint32_t part;    /* The index of that owner, or LAM_NONE until it is needed. */
    heap heaps[3];    /* By lam_primitive. */
};

static size_t corners_of(lam_primitive primitive) {
    return 3 - (size_t)primitive;
}

static bool is_working(const lam_selection_builder *builder) {
    return builder && builder->status == LAM_OK;
}

/* True if the builder may go on. */
static bool require(lam_selection_builder *builder, bool condition, const char *message) {
    if (is_working(builder) && !condition)
        builder->status = lam_fail(LAM_ERROR_ARGUMENT, "%s", message);
    return condition && is_working(builder);
}

lam_transform lami_entity_transform(const lami_entity *entity) {
    if (entity->kind != LAMI_ENTITY_SPHERE)
        return lami_identity();
    const double r = entity->radius;
    return lami_frame(lami_vec3(r, 0, 0), lami_vec3(0, r, 0), lami_vec3(0, 0, r), entity->center);
}

static lam_status add_entity(lam_selection_builder *builder, lami_entity entity,
                             lami_entity_kind kind, lam_array *array) {
    entity.kind = kind;
    entity.array = array;
    LAMI_TRY(LAMI_PUSH(builder->sensitives->entities, entity));
    if (lam_array_ref(array)) {
        const lam_transform transform = lami_entity_transform(&entity);
        const lam_box box = lam_transform_box(transform, lam_array_box(array));
        lami_box_add_box(&builder->sensitives->box, &box);
    }
    return LAM_OK;
}

static lam_status add_new_array(lam_selection_builder *builder, lami_entity entity,
                                lami_entity_kind kind, const lam_array_desc *desc) {
    lam_array *array;
    LAMI_TRY(lam_array_create(desc, &array));
    const lam_status status = add_entity(builder, entity, kind, array);
    lam_array_unref(array);
    return status;
}

static lam_status flush_heaps(lam_selection_builder *builder) {
    for (lam_primitive primitive = LAM_TRIANGLES; primitive <= LAM_POINTS; primitive++) {
        heap *loose = &builder->heaps[primitive];
        if (loose->parts.count == 0)
            continue;
        LAMI_TRY(add_new_array(
            builder, builder->next, LAMI_ENTITY_GATHERED,
            LAM_DESC(lam_array_desc, .primitive = primitive, .vertex_count = loose->corners.count,
                     .double_positions = &loose->corners.data->x, .elements = loose->parts.data)));
        loose->corners.count = loose->parts.count = 0;
    }
    return LAM_OK;
}

static lam_status push_primitive(lam_selection_builder *builder, lam_primitive primitive,
                                 const lam_vec3 *corners) {
    if (builder->part == LAM_NONE) {
        LAMI_TRY(LAMI_PUSH(builder->sensitives->parts, builder->next.part));
        builder->part = (uint32_t)builder->sensitives->parts.count - 1;
    }
    heap *loose = &builder->heaps[primitive];
    for (size_t i = 0; i < corners_of(primitive); i++) {
        LAMI_REQUIRE(lami_is_finite(corners[i]), "A sensitive entity's point is not finite");
        LAMI_TRY(LAMI_PUSH(loose->corners, corners[i]));
    }
    return LAMI_PUSH(loose->parts, builder->part);
}

static void add_primitive(lam_selection_builder *builder, lam_primitive primitive,
                          const lam_vec3 *corners) {
    if (is_working(builder))
        builder->status = push_primitive(builder, primitive, corners);
}

void lam_selection_builder_set_owner(lam_selection_builder *builder, uint64_t id, int priority) {
    if (!builder)
        return;
    builder->next.part = (lami_part_id){.id = id, .priority = priority};
    builder->part = LAM_NONE;
}

void lam_selection_builder_follow_part(lam_selection_builder *builder, uint32_t part) {
    if (!is_working(builder))
        return;
    builder->status = flush_heaps(builder);
    builder->next.placed_as = part;
}

void lam_selection_builder_add_point(lam_selection_builder *builder, lam_vec3 point) {
    add_primitive(builder, LAM_POINTS, &point);
}

void lam_selection_builder_add_segment(lam_selection_builder *builder, lam_vec3 from, lam_vec3 to) {
    add_primitive(builder, LAM_LINES, (lam_vec3[]){from, to});
}

void lam_selection_builder_add_polyline(lam_selection_builder *builder, const lam_vec3 *points,
                                        size_t count, bool closed) {
    if (!require(builder, points || count == 0, "A sensitive polyline has no points"))
        return;
    for (size_t i = 0; i + 1 < count; i++)
        add_primitive(builder, LAM_LINES, &points[i]);
    if (closed && count > 2)
        lam_selection_builder_add_segment(builder, points[count - 1], points[0]);
}

void lam_selection_builder_add_triangles(lam_selection_builder *builder, const lam_vec3 *corners,
                                         size_t count) {
    if (!require(builder, corners || count == 0, "Sensitive triangles have no corners"))
        return;
    for (size_t i = 0; i < count; i++)
        add_primitive(builder, LAM_TRIANGLES, &corners[3 * i]);
}

void lam_selection_builder_add_box(lam_selection_builder *builder, lam_box box) {
    static const uint8_t sides[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                        {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    if (box.min.x > box.max.x)
        return;
    for (size_t side = 0; side < LAMI_COUNT(sides); side++) {
        lam_vec3 quad[5];
        for (size_t i = 0; i < LAMI_COUNT(quad); i++)
            quad[i] = lami_box_corner(&box, sides[side][i % 4]);
        add_primitive(builder, LAM_TRIANGLES, &quad[0]);
        add_primitive(builder, LAM_TRIANGLES, &quad[2]);
    }
}

void lam_selection_builder_add_sphere(lam_selection_builder *builder, lam_vec3 center,
                                      double radius) {
    if (!require(builder, lami_is_finite(center) && isfinite(radius) && radius > 0,
                 "A sensitive sphere needs a finite centre and a radius above 0"))
        return;
    lam_shape **sphere = &builder->selector->unit_sphere;
    if (!*sphere)
        builder->status = lam_shape_create_sphere(
            1, LAM_DESC(lam_facet_desc, .facet_angle = SPHERE_FACET_ANGLE), sphere);
    lami_entity entity = builder->next;
    entity.center = center;
    entity.radius = radius;
    if (is_working(builder))
        builder->status = add_entity(builder, entity, LAMI_ENTITY_SPHERE, lam_shape_mesh(*sphere));
}

void lam_selection_builder_add_label(lam_selection_builder *builder, lam_vec3 anchor, double left,
                                     double bottom, double right, double top) {
    if (!require(builder, left <= right && bottom <= top && isfinite(right - left + top - bottom),
                 "A sensitive label's sides must be finite and in order"))
        return;
    lami_entity entity = builder->next;
    entity.label = (lami_label){left, bottom, right, top};
    builder->status = add_new_array(builder, entity, LAMI_ENTITY_LABEL,
                                    LAM_DESC(lam_array_desc, .primitive = LAM_POINTS,
                                             .vertex_count = 1, .double_positions = &anchor.x));
}

void lam_selection_builder_add_array(lam_selection_builder *builder, lam_array *array) {
    if (require(builder, array != NULL, "A sensitive array is NULL"))
        builder->status = add_entity(builder, builder->next, LAMI_ENTITY_ARRAY, array);
}

void lam_selection_builder_add_elements(lam_selection_builder *builder, lam_array *array) {
    if (require(builder, array != NULL, "A sensitive array is NULL"))
        builder->status = add_entity(builder, builder->next, LAMI_ENTITY_ELEMENTS, array);
}

void lam_selection_builder_add_presentation(lam_selection_builder *builder) {
    if (is_working(builder))
        builder->status = add_entity(builder, builder->next, LAMI_ENTITY_PRESENTATION, NULL);
}

static void truncate_entities(lami_sensitives *sensitives, size_t count) {
    while (sensitives->entities.count > count)
        lam_array_unref(sensitives->entities.data[--sensitives->entities.count].array);
}

static lam_status compute_mode(lami_sensitives *sensitives, lami_selector *selector,
                               lam_object *source, uint32_t mode) {
    const size_t entity_count = sensitives->entities.count;
    const size_t part_count = sensitives->parts.count;
    lam_selection_builder builder = {
        .sensitives = sensitives, .selector = selector, .next.mode = mode, .part = LAM_NONE};
    lam_status status =
        LAMI_CALL_CLASS(source, source->cls->compute_selection(source, (int)mode, &builder));
    if (builder.status != LAM_OK)
        status = builder.status;
    if (status == LAM_OK)
        status = flush_heaps(&builder);
    for (size_t i = 0; i < LAMI_COUNT(builder.heaps); i++) {
        LAMI_FREE_VECTOR(builder.heaps[i].corners);
        LAMI_FREE_VECTOR(builder.heaps[i].parts);
    }
    if (status != LAM_OK) {
        truncate_entities(sensitives, entity_count);
        sensitives->parts.count = part_count;
    }
    return status;
}

lam_status lami_sensitives_compute(lami_sensitives *sensitives, lami_selector *selector,
                                   lam_object *object, uint32_t modes) {
    for (uint32_t mode = 0; mode < 32; mode++) {
        if (modes & ~sensitives->modes & 1U << mode) {
            LAMI_TRY(compute_mode(sensitives, selector, lami_object_source(object), mode));
            sensitives->modes |= 1U << mode;
        }
    }
    return LAM_OK;
}

lam_status lami_sensitives_create(lami_sensitives **out) {
    *out = lam_alloc(1, sizeof **out);
    if (!*out)
        return LAM_ERROR_MEMORY;
    **out = (lami_sensitives){.box = lami_box_empty()};
    return LAM_OK;
}

void lami_sensitives_destroy(lami_sensitives *sensitives) {
    if (!sensitives)
        return;
    truncate_entities(sensitives, 0);
    LAMI_FREE_VECTOR(sensitives->entities);
    LAMI_FREE_VECTOR(sensitives->parts);
    lam_free(sensitives);
}
