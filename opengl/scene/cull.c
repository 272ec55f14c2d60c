#include "opengl/scene/cull.h"

#include "opengl/canvas.h"
#include "opengl/glsl.h"
#include "opengl/scene/filter.h"
#include "opengl/uniforms.h"

/* As in cull.glsl, gather.glsl, reduce.glsl and pyramid.glsl. */
enum { PROJECT, SELECT };
enum { CHOSEN_BINDING = 7 };
enum { UNITS_PER_GROUP = 64, CELLS_ACROSS_GROUP = 16, CELLS_DOWN_GROUP = 4 };
enum { FINEST_CELL = 4, WIDEST_TEST = 8, FILTERED_LEVELS = 2, MOST_LEVELS = 16 };

/* How far behind the guess a unit may be to be drawn in each round, in sizes of its own. */
static const float leniences[] = {0, 4};
static const float unlimited = -1;

typedef struct pyramid_level {
    int32_t start, width, height, unused;
} pyramid_level;

typedef struct pass_block {
    uint32_t unit_count;
    int32_t sample_count, level;
    uint32_t queue_limit;
    pyramid_level levels[MOST_LEVELS];
    float lenience;
    uint32_t has_pyramid, kept_limit;
    float snap;
} pass_block;

typedef struct culling {
    lami_gl_frame *frame;
    const lami_gl_list *list;
    const lami_gl_culler *culler;
    lami_gl_style style;
    lami_gl_attachments attachments;
    const lami_gl_image *guess, *pyramid;
    pass_block block;
    int level_count;
} culling;

static int steps_to_cover(int length, int step) {
    return (length + step - 1) / step;
}

static void send_block(const culling *self) {
    lami_gl_send_block(self->frame->device, LAMI_GL_BLOCK_PASS, &self->block, sizeof self->block);
}

static lam_status lay_out_pyramid(culling *self) {
    pyramid_level level = {0, steps_to_cover(self->frame->width, FINEST_CELL),
                           steps_to_cover(self->frame->height, FINEST_CELL)};
    for (bool is_last = false; !is_last;) {
        self->block.levels[self->level_count++] = level;
        LAMI_INVARIANT(self->level_count < MOST_LEVELS);
        is_last = self->level_count >= FILTERED_LEVELS &&
                  LAMI_MAX(level.width, level.height) <= WIDEST_TEST;
        level = (pyramid_level){level.start + level.width, steps_to_cover(level.width, 2),
                                steps_to_cover(level.height, 2)};
    }
    return lami_gl_view_image(self->frame, LAMI_GL_IMAGE_PYRAMID, LAMI_GL_R32F, level.start,
                              self->block.levels[0].height, 1, &self->pyramid);
}

/* Lines are hidden by opaque triangles alone, and there may be none. */
static const lami_gl_image *occluders(const culling *self) {
    const lami_gl_canvas *canvas = &self->frame->canvas;
    return self->list->kinds == LAM_ITEM_OPAQUE ? canvas->depth : canvas->surfaces;
}

static lam_status build_pyramid(culling *self) {
    lami_gl_device *device = self->frame->device;
    lami_gl_bind_output(device, self->pyramid);
    for (int i = 0; i < self->level_count; i++) {
        const pyramid_level *level = &self->block.levels[i];
        const lami_gl_image *source = i == 0 ? occluders(self) : self->pyramid;
        const uint64_t key = lami_gl_key_number(LAMI_GL_VARIANT, i == 0 ? FINEST_CELL : 2) |
                             (source->samples > 1 ? LAMI_GL_MULTISAMPLED : 0);
        self->block.level = i;
        send_block(self);
        lami_gl_bind_image(device, LAMI_GL_UNIT_FIRST_INPUT, source);
        LAMI_TRY(lami_gl_use_compute_program(device, lami_glsl_reduce, key));
        lami_gl_dispatch(device, steps_to_cover(level->width, CELLS_ACROSS_GROUP),
                         steps_to_cover(level->height, CELLS_DOWN_GROUP));
    }
    lami_gl_bind_output(device, NULL);
    lami_gl_bind_image(device, LAMI_GL_UNIT_FIRST_INPUT, &(lami_gl_image){0});
    self->block.has_pyramid = true;
    return LAM_OK;
}

