/* The strokes of one placed shape: its edges, its silhouettes for this eye, and the outlines of its
 * sections. */
#include "shape/hidden/strokes.h"

#include "shape/folds.h"
#include "shape/hidden/part.h"
#include "shape/hidden/spans.h"
#include "shape/mesh.h"

/* A facet must face the eye by this cosine, so that one seen edge-on does not flicker. */
#define EDGE_ON 1e-6

typedef struct stroker {
    lami_hlr_part part;
    lami_spans scratch;
    lami_strokes *out;
} stroker;

/* Adds what the planes keep. */
static lam_status add_stroke(stroker *work, const lami_plane_list *clip, lami_stroke stroke) {
    if (clip->count == 0)
        return LAMI_PUSH(*work->out, stroke);
    lami_spans *scratch = &work->scratch;
    scratch->count = 0;
    LAMI_TRY(LAMI_PUSH(*scratch, (lami_span){0, 1}));
    for (size_t i = 0; i < clip->count;) {
        lami_span gap = {0, 1};
        /* The margin keeps a stroke that lies in a plane. */
        const double margin = (double)stroke.slack.precision;
        for (const size_t end = lami_chain_end(clip->planes, clip->count, i); i < end; i++)
            lami_span_narrow(&gap, -lami_plane_value(clip->planes[i].plane, stroke.from) - margin,
                             -lami_plane_value(clip->planes[i].plane, stroke.to) - margin);
        if (gap.from < gap.to)
            LAMI_TRY(lami_spans_remove(scratch, gap, 0));
    }
    for (size_t i = 0; i < scratch->count; i++) {
        lami_stroke piece = stroke;
        piece.from = lami_lerp(stroke.from, stroke.to, scratch->data[i].from);
        if (scratch->data[i].to < 1)
            piece.to = lami_lerp(stroke.from, stroke.to, scratch->data[i].to);
        LAMI_TRY(LAMI_PUSH(*work->out, piece));
    }
    return LAM_OK;
}

