/** An object that shows a TopoDS_Shape, in the place of AIS_Shape and AIS_ColoredShape.
 *
 *  Calls throw a lamina::Error or what Open CASCADE throws, and have then changed nothing,
 *  unless memory ran out half way. */
#pragma once
#include "lamina_occt_history.hpp"

#include <lamina/lamina.hpp>

namespace lamina {

/** It converts to its lam_object, for all that the C API does to objects: displaying, attributes,
 *  children and instances. Those that a context or a parent holds outlive it.
 *
 *  Sub-shapes are those of shape(), so no object's transform is in them. */
class OcctObject {
  public:
    /** The shape may be null, to be given later. */
    explicit OcctObject(const TopoDS_Shape &shape = {}, const OcctOptions &options = {},
                        const OcctIds &ids = {});

    operator lam_object *() const {
        return object;
    }
    [[nodiscard]] const TopoDS_Shape &shape() const {
        return current;
    }

    /** Shows another shape here and in every instance. Ids, selection and colours pass to what has
     *  the same id in `ids`, and otherwise to what is evidently the same sub-shape: unchanged, only
     *  resized, or trimmed. So the shape may have been built again from scratch. */
    void setShape(const TopoDS_Shape &shape, const OcctIds &ids = {});

    /** The same for the result of a step that was applied to shape(), which also tells what became
     *  of faces that it moved or split. Throws if the step was applied to another shape. */
    void follow(BRepBuilderAPI_MakeShape &algorithm);
    void follow(const TopoDS_Shape &result, const OcctHistory &history);

    /** Meshes the shape again. */
    void setOptions(const OcctOptions &options);
    [[nodiscard]] const OcctOptions &options() const {
        return settings;
    }

    /** What an owner of this object or of an instance of it names; a null shape for any other. */
    [[nodiscard]] TopoDS_Shape subShape(const lam_context *context, lam_owner owner) const;

    /** The same without a context. An id lasts through edits, so a feature can store it to find its
     *  edge or face again. These give 0, or a null shape, for what is not in shape(). */
    [[nodiscard]] uint64_t id(const TopoDS_Shape &subShape) const {
        return converted->id(subShape);
    }
    [[nodiscard]] TopoDS_Shape subShape(TopAbs_ShapeEnum type, uint64_t id) const {
        return converted->subShape(toOwnerKind(type), id);
    }

    /** What the context's selection holds of this object and its instances, each thing once. */
    [[nodiscard]] std::vector<TopoDS_Shape> selected(lam_context *context,
                                                     TopAbs_ShapeEnum type = TopAbs_SHAPE) const;

    /** The owner of a sub-shape here, or in one instance. It names nothing unless that object is in
     *  a context. Throws if the sub-shape is not part of shape(). */
    [[nodiscard]] lam_owner owner(const TopoDS_Shape &subShape,
                                  const lam_object *instance = nullptr) const;

    /** Where a hit on this object or on an instance lies in its face's triangulation. The face is
     *  null for any other hit. */
    [[nodiscard]] OcctFacet facet(const lam_hit &hit) const;

    void setTransform(const gp_Trsf &transform);
    void setColor(const Quantity_Color &color);

    /** These three apply to the faces of a sub-shape, or if it has none to its edges. */
    void setColor(const TopoDS_Shape &subShape, const Quantity_Color &color);
    void unsetColor(const TopoDS_Shape &subShape);
    void setHidden(const TopoDS_Shape &subShape, bool hidden);

  private:
    void replace(const TopoDS_Shape &shape, const OcctOptions &options, const OcctHistory *history,
                 const OcctIds &ids);
    void showIsolines(const Shape &lines);
    [[nodiscard]] bool isShownBy(const lam_object *other) const;
    [[nodiscard]] std::vector<lam_owner> elementsOf(const TopoDS_Shape &subShape) const;

    TopoDS_Shape current;
    OcctOptions settings;
    std::unique_ptr<OcctShape> converted;
    Object object;
    Object isolines; /* A child, or null. */
};

} // namespace lamina
