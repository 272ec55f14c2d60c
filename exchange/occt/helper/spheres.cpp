/* A face that runs from pole to pole of a sphere has the same outline as the rest of that sphere,
 * and Open CASCADE sometimes takes the rest. That shows where it lies over its own neighbours. */
#include "exchange/occt/helper/spheres.hpp"

#include <BRepAdaptor_Curve2d.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <Geom2d_BSplineCurve.hxx>
#include <Geom_Surface.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Face.hxx>

#include <cmath>
#include <numbers>
#include <optional>

namespace helper {
namespace {

constexpr double pi = std::numbers::pi;

gp_Pnt2d middleOf(const TopoDS_Edge &edge, const TopoDS_Face &face) {
    const BRepAdaptor_Curve2d curve(edge, face);
    return curve.Value((curve.FirstParameter() + curve.LastParameter()) / 2);
}

/* The middle longitude of a face that joins both poles and is more than half of its sphere. */
std::optional<double> middleOfWideLune(const TopoDS_Face &face) {
    if (!BRep_Tool::IsGeometric(face) ||
        BRepAdaptor_Surface(face, false).GetType() != GeomAbs_Sphere)
        return {};
    int widePoles = 0;
    double middle = 0;
    for (TopExp_Explorer it(face, TopAbs_EDGE); it.More(); it.Next()) {
        const TopoDS_Edge &edge = TopoDS::Edge(it.Current());
        if (BRep_Tool::IsClosed(edge, face))
            return {};
        if (!BRep_Tool::Degenerated(edge))
            continue;
        gp_Pnt2d from;
        gp_Pnt2d to;
        BRep_Tool::UVPoints(edge, face, from, to);
        widePoles += std::abs(to.X() - from.X()) > 1.01 * pi ? 1 : 0;
        middle = (from.X() + to.X()) / 2;
    }
    return widePoles == 2 ? std::optional(middle) : std::nullopt;
}

gp_Vec outwardAt(const TopoDS_Edge &edge, const TopoDS_Face &face) {
    const gp_Pnt2d uv = middleOf(edge, face);
    gp_Pnt point;
    gp_Vec du;
    gp_Vec dv;
    BRepAdaptor_Surface(face, false).D1(uv.X(), uv.Y(), point, du, dv);
    return face.Orientation() == TopAbs_REVERSED ? dv.Crossed(du) : du.Crossed(dv);
}

bool foldsBackOn(const TopoDS_Face &face, const TopoDS_Face &other) {
    for (TopExp_Explorer own(face, TopAbs_EDGE); own.More(); own.Next()) {
        const TopoDS_Edge &edge = TopoDS::Edge(own.Current());
        for (TopExp_Explorer theirs(other, TopAbs_EDGE); theirs.More(); theirs.Next()) {
            if (!theirs.Current().IsSame(edge) || BRep_Tool::Degenerated(edge))
                continue;
            const gp_Vec a = outwardAt(edge, face);
            const gp_Vec b = outwardAt(edge, other);
            if (a.Dot(b) < -0.9999 * a.Magnitude() * b.Magnitude())
                return true;
        }
    }
    return false;
}

bool foldsBack(const TopoDS_Face &face, const TopoDS_Shape &shell) {
    for (TopExp_Explorer other(shell, TopAbs_FACE); other.More(); other.Next())
        if (!other.Current().IsSame(face) && foldsBackOn(face, TopoDS::Face(other.Current())))
            return true;
    return false;
}

/* The sphere is mirrored so that the edges keep their senses, and the west side goes a turn on. */
gp_Trsf2d moveFor(const gp_Pnt2d &point, double middle) {
    gp_Trsf2d mirror;
    mirror.SetMirror(gp_Ax2d(gp_Pnt2d(point.X() < middle ? 0 : pi, 0), gp_Dir2d(0, 1)));
    return mirror;
}

Handle(Geom2d_Curve) movedCurve(const TopoDS_Edge &edge, const TopoDS_Face &face, double middle) {
    NCollection_Array1<double> range(1, 2);
    const Handle(Geom2d_Curve) curve = BRep_Tool::CurveOnSurface(edge, face, range(1), range(2));
    if (!BRep_Tool::Degenerated(edge))
        return Handle(Geom2d_Curve)::DownCast(
            curve->Transformed(moveFor(middleOf(edge, face), middle)));
    NCollection_Array1<gp_Pnt2d> ends(1, 2);
    NCollection_Array1<int> multiplicities(1, 2);
    for (int i = 1; i <= 2; i++) {
        const gp_Pnt2d end = curve->Value(range(i));
        ends(i) = end.Transformed(moveFor(end, middle));
        multiplicities(i) = 2;
    }
    return new Geom2d_BSplineCurve(ends, range, multiplicities, 1);
}

void takeTheRest(const TopoDS_Face &face, double middle) {
    const BRep_Builder builder;
    TopLoc_Location location;
    const Handle(Geom_Surface) mirrored = BRep_Tool::Surface(face, location)->UReversed();
    for (TopExp_Explorer it(face, TopAbs_EDGE); it.More(); it.Next()) {
        const TopoDS_Edge &edge = TopoDS::Edge(it.Current());
        const BRepAdaptor_Curve2d old(edge, face);
        builder.UpdateEdge(edge, movedCurve(edge, face, middle), mirrored, location, 0);
        builder.Range(edge, mirrored, location, old.FirstParameter(), old.LastParameter());
    }
    builder.UpdateFace(face, mirrored, location, BRep_Tool::Tolerance(face));
}

} // namespace

void mendSpheres(const TopoDS_Shape &shape) {
    for (TopExp_Explorer shell(shape, TopAbs_SHELL); shell.More(); shell.Next()) {
        for (TopExp_Explorer it(shell.Current(), TopAbs_FACE); it.More(); it.Next()) {
            const TopoDS_Face &face = TopoDS::Face(it.Current());
            const std::optional<double> middle = middleOfWideLune(face);
            if (middle && foldsBack(face, shell.Current()))
                takeTheRest(face, *middle);
        }
    }
}

} // namespace helper
