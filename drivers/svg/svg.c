/* The SVG driver: each primitive is clipped, projected onto the paper, and added to a path of its
 * colour. */
#include "base/clip.h"
#include "base/linear.h"
#include "base/markup.h"

#include <lamina/driver.h>
#include <lamina/svg.h>

/* One item being drawn. */
typedef struct pen {
    lami_markup *doc;
    const lam_frame *frame;
    lam_frame_stats *stats;
    double pixel_mm; /* Of a logical pixel. */
    const lam_batch *batch;
    const lam_item *item;
    const lam_instance_row *instance;
    const lam_style_row *style;
    const lam_array_data *data;
    float color[4]; /* Of the open path, which has none while `open` is false. */
    bool open;
    lam_vec3 last; /* Where it ends. */
    uint32_t primitive;
    /* Of the open path's dashes: a step in millimetres, or 0 if it is solid, and the steps before
     * its start. */
    double dash_step, dash_phase;
} pen;

static size_t corner_count(const pen *p) {
    if (p->data->primitive == LAM_TRIANGLES)
        return 3;
    return p->data->primitive == LAM_LINES ? 2 : 1;
}

static lam_vec3 vertex(const pen *p, size_t index) {
    const float *v = &p->data->positions[(size_t)3 * lam_array_index(p->data, index)];
    return lam_transform_point(p->instance->transform,
                               lami_add(p->data->origin, lami_vec3_from_floats(v)));
}

/* From the world to millimetres on paper. z is negative for a point that is not in front of the
 * eye. */
static lam_vec3 on_paper(const pen *p, lam_vec3 world) {
    const lam_viewpoint *view = p->batch->viewpoint;
    const lam_vec3 e = lam_transform_vector(view->rotation, lami_sub(world, view->eye));
    double clip[4];
    for (int row = 0; row < 4; row++) {
        const double *m = view->projection.m[row];
        clip[row] = m[0] * e.x + m[1] * e.y + m[2] * e.z + m[3];
    }
    const double half = p->pixel_mm / p->frame->pixel_ratio / 2;
    return (lam_vec3){(1 + clip[0] / clip[3]) * p->frame->viewport.width * half,
                      (1 - clip[1] / clip[3]) * p->frame->viewport.height * half,
                      clip[3] - clip[2]};
}

static void close_path(pen *p) {
    if (p->open)
        lami_markup_put(p->doc, "\"/>\n");
    p->open = false;
}

static void put_dashes(const pen *p) {
    const double step = p->dash_step;
    if (p->dash_phase > 0)
        lami_markup_put(p->doc, " stroke-dashoffset=\"#\"", p->dash_phase * step);
    lami_markup_put(p->doc, " stroke-dasharray=\"");
    for (unsigned bit = 0, on = 1; bit < 16 || !on; on = !on) {
        const unsigned start = bit;
        while (bit < 16 && (p->style->dashes >> bit & 1U) == on)
            bit++;
        lami_markup_put(p->doc, "# ", (bit - start) * step);
    }
    lami_markup_put(p->doc, "\"");
}

/* A path has one colour, so a primitive takes that of its first vertex. */
static void apply_vertex_color(const pen *p, uint32_t primitive, float color[4]) {
    const size_t first = lam_array_index(p->data, corner_count(p) * primitive);
    const uint8_t *bytes = &p->data->colors[4 * first];
    for (int k = 0; k < 3; k++)
        color[k] *= lam_srgb_to_linear((float)bytes[k] / 255);
    color[3] *= (float)bytes[3] / 255;
}

static bool is_same_color(const float a[4], const float b[4]) {
    return a[0] == b[0] && a[1] == b[1] && a[2] == b[2] && a[3] == b[3];
}

static bool is_dashed(const pen *p) {
    return p->data->primitive == LAM_LINES && p->style->dashes != 0xFFFF;
}

static bool has_model_dashes(const pen *p) {
    return is_dashed(p) && p->style->dash_step > 0;
}

static void start_path(pen *p) {
    const float *color = p->color;
    if (p->data->primitive == LAM_TRIANGLES) {
        lami_markup_put(p->doc, "<path fill=\"@\"", color);
    } else {
        const float width =
            p->data->primitive == LAM_LINES ? p->style->line_width : p->style->sprite_size[0];
        const bool dashed = p->dash_step > 0;
        lami_markup_put(p->doc, "<path stroke=\"@\" stroke-width=\"#\"", color,
                        width * p->pixel_mm);
        lami_markup_put(p->doc, dashed ? "" : " stroke-linecap=\"round\"");
        if (dashed)
            put_dashes(p);
    }
    lami_markup_put(p->doc, color[3] < 1 ? " opacity=\"#\" d=\"" : " d=\"", (double)color[3]);
    p->last.x = NAN;
    p->open = true;
}

