#include "exchange/gltf/nodes.h"

#include "exchange/core/encoding.h"
#include "exchange/gltf/accessors.h"
#include "exchange/gltf/meshes.h"

typedef struct placement {
    double translation[3], rotation[4], scale[3];
} placement;

static const placement at_rest = {{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}};

static lam_transform compose(const placement *place) {
    const double *q = place->rotation, x = q[0], y = q[1], z = q[2], w = q[3];
    const double norm = x * x + y * y + z * z + w * w, s = norm > 1e-30 ? 2 / norm : 0;
    const double turn[3][3] = {{1 - s * (y * y + z * z), s * (x * y - z * w), s * (x * z + y * w)},
                               {s * (x * y + z * w), 1 - s * (x * x + z * z), s * (y * z - x * w)},
                               {s * (x * z - y * w), s * (y * z + x * w), 1 - s * (x * x + y * y)}};
    lam_transform result;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++)
            result.m[row][column] = turn[row][column] * place->scale[column];
        result.m[row][3] = place->translation[row];
    }
    return result;
}

static lam_status read_transform(const cJSON *json, lam_transform *out) {
    if (lami_gltf_member(json, "matrix")) {
        double columns[16] = {0};
        LAMI_TRY(lami_gltf_numbers(json, "matrix", 16, columns));
        for (int i = 0; i < 12; i++)
            out->m[i % 3][i / 3] = columns[i / 3 * 4 + i % 3];
        return LAM_OK;
    }
    placement place = at_rest;
    LAMI_TRY(lami_gltf_numbers(json, "translation", 3, place.translation));
    LAMI_TRY(lami_gltf_numbers(json, "rotation", 4, place.rotation));
    LAMI_TRY(lami_gltf_numbers(json, "scale", 3, place.scale));
    *out = compose(&place);
    return LAM_OK;
}

lam_status lami_gltf_add_node(gltf_file *file, const cJSON *json) {
    lami_node *node;
    LAMI_TRY(lami_add_node(file->reader, "", 0, &node));
    return read_transform(json, &node->transform);
}

/* A scale of 0 along every axis is how glTF hides a node. */
static bool is_collapsed(const lam_transform *transform) {
    for (int i = 0; i < 9; i++)
        if (transform->m[i / 3][i % 3] != 0)
            return false;
    return true;
}

/* Appends a child for each instance of EXT_mesh_gpu_instancing to the document's links. */
static lam_status add_instances(gltf_file *file, const cJSON *attributes, lami_range pieces) {
    static const char *const names[] = {"TRANSLATION", "ROTATION", "SCALE"};
    lami_document *document = &file->reader->document;
    gltf_accessor sources[3];
    size_t count = 0;
    for (int i = 0; i < 3; i++) {
        uint32_t index;
        const unsigned size = i == 1 ? 4 : 3;
        LAMI_TRY(lami_gltf_reference(file, GLTF_ACCESSORS, attributes, names[i], &index));
        LAMI_TRY(lami_gltf_accessor(file, index, size, size, &sources[i]));
        count = LAMI_MAX(count, sources[i].count);
    }
    for (uint32_t instance = 0; instance < count; instance++) {
        placement place = at_rest;
        double *const fields[] = {place.translation, place.rotation, place.scale};
        for (int i = 0; i < 3; i++) {
            if (instance >= sources[i].count)
                continue;
            float values[4];
            lami_gltf_floats(&sources[i], &instance, 1, values);
            for (size_t k = 0; k < sources[i].components; k++)
                fields[i][k] = values[k];
        }
        lami_node *node;
        LAMI_TRY(lami_add_node(file->reader, "", 0, &node));
        node->transform = compose(&place);
        if (!is_collapsed(&node->transform))
            node->pieces = pieces;
        LAMI_TRY(LAMI_PUSH(document->links, (uint32_t)document->nodes.count - 1));
    }
    return LAM_OK;
}

