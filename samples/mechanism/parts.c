#include "parts.h"

#include <math.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define TOOTH_POINTS 4
#define PRESSURE_ANGLE (20 * PI / 180)

/* Loops for an extrusion, drawn point by point. */
typedef struct sketch {
    lam_profile_point points[RING_TEETH * TOOTH_POINTS + 2 * RING_BOLT_COUNT + 2];
    lam_profile loops[RING_BOLT_COUNT + 2];
    size_t point_count, loop_count;
} sketch;

static void start_loop(sketch *s) {
    s->loops[s->loop_count++] = (lam_profile){&s->points[s->point_count], 0};
}

static void add_point(sketch *s, double x, double y, double arc) {
    s->points[s->point_count++] = (lam_profile_point){x, y, arc};
    s->loops[s->loop_count - 1].count++;
}

static void add_polar(sketch *s, double radius, double angle, double arc) {
    add_point(s, radius * cos(angle), radius * sin(angle), arc);
}

static void add_circle(sketch *s, double x, double y, double radius) {
    start_loop(s);
    add_point(s, x + radius, y, 180);
    add_point(s, x - radius, y, 180);
}

static void add_holes(sketch *s, int count, double orbit, double phase, double radius) {
    for (int i = 0; i < count; i++) {
        const double angle = 2 * PI * (i + phase) / count;
        add_circle(s, orbit * cos(angle), orbit * sin(angle), radius);
    }
}

static void add_hexagon(sketch *s, double radius) {
    start_loop(s);
    for (int i = 0; i < 6; i++)
        add_polar(s, radius, i * PI / 3, 0);
}

static double involute(double angle) {
    return tan(angle) - angle;
}

/* Half the angle that a tooth spans at a radius. `play` thins it, in millimetres. */
static double half_tooth(int teeth, double radius, double play) {
    const double pitch_radius = MODULE * teeth / 2;
    const double base_radius = pitch_radius * cos(PRESSURE_ANGLE);
    return PI / (2 * teeth) - play / pitch_radius + involute(PRESSURE_ANGLE) -
           involute(acos(fmin(1, base_radius / radius)));
}

/* Each flank is an arc that stands in for the involute. The first tooth points along +X. */
static void add_teeth(sketch *s, int teeth, double root, double tip, double play) {
    const double root_radius = MODULE * (teeth / 2.0 - root);
    const double tip_radius = MODULE * (teeth / 2.0 + tip);
    const double foot = half_tooth(teeth, root_radius, play);
    const double land = half_tooth(teeth, tip_radius, play);
    const double flank_arc = 720.0 / teeth;
    start_loop(s);
    for (int i = 0; i < teeth; i++) {
        const double middle = 2 * PI * i / teeth;
        add_polar(s, root_radius, middle - foot, flank_arc);
        add_polar(s, tip_radius, middle - land, 0);
        add_polar(s, tip_radius, middle + land, flank_arc);
        add_polar(s, root_radius, middle + foot, 0);
    }
}

static void draw_base(sketch *s) {
    const double corner = 18;
    const double near = BASE_BOLT_OFFSET;
    const double far = near + corner;
    const double x[] = {1, 0, -1, 0};
    start_loop(s);
    for (int i = 0; i < 4; i++) {
        const double cosine = x[i];
        const double sine = x[(i + 3) % 4];
        add_point(s, far * cosine - near * sine, far * sine + near * cosine, 90);
        add_point(s, near * cosine - far * sine, near * sine + far * cosine, 0);
    }
    add_holes(s, 4, BASE_BOLT_OFFSET * sqrt(2), 0.5, 5);
    add_circle(s, 0, 0, 30);
}

/* Three rounded arms with hollow sides. */
static void draw_carrier(sketch *s) {
    const double tip = 11;
    const double spread = 105 * PI / 180;
    start_loop(s);
    for (int i = 0; i < PLANET_COUNT; i++) {
        const double angle = 2 * PI * i / PLANET_COUNT;
        const double x = PLANET_ORBIT * cos(angle);
        const double y = PLANET_ORBIT * sin(angle);
        add_point(s, x + tip * cos(angle - spread), y + tip * sin(angle - spread), 210);
        add_point(s, x + tip * cos(angle + spread), y + tip * sin(angle + spread), -90);
    }
    add_holes(s, PLANET_COUNT, PLANET_ORBIT, 0, 5);
    add_circle(s, 0, 0, 9);
}

