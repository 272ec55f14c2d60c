/* Putting a context together from its parts, each of which uses the context in turn. */
#include "ais/context/context.h"

#include "ais/measure/measurements.h"
#include "prsmgr/display.h"

lam_status lam_context_create(const lam_context_desc *desc, lam_context **out) {
    LAMI_CLEAR_RESULT(out);
    lam_context_desc options;
    LAMI_TRY(LAMI_READ_DESC(options, desc));
    lam_context *context = lam_alloc(1, sizeof(*context));
    if (!context)
        return LAM_ERROR_MEMORY;
    lam_status status = lami_manager_init(&context->manager, context);
    if (status == LAM_OK)
        status = lami_manipulators_install(context);
    if (status == LAM_OK) /* Its hook runs before those that use its shapes. */
        status = lami_refining_install(context);
    if (status == LAM_OK)
        status = lami_sections_install(context);
    if (status == LAM_OK)
        status = lami_hidden_lines_install(context);
    if (status == LAM_OK)
        status = lami_badges_install(context);
    if (status == LAM_OK)
        status = lami_measurements_install(context);
    if (status == LAM_OK && options.display_mode != 0)
        status = lam_object_set_display_mode(context->manager.root, options.display_mode);
    if (status == LAM_OK)
        *out = context;
    else
        lam_context_destroy(context);
    return status;
}

void lam_context_destroy(lam_context *context) {
    if (context)
        lami_manager_finish(&context->manager);
    lam_free(context);
}
