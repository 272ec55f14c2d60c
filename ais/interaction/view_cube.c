/* The view cube: 6 faces, 12 edges and 8 corners, each of which turns the view when clicked. */
#include "ais/interaction/navigation.h"
#include "graphic3d/array.h"
#include "prsmgr/object.h"

#include <lamina/builder.h>
#include <lamina/image.h>
#include <lamina/manipulator.h>
#include <lamina/sensitive.h>
#include <lamina/text.h>

#define FACE 0.72  /* The share of a side that is left between the chamfers. */
#define TEXELS 128 /* Along a face's picture. */

typedef struct view_cube {
    lam_view_cube_desc desc;
    lam_image *pictures[6];
    lam_array *faces[2][6]; /* By lam_up_axis, which decides where each standard view looks from. */
    lam_array *chamfers, *outlines;
} view_cube;

/* Facets on their way into arrays. */
typedef struct facets {
    lam_vec3 corners[26 * 4], line_ends[26 * 8];
    uint32_t indices[26 * 6], elements[26 * 2];
    uint8_t colors[26 * 4][4];
    size_t corner_count, triangle_count;
} facets;

static const lam_object_class cube_class;

/* A facet's element id is from 1 to 27, and spells its direction in base 3. */
static lam_vec3 facet_direction(uint64_t id) {
    const int digits[] = {(int)((id - 1) % 3), (int)((id - 1) / 3 % 3), (int)((id - 1) / 9)};
    return lami_vec3(digits[0] - 1, digits[1] - 1, digits[2] - 1);
}

static uint32_t facet_id(lam_vec3 d) {
    return (uint32_t)lrint(1 + (d.x + 1) + 3 * (d.y + 1) + 9 * (d.z + 1));
}

static void add_facet(facets *out, const lam_vec3 *corners, size_t count, uint32_t id,
                      uint32_t color) {
    const size_t first = out->corner_count;
    for (size_t i = 0; i < count; i++) {
        out->corners[first + i] = out->line_ends[2 * (first + i)] = corners[i];
        out->line_ends[2 * (first + i) + 1] = corners[(i + 1) % count];
        for (unsigned k = 0; k < 4; k++)
            out->colors[first + i][k] = (uint8_t)(color >> (24 - 8 * k));
    }
    for (size_t i = 2; i < count; i++) {
        uint32_t *triangle = &out->indices[3 * out->triangle_count];
        triangle[0] = (uint32_t)first;
        triangle[1] = (uint32_t)(first + i - 1);
        triangle[2] = (uint32_t)(first + i);
        out->elements[out->triangle_count++] = id;
    }
    out->corner_count += count;
}

static lam_status create_triangles(const facets *given, const float *uvs, lam_array **out) {
    return lam_array_create(LAM_DESC(lam_array_desc, .vertex_count = given->corner_count,
                                     .double_positions = &given->corners->x, .uvs = uvs,
                                     .colors = *given->colors,
                                     .index_count = 3 * given->triangle_count,
                                     .indices = given->indices, .elements = given->elements),
                            out);
}

/* Each face is drawn as its standard view sees it. */
static lam_status create_face(double half, lam_up_axis up, int face, lam_array **out) {
    static const double signs[4][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    lam_camera camera;
    lami_camera_init(&camera);
    camera.pose.up_axis = up;
    LAMI_TRY(lam_camera_set_standard_view(&camera, (lam_standard_view)(LAM_VIEW_FRONT + face)));
    const lam_vec3 normal = lami_scale(camera.pose.direction, -1);
    lam_vec3 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = lami_along(lami_along(lami_scale(normal, half), lam_camera_right(&camera),
                                           signs[i][0] * FACE * half),
                                camera.pose.up, signs[i][1] * FACE * half);
    facets one = {0};
    add_facet(&one, corners, 4, facet_id(normal), 0xFAFBFDFF);
    return create_triangles(&one, (float[]){0, 1, 1, 1, 1, 0, 0, 0}, out);
}

/* A chamfer joins the nearest corners of the faces that its direction is made of. */
static void add_chamfer(facets *out, double half, uint32_t id) {
    const lam_transform axes = lami_identity();
    const lam_vec3 direction = facet_direction(id);
    lam_vec3 corners[3];
    lam_vec3 along = {0};
    size_t count = 0;
    for (int axis = 0; axis < 3; axis++) {
        const double sign = lami_component(direction, axis);
        if (sign == 0)
            along = lami_scale(lami_column(&axes, axis), FACE * half);
        else
            corners[count++] = lami_along(lami_scale(direction, FACE * half),
                                          lami_column(&axes, axis), sign * (1 - FACE) * half);
    }
    if (count == 3)
        add_facet(out, corners, 3, id, 0xCBD2DCFF);
    else if (count == 2)
        add_facet(out,
                  (lam_vec3[]){lami_add(corners[0], along), lami_add(corners[1], along),
                               lami_sub(corners[1], along), lami_sub(corners[0], along)},
                  4, id, 0xDFE4EBFF);
}

static lam_status create_arrays(view_cube *cube) {
    const double half = cube->desc.size / 2;
    for (int i = 0; i < 2 * 6; i++)
        LAMI_TRY(create_face(half, (lam_up_axis)(i / 6), i % 6, &cube->faces[i / 6][i % 6]));
    facets all = {0};
    for (uint32_t id = 1; id <= 27; id++)
        add_chamfer(&all, half, id);
    LAMI_TRY(create_triangles(&all, NULL, &cube->chamfers));
    return lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_LINES,
                                     .vertex_count = 2 * all.corner_count,
                                     .double_positions = &all.line_ends->x),
                            &cube->outlines);
}

