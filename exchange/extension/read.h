/* Reads the LAMINA_model extension in place of the standard scene. */
#pragma once
#include "exchange/gltf/json.h"

/* Fills the reader's model. If the file has no such extension, or one that cannot be used, it gives
 * LAM_OK with `*is_read` false. */
lam_status lami_read_extension(gltf_file *file, bool *is_read);