/* Dashes of a length in the model are foreshortened with their segment, so each part of one is a
 * path of its own. `start` is in the world. */
static void start_dashed_part(pen *p, lam_vec3 start, double world_length, double paper_length) {
    const size_t first = (size_t)2 * p->primitive;
    const float *a = &p->data->positions[(size_t)3 * lam_array_index(p->data, first)];
    const float *b = &p->data->positions[(size_t)3 * lam_array_index(p->data, first + 1)];
    const double scale = lami_distance(vertex(p, first), vertex(p, first + 1)) /
                         lami_distance(lami_vec3_from_floats(a), lami_vec3_from_floats(b));
    const double before =
        p->data->distances[p->primitive] + lami_distance(vertex(p, first), start) / scale;
    const double step = p->style->dash_step * scale * paper_length / world_length;
    const bool was_solid = p->open && p->dash_step == 0;
    p->dash_step = step >= LAM_SHORTEST_DASH_STEP * p->pixel_mm ? step : 0;
    p->dash_phase = fmod(before / p->style->dash_step, 16);
    if (was_solid && p->dash_step == 0)
        return;
    close_path(p);
    start_path(p);
}

/* Opens a path in the colour of a primitive, unless one is open. False if it is not to be drawn. */
static bool open_path(pen *p, uint32_t primitive) {
    const lam_element_row *own = lam_instance_element(p->instance, p->data, primitive);
    if (own ? own->hidden : p->instance->styled_only)
        return false;
    float color[4];
    lam_base_color(p->instance, p->style, own, color);
    if (p->data->colors && !p->style->ignore_vertex_colors && !(own && own->color[3]))
        apply_vertex_color(p, primitive, color);
    if (p->open && is_same_color(color, p->color))
        return true;
    close_path(p);
    memcpy(p->color, color, sizeof color);
    p->dash_step = is_dashed(p) ? p->style->dash_scale * p->pixel_mm : 0;
    p->dash_phase = 0;
    if (!has_model_dashes(p))
        start_path(p);
    return true;
}

/* Gives the planes that clip the item, each moved back a little so as to keep what lies in it. */
static size_t find_planes(const pen *p, lam_clip_plane *out) {
    const size_t of_view = p->item->flags & LAM_ITEM_CLIPPED ? p->frame->clip_plane_count : 0;
    lami_append_planes(out, 0, p->frame->clip_planes, of_view);
    const size_t count =
        lami_append_planes(out, of_view, p->batch->clip_planes, p->batch->clip_plane_count);
    for (size_t i = 0; i < count; i++)
        out[i].plane.d += 1e-9 * (1 + fabs(out[i].plane.d));
    return count;
}

/* Returns false, to go on to the primitive's next part. */
static bool emit(void *user, lami_convex *part) {
    pen *p = user;
    const size_t count = part->count;
    lam_vec3 *points = part->corners;
    double area = 0;
    const lam_vec3 start = points[0];
    const double length = lami_distance(start, points[count - 1]);
    for (size_t i = 0; i < count; i++) {
        points[i] = on_paper(p, points[i]);
        if (!(points[i].z >= 0))
            return false;
    }
    for (size_t i = 0; i < count; i++)
        area += points[i].x * points[(i + 1) % count].y - points[i].y * points[(i + 1) % count].x;
    /* On paper y runs down, so a front face has a negative area. */
    if (count > 2 && p->style->cull_back_faces && (area > 0) != p->instance->mirrored)
        return false;
    if (has_model_dashes(p) && count == 2)
        start_dashed_part(p, start, length,
                          hypot(points[1].x - points[0].x, points[1].y - points[0].y));
    if (!p->open)
        return false;
    for (size_t i = 0; i < count; i++) {
        /* Faces that all turn one way fill without seams. */
        const lam_vec3 point = points[count > 2 && area > 0 ? count - 1 - i : i];
        if (i > 0 || count > 2 || point.x != p->last.x || point.y != p->last.y)
            lami_markup_put(p->doc, i == 0 ? "M# #" : "L# #", point.x, point.y);
    }
    lami_markup_put(p->doc, count == 2 ? "" : "z");
    p->last = count == 2 ? points[1] : (lam_vec3){NAN, 0, 0};
    return false;
}

