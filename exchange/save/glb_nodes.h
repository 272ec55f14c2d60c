/* The standard glTF scene of a tree, in metres with Y up. */
#pragma once
#include "exchange/save/glb_file.h"

/* Writes a node for each entry, with the meshes of those that show, and fills `glb->nodes`. */
lam_status lami_glb_scene(lami_glb *glb);
