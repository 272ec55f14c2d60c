/* Adds the LAMINA_model extension to a GLB whose standard scene is complete. */
#pragma once
#include "exchange/save/glb_file.h"

lam_status lami_write_extension(lami_glb *glb);
