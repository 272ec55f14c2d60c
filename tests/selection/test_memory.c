#include "top_view.h"

static lam_status pick_and_select(lam_object *first) {
    lam_selection *named;
    lam_status status = lam_context_add_selection(
        context, "named", LAM_DESC(lam_highlight_style, .show_through = true), &named);
    if (status == LAM_OK)
        status = lam_selection_apply_object(named, LAM_SCHEME_ADD, first);
    lam_context_set_selection_modes(context, LAM_SELECT_FACES | LAM_SELECT_EDGES);
    if (status == LAM_OK)
        status = lam_context_hover_at(context, view, column_of(19), row_of(0), NULL);
    lam_snap snap = LAM_INIT(lam_snap);
    if (status == LAM_OK)
        status = lam_context_snap(context, view, column_of(19), row_of(0), NULL, &snap);
    const double lasso[] = {0, 0, 200, 0, 200, 200, 0, 200};
    if (status == LAM_OK)
        status = lam_context_select_region(
            context, view,
            LAM_DESC(lam_region, .lasso = lasso, .lasso_count = 4, .visible_only = true), NULL,
            LAM_SCHEME_REPLACE);
    return status;
}

Test(memory, any_failed_allocation_gives_an_error_or_the_right_selection) {
    test_watch_allocations();
    bool failed = true;
    size_t live = 0;
    for (size_t n = 1; failed; n++) {
        open_top_view();
        cr_ok(lam_camera_set_projection(lam_view_camera(view), LAM_PERSPECTIVE));
        lam_object *first = show_plate(0, 0, 20, 0);
        show_plate(0, 0, 10, -10);
        test_fail_allocation(n);
        const lam_status status = pick_and_select(first);
        failed = test_allocation_failed();
        test_fail_allocation(0);
        if (status != LAM_OK)
            cr_fails(status, LAM_ERROR_MEMORY);
        /* The top face with its four edges. */
        cr_near((double)lam_selection_count(selection), status == LAM_OK ? 5 : 0, 0);
        cr_assert_eq(pick_at(0, 0).object, first);
        close_top_view();
        live = n == 1 ? test_live_blocks() : live;
        cr_near((double)test_live_blocks(), (double)live, 0);
    }
}
