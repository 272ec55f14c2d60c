/* The views form a table of two rows and two columns. The front and top views share the left
 * column, and the front and side views a row; the isometric view takes the cell that is left. Each
 * view has a margin for its dimensions, and what room remains is shared out evenly. */
#include "ais/sheets/layout.h"

#include "ais/sheets/paper.h"

#include <stdio.h>

/* Around a view. Its dimensions lie to its left and below it, and a section's name above. */
#define LEFT_MARGIN 19.0
#define BOTTOM_MARGIN 15.0
#define PLAIN_MARGIN 4.0
#define CUT_MARGIN 11.0

/* ISO 5457's borders. The left one is wider, for filing. */
#define BORDER 10.0
#define FILING_BORDER 20.0

static const struct {
    const char *name;
    double width, height;
} papers[] = {
    [LAM_PAPER_DEFAULT] = {"A3", 420, 297},    [LAM_PAPER_A0] = {"A0", 1189, 841},
    [LAM_PAPER_A1] = {"A1", 841, 594},         [LAM_PAPER_A2] = {"A2", 594, 420},
    [LAM_PAPER_A3] = {"A3", 420, 297},         [LAM_PAPER_A4] = {"A4", 297, 210},
    [LAM_PAPER_ANSI_A] = {"A", 279.4, 215.9},  [LAM_PAPER_ANSI_B] = {"B", 431.8, 279.4},
    [LAM_PAPER_ANSI_C] = {"C", 558.8, 431.8},  [LAM_PAPER_ANSI_D] = {"D", 863.6, 558.8},
    [LAM_PAPER_ANSI_E] = {"E", 1117.6, 863.6},
};

static lam_status aim_view(lami_sheet_view *view, const lam_sheet_desc *desc,
                           lam_standard_view from, lam_vec3 target) {
    LAMI_TRY(lam_camera_create(&view->camera));
    lam_camera *camera = view->camera;
    LAMI_TRY(lam_camera_set_up_axis(camera, desc->up));
    LAMI_TRY(lam_camera_set_standard_view(camera, from));
    const lam_vec3 sight = lam_camera_direction(camera);
    lam_transform_invert(lami_frame(lam_camera_right(camera), lam_camera_up(camera), sight, target),
                         &view->to_paper);
    for (size_t i = 0; i < desc->clip_plane_count; i++)
        view->is_cut |=
            lami_dot(lami_normalize(lami_plane_normal(desc->clip_planes[i].plane)), sight) > 0.01;
    return lam_camera_look_at(camera, lami_along(target, sight, -lami_max(1, lami_length(target))),
                              target, lam_camera_up(camera));
}

/* By every vertex, since the box of a turned part is far larger than it. */
static lam_status measure_part(lami_sheet_view *view, const lam_placed_shape *part) {
    const lam_topology *topology = NULL;
    LAMI_TRY(lam_shape_get_topology(part->shape, &topology));
    const lam_array_data *mesh = lam_array_get_data(lam_shape_mesh(part->shape));
    const lam_transform to_view = lam_transform_multiply(view->to_paper, part->transform);
    const lam_box bounds = lam_transform_box(to_view, lam_shape_box(part->shape));
    if (bounds.min.x >= view->box.min.x && bounds.max.x <= view->box.max.x &&
        bounds.min.y >= view->box.min.y && bounds.max.y <= view->box.max.y)
        return LAM_OK;
    for (size_t i = 0; mesh->primitive == LAM_TRIANGLES && i < mesh->vertex_count; i++)
        lami_box_add_point(
            &view->box,
            lami_map_point(&to_view,
                           lami_add(mesh->origin, lami_vec3_from_floats(&mesh->positions[3 * i]))));
    for (size_t i = 0; i < topology->edge_point_count; i++)
        lami_box_add_point(&view->box, lami_map_point(&to_view, topology->edge_points[i]));
    return LAM_OK;
}

