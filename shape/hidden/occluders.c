/* A whole part hides with the triangles of its shape, which are not copied: the tree names them,
 * and is fitted to a grouping that the shape keeps. Only a part that planes cut gets triangles of
 * its own, which are what is left of the shape's, and its caps. */
#include "shape/hidden/occluders.h"

#include "shape/closure.h"
#include "shape/hidden/part.h"
#include "shape/mesh.h"

typedef struct shape_grouping {
    lami_shape_cache cache;
    size_t length;
    uint32_t entries[];
} shape_grouping;

/* Which side of a face's triangles can hide. */
typedef enum hiding_side { EITHER_SIDE, TURNING_LEFT, TURNING_RIGHT } hiding_side;

typedef struct builder {
    lami_hlr_part part;
    lami_occluders *out;
    lam_vec3 *points; /* The mesh's vertices. */
    lami_slabs *slabs;
    uint8_t *sides;   /* By face. */
    lami_slack slack; /* Of the triangle that is being cut. */
    lam_status status;
} builder;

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

void lami_occluder_corners(const lami_occluders *all, uint32_t key, lam_vec3 *out) {
    if (all->cut.count > 0) {
        memcpy(out, all->cut.data[key].corners, 3 * sizeof(*out));
        return;
    }
    for (size_t k = 0; k < 3; k++)
        out[k] = lami_map_point(
            &all->mesh_to_eye,
            lami_vec3_at(all->mesh->positions, lam_array_index(all->mesh, 3 * (size_t)key + k)));
}

static lami_slack slack_of_triangle(const lami_occluders *all, uint32_t triangle) {
    const uint32_t face = all->mesh->elements[triangle];
    const double sag = all->topology->faces[face].surface == LAM_SURFACE_PLANE
                           ? 0
                           : all->scale * facet_sag(all->mesh, triangle);
    return (lami_slack){(all->slack.body >> 32U << 32U) | lami_solid_of_face(all->topology, face),
                        all->slack.precision, (float)lami_min(sag, (double)all->slack.sag)};
}

lami_slack lami_occluder_slack(const lami_occluders *all, uint32_t key) {
    return all->cut.count > 0 ? all->cut.data[key].slack : slack_of_triangle(all, key);
}

static bool triangle_box(void *user, uint32_t triangle, lam_box *box) {
    const lami_hlr_part *part = user;
    *box = lami_box_empty();
    for (uint32_t k = 0; k < 3; k++)
        lami_box_add_point(box, lami_mesh_point(part->mesh, 3 * triangle + k));
    return true;
}

static lam_status need_grouping(lami_hlr_part *part, const shape_grouping **out) {
    lam_shape *shape = part->placed->shape;
    *out = (const shape_grouping *)lami_shape_cached(shape, LAMI_SLOT_GROUPING);
    if (*out)
        return LAM_OK;
    lami_grouping found = {0};
    LAMI_TRY(lami_group_boxes(part->mesh->primitive_count, triangle_box, part, &found));
    shape_grouping *made = lam_alloc(1, sizeof(*made) + found.count * sizeof(uint32_t));
    if (made) {
        *made = (shape_grouping){{.release = lami_free_cache}, found.count};
        for (size_t i = 0; i < found.count; i++)
            made->entries[i] = found.data[i];
        *out = (const shape_grouping *)lami_shape_publish(shape, LAMI_SLOT_GROUPING, &made->cache);
    }
    LAMI_FREE_VECTOR(found);
    return *out ? LAM_OK : LAM_ERROR_MEMORY;
}

/* The back of a solid hides nothing more, unless a cut shows its inside. */
static lam_status find_hiding_sides(const builder *work) {
    const lami_hlr_part *part = &work->part;
    if (part->clip.count != (part->hlr->desc->uncapped ? 0 : part->section_count))
        return LAM_OK;
    const bool is_mirrored = lami_determinant(&part->mesh_to_eye) <= 0;
    lam_closure closure = LAM_OPEN;
    for (uint32_t face = 0, last = 0; face < part->topology->face_count; face++) {
        const uint32_t solid = lami_solid_of_face(part->topology, face);
        if (face == 0 || solid != last)
            LAMI_TRY(lami_solid_closure(part->placed->shape, solid, &closure));
        if (closure != LAM_OPEN)
            work->sides[face] =
                (closure == LAM_CLOSED) != is_mirrored ? TURNING_LEFT : TURNING_RIGHT;
        last = solid;
    }
    return LAM_OK;
}

/* Also gives its vertices. */
static bool can_hide(const builder *work, uint32_t triangle, uint32_t *vertices) {
    for (uint32_t k = 0; k < 3; k++)
        vertices[k] = lam_array_index(work->part.mesh, 3 * (size_t)triangle + k);
    const lam_vec3 a = work->points[vertices[0]];
    const lam_vec3 normal =
        lami_cross(lami_sub(work->points[vertices[1]], a), lami_sub(work->points[vertices[2]], a));
    const double away = lami_dot(normal, lami_hlr_sight(work->part.hlr, a));
    const hiding_side side = work->sides[work->part.mesh->elements[triangle]];
    return away != 0 && side != (away > 0 ? TURNING_LEFT : TURNING_RIGHT);
}

static size_t corners_of_whole(void *user, uint32_t triangle, lami_slabs *points) {
    const builder *work = user;
    uint32_t vertices[3];
    if (!can_hide(work, triangle, vertices))
        return 0;
    for (size_t k = 0; k < 3; k++)
        points[k] = work->slabs[vertices[k]];
    return 3;
}