static bool is_silhouette(const pen *p, uint32_t line) {
    const lam_viewpoint *view = p->batch->viewpoint;
    const lam_vec3 at = vertex(p, (size_t)2 * line);
    lam_vec3 sight = {view->rotation.m[2][0], view->rotation.m[2][1], view->rotation.m[2][2]};
    if (view->perspective)
        sight = lami_sub(view->eye, at);
    lam_transform inverse = lam_transform_identity();
    lam_transform_invert(p->instance->transform, &inverse);
    sight = lam_transform_vector(inverse, sight);
    int facing = 0;
    for (size_t side = 0; side < 2; side++) {
        float n[3];
        lam_unpack_normal(p->data->facet_normals[(size_t)2 * line + side], n);
        facing += lami_dot(lami_vec3_from_floats(n), sight) > 0;
    }
    return facing == 1;
}

static lam_vec3 axis_on_paper(const pen *p, lam_vec3 center, lam_vec3 axis) {
    return lami_sub(
        on_paper(p, lami_add(center, lam_transform_vector(p->instance->transform, axis))),
        on_paper(p, center));
}

/* Returns false if its lines must be drawn instead: in perspective, where a plane cuts it, where
 * its dashes are foreshortened, or if it is seen from the side. */
static bool draw_arc(pen *p, const lam_arc *arc, const lam_clip_plane *planes, size_t plane_count) {
    if (p->batch->viewpoint->perspective || has_model_dashes(p))
        return false;
    for (size_t i = 2 * (size_t)arc->first; i < 2 * ((size_t)arc->first + arc->count); i++)
        if (!lami_clip_keeps(planes, plane_count, vertex(p, i)) ||
            !(on_paper(p, vertex(p, i)).z >= 0))
            return false;
    const lam_vec3 center = lam_transform_point(p->instance->transform, arc->center);
    const lami_ellipse seen =
        lami_ellipse_from(on_paper(p, center), axis_on_paper(p, center, arc->u),
                          axis_on_paper(p, center, arc->v), arc->from, arc->to);
    if (!(seen.minor > 1e-3))
        return false;
    const lam_vec3 start = lami_ellipse_point(&seen, seen.start + seen.is_reversed * seen.sweep);
    lami_markup_put_arc(p->doc, &seen, hypot(start.x - p->last.x, start.y - p->last.y) < 1e-3);
    p->last = lami_ellipse_point(&seen, seen.start + !seen.is_reversed * seen.sweep);
    return true;
}

static void draw_primitives(pen *p) {
    const size_t count = corner_count(p);
    lam_clip_plane planes[LAMI_MAX_PLANES];
    const size_t plane_count = find_planes(p, planes);
    for (uint32_t i = 0, next_arc = 0; i < p->data->primitive_count; i++) {
        const bool starts_arc = next_arc < p->data->arc_count && p->data->arcs[next_arc].first == i;
        const lam_arc *arc = starts_arc ? &p->data->arcs[next_arc++] : NULL;
        if ((p->data->facet_normals && !is_silhouette(p, i)) || !open_path(p, i))
            continue;
        if (arc && draw_arc(p, arc, planes, plane_count)) {
            i += arc->count - 1;
            continue;
        }
        p->primitive = i;
        lami_convex whole;
        whole.count = count;
        for (size_t k = 0; k < count; k++)
            whole.corners[k] = vertex(p, count * i + k);
        lami_visit_kept(&whole, planes, plane_count, emit, p);
    }
    close_path(p);
}

/* How far one of the run's units along `axis` goes on paper. */
static lam_vec3 text_axis(const pen *p, const lam_text_run *run, lam_vec3 anchor, lam_vec3 axis) {
    const double step = run->size;
    const lam_vec3 tip = on_paper(
        p, lam_transform_point(p->instance->transform, lami_along(run->position, axis, step)));
    return (lam_vec3){(tip.x - anchor.x) / step, (tip.y - anchor.y) / step, 0};
}

static void put_fill(const pen *p, lam_color own) {
    const float *tint = p->style->color;
    const float color[] = {tint[0] * lam_srgb_to_linear(own.r), tint[1] * lam_srgb_to_linear(own.g),
                           tint[2] * lam_srgb_to_linear(own.b)};
    lami_markup_put(p->doc, " fill=\"@\" opacity=\"#\"", color, (double)(own.a * tint[3]));
}

