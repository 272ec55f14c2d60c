/* The two phases of a redraw: bringing a view up to date, and describing a frame to its driver. */
#include "graphic3d/view/frame.h"

#include "graphic3d/environment/environment.h"
#include "graphic3d/scene/geometry.h"
#include "graphic3d/scene/simplification.h"
#include "graphic3d/view/bounds.h"
#include "graphic3d/view/crowd.h"
#include "graphic3d/view/ground.h"
#include "graphic3d/view/lights.h"
#include "graphic3d/view/settings.h"
#include "graphic3d/view/shadows.h"
#include "graphic3d/view/sighting.h"

/* The annotation layer's share of the depth buffer, next to the near plane. An automatic z-range
 * leaves far more than the first free. A manual one may cut the model, so it gives up little. */
#define FRONT_SHARE (1.0 / 32)
#define MANUAL_FRONT_SHARE (1.0 / 4096)

/* Immediate content must not change the kept frame, so it is not counted. */
static lam_box model_box(lam_view *view) {
    const lam_effects *effects = &view->effects;
    if (!effects->shadows && !effects->ssao && effects->fog_color.a == 0 &&
        effects->transparency != LAM_TRANSPARENCY_WEIGHTED)
        return lami_box_empty();
    return lami_view_model_box(view);
}

static bool needs_environment(const lam_view *view) {
    return view->effects.shading == LAM_SHADING_PBR || view->scene->pbr_style_count > 0 ||
           view->background.kind == LAM_BACKGROUND_ENVIRONMENT;
}

static void update_z_range(lam_view *view) {
    lam_camera *camera = &view->camera;
    if (camera->pose.manual_z_range || !view->kept_stale)
        return;
    const lami_pose before = camera->pose;
    lami_view_z_range(view, 0, view->scene->model_end, &camera->pose.z_near, &camera->pose.z_far);
    if (camera->pose.z_near != before.z_near || camera->pose.z_far != before.z_far)
        camera->matrices_valid = false;
}

static lam_status update_stand_ins(lam_view *view) {
    const bool are_wanted = view->coarsening->stand_in_size > 0;
    for (size_t i = 0; i < view->scene->model_end; i++) {
        lami_bucket *buckets = lami_view_layer_at(view, i)->buckets;
        for (lami_bucket *bucket = buckets; bucket < buckets + LAMI_PRIORITY_COUNT; bucket++)
            LAMI_TRY(lami_stand_ins_update(&bucket->stand_ins, view->scene, &bucket->tree,
                                           bucket->members.data, are_wanted));
    }
    return are_wanted ? lami_view_sync(view) : LAM_OK; /* The instance table may have grown. */
}

lam_status lami_view_update(lam_view *view) {
    lam_scene *scene = view->scene;
    LAMI_TRY(lami_scene_run_hooks(view->scene, view));
    LAMI_TRY(lami_view_sync(view));
    if (view->ground || view->effects.ground) {
        const lam_box model = model_box(view);
        LAMI_TRY(lami_view_update_ground(view, &model));
        LAMI_TRY(lami_view_sync(view));
    }
    if (view->budget.milliseconds > 0)
        LAMI_TRY(update_stand_ins(view));
    if (lami_view_thins_clouds(view))
        LAMI_TRY(lami_scene_find_clouds(scene));
    LAMI_TRY(lami_scene_collect_levels(scene));
    if (view->options.detail_error > 0)
        LAMI_TRY(lami_scene_find_levels(scene));
    if (needs_environment(view) && !view->effects.environment && !scene->studio)
        LAMI_TRY(lami_environment_create_studio(&scene->studio));
    for (size_t i = 0; i < view->frame_layers.count; i++) {
        lami_view_layer *layer = lami_view_layer_at(view, i);
        LAMI_TRY(LAMI_RESERVE(layer->persistent_viewpoints, layer->persistent_count));
    }
    update_z_range(view);
    return LAM_OK;
}

