/* Targets: pixels of the driver's or the host's, and the views that draw on them. */
#include "software/driver.h"

static lam_status adopt_surface(const lam_target_desc *desc, lam_software_surface *surface) {
    if (strcmp(desc->surface_name, LAM_SOFTWARE_SURFACE) != 0)
        return lam_fail(LAM_ERROR_UNSUPPORTED, "the software driver has no surface named \"%s\"",
                        desc->surface_name);
    lam_software_surface given;
    LAMI_TRY(LAMI_READ_DESC(given, desc->surface));
    LAMI_REQUIRE(given.pixels && (uintptr_t)given.pixels % 4 == 0,
                 "a software surface needs pixels that are aligned to 4 bytes");
    LAMI_REQUIRE(given.stride == 0 || (given.stride % 4 == 0 && given.stride >= surface->stride),
                 "a stride of %zu bytes is not a multiple of 4 that holds %d pixels", given.stride,
                 desc->width);
    surface->pixels = given.pixels;
    surface->stride = given.stride ? given.stride : surface->stride;
    return LAM_OK;
}

static void forget_views(lami_software_target *target) {
    while (target->views)
        lami_software_move_view(target->views, NULL);
}

lam_status lami_software_configure_target(void *self, const lam_target_desc *desc, void **state) {
    (void)self;
    lami_software_target made = {
        .surface = {.struct_size = sizeof(lam_software_surface),
                    .stride = (size_t)desc->width * 4,
                    .width = desc->width,
                    .height = desc->height,
                    .samples = 1},
    };
    if (desc->surface_name) {
        LAMI_TRY(adopt_surface(desc, &made.surface));
    } else {
        made.own_block = lami_alloc_aligned((size_t)desc->height, made.surface.stride);
        made.surface.pixels = made.own_block;
        if (!made.own_block)
            return LAM_ERROR_MEMORY;
    }
    lami_software_target *target = *state ? *state : lam_alloc(1, sizeof *target);
    if (!target) {
        lami_free_aligned(made.own_block);
        return LAM_ERROR_MEMORY;
    }
    forget_views(target);
    lami_free_aligned(target->own_block);
    *target = made;
    *state = target;
    return LAM_OK;
}

void lami_software_destroy_target(void *self, void *state) {
    (void)self;
    lami_software_target *target = state;
    forget_views(target);
    lami_free_aligned(target->own_block);
    lam_free(target);
}

void lami_software_move_view(lami_software_view *view, lami_software_target *target) {
    if (view->target) {
        lami_software_view **link = &view->target->views;
        while (*link != view)
            link = &(*link)->next;
        *link = view->next;
    }
    view->has_kept_frame &= view->target == target;
    view->target = target;
    if (!target)
        return;
    for (lami_software_view *other = target->views; other; other = other->next)
        if (lami_rect_intersection(other->canvas.shape.scissor, view->canvas.shape.scissor).width)
            other->has_kept_frame = false;
    view->next = target->views;
    target->views = view;
}

lam_status lami_software_read(void *self, void *state, const lam_read_request *request) {
    (void)self;
    const lam_rect rect = request->rect;
    if (request->kind == LAM_READ_COLOR) {
        const lam_software_surface *surface = &((const lami_software_target *)state)->surface;
        const size_t row_size = (size_t)rect.width * 4;
        for (size_t y = 0; y < (size_t)rect.height; y++)
            memcpy((uint8_t *)request->pixels + y * row_size,
                   surface->pixels + (rect.y + y) * surface->stride + (size_t)rect.x * 4, row_size);
        return LAM_OK;
    }
    const lami_software_view *view = request->view_state;
    if (!view || view->canvas.shape.viewport.width != rect.width ||
        view->canvas.shape.viewport.height != rect.height ||
        (request->kind == LAM_READ_INSTANCES && !view->canvas.has_instances))
        return lam_fail(LAM_ERROR_STATE, "the view has not drawn what is to be read");
    lami_canvas_read(&view->canvas, request->kind, request->pixels);
    return LAM_OK;
}

const void *lami_software_native(void *self, void *state, const char *name) {
    (void)self;
    const lami_software_target *target = state;
    return strcmp(name, LAM_SOFTWARE_SURFACE) == 0 ? &target->surface : NULL;
}
