/* A scene's memory, and the hooks of the packages above. */
#include "graphic3d/scene/layers.h"

#include <lamina/environment.h>
#include <lamina/image.h>

lam_status lam_scene_create(lam_scene **out) {
    LAMI_CLEAR_RESULT(out);
    lam_scene *scene = lam_alloc(1, sizeof *scene);
    if (!scene)
        return LAM_ERROR_MEMORY;
    scene->instances.stride = sizeof(lami_scene_instance);
    scene->geometries.stride = sizeof(lami_geometry);
    scene->styles.stride = sizeof(lami_style);
    scene->textures.stride = sizeof(lami_texture);
    scene->label_ratio = 1;
    if (lami_scene_init_layers(scene) != LAM_OK) {
        scene->closed = true;
        lami_scene_free_if_unused(scene);
        return LAM_ERROR_MEMORY;
    }
    *out = scene;
    return LAM_OK;
}

void lami_scene_free_if_unused(lam_scene *scene) {
    if (!scene->closed || scene->structure_count > 0)
        return;
    lami_table_finish(&scene->instances);
    lami_table_finish(&scene->geometries);
    lami_table_finish(&scene->styles);
    lami_table_finish(&scene->textures);
    lami_map_finish(&scene->geometry_of_array);
    lami_map_finish(&scene->style_of_hash);
    lami_map_finish(&scene->texture_of_image);
    lami_scene_finish_layers(scene);
    LAMI_FREE_VECTOR(scene->views);
    LAMI_FREE_VECTOR(scene->hooks);
    LAMI_FREE_VECTOR(scene->edited);
    LAMI_FREE_VECTOR(scene->watched);
    LAMI_FREE_VECTOR(scene->stack);
    for (size_t i = 0; i < LAMI_COUNT(scene->markers); i++)
        lam_image_unref(scene->markers[i]);
    lam_environment_unref(scene->studio);
    lam_free(scene);
}

size_t lam_scene_view_count(const lam_scene *scene) {
    return scene ? scene->views.count : 0;
}

lam_view *lam_scene_view(const lam_scene *scene, size_t index) {
    return index < lam_scene_view_count(scene) ? scene->views.data[index] : NULL;
}

lam_status lami_scene_add_hook(lam_scene *scene, const lami_view_hook *hook) {
    return LAMI_PUSH(scene->hooks, *hook);
}

void lami_scene_remove_hooks(lam_scene *scene, const void *user) {
    size_t kept = 0;
    for (size_t i = 0; i < scene->hooks.count; i++)
        if (scene->hooks.data[i].user != user)
            scene->hooks.data[kept++] = scene->hooks.data[i];
    scene->hooks.count = kept;
}

lam_status lami_scene_run_hooks(lam_scene *scene, lam_view *view) {
    if (scene->busy)
        return lam_fail(LAM_ERROR_STATE, "a view cannot be drawn or fitted from within a redraw");
    scene->busy = true;
    lam_status status = LAM_OK;
    for (size_t i = 0; status == LAM_OK && i < scene->hooks.count; i++)
        if (scene->hooks.data[i].update)
            status = scene->hooks.data[i].update(scene->hooks.data[i].user, view);
    scene->busy = false;
    return status;
}

void lami_scene_set_simplifier(lam_scene *scene, lam_status (*simplify)(lam_array *array)) {
    scene->simplify = simplify;
}

void lami_scene_set_owner(lam_scene *scene, void *owner) {
    scene->owner = owner;
}

void *lami_scene_owner(const lam_scene *scene) {
    return scene ? scene->owner : NULL;
}
