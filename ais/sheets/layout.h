/* Where the views of a sheet lie, and at what scale. */
#pragma once
#include "base/base.h"

#include <lamina/sheet.h>

enum { LAMI_FRONT_VIEW, LAMI_TOP_VIEW, LAMI_SIDE_VIEW, LAMI_ISO_VIEW, LAMI_VIEW_COUNT };

#define LAMI_TITLE_WIDTH 180.0
#define LAMI_TITLE_HEIGHT 34.0

typedef struct lami_sheet_view {
    lam_camera *camera;
    lam_transform to_paper;
    lam_box box; /* Of the whole parts, on paper. */
    bool is_cut;
} lami_sheet_view;

typedef struct lami_sheet_layout {
    const char *paper_name;
    double width, height;
    lam_box frame; /* The title block lies in its bottom right corner. */
    bool is_third_angle;
    double scale;
    double zoom; /* Millimetres on paper for a unit of the model. */
    lami_sheet_view views[LAMI_VIEW_COUNT];
} lami_sheet_layout;

/* Finish it after a failure too. */
lam_status lami_sheet_layout_init(lami_sheet_layout *layout, const lam_sheet_desc *desc);
void lami_sheet_layout_finish(lami_sheet_layout *layout);

/* Such as "1:2". */
void lami_format_scale(double scale, char *out, size_t size);
