/* A sheet from start to end: the layout, the four views with their notes, and the frame. */
#include "ais/context/context.h"
#include "ais/hidden_lines/drawing.h"
#include "ais/sheets/figure.h"
#include "ais/sheets/notes.h"
#include "ais/sheets/title_block.h"
#include "base/clip.h"

/* By default, an assembly of more parts has no hidden lines. */
#define MOST_DASHED_PARTS 20

#define INCH 25.4

static lam_status check_parts(const lam_sheet_desc *desc) {
    LAMI_REQUIRE(desc->parts && desc->part_count > 0, "there are no parts to draw on a sheet");
    LAMI_REQUIRE(desc->part_count <= INT32_MAX / 2, "a sheet has too many parts");
    lam_clip_plane planes[LAM_MAX_CLIP_PLANES];
    for (size_t i = 0; i < desc->part_count; i++) {
        const lam_placed_shape *part = &desc->parts[i];
        LAMI_REQUIRE(part->shape && lami_transform_is_finite(&part->transform),
                     "part %zu has no shape, or a transform that is not finite", i);
        LAMI_TRY(lami_clip_normalize(part->clip_planes, part->clip_plane_count, planes));
    }
    return lami_clip_normalize(desc->clip_planes, desc->clip_plane_count, planes);
}

static lam_status check_desc(const lam_sheet_desc *desc) {
    LAMI_REQUIRE((unsigned)desc->paper <= LAM_PAPER_ANSI_E &&
                     (unsigned)desc->angle <= LAM_ANGLE_THIRD &&
                     (unsigned)desc->hidden <= LAM_HIDDEN_OMITTED && (unsigned)desc->up <= LAM_UP_Y,
                 "a sheet's paper, angle, hidden lines or up axis is none of those listed");
    LAMI_REQUIRE(desc->scale >= 0 && desc->unit_mm >= 0 && isfinite(desc->scale + desc->unit_mm),
                 "a sheet's scale and unit must be finite, and not negative");
    const char *fields[] = {desc->title,    desc->number, desc->material,
                            desc->revision, desc->author, desc->date};
    for (size_t i = 0; i < LAMI_COUNT(fields); i++)
        if (fields[i] && strlen(fields[i]) > LAM_MAX_FIELD_SIZE)
            return lam_fail(LAM_ERROR_LIMIT, "a field of a title block holds %d bytes at most",
                            LAM_MAX_FIELD_SIZE);
    return check_parts(desc);
}

static bool shows_hidden(const lam_sheet_desc *desc, const lami_sheet_layout *layout, size_t view) {
    return view != LAMI_ISO_VIEW && !layout->views[view].is_cut &&
           (desc->hidden == LAM_HIDDEN_DEFAULT ? desc->part_count <= MOST_DASHED_PARTS
                                               : desc->hidden == LAM_HIDDEN_DASHED);
}

/* Each of the three sizes shows in two views, and is given in the first that is not cut. */
static void draw_dimensions(lami_paper *paper, const lami_sheet_layout *layout,
                            const lam_sheet_desc *desc, size_t view, const lami_marks *outline) {
    static const struct {
        size_t view;
        bool is_height;
    } places[3][2] = {{{LAMI_FRONT_VIEW, false}, {LAMI_TOP_VIEW, false}},
                      {{LAMI_FRONT_VIEW, true}, {LAMI_SIDE_VIEW, true}},
                      {{LAMI_TOP_VIEW, true}, {LAMI_SIDE_VIEW, false}}};
    for (size_t size = 0; size < 3 && !layout->views[view].is_cut; size++) {
        const size_t choice = layout->views[places[size][0].view].is_cut;
        if (places[size][choice].view == view)
            lami_draw_dimension(paper, outline, places[size][choice].is_height,
                                1 / (layout->scale * (desc->inches ? INCH : 1)),
                                desc->inches ? 4 : 3);
    }
}

static lam_status draw_view(lami_paper *paper, const lami_sheet_layout *layout,
                            const lam_sheet_desc *desc, size_t view, lami_axes *axes) {
    lami_sheet_figure figure = {0};
    const lam_status status =
        lami_draw_sheet_figure(desc, &layout->views[view], shows_hidden(desc, layout, view),
                               view == LAMI_ISO_VIEW ? NULL : axes, &figure);
    if (status == LAM_OK) {
        lami_ink_marks(paper, &figure.outline);
        lami_ink_marks(paper, &figure.aids);
        draw_dimensions(paper, layout, desc, view, &figure.outline);
    }
    lami_sheet_figure_finish(&figure);
    paper->result.views[view] = layout->views[view].to_paper;
    return status == LAM_OK ? paper->status : status;
}

/* The top view is asked first, since it has room beside it. */
static void mark_section(lami_paper *paper, const lami_sheet_layout *layout, lam_plane plane) {
    const size_t order[] = {LAMI_TOP_VIEW, LAMI_SIDE_VIEW, LAMI_FRONT_VIEW};
    bool is_marked = false;
    for (size_t i = 0; i < LAMI_COUNT(order) && !is_marked; i++)
        is_marked = lami_draw_cutting_plane(paper, &layout->views[order[i]], plane);
    for (size_t i = 0; i < LAMI_COUNT(order) && is_marked; i++)
        if (layout->views[order[i]].is_cut)
            lami_draw_section_name(paper, &layout->views[order[i]]);
}

static lam_status draw_sheet(lami_paper *paper, const lami_sheet_layout *layout,
                             const lam_sheet_desc *desc) {
    paper->result = (lam_sheet){.width = layout->width,
                                .height = layout->height,
                                .scale = layout->scale,
                                .title = lami_paper_keep(paper, desc->title)};
    lami_draw_frame(paper, layout, desc);
    lami_axes axes = {0};
    lam_status status = paper->status;
    for (size_t view = 0; view < LAMI_VIEW_COUNT && status == LAM_OK; view++)
        status = draw_view(paper, layout, desc, view, &axes);
    lami_axes_finish(&axes);
    LAMI_TRY(status);
    if (desc->clip_plane_count == 1)
        mark_section(paper, layout, desc->clip_planes->plane);
    return lami_paper_publish(paper);
}

lam_status lam_sheet_create(const lam_sheet_desc *desc, lam_sheet **out) {
    LAMI_CLEAR_RESULT(out);
    lam_sheet_desc local;
    LAMI_TRY(LAMI_READ_DESC(local, desc));
    LAMI_TRY(check_desc(&local));
    lami_paper *paper = lam_alloc(1, sizeof(*paper));
    if (!paper)
        return LAM_ERROR_MEMORY;
    lami_sheet_layout layout;
    lam_status status = lami_sheet_layout_init(&layout, &local);
    if (status == LAM_OK)
        status = draw_sheet(paper, &layout, &local);
    lami_sheet_layout_finish(&layout);
    if (status == LAM_OK)
        *out = &paper->result;
    else
        lam_sheet_destroy(&paper->result);
    return status;
}

lam_status lam_context_create_sheet(lam_context *context, const lam_sheet_desc *desc,
                                    lam_sheet **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(context);
    lam_sheet_desc options;
    LAMI_TRY(LAMI_READ_DESC(options, desc));
    LAMI_REQUIRE(options.part_count == 0, "the context supplies the parts of its sheet");
    lami_part_list list = {0};
    lam_status status = lami_list_parts(&context->manager, NULL, &list);
    options.struct_size = sizeof(options);
    options.parts = list.parts.data;
    options.part_count = list.parts.count;
    if (status == LAM_OK)
        status = lam_sheet_create(&options, out);
    lami_part_list_finish(&list);
    return status;
}
