/* What drivers need to draw occlusion, eye-dome shading and volumes, worked out in doubles. Only
 * whole pixels of it depend on which tile of the picture is being drawn, so that tiles join. */
#include <lamina/plans.h>

#include "base/clip.h"
#include "base/linear.h"

/* At a strength of 1, the inside of a right angle keeps about half of its light. */
#define OCCLUSION_GAIN 8.0

/* At a strength of 1, a slope of 45 degrees keeps from a half to five sixths of its light. */
#define EYE_DOME_GAIN 7.0
#define EYE_DOME_SLOPE 3.0 /* One that counts half as much as a cliff. */

static void set_floats(float *to, const double *from, int count) {
    for (int i = 0; i < count; i++)
        to[i] = (float)from[i];
}

/* For distances that count from `zero`, in units of `unit`. */
static void plan_distance(const lam_viewpoint *viewpoint, double zero, double unit, float out[4]) {
    const double z_far = viewpoint->z_far;
    const double range = z_far - viewpoint->z_near;
    const double growth = viewpoint->perspective ? range / viewpoint->z_near : 0;
    const double slope = viewpoint->perspective ? -zero * growth : -range;
    set_floats(out, (double[]){slope / unit, (z_far - zero) / unit, growth, 1}, 4);
}

static void plan_fog(const lam_effects *effects, double zero, double unit, float out[3]) {
    const double scale = 1 / lami_max(effects->fog_end - effects->fog_start, 1e-9 * unit);
    if (effects->fog_color.a > 0)
        set_floats(out, (double[]){unit * scale, (zero - effects->fog_start) * scale}, 2);
    out[2] = effects->fog_color.a;
}

static void plan_picture(const lam_frame *frame, float center[2], int32_t bounds[4]) {
    center[0] = (float)(frame->picture.x + (frame->picture.width - 1) / 2.0);
    center[1] = (float)(frame->picture.y + (frame->picture.height - 1) / 2.0);
    bounds[0] = frame->scissor.x - frame->viewport.x;
    bounds[1] = frame->scissor.y - frame->viewport.y;
    bounds[2] = bounds[0] + frame->scissor.width - 1;
    bounds[3] = bounds[1] + frame->scissor.height - 1;
}

/* Any four by four pixels have sixteen different spirals, whose samples together fill the disc
 * evenly. Neighbours differ most, so the pattern is fine even without the blur. */