/* Leaves each view's transform and box in the model's units. */
static lam_status measure_views(lami_sheet_layout *layout, const lam_sheet_desc *desc) {
    const lam_standard_view from[] = {LAM_VIEW_FRONT, LAM_VIEW_TOP,
                                      layout->is_third_angle ? LAM_VIEW_RIGHT : LAM_VIEW_LEFT,
                                      LAM_VIEW_ISO};
    const lam_box first =
        lam_transform_box(desc->parts->transform, lam_shape_box(desc->parts->shape));
    const lam_vec3 target =
        lami_box_is_empty(&first) ? lami_vec3(0, 0, 0) : lami_box_center(&first);
    bool is_cut = false;
    for (size_t v = 0; v < LAMI_VIEW_COUNT; v++) {
        lami_sheet_view *view = &layout->views[v];
        LAMI_TRY(aim_view(view, desc, from[v], target));
        is_cut |= view->is_cut;
        view->box = lami_box_empty();
        for (size_t i = 0; i < desc->part_count; i++)
            if (!desc->parts[i].occluder_only)
                LAMI_TRY(measure_part(view, &desc->parts[i]));
    }
    const lam_vec3 size = lami_box_size(&layout->views[LAMI_ISO_VIEW].box);
    LAMI_REQUIRE(isnormal(size.x + size.y) && size.x >= 0,
                 "there are no faces or edges to draw on a sheet");
    LAMI_REQUIRE(is_cut || desc->clip_plane_count == 0,
                 "no view of the sheet looks into the section: keep the other side of its plane");
    return LAM_OK;
}

/* The sizes of the table's cells, with their margins, and the room that is left. */
typedef struct table {
    double columns[2], rows[2]; /* From the left, and from the bottom. */
    double bottom;
    lam_vec3 spare;
} table;

static size_t column_of(size_t view) {
    return view == LAMI_SIDE_VIEW || view == LAMI_ISO_VIEW;
}

static size_t row_of(const lami_sheet_layout *layout, size_t view) {
    return (view == LAMI_FRONT_VIEW || view == LAMI_SIDE_VIEW) != layout->is_third_angle;
}

/* The margins to the left of a view and below it, and those to its right and above it. */
static lam_box margins_of(const lami_sheet_layout *layout, size_t view) {
    bool has_cuts = false;
    for (size_t v = 0; v < LAMI_VIEW_COUNT; v++)
        has_cuts |= layout->views[v].is_cut;
    const double beyond = has_cuts ? CUT_MARGIN : PLAIN_MARGIN;
    if (view == LAMI_ISO_VIEW)
        return (lam_box){{PLAIN_MARGIN, PLAIN_MARGIN, 0}, {PLAIN_MARGIN, PLAIN_MARGIN, 0}};
    const double below = view == LAMI_TOP_VIEW && !has_cuts ? PLAIN_MARGIN : BOTTOM_MARGIN;
    return (lam_box){{LEFT_MARGIN, below, 0},
                     {has_cuts ? beyond - PLAIN_MARGIN : beyond, beyond, 0}};
}

static table make_table(const lami_sheet_layout *layout, double zoom) {
    table t = {.bottom = layout->frame.min.y + LAMI_TITLE_HEIGHT};
    for (size_t v = 0; v < LAMI_VIEW_COUNT; v++) {
        const lam_box margins = margins_of(layout, v);
        const lam_vec3 size = lami_along(lami_add(margins.min, margins.max),
                                         lami_box_size(&layout->views[v].box), zoom);
        t.columns[column_of(v)] = lami_max(t.columns[column_of(v)], size.x);
        t.rows[row_of(layout, v)] = lami_max(t.rows[row_of(layout, v)], size.y);
    }
    t.spare = lami_vec3(lami_box_size(&layout->frame).x - t.columns[0] - t.columns[1],
                        layout->frame.max.y - t.bottom - t.rows[0] - t.rows[1], 0);
    return t;
}

static bool fits(const lami_sheet_layout *layout, double zoom) {
    const table t = make_table(layout, zoom);
    return t.spare.x >= 0 && t.spare.y >= 0;
}

