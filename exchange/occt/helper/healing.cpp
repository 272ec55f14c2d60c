#include "exchange/occt/helper/healing.hpp"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRep_Tool.hxx>
#include <ShapeBuild_ReShape.hxx>
#include <ShapeFix_Edge.hxx>
#include <ShapeFix_Face.hxx>
#include <ShapeFix_Shape.hxx>
#include <ShapeFix_Shell.hxx>
#include <ShapeFix_Solid.hxx>
#include <ShapeFix_Wire.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Iterator.hxx>
#include <TopoDS_Vertex.hxx>
#include <XSAlgo.hxx>
#include <XSAlgo_AlgoContainer.hxx>
#include <gp_Pln.hxx>

#include <cmath>
#include <optional>

namespace helper {
namespace {

struct Tolerances {
    double precision, largest;
};

/* The bodies that wait to be healed. Only the transfer writes to it. */
ByShape<Tolerances> &unhealed() {
    static ByShape<Tolerances> bodies;
    return bodies;
}

#if OCC_VERSION_HEX < 0x070700
class Deferral : public XSAlgo_AlgoContainer {
  public:
    TopoDS_Shape ProcessShape(const TopoDS_Shape &shape, double precision, double largest,
                              const char * /*resources*/, const char * /*sequence*/,
                              Handle(Standard_Transient) & /*history*/,
                              const Message_ProgressRange & /*progress*/,
                              bool /*nonManifold*/) const override {
        note(shape, {precision, largest});
        return shape;
    }

