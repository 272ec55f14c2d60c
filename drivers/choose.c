#include "base/base.h"
#include "base/platform.h"

#include <lamina/choice.h>
#include <lamina/software.h>

#include <stdio.h>

static void explain(const lam_driver_choice *choice, const char *reason, const char *detail) {
    if (choice->reason)
        snprintf(choice->reason, choice->reason_size, "%s%s", reason, detail);
}

/* Leaves `*out` NULL if OpenGL would be missing or slower than the software driver. */
static lam_status try_hardware(const lam_driver_choice *choice, lam_driver **out) {
    /* Starting an emulated OpenGL only to turn it down takes longer than most renderings. */
    if (!(choice->opengl && choice->opengl->loader) && !lami_may_have_gpu()) {
        explain(choice, "software, because this machine has no GPU device", "");
        return LAM_OK;
    }
    lam_status status = lam_opengl_driver_create(choice->opengl, out);
    if (status == LAM_ERROR_DEVICE || status == LAM_ERROR_UNSUPPORTED) {
        explain(choice, "software, because OpenGL is not available: ", lam_error_message());
        return LAM_OK;
    }
    LAMI_TRY(status);

    lam_driver_info info = LAM_INIT(lam_driver_info);
    status = lam_driver_get_info(*out, &info);
    if (status == LAM_OK && info.accelerated) {
        explain(choice, "opengl, because there is a hardware GPU: ", info.device);
        return LAM_OK;
    }
    if (status == LAM_OK)
        explain(choice, "software, because OpenGL has no hardware GPU here: ", info.device);
    lam_driver_destroy(*out);
    *out = NULL;
    return status;
}

lam_status lam_driver_open(const lam_driver_choice *choice, lam_driver **out) {
    LAMI_CLEAR_RESULT(out);
    lam_driver_choice wanted;
    LAMI_TRY(LAMI_READ_DESC(wanted, choice));
    if (!wanted.name || strcmp(wanted.name, "auto") == 0) {
        LAMI_TRY(try_hardware(&wanted, out));
        return *out ? LAM_OK : lam_software_driver_create(NULL, out);
    }
    lam_opengl_desc opengl;
    LAMI_TRY(LAMI_READ_DESC(opengl, wanted.opengl));
    const bool is_es = strcmp(wanted.name, "opengl-es") == 0;
    opengl.es |= is_es;
    const bool is_opengl = is_es || strcmp(wanted.name, "opengl") == 0;
    LAMI_REQUIRE(is_opengl || strcmp(wanted.name, "software") == 0,
                 "there is no driver \"%s\": choose auto, software, opengl or opengl-es",
                 wanted.name);
    explain(&wanted, wanted.name, ", as asked");
    return is_opengl ? lam_opengl_driver_create(&opengl, out)
                     : lam_software_driver_create(NULL, out);
}
