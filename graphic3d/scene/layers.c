/* The scene's list of Z-layers. What is in them is each view's business. */
#include "graphic3d/scene/layers.h"

#include "graphic3d/view/stale.h"

#define MAX_LAYERS 1000

static const struct {
    lam_layer id;
    lam_layer_settings settings;
} standard[] = {
    {LAM_LAYER_UNDERLAY,
     {.name = "underlay",
      .no_depth_test = true,
      .no_depth_write = true,
      .keep_depth = true,
      .overlay = true}},
    {LAM_LAYER_DEFAULT, {.name = "default", .keep_depth = true}},
    {LAM_LAYER_TOP, {.name = "top", .keep_depth = true, .immediate = true}},
    {LAM_LAYER_ANNOTATION, {.name = "annotation", .overlay = true}},
    {LAM_LAYER_TOPMOST, {.name = "topmost", .immediate = true}},
    {LAM_LAYER_OVERLAY,
     {.name = "overlay",
      .no_depth_test = true,
      .no_depth_write = true,
      .keep_depth = true,
      .immediate = true,
      .overlay = true}},
};

enum { MODEL, IN_FRONT, IMMEDIATE };

/* Appends the layers of one phase to the drawing order, and returns where they end. */
static uint32_t order_phase(lam_scene *scene, int phase) {
    for (size_t i = 0; i < scene->layers.count; i++) {
        lami_layer *layer = scene->layers.data[i];
        if (phase == (layer->settings.immediate ? IMMEDIATE : lami_is_in_front(layer)))
            scene->drawing_order.data[scene->drawing_order.count++] = layer;
    }
    return (uint32_t)scene->drawing_order.count;
}

static void layers_changed(lam_scene *scene) {
    scene->drawing_order.count = 0;
    scene->model_end = order_phase(scene, MODEL);
    scene->first_immediate = order_phase(scene, IN_FRONT);
    order_phase(scene, IMMEDIATE);
    scene->layers_revision++;
    lami_scene_invalidate(scene);
}

static lam_status read_settings(const lam_layer_settings *given, lam_layer_settings *out) {
    LAMI_TRY(LAMI_READ_DESC(*out, given));
    LAMI_REQUIRE(isfinite(out->offset_factor) && isfinite(out->offset_units),
                 "a layer's polygon offset is not finite");
    LAMI_REQUIRE(out->cull_size >= 0 && out->cull_distance >= 0,
                 "a layer's culling size and distance must not be negative");
    return LAM_OK;
}

static lam_status assign(lami_layer *layer, const lam_layer_settings *settings) {
    char *name = lami_copy_string(settings->name ? settings->name : "");
    if (!name)
        return LAM_ERROR_MEMORY;
    lam_free(layer->name);
    layer->name = name;
    layer->settings = *settings;
    layer->settings.struct_size = sizeof *settings;
    layer->settings.name = name;
    return LAM_OK;
}

static uint16_t unused_index(const lam_scene *scene) {
    bool used[MAX_LAYERS] = {false};
    for (size_t i = 0; i < scene->layers.count; i++)
        used[scene->layers.data[i]->index] = true;
    uint16_t index = 0;
    while (used[index])
        index++;
    return index;
}

static lam_status insert(lam_scene *scene, size_t position, lam_layer id,
                         const lam_layer_settings *settings) {
    const size_t count = scene->layers.count;
    if (count == MAX_LAYERS)
        return lam_fail(LAM_ERROR_LIMIT, "a scene has at most %d layers", MAX_LAYERS);
    LAMI_TRY(LAMI_RESERVE(scene->layers, count + 1));
    LAMI_TRY(LAMI_RESERVE(scene->drawing_order, count + 1));
    lami_layer *layer = lam_alloc(1, sizeof *layer);
    if (!layer || assign(layer, settings) != LAM_OK) {
        lam_free(layer);
        return LAM_ERROR_MEMORY;
    }
    layer->id = id;
    layer->index = unused_index(scene);
    for (size_t i = scene->layers.count++; i > position; i--)
        scene->layers.data[i] = scene->layers.data[i - 1];
    scene->layers.data[position] = layer;
    layers_changed(scene);
    return LAM_OK;
}

