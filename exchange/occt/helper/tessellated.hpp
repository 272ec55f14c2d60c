/* Bodies that a STEP file gives only as triangles, which Open CASCADE reads from 7.7 on.
 *
 * Before the file is parsed, each is replaced by a set that holds one point. That takes the body's
 * place in the assembly, and after the transfer it is filled with the body. */
#pragma once
#include "exchange/occt/helper/model.hpp"
#include "exchange/occt/helper/step_text.hpp"

namespace helper {

struct TessellatedBody {
    EntityId placeholder;
    Value body, context;
};

/* Returns the bodies, and changes `text` if there are any. */
std::vector<TessellatedBody> replaceTessellatedBodies(const StepText &file, std::string &text);

/* `shapes` has the shapes of entities, and gets those of the body and its faces. */
void fillPlaceholders(const StepText &file, const std::vector<TessellatedBody> &bodies,
                      std::map<EntityId, TopoDS_Shape> &shapes, Model &model);

} // namespace helper