static lam_status index_whole(builder *work) {
    lami_screen_tree *tree = &work->out->tree;
    const shape_grouping *grouping = NULL;
    LAMI_TRY(need_grouping(&work->part, &grouping));
    for (size_t v = 0; v < work->part.mesh->vertex_count; v++)
        work->slabs[v] =
            lami_to_slabs(&tree->frame, lami_hlr_project(work->part.hlr, work->points[v]));
    return lami_screen_tree_build(tree, grouping->entries, grouping->length, corners_of_whole,
                                  work);
}

static bool add_fan(void *user, lami_convex *kept) {
    builder *work = user;
    const lam_vec3 *p = kept->corners;
    for (size_t i = 2; i < kept->count && work->status == LAM_OK; i++)
        work->status =
            LAMI_PUSH(work->out->cut, (lami_occluder){{p[0], p[i - 1], p[i]}, work->slack});
    return work->status != LAM_OK;
}

/* Adds what the planes keep of a triangle of `points`. */
static lam_status add_kept(builder *work, const lami_plane_list *clip, const lam_vec3 *points,
                           const uint32_t *corners, lami_slack slack) {
    lami_convex triangle;
    triangle.count = 3;
    for (size_t k = 0; k < 3; k++)
        triangle.corners[k] = points[corners[k]];
    work->slack = slack;
    lami_visit_kept(&triangle, clip->planes, clip->count, add_fan, work);
    return work->status;
}

static lam_status add_cap(builder *work, size_t plane) {
    lam_section *section = NULL;
    lami_plane_list trim;
    lam_status status = lami_cut_part(&work->part, plane, &section, &trim);
    for (size_t i = 0; status == LAM_OK && i < section->triangle_count; i++)
        status = add_kept(work, &trim, section->points, &section->indices[3 * i],
                          lami_part_slack(&work->part, LAM_NONE, 0));
    lam_section_destroy(section);
    return status;
}

static bool box_of_cut(void *user, uint32_t key, lam_box *box) {
    const builder *work = user;
    *box = lami_box_empty();
    for (size_t k = 0; k < 3; k++)
        lami_box_add_point(box, work->out->cut.data[key].corners[k]);
    return true;
}

static size_t corners_of_cut(void *user, uint32_t key, lami_slabs *points) {
    const builder *work = user;
    for (size_t k = 0; k < 3; k++)
        points[k] =
            lami_to_slabs(&work->out->tree.frame,
                          lami_hlr_project(work->part.hlr, work->out->cut.data[key].corners[k]));
    return 3;
}

static lam_status index_cut(builder *work) {
    const lami_hlr_part *part = &work->part;
    uint32_t vertices[3];
    for (uint32_t t = 0; t < part->mesh->primitive_count; t++)
        if (can_hide(work, t, vertices))
            LAMI_TRY(add_kept(work, &part->clip, work->points, vertices,
                              slack_of_triangle(work->out, t)));
    for (size_t i = 0; i < part->section_count && !part->hlr->desc->uncapped; i++)
        LAMI_TRY(add_cap(work, i));
    lami_grouping grouping = {0};
    LAMI_TRY(lami_group_boxes(work->out->cut.count, box_of_cut, work, &grouping));
    const lam_status status = lami_screen_tree_build(&work->out->tree, grouping.data,
                                                     grouping.count, corners_of_cut, work);
    LAMI_FREE_VECTOR(grouping);
    return status;
}

static lami_screen_frame frame_of(const lami_hlr_part *part) {
    const bool reaches_eye = part->clip.count > part->section_count;
    const lam_vec3 center =
        reaches_eye ? lami_vec3(0, 0, 0) : lami_hlr_project(part->hlr, lami_box_center(&part->box));
    return lami_screen_frame_of(&part->mesh_to_eye, center,
                                lami_distance(part->box.min, part->box.max));
}

static lam_status fill(builder *work) {
    const lami_hlr_part *part = &work->part;
    *work->out = (lami_occluders){.tree.frame = frame_of(part),
                                  .slack = lami_part_slack(part, LAM_NONE - 1, HUGE_VAL),
                                  .is_refined = part->placed->shape->coarse != NULL,
                                  .topology = part->topology,
                                  .mesh = part->mesh,
                                  .mesh_to_eye = part->mesh_to_eye,
                                  .scale = lami_largest_scale(&part->mesh_to_eye)};
    const size_t count = part->mesh->vertex_count;
    work->slabs = (lami_slabs *)(work->points + count);
    work->sides = (uint8_t *)(work->slabs + count);
    for (size_t v = 0; v < count; v++)
        work->points[v] =
            lami_map_point(&part->mesh_to_eye, lami_vec3_at(part->mesh->positions, v));
    LAMI_TRY(find_hiding_sides(work));
    return part->clip.count == 0 ? index_whole(work) : index_cut(work);
}

lam_status lami_occluders_create(const lami_hlr *hlr, uint32_t part, lami_occluders **out) {
    builder work = {0};
    LAMI_TRY(lami_load_part(hlr, part, &work.part));
    LAMI_INVARIANT(!lami_box_is_empty(&work.part.box));
    work.out = lam_alloc(1, sizeof(*work.out));
    work.points =
        lam_alloc(1, work.part.mesh->vertex_count * (sizeof(lam_vec3) + sizeof(lami_slabs)) +
                         work.part.topology->face_count + 1);
    const lam_status status = work.out && work.points ? fill(&work) : LAM_ERROR_MEMORY;
    lam_free(work.points);
    if (status != LAM_OK)
        lami_occluders_destroy(work.out);
    *out = status == LAM_OK ? work.out : NULL;
    return status;
}

void lami_occluders_destroy(lami_occluders *all) {
    if (!all)
        return;
    lami_screen_tree_finish(&all->tree);
    LAMI_FREE_VECTOR(all->cut);
    lam_free(all);
}
