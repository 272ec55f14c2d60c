/* The strokes and occluders of one placed shape. Its edges, its silhouettes for this eye and the
 * outlines of its sections are strokes. Its triangles and caps are occluders. */
#include "shape/hidden/part.h"

#include "shape/closure.h"
#include "shape/folds.h"
#include "shape/mesh.h"

#include <lamina/section.h>

#include <float.h>

/* Files place parts with floats, which brings rounding by this share of the assembly's size. A part
 * that is far away belongs to no such assembly, so only so many of a part's own sizes count. */
#define PLACEMENT_ROUNDING 2e-7
#define LARGEST_ASSEMBLY 100

/* The distance of the near plane, in units of a part's precision. */
#define NEAR_DISTANCE 16

/* A share of a part's size. A larger sag is a fold that was smoothed over, not a curve. */
#define LARGEST_SAG 3e-3

/* A facet must face the eye by this cosine, so that one seen edge-on does not flicker. */
#define EDGE_ON 1e-6

typedef struct placed_part {
    lami_hlr *hlr;
    const lam_drawing_desc *desc;
    const lam_placed_shape *placed;
    uint32_t part;
    const lam_topology *topology;
    const lam_array_data *mesh;
    lam_transform shape_to_eye, mesh_to_eye;
    lami_plane_list clip;
    size_t section_count; /* How many of the planes cut; the near plane may follow. */
    double precision, largest_sag;
    lami_spans scratch;
} placed_part;

static lami_slack make_slack(const placed_part *work, uint32_t solid, double sag) {
    return (lami_slack){(uint64_t)work->part << 32U | solid, (float)work->precision,
                        (float)lami_min(sag, work->largest_sag)};
}

static lami_stroke make_stroke(const placed_part *work, lam_line_source source, uint32_t index,
                               uint32_t solid) {
    return (lami_stroke){
        .slack = make_slack(work, solid, 0), .part = work->part, .index = index, .source = source};
}

/* From how much a polyline turns at an end of its piece `i`. */
static double chord_sag(const lam_vec3 *points, uint32_t count, uint32_t i) {
    if (count < 3)
        return 0;
    const lam_vec3 *middle = &points[LAMI_MAX(i, 1)];
    const lam_vec3 in = lami_normalize(lami_sub(middle[0], middle[-1]));
    const lam_vec3 on = lami_normalize(lami_sub(middle[1], middle[0]));
    return lami_distance(in, on) * lami_distance(points[i], points[i + 1]) / 8;
}

static lam_status add_edge(placed_part *work, uint32_t index) {
    const lam_edge *edge = &work->topology->edges[index];
    if (edge->edge_class == LAM_EDGE_SEAM ||
        (edge->edge_class == LAM_EDGE_TANGENT && work->desc->skip_tangent))
        return LAM_OK;
    const lam_vec3 *points = &work->topology->edge_points[edge->first_point];
    const uint32_t solid =
        edge->face_count ? lami_solid_of_face(work->topology, edge->faces[0]) : LAM_NONE;
    const double scale = lami_largest_scale(&work->shape_to_eye);
    lami_stroke stroke = make_stroke(work, LAM_FROM_EDGE, index, solid);
    for (uint32_t i = 0; i + 1 < edge->point_count; i++) {
        stroke.from = lami_map_point(&work->shape_to_eye, points[i]);
        stroke.to = lami_map_point(&work->shape_to_eye, points[i + 1]);
        stroke.slack = make_slack(work, solid, scale * chord_sag(points, edge->point_count, i));
        LAMI_TRY(lami_hlr_add_stroke(work->hlr, &work->clip, stroke, &work->scratch));
    }
    return LAM_OK;
}

/* A piece of a silhouette, directed as a side of the facet that faces the eye. */
typedef struct contour_link {
    uint32_t from, to, face;
    bool follows, used;
} contour_link;

typedef struct contours {
    LAMI_VECTOR(contour_link) links;
    lami_map by_start;
} contours;

static lam_status find_links(const placed_part *work, contours *out) {
    const lami_folds *folds = NULL;
    LAMI_TRY(lami_shape_folds(work->placed->shape, &folds));
    lam_transform to_mesh;
    if (!lam_transform_invert(work->mesh_to_eye, &to_mesh))
        return LAM_OK;
    for (size_t i = 0; i < folds->count; i++) {
        const lami_fold *fold = &folds->data[i];
        const lam_vec3 sight = lami_normalize(
            work->hlr->perspective ? lami_sub(lami_vec3_at(work->mesh->positions, fold->from),
                                              lami_column(&to_mesh, 3))
                                   : lami_column(&to_mesh, 2));
        const bool front = lami_dot(lami_vec3_at(fold->normals, 0), sight) < -EDGE_ON;
        if (front == (lami_dot(lami_vec3_at(fold->normals, 1), sight) < -EDGE_ON))
            continue;
        const contour_link link = {front ? fold->from : fold->to, front ? fold->to : fold->from,
                                   work->mesh->elements[(front ? fold->side : fold->twin) / 3]};
        LAMI_TRY(lami_map_insert(&out->by_start, link.from, (uint32_t)out->links.count));
        LAMI_TRY(LAMI_PUSH(out->links, link));
    }
    return LAM_OK;
}