static lam_status run_over_units(const culling *self, uint32_t variant) {
    lami_gl_device *device = self->frame->device;
    const lami_gl_culler *culler = self->culler;
    const lami_gl_buffer *buffers[] = {&culler->units,     &self->list->records, &culler->bounds,
                                       &culler->commands,  &culler->marks,       &culler->queue,
                                       &culler->footprints};
    for (uint32_t i = 0; i < LAMI_COUNT(buffers); i++)
        lami_gl_bind_storage(device, i, buffers[i]);
    lami_gl_send_camera(self->frame, self->list->viewpoint);
    send_block(self);
    const bool perspective = self->list->viewpoint->perspective;
    LAMI_TRY(lami_gl_use_compute_program(device, lami_glsl_cull,
                                         lami_gl_key_number(LAMI_GL_VARIANT, variant) |
                                             (perspective ? LAMI_GL_PERSPECTIVE : 0)));
    lami_gl_dispatch(device, steps_to_cover((int)culler->unit_count, UNITS_PER_GROUP), 1);
    return LAM_OK;
}

/* It follows run_over_units(), which has bound its other buffers. */
static lam_status gather_instances(const culling *self) {
    lami_gl_device *device = self->frame->device;
    lami_gl_bind_storage(device, CHOSEN_BINDING, &self->culler->chosen);
    LAMI_TRY(lami_gl_use_compute_program(device, lami_glsl_gather, 0));
    lami_gl_dispatch(device, (int)lami_gl_mark_blocks(self->culler), 1);
    return LAM_OK;
}

static lam_status guess_depth(culling *self) {
    lami_gl_device *device = self->frame->device;
    LAMI_TRY(lami_gl_view_image(self->frame, LAMI_GL_IMAGE_GUESS, LAMI_GL_DEPTH32F,
                                self->block.levels[0].width, self->block.levels[0].height, 1,
                                &self->guess));
    lami_gl_image_clear(device, self->guess, (const float[4]){0});
    LAMI_TRY(lami_gl_use_program(device, lami_glsl_guess, 0));
    lami_gl_set_state(device, (lami_gl_state){.depth_test = LAMI_GL_NEARER, .depth_write = true});
    lami_gl_draw_points(device, &self->culler->footprints, self->culler->unit_count);
    return LAM_OK;
}

static void bind_canvas(const culling *self) {
    lami_gl_draw_into(self->frame->device, self->attachments);
    if (self->style.key & LAMI_GL_SURFACES)
        lami_gl_bind_image(self->frame->device, LAMI_GL_UNIT_FIRST_INPUT,
                           self->frame->canvas.surfaces);
}

static lam_status draw_batches(const culling *self, lami_gl_draws draws,
                               const lami_gl_buffer *commands, const lami_gl_compactor *compactor) {
    if (compactor->slice_count > 0) {
        LAMI_TRY(lami_gl_compact(self->frame->device, compactor, commands));
        commands = &compactor->commands;
        draws.compactor = compactor;
    }
    draws.batches = self->culler->batches;
    draws.commands = commands->name;
    bind_canvas(self);
    return lami_gl_list_draw_part(self->frame, self->list, self->style, draws);
}

