/* The real viewer's panels, menus and keys. */
#include "blocks.h"

#include <string.h>

TestSuite(view_panels, .fini = desktop_close);

#define SOFTWARE "--driver software"

enum { OFFSET_FIELD = 570 };

static void await_plane(lam_plane wanted) {
    const cJSON *line = await_line(EVENT("section"));
    cr_near_vec3(point(line, "values"), lami_plane_normal(wanted), 1e-9);
    cr_near(number(line, "values", 3), wanted.d, 1e-9);
}

static void type_offset(const char *text) {
    click((pixel){OFFSET_FIELD, BAR_MIDDLE});
    xdotool("type %s\r", text);
}

Test(view_panels, sections_go_to_typed_offsets_and_onto_faces_several_at_once) {
    enum { ADD = 76, PICK = 208, REMOVE = 720 };
    cr_assert(open_blocks(1, OPTIONS SOFTWARE));
    xdotool("key c");
    await_plane((lam_plane){0, 1, 0, -5});
    type_offset("2,5");
    await_plane((lam_plane){0, 1, 0, -2.5});
    type_offset("1x");
    await_line("is not a number");
    xdotool("key Escape");

    click((pixel){ADD, BAR_MIDDLE});
    await_plane((lam_plane){-1, 0, 0, 15});
    await_color(project(25, 5, 20), WHITE);
    click((pixel){PICK, BAR_MIDDLE});
    click(project(5, 7, 10));
    await_plane((lam_plane){0, 0, -1, 10});
    type_offset("3");
    await_plane((lam_plane){0, 0, -1, 7});
    xdotool("key Escape");
    await_color(project(30, 9, 5), GREY);
    await_color(project(30, 9, 15), WHITE);
    await_color(project(29, 0, 0.5), WHITE);

    xdotool("key c");
    click((pixel){REMOVE, BAR_MIDDLE});
    await_plane((lam_plane){0, 1, 0, -2.5});
    xdotool("key Escape");
    await_color(project(30, 9, 15), GREY);
    desktop_quit();
}

Test(view_panels, no_key_is_lost_in_a_slow_frame) {
    cr_assert(open_blocks(1, OPTIONS SOFTWARE));
    xdotool("key c");
    await_plane((lam_plane){0, 1, 0, -5});
    desktop_hold(true);
    type_offset("2.5");
    desktop_hold(false);
    await_plane((lam_plane){0, 1, 0, -2.5});

    /* From one field to another, and out of it. */
    desktop_hold(true);
    click((pixel){80, TREE_TOP - 18});
    xdotool("type tow");
    type_offset("7");
    xdotool("key Escape ctrl+f");
    xdotool("type cub");
    xdotool("key Escape");
    desktop_hold(false);
    await_line(EVENT("search") ",\"text\":\"tow\"");
    await_plane((lam_plane){0, 1, 0, -7});
    await_line(EVENT("search") ",\"text\":\"cub\"");
    await_line(EVENT("search") ",\"text\":\"\"");

    /* The letter that opens a field is not typed into it, whatever came before. */
    desktop_hold(true);
    xdotool("type bMine\r");
    xdotool("type bYours\r");
    desktop_hold(false);
    await_line("view \\\"Mine\\");
    await_line("view \\\"Yours\\");
    desktop_quit_unsaved();
}

Test(view_panels, a_capture_by_a_russian_keyboard_has_only_the_model) {
    enum { KEY_OF_S = 39, KEY_OF_F = 41, KEY_OF_Q = 24 };
    cr_assert(open_blocks(1, OPTIONS SOFTWARE " --aa none --mode shaded"));
    desktop_set_layout("ru");
    xdotool("key %d", KEY_OF_S);
    await_line("Saved lamina-001.png");
    lam_image *image;
    cr_ok(lam_image_load("lamina-001.png", &image));
    const size_t grey = test_count_pixels(image, (uint32_t)GREY << 8 | 0xFF, 1);
    const size_t white = test_count_pixels(image, 0xFFFFFFFF, 1);
    cr_assert(grey > 1000);
    cr_assert_eq(grey + white, (size_t)lam_image_width(image) * (size_t)lam_image_height(image));
    lam_image_unref(image);
    await_pixel(800 - 60, 600 - 26 - 40, WHITE, false); /* The cube is back. */
    xdotool("keydown ctrl key %d keyup ctrl", KEY_OF_F);
    await_line("Search the tree");
    xdotool("key %d", KEY_OF_S);
    await_line(EVENT("search") ",\"text\":\"ы\"");
    xdotool("keydown ctrl key %d keyup ctrl", KEY_OF_Q);
    desktop_await_end();
}

Test(view_panels, a_part_is_found_coloured_and_described) {
    cr_assert(open_blocks(1, OPTIONS SOFTWARE));
    xdotool("key F4 ctrl+f");
    await_line("Search the tree");
    xdotool("type OWE");
    cr_assert_eq(number(await_line(EVENT("search") ",\"text\":\"OWE\""), "values", 0), 1);
    click((pixel){80, TREE_TOP + TREE_ROW + 12}); /* Where the cube's row was. */
    await_box(EVENT("select"), lami_vec3(20, 0, 0), lami_vec3(30, 10, 20));
    const char *text = cJSON_GetStringValue(
        cJSON_GetObjectItem(await_line(EVENT("properties") ",\"text\":\"tower"), "text"));
    cr_assert(strstr(text, "Volume: ≈2000") && strstr(text, "Area: ≈1000"), "%s", text);

    choose_color(project(25, 0, 10));
    await_color(project(5, 0, 5), GREY);
    const pixel place = open_menu(project(25, 0, 10));
    click((pixel){place.x + 140, place.y + MENU_TRANSPARENCY});
    await_pixel(project(25, 0, 10).x, project(25, 0, 10).y, RED, false);
    open_menu(project(25, 0, 10));
    click((pixel){place.x + 60, place.y + MENU_RESET});
    await_color(project(25, 0, 10), GREY);
    desktop_quit();
}