static double largest_standard_scale(const lami_sheet_layout *layout, double unit_mm) {
    static const double steps[] = {5, 2, 1};
    const lam_vec3 size = lami_box_size(&layout->views[LAMI_ISO_VIEW].box);
    const double power = ceil(log10(layout->width / (unit_mm * lami_max(size.x, size.y))));
    double scale = 0;
    /* Three powers of ten below the paper's size, anything fits. */
    for (size_t i = 0; i < 4 * LAMI_COUNT(steps) && !(i > 0 && fits(layout, scale * unit_mm));
         i++) {
        const size_t decades = i / LAMI_COUNT(steps);
        scale = steps[i % LAMI_COUNT(steps)] * pow(10, power - (double)decades);
    }
    return scale;
}

static void place_view(lami_sheet_layout *layout, const table *t, size_t index) {
    lami_sheet_view *view = &layout->views[index];
    const size_t column = column_of(index);
    const size_t row = row_of(layout, index);
    const lam_box margins = margins_of(layout, index);
    const lam_vec3 cell = {layout->frame.min.x + t->spare.x / 3 +
                               (column ? t->columns[0] + t->spare.x / 3 : 0),
                           t->bottom + t->spare.y / 3 + (row ? t->rows[0] + t->spare.y / 3 : 0), 0};
    const lam_vec3 span = lami_add(lami_vec3(t->columns[column], t->rows[row], 0),
                                   lami_sub(margins.min, margins.max));
    const lam_vec3 shift =
        lami_along(lami_along(cell, span, 0.5), lami_box_center(&view->box), -layout->zoom);
    const double z = layout->zoom;
    const lam_transform place = {{{z, 0, 0, shift.x}, {0, z, 0, shift.y}, {0, 0, z, 0}}};
    view->to_paper = lam_transform_multiply(place, view->to_paper);
    view->box = lami_map_box(&place, &view->box);
}

void lami_format_scale(double scale, char *out, size_t size) {
    char number[32];
    lami_format_length(scale < 1 ? 1 / scale : scale, 3, number, sizeof(number));
    snprintf(out, size, scale < 1 ? "1:%s" : "%s:1", number);
}

lam_status lami_sheet_layout_init(lami_sheet_layout *layout, const lam_sheet_desc *desc) {
    const bool is_ansi = desc->paper >= LAM_PAPER_ANSI_A;
    const double width = papers[desc->paper].width;
    const double height = papers[desc->paper].height;
    *layout = (lami_sheet_layout){
        papers[desc->paper].name,
        width,
        height,
        {{is_ansi ? BORDER : FILING_BORDER, BORDER, 0}, {width - BORDER, height - BORDER, 0}},
        desc->angle == LAM_ANGLE_DEFAULT ? is_ansi : desc->angle == LAM_ANGLE_THIRD};
    LAMI_TRY(measure_views(layout, desc));
    const double unit_mm = desc->unit_mm > 0 ? desc->unit_mm : 1;
    const double largest = largest_standard_scale(layout, unit_mm);
    layout->scale = desc->scale > 0 ? desc->scale : largest;
    layout->zoom = layout->scale * unit_mm;
    if (!isnormal(layout->zoom) || !fits(layout, layout->zoom)) {
        char scales[2][40];
        lami_format_scale(layout->scale, scales[0], sizeof(scales[0]));
        lami_format_scale(largest, scales[1], sizeof(scales[1]));
        return lam_fail(
            LAM_ERROR_LIMIT,
            "the views do not fit on paper of size %s at %s; the largest standard scale is %s",
            layout->paper_name, scales[0], scales[1]);
    }
    const table t = make_table(layout, layout->zoom);
    for (size_t v = 0; v < LAMI_VIEW_COUNT; v++)
        place_view(layout, &t, v);
    return LAM_OK;
}

void lami_sheet_layout_finish(lami_sheet_layout *layout) {
    for (size_t v = 0; v < LAMI_VIEW_COUNT; v++)
        lam_camera_destroy(layout->views[v].camera);
}