lam_status lami_scene_init_layers(lam_scene *scene) {
    for (size_t i = 0; i < LAMI_COUNT(standard); i++)
        LAMI_TRY(insert(scene, i, standard[i].id, &standard[i].settings));
    return lami_scene_find_layer(scene, LAM_LAYER_DEFAULT, &scene->default_layer);
}

static void free_layer(lami_layer *layer) {
    lam_free(layer->name);
    lam_free(layer);
}

void lami_scene_finish_layers(lam_scene *scene) {
    for (size_t i = 0; i < scene->layers.count; i++)
        free_layer(scene->layers.data[i]);
    LAMI_FREE_VECTOR(scene->layers);
    LAMI_FREE_VECTOR(scene->drawing_order);
}

static lam_status find_position(const lam_scene *scene, lam_layer id, size_t *position) {
    LAMI_NOT_NULL(scene);
    *position = 0;
    while (*position < scene->layers.count && scene->layers.data[*position]->id != id)
        ++*position;
    LAMI_REQUIRE(*position < scene->layers.count, "the scene has no layer %d", id);
    return LAM_OK;
}

lam_status lami_scene_find_layer(const lam_scene *scene, lam_layer id, lami_layer **out) {
    size_t position;
    LAMI_TRY(find_position(scene, id, &position));
    *out = scene->layers.data[position];
    return LAM_OK;
}

static lam_status insert_beside(lam_scene *scene, lam_layer other, size_t offset,
                                const lam_layer_settings *settings, lam_layer *out) {
    LAMI_NOT_NULL(out);
    size_t position;
    lam_layer_settings local;
    LAMI_TRY(find_position(scene, other, &position));
    LAMI_TRY(read_settings(settings, &local));
    LAMI_TRY(insert(scene, position + offset, scene->last_layer_id + 1, &local));
    *out = ++scene->last_layer_id;
    return LAM_OK;
}

lam_status lam_scene_insert_layer_before(lam_scene *scene, lam_layer other,
                                         const lam_layer_settings *settings, lam_layer *out) {
    return insert_beside(scene, other, 0, settings, out);
}

lam_status lam_scene_insert_layer_after(lam_scene *scene, lam_layer other,
                                        const lam_layer_settings *settings, lam_layer *out) {
    return insert_beside(scene, other, 1, settings, out);
}

lam_status lam_scene_remove_layer(lam_scene *scene, lam_layer layer) {
    size_t position;
    LAMI_TRY(find_position(scene, layer, &position));
    LAMI_REQUIRE(layer > 0, "a standard layer cannot be removed");
    lami_layer *removed = scene->layers.data[position];
    for (uint32_t slot = 0; slot < scene->instances.count; slot++) {
        lam_structure *structure = lami_instance_at(scene, slot)->structure;
        if (structure && structure->layer == removed)
            structure->layer = scene->default_layer;
    }
    scene->default_layer->displayed_count += removed->displayed_count;
    for (scene->layers.count--; position < scene->layers.count; position++)
        scene->layers.data[position] = scene->layers.data[position + 1];
    free_layer(removed);
    layers_changed(scene);
    return LAM_OK;
}

lam_status lam_scene_set_layer_settings(lam_scene *scene, lam_layer layer,
                                        const lam_layer_settings *settings) {
    lami_layer *found;
    lam_layer_settings local;
    LAMI_TRY(lami_scene_find_layer(scene, layer, &found));
    LAMI_TRY(read_settings(settings, &local));
    LAMI_TRY(assign(found, &local));
    layers_changed(scene);
    return LAM_OK;
}

lam_status lam_scene_get_layer_settings(const lam_scene *scene, lam_layer layer,
                                        lam_layer_settings *out) {
    lami_layer *found;
    LAMI_TRY(lami_scene_find_layer(scene, layer, &found));
    return LAMI_WRITE_DESC(out, found->settings);
}

size_t lam_scene_layer_count(const lam_scene *scene) {
    return scene ? scene->layers.count : 0;
}

lam_layer lam_scene_layer(const lam_scene *scene, size_t index) {
    return index < lam_scene_layer_count(scene) ? scene->drawing_order.data[index]->id : 0;
}
