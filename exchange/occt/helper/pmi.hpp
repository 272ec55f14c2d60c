/* A STEP file's annotations, saved views and layers. They name geometry and products by their
 * entities, and annotations by their places in the list. */
#pragma once
#include "exchange/occt/helper/pmi_meaning.hpp"
#include "exchange/occt/helper/step_geometry.hpp"

namespace helper {

struct Annotation {
    std::string name;
    Meaning meaning;
    Drawing drawing;
    std::vector<EntityId> targets;
    EntityId product = 0; /* Its definition, or 0 for the file's top one. */
    bool hidden = false;
};

struct Members {
    std::vector<EntityId> geometry;
    std::vector<size_t> annotations;
};

struct SavedView {
    std::string name;
    EntityId product = 0;
    gp_XYZ eye, target, up;
    double height = 0, fov = 0; /* As in lam_saved_view_desc. */
    std::vector<lam_clip_plane> planes;
    Members members; /* The geometry that it hides, and the annotations that it shows. */
};

struct Layer {
    std::string name;
    Members members;
};

struct Pmi {
    std::vector<Annotation> annotations;
    std::vector<SavedView> views;
    std::vector<Layer> layers;
    std::vector<std::string> losses; /* For warnings. */
};

/* A quick look, which spares most files a second reading. */
bool mayHavePmi(std::string_view text);

Pmi readPmi(const StepText &file, bool withAnnotations);

} // namespace helper
