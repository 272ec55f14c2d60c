/* glTF's meshes. Each primitive is a piece, and those of the same accessors share a shape. */
#pragma once
#include "exchange/gltf/json.h"

/* Reads a mesh into pieces, unless that is done. */
lam_status lami_gltf_mesh(gltf_file *file, uint32_t index, const gltf_item **out);
