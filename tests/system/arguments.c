/* The walk's arguments. Sensible ones lie within a few units of the origin, and so in view. */
#include "tests/system/walk.h"

#include <limits.h>
#include <math.h>

test_random walk_random;
uint32_t walk_wildness;
walk_memory walk_latest;

uint32_t below(uint32_t limit) {
    return test_random_below(&walk_random, limit);
}

bool one_in(uint32_t count) {
    return count > 0 && below(count) == 0;
}

bool goes_wild(void) {
    return below(1000) < walk_wildness;
}

int any_index(int limit) {
    const int wild[] = {-1, limit + 2, 33, INT_MAX, INT_MIN};
    return goes_wild() ? wild[below(LAMI_COUNT(wild))] : (int)below((uint32_t)limit);
}

double any_number(double low, double high) {
    static const double wild[] = {NAN, NAN,  INFINITY, -INFINITY, 0,     -1,
                                  1e9, 1e30, 1e300,    -1e300,    1e-30, 1e-300};
    return goes_wild() ? wild[below(LAMI_COUNT(wild))]
                       : test_random_between(&walk_random, low, high);
}

double zero_or(double low, double high) {
    return one_in(2) ? 0 : any_number(low, high);
}

/* Whole numbers make things touch and coincide. */
lam_vec3 any_point(void) {
    const lam_vec3 p = {any_number(-4, 4), any_number(-4, 4), any_number(-4, 4)};
    return one_in(2) ? p : (lam_vec3){trunc(p.x), trunc(p.y), trunc(p.z)};
}

lam_vec3 zero_or_point(void) {
    return one_in(2) ? (lam_vec3){0} : any_point();
}

lam_color any_color(void) {
    if (one_in(6))
        return (lam_color){0};
    return (lam_color){(float)any_number(0, 1), (float)below(2), 0.5F, one_in(4) ? 0.5F : 1};
}

lam_transform any_transform(void) {
    const lam_transform shift = lam_transform_translation(any_point());
    if (one_in(2))
        return shift;
    const lam_vec3 factors = {any_number(0.5, 2), 1, (double)below(8) / 2 - 1.5};
    return lam_transform_multiply(shift, one_in(2)
                                             ? lam_transform_rotation(any_point(), any_number(0, 6))
                                             : lam_transform_scaling(factors));
}

lam_layer any_layer(void) {
    return one_in(3) ? LAM_LAYER_DEFAULT : goes_wild() ? any_index(99) : (int)below(9) - 5;
}

const char *any_text(void) {
    static const char *const texts[] = {"A", "Ø8 <>", "i\nj\r\n", " ", ""};
    return goes_wild() ? (one_in(2) ? NULL : "\xC3(") : texts[below(LAMI_COUNT(texts))];
}

const lam_persistence *any_persistence(void) {
    static lam_persistence persistence;
    persistence = *LAM_DESC(lam_persistence, .mode = any_index(6), .corner = any_index(5),
                            .anchor = any_point(), .offset = {zero_or(0, 9), 2});
    return one_in(3) ? NULL : &persistence;
}

const lam_clip_plane *any_planes(void) {
    static lam_clip_plane planes[3];
    for (size_t i = 0; i < LAMI_COUNT(planes); i++) {
        const lam_vec3 n = one_in(3) ? (lam_vec3){0, 1, 0} : any_point();
        planes[i] = (lam_clip_plane){{n.x, n.y, n.z, rint(any_number(-2, 2))}, i > 0 && one_in(3)};
    }
    return OR_NULL(planes);
}

int any_pixel(void) {
    return one_in(2) ? 10 + (int)below(8) : any_index(32);
}

lam_array *any_array(lam_primitive primitive) {
    lam_array *array = lam_shape_mesh(any_shape());
    if (primitive == LAM_TRIANGLES)
        return array;
    const lam_shape_array which = primitive == LAM_POINTS ? LAM_SHAPE_CORNERS : any_index(7);
    return lam_shape_get_array(any_shape(), which, &array) == LAM_OK ? array : NULL;
}

lam_context *any_context(void) {
    return OR_NULL(world.contexts[one_in(4)]);
}

/* A callback does most harm to what the call around it is working on. */
static uint32_t favour(uint32_t *latest, uint32_t fresh) {
    if (!walk_is_in_callback())
        *latest = fresh;
    return one_in(3) && walk_is_in_callback() ? fresh : *latest;
}

uint32_t any_view_slot(void) {
    return favour(&walk_latest.view, below(one_in(2) ? 1 : VIEWS));
}

lam_view *any_view(void) {
    return OR_NULL(world.views[any_view_slot()]);
}

uint32_t any_object_slot(void) {
    return favour(&walk_latest.object, below(OBJECTS));
}

/* Also objects that only their tree or context holds, as an application's borrowed pointers are. */
lam_object *any_object(void) {
    if (one_in(40))
        return lam_context_defaults(any_context());
    lam_object *object = world.objects[any_object_slot()];
    if (!object || one_in(3)) {
        const lam_context *context = any_context();
        object = NULL;
        for (uint32_t i = below((uint32_t)lam_context_object_count(context)) + 1; i > 0; i--)
            object = lam_context_next(context, object);
    }
    return OR_NULL(object);
}

lam_shape *any_shape(void) {
    return OR_NULL(ANY_SLOT(shapes));
}

lam_context *context_of_view(const lam_view *view) {
    return one_in(20) ? any_context() : lam_view_context(view);
}

lam_context *context_of_object(const lam_object *object) {
    return one_in(20) || !lam_object_context(object) ? any_context() : lam_object_context(object);
}

/* NOLINTNEXTLINE(misc-no-recursion): the walk's trees are small. */
bool may_hold(lam_object *holder, const lam_object *object) {
    lam_manipulator_desc desc = LAM_INIT(lam_manipulator_desc);
    for (lam_object *o = holder; o; o = lam_object_next(o, holder))
        if (o == object || lam_manipulator_get(o, &desc) == LAM_OK ||
            may_hold(lam_object_original(o), object))
            return true;
    return false;
}

lam_status walk_keep_object(lam_status status, lam_object *const *made) {
    walk_expect((status == LAM_OK) == (*made != NULL), "the result belies the status");
    if (status != LAM_OK)
        return status;
    if (!one_in(4) && CALL(lam_context_display(any_context(), *made)) != LAM_OK)
        walk_note("not displayed");
    WORLD_REPLACE(ANY_SLOT(objects), *made, lam_object_unref);
    return LAM_OK;
}
