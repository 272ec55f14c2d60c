/* Each view's BVH is walked only where a box is in sight and large enough on the screen to hold an
 * error of half a pixel, so a distant crowd of parts costs nothing. A part that about fits the view
 * is refined whole, to a power of two: its instances then share one finer shape, which lasts while
 * the camera turns. A part that is seen closer is refined only within the view's sides. */
#include "ais/refinement/survey.h"

#include "ais/hidden_lines/drawing.h"
#include "base/polygon.h"
#include "graphic3d/camera.h"

#include <stdlib.h>

/* The share of the tolerance that refinement aims for. The rest is for floats and estimates. */
#define AIM 0.8

/* A part that is cut is looked at sooner, since a shallow cut magnifies its error. */
#define CUT_GAIN 4

/* In perspective, nothing counts as nearer than this share of the way to the camera's target. */
#define NEAREST_SHARE 0.01

/* What one view sees, in the world. */
typedef struct gaze {
    lami_survey *survey;
    lam_view *view;
    lam_clip_plane sides[4];
    lam_plane depth;
    double least_pixel, spread; /* A pixel's size is the greater of the first and spread * depth. */
    double diagonal;            /* In pixels. */
    bool has_seen_root;
    lami_indices slots;
} gaze;

static double size_of(const lam_box *box) {
    return lami_length(lami_box_size(box));
}

bool lami_survey_note(lami_survey *survey, const lam_object *object) {
    const lam_shape *shape = lam_object_shape(object);
    if (!shape || !shape->exact || shape->exact->error == 0)
        return false;
    survey->largest_error =
        lami_max(shape->exact->error * lami_largest_scale(&object->world), survey->largest_error);
    survey->largest_share = lami_max(shape->exact->error_share, survey->largest_share);
    return true;
}

bool lami_is_surveyed(const lam_view *view) {
    return lam_view_is_active(view) && lam_view_target(view);
}

static gaze gaze_of(lami_survey *survey, lam_view *view) {
    const lam_camera *camera = lam_view_camera(view);
    const double pixel = lam_camera_pixel_size(camera, camera->pose.target);
    const bool is_perspective = camera->pose.projection == LAM_PERSPECTIVE;
    gaze result = {.survey = survey,
                   .view = view,
                   .depth = lami_plane_through(camera->pose.eye, camera->pose.direction),
                   .least_pixel = is_perspective ? NEAREST_SHARE * pixel : pixel,
                   .spread = is_perspective ? pixel / lami_camera_distance(camera) : 0,
                   .diagonal = hypot(camera->width, camera->height)};
    lami_find_sides(camera, result.sides);
    return result;
}

static lam_box grown_by(const lam_box *box, double margin) {
    const lam_vec3 reach = {margin, margin, margin};
    return (lam_box){lami_sub(box->min, reach), lami_add(box->max, reach)};
}

static double least_pixel_in(const gaze *eye, const lam_box *box) {
    double nearest = 0;
    double farthest = 0;
    lami_plane_range(eye->depth, box, &nearest, &farthest);
    return lami_max(eye->least_pixel, eye->spread * nearest);
}

/* The true geometry may bulge out of the box around the facets. */
static bool shows_error(const gaze *eye, const lam_box *box, double error, double gain) {
    const lam_box grown = grown_by(box, error);
    return gain * error > AIM * eye->survey->tolerance * least_pixel_in(eye, &grown) &&
           lami_clip_box(eye->sides, 4, &grown) != LAMI_REMOVED;
}

static bool crosses_box(lam_plane plane, const lam_box *box) {
    double low = 0;
    double high = 0;
    lami_plane_range(plane, box, &low, &high);
    return low < 0 && high > 0;
}

static bool may_show_error(void *user, const lam_box *box) {
    const gaze *eye = user;
    lami_survey *survey = eye->survey;
    survey->work++;
    const lam_clip_plane *planes = NULL;
    bool may_be_cut = survey->manager->clipped.count > 0;
    for (size_t i = lam_view_clip_planes(eye->view, &planes); i > 0 && !may_be_cut; i--)
        may_be_cut = crosses_box(planes[i - 1].plane, box);
    const double error = lami_min(survey->largest_error, survey->largest_share * size_of(box));
    return shows_error(eye, box, error, may_be_cut ? CUT_GAIN : 1);
}

static bool glance_at_root(void *user, const lam_box *box) {
    ((gaze *)user)->has_seen_root |= may_show_error(user, box);
    return false;
}

static lam_status list_owner(void *user, lam_structure *structure) {
    const lam_object *object = lami_structure_owner(structure);
    const lam_shape *shape = lam_object_shape(object);
    return shape && shape->exact ? LAMI_PUSH(((gaze *)user)->slots, object->slot) : LAM_OK;
}

lam_status lami_survey_glance(lami_survey *survey, bool *out) {
    const lam_scene *scene = survey->manager->scene;
    *out = false;
    for (size_t i = 0; i < lam_scene_view_count(scene) && survey->largest_error > 0; i++) {
        if (!lami_is_surveyed(lam_scene_view(scene, i)))
            continue;
        gaze eye = gaze_of(survey, lam_scene_view(scene, i));
        LAMI_TRY(lami_view_query(eye.view, glance_at_root, list_owner, &eye));
        *out |= eye.has_seen_root;
    }
    return LAM_OK;
}

