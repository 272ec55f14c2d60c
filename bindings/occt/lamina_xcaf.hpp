/** Shows an XCAF document as a tree of objects, and keeps that up to date.
 *
 *  Calls throw a lamina::Error or what Open CASCADE throws. They have then changed nothing, unless
 *  memory ran out half way through an update, which another update completes. */
#pragma once
#include "lamina_occt_history.hpp"

#include <lamina/lamina.hpp>

#include <TDF_Label.hxx>

class TDocStd_Document;

namespace lamina {

/** It converts to a group that holds the document's free shapes. Each occurrence of a part or an
 *  assembly is one object, with the name, place, colours and visibility that the document gives it.
 *  The occurrences of a part share its geometry. */
class OcctDocument {
  public:
    /** A free shape, and the components that lead down from it to one occurrence. */
    using Path = std::vector<TDF_Label>;

    /** `OcctOptions::isolines` is not used. */
    explicit OcctDocument(const Handle(TDocStd_Document) & document,
                          const OcctOptions &options = {});
    OcctDocument(OcctDocument &&other) noexcept;
    OcctDocument &operator=(OcctDocument &&other) noexcept;
    ~OcctDocument();

    operator lam_object *() const;

    /** Reads the document again. An occurrence that is still there keeps its object, its selection,
     *  and whatever you set on it that the document has not changed. Only a part that was given
     *  another shape is meshed, and it is replaced as by OcctObject::setShape(). */
    void update();

    /** The same, after one part was given the result of a step, as by OcctObject::follow(). */
    void update(const TDF_Label &part, const OcctHistory &history);

    /** Empty, or null, for what is not in the tree. An instance has the path of its original. */
    [[nodiscard]] Path path(const lam_object *object) const;
    [[nodiscard]] lam_object *find(const Path &path) const;

    /** The objects of all the uses of a part, an assembly or a component. */
    [[nodiscard]] std::vector<lam_object *> occurrences(const TDF_Label &label) const;

    /** What an owner names, where it lies in the document; a null shape if it is not of this tree.
     */
    [[nodiscard]] TopoDS_Shape subShape(const lam_context *context, lam_owner owner) const;

    /** The owner of a sub-shape in one occurrence of a part. The sub-shape may be the part's own,
     * or as subShape() gives it. Throws if it is neither. */
    [[nodiscard]] lam_owner owner(const TopoDS_Shape &subShape, const lam_object *occurrence) const;

  private:
    class Tree;
    std::unique_ptr<Tree> tree;
};

} // namespace lamina
