#include "tests/effects/props.h"

lam_array *props_slab(lam_vec3 min, lam_vec3 max, uint32_t color, double opacity, double step) {
    static const uint8_t voxels[27] = {0};
    const lam_color_stop colors[] = {{0, fixture_color(color)}};
    const lam_opacity_stop opacities[] = {{0, opacity}};
    const lam_transfer transfer = {sizeof transfer, colors, 1, opacities, 1, 1, step};
    lam_array *slab = NULL;
    cr_ok(lam_volume_create(LAM_DESC(lam_volume_desc, .size = {3, 3, 3}, .voxels = voxels,
                                     .origin = min, .spacing = lami_scale(lami_sub(max, min), 0.5),
                                     .transfer = &transfer),
                            &slab));
    return slab;
}

static void show_sheet(const fixture *f, double left_y, double right_y, uint32_t color) {
    const lam_vec3 corners[] = {
        {-44, left_y, 1}, {0, right_y, 1}, {0, right_y, 24}, {-44, left_y, 24}};
    fixture_show(f, fixture_quad_array(corners), UNLIT(color));
}

lam_structure *props_still_life(const fixture *f) {
    fixture_rectangle(f, -50, -40, 50, 40, 0, LAM_DESC(lam_aspect, .color = lam_rgb(0xB0B0A8)));
    lam_structure *ball = fixture_show(f, fixture_sphere_array(15, 32),
                                       LAM_DESC(lam_aspect, .color = lam_rgb(0x3070D0)));
    cr_ok(lam_structure_set_transform(ball, lam_transform_translation(lami_vec3(26, -14, 13))));
    fixture_polyline(f, (lam_vec3[]){{-46, -36, 0}, {46, -33, 0}}, 2,
                     LAM_DESC(lam_aspect, .color = lam_rgb(0x202020), .width = 2));
    show_sheet(f, -30, -8, 0xFF202099);
    show_sheet(f, -12, -24, 0x20E0FF99);
    cr_ok(lam_camera_look_at(f->camera, lami_vec3(41, -123, 97), lami_vec3(0, 0, 5),
                             lami_vec3(0, 0, 1)));
    cr_ok(lam_camera_set_height(f->camera, 90));
    return fixture_show(f, fixture_box_array(lami_vec3(-20, 6, 0), lami_vec3(24, 28, 26)),
                        LAM_DESC(lam_aspect, .color = lam_rgb(0xE0B040)));
}

lam_structure *props_cloud(const fixture *f) {
    enum { SIDE = 9 };
    float voxels[SIDE][SIDE][SIDE];
    for (int z = 0; z < SIDE; z++)
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                voxels[z][y][x] = (float)lami_distance(lami_vec3(x, y, z), lami_vec3(4, 4, 3));
    const lam_color_stop colors[] = {{1, lam_rgb(0xFF8000)}, {4, lam_rgb(0x20A020)}};
    const lam_opacity_stop opacities[] = {{1, 0.4}, {4.5, 0}};
    const lam_transfer transfer = {sizeof transfer, colors, 2, opacities, 2};
    lam_array *cloud = NULL;
    cr_ok(lam_volume_create(LAM_DESC(lam_volume_desc, .size = {SIDE, SIDE, SIDE},
                                     .format = LAM_VOXEL_FLOAT, .voxels = voxels,
                                     .origin = {-36, -34, -2}, .spacing = {5, 5, 4},
                                     .transfer = &transfer),
                            &cloud));
    return fixture_show(f, cloud, NULL);
}

int props_differences(const lam_image *a, const lam_image *b, int levels) {
    int count = 0;
    for (int y = 0; y < lam_image_height(a); y++)
        for (int x = 0; x < lam_image_width(a); x++)
            count += test_color_distance(test_pixel(a, x, y), test_pixel(b, x, y)) > levels;
    return count;
}
