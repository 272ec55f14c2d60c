/* Annotations, saved views and layers on their way from a file's entities to the library's nodes.
 * What they name is followed from entities to shapes after the transfer, and from shapes to the ids
 * of faces and edges as each part is meshed. */
#pragma once
#include "exchange/occt/helper/pmi.hpp"
#include "exchange/occt/helper/tree.hpp"

namespace helper {

/* Of one file. */
struct Markup {
    Pmi pmi;
    std::map<EntityId, TopoDS_Shape> shapes; /* Of the entities that it names. */
    std::map<EntityId, TDF_Label> products;
};

/* The entities that it names. */
std::vector<EntityId> entitiesOf(const Pmi &pmi);

/* Notes what the markup names in `model.landmarks`, before the parts are meshed. */
void addLandmarks(Model &model);

/* Once the parts are sent. It also sends their hidden faces. */
void sendMarkup(const Model &model, const SentTree &tree);

} // namespace helper