static lami_stroke make_stroke(const stroker *work, lam_line_source source, uint32_t index,
                               uint32_t solid) {
    return (lami_stroke){.slack = lami_part_slack(&work->part, solid, 0),
                         .part = work->part.index,
                         .index = index,
                         .source = source};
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

static lam_status add_edge(stroker *work, uint32_t index) {
    const lam_edge *edge = &work->part.topology->edges[index];
    if (edge->edge_class == LAM_EDGE_SEAM ||
        (edge->edge_class == LAM_EDGE_TANGENT && work->part.hlr->desc->skip_tangent))
        return LAM_OK;
    const lam_vec3 *points = &work->part.topology->edge_points[edge->first_point];
    const uint32_t solid =
        edge->face_count ? lami_solid_of_face(work->part.topology, edge->faces[0]) : LAM_NONE;
    const double scale = lami_largest_scale(&work->part.shape_to_eye);
    lami_stroke stroke = make_stroke(work, LAM_FROM_EDGE, index, solid);
    for (uint32_t i = 0; i + 1 < edge->point_count; i++) {
        stroke.from = lami_map_point(&work->part.shape_to_eye, points[i]);
        stroke.to = lami_map_point(&work->part.shape_to_eye, points[i + 1]);
        stroke.slack =
            lami_part_slack(&work->part, solid, scale * chord_sag(points, edge->point_count, i));
        LAMI_TRY(add_stroke(work, &work->part.clip, stroke));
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

static lam_status find_links(const stroker *work, contours *out) {
    const lami_folds *folds = NULL;
    LAMI_TRY(lami_shape_folds(work->part.placed->shape, &folds));
    lam_transform to_mesh;
    if (!lam_transform_invert(work->part.mesh_to_eye, &to_mesh))
        return LAM_OK;
    /* The silhouette of a hollow lies behind its own material, unless that is cut away. Among the
     * shells of a bare mesh, one may be inside out and only seem hollow. */
    const bool skips_hollows = work->part.hlr->desc->skip_hidden && work->part.clip.count == 0 &&
                               lam_shape_get_kind(work->part.placed->shape) == LAM_SHAPE_BREP;
    lam_vec3 sight = lami_normalize(lami_column(&to_mesh, 2));
    for (size_t i = 0; i < folds->count; i++) {
        const lami_fold *fold = &folds->data[i];
        if (fold->inner && skips_hollows)
            continue;
        if (work->part.hlr->perspective)
            sight = lami_normalize(lami_sub(lami_vec3_at(work->part.mesh->positions, fold->from),
                                            lami_column(&to_mesh, 3)));
        const bool front = lami_dot(lami_vec3_at(fold->normals, 0), sight) < -EDGE_ON;
        if (front == (lami_dot(lami_vec3_at(fold->normals, 1), sight) < -EDGE_ON))
            continue;
        const contour_link link = {
            front ? fold->from : fold->to, front ? fold->to : fold->from,
            work->part.mesh->elements[(front ? fold->side : fold->twin) / 3]};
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

static lam_status add_contour(stroker *work, const contours *all, contour_link *link) {
    lami_stroke stroke = make_stroke(work, LAM_FROM_SILHOUETTE, link->face,
                                     lami_solid_of_face(work->part.topology, link->face));
    for (; link; link = next_link(all, link)) {
        link->used = true;
        const float *positions = work->part.mesh->positions;
        stroke.from = lami_map_point(&work->part.mesh_to_eye, lami_vec3_at(positions, link->from));
        stroke.to = lami_map_point(&work->part.mesh_to_eye, lami_vec3_at(positions, link->to));
        LAMI_TRY(add_stroke(work, &work->part.clip, stroke));
    }
    return LAM_OK;
}

/* First the contours that have a start; what is then left are loops. */
static lam_status add_silhouettes(stroker *work) {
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

static lam_status add_outline(stroker *work, const lam_section *section,
                              const lami_plane_list *clip) {
    for (size_t i = 0; i < section->loop_count; i++) {
        const lam_section_loop *loop = &section->loops[i];
        lami_stroke stroke = make_stroke(work, LAM_FROM_SECTION, loop->solid, loop->solid);
        for (uint32_t k = 0; k + !loop->closed < loop->point_count; k++) {
            stroke.from = section->points[loop->first_point + k];
            stroke.to = section->points[loop->first_point + (k + 1) % loop->point_count];
            LAMI_TRY(add_stroke(work, clip, stroke));
        }
    }
    return LAM_OK;
}

/* Where another plane crosses a cap's triangle, two caps meet. */
static lam_status add_cap_corner(stroker *work, const lam_vec3 *triangle, lam_plane other,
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
    return crossed ? add_stroke(work, clip, stroke) : LAM_OK;
}

static lam_status add_cap_corners(stroker *work, const lam_section *section,
                                  const lami_plane_list *clip, size_t plane) {
    for (size_t i = 0; i < 3 * section->triangle_count; i += 3) {
        const lam_vec3 p[] = {section->points[section->indices[i]],
                              section->points[section->indices[i + 1]],
                              section->points[section->indices[i + 2]]};
        for (size_t other = plane + 1; other < work->part.section_count; other++)
            LAMI_TRY(add_cap_corner(work, p, work->part.clip.planes[other].plane, clip));
    }
    return LAM_OK;
}

static lam_status add_section(stroker *work, size_t plane) {
    lam_section *section = NULL;
    lami_plane_list trim;
    LAMI_TRY(lami_cut_part(&work->part, plane, &section, &trim));
    lam_status status = add_outline(work, section, &trim);
    if (status == LAM_OK && !work->part.hlr->desc->uncapped)
        status = add_cap_corners(work, section, &trim, plane);
    lam_section_destroy(section);
    return status;
}

static lam_status add_lines(stroker *work) {
    for (size_t i = 0; i < work->part.section_count; i++)
        LAMI_TRY(add_section(work, i));
    for (uint32_t i = 0; i < work->part.topology->edge_count; i++)
        LAMI_TRY(add_edge(work, i));
    return add_silhouettes(work);
}

lam_status lami_add_strokes(const lami_hlr *hlr, uint32_t part, lami_strokes *out) {
    if (hlr->desc->parts[part].occluder_only)
        return LAM_OK;
    stroker work = {.out = out};
    LAMI_TRY(lami_load_part(hlr, part, &work.part));
    const lam_status status = lami_box_is_empty(&work.part.box) ? LAM_OK : add_lines(&work);
    LAMI_FREE_VECTOR(work.scratch);
    return status;
}
