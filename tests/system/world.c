#include "tests/system/world.h"

#include "ais/context/context.h"

#include <stdlib.h>

test_world world;
const char *const world_set_names[SETS] = {"hover", "selection", "first", "second"};

bool world_is_full_test(void) {
    return getenv("LAMINA_TEST_FULL") != NULL;
}

void world_start(void) {
    test_watch_allocations();
    cr_ok(lam_set_thread_count(1));
}

void world_require_opengl(void) {
    lam_driver *driver;
    const lam_status status = lam_opengl_driver_create(NULL, &driver);
    if (status == LAM_ERROR_UNSUPPORTED)
        cr_skip_test("built without OpenGL");
    cr_ok(status);
    lam_driver_destroy(driver);
}

/* Asking a context for a set makes its selection state, which looking on must not do. */
static size_t owners_of(lam_context *context, size_t set, const lam_owner **owners) {
    if (!context->selection)
        return 0;
    return lam_selection_owners(lam_context_find_selection(context, world_set_names[set]), owners);
}

static lam_status check_sets(lam_context *context) {
    for (size_t set = 0; set < SETS; set++) {
        const lam_owner *owners = NULL;
        for (size_t i = owners_of(context, set, &owners); i-- > 0;) {
            const lam_object *object = lam_context_owner_object(context, owners[i]);
            if (lam_context_status(context, object) != LAM_OBJECT_DISPLAYED)
                return lam_fail(LAM_ERROR_STATE, "\"%s\" holds what is not displayed",
                                world_set_names[set]);
        }
    }
    return LAM_OK;
}

lam_status world_check(void) {
    for (size_t i = 0; i < CONTEXTS; i++) {
        if (world.contexts[i]) {
            LAMI_TRY(lami_context_check(world.contexts[i]));
            LAMI_TRY(check_sets(world.contexts[i]));
        }
    }
    return LAM_OK;
}

uint64_t world_hash(uint64_t hash, const void *bytes, size_t size) {
    return hash * 0x100000001B3U + (size > 0 ? lami_hash_bytes(bytes, size) : 0);
}

uint64_t world_hash_image(const lam_image *image) {
    const size_t pixels = (size_t)lam_image_width(image) * (size_t)lam_image_height(image);
    return world_hash(0, lam_image_pixels(image), 4 * pixels);
}

#define MIX(hash, type, ...)                                                                       \
    do {                                                                                           \
        const type values[] = {__VA_ARGS__};                                                       \
        (hash) = world_hash(hash, values, sizeof values);                                          \
    } while (0)

static void mix_planes(uint64_t *hash, const lam_clip_plane *planes, size_t count) {
    for (size_t i = 0; i < count; i++)
        MIX(*hash, lam_plane, planes[i].plane);
}

/* Adding 0 makes -0 and 0 one number. */
static lam_transform placement_of(const lam_object *o) {
    lam_transform place = lam_object_world_transform(o);
    for (int i = 0; i < 12; i++)
        place.m[i / 4][i % 4] += 0.0;
    return place;
}

static void mix_object(world_digest *digest, const lam_object *o) {
    const char *name = lam_object_name(o);
    digest->trees = world_hash(digest->trees, name, strlen(name));
    MIX(digest->trees, uint64_t, (uintptr_t)o, (uintptr_t)lam_object_parent(o),
        (uintptr_t)lam_object_shape(o), lam_object_id(o), lam_object_child_count(o),
        lam_context_status(lam_object_context(o), o));
    MIX(digest->places, lam_transform, lam_object_transform(o), placement_of(o));
    MIX(digest->looks, lam_color, lam_object_color(o),
        lam_object_element_color(o, LAM_OWNER_FACE, 0));
    MIX(digest->looks, double, lam_object_transparency(o), lam_object_line_width(o),
        lam_object_display_mode(o), lam_object_layer(o), lam_object_priority(o),
        lam_object_explosion(o), lam_dimension_value(o), lam_object_is_hidden_in(o, world.views[0]),
        lam_object_is_element_hidden(o, LAM_OWNER_FACE, 0));
    const lam_clip_plane *planes;
    const size_t count = lam_object_clip_planes(o, &planes);
    mix_planes(&digest->looks, planes, count);
}

static void mix_structure(world_digest *digest, const lam_structure *s) {
    MIX(digest->trees, size_t, lam_structure_group_count(s), lam_structure_child_count(s),
        lam_structure_is_displayed(s));
    MIX(digest->places, lam_transform, lam_structure_transform(s));
    MIX(digest->looks, int, lam_structure_layer(s), lam_structure_priority(s));
    MIX(digest->looks, lam_color, lam_structure_highlight(s));
    const lam_clip_plane *planes;
    const size_t count = lam_structure_clip_planes(s, &planes);
    mix_planes(&digest->looks, planes, count);
}