static lam_status compute_view(lam_object *self, int mode, lam_view *view, lam_builder *out) {
    (void)mode;
    const view_cube *cube = lam_object_data(self, &cube_class);
    const double room = cube->desc.corner == LAM_CORNER_CENTER ? 0 : 0.9 * cube->desc.size;
    lam_builder_begin_part(
        out,
        LAM_DESC(lam_part_desc, .layer = LAM_LAYER_TOPMOST,
                 .persistence = LAM_DESC(
                     lam_persistence, .mode = LAM_PERSIST_TRIHEDRON, .corner = cube->desc.corner,
                     .offset = {room + cube->desc.margin[0], room + cube->desc.margin[1]})));
    lam_material material = {.struct_size = sizeof material,
                             .color = lam_rgb(0xFFFFFF),
                             .wrap_u = LAM_WRAP_CLAMP,
                             .wrap_v = LAM_WRAP_CLAMP};
    const lam_aspect *unlit = LAM_DESC(lam_aspect, .material = &material,
                                       .shading = LAM_SHADING_UNLIT, .no_shadow = true);
    lam_builder_add(out, cube->chamfers, unlit);
    for (int face = 0; face < 6; face++) {
        material.color_map = cube->pictures[face];
        lam_builder_add(out, cube->faces[lam_camera_up_axis(lam_view_camera(view))][face], unlit);
    }
    lam_builder_add(out, cube->outlines,
                    LAM_DESC(lam_aspect, .color = lam_rgb(0x8A94A3), .width = 1));
    return LAM_OK;
}

/* The outlines are left out, for lines would win over the facets beside them. */
static lam_status compute_selection(lam_object *self, int mode, lam_selection_builder *out) {
    const view_cube *cube = lam_object_data(self, &cube_class);
    if (mode != LAM_OWNER_PART)
        return LAM_OK;
    lam_selection_builder_add_elements(out, cube->chamfers);
    for (int face = 0; face < 6; face++)
        lam_selection_builder_add_elements(out, cube->faces[LAM_UP_Z][face]);
    return LAM_OK;
}

/* Seen from above or below, the cube keeps whichever of its four sides is most nearly up. */
static lam_vec3 nearest_up(const lam_camera *camera, lam_vec3 direction) {
    const lam_vec3 vertical = lami_camera_vertical(camera);
    if (lami_is_direction(lami_cross(direction, vertical)))
        return vertical;
    const lam_vec3 right = lam_camera_right(camera);
    const lam_vec3 x = {1, 0, 0};
    const lam_vec3 y = lami_cross(vertical, x);
    /* In the isometric view the two are level, and x wins. */
    const lam_vec3 side = fabs(lami_dot(right, x)) + 1e-6 >= fabs(lami_dot(right, y)) ? x : y;
    return lami_cross(direction, lami_scale(side, lami_dot(right, side) < 0 ? -1 : 1));
}

static bool handle_pointer(lam_object *self, const lam_pointer_event *event) {
    (void)self;
    const uint64_t id = event->hit->owner.id;
    if (event->action != LAM_POINTER_CLICK || event->button != LAM_BUTTON_LEFT)
        return false;
    lam_camera turned = {.pose = lam_view_camera(event->view)->pose};
    const lam_vec3 side = facet_direction(id);
    const lam_vec3 eye =
        lami_along(turned.pose.target, lami_normalize(side), lami_camera_distance(&turned));
    /* If the turn fails, the view stays as it is. */
    if (lam_camera_look_at(&turned, eye, turned.pose.target, nearest_up(&turned, side)) == LAM_OK)
        (void)lami_controller_fit(event->controller, event->view, &turned, false);
    return true;
}

