/* A glTF node scales, turns and moves, and cannot shear. But any matrix M is A Vᵀ, where V is a
 * rotation and the columns of A are at right angles, so a sheared object becomes two nodes. V is
 * found by Hestenes' one-sided Jacobi method, which turns pairs of columns until they are square.
 * A mesh that is far from its object's origin gets a node too, which keeps its floats small. */
#include "exchange/save/glb_nodes.h"

#include "base/linear.h"
#include "exchange/core/encoding.h"
#include "exchange/core/units.h"
#include "exchange/save/glb_meshes.h"

#include <lamina/object.h>

enum { MOST_SWEEPS = 30 };

/* Columns are at right angles if their cosine is below this, as those of floats are. */
#define SQUARE 1e-7

static void turn_pair(lam_vec3 *columns, int i, int j, double angle) {
    const lam_vec3 a = columns[i], b = columns[j];
    columns[i] = lami_along(lami_scale(a, cos(angle)), b, sin(angle));
    columns[j] = lami_along(lami_scale(b, cos(angle)), a, -sin(angle));
}

/* Turns M's columns into A's, and those of `turn` from the identity's into V's. Returns false if
 * there was no shear. */
static bool remove_shear(lam_vec3 columns[3], lam_vec3 turn[3]) {
    int last_turn = -1;
    for (int step = 0; step < 3 * MOST_SWEEPS && step <= last_turn + 3; step++) {
        const int i = step % 3, j = (i + 1) % 3;
        const double a = lami_length(columns[i]), b = lami_length(columns[j]);
        const double dot = lami_dot(columns[i], columns[j]);
        if (!(fabs(dot) > (last_turn < 0 ? SQUARE : 1e-14) * a * b))
            continue;
        const double angle = atan(2 * dot / (a * a - b * b)) / 2;
        turn_pair(columns, i, j, angle);
        turn_pair(turn, i, j, angle);
        last_turn = step;
    }
    return last_turn >= 0;
}

/* The right-handed unit axes along columns that are at right angles, or that have no length. */
static void find_axes(const lam_vec3 columns[3], lam_vec3 axes[3]) {
    int longest = 0;
    for (int i = 1; i < 3; i++)
        longest = lami_length(columns[i]) > lami_length(columns[longest]) ? i : longest;
    const int next = (longest + 1) % 3, last = (longest + 2) % 3;
    axes[longest] =
        lami_is_direction(columns[longest]) ? lami_normalize(columns[longest]) : lami_vec3(1, 0, 0);
    const lam_vec3 across =
        lami_length(columns[next]) >= lami_length(columns[last])
            ? lami_cross(lami_cross(axes[longest], columns[next]), axes[longest])
            : lami_cross(columns[last], axes[longest]);
    axes[next] =
        lami_is_direction(across) ? lami_normalize(across) : lami_perpendicular(axes[longest]);
    axes[last] = lami_cross(axes[longest], axes[next]);
}

