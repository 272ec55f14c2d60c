/* Meshes the faces that Open CASCADE leaves empty or with holes. Only lamina_occt.cpp includes
 * this. */
#pragma once
#include "lamina_occt.hpp"

#include <BRepAdaptor_Curve2d.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRep_Tool.hxx>
#include <Bnd_Box2d.hxx>
#include <Geom2d_Curve.hxx>
#include <Poly_PolygonOnTriangulation.hxx>
#include <Poly_Triangulation.hxx>
#include <Precision.hxx>
#include <Standard_Failure.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Face.hxx>

#include <algorithm>
#include <cmath>
#include <set>
#include <vector>

namespace lamina::remesh {

/* Meshes a face that BRepMesh gave up on, most often because its outline crosses itself a little.
 * The surface's parameter plane is divided into slabs along u, at each point of the outline and on
 * a grid. Within a slab the outline is a row of straight pieces, and the face lies between the
 * first and the second of them, the third and the fourth, and so on. Each such trapezoid is one
 * strip. */
class SlabMesher {
  public:
    SlabMesher(const TopoDS_Face &face, double angle)
        : surface(face, false), steps(static_cast<int>(std::ceil(2 * std::acos(-1.0) / angle))) {
        for (TopExp_Explorer edge(face, TopAbs_EDGE); edge.More(); edge.Next())
            if (edge.Current().Orientation() < TopAbs_INTERNAL)
                addOutline(TopoDS::Edge(edge.Current()), face);
    }

    /* Null if the outline is open or endless. */
    Handle(Poly_Triangulation) mesh() {
        if (bounds.IsVoid() || !isComplete)
            return {};
        double uMin = 0, vMin = 0, uMax = 0, vMax = 0;
        bounds.Get(uMin, vMin, uMax, vMax);
        for (int i = 1; surface.GetType() != GeomAbs_Plane && i < steps; i++) {
            columns.push_back(uMin + (uMax - uMin) * i / steps);
            rows.insert(vMin + (vMax - vMin) * i / steps);
        }
        double openHeight = 0;
        for (auto low = rows.begin(), high = std::next(low); high != rows.end(); low = high++)
            openHeight += addSlab(*low, *high) ? 0 : *high - *low;
        return triangles.empty() || openHeight > 0.01 * (vMax - vMin) ? nullptr : triangulation();
    }

  private:
    BRepAdaptor_Surface surface;
    int steps; /* Of the grid, and of each curved edge. */
    bool isComplete = true;
    Bnd_Box2d bounds;
    std::vector<std::pair<gp_XY, gp_XY>> outline;
    std::set<double> rows;
    std::vector<double> columns;
    std::vector<gp_XY> nodes;
    std::vector<Poly_Triangle> triangles;

    void addOutline(const TopoDS_Edge &edge, const TopoDS_Face &face) {
        double first = 0;
        double last = 0;
        const Handle(Geom2d_Curve) curve = BRep_Tool::CurveOnSurface(edge, face, first, last);
        isComplete &= !curve.IsNull() && !Precision::IsInfinite(last - first);
        const bool isStraight = isComplete && surface.GetType() == GeomAbs_Plane &&
                                BRepAdaptor_Curve2d(edge, face).GetType() == GeomAbs_Line;
        const int count = isStraight ? 1 : steps;
        for (int i = 0; isComplete && i < count; i++) {
            const auto &[from, to] =
                outline.emplace_back(curve->Value(first + (last - first) * i / count).XY(),
                                     curve->Value(first + (last - first) * (i + 1) / count).XY());
            rows.insert({from.Y(), to.Y()});
            bounds.Add(gp_Pnt2d(from));
        }
    }