static contour_link *next_link(const contours *all, const contour_link *link) {
    size_t cursor = 0;
    for (uint32_t i; (i = lami_map_next(&all->by_start, link->to, &cursor)) != LAM_NONE;) {
        if (!all->links.data[i].used && all->links.data[i].face == link->face)
            return &all->links.data[i];
    }
    return NULL;
}

static lam_status add_contour(placed_part *work, const contours *all, contour_link *link) {
    lami_stroke stroke = make_stroke(work, LAM_FROM_SILHOUETTE, link->face,
                                     lami_solid_of_face(work->topology, link->face));
    for (; link; link = next_link(all, link)) {
        link->used = true;
        const float *positions = work->mesh->positions;
        stroke.from = lami_map_point(&work->mesh_to_eye, lami_vec3_at(positions, link->from));
        stroke.to = lami_map_point(&work->mesh_to_eye, lami_vec3_at(positions, link->to));
        LAMI_TRY(lami_hlr_add_stroke(work->hlr, &work->clip, stroke, &work->scratch));
    }
    return LAM_OK;
}

/* First the contours that have a start; what is then left are loops. */
static lam_status add_silhouettes(placed_part *work) {
    contours all = {0};
    lam_status status = find_links(work, &all);
    for (size_t i = 0; i < all.links.count && status == LAM_OK; i++) {
        contour_link *next = next_link(&all, &all.links.data[i]);
        if (next)
            next->follows = true;
    }
    for (size_t i = 0; i < 2 * all.links.count && status == LAM_OK; i++) {
        contour_link *link = &all.links.data[i % all.links.count];
        if (!link->used && (!link->follows || i >= all.links.count))
            status = add_contour(work, &all, link);
    }
    LAMI_FREE_VECTOR(all.links);
    lami_map_finish(&all.by_start);
    return status;
}

static double facet_sag(const lam_array_data *mesh, uint32_t triangle) {
    double sag = 0;
    for (uint32_t side = 3 * triangle; side < 3 * triangle + 3; side++) {
        const uint32_t next = lami_next_side(side);
        sag = lami_max(
            sag,
            fabs(lami_dot(lami_sub(lami_mesh_normal(mesh, side), lami_mesh_normal(mesh, next)),
                          lami_sub(lami_mesh_point(mesh, side), lami_mesh_point(mesh, next)))));
    }
    return sag / 8;
}

static lam_status add_face(const placed_part *work, uint32_t index) {
    const lam_face *face = &work->topology->faces[index];
    const uint32_t solid = lami_solid_of_face(work->topology, index);
    lam_closure closure = LAM_OPEN;
    /* The back of a solid hides nothing more, unless a cut shows its inside. */
    if (work->clip.count == (work->desc->uncapped ? 0 : work->section_count))
        LAMI_TRY(lami_solid_closure(work->placed->shape, solid, &closure));
    const bool outward = (closure == LAM_CLOSED) == (lami_determinant(&work->mesh_to_eye) > 0);
    const double scale =
        face->surface == LAM_SURFACE_PLANE ? 0 : lami_largest_scale(&work->mesh_to_eye);
    for (uint32_t t = face->first_triangle; t < face->first_triangle + face->triangle_count; t++) {
        lam_vec3 p[3];
        for (uint32_t k = 0; k < 3; k++)
            p[k] = lami_map_point(&work->mesh_to_eye, lami_mesh_point(work->mesh, 3 * t + k));
        const double away = lami_dot(lami_cross(lami_sub(p[1], p[0]), lami_sub(p[2], p[0])),
                                     lami_hlr_sight(work->hlr, p[0]));
        if (closure != LAM_OPEN && (away > 0) == outward)
            continue;
        const double sag = scale > 0 ? scale * facet_sag(work->mesh, t) : 0;
        LAMI_TRY(lami_hlr_add_triangle(work->hlr, &work->clip, p, make_slack(work, solid, sag)));
    }
    return LAM_OK;
}

static lam_status add_outline(placed_part *work, const lam_section *section,
                              const lami_plane_list *clip) {
    for (size_t i = 0; i < section->loop_count; i++) {
        const lam_section_loop *loop = &section->loops[i];
        lami_stroke stroke = make_stroke(work, LAM_FROM_SECTION, loop->solid, loop->solid);
        for (uint32_t k = 0; k + !loop->closed < loop->point_count; k++) {
            stroke.from = section->points[loop->first_point + k];
            stroke.to = section->points[loop->first_point + (k + 1) % loop->point_count];
            LAMI_TRY(lami_hlr_add_stroke(work->hlr, clip, stroke, &work->scratch));
        }
    }
    return LAM_OK;
}