static void put_lines(const pen *p, const lam_text_run *run, double mm) {
    double baseline = run->offset[1];
    for (const char *line = run->text; line;) {
        const char *end = strchr(line, '\n');
        lami_markup_put(p->doc, "<text x=\"#\" y=\"#\" font-size=\"#\"", run->offset[0] * mm,
                        -baseline * mm, run->size * mm);
        put_fill(p, run->color);
        lami_markup_put(p->doc, run->alignment < 0.25   ? ""
                                : run->alignment < 0.75 ? " text-anchor=\"middle\""
                                                        : " text-anchor=\"end\"");
        lami_markup_put(p->doc, " font-family=\"");
        lami_markup_put_text(p->doc, run->family, strlen(run->family));
        lami_markup_put(p->doc, ", sans-serif\">");
        lami_markup_put_text(p->doc, line, end ? (size_t)(end - line) : strlen(line));
        lami_markup_put(p->doc, "</text>");
        line = end ? end + 1 : NULL;
        baseline -= run->line_spacing;
    }
}

static void put_contours(const pen *p, const lam_glyph *glyph, double em) {
    const lam_outline *outline = glyph->outline;
    for (uint32_t contour = 0, i = 0; contour < outline->contour_count; contour++) {
        for (const uint32_t first = i; i < outline->ends[contour]; i++)
            lami_markup_put(p->doc, i == first ? "M# #" : "L# #",
                            (glyph->pen[0] + outline->points[i][0]) * em,
                            -(glyph->pen[1] + outline->points[i][1]) * em);
        lami_markup_put(p->doc, "z");
    }
}

/* For symbols that the reader's fonts may lack. The title keeps the words. */
static void put_outlines(const pen *p, const lam_text_run *run, double mm) {
    lami_markup_put(p->doc, "<title>");
    lami_markup_put_text(p->doc, run->text, strlen(run->text));
    lami_markup_put(p->doc, "</title>");
    for (uint32_t i = 0; i < run->glyphs->glyph_count; i++) {
        lami_markup_put(p->doc, "<path");
        put_fill(p, run->color);
        lami_markup_put(p->doc, " d=\"");
        put_contours(p, &run->glyphs->glyphs[i], run->size * mm);
        lami_markup_put(p->doc, "\"/>");
    }
}

/* The group's axes have unit length across the page, so that the font's size is in millimetres. */
static void draw_text(const pen *p, const lam_text_run *run) {
    const lam_vec3 at = on_paper(p, lam_transform_point(p->instance->transform, run->position));
    const bool label = run->up.x == 0 && run->up.y == 0 && run->up.z == 0;
    const lam_vec3 x = label ? (lam_vec3){p->pixel_mm, 0, 0} : text_axis(p, run, at, run->right);
    const lam_vec3 y = label ? (lam_vec3){0, -p->pixel_mm, 0} : text_axis(p, run, at, run->up);
    const double mm = fmax(hypot(x.x, x.y), hypot(y.x, y.y));
    if (!(at.z >= 0 && mm > 0))
        return;
    lami_markup_put(p->doc, "<g transform=\"matrix(# # # # # #)\">", x.x / mm, x.y / mm, -y.x / mm,
                    -y.y / mm, at.x, at.y);
    if (run->backing.a > 0) {
        const double *b = run->bounds;
        lami_markup_put(p->doc, "<rect x=\"#\" y=\"#\" width=\"#\" height=\"#\"", b[0] * mm,
                        -b[3] * mm, (b[2] - b[0]) * mm, (b[3] - b[1]) * mm);
        put_fill(p, run->backing);
        lami_markup_put(p->doc, "/>");
    }
    if (run->glyphs)
        put_outlines(p, run, mm);
    else
        put_lines(p, run, mm);
    lami_markup_put(p->doc, "</g>\n");
}

static lam_status draw_batch(void *user, const lam_batch *batch) {
    pen *p = user;
    p->batch = batch;
    for (p->item = batch->items; p->item < batch->items + batch->count; p->item++) {
        const lam_geometry_row *geometry = lam_table_row(p->frame->geometries, p->item->geometry);
        p->instance = lam_table_row(p->frame->instances, p->item->instance);
        p->style = lam_table_row(p->frame->styles, p->item->style);
        p->data = geometry->data;
        if (geometry->text)
            draw_text(p, geometry->text);
        else if (p->style->depth != LAM_DEPTH_ONLY)
            draw_primitives(p);
    }
    return LAM_OK;
}

static lam_status draw_step(void *user, const lam_step *step) {
    pen *p = user;
    lam_status status = LAM_OK;
    for (uint32_t i = step->first_layer; i < step->end_layer && status == LAM_OK; i++) {
        const lam_frame_layer *layer = p->frame->layers[i];
        const lam_walk walk = {sizeof walk, draw_batch, .user = p,
                               .kinds = lam_step_kinds(step, layer)};
        if (walk.kinds)
            status = lam_frame_walk(p->frame, layer, &walk, p->stats);
    }
    return status;
}

