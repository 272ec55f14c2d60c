/* The state of a 3MF file that is being read. */
#pragma once
#include "exchange/3mf/package.h"
#include "exchange/core/soup.h"

/* Colours, or texture coordinates, that triangles refer to by index. */
typedef struct property_group {
    enum { GROUP_COLORS, GROUP_TEXTURE, GROUP_COORDINATES, GROUP_LAYERS, GROUP_OTHER } kind;
    lami_range entries; /* In `colors`, in the pool of uvs, or in `layer_indices`. */
    uint32_t look;      /* Of a texture and its coordinates, or LAM_NONE. */
    uint32_t base;      /* The group of the bottom layer. */
} property_group;

/* An object's triangles that have one texture, or none. */
typedef struct textured_soup {
    lami_soup soup;
    uint32_t look;
} textured_soup;

/* A build item or a component, which may come before the file of its object is read. */
typedef struct object_use {
    uint32_t node, entry, id;
    bool is_left_out;
} object_use;

/* A run of an object's triangles that is no material, but only steers PrusaSlicer. */
typedef struct modifier_volume {
    uint32_t object, first, last;
} modifier_volume;

typedef struct file_3mf {
    lami_reader *reader;
    lami_package package;
    lami_index_list entries; /* The model files, the root first. */
    lami_map listed_entries;
    uint32_t entry; /* The one being read. */
    double scale;   /* From its unit to the root's. */

    lami_map objects, groups_by_id; /* Nodes and groups, by lami_3mf_key(). */
    LAMI_VECTOR(object_use) uses;   /* In the order of their nodes. */
    LAMI_VECTOR(property_group) groups;
    lami_index_list colors, layer_indices;
    uint32_t open_group;                    /* The one whose entries are being read, or LAM_NONE. */
    bool is_painted;                        /* In a slicer, as far as has been read. */
    LAMI_VECTOR(modifier_volume) modifiers; /* By object, then by first triangle. */

    /* The object being read. */
    uint32_t object_id, next_triangle;
    uint32_t node, default_group, default_index;
    lami_pools pools;
    LAMI_VECTOR(textured_soup) soups;
    lami_map soups_by_look;
    uint64_t triangle_count;
} file_3mf;

/* Each model file numbers its resources by itself. */
static inline uint64_t lami_3mf_key(uint32_t entry, uint32_t id) {
    return (uint64_t)entry << 32U | id;
}
