/* Connections between structures. */
#pragma once
#include "graphic3d/scene/scene.h"

/* Notes that the groups or children of a structure changed, which its ancestors draw too. */
void lami_structure_edited(lam_structure *structure);
lam_status lami_scene_update_graph(lam_scene *scene);

/* Copies in the items of its descendants, if those have changed. It must have extras. */
lam_status lami_structure_gather(lam_structure *structure);

/* Returns whether they were connected. The caller then owns the reference to `child`. */
bool lami_structure_disconnect(lam_structure *parent, lam_structure *child);

/* Takes a structure that is being freed out of the graph. Children that lose their last reference
 * are put at the head of `*doomed`. */
void lami_structure_unlink(lam_structure *structure, lam_structure **doomed);

/* Shows a change of its element styles to drivers, or leaves that to the next update. */
void lami_structure_publish_elements(lam_structure *structure);
