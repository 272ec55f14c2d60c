/* A planetary gearbox with its cover off, made through the public API. */
#include "mechanism.h"
#include "parts.h"

#include <lamina/attributes.h>
#include <lamina/object.h>

#include <math.h>
#include <stdio.h>

/* Heights above the underside of the base. */
#define RING_LEVEL (BASE_HEIGHT + HOUSING_HEIGHT)
#define GEAR_LEVEL (RING_LEVEL + 1)
#define CARRIER_LEVEL (GEAR_LEVEL + GEAR_WIDTH + 2)

typedef struct finish {
    const char *material;
    uint32_t color;
} finish;

static const finish finishes[PART_KIND_COUNT] = {
    [PART_BASE] = {"plastic", 0x69727E},       [PART_HOUSING] = {"paint", 0x2F6FB0},
    [PART_RING_GEAR] = {"steel", 0xC3C9D1},    [PART_SUN_GEAR] = {"copper", 0xD98357},
    [PART_PLANET_GEAR] = {"brass", 0xE3BB5F},  [PART_INPUT_SHAFT] = {"steel", 0xB9BEC6},
    [PART_PIN] = {"steel", 0xB9BEC6},          [PART_BUSH] = {"copper", 0xB9744A},
    [PART_CARRIER] = {"paint", 0xD9503A},      [PART_OUTPUT_SHAFT] = {"steel", 0xD5D9DF},
    [PART_INNER_RACE] = {"steel", 0x9AA3AE},   [PART_OUTER_RACE] = {"steel", 0x9AA3AE},
    [PART_BALL] = {"chrome", 0xE4E7EB},        [PART_WASHER] = {"steel", 0xAEB4BC},
    [PART_NUT] = {"steel", 0xD0D4DA},          [PART_STUD] = {"steel", 0xB9BEC6},
    [PART_SCREW_HEAD] = {"plastic", 0x565C66}, [PART_SCREW_SHANK] = {"plastic", 0x565C66}};

/* The first error sticks, and makes later steps do nothing. */
typedef struct assembly {
    lam_shape *shapes[PART_KIND_COUNT];
    lam_status status;
} assembly;

static bool succeeds(assembly *a, lam_status status) {
    if (a->status == LAM_OK)
        a->status = status;
    return a->status == LAM_OK;
}

/* Turned by `angle` about Z, at `radius` from the axis in that direction. */
static lam_transform around(double radius, double angle, double z) {
    return lam_transform_multiply(lam_transform_rotation((lam_vec3){0, 0, 1}, angle),
                                  lam_transform_translation((lam_vec3){radius, 0, z}));
}

static lam_transform level(double z) {
    return around(0, 0, z);
}

/* Hands `object` over to `parent`. A `number` above 0 is added to its name. */
static lam_object *attach(assembly *a, lam_object *parent, lam_object *object, const char *name,
                          int number, lam_transform transform) {
    char text[64];
    (void)(number > 0 ? snprintf(text, sizeof(text), "%s %d", name, number)
                      : snprintf(text, sizeof(text), "%s", name));
    const bool attached = a->status == LAM_OK && succeeds(a, lam_object_set_name(object, text)) &&
                          succeeds(a, lam_object_set_transform(object, transform)) &&
                          succeeds(a, lam_object_add_child(parent, object));
    lam_object_unref(object);
    return attached ? object : NULL;
}

static lam_object *add_group(assembly *a, lam_object *parent, const char *name, int number,
                             lam_transform transform) {
    lam_object *group = NULL;
    if (a->status == LAM_OK)
        a->status = lam_object_create_group(&group);
    return attach(a, parent, group, name, number, transform);
}

static void add_part(assembly *a, lam_object *parent, part_kind kind, const char *name, int number,
                     lam_transform transform) {
    lam_object *part = NULL;
    if (a->status == LAM_OK && succeeds(a, lam_object_create_shape(a->shapes[kind], &part)) &&
        succeeds(a, lam_object_set_material(part, lam_material_named(finishes[kind].material))))
        a->status = lam_object_set_color(part, lam_rgb(finishes[kind].color));
    attach(a, parent, part, name, number, transform);
}