static void plan_spirals(const lam_frame *frame, float spirals[16][4]) {
    static const int ranks[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    for (unsigned i = 0; i < 16; i++) {
        const int rank =
            ranks[(i / 4 - (unsigned)frame->picture.y) % 4][(i - (unsigned)frame->picture.x) % 4];
        const double angle = lami_radians(rank * 7 * 22.5 + 11);
        set_floats(spirals[i], (double[]){cos(angle), sin(angle), (rank + 0.5) / 16}, 3);
    }
}

void lam_frame_plan_occlusion(const lam_frame *frame, lam_occlusion_plan *out) {
    if (!frame || !out)
        return;
    const lam_effects *effects = frame->effects;
    const lam_viewpoint *viewpoint = frame->viewpoint;
    const double radius = effects->ssao_radius;
    const double unit = viewpoint->perspective ? 1 : radius;
    const double zero = viewpoint->perspective ? 0 : viewpoint->z_far;
    *out = (lam_occlusion_plan){
        .pixel_size = {(float)(2 / (viewpoint->projection.m[0][0] * frame->viewport.width * unit)),
                       (float)(viewpoint->pixel_size / unit)},
        .bias = (float)(effects->ssao_bias / radius),
        .gain = (float)(OCCLUSION_GAIN * effects->ssao_strength / effects->ssao_samples),
        .sample_count = effects->ssao_samples,
        .perspective = viewpoint->perspective,
        .blurred = !effects->ssao_unblurred,
    };
    plan_distance(viewpoint, zero, radius, out->distance);
    plan_fog(effects, zero, radius, out->fog);
    plan_picture(frame, out->center, out->bounds);
    plan_spirals(frame, out->spirals);
}

/* Two rings: the outer one evens out the steps between sprites. What is nearer toward the top left
 * weighs more, as if light came from there, so that two walls of the same slope look different. */
static void plan_taps(double pixel_ratio, float taps[LAM_EYE_DOME_TAPS][4]) {
    for (int i = 0; i < LAM_EYE_DOME_TAPS; i++) {
        const double angle = lami_radians(i * 360.0 / LAM_EYE_DOME_TAPS);
        const double radius = LAMI_CLAMP((i % 2 ? 5 : 2.5) * pixel_ratio, 1, LAM_OCCLUSION_REACH);
        const double x = round(radius * cos(angle));
        const double y = round(radius * sin(angle));
        const double length = hypot(x, y);
        const double weight = 1 - (0.55 * x + 0.75 * y) / length;
        set_floats(taps[i], (double[]){x, y, EYE_DOME_SLOPE * length, weight}, 4);
    }
}

void lam_frame_plan_eye_dome(const lam_frame *frame, lam_eye_dome_plan *out) {
    if (!frame || !out)
        return;
    const lam_viewpoint *viewpoint = frame->viewpoint;
    const double unit = viewpoint->perspective ? viewpoint->z_near : viewpoint->pixel_size;
    const double zero = viewpoint->perspective ? 0 : viewpoint->z_far;
    *out = (lam_eye_dome_plan){
        .gain = (float)(EYE_DOME_GAIN * frame->effects->eye_dome),
        .pixel_size = viewpoint->perspective ? (float)viewpoint->pixel_size : 1,
        .perspective = viewpoint->perspective,
    };
    float center[2];
    plan_distance(viewpoint, zero, unit, out->distance);
    plan_fog(frame->effects, zero, unit, out->fog);
    plan_picture(frame, center, out->bounds);
    plan_taps(frame->pixel_ratio, out->taps);
}

/* From voxels to the world, less the eye's position. */
static lam_transform place_voxels(const lam_geometry_row *geometry, const lam_transform *model,
                                  lam_vec3 eye, lam_volume_plan *plan) {
    const lam_array_data *data = geometry->data;
    const lam_volume_data *volume = geometry->volume;
    const lam_vec3 corner =
        lami_add(data->origin, lami_vec3(data->min[0], data->min[1], data->min[2]));
    const lam_vec3 turned = lami_map_vector(model, corner);
    lam_transform placed;
    for (int axis = 0; axis < 3; axis++) {
        const double last = volume->size[axis] - 1;
        const double spacing = ((double)data->max[axis] - data->min[axis]) / last;
        plan->last_voxel[axis] = (float)last;
        plan->spacing[axis] = (float)(spacing / volume->unit_length);
        for (int row = 0; row < 3; row++)
            placed.m[row][axis] = model->m[row][axis] * spacing;
        placed.m[axis][3] =
            (model->m[axis][3] - lami_component(eye, axis)) + lami_component(turned, axis);
    }
    return placed;
}

static void set_column(float rows[3][4], int column, lam_vec3 v) {
    for (int row = 0; row < 3; row++)
        rows[row][column] = (float)lami_component(v, row);
}

static void plan_rays(const lam_frame *frame, const lam_viewpoint *viewpoint,
                      const lam_transform *eye_to_voxels, lam_volume_plan *plan) {
    const double(*p)[4] = viewpoint->projection.m;
    const double across = 2.0 / frame->viewport.width;
    const double down = -2.0 / frame->viewport.height;
    const double clip[2] = {(plan->center[0] + 0.5) * across - 1,
                            (plan->center[1] + 0.5) * down + 1};
    const double distance = plan->center_distance;
    const double spread = viewpoint->perspective ? 1 : 0; /* How w grows with distance. */
    const double w = viewpoint->perspective ? distance : 1;
    const lam_vec3 sides[2] = {{across / p[0][0], 0, 0}, {0, down / p[1][1], 0}};
    double origin[2];
    double direction[2];
    for (int axis = 0; axis < 2; axis++) {
        const lam_vec3 side = lami_map_vector(eye_to_voxels, sides[axis]);
        set_column(plan->origin, axis, lami_scale(side, w));
        set_column(plan->direction, axis, lami_scale(side, spread));
        origin[axis] = (clip[axis] * w + p[axis][2] * distance - p[axis][3]) / p[axis][axis];
        direction[axis] = (clip[axis] * spread + p[axis][2]) / p[axis][axis];
    }
    set_column(plan->origin, 2,
               lami_map_point(eye_to_voxels, lami_vec3(origin[0], origin[1], -distance)));
    set_column(plan->direction, 2,
               lami_map_vector(eye_to_voxels, lami_vec3(direction[0], direction[1], -1)));
}

/* Narrows the plan's bounds to the image of the volume's box, unless that reaches behind the eye.
 */
static bool plan_bounds(const lam_frame *frame, const lam_viewpoint *viewpoint,
                        const lam_transform *to_eye, lam_volume_plan *plan) {
    const lam_box box = {{0}, {plan->last_voxel[0], plan->last_voxel[1], plan->last_voxel[2]}};
    const double(*p)[4] = viewpoint->projection.m;
    lam_box image = lami_box_empty();
    for (unsigned corner = 0; corner < 8; corner++) {
        const lam_vec3 eye = lami_map_point(to_eye, lami_box_corner(&box, corner));
        const double w = viewpoint->perspective ? -eye.z : 1;
        if (w <= 0)
            return true;
        const double x = (p[0][0] * eye.x + p[0][2] * eye.z + p[0][3]) / w;
        const double y = (p[1][1] * eye.y + p[1][2] * eye.z + p[1][3]) / w;
        lami_box_add_point(&image, lami_vec3((1 + x) / 2 * frame->viewport.width,
                                             (1 - y) / 2 * frame->viewport.height, 0));
    }
    int32_t *bounds = plan->bounds;
    for (int axis = 0; axis < 2; axis++) {
        const double first = lami_max(lami_component(image.min, axis) - 1, bounds[axis]);
        const double last = lami_min(lami_component(image.max, axis), bounds[axis + 2]);
        if (!(first <= last))
            return false;
        bounds[axis] = (int32_t)first;
        bounds[axis + 2] = (int32_t)last;
    }
    return true;
}

static void plan_colors(const lam_effects *effects, const lam_frame_layer *layer,
                        const lam_instance_row *instance, lam_volume_plan *plan) {
    memcpy(plan->tint, instance->tint, sizeof plan->tint);
    plan->fog_color[0] = lam_srgb_to_linear(effects->fog_color.r);
    plan->fog_color[1] = lam_srgb_to_linear(effects->fog_color.g);
    plan->fog_color[2] = lam_srgb_to_linear(effects->fog_color.b);
    if (!layer->settings->overlay)
        plan_fog(effects, plan->center_distance, 1, plan->fog);
}

bool lam_frame_plan_volume(const lam_frame *frame, const lam_frame_layer *layer,
                           const lam_batch *batch, const lam_item *item, lam_volume_plan *out) {
    if (!frame || !layer || !batch || !item || !out || !(item->flags & LAM_ITEM_VOLUME))
        return false;
    const lam_geometry_row *geometry = lam_table_row(frame->geometries, item->geometry);
    const lam_instance_row *instance = lam_table_row(frame->instances, item->instance);
    const lam_viewpoint *viewpoint = batch->viewpoint;
    *out =
        (lam_volume_plan){.step = (float)(geometry->volume->step / geometry->volume->unit_length)};
    const lam_transform placed = place_voxels(geometry, &instance->transform, viewpoint->eye, out);
    const lam_transform to_eye = lam_transform_multiply(viewpoint->rotation, placed);
    lam_transform to_voxels;
    plan_picture(frame, out->center, out->bounds);
    if (instance->styled_only || !lam_transform_invert(to_eye, &to_voxels) ||
        !plan_bounds(frame, viewpoint, &to_eye, out))
        return false;
    const lam_vec3 last = {out->last_voxel[0], out->last_voxel[1], out->last_voxel[2]};
    out->center_distance = (float)-lami_map_point(&to_eye, lami_scale(last, 0.5)).z;
    plan_distance(viewpoint, out->center_distance, 1, out->distance);
    plan_rays(frame, viewpoint, &to_voxels, out);
    plan_colors(frame->effects, layer, instance, out);
    lam_clip_plane planes[LAMI_MAX_PLANES];
    const size_t of_view = item->flags & LAM_ITEM_CLIPPED ? frame->clip_plane_count : 0;
    lami_append_planes(planes, 0, frame->clip_planes, of_view);
    out->plane_count =
        (uint32_t)lami_append_planes(planes, of_view, batch->clip_planes, batch->clip_plane_count);
    out->chain_ends =
        lami_pack_planes(planes, out->plane_count, &placed, viewpoint->eye, out->planes);
    return true;
}
