/* Each face gets its own copies of the vertices that it uses. Where normals are missing, the
 * corners around a point are united across every side that is no crease, and each such fan gets
 * one. */
#include "shape/regroup.h"

/* A fan is a set of triangle corners at one point with no crease between them. */
typedef struct fan_set {
    uint32_t *of_corner;
    lam_vec3 *normals;
} fan_set;

/* Returns the number of fans. */
static uint32_t number_fans(const lami_regrouping *how, uint32_t *fans) {
    const uint32_t count = 3 * how->mesh->primitive_count;
    for (uint32_t corner = 0; corner < count; corner++)
        fans[corner] = corner;
    for (uint32_t side = 0; side < count; side++) {
        if (lami_has_twin(how->adjacency, side) && !how->is_crease[side])
            lami_join_sets(fans, side, lami_next_side(how->adjacency->twins[side]));
    }
    /* A parent comes before its children, so it has its number by then. */
    uint32_t fan_count = 0;
    for (uint32_t corner = 0; corner < count; corner++)
        fans[corner] = fans[corner] == corner ? fan_count++ : fans[fans[corner]];
    return fan_count;
}

/* Weighting by area keeps a flat face flat next to a fillet. Weighting by angle makes the result
 * the same however a quad was split. */
static void add_facet_normal(const lam_array_data *mesh, uint32_t triangle, const fan_set *fans) {
    const lam_vec3 facet = lami_facet_vector(mesh, triangle);
    const float sine = (float)lami_length(facet);
    for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
        const uint32_t next = lami_next_side(corner);
        const lam_vec3 point = lami_mesh_point(mesh, corner);
        const double cosine =
            lami_dot(lami_sub(lami_mesh_point(mesh, next), point),
                     lami_sub(lami_mesh_point(mesh, lami_next_side(next)), point));
        lam_vec3 *sum = &fans->normals[fans->of_corner[corner]];
        *sum = lami_along(*sum, facet, (double)atan2f(sine, (float)cosine));
    }
}

static lam_status find_fans(const lami_regrouping *how, fan_set *fans) {
    fans->of_corner = lam_alloc(how->mesh->primitive_count, 3 * sizeof(uint32_t));
    if (!fans->of_corner)
        return LAM_ERROR_MEMORY;
    fans->normals = lam_alloc(number_fans(how, fans->of_corner), sizeof(lam_vec3));
    if (!fans->normals)
        return LAM_ERROR_MEMORY;
    for (uint32_t triangle = 0; triangle < how->mesh->primitive_count; triangle++)
        add_facet_normal(how->mesh, triangle, fans);
    return LAM_OK;
}

typedef struct regrouped {
    fan_set fans;
    uint32_t *indices, *elements;
    uint32_t *latest;     /* By source vertex: one more than its latest copy. */
    lami_indices sources; /* By new vertex. */
    lami_indices groups;  /* By new vertex: its fan when smoothing, else its face. */
    lami_vertex_copy vertices;
} regrouped;

static lam_status copy_corner(const lami_regrouping *how, regrouped *work, uint32_t corner,
                              uint32_t face, uint32_t *out) {
    const bool smoothing = work->fans.of_corner != NULL;
    const uint32_t group = smoothing ? work->fans.of_corner[corner] : face;
    const uint32_t source = smoothing && !how->mesh->colors && !how->mesh->uvs
                                ? lami_side_start(how->adjacency, corner)
                                : lam_array_index(how->mesh, corner);
    uint32_t *latest = &work->latest[source];
    if (*latest == 0 || work->groups.data[*latest - 1] != group) {
        LAMI_TRY(LAMI_PUSH(work->sources, source));
        LAMI_TRY(LAMI_PUSH(work->groups, group));
        *latest = (uint32_t)work->sources.count;
    }
    *out = *latest - 1;
    return LAM_OK;
}

static lam_status copy_face(const lami_regrouping *how, regrouped *work, uint32_t face) {
    const uint32_t first = how->faces[face].first_triangle;
    for (uint32_t triangle = first; triangle < first + how->faces[face].triangle_count;
         triangle++) {
        const uint32_t source = how->order ? how->order[triangle] : triangle;
        work->elements[triangle] = face;
        for (uint32_t k = 0; k < 3; k++)
            LAMI_TRY(
                copy_corner(how, work, 3 * source + k, face, &work->indices[3 * triangle + k]));
    }
    return LAM_OK;
}

static void paint_faces(const lami_regrouping *how, const regrouped *work) {
    for (size_t f = 0; f < how->face_count; f++) {
        const lam_face *face = &how->faces[f];
        if (how->mesh->colors && !lami_color_is_set(face->color))
            continue;
        const lam_color c = lami_color_or(face->color, how->color);
        const uint8_t bytes[4] = {(uint8_t)lroundf(255 * c.r), (uint8_t)lroundf(255 * c.g),
                                  (uint8_t)lroundf(255 * c.b), (uint8_t)lroundf(255 * c.a)};
        const uint32_t *indices = &work->indices[3 * (size_t)face->first_triangle];
        for (size_t i = 0; i < 3 * (size_t)face->triangle_count; i++)
            memcpy(&work->vertices.colors[4 * (size_t)indices[i]], bytes, 4);
    }
}

static lam_status build_array(const lami_regrouping *how, regrouped *work, lam_array **out) {
    if (!how->mesh->normals)
        LAMI_TRY(find_fans(how, &work->fans));
    bool painted = false;
    for (uint32_t face = 0; face < how->face_count; face++) {
        painted = painted || lami_color_is_set(how->faces[face].color);
        LAMI_TRY(copy_face(how, work, face));
    }
    LAMI_TRY(lami_vertex_copy_init(&work->vertices, how->mesh, &work->sources, true, painted));
    if (painted)
        paint_faces(how, work);
    for (size_t i = 0; how->adjacency && i < work->sources.count; i++)
        lami_store_floats(
            &work->vertices.positions[3 * i],
            lami_vec3_at(how->mesh->positions, how->adjacency->welded[work->sources.data[i]]));
    for (size_t i = 0; work->fans.normals && i < work->groups.count; i++)
        lami_store_floats(&work->vertices.normals[3 * i],
                          lami_normalize(work->fans.normals[work->groups.data[i]]));
    lam_array_desc desc = work->vertices.desc;
    desc.index_count = 3 * (size_t)how->mesh->primitive_count;
    desc.indices = work->indices;
    desc.elements = work->elements;
    return lam_array_create(&desc, out);
}

lam_status lami_regroup(const lami_regrouping *how, lam_array **out) {
    regrouped work = {.indices = lam_alloc(how->mesh->primitive_count, 3 * sizeof(uint32_t)),
                      .elements = lam_alloc(how->mesh->primitive_count, sizeof(uint32_t)),
                      .latest = lam_alloc(how->mesh->vertex_count, sizeof(uint32_t))};
    const lam_status status = work.indices && work.elements && work.latest
                                  ? build_array(how, &work, out)
                                  : LAM_ERROR_MEMORY;
    lami_vertex_copy_finish(&work.vertices);
    LAMI_FREE_VECTOR(work.sources);
    LAMI_FREE_VECTOR(work.groups);
    lam_free(work.fans.of_corner);
    lam_free(work.fans.normals);
    lam_free(work.indices);
    lam_free(work.elements);
    lam_free(work.latest);
    return status;
}
