/** Volumes: grids of voxels, drawn by casting rays through them.
 *
 *  A volume is an array, so any group can show it, and it is as immutable and as freely shared. */
#pragma once
#include <lamina/geometry.h>
LAM_BEGIN_DECLS

typedef enum lam_voxel_format {
    LAM_VOXEL_UINT8,
    LAM_VOXEL_UINT16,
    LAM_VOXEL_INT16,
    LAM_VOXEL_FLOAT
} lam_voxel_format;

/** A point of a transfer function, which is linear between its points and level beyond them. */
typedef struct lam_color_stop {
    double value;
    lam_color color; /**< Its alpha is ignored. */
} lam_color_stop;

typedef struct lam_opacity_stop {
    double value;
    double opacity; /**< Of a slab that is one `unit_length` thick. */
} lam_opacity_stop;

/** How voxel values look. Stops come by rising value. */
typedef struct lam_transfer {
    size_t struct_size;
    const lam_color_stop *colors; /**< Default: from black at the least voxel to white. */
    size_t color_count;
    const lam_opacity_stop *opacities; /**< Default: from 0 at the least voxel to 1. */
    size_t opacity_count;
    double unit_length; /**< Default: the least spacing. */
    double step;        /**< Between samples along a ray. Default: the least spacing. */
    /** Each ray shows only its greatest value, with the opacity of that. */
    bool maximum_intensity;
    uint8_t reserved[7];
} lam_transfer;

typedef struct lam_volume_desc {
    size_t struct_size;
    uint32_t size[3]; /**< From 2 to 2048 each. */
    lam_voxel_format format;
    const void *voxels; /**< Copied; x runs fastest. Floats are kept to 16 bits of their range. */
    lam_vec3 origin;    /**< The centre of the first voxel. */
    lam_vec3 spacing;   /**< Default: 1, 1, 1. */
    const lam_transfer *transfer;
} lam_volume_desc;

LAM_API LAM_NODISCARD lam_status lam_volume_create(const lam_volume_desc *desc, lam_array **out);

/** Makes a volume with another transfer function, which shares the voxels of `volume`. */
LAM_API LAM_NODISCARD lam_status lam_volume_create_variant(const lam_array *volume,
                                                           const lam_transfer *transfer,
                                                           lam_array **out);

/** Makes an object that shows a volume, and is picked by its box. */
LAM_API LAM_NODISCARD lam_status lam_object_create_volume(lam_array *volume, lam_object **out);

/** Changes the volume of such an object, as when its transfer function is edited. */
LAM_API LAM_NODISCARD lam_status lam_object_set_volume(lam_object *object, lam_array *volume);

/** NULL for any other object. */
LAM_API lam_array *lam_object_volume(const lam_object *object);

LAM_END_DECLS
