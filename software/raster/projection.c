#include "software/raster/projection.h"

#include <math.h>

static void invert_projection(lami_projection *projection, const lami_tile *tile) {
    const lami_canvas *canvas = canvas_of(tile);
    const double(*p)[4] = projection->viewpoint->projection.m;
    const double w = p[3][2] * p[2][3] - p[3][3] * p[2][2];
    const double across = 2.0 / canvas->width;
    const double down = -2.0 / canvas->height;
    const double clip[2][4] = {{across, 0, 0, (tile->rect.x + 0.5) * across - 1},
                               {0, down, 0, (tile->rect.y + 0.5) * down + 1}};
    const double z[4] = {0, 0, -p[3][3] / w, p[2][3] / w};
    const double one[4] = {0, 0, p[3][2] / w, -p[2][2] / w};
    for (int i = 0; i < 4; i++) {
        for (int axis = 0; axis < 2; axis++)
            projection->to_eye[axis][i] =
                (clip[axis][i] - p[axis][2] * z[i] - p[axis][3] * one[i]) / p[axis][axis];
        projection->to_eye[2][i] = z[i];
        projection->to_eye[3][i] = one[i];
    }
}

void lami_projection_init(lami_projection *projection, const lami_tile *tile,
                          const lam_viewpoint *viewpoint) {
    const lami_canvas *canvas = canvas_of(tile);
    const double(*p)[4] = viewpoint->projection.m;
    const double(*r)[4] = viewpoint->rotation.m;
    const double half_width = SUBSAMPLES / 2.0 * canvas->width;
    const double half_height = SUBSAMPLES / 2.0 * canvas->height;
    projection->viewpoint = viewpoint;
    for (int i = 0; i < 4; i++) {
        double clip[4];
        for (int row = 0; row < 4; row++)
            clip[row] = i == 3 ? p[row][3]
                               : p[row][0] * r[0][i] + p[row][1] * r[1][i] + p[row][2] * r[2][i];
        double *column = projection->columns[i];
        column[0] = (clip[3] + clip[0]) * half_width - clip[3] * (SUBSAMPLES / 2.0);
        column[1] = (clip[3] - clip[1]) * half_height - clip[3] * (SUBSAMPLES / 2.0);
        column[2] = clip[2];
        column[3] = clip[3];
        for (int row = 0; row < 4; row++)
            projection->rows[row][i] = (float)column[row];
    }
    invert_projection(projection, tile);
    const double sample_size = viewpoint->pixel_size / canvas->shape.scale;
    projection->depth_step[0] = (float)(sample_size * p[2][2]);
    projection->depth_step[1] = viewpoint->perspective ? (float)sample_size : 0;
}

typedef double four_doubles __attribute__((vector_size(32), aligned(8)));
typedef float four_floats __attribute__((vector_size(16), aligned(4)));

void lami_project_item(const lami_projection *projection, lami_item *item) {
    const lam_vec3 origin = item->data->origin;
    const double eye[] = {projection->viewpoint->eye.x, projection->viewpoint->eye.y,
                          projection->viewpoint->eye.z};
    four_doubles model[3];
    LAMI_UNROLLED
    for (int i = 0; i < 3; i++) {
        const double *m = item->instance->transform.m[i];
        const double offset =
            (m[3] - eye[i]) + (m[0] * origin.x + m[1] * origin.y + m[2] * origin.z);
        model[i] = (four_doubles){m[0], m[1], m[2], offset};
    }
    const double(*columns)[4] = projection->columns;
    LAMI_UNROLLED
    for (int row = 0; row < 4; row++) {
        const four_doubles sum = columns[0][row] * model[0] + columns[1][row] * model[1] +
                                 columns[2][row] * model[2] +
                                 (four_doubles){0, 0, 0, columns[3][row]};
        *(four_floats *)item->to_screen[row] = __builtin_convertvector(sum, four_floats);
    }
}

/* The eye is where x, y and w are all 0. */
void lami_locate_eye(const lami_item *item, float eye[4]) {
    const float *x = item->to_screen[0];
    const float *y = item->to_screen[1];
    const float *z = item->to_screen[2];
    const float *w = item->to_screen[3];
    double point[3];
    double volume = 0;
    double toward_viewer = 0;
    for (int i = 0; i < 3; i++) {
        const int j = (i + 1) % 3;
        const int k = (i + 2) % 3;
        const double xy = (double)x[j] * y[k] - (double)x[k] * y[j];
        const double yw = (double)y[j] * w[k] - (double)y[k] * w[j];
        const double wx = (double)w[j] * x[k] - (double)w[k] * x[j];
        point[i] = -(xy * w[3] + yw * x[3] + wx * y[3]);
        volume += xy * w[i];
        toward_viewer += point[i] * z[i];
    }
    double divisor = volume;
    if (!item->viewpoint->perspective) {
        const double length = fabs(point[0]) + fabs(point[1]) + fabs(point[2]);
        divisor = toward_viewer < 0 ? -length : length;
    }
    for (int i = 0; i < 3; i++)
        eye[i] = (float)(point[i] / divisor);
    eye[3] = item->viewpoint->perspective ? 1 : 0;
}
