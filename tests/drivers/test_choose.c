#include "tests/support/support.h"

#include <lamina/choice.h>

#include <string.h>

static char reason[200];

static lam_driver_info open_and_describe(const char *name, const lam_opengl_desc *opengl,
                                         lam_driver **driver) {
    cr_ok(lam_driver_open(LAM_DESC(lam_driver_choice, .name = name, .opengl = opengl,
                                   .reason = reason, .reason_size = sizeof reason),
                          driver));
    lam_driver_info info = LAM_INIT(lam_driver_info);
    cr_ok(lam_driver_get_info(*driver, &info));
    cr_assert_eq(strstr(reason, info.name), reason, "the reason is \"%s\"", reason);
    return info;
}

Test(choice, a_name_gives_that_driver) {
    lam_driver *driver;
    cr_assert_str_eq(open_and_describe("software", NULL, &driver).name, "software");
    lam_driver_destroy(driver);
    if (lam_opengl_driver_create(NULL, &driver) != LAM_OK)
        cr_skip_test("%s", lam_error_message());
    lam_driver_destroy(driver);
    cr_assert_str_eq(open_and_describe("opengl", NULL, &driver).name, "opengl");
    lam_driver_destroy(driver);
}

Test(choice, auto_never_takes_an_emulated_opengl_and_says_why) {
    lam_driver *driver;
    const lam_driver_info info = open_and_describe(NULL, NULL, &driver);
    cr_assert_str_eq(info.name, info.accelerated ? "opengl" : "software");
    cr_assert(strstr(reason, "because"));
    lam_driver_destroy(driver);
}

static lam_opengl_function load_nothing(void *user, const char *name) {
    (void)user, (void)name;
    return NULL;
}

Test(choice, auto_falls_back_to_software_where_opengl_is_missing) {
    const lam_opengl_desc *missing = LAM_DESC(lam_opengl_desc, .loader = load_nothing);
    lam_driver *driver;
    cr_assert_str_eq(open_and_describe("auto", missing, &driver).name, "software");
    cr_assert(strstr(reason, "OpenGL is not available"));
    lam_driver_destroy(driver);
    cr_assert_neq(
        lam_driver_open(LAM_DESC(lam_driver_choice, .name = "opengl", .opengl = missing), &driver),
        LAM_OK);
}

static const char *describe_old_context(unsigned name) {
    return name == 0x1F02 /* GL_VERSION */ ? "2.1 Vintage" : "";
}

static lam_opengl_function load_old_opengl(void *user, const char *name) {
    (void)user;
    return strcmp(name, "glGetString") == 0 ? (lam_opengl_function)describe_old_context : NULL;
}

Test(choice, auto_falls_back_to_software_where_opengl_is_too_old) {
    const lam_opengl_desc *old = LAM_DESC(lam_opengl_desc, .loader = load_old_opengl);
    lam_driver *driver;
    if (lam_opengl_driver_create(old, &driver) == LAM_ERROR_UNSUPPORTED)
        cr_skip_test("%s", lam_error_message());
    cr_assert_str_eq(open_and_describe("auto", old, &driver).name, "software");
    cr_assert(strstr(reason, "3.3 or OpenGL ES 3.0 is needed") && strstr(reason, "2.1 Vintage"),
              "%s", reason);
    lam_driver_destroy(driver);
}

Test(choice, an_unknown_name_is_refused_with_the_known_ones) {
    lam_driver *driver;
    cr_fails(lam_driver_open(LAM_DESC(lam_driver_choice, .name = "vulkan"), &driver),
             LAM_ERROR_ARGUMENT);
    cr_assert_null(driver);
    cr_assert(strstr(lam_error_message(), "auto, software, opengl or opengl-es"));
}
