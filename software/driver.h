/* The software driver's state, and the seam between its bookkeeping and its kernels. */
#pragma once
#include "software/canvas.h"

#include <lamina/software.h>

#define LAMI_SOFTWARE_MAX_SIZE 16384

typedef struct lami_software_view lami_software_view;

typedef struct lami_software_target {
    lam_software_surface surface;
    void *own_block;           /* NULL if the pixels are the host's. */
    lami_software_view *views; /* Those that drew here last, the latest first. */
} lami_software_target;

struct lami_software_view {
    lami_canvas canvas;
    lami_canvas shadow_maps[LAM_MAX_SHADOWS];
    lami_software_target *target;
    lami_software_view *next;
    bool has_kept_frame; /* And no other view has drawn over it. */
};

typedef struct lami_bounds {
    float min[3], max[3];
} lami_bounds;

/* A large dynamic array has no clusters, but a box for each LAM_CLUSTER_SIZE primitives in order.
 */
typedef LAMI_VECTOR(lami_bounds) lami_range_bounds;

typedef struct lami_software_scene {
    LAMI_VECTOR(lami_range_bounds) ranges; /* By geometry slot, up to the last that has any. */
    /* Bounds on every style that the scene has had. */
    float widest_line, greatest_offset;
    bool ignores_depth;
} lami_software_scene;

lam_status lami_software_update_scene(lami_software_scene *scene, const lam_frame *frame);
void lami_software_release_scene(void *self, void *state);

/* Lists that grow with what a tile shows. */
typedef enum lami_list_kind {
    LAMI_LIST_ITEMS,
    LAMI_LIST_CLUSTERS,
    LAMI_LIST_FRAGMENTS,
    LAMI_LIST_VOLUMES,
    LAMI_LIST_WINDOW, /* What an effect reads of the tile and its neighbours. */
    LAMI_LIST_KINDS
} lami_list_kind;

typedef struct lami_list {
    void *data;
    size_t capacity; /* In bytes. */
} lami_list;

/* One thread's memory. */
typedef struct lami_worker {
    void *tile; /* A lami_tile, of the kernels' `tile_size`. */
    lami_list lists[LAMI_LIST_KINDS];
} lami_worker;

typedef struct lami_software lami_software;

/* A frame for the kernels to draw. */
typedef struct lami_job {
    lami_software *driver;
    const lam_frame *frame;
    const lami_software_scene *scene;
    lami_canvas *canvas, *shadow_maps;
    lam_frame_stats *stats;
    unsigned worker_count;
    bool immediate_only;
} lami_job;

typedef struct lami_kernels {
    const char *name;
    size_t tile_size;
    lam_status (*draw)(const lami_job *job);
} lami_kernels;

/* Each build of the kernels defines one of these; see lanes/names.h. */
const lami_kernels *lami_get_kernels_portable(void);
const lami_kernels *lami_get_kernels_avx2(void);
const lami_kernels *lami_get_kernels_avx512(void);
const lami_kernels *lami_get_kernels_neon(void);

struct lami_software {
    const lami_kernels *kernels;
    lami_worker workers[LAM_MAX_THREADS];
    /* Per instance, the kinds of item that some tile has counted in this frame's statistics. */
    LAMI_VECTOR(uint8_t) counted;
    float linear_of_byte[256];
};

/* The slots of lam_driver_class that deal with targets. */
lam_status lami_software_configure_target(void *self, const lam_target_desc *desc, void **state);
void lami_software_destroy_target(void *self, void *state);
lam_status lami_software_read(void *self, void *state, const lam_read_request *request);
const void *lami_software_native(void *self, void *state, const char *name);

/* Makes a view the latest of a target, or of none. Views that it overlaps lose their kept frame. */
void lami_software_move_view(lami_software_view *view, lami_software_target *target);
