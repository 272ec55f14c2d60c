/* Puts arrays into the pools, in the layouts that the shaders read. */
#pragma once
#include "opengl/device/draw_calls.h"
#include <lamina/clusters.h>

/* Lines and points are drawn as quads, at most this many to a command. */
enum { LAMI_GL_QUADS = 16384 };

/* Triangles are culled in runs of about this many. Smaller ones cost more to issue than to draw. */
enum { LAMI_GL_CLUSTER_SIZE = 1024 };

typedef struct lami_gl_run_box lami_gl_run_box;

typedef struct lami_gl_geometry {
    uint32_t generation; /* 0 until it is uploaded. */
    uint32_t revision;
    uint32_t written_in; /* The scene's `update_count` when its vertices last changed. */
    uint64_t upload;     /* Tells this copy from every other that the scene has had. */
    lami_gl_pool_kind
        pool; /* That of `vertices`, which are segments for lines and patches for texts. */
    lami_gl_range vertices, indices, elements;
    const lam_clusters *clusters; /* If its triangles are in their order. */
    lami_gl_run_box *run_boxes;   /* Or NULL; see runs.h. */
} lami_gl_geometry;

/* Adds what an array will take of each pool. */
void lami_gl_geometry_measure(const lam_geometry_row *row, uint64_t entries[LAMI_GL_POOL_COUNT]);
lam_status lami_gl_geometry_upload(lami_gl_device *device, lami_gl_geometry *geometry,
                                   const lam_geometry_row *row, uint32_t slot);
lam_status lami_gl_geometry_upload_elements(lami_gl_device *device, lami_gl_geometry *geometry,
                                            const lam_array_data *data);

/* Follows a change to a dynamic array in place. Returns false if it must be uploaded anew. */
bool lami_gl_geometry_refresh(lami_gl_device *device, lami_gl_geometry *geometry,
                              const lam_array_data *data);
void lami_gl_geometry_release(lami_gl_device *device, lami_gl_geometry *geometry);

/* The command for a run of an array's primitives, without instances. */
lami_gl_command lami_gl_command_for(const lami_gl_device *device, const lami_gl_geometry *geometry,
                                    lami_gl_range primitives);
