/** Which faces, edges and other sub-shapes of a shape became which of the shape that replaces it.
 *  OcctObject and OcctDocument use this for you. */
#pragma once
#include "lamina_occt.hpp"

#include <lamina/elements.h>

#include <functional>

class BRepBuilderAPI_MakeShape;
class BRepTools_History;

namespace lamina {

/** Gives the application's id of a sub-shape, or 0 for one that Lamina may number. The pieces of a
 *  split face may have one id: the first keeps it, and all take over its selection and colour. */
using OcctIds = std::function<uint64_t(const TopoDS_Shape &subShape)>;

/** What one modelling step did. It refers to its source, so make it in the call that takes it. */
class OcctHistory {
  public:
    OcctHistory(BRepBuilderAPI_MakeShape &maker) : algorithm(&maker) {}
    OcctHistory(const BRepTools_History &record) : history(&record) {}
    /** Throws a lamina::Error for a null handle. */
    OcctHistory(const Handle(BRepTools_History) & record);

    /** What a vertex, an edge, a face or a solid was changed or split into. */
    [[nodiscard]] std::vector<TopoDS_Shape> modified(const TopoDS_Shape &old) const;

    /** Whether the step removed it, or made something of another kind from it. */
    [[nodiscard]] bool consumed(const TopoDS_Shape &old) const;

  private:
    BRepBuilderAPI_MakeShape *algorithm = nullptr;
    const BRepTools_History *history = nullptr;
};

/** Gives the sub-shapes of `next` the application's ids, or else those of their predecessors in
 *  `old`. Returns what lam_object_rebuild() needs besides. `history` and `ids` may be null.
 *  Throws a lamina::Error if the history does not lead from the one shape to the other. */
std::vector<lam_successor> carryIds(const OcctShape &old, OcctShape &next,
                                    const OcctHistory *history, const OcctIds &ids);

/** What some sub-shapes of `old` are in a shape that was built again from scratch, with all the
 *  pieces of one that was split. A feature finds its edges and faces again with this. Both shapes
 *  get meshed. Throws a lamina::Error if one of them is gone, or was never part of `old`. */
std::vector<TopoDS_Shape> findAgain(const std::vector<TopoDS_Shape> &subShapes,
                                    const TopoDS_Shape &old, const TopoDS_Shape &rebuilt);

} // namespace lamina