/* The viewpoint of the whole picture, for one eye. */
static lam_viewpoint eye_viewpoint(const lam_view *view, int eye, double z_near, double z_far) {
    const double origin = lami_view_depth_origin(view);
    lam_viewpoint viewpoint = lami_camera_viewpoint(&view->camera, z_near - origin, z_far - origin);
    viewpoint.eye = lami_along(viewpoint.eye, view->camera.pose.direction, origin);
    if (eye != 0) {
        const double separation =
            view->effects.eye_separation != 0 ? view->effects.eye_separation : 0.05;
        const double focus = lami_camera_distance(&view->camera);
        lami_viewpoint_shift_eye(&viewpoint, eye * separation * focus / 2, focus);
    }
    return viewpoint;
}

/* Moves a viewpoint's depths into the range that is `share` deep and ends at `nearest`. */
static void squeeze_depths(lam_viewpoint *viewpoint, double share, double nearest) {
    double(*m)[4] = viewpoint->projection.m;
    for (int column = 0; column < 4; column++)
        m[2][column] = share * m[2][column] + (nearest - share) * m[3][column];
}

/* Annotation shares the model's depth buffer, so that a hover is hidden by both. Its sprites lie
 * in front of the rest, so that no line strikes through a text. */
static void bring_to_front(const lam_view *view, lami_view_layer *layer) {
    const double share = view->camera.pose.manual_z_range ? MANUAL_FRONT_SHARE : FRONT_SHARE;
    layer->sprite_viewpoint = layer->viewpoint;
    squeeze_depths(&layer->sprite_viewpoint, share, 1);
    squeeze_depths(&layer->viewpoint, share, 1 - share);
    for (size_t i = 0; i < layer->persistent_viewpoints.count; i++)
        squeeze_depths(&layer->persistent_viewpoints.data[i], share, 1 - share);
}

static void aim_layer(lam_view *view, const lami_shot *shot, size_t place, double z_near,
                      double z_far) {
    lami_view_layer *layer = lami_view_layer_at(view, place);
    const bool is_in_front = lami_is_in_front(view->scene->drawing_order.data[place]);
    if (is_in_front && !view->camera.pose.manual_z_range && layer->frame.structure_count > 0)
        lami_view_z_range(view, place, place + 1, &z_near, &z_far);
    const lam_viewpoint whole = eye_viewpoint(view, shot->eye, z_near, z_far);
    layer->viewpoint = whole;
    lami_viewpoint_crop(&layer->viewpoint, shot->picture, shot->viewport);
    lami_sight_marks(view, layer, &whole, shot->picture, shot->viewport,
                     is_in_front && view->camera.pose.manual_z_range);
    if (is_in_front)
        bring_to_front(view, layer);
}

/* Whether an unculled walk of the layer depends on the camera. */
static bool walk_varies(const lam_view *view, const lami_view_layer *layer) {
    const lam_layer_settings *settings = layer->frame.settings;
    return settings->cull_size > 0 || settings->cull_distance > 0 || view->options.cull_size > 0 ||
           view->options.detail_error > 0 ||
           (view->coarsening->detail_error > 0 && lami_is_model_layer(&layer->frame));
}

static bool is_seen_from_outside(const lami_view_layer *layer) {
    lam_box box = lami_box_empty();
    for (size_t i = 0; i < LAMI_PRIORITY_COUNT; i++) {
        const lami_bvh *tree = &layer->buckets[i].tree;
        if (tree->leaf_count > 0)
            lami_box_add_box(&box, &tree->nodes.data[tree->root].box);
    }
    return lami_box_is_empty(&box) || lami_viewpoint_is_outside(&layer->viewpoint, &box);
}

static uint32_t kinds_in(const lam_view *view, const lami_view_layer *layer) {
    uint32_t kinds = 0;
    for (unsigned kind = 0; kind < LAMI_KIND_COUNT; kind++)
        kinds |= (uint32_t)(layer->kind_counts[kind] > 0) << kind;
    const bool lacks_edges = view->coarsening->no_edges && lami_is_model_layer(&layer->frame);
    return lacks_edges && layer->wire_count == 0 ? kinds & ~(uint32_t)LAM_ITEM_LINES : kinds;
}