static void add_frame(assembly *a, lam_object *root) {
    lam_object *frame = add_group(a, root, "Frame", 0, level(0));
    add_part(a, frame, PART_BASE, "Base plate", 0, level(0));
    add_part(a, frame, PART_HOUSING, "Housing", 0, level(BASE_HEIGHT));
    add_part(a, frame, PART_RING_GEAR, "Ring gear", 0, level(RING_LEVEL));
    for (int i = 0; i < 4; i++) {
        lam_object *anchor = add_group(a, frame, "Anchor", i + 1,
                                       around(BASE_BOLT_OFFSET * sqrt(2), (i + 0.5) * PI / 2, 0));
        add_part(a, anchor, PART_STUD, "Stud", 0, level(0));
        add_part(a, anchor, PART_WASHER, "Washer", 0, level(BASE_HEIGHT));
        add_part(a, anchor, PART_NUT, "Nut", 0, around(0, 0.4 * i, BASE_HEIGHT + 1.8));
    }
    for (int i = 0; i < RING_BOLT_COUNT; i++) {
        lam_object *screw =
            add_group(a, frame, "Ring screw", i + 1,
                      around(RING_BOLT_RADIUS, 2 * PI * (i + 0.5) / RING_BOLT_COUNT, RING_LEVEL));
        add_part(a, screw, PART_SCREW_SHANK, "Shank", 0, level(0));
        add_part(a, screw, PART_SCREW_HEAD, "Head", 0, around(0, 0.7 * i, RING_WIDTH));
    }
}

static void add_input(assembly *a, lam_object *root) {
    lam_object *input = add_group(a, root, "Input", 0, level(0));
    add_part(a, input, PART_INPUT_SHAFT, "Input shaft", 0, level(0));
    /* Half a tooth round, so that a gap meets each planet's tooth. */
    add_part(a, input, PART_SUN_GEAR, "Sun gear", 0, around(0, PI / SUN_TEETH, GEAR_LEVEL));
    lam_object *bearing = add_group(a, input, "Ball bearing", 0, level(BASE_HEIGHT + 13));
    add_part(a, bearing, PART_INNER_RACE, "Inner race", 0, level(0));
    add_part(a, bearing, PART_OUTER_RACE, "Outer race", 0, level(0));
    for (int i = 0; i < BALL_COUNT; i++)
        add_part(a, bearing, PART_BALL, "Ball", i + 1,
                 around(BALL_ORBIT, 2 * PI * i / BALL_COUNT, 6));
}

static void add_output(assembly *a, lam_object *root) {
    lam_object *output = add_group(a, root, "Output", 0, level(0));
    add_part(a, output, PART_CARRIER, "Carrier", 0, level(CARRIER_LEVEL));
    add_part(a, output, PART_OUTPUT_SHAFT, "Output shaft", 0, level(CARRIER_LEVEL));
    for (int i = 0; i < PLANET_COUNT; i++) {
        lam_object *planet = add_group(a, output, "Planet", i + 1,
                                       around(PLANET_ORBIT, 2 * PI * i / PLANET_COUNT, 0));
        add_part(a, planet, PART_PLANET_GEAR, "Planet gear", 0, level(GEAR_LEVEL));
        add_part(a, planet, PART_BUSH, "Bush", 0, level(GEAR_LEVEL));
        add_part(a, planet, PART_PIN, "Pin", 0, level(GEAR_LEVEL - 3));
        add_part(a, planet, PART_WASHER, "Washer", 0, level(CARRIER_LEVEL + CARRIER_HEIGHT));
        add_part(a, planet, PART_NUT, "Nut", 0, level(CARRIER_LEVEL + CARRIER_HEIGHT + 1.8));
    }
}

lam_status mechanism_create(lam_object **root) {
    assembly a = {.status = lam_object_create_group(root)};
    for (int kind = 0; kind < PART_KIND_COUNT && a.status == LAM_OK; kind++)
        a.status = part_create((part_kind)kind, &a.shapes[kind]);
    if (a.status == LAM_OK)
        a.status = lam_object_set_name(*root, "Planetary gearbox");
    add_frame(&a, *root);
    add_input(&a, *root);
    add_output(&a, *root);
    for (int kind = 0; kind < PART_KIND_COUNT; kind++)
        lam_shape_unref(a.shapes[kind]);
    if (a.status != LAM_OK) {
        lam_object_unref(*root);
        *root = NULL;
    }
    return a.status;
}
