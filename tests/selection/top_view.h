/* A context and a view that looks straight down, in which one unit is one pixel and the world's
 * origin is the middle. Helpers take the world's x and y, and aim at the pixel that holds them. */
#pragma once
#include "tests/support/support.h"

#include <lamina/lamina.h>

enum { TOP_VIEW_SIZE = 200 };

extern lam_context *context;
extern lam_view *view;
extern lam_selection *selection, *hover;

void open_top_view(void);
void close_top_view(void);

/* Gives the view a software target, which picks do without. */
void attach_driver(void);

/* Redraws, and gives the pixel as 0xRRGGBBAA. */
uint32_t color_at(double x, double y);

/* All these objects are borrowed from the context. */
lam_object *show_shape(lam_shape *shape);
lam_object *show_box(lam_vec3 min, lam_vec3 max);

/* A square plate about (x, y), with its top at `top` and a thickness of 2. */
lam_object *show_plate(double x, double y, double half_side, double top);

void move_to(lam_object *object, double x, double y, double z);

int column_of(double x);
int row_of(double y);
lam_hit pick_with(double x, double y, const lam_pick_desc *desc);
lam_hit pick_at(double x, double y);
lam_hit hit_number(size_t index);
lam_rect rect_of(double left, double bottom, double right, double top);

/* Replaces the selection, and gives its size. */
size_t select_in(const lam_region *region);
bool is_selected(const lam_object *object);

const lam_topology *topology_of(const lam_object *object);
