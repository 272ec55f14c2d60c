/* glTF's scene. Node n of the file is node n of the document, but only those that the scene
 * reaches are filled in. */
#pragma once
#include "exchange/gltf/json.h"

/* Adds the document's next node, with only its transform. */
lam_status lami_gltf_add_node(gltf_file *file, const cJSON *json);

/* Fills in the nodes that the default scene reaches, and reads their meshes. */
lam_status lami_gltf_scene(gltf_file *file);
