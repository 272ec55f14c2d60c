/* A diameter or a radius is drawn on its cylinder, and a distance between its two planes. All else
 * is a note, whose leader runs from the first face or edge to a place outside the part. Those
 * places turn by the golden angle from one to the next, which keeps the notes of one face apart. */
#include "exchange/core/stand_in.h"

#include "base/linear.h"

#include <lamina/attributes.h>
#include <lamina/dimension.h>
#include <lamina/note.h>

#define GOLDEN_ANGLE 2.399963
#define COLOR 0x2468D6 /* It reads on its white backing, and shows on a dark background. */

/* A place on a target, in the annotation's coordinates. */
typedef struct spot {
    lam_vec3 point, normal;
    lam_surface_kind surface;
    lam_vec3 axis, center; /* Of a cylinder, level with the point. */
    lam_box box;           /* Of the part. */
} spot;

static lam_vec3 corner_of(const lam_array_data *mesh, size_t corner) {
    const size_t vertex = lam_array_index(mesh, corner);
    return lami_add(mesh->origin, lami_vec3_from_floats(&mesh->positions[3 * vertex]));
}

/* Moves a spot to the end of its cylinder that the isometric view shows. Deep in a hole, it would
 * seem to lie on whatever is in front. */
static void move_to_rim(const lam_array_data *mesh, const lam_face *face, spot *at) {
    const lam_vec3 axis =
        lami_scale(at->axis, lami_dot(at->axis, lami_vec3(1, -1, 1)) < 0 ? -1 : 1);
    double end = -HUGE_VAL;
    for (size_t i = 0; i < 3 * (size_t)face->triangle_count; i++) {
        const lam_vec3 corner = corner_of(mesh, 3 * (size_t)face->first_triangle + i);
        end = lami_max(end, lami_dot(lami_sub(corner, face->origin), axis));
    }
    const lam_vec3 away = lami_sub(at->point, face->origin);
    at->center = lami_along(face->origin, axis, end);
    at->point = lami_along(
        at->center, lami_normalize(lami_along(away, axis, -lami_dot(away, axis))), face->radius);
}

/* The middle of its largest triangle. */
static bool find_on_face(const lam_topology *topology, const lam_face *face, spot *out) {
    const lam_array_data *mesh = lam_array_get_data(topology->triangles);
    double largest = 0;
    for (size_t i = face->first_triangle; i < face->first_triangle + face->triangle_count; i++) {
        const lam_vec3 a = corner_of(mesh, 3 * i), b = corner_of(mesh, 3 * i + 1),
                       c = corner_of(mesh, 3 * i + 2);
        const lam_vec3 normal = lami_cross(lami_sub(b, a), lami_sub(c, a));
        if (lami_length(normal) > largest) {
            largest = lami_length(normal);
            out->point = lami_scale(lami_add(lami_add(a, b), c), 1.0 / 3);
            out->normal = normal;
        }
    }
    out->surface = face->surface;
    out->axis = lami_normalize(face->direction);
    if (face->surface == LAM_SURFACE_CYLINDER)
        move_to_rim(mesh, face, out);
    return largest > 0;
}

static bool find_on_shape(const lam_pmi_target *target, spot *out) {
    const lam_topology *topology;
    if (lam_shape_get_kind(target->shape) != LAM_SHAPE_BREP ||
        lam_shape_get_topology(target->shape, &topology) != LAM_OK)
        return false;
    const uint32_t index = lam_topology_find(topology, target->kind, target->id);
    if (index == LAM_NONE)
        return false;
    if (target->kind == LAM_OWNER_FACE)
        return find_on_face(topology, &topology->faces[index], out);
    if (target->kind == LAM_OWNER_EDGE) {
        const lam_edge *edge = &topology->edges[index];
        const lam_vec3 *points = &topology->edge_points[edge->first_point];
        out->point =
            lami_lerp(points[(edge->point_count - 1) / 2], points[edge->point_count / 2], 0.5);
    } else if (target->kind == LAM_OWNER_VERTEX) {
        out->point = topology->corners[index].point;
    }
    return target->kind == LAM_OWNER_EDGE || target->kind == LAM_OWNER_VERTEX;
}