static lam_status append_nodes(const gltf_file *file, const cJSON *json, const char *key,
                               lami_index_list *list) {
    const cJSON *element;
    LAMI_TRY(lami_gltf_list(json, key, &element));
    for (uint32_t index; element; element = element->next) {
        LAMI_TRY(lami_gltf_index(file, GLTF_NODES, element, &index));
        LAMI_TRY(LAMI_PUSH(*list, index));
    }
    return LAM_OK;
}

static lam_status read_node(gltf_file *file, uint32_t index) {
    lami_document *document = &file->reader->document;
    const cJSON *json = file->items[GLTF_NODES].data[index].json;
    const char *name = lami_gltf_string(json, "name");
    const size_t first_link = document->links.count;
    lami_range pieces = {0};
    uint32_t mesh_index;
    LAMI_TRY(lami_gltf_reference(file, GLTF_MESHES, json, "mesh", &mesh_index));
    const bool shows = !is_collapsed(&document->nodes.data[index].transform);
    if (shows && mesh_index != LAM_NONE) {
        const gltf_item *mesh;
        LAMI_TRY(lami_gltf_mesh(file, mesh_index, &mesh));
        name = name[0] ? name : lami_gltf_string(mesh->json, "name");
        const cJSON *instancing = lami_gltf_extension(json, "EXT_mesh_gpu_instancing");
        if (instancing)
            LAMI_TRY(add_instances(file, lami_gltf_member(instancing, "attributes"), mesh->pieces));
        else
            pieces = mesh->pieces;
    }
    if (shows)
        LAMI_TRY(append_nodes(file, json, "children", &document->links));

    lami_node *node = &document->nodes.data[index];
    node->pieces = pieces;
    node->children =
        (lami_range){(uint32_t)first_link, (uint32_t)(document->links.count - first_link)};
    return name[0] ? lami_copy_name(file->reader, name, strlen(name), &node->name) : LAM_OK;
}

/* Reads the nodes in a list, which may grow meanwhile. */
static lam_status read_listed_nodes(gltf_file *file, const lami_index_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        const uint32_t index = list->data[i];
        if (index >= file->items[GLTF_NODES].count || file->items[GLTF_NODES].data[index].done)
            continue;
        file->items[GLTF_NODES].data[index].done = true;
        LAMI_TRY(lami_tick(file->reader, i, i, file->items[GLTF_NODES].count));
        LAMI_TRY_AT(read_node(file, index), "node %u", index);
    }
    return LAM_OK;
}

/* A file without a scene is a library. It shows its nodes that have no parent. */
static lam_status find_orphans(gltf_file *file) {
    lami_document *document = &file->reader->document;
    gltf_item *nodes = file->items[GLTF_NODES].data;
    for (uint32_t i = 0; i < file->items[GLTF_NODES].count; i++)
        LAMI_TRY_AT(append_nodes(file, nodes[i].json, "children", &document->links), "node %u", i);
    for (; document->links.count > 0; document->links.count--)
        nodes[document->links.data[document->links.count - 1]].done = true;
    for (uint32_t i = 0; i < file->items[GLTF_NODES].count; i++) {
        if (!nodes[i].done)
            LAMI_TRY(LAMI_PUSH(document->roots, i));
        nodes[i].done = false;
    }
    return LAM_OK;
}

lam_status lami_gltf_scene(gltf_file *file) {
    lami_document *document = &file->reader->document;
    const size_t scene_count = file->items[GLTF_SCENES].count;
    if (scene_count == 0) {
        LAMI_TRY(find_orphans(file));
    } else {
        uint32_t scene;
        LAMI_TRY(lami_gltf_reference(file, GLTF_SCENES, file->json, "scene", &scene));
        scene = scene == LAM_NONE ? 0 : scene;
        if (scene_count > 1)
            LAMI_TRY(lami_warn(file->reader, "all scenes but scene %u are left out", scene));
        LAMI_TRY_AT(append_nodes(file, file->items[GLTF_SCENES].data[scene].json, "nodes",
                                 &document->roots),
                    "scene %u", scene);
    }
    LAMI_TRY(read_listed_nodes(file, &document->roots));
    return read_listed_nodes(file, &document->links);
}