/* In the object's coordinates, with a unit normal. */
static lam_plane pull_unit_plane(const lam_object *object, lam_plane plane) {
    const lam_plane p = lami_pull_plane(&object->world, plane);
    const double length = lami_length(lami_plane_normal(p));
    return (lam_plane){p.a / length, p.b / length, p.c / length, p.d / length};
}

static void add_cuts(lami_outlook *outlook, const lam_object *object, const lam_box *box,
                     const lam_clip_plane *planes, size_t count) {
    for (size_t i = 0; i < count && outlook->cut_count < LAMI_OUTLOOK_CUTS; i++)
        if (crosses_box(planes[i].plane, box))
            outlook->cuts[outlook->cut_count++] = pull_unit_plane(object, planes[i].plane);
}

static void narrow_to_view(lami_outlook *outlook, const gaze *eye, const lam_object *object) {
    const double aim = AIM * eye->survey->tolerance / lami_largest_scale(&object->world);
    const lam_plane depth = lami_pull_plane(&object->world, eye->depth);
    outlook->tolerance = aim * eye->least_pixel;
    outlook->spread = aim * eye->spread * lami_length(lami_plane_normal(depth));
    outlook->depth = pull_unit_plane(object, eye->depth);
    for (; outlook->side_count < 4; outlook->side_count++)
        outlook->sides[outlook->side_count] =
            pull_unit_plane(object, eye->sides[outlook->side_count].plane);
}

/* False if the object is fine as it is in this view. */
static bool find_outlook(const gaze *eye, const lam_object *object, lami_outlook *out) {
    const lam_shape *shape = lam_object_shape(object);
    const double scale = lami_largest_scale(&object->world);
    const double error = scale * shape->exact->error;
    const lam_box facets = lam_transform_box(object->world, lam_shape_box(shape));
    const lam_box box = grown_by(&facets, error);
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    const lam_clip_plane *planes = NULL;
    const size_t plane_count = attributes.unclipped ? 0 : lam_view_clip_planes(eye->view, &planes);
    lam_transform inverse;
    if (lami_object_mode(object, &attributes, eye->view) == LAM_DISPLAY_BOX ||
        lami_clip_box(planes, plane_count, &box) == LAMI_REMOVED ||
        !lam_transform_invert(object->world, &inverse))
        return false;
    *out = (lami_outlook){0};
    add_cuts(out, object, &box, planes, plane_count);
    add_cuts(out, object, &box, attributes.planes, attributes.plane_count);
    const double pixel = least_pixel_in(eye, &box);
    if (size_of(&box) > 2 * eye->diagonal * pixel)
        narrow_to_view(out, eye, object);
    else
        out->tolerance = exp2(floor(log2(AIM * eye->survey->tolerance * pixel / scale)));
    return out->tolerance > 0 &&
           shows_error(eye, &facets, error, out->cut_count > 0 ? CUT_GAIN : 1);
}

static int by_rising_slot(const void *left, const void *right) {
    const uint32_t a = *(const uint32_t *)left;
    const uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

static lam_status add_object(lami_fine_plan *plan, const lam_object *object, const gaze *eyes,
                             size_t eye_count) {
    const size_t first = plan->outlooks.count;
    for (size_t i = 0; i < eye_count; i++) {
        lami_outlook outlook;
        if (lami_object_is_shown_in(object, eyes[i].view) &&
            find_outlook(&eyes[i], object, &outlook))
            LAMI_TRY(LAMI_PUSH(plan->outlooks, outlook));
    }
    return plan->outlooks.count > first ? lami_fine_plan_add(plan, object, first) : LAM_OK;
}

/* The slots that all views have found collect in `slots`. */
static lam_status fill_plan(lami_survey *survey, const lam_view *also, gaze *eyes,
                            lami_indices *slots, lami_fine_plan *plan) {
    const lam_scene *scene = survey->manager->scene;
    size_t count = 0;
    for (size_t i = 0; i < lam_scene_view_count(scene); i++) {
        lam_view *view = lam_scene_view(scene, i);
        if (view != also && !lami_is_surveyed(view))
            continue;
        gaze *eye = &eyes[count++];
        *eye = gaze_of(survey, view);
        eye->slots = *slots;
        const lam_status status = lami_view_query(view, may_show_error, list_owner, eye);
        *slots = eye->slots;
        LAMI_TRY(status);
    }
    if (slots->count > 1)
        qsort(slots->data, slots->count, sizeof(uint32_t), by_rising_slot);
    for (size_t i = 0; i < slots->count; i++)
        if (i == 0 || slots->data[i] != slots->data[i - 1])
            LAMI_TRY(add_object(plan, survey->manager->objects.data[slots->data[i]], eyes, count));
    return LAM_OK;
}

lam_status lami_survey_plan(lami_survey *survey, const lam_view *also, lami_fine_plan *plan) {
    gaze *eyes = lam_alloc(lam_scene_view_count(survey->manager->scene) + 1, sizeof(*eyes));
    lami_indices slots = {0};
    const lam_status status = eyes ? fill_plan(survey, also, eyes, &slots, plan) : LAM_ERROR_MEMORY;
    LAMI_FREE_VECTOR(slots);
    lam_free(eyes);
    return status;
}