static void finalize(lam_object *self) {
    view_cube *cube = lam_object_data(self, &cube_class);
    for (int face = 0; face < 6; face++) {
        lam_image_unref(cube->pictures[face]);
        lam_array_unref(cube->faces[LAM_UP_Z][face]);
        lam_array_unref(cube->faces[LAM_UP_Y][face]);
    }
    lam_array_unref(cube->chamfers);
    lam_array_unref(cube->outlines);
}

static const lam_object_class cube_class = {
    .struct_size = sizeof(lam_object_class),
    .name = "view cube",
    .data_size = sizeof(view_cube),
    .compute_view = compute_view,
    .compute_selection = compute_selection,
    .finalize = finalize,
    .handle_pointer = handle_pointer,
};

/* Sets a label in the middle of a white square. As a texture it stays smooth at any slant. */
static lam_status center_on_white(const lam_image *label, lam_image **out) {
    uint8_t(*pixels)[4] = lam_alloc((size_t)TEXELS * TEXELS, sizeof *pixels);
    if (!pixels)
        return LAM_ERROR_MEMORY;
    memset(pixels, 255, (size_t)TEXELS * TEXELS * sizeof *pixels);
    const int width = lam_image_width(label);
    const int height = lam_image_height(label);
    const uint8_t *given = lam_image_pixels(label);
    for (int i = 0; i < TEXELS * TEXELS; i++) {
        const int x = i % TEXELS - (TEXELS - width) / 2;
        const int y = i / TEXELS - (TEXELS - height) / 2;
        if (x < 0 || x >= width || y < 0 || y >= height)
            continue;
        const uint8_t *ink = &given[4 * ((size_t)y * (size_t)width + (size_t)x)];
        for (int k = 0; k < 3; k++)
            pixels[i][k] = (uint8_t)(255 - (255 - ink[k]) * ink[3] / 255);
    }
    const lam_status status = lam_image_create(
        LAM_DESC(lam_image_desc, .width = TEXELS, .height = TEXELS, .pixels = pixels), out);
    lam_free(pixels);
    return status;
}

static lam_status paint_face(const char *text, lam_image **out) {
    lam_text_desc desc = {.struct_size = sizeof desc,
                          .text = text,
                          .size = 0.26 * TEXELS,
                          .color = lam_rgb(0x10151C)};
    lam_text_metrics metrics = LAM_INIT(lam_text_metrics);
    LAMI_TRY(lam_text_measure(&desc, &metrics));
    desc.size *= lami_min(1, 0.92 * TEXELS / lami_max(metrics.width, 1));
    lam_array *label;
    lami_sprite sprite = {0};
    LAMI_TRY(lam_text_create(&desc, &label));
    lam_status status = label->attachment->rasterize(label->attachment->user, 1, &sprite);
    if (status == LAM_OK)
        status = center_on_white(sprite.image, out);
    lam_image_unref(sprite.image);
    lam_array_unref(label);
    return status;
}

lam_status lam_view_cube_create(const lam_view_cube_desc *desc, lam_object **out) {
    static const char *const english[] = {"Front", "Back", "Left", "Right", "Top", "Bottom"};
    LAMI_CLEAR_RESULT(out);
    lam_view_cube_desc local;
    LAMI_TRY(LAMI_READ_DESC(local, desc));
    local.size = local.size != 0 ? local.size : 64;
    LAMI_REQUIRE(
        local.size >= 1 && local.size <= 2000 && isfinite(local.margin[0] + local.margin[1]) &&
            (unsigned)local.corner <= LAM_CORNER_CENTER,
        "a view cube needs a size from 1 to 2,000 pixels, finite margins and a known corner");
    lam_object *object;
    LAMI_TRY(lami_object_allocate(&cube_class, &object));
    view_cube *cube = lam_object_data(object, &cube_class);
    cube->desc = local;
    /* Or it would take the context's, along with the model. */
    lam_status status = lam_object_set_transparency(object, 0);
    if (status == LAM_OK)
        status = create_arrays(cube);
    for (int face = 0; status == LAM_OK && face < 6; face++)
        status = paint_face(local.labels[face] ? local.labels[face] : english[face],
                            &cube->pictures[face]);
    lam_object_set_selection_modes(object, LAM_SELECT_PARTS);
    if (status == LAM_OK)
        *out = object;
    else
        lam_object_unref(object);
    return status;
}
