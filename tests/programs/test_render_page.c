/* Saving a web page, with a stand-in for its viewer. bindings/web/test opens real ones. */
#define _POSIX_C_SOURCE 200809L
#include "run.h"

#include <lamina/exchange.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void set_up(void) {
    write_cube();
    cr_assert_eq(chdir(test_temporary_path("")), 0);
}

TestSuite(page, .init = set_up);

static const char *read_text(const char *name) {
    static char text[1 << 16];
    FILE *file = fopen(name, "rb");
    cr_assert(file, "%s", name);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

#ifdef _WIN32 /* It allows no more of HTML's marks in the name of a file. */
#define MARKS "&b;"
#define ESCAPED_MARKS "&#38;b;"
#else
#define MARKS "<b>\"&"
#define ESCAPED_MARKS "&#60;b&#62;&#34;&#38;"
#endif

Test(page, holds_the_viewer_and_the_model_and_its_name_as_text) {
    write_text("viewer.js", "standIn();");
    cr_assert_eq(setenv("LAMINA_WEB_VIEWER", "viewer.js", 1), 0);
    cr_assert_eq(rename("cube.obj", MARKS ".obj"), 0);
    render_ok(MARKS ".obj -o a.html");
    const char *page = read_text("a.html");
    cr_assert(strstr(page, "<script type=\"module\">\nstandIn();</script>"), "%s", page);
    cr_assert(strstr(page, "<title>" ESCAPED_MARKS) && !strstr(page, "<b>"), "%s", page);
    cr_assert(strstr(page, ";base64,H4sI"), "%s", page); /* The three bytes that begin a gzip. */
}

Test(page, a_missing_viewer_is_named_and_the_old_page_stays) {
    write_text("a.html", "old");
    cr_assert_eq(setenv("LAMINA_WEB_VIEWER", "absent.js", 1), 0);
    const outcome *result = run_render("cube.obj -o a.html");
    cr_assert(result->status == 1 && strstr(result->err, "absent.js"), "%s", result->err);
    cr_assert_str_eq(read_text("a.html"), "old");
}

/* No viewer lies beside the library that the tests link. */
Test(page, a_build_without_the_viewer_says_what_is_missing) {
    cr_assert_eq(unsetenv("LAMINA_WEB_VIEWER"), 0);
    lam_model *model = NULL;
    cr_ok(lam_model_read("cube.obj", NULL, &model));
    cr_assert_eq(lam_object_save(lam_model_root(model), "a.html", NULL), LAM_ERROR_UNSUPPORTED);
    cr_assert(strstr(lam_error_message(), "scripts/web"), "%s", lam_error_message());
    lam_model_destroy(model);
}
