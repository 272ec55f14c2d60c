#include "software/raster/clipping.h"

#include "base/clip.h"
#include "base/linear.h"

/* What lies on a plane is kept, though floats miss it by this share of their size. */
#define ON_PLANE 1e-6

/* Where a sample's width changes depth by less than this, floats are off by a tenth of one. */
#define CLOSE_UP_STEP 1e-6F

static void set_local_plane(lami_item_planes *clipping, const lami_item *item, lam_plane plane) {
    const lam_array_data *data = item->data;
    const lam_plane pulled = lami_pull_plane(&item->instance->transform, plane);
    const double local[] = {pulled.a, pulled.b, pulled.c, lami_plane_value(pulled, data->origin)};
    memcpy(clipping->exact[clipping->count], local, sizeof local);
    double size = 0;
    for (int i = 0; i < 3; i++) {
        clipping->local[clipping->count][i] = (float)local[i];
        size = lami_max(size, lami_max(fabsf(data->min[i]), fabsf(data->max[i])));
    }
    const double tolerance =
        ON_PLANE * size * lami_length(lami_plane_normal(pulled)) + 1e-15 * fabs(plane.d);
    clipping->local[clipping->count][3] = (float)(local[3] + tolerance);
    clipping->tolerance[clipping->count] = (float)tolerance;
}

static void set_screen_plane(lami_item_planes *clipping, const lami_projection *projection,
                             lam_plane plane) {
    const lam_viewpoint *viewpoint = projection->viewpoint;
    const lam_vec3 normal = lami_map_vector(&viewpoint->rotation, lami_plane_normal(plane));
    const double offset = lami_plane_value(plane, viewpoint->eye);
    const double(*m)[4] = projection->to_eye;
    for (int i = 0; i < 4; i++)
        clipping->screen[clipping->count][i] = (float)(normal.x * m[0][i] + normal.y * m[1][i] +
                                                       normal.z * m[2][i] + offset * m[3][i]);
}

void lami_add_item_planes(lami_item_planes *clipping, const lami_projection *projection,
                          const lami_item *item, const lam_clip_plane *planes, size_t count) {
    LAMI_INVARIANT(clipping->count + count <= MAX_ITEM_PLANES);
    clipping->chain_ends |= (uint32_t)((uint64_t)lami_chain_ends(planes, count) << clipping->count);
    clipping->is_close_up =
        !projection->viewpoint->perspective && projection->depth_step[0] < CLOSE_UP_STEP;
    clipping->fitted = LAM_NONE;
    for (size_t i = 0; i < count; i++, clipping->count++) {
        set_local_plane(clipping, item, planes[i].plane);
        set_screen_plane(clipping, projection, planes[i].plane);
    }
}

static double apply_exactly(const double row[4], const float point[3]) {
    return row[0] * point[0] + row[1] * point[1] + row[2] * point[2] + row[3];
}

/* A plane's value is linear over the screen, so its values at the corners give it. */
void lami_fit_item_planes(lami_item_planes *clipping, const lami_item *item, lam_rect tile,
                          uint32_t triangle) {
    const float *corners[3];
    double p[3][2]; /* In samples of the tile. */
    for (size_t k = 0; k < 3; k++) {
        corners[k] =
            &item->data
                 ->positions[3 * (size_t)lam_array_index(item->data, 3 * (size_t)triangle + k)];
        for (int axis = 0; axis < 2; axis++) {
            const float *m = item->to_screen[axis];
            p[k][axis] =
                apply_exactly((double[]){m[0], m[1], m[2], m[3]}, corners[k]) / SUBSAMPLES -
                (axis ? tile.y : tile.x);
        }
    }
    const double u[] = {p[1][0] - p[0][0], p[1][1] - p[0][1]};
    const double v[] = {p[2][0] - p[0][0], p[2][1] - p[0][1]};
    const double area = u[0] * v[1] - v[0] * u[1];
    for (unsigned i = 0; i < clipping->count; i++) {
        const double first = apply_exactly(clipping->exact[i], corners[0]);
        const double along_u = apply_exactly(clipping->exact[i], corners[1]) - first;
        const double along_v = apply_exactly(clipping->exact[i], corners[2]) - first;
        const double across = area != 0 ? (along_u * v[1] - along_v * u[1]) / area : 0;
        const double down = area != 0 ? (along_v * u[0] - along_u * v[0]) / area : 0;
        float *screen = clipping->screen[i];
        screen[0] = (float)across;
        screen[1] = (float)down;
        screen[2] = 0;
        screen[3] = (float)(first - across * p[0][0] - down * p[0][1]);
    }
    clipping->fitted = triangle;
}

lami_box_side lami_classify_box(const lami_item_planes *clipping, const float min[3],
                                const float max[3]) {
    lami_box_side side = LAMI_WHOLE;
    lami_box_side chain = LAMI_GONE;
    for (unsigned i = 0; i < clipping->count; i++) {
        const float *plane = clipping->local[i];
        const vfloat low = apply_row(plane, box_corners(min, max, 0));
        const vfloat high = apply_row(plane, box_corners(min, max, CORNER_VECTORS - 1));
        if (mask_bits(is_less(low, splat(0)) & is_less(high, splat(0))) != ALL_LANES)
            chain = any_lane(is_less(lesser(low, high), splat(0))) ? LAMI_MIN(chain, LAMI_CROSSING)
                                                                   : LAMI_WHOLE;
        if (clipping->chain_ends >> i & 1U) {
            side = LAMI_MAX(side, chain);
            chain = LAMI_GONE;
        }
    }
    return side;
}

vmask lami_clip_primitives(const lami_item_planes *clipping, const vfloat3 *corners,
                           int corner_count, uint32_t crossed[LANES]) {
    vmask gone = {0};
    vint all_crossed = {0};
    vmask chain_keeps = {0};
    vint chain_crossed = {0};
    for (unsigned i = 0; i < clipping->count; i++) {
        vfloat low = apply_row(clipping->local[i], corners[0]);
        vfloat high = low;
        for (int corner = 1; corner < corner_count; corner++) {
            const vfloat value = apply_row(clipping->local[i], corners[corner]);
            low = lesser(low, value);
            high = greater(high, value);
        }
        /* What only touches the plane from outside is gone, so that it leaves no stray samples. */
        chain_keeps |= is_at_most(splat(0), low);
        chain_crossed |= is_less(splat(2 * clipping->tolerance[i]), high) & (int32_t)(1U << i);
        if (clipping->chain_ends >> i & 1U) {
            gone |= ~chain_keeps & are_equal_ints(chain_crossed, splat_int(0));
            all_crossed |= ~chain_keeps & chain_crossed;
            chain_keeps = chain_crossed = splat_int(0);
        }
    }
    store_ints(crossed, all_crossed);
    return gone;
}

vmask lami_clip_samples(const lami_item_planes *clipping, uint32_t crossed, vfloat3 samples) {
    vmask gone = {0};
    vmask chain_removes = splat_int(-1);
    bool is_chain_crossed = false;
    for (unsigned i = 0; i < clipping->count; i++) {
        if (crossed >> i & 1U) {
            chain_removes &= is_negative(apply_row(clipping->screen[i], samples));
            is_chain_crossed = true;
        }
        if (clipping->chain_ends >> i & 1U && is_chain_crossed) {
            gone |= chain_removes;
            chain_removes = splat_int(-1);
            is_chain_crossed = false;
        }
    }
    return gone;
}