/* Returns the part's height, or 0 if it is not extruded. */
static double draw_extruded(part_kind kind, sketch *s) {
    switch (kind) {
    case PART_BASE:
        draw_base(s);
        return BASE_HEIGHT;
    case PART_RING_GEAR:
        add_circle(s, 0, 0, 88);
        add_teeth(s, RING_TEETH, 0.8, 1.25, -0.15);
        add_holes(s, RING_BOLT_COUNT, RING_BOLT_RADIUS, 0.5, 3);
        return RING_WIDTH;
    case PART_SUN_GEAR:
        add_teeth(s, SUN_TEETH, 1.25, 1, 0.15);
        add_hexagon(s, 10);
        return GEAR_WIDTH;
    case PART_PLANET_GEAR:
        add_teeth(s, PLANET_TEETH, 1.25, 1, 0.15);
        add_circle(s, 0, 0, 8);
        add_holes(s, 6, 14.2, 0.5, 2.6);
        return GEAR_WIDTH;
    case PART_CARRIER:
        draw_carrier(s);
        return CARRIER_HEIGHT;
    case PART_NUT:
        add_hexagon(s, 8.5);
        add_circle(s, 0, 0, 5);
        return 7;
    case PART_SCREW_HEAD:
        add_circle(s, 0, 0, 5);
        add_hexagon(s, 2.9);
        return 6;
    default:
        return 0;
    }
}

/* Half sections of the turned parts: the radius, the height and the arc to the next point. */
static const lam_profile_point housing[] = {
    {23, 0},       {92, 0},  {92, 4},  {90, 6},  {86, 6, -90}, {82, 10},
    {82, 18, -90}, {86, 22}, {88, 22}, {88, 29}, {87, 30},     {72, 30},
    {72, 26, -90}, {68, 22}, {30, 22}, {30, 24}, {29, 25},     {23, 25}};
static const lam_profile_point input_shaft[] = {{0, 0},   {10, 0},   {11, 1},   {11, 37},  {13, 37},
                                                {13, 41}, {8.6, 41}, {8.6, 56}, {7.6, 57}, {0, 57}};
static const lam_profile_point output_shaft[] = {
    {0, 0},        {9, 0},    {9, 7},   {15, 7},   {15, 11},  {14, 12},
    {13, 12, -90}, {10, 15},  {10, 32}, {8.8, 32}, {8.8, 34}, {10, 34},
    {10, 40.5},    {8.5, 42}, {4, 42},  {2.5, 40}, {2.5, 28}, {0, 26.5}};
static const lam_profile_point pin[] = {{0, 0}, {8, 0}, {8, 3}, {5, 3}, {5, 38}, {4, 39}, {0, 39}};
static const lam_profile_point bush[] = {{5, 0},       {8, 0},   {8, 16}, {10.5, 16},
                                         {10.5, 17.5}, {10, 18}, {5, 18}};
static const lam_profile_point inner_race[] = {{11, 0},    {15, 0},  {15, 2.54, -120},
                                               {15, 9.46}, {15, 12}, {11, 12}};
static const lam_profile_point outer_race[] = {{19, 0},  {23, 0},          {23, 12},
                                               {19, 12}, {19, 9.46, -120}, {19, 2.54}};
static const lam_profile_point washer[] = {{5.2, 0}, {10, 0}, {10, 1.2}, {9.4, 1.8}, {5.2, 1.8}};
static const lam_profile_point stud[] = {{0, 0}, {5, 0}, {5, 21}, {4, 22}, {0, 22}};

static lam_profile turned_profile(part_kind kind) {
    const lam_profile profiles[PART_KIND_COUNT] = {
        [PART_HOUSING] = {housing, COUNT(housing)},
        [PART_INPUT_SHAFT] = {input_shaft, COUNT(input_shaft)},
        [PART_OUTPUT_SHAFT] = {output_shaft, COUNT(output_shaft)},
        [PART_PIN] = {pin, COUNT(pin)},
        [PART_BUSH] = {bush, COUNT(bush)},
        [PART_INNER_RACE] = {inner_race, COUNT(inner_race)},
        [PART_OUTER_RACE] = {outer_race, COUNT(outer_race)},
        [PART_WASHER] = {washer, COUNT(washer)},
        [PART_STUD] = {stud, COUNT(stud)}};
    return profiles[kind];
}

lam_status part_create(part_kind kind, lam_shape **out) {
    if (kind == PART_BALL)
        return lam_shape_create_sphere(3.98, LAM_DESC(lam_facet_desc, .facet_angle = 15), out);
    if (kind == PART_SCREW_SHANK)
        return lam_shape_create_cylinder(3, RING_WIDTH, NULL, out);
    const bool large = kind == PART_HOUSING || kind == PART_RING_GEAR || kind == PART_CARRIER;
    const lam_facet_desc *desc = LAM_DESC(lam_facet_desc, .facet_angle = large ? 3 : 7.5);
    sketch outline = {0};
    const double height = draw_extruded(kind, &outline);
    if (height > 0)
        return lam_shape_create_extrusion(outline.loops, outline.loop_count, height, desc, out);
    const lam_profile profile = turned_profile(kind);
    return lam_shape_create_revolution(&profile, 1, 360, desc, out);
}