/* The highest priority of a layer's opaque triangles, or `least`. */
static int highest_surface(const lami_view_layer *layer, int least) {
    int priority = layer->frame.settings->no_depth_test ? least : LAM_PRIORITY_HIGHEST;
    while (priority > least && layer->buckets[priority].opaque_count == 0)
        priority--;
    return priority;
}

static void describe_layers(lami_frame_data *data, const lami_shot *shot,
                            const uint32_t *shadow_of_light) {
    lam_view *view = data->view;
    const size_t count = view->frame_layers.count;
    double z_near = view->camera.pose.z_near;
    double z_far = view->camera.pose.z_far;
    bool shares_kept_depth = !view->camera.pose.manual_z_range;
    int surface_priority = LAM_PRIORITY_NORMAL;
    const size_t first_changed =
        shot->immediate_only && view->is_aimed_at_target ? view->scene->first_immediate : 0;
    view->is_aimed_at_target = shot->is_own;
    for (size_t i = 0; i < count; i++) {
        lami_view_layer *layer = lami_view_layer_at(view, i);
        layer->frame.surface_priority = surface_priority = highest_surface(layer, surface_priority);
        const lam_layer_settings *settings = layer->frame.settings;
        if (shares_kept_depth && settings->immediate && !settings->keep_depth) {
            /* From here on the model's depth is gone, so the range can suit these layers. */
            lami_view_z_range(view, i, count, &z_near, &z_far);
            shares_kept_depth = false;
        }
        if (i >= first_changed)
            aim_layer(view, shot, i, z_near, z_far);
        const uint32_t kinds = kinds_in(view, layer);
        layer->frame.kinds =
            kinds & LAM_ITEM_ANY & (kinds & data->kinds & LAM_ITEM_TEXT ? ~0U : data->kinds);
        layer->frame.thinned_kinds =
            view->scene->cloud_count > 0 || layer->yielding_count > 0 ? LAM_ITEM_SPRITES : 0;
        const bool is_outside = is_seen_from_outside(layer);
        if (walk_varies(view, layer) || is_outside != layer->is_seen_from_outside)
            layer->frame.revision = ++view->scene->counter;
        layer->is_seen_from_outside = is_outside;
        lami_view_light_layer(view, shadow_of_light, layer);
    }
}

static uint32_t kinds_taken(uint64_t can) {
    return (can & LAM_CAN_TRIANGLES ? LAM_ITEM_OPAQUE | LAM_ITEM_TRANSLUCENT : 0U) |
           (can & LAM_CAN_LINES ? LAM_ITEM_LINES : 0U) |
           (can & LAM_CAN_SPRITES ? LAM_ITEM_SPRITES : 0U) |
           (can & LAM_CAN_VOLUMES ? LAM_ITEM_VOLUME : 0U) |
           (can & LAM_CAN_TEXT_RUNS ? LAM_ITEM_TEXT : 0U);
}

static void describe_environment(lami_frame_data *data) {
    const lam_view *view = data->view;
    if (!needs_environment(view))
        data->effects.environment = NULL;
    else if (!data->effects.environment)
        data->effects.environment = view->scene->studio;
    const lam_vec3 up = lami_camera_vertical(&view->camera);
    const lam_transform turn =
        lam_transform_rotation(up, lami_radians(data->effects.environment_turn));
    const lam_vec3 x = lami_column(&turn, 0);
    const lam_vec3 axes[] = {x, lami_cross(up, x), up};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            data->frame.eye_to_environment[row][column] =
                (float)lami_dot(axes[row], lami_row(&data->viewpoint.rotation, column));
}

static void describe_shadows(lami_frame_data *data, const lam_box *model,
                             uint32_t *shadow_of_light) {
    lam_view *view = data->view;
    lami_shadow_setting setting = {data->viewpoint, *model, *model, data->effects.shadow_size};
    if (data->effects.shadows)
        setting.receivers = lami_view_box(view, 0, view->scene->model_end, LAMI_DEPTH_BOX);
    else
        setting.casters = lami_box_empty();
    data->frame.shadow_count =
        lami_view_aim_shadows(view, &setting, data->shadows, shadow_of_light);
}