static lam_transform into_own_coordinates(const lam_object *pmi) {
    lam_transform inverse;
    return lam_transform_invert(lam_object_world_transform(pmi), &inverse) ? inverse
                                                                           : lami_identity();
}

static bool find_spot(const lam_object *pmi, size_t number, spot *out) {
    *out = (spot){.surface = LAM_SURFACE_OTHER};
    const lam_object *part = lam_pmi_target_object(pmi, number);
    if (!part || !find_on_shape(&lam_pmi_get(pmi)->targets[number], out))
        return false;
    const lam_transform place =
        lam_transform_multiply(into_own_coordinates(pmi), lam_object_world_transform(part));
    out->point = lami_map_point(&place, out->point);
    out->center = lami_map_point(&place, out->center);
    out->normal = lami_normalize(lami_map_vector(&place, out->normal));
    out->axis = lami_normalize(lami_map_vector(&place, out->axis));
    out->box = lam_transform_box(place, lam_shape_box(lam_object_shape(part)));
    return true;
}

/* From a point to beyond the box, roughly along `heading`. */
static lam_vec3 way_out(const spot *at, lam_vec3 heading, size_t ordinal) {
    const double size = lami_length(lami_box_size(&at->box));
    double inside = size;
    for (int i = 0; i < 3; i++) {
        const double pace = lami_component(heading, i);
        const double side = lami_component(pace > 0 ? at->box.max : at->box.min, i);
        if (fabs(pace) > 1e-9)
            inside = lami_min(inside, (side - lami_component(at->point, i)) / pace);
    }
    return lami_scale(heading, inside + size * (0.08 + 0.04 * (double)(ordinal % 3)));
}

static lam_vec3 turned_about(lam_vec3 axis, size_t ordinal) {
    const lam_vec3 u = lami_normalize(lami_perpendicular(axis));
    const double angle = GOLDEN_ANGLE * (double)ordinal;
    return lami_along(lami_scale(u, cos(angle)), lami_cross(axis, u), sin(angle));
}

static bool describe_round(const lam_pmi_desc *pmi, const spot *at, lam_dimension_desc *out) {
    const bool is_radius = strcmp(pmi->type, "radius") == 0;
    if (at->surface != LAM_SURFACE_CYLINDER || (!is_radius && strcmp(pmi->type, "diameter") != 0))
        return false;
    out->kind = is_radius ? LAM_DIMENSION_RADIUS : LAM_DIMENSION_DIAMETER;
    out->center = at->center;
    out->to = at->point;
    out->normal = at->axis;
    out->reach = 0.1 * lami_length(lami_box_size(&at->box));
    return true;
}

/* Only where the planes are as far apart as it says, since the targets may be many. */
static bool describe_length(const lam_object *object, const spot *at, size_t ordinal,
                            lam_dimension_desc *out) {
    const lam_pmi_desc *pmi = lam_pmi_get(object);
    spot other;
    if (at->surface != LAM_SURFACE_PLANE || strcmp(pmi->type, "angle") == 0 ||
        !find_spot(object, pmi->target_count - 1, &other) || other.surface != LAM_SURFACE_PLANE ||
        lami_length(lami_cross(at->axis, other.axis)) > 1e-6)
        return false;
    const double distance = fabs(lami_dot(lami_sub(other.point, at->point), at->axis));
    out->from = at->point;
    out->to = other.point;
    out->direction = at->axis;
    out->offset = way_out(at, turned_about(at->axis, ordinal), ordinal);
    return distance > 0 && fabs(distance - pmi->value) <= 0.01 * distance + pmi->upper - pmi->lower;
}

