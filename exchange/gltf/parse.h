/* Parses glTF's JSON. cJSON takes a block of memory for every number, and most numbers of a large
 * assembly are its nodes' transforms. So it is given one node at a time, and those are not kept. */
#pragma once
#include "exchange/gltf/json.h"

/* Sets `file->json`, and adds each node to the document. */
lam_status lami_gltf_parse(gltf_file *file, lami_text text);
