#include "tests/sketch/board.h"

lam_object *board_made;

lam_object *board_show(test_viewer *viewer, lam_status made) {
    cr_ok(made);
    viewer_show(viewer, board_made);
    return board_made;
}

void board_crowd(test_viewer *viewer) {
    for (int i = 0; i < 300; i++) {
        lam_object *group;
        cr_ok(lam_object_create_group(&group));
        viewer_show(viewer, group);
    }
}

void board_zoom(test_viewer *viewer, lam_vec3 center, double pixel) {
    lam_camera *camera = viewer->f.camera;
    const lam_vec3 ahead = lam_camera_direction(camera);
    const double factor = lam_camera_pixel_size(camera, lam_camera_target(camera)) / pixel;
    const double distance = lami_distance(lam_camera_eye(camera), lam_camera_target(camera));
    const bool is_flat = lam_camera_projection(camera) == LAM_ORTHOGRAPHIC;
    cr_ok(lam_camera_look_at(camera,
                             lami_along(center, ahead, is_flat ? -1000 : -distance / factor),
                             center, lam_camera_up(camera)));
    if (is_flat)
        cr_ok(lam_camera_zoom(camera, center, factor));
}

lam_snap board_snap(test_viewer *viewer, lam_vec3 point, int right, int down, uint32_t kinds) {
    const lam_vec3 at = lam_camera_project(viewer->f.camera, point);
    lam_snap snap = LAM_INIT(lam_snap);
    cr_ok(lam_context_snap(viewer->context, viewer->f.view, (int)at.x + right, (int)at.y + down,
                           LAM_DESC(lam_snap_desc, .kinds = kinds), &snap));
    return snap;
}

lam_object *board_pick(test_viewer *viewer, lam_vec3 point) {
    const lam_vec3 at = lam_camera_project(viewer->f.camera, point);
    return viewer_pick(viewer, (int)at.x, (int)at.y);
}
