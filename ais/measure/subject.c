#include "ais/measure/subject.h"

#include "ais/annotation/annotation.h"
#include "ais/measure/outline.h"
#include "prsmgr/object.h"
#include "shape/exact/geometry.h"

#include <lamina/context.h>

static bool is_left_out(const lam_object *object) {
    return lami_annotates(object) ||
           (lam_object_starts_erased(object) && !lami_object_is_shown(object));
}

lam_object *lami_next_measured_part(lam_object *root, lam_object *part) {
    for (lam_object *o = part ? lam_object_next(part, root) : root; o;) {
        const lam_shape *shape = lam_object_shape(o);
        if (o != root && is_left_out(o))
            o = lami_object_skip(o, root);
        else if (shape && shape->kind != LAM_SHAPE_POINT_CLOUD)
            return o;
        else
            o = lam_object_next(o, root);
    }
    return NULL;
}

static lam_status add_member(lami_subject *subject, lam_object *object, lam_transform place) {
    const lam_shape *shape = lam_object_shape(object);
    lam_box box = lam_shape_box(shape);
    if (shape && shape->exact)
        box = lami_box_grown(&box, 2 * shape->exact->error);
    for (uint32_t i = 0; i < subject->wire.point_count; i++)
        lami_box_add_point(&box, subject->wire.points[i]);
    return LAMI_PUSH(subject->members,
                     (lami_measured_part){object, place, lami_map_box(&place, &box)});
}

static lam_status add_parts(lami_subject *subject) {
    lam_object *root = subject->feature.object;
    for (lam_object *o = NULL; (o = lami_next_measured_part(root, o));)
        LAMI_TRY(add_member(subject, o, lam_object_assembled_transform(o)));
    return LAM_OK;
}

static lam_status check_index(const lam_feature *feature, const lam_topology *t) {
    const lam_feature_kind kind = feature->kind;
    const char *noun = kind == LAM_FEATURE_VERTEX ? "vertex"
                       : kind == LAM_FEATURE_EDGE ? "edge"
                       : kind == LAM_FEATURE_FACE ? "face"
                                                  : "solid";
    const uint32_t count = kind == LAM_FEATURE_VERTEX ? t->corner_count
                           : kind == LAM_FEATURE_EDGE ? t->edge_count
                           : kind == LAM_FEATURE_FACE ? t->face_count
                                                      : t->solid_count;
    LAMI_REQUIRE(feature->index < count, "the shape has no %s %u", noun, feature->index);
    return LAM_OK;
}

static lam_status find_wire_of_shape(lami_subject *subject, const lami_rims *rims) {
    const lam_feature *feature = &subject->feature;
    if (feature->kind == LAM_FEATURE_POINT) {
        subject->wire.error = lami_doubt_at(rims, feature->point);
        return LAM_OK;
    }
    if (feature->kind == LAM_FEATURE_OUTLINE)
        return lami_find_outline(rims, feature, &subject->curve, &subject->points, &subject->wire);
    LAMI_TRY(check_index(feature, rims->topology));
    if (feature->kind == LAM_FEATURE_EDGE)
        subject->wire = lami_edge_wire(rims, feature->index);
    if (feature->kind == LAM_FEATURE_VERTEX)
        subject->wire = (lami_wire){NULL, &rims->topology->corners[feature->index].point, 1,
                                    rims->shape->kind == LAM_SHAPE_MESH ? rims->precision : 0};
    return LAM_OK;
}

static lam_status find_wire(lami_subject *subject) {
    const lam_feature *feature = &subject->feature;
    lam_shape *shape = lam_object_shape(feature->object);
    const bool has_topology = shape && shape->kind != LAM_SHAPE_POINT_CLOUD;
    if (feature->kind == LAM_FEATURE_POINT || feature->kind == LAM_FEATURE_AXIS)
        subject->wire = (lami_wire){NULL, &feature->point, 1};
    if (feature->kind == LAM_FEATURE_AXIS || (feature->kind == LAM_FEATURE_POINT && !has_topology))
        return LAM_OK;
    LAMI_REQUIRE(has_topology, "the feature's object has no shape with faces or edges");
    lami_rims rims;
    lam_status status = lami_rims_init(&rims, shape);
    if (status == LAM_OK)
        status = find_wire_of_shape(subject, &rims);
    lami_rims_finish(&rims);
    return status;
}