/* Shepperd's method: row i holds 4 q[i] times the quaternion q, and the longest is the surest. */
static void put_rotation(lami_glb *glb, cJSON *node, const lam_vec3 axes[3]) {
    const lam_vec3 x = axes[0], y = axes[1], z = axes[2];
    double rows[4][4] = {{1 + x.x - y.y - z.z, x.y + y.x, x.z + z.x, y.z - z.y},
                         {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
                         {x.z + z.x, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
                         {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z}};
    int best = 3;
    for (int i = 0; i < 3; i++)
        best = rows[i][i] > rows[best][best] ? i : best;
    double *q = rows[best];
    const double length = hypot(hypot(q[0], q[1]), hypot(q[2], q[3]));
    for (int i = 0; i < 4; i++)
        q[i] /= length;
    if (q[0] != 0 || q[1] != 0 || q[2] != 0)
        lami_put_numbers(glb, node, "rotation", q, 4);
}

static void put_translation(lami_glb *glb, cJSON *node, lam_vec3 offset) {
    if (!lami_is_zero(offset))
        lami_put_numbers(glb, node, "translation", (const double[]){offset.x, offset.y, offset.z},
                         3);
}

static cJSON *add_child(lami_glb *glb, cJSON *parent, uint32_t *index) {
    cJSON *node = lami_glb_append(glb, GLTF_NODES, index);
    lami_put_number(glb, lami_list_in(glb, parent, "children"), NULL, *index);
    return node;
}

/* Returns the node that is in the object's own coordinates. */
static cJSON *place(lami_glb *glb, cJSON *node, const lam_transform *t) {
    lam_vec3 columns[3] = {lami_column(t, 0), lami_column(t, 1), lami_column(t, 2)}, axes[3];
    lam_vec3 turn[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const bool is_sheared = remove_shear(columns, turn);
    find_axes(columns, axes);
    double scale[3], stretch = 0;
    for (int i = 0; i < 3; i++) {
        scale[i] = lami_dot(columns[i], axes[i]);
        stretch += fabs(scale[i] - 1);
    }
    put_translation(glb, node, lami_column(t, 3));
    put_rotation(glb, node, axes);
    if (stretch > 1e-14)
        lami_put_numbers(glb, node, "scale", scale, 3);
    if (!is_sheared)
        return node;
    const lam_transform v = lami_frame(turn[0], turn[1], turn[2], lami_vec3(0, 0, 0));
    uint32_t index;
    node = add_child(glb, node, &index);
    put_rotation(glb, node, (const lam_vec3[]){lami_row(&v, 0), lami_row(&v, 1), lami_row(&v, 2)});
    return node;
}

/* An object's place in its parent as it shows, which an explosion changes. */
static lam_transform shown_transform(const lami_writer *writer, const lami_tree_entry *entry) {
    const lam_transform world = lam_object_world_transform(entry->object);
    if (entry->parent == LAM_NONE)
        return lam_transform_multiply(
            lami_conversion(writer->info.unit, writer->info.up, 1, LAM_UP_Y), world);
    const lami_tree_entry *parent = &writer->entries.data[entry->parent];
    lam_transform local = lam_object_transform(entry->object), inverse;
    if (parent->is_exploded &&
        lam_transform_invert(lam_object_world_transform(parent->object), &inverse))
        for (int row = 0; row < 3; row++)
            local.m[row][3] = lami_component(lami_map_point(&inverse, lami_column(&world, 3)), row);
    return local;
}

static lam_status put_mesh(lami_glb *glb, cJSON *node, const lam_object *object) {
    uint32_t mesh, index;
    LAMI_TRY(lami_glb_mesh(glb, object, &mesh));
    if (mesh == LAM_NONE)
        return LAM_OK;
    const lam_vec3 origin = lami_glb_origin(lam_object_shape(object));
    if (!lami_is_zero(origin)) {
        node = add_child(glb, node, &index);
        put_translation(glb, node, origin);
    }
    lami_put_number(glb, node, "mesh", mesh);
    return LAM_OK;
}

static lam_status put_name(lami_glb *glb, cJSON *node, const lam_object *object) {
    const char *name = lam_object_name(object);
    if (name[0])
        lami_put_text(glb, node, "name", name);
    if (strlen(name) <= LAMI_LONGEST_NAME)
        return LAM_OK;
    return lami_report_object(glb->writer, object, "will be read with its name cut short");
}

/* `inner` has, for each entry so far, the node that takes its children. */
static lam_status put_entry(lami_glb *glb, size_t number, cJSON **inner) {
    const lami_tree_entry *entry = &glb->writer->entries.data[number];
    uint32_t index;
    cJSON *node = entry->parent == LAM_NONE ? lami_glb_append(glb, GLTF_NODES, &index)
                                            : add_child(glb, inner[entry->parent], &index);
    LAMI_TRY(LAMI_PUSH(glb->nodes, index));
    LAMI_TRY(put_name(glb, node, entry->object));
    const lam_transform transform = shown_transform(glb->writer, entry);
    for (int column = 0; column < 4; column++)
        if (!(lami_length(lami_column(&transform, column)) < 1e37))
            return LAMI_FAIL(LAM_ERROR_LIMIT, "a transform is beyond the range of glTF's numbers");
    inner[number] = place(glb, node, &transform);
    return lam_object_shape(entry->object) && !entry->is_unseen
               ? put_mesh(glb, inner[number], entry->object)
               : LAM_OK;
}

lam_status lami_glb_scene(lami_glb *glb) {
    uint32_t scene;
    cJSON *roots = lami_list_in(glb, lami_glb_append(glb, GLTF_SCENES, &scene), "nodes");
    lami_put_number(glb, roots, NULL, 0);
    lami_put_number(glb, glb->json, "scene", scene);
    cJSON **inner = (cJSON **)lam_alloc(glb->writer->entries.count, sizeof *inner);
    lam_status status = inner ? LAM_OK : LAM_ERROR_MEMORY;
    for (size_t i = 0; i < glb->writer->entries.count && status == LAM_OK; i++)
        status = put_entry(glb, i, inner);
    lam_free((void *)inner);
    return status;
}
