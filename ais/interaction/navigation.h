/* What the controller's gestures do to a camera. */
#pragma once
#include "ais/interaction/controller.h"

/* The point of the model at a pixel, or else one at a fitting depth. */
lam_status lami_controller_point_at(lam_controller *controller, lam_view *view, lami_point pixel,
                                    bool to_orbit, lam_vec3 *out);
lam_status lami_controller_orbit(const lam_controller *controller, double dx, double dy);
lam_status lami_controller_zoom(const lam_controller *controller, lam_view *view, lam_vec3 point,
                                double factor);
lam_status lami_controller_zoom_to_window(lam_controller *controller, lam_view *view,
                                          lami_point from, lami_point to);

/* Animates the view to a fit of everything, or of the selection, from the pose of `turned`. */
lam_status lami_controller_fit(lam_controller *controller, lam_view *view, const lam_camera *turned,
                               bool selection);