static void mix_context(world_digest *digest, lam_context *context) {
    for (lam_object *o = lam_context_next(context, NULL); o; o = lam_context_next(context, o))
        mix_object(digest, o);
    MIX(digest->views, size_t, lam_scene_layer_count(lam_context_scene(context)),
        lam_scene_view_count(lam_context_scene(context)));
    /* The hover may end whenever an object that was invalidated earlier is computed. */
    for (size_t set = 1; set < SETS; set++) {
        const lam_owner *owners = NULL;
        const size_t count = owners_of(context, set, &owners);
        digest->sets = world_hash(digest->sets, owners, count * sizeof *owners);
    }
}

static void mix_view(uint64_t *hash, lam_view *view) {
    const lam_camera *camera = lam_view_camera(view);
    const lam_context *context = lam_view_context(view);
    lam_effects effects = LAM_INIT(lam_effects);
    cr_ok(lam_view_get_effects(view, &effects));
    MIX(*hash, lam_vec3, lam_camera_eye(camera), lam_camera_target(camera), lam_camera_up(camera));
    MIX(*hash, lam_rect, lam_view_viewport(view), lam_camera_viewport(camera));
    MIX(*hash, double, lam_camera_height(camera), lam_view_pixel_ratio(view));
    MIX(*hash, uint64_t, (uintptr_t)lam_view_target(view), lam_view_light_count(view),
        lam_context_has_section(context, view), lam_context_display_mode(context, view),
        effects.shading, effects.antialiasing, effects.shadows, effects.ssao);
    const lam_clip_plane *planes;
    const size_t count = lam_view_clip_planes(view, &planes);
    mix_planes(hash, planes, count);
}

world_digest world_take_digest(void) {
    world_digest digest = {0};
    for (size_t i = 0; i < CONTEXTS; i++)
        if (world.contexts[i])
            mix_context(&digest, world.contexts[i]);
    for (size_t i = 0; i < OBJECTS; i++)
        if (world.objects[i] && !lam_object_context(world.objects[i]))
            mix_object(&digest, world.objects[i]);
    for (size_t i = 0; i < STRUCTURES; i++)
        if (world.structures[i])
            mix_structure(&digest, world.structures[i]);
    for (size_t i = 0; i < ARRAYS; i++)
        MIX(digest.places, lam_box, lam_array_box(world.arrays[i]));
    for (size_t i = 0; i < VIEWS; i++)
        if (world.views[i])
            mix_view(&digest.views, world.views[i]);
    return digest;
}

const char *world_difference(world_digest a, world_digest b) {
    return a.trees != b.trees     ? "the trees"
           : a.places != b.places ? "a transform"
           : a.looks != b.looks   ? "an attribute"
           : a.views != b.views   ? "a view"
           : a.sets != b.sets     ? "a selection"
                                  : NULL;
}

#define EMPTY_SLOTS(slots, destroy)                                                                \
    for (size_t i = 0; i < LAMI_COUNT(world.slots); i++)                                           \
    WORLD_REPLACE(world.slots[i], NULL, destroy)

static void close_kind(uint32_t kind) {
    switch (kind) {
    case 0:
        EMPTY_SLOTS(contexts, lam_context_destroy);
        break;
    case 1:
        EMPTY_SLOTS(controllers, lam_controller_destroy);
        break;
    case 2:
        EMPTY_SLOTS(drivers, lam_driver_destroy);
        break;
    case 3:
        EMPTY_SLOTS(targets, lam_target_destroy);
        break;
    case 4:
        EMPTY_SLOTS(views, lam_view_destroy);
        break;
    case 5:
        EMPTY_SLOTS(objects, lam_object_unref);
        break;
    case 6:
        EMPTY_SLOTS(structures, lam_structure_unref);
        break;
    default:
        EMPTY_SLOTS(arrays, lam_array_unref);
        EMPTY_SLOTS(shapes, lam_shape_unref);
    }
}

void world_close(test_random *random) {
    uint32_t kinds[] = {0, 1, 2, 3, 4, 5, 6, 7};
    for (uint32_t left = LAMI_COUNT(kinds); left > 0; left--) {
        const uint32_t drawn = test_random_below(random, left);
        close_kind(kinds[drawn]);
        kinds[drawn] = kinds[left - 1];
    }
}