/* The z-range is far too generous to tell near from far within the model. */
static void describe_model_range(lami_frame_data *data, const lam_box *model) {
    const lami_pose *pose = &data->view->camera.pose;
    double low = pose->z_near;
    double high = pose->z_far;
    if (!lami_box_is_empty(model))
        lami_plane_range(lami_plane_through(pose->eye, pose->direction), model, &low, &high);
    low = lami_max(low, pose->z_near);
    high =
        lami_max(lami_min(high, pose->z_far), low + 1e-3 * lam_camera_height(&data->view->camera));
    const double origin = lami_view_depth_origin(data->view);
    data->frame.model_near = low - origin;
    data->frame.model_far = high - origin;
    data->effects.fog_start -= origin;
    data->effects.fog_end -= origin;
}

static lam_frame outline_frame(lami_frame_data *data, const lami_shot *shot) {
    const lam_view *view = data->view;
    return (lam_frame){
        .struct_size = sizeof(lam_frame),
        .scene_state = &view->scene_link->state,
        .view_state = shot->view_state,
        .instances = &data->tables[0],
        .geometries = &data->tables[1],
        .styles = &data->tables[2],
        .textures = &data->tables[3],
        .viewport = shot->viewport,
        .scissor = shot->scissor,
        .picture = shot->picture,
        .pixel_ratio = view->pixel_ratio,
        .viewpoint = &data->viewpoint,
        .layers = view->frame_layers.data,
        .layer_count = (uint32_t)view->frame_layers.count,
        .first_immediate =
            shot->keeps_model_only ? view->scene->model_end : view->scene->first_immediate,
        .clip_planes = view->clip_planes,
        .clip_plane_count = (uint32_t)view->clip_plane_count,
        .shadows = data->shadows,
        .effects = &data->effects,
        .background = &view->background,
        .background_texture = view->background_texture,
        .color_mask = shot->color_mask,
        .immediate_only = shot->immediate_only,
        .keep_color = shot->keep_color,
        .keep_depth = shot->keep_depth,
        .no_culling = view->options.no_culling,
        .wants_ids = shot->wants_ids,
        .has_passes = view->passes.count > 0,
    };
}

lam_status lami_view_draw(lam_view *view, const lami_shot *shot) {
    lam_scene *scene = view->scene;
    LAMI_INVARIANT(!scene->busy && view->frame_layers.count == scene->layers.count);
    lam_driver *driver = shot->target->driver;
    const lam_box model = model_box(view);
    lami_frame_data data = {.view = view, .kinds = kinds_taken(driver->capabilities)};
    LAMI_TRY(lami_view_settle_crowd(view, shot->is_own, &data.crowd));
    data.frame = outline_frame(&data, shot);
    data.effects = lami_view_resolve_effects(view, &model);
    data.viewpoint =
        eye_viewpoint(view, shot->eye, view->camera.pose.z_near, view->camera.pose.z_far);
    uint32_t shadow_of_light[LAM_MAX_LIGHTS + 1];
    describe_shadows(&data, &model, shadow_of_light);
    lami_viewpoint_crop(&data.viewpoint, shot->picture, shot->viewport);
    describe_model_range(&data, &model);
    describe_environment(&data);
    describe_layers(&data, shot, shadow_of_light);

    const lami_table *tables[] = {&scene->instances, &scene->geometries, &scene->styles,
                                  &scene->textures};
    lami_scene_link *link = view->scene_link;
    for (size_t i = 0; i < LAMI_TABLE_COUNT; i++) {
        lam_table *table = &data.tables[i];
        *table = (lam_table){tables[i]->rows, tables[i]->stride, tables[i]->count};
        table->all_changed = !lami_log_since(&tables[i]->changes, link->seen[i], &table->changed,
                                             &table->changed_count) ||
                             !link->current;
        link->seen[i] = tables[i]->changes.end;
    }
    lami_driver_enter(driver);
    scene->busy = true;
    const lam_status status =
        driver->cls.draw(driver->self, shot->target->state, &data.frame, &view->stats);
    scene->busy = false;
    link->current = status == LAM_OK;
    return status;
}
