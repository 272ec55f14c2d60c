#include "software/raster/cuts.h"

#include "base/linear.h"

/* What lies on a plane is kept, though floats miss it by this share of their size. */
#define ON_PLANE 1e-6

static void set_local_plane(lami_cuts *cuts, const lami_item *item, lam_plane plane) {
    const lam_array_data *data = item->data;
    const lam_plane pulled = lami_pull_plane(&item->instance->transform, plane);
    const double local[] = {pulled.a, pulled.b, pulled.c, lami_plane_value(pulled, data->origin)};
    double size = 0;
    for (int i = 0; i < 3; i++) {
        cuts->local[cuts->count][i] = (float)local[i];
        size = lami_max(size, lami_max(fabsf(data->min[i]), fabsf(data->max[i])));
    }
    const double tolerance =
        ON_PLANE * size * lami_length(lami_plane_normal(pulled)) + 1e-15 * fabs(plane.d);
    cuts->local[cuts->count][3] = (float)(local[3] + tolerance);
    cuts->tolerance[cuts->count] = (float)tolerance;
}

static void set_screen_plane(lami_cuts *cuts, const lami_lens *lens, lam_plane plane) {
    const lam_viewpoint *viewpoint = lens->viewpoint;
    const lam_vec3 normal = lami_map_vector(&viewpoint->rotation, lami_plane_normal(plane));
    const double offset = lami_plane_value(plane, viewpoint->eye);
    const double(*m)[4] = lens->to_eye;
    for (int i = 0; i < 4; i++)
        cuts->screen[cuts->count][i] = (float)(normal.x * m[0][i] + normal.y * m[1][i] +
                                               normal.z * m[2][i] + offset * m[3][i]);
}

void lami_add_cuts(lami_cuts *cuts, const lami_lens *lens, const lami_item *item,
                   const lam_clip_plane *planes, size_t count) {
    for (size_t i = 0; i < count && cuts->count < MAX_CUTS; i++, cuts->count++) {
        set_local_plane(cuts, item, planes[i].plane);
        set_screen_plane(cuts, lens, planes[i].plane);
        if (i + 1 == count || !planes[i + 1].chained)
            cuts->chain_ends |= 1U << cuts->count;
    }
}

lami_side lami_cut_box(const lami_cuts *cuts, const float min[3], const float max[3]) {
    const vfloat3 corners = box_corners(min, max);
    lami_side side = LAMI_WHOLE;
    lami_side chain = LAMI_GONE;
    for (unsigned i = 0; i < cuts->count; i++) {
        const unsigned outside = mask_bits(is_less(apply_row(cuts->local[i], corners), splat(0)));
        if (outside != ALL_LANES)
            chain = outside ? LAMI_MIN(chain, LAMI_CROSSING) : LAMI_WHOLE;
        if (cuts->chain_ends >> i & 1U) {
            side = LAMI_MAX(side, chain);
            chain = LAMI_GONE;
        }
    }
    return side;
}

vmask lami_cut_primitives(const lami_cuts *cuts, const vfloat3 *corners, int corner_count,
                          uint32_t crossed[LANES]) {
    vmask gone = {0};
    vint all_crossed = {0};
    vmask chain_keeps = {0};
    vint chain_crossed = {0};
    for (unsigned i = 0; i < cuts->count; i++) {
        vfloat low = apply_row(cuts->local[i], corners[0]);
        vfloat high = low;
        for (int corner = 1; corner < corner_count; corner++) {
            const vfloat value = apply_row(cuts->local[i], corners[corner]);
            low = lesser(low, value);
            high = greater(high, value);
        }
        /* What only touches the plane from outside is gone, so that it leaves no stray samples. */
        chain_keeps |= is_at_most(splat(0), low);
        chain_crossed |= is_less(splat(2 * cuts->tolerance[i]), high) & (int32_t)(1U << i);
        if (cuts->chain_ends >> i & 1U) {
            gone |= ~chain_keeps & are_equal_ints(chain_crossed, splat_int(0));
            all_crossed |= ~chain_keeps & chain_crossed;
            chain_keeps = chain_crossed = splat_int(0);
        }
    }
    store_ints(crossed, all_crossed);
    return gone;
}

vmask lami_cut_samples(const lami_cuts *cuts, uint32_t crossed, vfloat3 samples) {
    vmask gone = {0};
    vmask chain_cuts = splat_int(-1);
    bool is_chain_crossed = false;
    for (unsigned i = 0; i < cuts->count; i++) {
        if (crossed >> i & 1U) {
            chain_cuts &= is_negative(apply_row(cuts->screen[i], samples));
            is_chain_crossed = true;
        }
        if (cuts->chain_ends >> i & 1U && is_chain_crossed) {
            gone |= chain_cuts;
            chain_cuts = splat_int(-1);
            is_chain_crossed = false;
        }
    }
    return gone;
}
