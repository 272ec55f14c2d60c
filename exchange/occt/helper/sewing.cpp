#include "exchange/occt/helper/sewing.hpp"

#include <BRepBndLib.hxx>
#include <BRepBuilderAPI_Sewing.hxx>
#include <BRepClass3d_SolidClassifier.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <Bnd_Box.hxx>
#include <Precision.hxx>
#include <ShapeFix_Solid.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Compound.hxx>
#include <TopoDS_Iterator.hxx>
#include <TopoDS_Shell.hxx>
#include <TopoDS_Solid.hxx>

#include <algorithm>
#include <cmath>

namespace helper {
namespace {

/* The widest gap that is closed, as a share of the part's size: a tenth of what a facet may stray,
 * and so too little to see. */
constexpr double widestGap = 1e-4;

struct Solid {
    TopoDS_Solid shape;
    Bnd_Box box;
};

Bnd_Box boxOf(const TopoDS_Shape &shape) {
    Bnd_Box box;
    BRepBndLib::Add(shape, box, false);
    return box;
}

/* Whether all corners of `inner` lie in the material of `outer`, clear of its surface. */
bool encloses(const Solid &outer, const Solid &inner) {
    if (outer.box.IsOut(inner.box.CornerMin()) || outer.box.IsOut(inner.box.CornerMax()))
        return false;
    BRepClass3d_SolidClassifier classifier(outer.shape);
    for (TopExp_Explorer corner(inner.shape, TopAbs_VERTEX); corner.More(); corner.Next()) {
        const TopoDS_Vertex &vertex = TopoDS::Vertex(corner.Current());
        classifier.Perform(BRep_Tool::Pnt(vertex), BRep_Tool::Tolerance(vertex));
        if (classifier.State() != TopAbs_IN)
            return false;
    }
    return true;
}

/* Each closed shell bounds a solid, or a void in a larger one. */
void addSolids(std::vector<Solid> shells, TopoDS_Compound &out) {
    std::ranges::stable_sort(shells, std::greater(),
                             [](const Solid &shell) { return shell.box.SquareExtent(); });
    std::vector<Solid> solids;
    for (const Solid &shell : shells) {
        const auto outer = std::ranges::find_if(
            solids, [&](const Solid &solid) { return encloses(solid, shell); });
        if (outer == solids.end())
            solids.push_back(shell);
        else
            BRep_Builder().Add(outer->shape, TopoDS_Iterator(shell.shape).Value().Reversed());
    }
    for (const Solid &solid : solids)
        BRep_Builder().Add(out, solid.shape);
}

void addSewn(const TopoDS_Shape &sewn, TopoDS_Compound &out) {
    std::vector<TopoDS_Shell> shells;
    for (TopExp_Explorer it(sewn, TopAbs_SHELL); it.More(); it.Next())
        shells.push_back(TopoDS::Shell(it.Current()));
    /* One face can close by itself, as a torus does. */
    for (TopExp_Explorer it(sewn, TopAbs_FACE, TopAbs_SHELL); it.More(); it.Next()) {
        BRep_Builder().MakeShell(shells.emplace_back());
        BRep_Builder().Add(shells.back(), it.Current());
    }
    std::vector<Solid> closed;
    for (const TopoDS_Shell &shell : shells) {
        if (BRep_Tool::IsClosed(shell))
            closed.push_back({ShapeFix_Solid().SolidFromShell(shell), boxOf(shell)});
        else
            BRep_Builder().Add(out, shell);
    }
    addSolids(closed, out);
}

/* What a compound holds, once each compound in it is sewn by itself. That keeps the faces of solids
 * that touch apart. */
std::vector<TopoDS_Shape> sewGroups(const TopoDS_Shape &shape, Colors &colors) {
    std::vector<TopoDS_Shape> pieces;
    for (TopoDS_Iterator it(shape); it.More(); it.Next()) {
        if (it.Value().ShapeType() != TopAbs_COMPOUND) {
            pieces.push_back(it.Value());
            continue;
        }
        const TopoDS_Shape group = sew(it.Value(), colors);
        for (TopoDS_Iterator sewn(group); sewn.More(); sewn.Next())
            pieces.push_back(sewn.Value());
    }
    return pieces;
}

} // namespace

TopoDS_Shape sew(const TopoDS_Shape &shape, Colors &colors) {
    if (const TopoDS_Iterator only(shape);
        shape.NbChildren() == 1 && only.Value().ShapeType() == TopAbs_COMPOUND)
        return sew(only.Value(), colors);
    const Bnd_Box box = boxOf(shape);
    if (box.IsVoid() || box.IsOpen() || !TopExp_Explorer(shape, TopAbs_FACE, TopAbs_SOLID).More())
        return shape;
    try {
        BRepBuilderAPI_Sewing sewing(
            std::max(widestGap * std::sqrt(box.SquareExtent()), Precision::Confusion()));
        TopoDS_Compound result;
        BRep_Builder().MakeCompound(result);
        TopoDS_Compound loose;
        BRep_Builder().MakeCompound(loose);
        for (const TopoDS_Shape &piece : sewGroups(shape, colors)) {
            const bool isLoose =
                piece.ShapeType() == TopAbs_FACE || piece.ShapeType() == TopAbs_SHELL;
            BRep_Builder().Add(isLoose ? loose : result, piece);
        }
        if (loose.NbChildren() == 0)
            return result;
        sewing.Add(loose);
        sewing.Perform();
        for (TopExp_Explorer face(loose, TopAbs_FACE); face.More(); face.Next()) {
            const TopoDS_Shape sewn = sewing.ModifiedSubShape(face.Current());
            if (lam_color color; colors.Find(face.Current(), color) && !sewn.IsNull())
                colors.Bind(sewn, color);
        }
        addSewn(sewing.SewedShape(), result);
        return result;
    } catch (const Standard_Failure &) {
        return shape; /* Loose faces show all the same. */
    }
}

} // namespace helper
