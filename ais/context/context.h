/* The context, as the rest of ais sees it. */
#pragma once
#include "prsmgr/caps.h"
#include "prsmgr/manager.h"

#include <lamina/context.h>

struct lam_context {
    lami_manager manager;
    /* Each is freed by its listener at LAMI_EVENT_DESTROY. */
    struct lami_selection *selection;
    struct lami_sections *sections;
    struct lami_refining *refining;
    struct lami_measurements *measurements;
    struct lami_hidden_lines *hidden_lines; /* Freed with the scene. */
    struct lami_boards *boards;             /* Likewise. */
};

lam_status lami_badges_install(lam_context *context);
lam_status lami_hidden_lines_install(lam_context *context);
lam_status lami_manipulators_install(lam_context *context);
lam_status lami_refining_install(lam_context *context);
lam_status lami_sections_install(lam_context *context);

/* A running count of the boxes that refinement has tested; for tests. */
uint64_t lami_refining_work(const lam_context *context);

/* Brings a view's caps up to date and gives them, or NULL, until the next edit or redraw. */
lam_status lami_context_caps(lam_context *context, lam_view *view, const lami_caps **out);

/* A running count of the objects and sections that a view's updates have looked at; for tests. */
uint64_t lami_sections_work(const lam_context *context, const lam_view *view);

/* The same for the steps of hidden-line mode, in all views. */
uint64_t lami_hidden_lines_work(const lam_context *context);

/* Checks every invariant of a context and its scene; for tests. Errors: LAM_ERROR_STATE. */
lam_status lami_context_check(const lam_context *context);