    /* False if the outline has a gap there. */
    bool addSlab(double low, double high) {
        std::vector<gp_XY> crossings; /* Each piece's u at the bottom and at the top. */
        for (const auto &[a, b] : outline) {
            const double slope = a.Y() == b.Y() ? 0 : (b.X() - a.X()) / (b.Y() - a.Y());
            if (std::min(a.Y(), b.Y()) <= low && std::max(a.Y(), b.Y()) >= high)
                crossings.emplace_back(a.X() + slope * (low - a.Y()),
                                       a.X() + slope * (high - a.Y()));
        }
        std::sort(crossings.begin(), crossings.end(),
                  [](const gp_XY &a, const gp_XY &b) { return a.X() + a.Y() < b.X() + b.Y(); });
        for (size_t i = 0; crossings.size() % 2 == 0 && i < crossings.size(); i += 2) {
            int bottom = static_cast<int>(nodes.size()) + 1;
            const int bottomEnd = addRow(crossings[i].X(), crossings[i + 1].X(), low);
            const int topEnd = addRow(crossings[i].Y(), crossings[i + 1].Y(), high);
            for (int top = bottomEnd + 1; bottom < bottomEnd || top < topEnd;) {
                const bool goesAlongBottom =
                    top == topEnd || (bottom < bottomEnd && nodes[bottom].X() <= nodes[top].X());
                triangles.emplace_back(bottom, (goesAlongBottom ? bottom : top) + 1, top);
                (goesAlongBottom ? bottom : top)++;
            }
        }
        return crossings.size() % 2 == 0;
    }

    /* Returns the number of the row's last node. */
    int addRow(double from, double to, double v) {
        nodes.emplace_back(from, v);
        for (const double u : columns)
            if (u > from && u < to)
                nodes.emplace_back(u, v);
        if (to > from)
            nodes.emplace_back(to, v);
        return static_cast<int>(nodes.size());
    }

    [[nodiscard]] Poly_Triangulation *triangulation() const {
        auto *result = new Poly_Triangulation(static_cast<int>(nodes.size()),
                                              static_cast<int>(triangles.size()), true);
        for (int i = 0; i < result->NbNodes(); i++) {
            result->SetNode(i + 1, surface.Value(nodes[i].X(), nodes[i].Y()));
            result->SetUVNode(i + 1, nodes[i]);
        }
        for (int i = 0; i < result->NbTriangles(); i++)
            result->SetTriangle(i + 1, triangles[i]);
        return result;
    }
};

/* Whether much of the outline's area in the parameter plane has no triangles, which BRepMesh does
 * not always notice. At a pole that is as it should be. */
inline bool hasHoles(const TopoDS_Face &face, const Handle(Poly_Triangulation) & mesh) {
    const auto uv = [&](int node) {
        return mesh->UVNode(std::clamp(node, 1, mesh->NbNodes())).XY() - mesh->UVNode(1).XY();
    };
    double outlined = 0;
    for (TopExp_Explorer it(face, TopAbs_EDGE); it.More(); it.Next()) {
        const TopoDS_Edge &edge = TopoDS::Edge(it.Current());
        const Handle(Poly_PolygonOnTriangulation) &polygon =
            BRep_Tool::PolygonOnTriangulation(edge, mesh, face.Location());
        if (polygon.IsNull() || BRep_Tool::Degenerated(edge) ||
            edge.Orientation() > TopAbs_REVERSED)
            return false;
        const double sense = edge.Orientation() == TopAbs_FORWARD ? 1 : -1;
        for (int i = 1; i < polygon->NbNodes(); i++)
            outlined += sense * uv(polygon->Node(i)).Crossed(uv(polygon->Node(i + 1)));
    }
    double covered = 0;
    for (int i = 1; i <= mesh->NbTriangles(); i++) {
        const Poly_Triangle &nodes = mesh->Triangle(i);
        covered += std::abs((uv(nodes(2)) - uv(nodes(1))).Crossed(uv(nodes(3)) - uv(nodes(1))));
    }
    return covered < 0.9 * std::abs(outlined);
}

/* In the face's own coordinates; null if it has none and none can be made. */
inline Handle(Poly_Triangulation) meshOf(const TopoDS_Face &face, double angle) {
    TopLoc_Location location;
    Handle(Poly_Triangulation) mesh = BRep_Tool::Triangulation(face, location);
    const bool isEmpty = mesh.IsNull() || mesh->NbTriangles() == 0;
    if (!BRep_Tool::IsGeometric(face) || !(isEmpty || (mesh->HasUVNodes() && hasHoles(face, mesh))))
        return mesh;
    try {
        const Handle(Poly_Triangulation) slabs =
            SlabMesher(TopoDS::Face(face.Located(TopLoc_Location())), angle).mesh();
        return slabs.IsNull() ? mesh : slabs;
    } catch (const Standard_Failure &) {
        return mesh;
    }
}

} // namespace lamina::remesh
