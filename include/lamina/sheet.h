/** Sheets: technical drawings of shapes, ready to send. A sheet has three views and an isometric
 * one at one scale, with centre lines, overall dimensions, a frame and a title block.
 *
 *  It is plain data, which lam_sheet_write() of exchange.h saves as SVG, PDF or DXF. Its lengths
 *  are millimetres on paper, from the bottom left corner, with y up and z zero. */
#pragma once
#include <lamina/camera.h>
#include <lamina/drawing.h>
#include <lamina/text.h>
LAM_BEGIN_DECLS

/** All lie with their long side across. */
typedef enum lam_paper {
    LAM_PAPER_DEFAULT, /**< A3. */
    LAM_PAPER_A0,
    LAM_PAPER_A1,
    LAM_PAPER_A2,
    LAM_PAPER_A3,
    LAM_PAPER_A4,
    LAM_PAPER_ANSI_A,
    LAM_PAPER_ANSI_B,
    LAM_PAPER_ANSI_C,
    LAM_PAPER_ANSI_D,
    LAM_PAPER_ANSI_E
} lam_paper;

typedef enum lam_sheet_angle {
    LAM_ANGLE_DEFAULT, /**< First on A sizes, and third on ANSI ones. */
    LAM_ANGLE_FIRST,   /**< The top view lies below the front, and the left one to its right. */
    LAM_ANGLE_THIRD    /**< The top view lies above the front, and the right one to its right. */
} lam_sheet_angle;

/** The isometric view and sections never show hidden lines. */
typedef enum lam_sheet_hidden {
    LAM_HIDDEN_DEFAULT, /**< Dashed for up to 20 parts; an assembly of more would be unreadable. */
    LAM_HIDDEN_DASHED,
    LAM_HIDDEN_OMITTED
} lam_sheet_hidden;

/** The longest text of a title block's field, in bytes. */
#define LAM_MAX_FIELD_SIZE 255

typedef struct lam_sheet_desc {
    size_t struct_size;
    const lam_placed_shape *parts;
    size_t part_count;
    /** They cut the views that look into one of the cuts, and those are hatched. The others show
     * the parts whole, and a single plane as a chain line. */
    const lam_clip_plane *clip_planes;
    size_t clip_plane_count;
    double
        unit_mm; /**< The parts' unit in millimetres. Default: 1, which the sheet calls assumed. */
    /** Paper over life, such as 0.5 for 1:2. Default: the largest of 1, 2 and 5 times a power of
     * ten that fits. */
    double scale;
    /** The title block's fields, in UTF-8. Each may be NULL, and is then left blank. */
    const char *title, *number, *material, *revision, *author, *date;
    lam_paper paper;
    lam_sheet_angle angle;
    lam_sheet_hidden hidden;
    lam_up_axis up;
    bool inches; /**< Dimensions are in inches, rather than millimetres. */
    uint8_t reserved[7];
} lam_sheet_desc;

typedef enum lam_sheet_layer {
    LAM_SHEET_VISIBLE, /**< Edges, silhouettes and the outlines of sections. */
    LAM_SHEET_TANGENT, /**< Visible edges where faces meet smoothly. */
    LAM_SHEET_HIDDEN,
    LAM_SHEET_CENTER,
    LAM_SHEET_HATCH,
    LAM_SHEET_CUTTING_PLANE,
    LAM_SHEET_DIMENSIONS,
    LAM_SHEET_FRAME,
    LAM_SHEET_TITLE_BLOCK
} lam_sheet_layer;

/** How the lines of a layer are drawn. All are black. */
typedef struct lam_sheet_pen {
    const char *name; /**< Of the layer, in capital ASCII letters and underscores. */
    double width;
    size_t dash_count;
    double dashes[4]; /**< A dash and a gap in turn. */
} lam_sheet_pen;

typedef enum lam_sheet_curve_kind {
    LAM_SHEET_POLYLINE,
    LAM_SHEET_ARC,     /**< Of a circle if its radii are equal, and otherwise of an ellipse. */
    LAM_SHEET_TRIANGLE /**< Three points that are filled: an arrowhead. */
} lam_sheet_curve_kind;

typedef struct lam_sheet_curve {
    lam_sheet_curve_kind kind;
    lam_sheet_layer layer;
    uint32_t first_point, point_count; /**< An arc's one point is its centre. */
    /** An arc is (radii[0] cos t, radii[1] sin t), turned by `rotation`, for t from `start` and on
     *  by `sweep`. Angles are counter-clockwise radians, and a whole arc sweeps exactly 2 pi. */
    double radii[2], rotation, start, sweep;
    /** Stretches the pen's dashes so that both ends have one. It is 0 for a solid line. */
    double dash_scale;
} lam_sheet_curve;

/** One line of text. */
typedef struct lam_sheet_text {
    const char *text;
    lam_vec3 position; /**< On its baseline. */
    double size;       /**< Of the em square, in DejaVu Sans. Capitals are 0.73 of it high. */
    double rotation;
    lam_text_align align;
    lam_sheet_layer layer;
} lam_sheet_text;

typedef struct lam_sheet {
    size_t struct_size;
    double width, height;
    double scale;
    const char *title;
    /** From the world to the paper, for the front, top, side and isometric views. z is the depth.
     */
    lam_transform views[4];
    size_t pen_count, curve_count, point_count, text_count;
    const lam_sheet_pen *pens; /**< By layer. */
    const lam_sheet_curve *curves;
    const lam_vec3 *points;
    const lam_sheet_text *texts;
} lam_sheet;

/** Lays out the parts that `desc` lists. Any thread may call it. Errors: LAM_ERROR_ARGUMENT if
 * there is nothing to draw, or no view looks into a cut; LAM_ERROR_LIMIT if the views do not fit at
 * the scale given, or a field is too long. */
LAM_API LAM_NODISCARD lam_status lam_sheet_create(const lam_sheet_desc *desc, lam_sheet **out);
LAM_API void lam_sheet_destroy(lam_sheet *sheet);

/** The same for all displayed shapes. `desc` gives no parts. */
LAM_API LAM_NODISCARD lam_status lam_context_create_sheet(lam_context *context,
                                                          const lam_sheet_desc *desc,
                                                          lam_sheet **out);

LAM_END_DECLS