static void begin_page(lami_markup *doc, const lam_frame *frame, double width, double height) {
    const lam_color c = frame->background->color;
    doc->text.count = 0;
    doc->failed = false;
    lami_markup_put(
        doc,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"#mm\" height=\"#mm\" "
        "viewBox=\"0 0 # #\" fill=\"none\" stroke-linejoin=\"round\" xml:space=\"preserve\">\n",
        width, height, width, height);
    if (frame->background->kind == LAM_BACKGROUND_SOLID)
        lami_markup_put(
            doc, "<rect width=\"#\" height=\"#\" fill=\"@\"/>\n", width, height,
            (float[]){lam_srgb_to_linear(c.r), lam_srgb_to_linear(c.g), lam_srgb_to_linear(c.b)});
}

static lam_status draw(void *self, void *target, const lam_frame *frame, lam_frame_stats *stats) {
    const lam_svg_desc *paper = self;
    const double mm = paper->pixel_mm / frame->pixel_ratio;
    pen p = {.doc = target, .frame = frame, .stats = stats, .pixel_mm = paper->pixel_mm};
    begin_page(p.doc, frame, frame->viewport.width * mm, frame->viewport.height * mm);
    const lam_status status = lam_frame_schedule(frame, false, draw_step, &p);
    p.doc->failed |= status != LAM_OK;
    LAMI_TRY(status);
    if (paper->unit_mm > 0 && !frame->viewpoint->perspective) {
        const double scale = mm / (frame->viewpoint->pixel_size * paper->unit_mm);
        lami_markup_put(p.doc,
                        "<text x=\"#\" y=\"#\" font-size=\"3.5\" font-family=\"sans-serif\" "
                        "text-anchor=\"end\" fill=\"black\">Scale #:#</text>\n",
                        frame->viewport.width * mm - 4, frame->viewport.height * mm - 4,
                        fmax(scale, 1), fmax(1 / scale, 1));
    }
    lami_markup_put(p.doc, "</svg>\n");
    return p.doc->failed ? lam_fail(LAM_ERROR_MEMORY, "out of memory for the drawing") : LAM_OK;
}

static void get_info(void *self, lam_driver_info *info) {
    (void)self;
    info->name = "svg";
    info->capabilities =
        LAM_CAN_TRIANGLES | LAM_CAN_LINES | LAM_CAN_SPRITES | LAM_CAN_CLIPPING | LAM_CAN_TEXT_RUNS;
}

static lam_status configure_target(void *self, const lam_target_desc *desc, void **target) {
    (void)self;
    if (desc->surface)
        return lam_fail(LAM_ERROR_UNSUPPORTED, "the SVG driver draws into no surface");
    if (!*target)
        *target = lam_alloc(1, sizeof(lami_markup));
    return *target ? LAM_OK : LAM_ERROR_MEMORY;
}

static void destroy_target(void *self, void *target) {
    (void)self;
    lam_free(((lami_markup *)target)->text.data);
    lam_free(target);
}

static const void *native(void *self, void *target, const char *name) {
    (void)self;
    const lami_markup *doc = target;
    return strcmp(name, "svg") == 0 && !doc->failed ? doc->text.data : NULL;
}

static const lam_driver_class svg_class = {
    .struct_size = sizeof(lam_driver_class),
    .get_info = get_info,
    .configure_target = configure_target,
    .destroy_target = destroy_target,
    .draw = draw,
    .native = native,
    .destroy = lam_free,
};

lam_status lam_svg_driver_create(const lam_svg_desc *desc, lam_driver **out) {
    LAMI_CLEAR_RESULT(out);
    lam_svg_desc paper;
    LAMI_TRY(LAMI_READ_DESC(paper, desc));
    LAMI_REQUIRE(paper.pixel_mm >= 0 && paper.unit_mm >= 0 &&
                     isfinite(paper.pixel_mm + paper.unit_mm),
                 "the sizes of a pixel and of the unit must be finite, and not negative");
    paper.pixel_mm = paper.pixel_mm > 0 ? paper.pixel_mm : 0.25;
    lam_svg_desc *self = lami_copy(&paper, 1, sizeof paper);
    if (!self)
        return LAM_ERROR_MEMORY;
    const lam_status status = lam_driver_create(&svg_class, self, out);
    if (status != LAM_OK)
        lam_free(self);
    return status;
}

const char *lam_svg_document(lam_target *target) {
    return lam_target_native(target, "svg");
}
