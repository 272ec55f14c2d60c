/** Reads the tree of an XCAF document, with the names, colours and visibility that Open CASCADE's
 *  own viewer gives it. OcctDocument and Lamina's STEP reader are both built on this. */
#pragma once
#include "lamina_occt.hpp"

#include <NCollection_DataMap.hxx>
#include <TDF_Label.hxx>

#include <string>

namespace lamina {

/** A colour that is all zero is not set. */
struct XcafStyle {
    lam_color surface{}, curve{};
    bool hidden = false;

    /** What a label itself sets: directly, by its layers, or by its material's base colour. */
    static XcafStyle of(const TDF_Label &label);

    /** Takes the colours that it lacks from another. It is hidden if either is. */
    [[nodiscard]] XcafStyle over(const XcafStyle &weaker) const;
};

/** The styles that the labels of a part's sub-shapes give to its faces and to its loose edges. A
 *  face's own wins over its solid's, and both win over the style of any occurrence. */
using XcafPaint = NCollection_DataMap<TopoDS_Shape, XcafStyle, TopTools_ShapeMapHasher>;
XcafPaint paintOf(const TDF_Label &part);

/** A label's name in UTF-8. Empty for one that Open CASCADE or an exporter made up. */
std::string nameOf(const TDF_Label &label);

/** One use of a part or an assembly, as reached from a free shape. */
class XcafOccurrence {
  public:
    TDF_Label label;          /**< A component, or a free shape. */
    TDF_Label definition;     /**< The part or the assembly that it is a use of. */
    TopLoc_Location location; /**< In its parent. */

    /** Each colour is the first that is set by: an outer assembly for just this occurrence, the
     *  component, the definition, the parent. It is hidden for its own sake only. */
    XcafStyle style;

    /** The free shapes of the document that has this label. */
    static std::vector<XcafOccurrence> roots(const TDF_Label &anyLabel);

    [[nodiscard]] bool isAssembly() const;
    [[nodiscard]] std::vector<XcafOccurrence> children() const;

    /** The component's name, or else the definition's. */
    [[nodiscard]] std::string name() const;

    /** Whether an occurrence below it has a style that other uses of its definition may lack. */
    [[nodiscard]] bool hasOverrides() const {
        return !overrides.empty();
    }

  private:
    struct Override {
        std::vector<TDF_Label> path; /* The components from here down. */
        XcafStyle style;
    };
    std::vector<Override> overrides; /* The strongest first. */

    XcafOccurrence(const TDF_Label &use, const XcafOccurrence *parent);
    void addOwnOverrides();
};

} // namespace lamina
