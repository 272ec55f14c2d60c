/* The shapes of the mechanism's parts. Each lies about the Z axis and starts at z = 0. */
#pragma once
#include <lamina/solids.h>

#define PI 3.14159265358979323846

/* The gears' module is their pitch diameter per tooth. */
#define MODULE 2.5
#define SUN_TEETH 18
#define PLANET_TEETH 18
#define RING_TEETH (SUN_TEETH + 2 * PLANET_TEETH)
#define PLANET_COUNT 3
#define PLANET_ORBIT (MODULE * (SUN_TEETH + PLANET_TEETH) / 2)
#define GEAR_WIDTH 16

#define RING_BOLT_COUNT 12
#define RING_BOLT_RADIUS 80
#define RING_WIDTH 18
#define HOUSING_HEIGHT 30
#define BASE_HEIGHT 10
#define BASE_BOLT_OFFSET 82
#define CARRIER_HEIGHT 7
#define BALL_COUNT 12
#define BALL_ORBIT 17

typedef enum part_kind {
    PART_BASE,
    PART_HOUSING,
    PART_RING_GEAR,
    PART_SUN_GEAR,
    PART_PLANET_GEAR,
    PART_INPUT_SHAFT,
    PART_PIN,
    PART_BUSH,
    PART_CARRIER,
    PART_OUTPUT_SHAFT,
    PART_INNER_RACE,
    PART_OUTER_RACE,
    PART_BALL,
    PART_WASHER,
    PART_NUT,
    PART_STUD,
    PART_SCREW_HEAD,
    PART_SCREW_SHANK,
    PART_KIND_COUNT
} part_kind;

lam_status part_create(part_kind kind, lam_shape **out);
