#include "tests/graphic3d/recorder.h"

#include "graphic3d/scene/scene.h"

recorder rig;

typedef struct walking {
    const lam_frame *frame;
    lam_layer layer;
} walking;

static lam_status record(void *user, const lam_batch *batch) {
    const walking *walk = user;
    for (uint32_t i = 0; i < batch->count; i++) {
        const lam_geometry_row *geometry =
            lam_table_row(walk->frame->geometries, batch->items[i].geometry);
        LAMI_TRY(LAMI_PUSH(rig.items, (recorded_item){batch->items[i], walk->layer, batch->priority,
                                                      *batch->viewpoint, batch->clip_plane_count,
                                                      geometry->data->primitive_count}));
    }
    return LAM_OK;
}

static lam_status draw(void *self, void *target, const lam_frame *frame, lam_frame_stats *stats) {
    (void)target;
    *frame->scene_state = *frame->view_state = self;
    rig.frames++;
    stats->stage_ms[LAM_STAGE_OPAQUE] = rig.device_ms ? rig.device_ms(stats->coarseness) : 0;
    rig.items.count = 0;
    rig.immediate_only = frame->immediate_only;
    rig.instances = *frame->instances;
    rig.geometries = *frame->geometries;
    rig.styles_in_use = 0;
    for (uint32_t slot = 0; slot < frame->styles->count; slot++)
        rig.styles_in_use +=
            ((const lam_style_row *)lam_table_row(frame->styles, slot))->generation != 0;
    for (uint32_t i = frame->immediate_only ? frame->first_immediate : 0; i < frame->layer_count;
         i++) {
        const lam_frame_layer *layer = frame->layers[i];
        if (layer->id == LAM_LAYER_DEFAULT) {
            rig.default_revision = layer->revision;
            rig.light_count = layer->light_count;
            memcpy(rig.lights, layer->lights, layer->light_count * sizeof *rig.lights);
        }
        LAMI_TRY(lam_frame_walk(
            frame, layer, LAM_DESC(lam_walk, .draw = record, .user = &(walking){frame, layer->id}),
            stats));
    }
    return rig.result == LAM_OK ? LAM_OK : lam_fail(rig.result, "the recorder was told to fail");
}

static void get_info(void *self, lam_driver_info *info) {
    info->name = "recorder";
    info->capabilities = ((const recorder *)self)->capabilities;
}

static void release_view(void *self, void *state) {
    (void)state;
    ((recorder *)self)->views_released++;
}

static void release_scene(void *self, void *state) {
    (void)state;
    ((recorder *)self)->scenes_released++;
}

static void destroy(void *self) {
    ((recorder *)self)->destroyed++;
}

static const lam_driver_class recorder_class = {
    .struct_size = sizeof(lam_driver_class),
    .get_info = get_info,
    .draw = draw,
    .release_view = release_view,
    .release_scene = release_scene,
    .destroy = destroy,
};

void rig_open_with(uint64_t capabilities) {
    static const float corners[] = {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0,
                                    0, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1};
    static const uint32_t indices[] = {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                                       2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5};
    rig = (recorder){.capabilities = capabilities};
    cr_ok(lam_driver_create(&recorder_class, &rig, &rig.driver));
    cr_ok(lam_target_create(rig.driver, LAM_DESC(lam_target_desc, .width = 400, .height = 300),
                            &rig.target));
    cr_ok(lam_scene_create(&rig.scene));
    cr_ok(lam_view_create(rig.scene, rig.target, &rig.view));
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .vertex_count = 8, .positions = corners,
                                    .index_count = 36, .indices = indices),
                           &rig.cube));
}

void rig_open(void) {
    rig_open_with(~(uint64_t)(LAM_CAN_PIXELS | LAM_CAN_DEPTH | LAM_CAN_IDS | LAM_CAN_TEXT_RUNS));
}

void rig_close(void) {
    lam_array_unref(rig.cube);
    lam_view_destroy(rig.view);
    lam_scene_destroy(rig.scene);
    lam_target_destroy(rig.target);
    lam_driver_destroy(rig.driver);
    LAMI_FREE_VECTOR(rig.items);
}

lam_structure *rig_add_cube(lam_vec3 place) {
    lam_structure *structure;
    cr_ok(lam_structure_create(rig.scene, &structure));
    cr_ok(lam_structure_add_group(structure, rig.cube, NULL));
    cr_ok(lam_structure_set_transform(structure, lam_transform_translation(place)));
    lam_structure_display(structure);
    lam_structure_unref(structure);
    return structure;
}

lam_frame_stats rig_draw(lam_view *view) {
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    lam_view_invalidate(view);
    cr_ok(lam_view_redraw(view));
    cr_ok(lam_view_get_stats(view, &stats));
    cr_ok(lami_scene_check(lam_view_scene(view)));
    return stats;
}

uint32_t rig_slot(const lam_structure *structure) {
    return structure->slot;
}

int rig_position(const lam_structure *structure) {
    for (size_t i = 0; i < rig.items.count; i++)
        if (rig.items.data[i].item.instance == structure->slot)
            return (int)i;
    return -1;
}
