#include "blocks.h"

#include <stdio.h>

struct sight sight;

void write_text(const char *name, const char *text) {
    FILE *file = fopen(test_temporary_path(name), "w");
    cr_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

void write_blocks(const char *name, int tower_height) {
    FILE *file = fopen(test_temporary_path(name), "w");
    cr_assert(file);
    for (int block = 0; block < 2; block++) {
        fprintf(file, "o %s\n", block ? "tower" : "cube");
        for (int i = 0; i < 8; i++)
            fprintf(file, "v %d %d %d\n", 20 * block + i % 2 * 10, i / 2 % 2 * 10,
                    i / 4 * (block ? tower_height : 10));
        fputs("f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\n"
              "f -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 -5 -1 -3\n",
              file);
    }
    fclose(file);
}

double number(const cJSON *line, const char *list, int index) {
    return cJSON_GetNumberValue(cJSON_GetArrayItem(cJSON_GetObjectItem(line, list), index));
}

lam_vec3 point(const cJSON *line, const char *name) {
    return lami_vec3(number(line, name, 0), number(line, name, 1), number(line, name, 2));
}

void await_view_of(const char *name) {
    char wanted[128];
    snprintf(wanted, sizeof wanted, EVENT("view") ",\"text\":\"%s\"", name);
    const cJSON *line = await_line(wanted);
    sight.x = number(line, "viewport", 0) + number(line, "viewport", 2) / 2;
    sight.y = number(line, "viewport", 1) + number(line, "viewport", 3) / 2;
    sight.scale =
        number(line, "viewport", 3) / cJSON_GetNumberValue(cJSON_GetObjectItem(line, "height"));
    sight.target = point(line, "target");
    sight.up = point(line, "up");
    sight.right = lami_normalize(lami_cross(lami_sub(sight.target, point(line, "eye")), sight.up));
}

void await_view(void) {
    await_view_of("blocks.obj");
}

pixel project(double x, double y, double z) {
    const lam_vec3 way = lami_sub(lami_vec3(x, y, z), sight.target);
    return (pixel){(int)(sight.x + sight.scale * lami_dot(way, sight.right)),
                   (int)(sight.y - sight.scale * lami_dot(way, sight.up))};
}

void click(pixel at) {
    xdotool("mousemove %d %d click 1", at.x, at.y);
}

void await_color(pixel at, uint32_t color) {
    await_pixel(at.x, at.y, color, true);
}

void await_box(const char *text, lam_vec3 min, lam_vec3 max) {
    const cJSON *line = await_line(text);
    cr_near_vec3(point(line, "min"), min, 1e-6);
    cr_near_vec3(point(line, "max"), max, 1e-6);
}

bool open_blocks(int scale, const char *arguments) {
    write_blocks("blocks.obj", 20);
    if (!desktop_open(scale, arguments))
        return false;
    cr_assert_eq(cJSON_GetNumberValue(cJSON_GetObjectItem(await_line(EVENT("open")), "objects")),
                 2);
    await_view();
    await_color(project(5, 5, 10), GREY);
    await_color(project(10, 0, -3), WHITE);
    return true;
}

pixel open_menu(pixel at) {
    xdotool("mousemove %d %d click 3", at.x, at.y);
    await_line(EVENT("menu"));
    return (pixel){at.x + 1 < 800 - 232 ? at.x + 1 : 800 - 232,
                   at.y + 1 < 600 - MENU_HEIGHT ? at.y + 1 : 600 - MENU_HEIGHT};
}

void choose_color(pixel at) {
    const pixel menu = open_menu(at);
    click((pixel){menu.x + 20, menu.y + MENU_COLORS});
    await_color(at, RED);
}