/* Where another plane crosses a cap's triangle, two caps meet. */
static lam_status add_cap_corner(placed_part *work, const lam_vec3 *triangle, lam_plane other,
                                 const lami_plane_list *clip) {
    lami_stroke stroke = make_stroke(work, LAM_FROM_SECTION, LAM_NONE, LAM_NONE);
    bool crossed = false;
    for (uint32_t k = 0; k < 3; k++) {
        const double start = lami_plane_value(other, triangle[k]);
        const double end = lami_plane_value(other, triangle[lami_next_side(k)]);
        if ((start < 0) == (end < 0))
            continue;
        *(start < 0 ? &stroke.from : &stroke.to) =
            lami_lerp(triangle[k], triangle[lami_next_side(k)], start / (start - end));
        crossed = true;
    }
    return crossed ? lami_hlr_add_stroke(work->hlr, clip, stroke, &work->scratch) : LAM_OK;
}

static lam_status add_cap(placed_part *work, const lam_section *section,
                          const lami_plane_list *clip, size_t plane) {
    for (size_t i = 0; i < 3 * section->triangle_count; i += 3) {
        const lam_vec3 p[] = {section->points[section->indices[i]],
                              section->points[section->indices[i + 1]],
                              section->points[section->indices[i + 2]]};
        LAMI_TRY(lami_hlr_add_triangle(work->hlr, clip, p, make_slack(work, LAM_NONE, 0)));
        for (size_t other = plane + 1; other < work->section_count && !work->placed->occluder_only;
             other++)
            LAMI_TRY(add_cap_corner(work, p, work->clip.planes[other].plane, clip));
    }
    return LAM_OK;
}

static lam_status add_section(placed_part *work, size_t plane) {
    lam_section *section = NULL;
    LAMI_TRY(lam_section_create(work->placed->shape, &work->shape_to_eye,
                                work->clip.planes[plane].plane, &section));
    lami_plane_list clip = {.count = work->clip.count - 1};
    lami_cap_trim(work->clip.planes, work->clip.count, plane, clip.planes);
    lam_status status = work->placed->occluder_only ? LAM_OK : add_outline(work, section, &clip);
    if (status == LAM_OK && !work->desc->uncapped)
        status = add_cap(work, section, &clip, plane);
    lam_section_destroy(section);
    return status;
}

static lam_status add_planes(placed_part *work, const lam_clip_plane *planes, size_t count) {
    lam_clip_plane *added = &work->clip.planes[work->clip.count];
    LAMI_TRY(lami_clip_normalize(planes, count, added));
    for (size_t i = 0; i < count; i++)
        added[i].plane = lami_pull_plane(&work->hlr->to_world, added[i].plane);
    work->clip.count += count;
    return LAM_OK;
}

static lam_status add_geometry(placed_part *work) {
    LAMI_TRY(lam_shape_get_topology(work->placed->shape, &work->topology));
    work->mesh = lam_array_get_data(work->topology->triangles);
    work->mesh_to_eye =
        lam_transform_multiply(work->shape_to_eye, lam_transform_translation(work->mesh->origin));
    if (work->topology->face_count > 0)
        work->precision += lami_mesh_precision(work->mesh) * lami_largest_scale(&work->mesh_to_eye);
    for (uint32_t i = 0; i < work->topology->face_count; i++)
        LAMI_TRY(add_face(work, i));
    for (size_t i = 0; i < work->section_count; i++)
        LAMI_TRY(add_section(work, i));
    if (work->placed->occluder_only)
        return LAM_OK;
    for (uint32_t i = 0; i < work->topology->edge_count; i++)
        LAMI_TRY(add_edge(work, i));
    return add_silhouettes(work);
}

lam_status lami_hlr_add_part(lami_hlr *hlr, const lam_drawing_desc *desc, uint32_t part) {
    placed_part work = {.hlr = hlr, .desc = desc, .placed = &desc->parts[part], .part = part};
    work.shape_to_eye = lam_transform_multiply(hlr->to_eye, work.placed->transform);
    const lam_box box = lam_transform_box(work.shape_to_eye, lam_shape_box(work.placed->shape));
    if (!work.placed->unclipped)
        LAMI_TRY(add_planes(&work, desc->clip_planes, desc->clip_plane_count));
    LAMI_TRY(add_planes(&work, work.placed->clip_planes, work.placed->clip_plane_count));
    if (lami_box_is_empty(&box))
        return LAM_OK;
    if (lami_clip_box(work.clip.planes, work.clip.count, &box) == LAMI_KEPT)
        work.clip.count = 0;
    work.section_count = work.clip.count;
    const double size = lami_distance(box.min, box.max);
    work.precision =
        PLACEMENT_ROUNDING * lami_min(hlr->size, LARGEST_ASSEMBLY * size) +
        4 * DBL_EPSILON *
            (lami_length(lami_box_center(&box)) + lami_length(lami_column(&hlr->to_world, 3)));
    const double z_near = NEAR_DISTANCE * work.precision;
    if (hlr->perspective && box.min.z < z_near)
        work.clip.planes[work.clip.count++] = (lam_clip_plane){{0, 0, 1, -z_near}};
    if (lami_clip_box(work.clip.planes, work.clip.count, &box) == LAMI_REMOVED)
        return LAM_OK;
    work.largest_sag = LARGEST_SAG * size;
    const lam_status status = add_geometry(&work);
    LAMI_FREE_VECTOR(work.scratch);
    return status;
}
