/* What stands behind opengl.h in a build without the driver. */
#include <lamina/opengl.h>

#include "base/base.h"

static lam_status refuse(void) {
    return lam_fail(LAM_ERROR_UNSUPPORTED, "Lamina was built without its OpenGL driver");
}

lam_status lam_opengl_driver_create(const lam_opengl_desc *desc, lam_driver **out) {
    (void)desc;
    LAMI_CLEAR_RESULT(out);
    return refuse();
}

void lam_opengl_driver_lose_context(lam_driver *driver) {
    (void)driver;
}

lam_status lam_opengl_driver_replace_context(lam_driver *driver, const lam_opengl_desc *desc) {
    (void)driver, (void)desc;
    return refuse();
}