  private:
    static void note(const TopoDS_Shape &shape, Tolerances tolerances) {
        if (shape.IsNull())
            return;
        if (shape.ShapeType() != TopAbs_COMPOUND)
            unhealed().Bind(shape.Located(TopLoc_Location()), tolerances);
        else
            for (TopoDS_Iterator it(shape); it.More(); it.Next())
                note(it.Value(), tolerances);
    }
};
#endif

/* The points of an edge from its start to before its end, if it is a line or a conic of some length
 * that meets its vertices. */
bool addPoints(const TopoDS_Edge &edge, double precision, std::vector<gp_XYZ> &points) {
    if (edge.Orientation() > TopAbs_REVERSED || BRep_Tool::Degenerated(edge) ||
        !BRep_Tool::IsGeometric(edge))
        return false;
    const BRepAdaptor_Curve curve(edge);
    double from = curve.FirstParameter();
    double to = curve.LastParameter();
    if (edge.Orientation() == TopAbs_REVERSED)
        std::swap(from, to);
    const gp_Pnt start = curve.Value(from);
    const int count = curve.GetType() == GeomAbs_Line ? 1 : 16;
    for (int i = 0; i < count; i++)
        points.push_back(curve.Value(from + (to - from) * i / count).XYZ());
    return curve.GetType() <= GeomAbs_Ellipse &&
           start.Distance(curve.Value((from + to) / 2)) > 2 * precision &&
           start.Distance(BRep_Tool::Pnt(TopExp::FirstVertex(edge, true))) <= precision &&
           curve.Value(to).Distance(BRep_Tool::Pnt(TopExp::LastVertex(edge, true))) <= precision;
}

/* The area that a wire goes round, counter-clockwise about `normal`. None unless its edges are such
 * as addPoints() takes, and form one loop in the order in which they are listed. */
std::optional<double> areaWithin(const TopoDS_Shape &wire, const gp_XYZ &normal, double precision) {
    std::vector<gp_XYZ> points;
    TopoDS_Vertex first;
    TopoDS_Vertex last;
    for (TopoDS_Iterator it(wire.Oriented(TopAbs_FORWARD)); it.More(); it.Next()) {
        const TopoDS_Edge &edge = TopoDS::Edge(it.Value());
        const TopoDS_Vertex start = TopExp::FirstVertex(edge, true);
        if (start.IsNull() || (!first.IsNull() && !start.IsSame(last)))
            return {};
        first = first.IsNull() ? start : first;
        last = TopExp::LastVertex(edge, true);
        if (last.IsNull() || !addPoints(edge, precision, points))
            return {};
    }
    if (first.IsNull() || !first.IsSame(last) || wire.Orientation() > TopAbs_REVERSED)
        return {};
    double area = 0;
    for (size_t i = 2; i < points.size(); i++)
        area += normal.DotCross(points[i - 1] - points[0], points[i] - points[0]) / 2;
    return wire.Orientation() == TopAbs_REVERSED ? -area : area;
}

/* Most faces are flat, with one closed outline and closed holes that run the other way round. Such
 * a face has no seam and needs no curves on its surface, so there is nothing in it to heal. */
bool isSound(const TopoDS_Face &face, double precision) {
    const BRepAdaptor_Surface surface(face, false);
    if (surface.GetType() != GeomAbs_Plane)
        return false;
    const gp_Ax3 axes = surface.Plane().Position();
    const gp_XYZ normal = axes.XDirection().XYZ().Crossed(axes.YDirection().XYZ());
    int outlines = 0;
    double total = 0;
    for (TopoDS_Iterator it(face.Oriented(TopAbs_FORWARD)); it.More(); it.Next()) {
        const std::optional<double> area = it.Value().ShapeType() == TopAbs_WIRE
                                               ? areaWithin(it.Value(), normal, precision)
                                               : std::nullopt;
        if (!area || std::abs(*area) < 100 * precision * precision)
            return false;
        outlines += *area > 0 ? 1 : 0;
        total += *area;
    }
    return outlines == 1 && total > 0;
}

/* Does what the fixer would do for each face of a solid or a shell, and returns those that were not
 * sound. */
std::vector<TopoDS_Shape> fixFaces(const TopoDS_Shape &body, ShapeFix_Shape &fixer) {
    const Handle(ShapeFix_Face) faceFixer = fixer.FixFaceTool();
    faceFixer->SetContext(fixer.Context());
    std::vector<TopoDS_Shape> fixed;
    for (TopExp_Explorer it(body, TopAbs_FACE); it.More(); it.Next()) {
        if (isSound(TopoDS::Face(it.Current()), fixer.Precision()))
            continue;
        faceFixer->Init(TopoDS::Face(it.Current()));
        faceFixer->Perform();
        fixed.push_back(it.Current());
    }
    fixer.FixShellTool()->FixFaceMode() = 0;
    return fixed;
}

/* Whether a solid is one connected shell whose faces agree on which side is out: each edge has two
 * faces, which run along it in opposite directions. */
bool isOneSoundShell(const TopoDS_Shape &solid) {
    if (solid.IsNull() || solid.ShapeType() != TopAbs_SOLID || solid.NbChildren() != 1)
        return false;
    ByShape<std::pair<size_t, TopAbs_Orientation>> unpaired; /* Edges, with their first face. */
    std::vector<size_t> leaders;                             /* A union-find forest of the faces. */
    const auto leaderOf = [&](size_t face) {
        while (leaders[face] != face)
            face = leaders[face] = leaders[leaders[face]];
        return face;
    };
    size_t pieces = 0;
    for (TopExp_Explorer face(solid, TopAbs_FACE); face.More(); face.Next()) {
        const size_t own = leaders.emplace_back(leaders.size());
        pieces++;
        for (TopExp_Explorer it(face.Current(), TopAbs_EDGE); it.More(); it.Next()) {
            const TopoDS_Edge &edge = TopoDS::Edge(it.Current());
            const auto *other = unpaired.Seek(edge);
            if (other == nullptr) {
                if (!BRep_Tool::Degenerated(edge))
                    unpaired.Bind(edge, {own, edge.Orientation()});
                continue;
            }
            if (other->second == edge.Orientation())
                return false;
            pieces -= leaderOf(other->first) != own ? 1 : 0;
            leaders[leaderOf(other->first)] = own;
            unpaired.UnBind(edge);
        }
    }
    return pieces == 1 && unpaired.IsEmpty();
}

/* Finishes a solid that needs no more than its faces fixed, and says whether it is one. */
bool finishQuickly(Healed &body, const std::vector<TopoDS_Shape> &fixed, ShapeFix_Shape &fixer) {
    const TopoDS_Shape solid = fixer.Context()->Apply(body.shape);
    if (!isOneSoundShell(solid))
        return false;
    for (const TopoDS_Shape &face : fixed) {
        const TopoDS_Shape faces = fixer.Context()->Apply(face, TopAbs_FACE);
        for (TopExp_Explorer it(faces, TopAbs_EDGE); it.More(); it.Next()) {
            const TopoDS_Edge &edge = TopoDS::Edge(it.Current());
            fixer.FixEdgeTool()->FixSameParameter(edge);
            fixer.FixEdgeTool()->FixVertexTolerance(edge);
        }
    }
    body.shape = solid;
    body.mayBeInsideOut = true;
    return true;
}

/* Returns what each sub-shape has become. The settings are those of a transfer. */
Handle(ShapeBuild_ReShape) fix(Healed &body, Tolerances tolerances) {
    try {
        const Handle(ShapeFix_Shape) fixer = new ShapeFix_Shape(body.shape);
        fixer->SetPrecision(tolerances.precision);
        fixer->SetMaxTolerance(tolerances.largest);
        fixer->FixWireTool()->FixSameParameterMode() = 0;
        fixer->FixSolidTool()->CreateOpenSolidMode() = false;
        const TopAbs_ShapeEnum type = body.shape.ShapeType();
        if ((type == TopAbs_SOLID || type == TopAbs_SHELL) &&
            finishQuickly(body, fixFaces(body.shape, *fixer), *fixer))
            return fixer->Context();
        fixer->Perform();
        if (fixer->Shape().IsNull())
            return {};
        body.shape = fixer->Shape();
        return fixer->Context();
    } catch (const Standard_Failure &) {
        return {}; /* Faces that cannot be meshed as they are get a warning then. */
    }
}

/* What healing has made of a sub-shape. */
std::vector<TopoDS_Shape> heirsOf(const TopoDS_Shape &piece,
                                  const Handle(ShapeBuild_ReShape) & history) {
    std::vector<TopoDS_Shape> heirs;
    const TopoDS_Shape all = history.IsNull() ? piece : history->Apply(piece, piece.ShapeType());
    for (TopExp_Explorer it(all, piece.ShapeType()); it.More(); it.Next())
        heirs.push_back(it.Current());
    return heirs;
}

} // namespace

void deferHealing() {
#if OCC_VERSION_HEX < 0x070700
    XSAlgo::Init();
    XSAlgo::SetAlgoContainer(new Deferral);
#endif
}

Healed heal(const TopoDS_Shape &body, const Colors &colors, const Landmarks &landmarks) {
    const TopLoc_Location &place = body.Location();
    const TopoDS_Shape own = body.Located(TopLoc_Location());
    std::vector<std::pair<TopoDS_Shape, lam_color>> painted;
    for (TopExp_Explorer face(own, TopAbs_FACE); face.More(); face.Next())
        if (const lam_color *color = colors.Seek(face.Current().Moved(place, false)))
            painted.emplace_back(face.Current(), *color);
    NCollection_Map<TopoDS_Shape, TopTools_ShapeMapHasher> marked;
    std::vector<TopoDS_Shape> markedInOrder;
    for (const TopAbs_ShapeEnum type : {TopAbs_FACE, TopAbs_EDGE, TopAbs_VERTEX})
        for (TopExp_Explorer it(own, type); !landmarks.pieces.empty() && it.More(); it.Next())
            if (landmarks.pieces.contains(it.Current().TShape().get()) && marked.Add(it.Current()))
                markedInOrder.push_back(it.Current());

    Healed healed{own, {}, {}, false};
    Handle(ShapeBuild_ReShape) history;
    if (const Tolerances *tolerances = unhealed().Seek(own))
        history = fix(healed, *tolerances);
    healed.shape.Move(place, false);
    for (const auto &[face, color] : painted)
        for (const TopoDS_Shape &heir : heirsOf(face, history))
            healed.colors.emplace_back(heir.Moved(place, false), color);
    for (const TopoDS_Shape &piece : markedInOrder)
        for (const TopoDS_Shape &heir : heirsOf(piece, history))
            healed.landmarks.emplace_back(piece.TShape().get(), heir.Moved(place, false));
    return healed;
}

} // namespace helper