static lam_status create_note(const lam_pmi_desc *pmi, lam_vec3 anchor, lam_vec3 offset,
                              lam_object **out) {
    static const lam_note_kind kinds[] = {[LAM_PMI_TOLERANCE] = LAM_NOTE_FRAME,
                                          [LAM_PMI_DATUM] = LAM_NOTE_DATUM,
                                          [LAM_PMI_DATUM_TARGET] = LAM_NOTE_BALLOON};
    return lam_note_create(LAM_DESC(lam_note_desc, .text = pmi->text, .anchor = anchor,
                                    .offset = offset, .kind = kinds[pmi->kind]),
                           out);
}

/* The latest part or assembly that had notes on no face. They are stacked above its box. */
typedef struct placing {
    size_t ordinal, unattached;
    const lam_object *group;
    lam_box box;
} placing;

static lam_vec3 next_in_stack(const lam_object *pmi, placing *state) {
    if (state->group != lam_object_parent(pmi)) {
        state->group = lam_object_parent(pmi);
        state->unattached = 0;
        state->box = lam_transform_box(into_own_coordinates(pmi),
                                       lam_object_box(lam_object_parent(state->group)));
    }
    if (lami_box_is_empty(&state->box))
        return lami_vec3(0, 0, 0);
    const double rise =
        0.08 * (double)++state->unattached * lami_length(lami_box_size(&state->box));
    return lami_vec3(state->box.min.x, state->box.max.y, state->box.max.z + rise);
}

static lam_status create_stand_in(const lam_object *object, placing *state, lam_object **out) {
    const lam_pmi_desc *pmi = lam_pmi_get(object);
    spot at;
    if (!find_spot(object, 0, &at))
        return create_note(pmi, next_in_stack(object, state), lami_vec3(0, 0, 0), out);
    const size_t ordinal = state->ordinal++;
    lam_dimension_desc round = {.struct_size = sizeof round, .text = pmi->text}, length = round;
    if (pmi->kind == LAM_PMI_DIMENSION && describe_round(pmi, &at, &round))
        return lam_dimension_create(&round, out);
    if (pmi->kind == LAM_PMI_DIMENSION && describe_length(object, &at, ordinal, &length))
        return lam_dimension_create(&length, out);
    const lam_vec3 outward = lami_normalize(lami_sub(at.point, lami_box_center(&at.box)));
    lam_vec3 heading = lami_normalize(lami_along(outward, at.normal, 0.7));
    heading = lami_is_direction(heading) ? heading : lami_vec3(0, 0, 1);
    heading = lami_normalize(lami_along(heading, turned_about(heading, ordinal), 0.6));
    return create_note(pmi, at.point, way_out(&at, heading, ordinal), out);
}

static lam_status add_stand_in(lami_reader *reader, lam_object *pmi, placing *state) {
    lam_object *stand_in;
    lam_status status = create_stand_in(pmi, state, &stand_in);
    if (status == LAM_ERROR_ARGUMENT || status == LAM_ERROR_LIMIT)
        return lami_excuse(reader, LAM_ERROR_FORMAT, "the text of the annotation",
                           lam_object_name(pmi));
    LAMI_TRY(status);
    status = lam_object_set_color(stand_in, lam_rgb(COLOR));
    if (status == LAM_OK)
        status = lam_object_add_child(pmi, stand_in);
    lam_object_unref(stand_in);
    return status;
}

lam_status lami_add_stand_ins(lami_reader *reader, lam_object *root) {
    placing state = {0};
    for (lam_object *o = root; o; o = lam_object_next(o, root)) {
        const lam_pmi_desc *pmi = lam_pmi_get(o);
        if (!pmi || pmi->lines || pmi->triangles || !pmi->text[0])
            continue;
        LAMI_TRY(lami_progress(reader, 1, 1));
        LAMI_TRY(add_stand_in(reader, o, &state));
    }
    return LAM_OK;
}