lam_status lami_subject_init(lami_subject *subject, const lam_feature *feature) {
    *subject =
        (lami_subject){*feature, feature->object ? lam_object_assembled_transform(feature->object)
                                                 : lami_identity()};
    const lam_feature_kind kind = feature->kind;
    LAMI_REQUIRE(kind > LAM_FEATURE_NONE && kind <= LAM_FEATURE_OUTLINE,
                 "the feature's kind is unknown");
    LAMI_REQUIRE(lami_is_place(feature->point), "the feature's point is not finite");
    LAMI_REQUIRE((kind != LAM_FEATURE_AXIS && kind != LAM_FEATURE_OUTLINE) ||
                     lami_is_direction(lami_map_vector(&subject->place, feature->direction)),
                 "the feature's direction is zero or not finite");
    if (kind == LAM_FEATURE_PART) {
        LAMI_REQUIRE(feature->object, "the feature has no object");
        return add_parts(subject);
    }
    LAMI_TRY(find_wire(subject));
    return add_member(subject, feature->object, subject->place);
}

void lami_subject_finish(lami_subject *subject) {
    for (size_t i = 0; i < subject->bodies.count; i++) {
        lami_body_finish(subject->bodies.data[i]);
        lam_free(subject->bodies.data[i]);
    }
    LAMI_FREE_VECTOR(subject->bodies);
    LAMI_FREE_VECTOR(subject->members);
    lami_map_finish(&subject->bodies_by_shape);
    lam_free(subject->points);
}

void lami_subject_span(lami_subject *axis, const lam_box *box) {
    const lam_vec3 origin = lami_map_point(&axis->place, axis->feature.point);
    const lam_vec3 along = lami_normalize(lami_map_vector(&axis->place, axis->feature.direction));
    const lam_vec3 middle =
        lami_along(origin, along, lami_dot(lami_sub(lami_box_center(box), origin), along));
    const double half = lami_or(lami_box_diagonal(box), 1);
    axis->curve = lami_line_between(lami_scale(along, -half), lami_scale(along, half));
    axis->wire.curve = &axis->curve;
    axis->members.data[0].place = lam_transform_translation(middle);
    axis->members.data[0].box = lami_box_grown(&(lam_box){middle, middle}, half);
}

static lam_status fill_body(const lami_subject *subject, lami_measured_body *body) {
    switch (subject->feature.kind) {
    case LAM_FEATURE_FACE:
        return lami_body_add_face(body, subject->feature.index);
    case LAM_FEATURE_SOLID:
        return lami_body_add_solid(body, subject->feature.index);
    case LAM_FEATURE_PART:
        return lami_body_add_shape(body);
    default:
        return lami_body_add_wire(body, &subject->wire);
    }
}

lam_status lami_subject_need_body(lami_subject *subject, lami_measured_part *member) {
    if (member->body)
        return LAM_OK;
    lam_shape *shape = subject->wire.point_count ? NULL : lam_object_shape(member->object);
    const bool can_share = lami_is_similarity(&member->place);
    const uint32_t known = lami_map_find(&subject->bodies_by_shape, (uintptr_t)shape);
    if (can_share && known != LAM_NONE) {
        member->body = subject->bodies.data[known];
        return LAM_OK;
    }
    LAMI_TRY(LAMI_RESERVE(subject->bodies, subject->bodies.count + 1));
    lami_measured_body *body = lam_alloc(1, sizeof *body);
    if (!body)
        return LAM_ERROR_MEMORY;
    subject->bodies.data[subject->bodies.count++] = body;
    LAMI_TRY(lami_body_init(body, shape, &member->place));
    LAMI_TRY(fill_body(subject, body));
    LAMI_TRY(lami_body_close(body));
    member->body = body;
    return can_share ? lami_map_insert(&subject->bodies_by_shape, (uintptr_t)shape,
                                       (uint32_t)subject->bodies.count - 1)
                     : LAM_OK;
}

lam_box lami_subject_box(const lami_subject *subject) {
    lam_box box = lami_box_empty();
    for (size_t i = 0; i < subject->members.count; i++)
        lami_box_add_box(&box, &subject->members.data[i].box);
    return box;
}
