/* Icons are strokes in a square of 20, with y down. "M" starts a polyline, and "A" is an arc: its
 * centre, its radius and two angles in degrees. */
#include "panel.h"

#include <math.h>

#define EYE "A 10 15 9 -146 -34 A 10 5 9 34 146"

static const struct {
    const char *name, *strokes;
} icons[] = {
    {"file", "M 2 16 2 3 7 3 9 5 16 5 16 8 M 2 16 5 8 19 8 16 16 2 16"},
    {"save", "M 3 3 14 3 17 6 17 17 3 17 3 3 M 6 3 6 7 12 7 12 3 M 6 17 6 11 14 11 14 17"},
    {"properties", "M 3 2 17 2 17 18 3 18 3 2 M 6 6 8 6 M 11 6 14 6 M 6 10 8 10 M 11 10 14 10 "
                   "M 6 14 8 14 M 11 14 14 14"},
    {"tree", "M 2 3 17 3 M 4 3 4 16 7 16 M 4 9 7 9 M 10 9 17 9 M 10 16 17 16"},
    {"eye", EYE " A 10 10 2 0 360"},
    {"hide", EYE " M 4 16 16 4"},
    {"isolate", "M 2 6 2 2 6 2 M 14 2 18 2 18 6 M 18 14 18 18 14 18 M 6 18 2 18 2 14 "
                "A 10 10 3.5 0 360"},
    {"move", "M 10 1 10 19 M 1 10 19 10 M 7 4 10 1 13 4 M 7 16 10 19 13 16 M 4 7 1 10 4 13 "
             "M 16 7 19 10 16 13"},
    {"section", "M 10 0 10 19 M 10 4 2 4 2 16 10 16 M 2 10 8 4 M 2 16 10 8 M 13 4 14 4 "
                "M 17 4 18 4 18 5 M 18 9 18 11 M 18 15 18 16 17 16 M 13 16 14 16"},
    {"explode", "M 8 8 12 8 12 12 8 12 8 8 M 6 6 2 2 M 2 6 2 2 6 2 M 14 6 18 2 M 14 2 18 2 18 6 "
                "M 6 14 2 18 M 2 14 2 18 6 18 M 14 14 18 18 M 14 18 18 18 18 14"},
    {"measure", "M 1 6 19 6 19 14 1 14 1 6 M 5 6 5 9 M 8 6 8 11 M 12 6 12 9 M 15 6 15 11"},
    {"fit", "M 2 6 2 2 6 2 M 14 2 18 2 18 6 M 18 14 18 18 14 18 M 6 18 2 18 2 14 "
            "M 6 6 14 6 14 14 6 14 6 6"},
    {"views", "M 2 3 18 3 18 17 2 17 2 3 M 10 3 10 17 M 2 10 18 10"},
    {"display", "M 2 5 11 5 M 15 5 18 5 A 13 5 2 0 360 M 2 10 4 10 M 8 10 18 10 A 6 10 2 0 360 "
                "M 2 15 9 15 M 13 15 18 15 A 11 15 2 0 360"},
    {"camera", "M 2 6 6 6 8 3 12 3 14 6 18 6 18 17 2 17 2 6 A 10 11 3 0 360"},
    {"statistics", "M 2 2 2 17 18 17 M 6 14 6 10 M 10 14 10 4 M 14 14 14 7"},
    {"help", "A 10 10 8.5 0 360 A 10 7.5 2.5 -180 60 M 11.2 9.7 10 10.7 10 12 M 10 14.2 10 15"},
    {"open", "M 6 8 10 12 14 8"},
    {"closed", "M 8 6 12 10 8 14"},
    {"close", "M 6 6 14 14 M 14 6 6 14"},
    {"group", "M 4 5 8 5 10 7 16 7 16 15 4 15 4 5"},
    {"leaf", "M 10 4 15 7 15 13 10 16 5 13 5 7 10 4 M 5 7 10 10 15 7 M 10 10 10 16"},
    {"note", "M 3 16 7 11 M 7 5 17 5 17 11 7 11 7 5 M 11 5 11 11"},
    {"view", "M 3 6 12 6 12 14 3 14 3 6 M 12 9 17 6 17 14 12 11"},
    {"layer", "M 10 4 17 8 10 12 3 8 10 4 M 3 12 10 16 17 12"},
    {"warning", "M 10 2 18 17 2 17 10 2 M 10 8 10 12 M 10 14 10 14.8"},
};

enum { ARC_STEPS = 24, MOST_NUMBERS = 32 };

static void trace_arc(const float numbers[5], icon_pen *line, void *user) {
    float points[ARC_STEPS + 1][2];
    for (int i = 0; i <= ARC_STEPS; i++) {
        const float degrees = numbers[3] + (numbers[4] - numbers[3]) * (float)i / ARC_STEPS;
        points[i][0] = numbers[0] + numbers[2] * cosf(degrees * 0.017453293F);
        points[i][1] = numbers[1] + numbers[2] * sinf(degrees * 0.017453293F);
        if (i > 0)
            line(user, points[i - 1], points[i]);
    }
}

static void trace(const char *strokes, icon_pen *line, void *user) {
    while (*strokes) {
        const char kind = *strokes++;
        float numbers[MOST_NUMBERS] = {0};
        size_t count = 0;
        for (char *end; count < MOST_NUMBERS && *strokes && !strchr("MA", *strokes);) {
            numbers[count++] = strtof(strokes, &end);
            strokes = end + strspn(end, " ");
        }
        if (kind == 'A')
            trace_arc(numbers, line, user);
        for (size_t i = 2; kind == 'M' && i < count; i += 2)
            line(user, &numbers[i - 2], &numbers[i]);
    }
}

void icon_trace(const char *name, icon_pen *line, void *user) {
    for (size_t i = 0; i < SDL_arraysize(icons); i++)
        if (strcmp(icons[i].name, name) == 0)
            trace(icons[i].strokes, line, user);
}
