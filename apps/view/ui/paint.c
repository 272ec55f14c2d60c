/* From draw commands to primitives: one array of triangles, one of smooth lines, and a label for
 * each text. A 2D-persistent structure has y up, so positions below the top left corner are
 * negative. */
#include "panel.h"

#include "apps/common/terminal.h"

#include <math.h>

enum { CORNER_POINTS = 5, OUTLINE_POINTS = 4 * CORNER_POINTS };

#define QUARTER_TURN 1.5707963F
#define ICON_LINE_WIDTH 1.3F

typedef struct vertices {
    float *positions;
    uint8_t *colors;
    size_t count, capacity;
    const draw_command *source; /* Gives the next vertices their colour. */
    bool has_failed;
} vertices;

static bool grow(vertices *list) {
    const size_t capacity = 2 * list->capacity + 256;
    float *positions = lam_realloc(list->positions, capacity, 3 * sizeof *positions);
    list->positions = positions ? positions : list->positions;
    uint8_t *colors = positions ? lam_realloc(list->colors, capacity, 4) : NULL;
    list->colors = colors ? colors : list->colors;
    list->capacity = colors ? capacity : list->capacity;
    list->has_failed |= !colors;
    return colors != NULL;
}

static void add_vertex(vertices *list, float x, float y) {
    if (list->count == list->capacity && !grow(list))
        return;
    const uint32_t color = list->source->color;
    const float position[3] = {x, -y, 0};
    const uint8_t rgba[4] = {(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color, 255};
    memcpy(list->positions + 3 * list->count, position, sizeof position);
    memcpy(list->colors + 4 * list->count++, rgba, sizeof rgba);
}

static void add_fill(vertices *triangles, lam_rect r) {
    static const int corners[6][2] = {{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}};
    for (size_t i = 0; i < 6; i++)
        add_vertex(triangles, (float)(r.x + corners[i][0] * r.width),
                   (float)(r.y + corners[i][1] * r.height));
}

/* Triangles have jagged sides, so a smooth line runs around them. */
static void add_rounded(vertices *triangles, vertices *rims, lam_rect r, int radius) {
    float outline[OUTLINE_POINTS][2];
    for (int i = 0; i < OUTLINE_POINTS; i++) {
        const int corner = i / CORNER_POINTS;
        const float angle = QUARTER_TURN * (float)(i - corner) / (CORNER_POINTS - 1);
        const int x = corner == 0 || corner == 3 ? r.x + r.width - radius : r.x + radius;
        const int y = corner < 2 ? r.y + r.height - radius : r.y + radius;
        outline[i][0] = (float)x + ((float)radius - 0.5F) * cosf(angle);
        outline[i][1] = (float)y + ((float)radius - 0.5F) * sinf(angle);
    }
    for (int i = 0; i < OUTLINE_POINTS; i++) {
        const float *from = outline[i];
        const float *to = outline[(i + 1) % OUTLINE_POINTS];
        add_vertex(triangles, outline[0][0], outline[0][1]);
        add_vertex(triangles, to[0], to[1]);
        add_vertex(triangles, from[0], from[1]);
        if ((i + 1) % CORNER_POINTS == 0) { /* A straight side, whose last half pixel is filled. */
            continue;
        }
        add_vertex(rims, from[0], from[1]);
        add_vertex(rims, to[0], to[1]);
    }
    add_fill(triangles, (lam_rect){r.x, r.y + radius, r.width, r.height - 2 * radius});
    add_fill(triangles, (lam_rect){r.x + radius, r.y, r.width - 2 * radius, r.height});
}

static void add_stroke(void *user, const float from[2], const float to[2]) {
    vertices *lines = user;
    const lam_rect r = lines->source->area;
    const int left = r.x + (r.width - ICON_SIZE) / 2;
    const int top = r.y + (r.height - ICON_SIZE) / 2;
    add_vertex(lines, (float)left + from[0] + 0.5F, (float)top + from[1] + 0.5F);
    add_vertex(lines, (float)left + to[0] + 0.5F, (float)top + to[1] + 0.5F);
}

/* Frees the vertices, whatever `status` says of the groups before. */
static lam_status add_group(lam_status status, lam_structure *structure, vertices *list,
                            lam_primitive primitive, float width) {
    lam_array *array = NULL;
    if (list->has_failed)
        status = LAM_ERROR_MEMORY;
    if (status == LAM_OK && list->count > 0)
        status = lam_array_create(LAM_DESC(lam_array_desc, .primitive = primitive, .dynamic = true,
                                           .vertex_count = list->count,
                                           .positions = list->positions, .colors = list->colors),
                                  &array);
    if (array)
        status = lam_structure_add_group(structure, array,
                                         LAM_DESC(lam_aspect, .color = lam_rgb(0xFFFFFF),
                                                  .shading = LAM_SHADING_UNLIT, .width = width));
    lam_array_unref(array);
    lam_free(list->positions);
    lam_free(list->colors);
    return status;
}

static lam_status add_shapes(lam_structure *structure, const draw_list *list) {
    vertices triangles = {0};
    vertices rims = {0};
    vertices icons = {0};
    for (size_t i = 0; i < list->count; i++) {
        const draw_command *c = &list->commands[i];
        triangles.source = rims.source = icons.source = c;
        if (c->kind == DRAW_FILL)
            add_fill(&triangles, c->area);
        else if (c->kind == DRAW_ROUNDED)
            add_rounded(&triangles, &rims, c->area, c->size);
        else if (c->kind == DRAW_ICON)
            icon_trace(c->text, add_stroke, &icons);
    }
    lam_status status = add_group(LAM_OK, structure, &triangles, LAM_TRIANGLES, 0);
    status = add_group(status, structure, &rims, LAM_LINES, 1);
    return add_group(status, structure, &icons, LAM_LINES, ICON_LINE_WIDTH);
}

int text_width(const char *text, int size) {
    lam_text_metrics metrics = LAM_INIT(lam_text_metrics);
    if (lam_text_measure(LAM_DESC(lam_text_desc, .text = text, .size = size), &metrics) != LAM_OK)
        return 0;
    return (int)ceil(metrics.width);
}

static void shorten(const draw_command *c, char *text, size_t size) {
    SDL_strlcpy(text, c->text, size);
    const int width = text_width(text, c->size);
    if (width <= SDL_max(c->area.width, 0))
        return;
    size_t length = strlen(text);
    length = SDL_min(length, length * (size_t)c->area.width / (size_t)width + 4);
    do {
        length = SDL_utf8strlcpy(text, c->text, length); /* One character fewer each time. */
        SDL_strlcat(text, "…", size);
    } while (length > 0 && text_width(text, c->size) > c->area.width);
}

static lam_status make_label(draw_command *c, draw_list *before) {
    for (size_t i = 0; i < before->count; i++) {
        const draw_command *old = &before->commands[i];
        if (old->label && memcmp(old, c, offsetof(draw_command, label)) == 0) {
            c->label = lam_array_ref(old->label);
            return LAM_OK;
        }
    }
    char text[sizeof c->text + sizeof "…"];
    shorten(c, text, sizeof text);
    const int x = c->area.x + c->area.width * (int)c->align / 2;
    const double baseline = c->area.y + round(c->area.height / 2.0 + 0.36 * c->size);
    return lam_text_create(LAM_DESC(lam_text_desc, .text = text, .position = {x, -baseline, 0},
                                    .size = c->size, .color = lam_rgb(c->color), .align = c->align),
                           &c->label);
}

lam_status paint_commands(lam_structure *structure, draw_list *list, draw_list *before) {
    lam_structure_clear(structure);
    TRY(add_shapes(structure, list));
    for (size_t i = 0; i < list->count; i++) {
        draw_command *c = &list->commands[i];
        if (c->kind != DRAW_TEXT)
            continue;
        TRY(make_label(c, before));
        TRY(lam_structure_add_group(structure, c->label,
                                    LAM_DESC(lam_aspect, .color = lam_rgb(0xFFFFFF))));
    }
    return LAM_OK;
}