/* Draws the units that are still open, and not behind the guess or the pyramid. */
static lam_status draw_unhidden(culling *self, float lenience) {
    const lami_gl_culler *culler = self->culler;
    lami_gl_buffer_copy(self->frame->device, culler->commands.name, 0, culler->empty_commands.name,
                        0, culler->command_bytes);
    lami_gl_buffer_zero(self->frame->device, &culler->marks,
                        (size_t)lami_gl_mark_blocks(culler) * LAMI_GL_MARKS_BYTES);
    self->block.lenience = lenience;
    if (self->guess)
        lami_gl_bind_image(self->frame->device, LAMI_GL_UNIT_FIRST_INPUT, self->guess);
    lami_gl_bind_image(self->frame->device, LAMI_GL_UNIT_SECOND_INPUT, self->pyramid);
    const bool filters = self->block.queue_limit > 0;
    if (filters)
        lami_gl_filter_empty_queue(self->frame, culler);
    LAMI_TRY(run_over_units(self, SELECT));
    if (filters)
        LAMI_TRY(lami_gl_filter(self->frame, self->list, self->style.key, self->block.has_pyramid));
    LAMI_TRY(gather_instances(self));
    const lami_gl_draws whole = {.records = culler->chosen.name, .ranges = culler->ranges.data};
    const lami_gl_draws filtered = {.records = self->list->records.name,
                                    .ranges = culler->filtered_ranges.data,
                                    .indices = culler->kept_indices.name};
    LAMI_TRY(draw_batches(self, whole, &culler->commands, &culler->compactor));
    return filters ? draw_batches(self, filtered, &culler->filtered_commands,
                                  &culler->filtered_compactor)
                   : LAM_OK;
}

static lam_status draw_whole(const culling *self, const lami_gl_list *list, int lowest,
                             int highest) {
    bind_canvas(self);
    return lami_gl_list_draw_priorities(self->frame, list, self->style, lowest, highest);
}

static lam_status cull_and_draw(culling *self) {
    const int priority = self->list->batches.data[self->culler->batches.first].priority;
    const bool hides_itself = self->list->kinds == LAM_ITEM_OPAQUE && self->style.state.depth_write;
    LAMI_TRY(draw_whole(self, self->list, LAMI_GL_FIRST_PRIORITY, priority - 1));
    LAMI_TRY(lay_out_pyramid(self));
    LAMI_TRY(run_over_units(self, PROJECT));
    if (occluders(self))
        LAMI_TRY(hides_itself ? guess_depth(self) : build_pyramid(self));
    for (size_t i = 0; hides_itself && i < LAMI_COUNT(leniences); i++) {
        LAMI_TRY(draw_unhidden(self, leniences[i]));
        LAMI_TRY(build_pyramid(self));
    }
    LAMI_TRY(draw_unhidden(self, unlimited));
    if (lami_gl_list_has_extras(self->list))
        LAMI_TRY(draw_whole(self, self->list->extras, priority, priority));
    return draw_whole(self, self->list, priority + 1, LAM_PRIORITY_HIGHEST);
}

lam_status lami_gl_list_draw_culled(lami_gl_frame *frame, lami_gl_list *list, lami_gl_style style,
                                    lami_gl_attachments attachments) {
    culling self = {frame, list, NULL, style, attachments, .block.sample_count = frame->samples};
    /* An offset toward the eye would carry triangles out of their boxes. */
    const bool culls = list->is_large && !list->for_light && frame->device->indirect &&
                       !frame->source->no_culling && !(frame->economies & LAM_ECONOMY_NO_EFFECTS) &&
                       list->kinds != LAM_ITEM_SPRITES && style.state.offset_factor >= 0 &&
                       style.state.offset_units >= 0;
    if (culls)
        LAMI_TRY(lami_gl_culler_prepare(list, frame));
    if (!culls || list->culler->unit_count == 0)
        return draw_whole(&self, list, LAMI_GL_FIRST_PRIORITY, LAM_PRIORITY_HIGHEST);
    LAMI_TRY(lami_gl_filter_prepare(frame, list, &self.block.queue_limit));
    self.culler = list->culler;
    self.block.unit_count = list->culler->unit_count;
    self.block.kept_limit = (uint32_t)(list->culler->kept_indices.capacity / sizeof(uint32_t[3]));
    self.block.snap = frame->device->pixel_step;
    return cull_and_draw(&self);
}
