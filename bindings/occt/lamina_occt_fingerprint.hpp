/* Hashes of sub-shapes that outlast a rebuild. Only lamina_occt.cpp includes this. */
#pragma once
#include "lamina_occt.hpp"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRep_Tool.hxx>
#include <Poly_Triangulation.hxx>
#include <Precision.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Face.hxx>
#include <TopoDS_Iterator.hxx>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <unordered_map>
#include <vector>

namespace lamina::fingerprint {

inline uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ (hash >> 29U)) * 0x9E3779B97F4A7C15U + value;
    hash = (hash ^ (hash >> 32U)) * 0xD6E8FEB86659FD93U;
    return hash ^ (hash >> 32U);
}

/* Rounding to the kernel's resolution hides the noise of a rebuild. Adding 0 turns -0 into 0. */
inline uint64_t mix(uint64_t hash, const gp_XYZ &point) {
    for (int axis = 1; axis <= 3; axis++) {
        const double rounded = std::round(point.Coord(axis) / Precision::Confusion()) + 0.0;
        uint64_t bits = 0;
        std::memcpy(&bits, &rounded, sizeof bits);
        hash = mix(hash, bits);
    }
    return hash;
}

inline uint64_t mix(uint64_t hash, const TopLoc_Location &location) {
    const gp_Trsf &transform = location.Transformation();
    for (int row = 1; row <= 3; row++)
        hash = mix(hash, transform.VectorialPart().Row(row));
    return mix(hash, transform.TranslationPart());
}

/* A fingerprint hashes a few points of a sub-shape's own geometry, and the fingerprints of what
 * bounds it, in any order. It takes nothing that Open CASCADE changes in a face that an edit passes
 * by, such as a tolerance, and no address, since addresses are used again once they are freed. */
class Fingerprints {
  public:
    uint64_t of(const TopoDS_Shape &shape) {
        /* An edge or a vertex has whichever orientation the first of its neighbours gives it. */
        const bool isFlipped =
            shape.ShapeType() <= TopAbs_FACE && shape.Orientation() == TopAbs_REVERSED;
        return mix(mix(ofDefinition(shape), shape.Location()), uint64_t{isFlipped});
    }

  private:
    std::unordered_map<const void *, uint64_t> definitions;

    uint64_t ofDefinition(const TopoDS_Shape &shape) {
        if (const auto known = definitions.find(shape.TShape().get()); known != definitions.end())
            return known->second;
        const TopoDS_Shape own = shape.Located(TopLoc_Location()).Oriented(TopAbs_FORWARD);
        uint64_t bounds = 0;
        for (TopoDS_Iterator it(own); it.More(); it.Next())
            bounds += of(it.Value());
        uint64_t hash = mix(static_cast<uint64_t>(own.ShapeType()) + 1, bounds);
        for (const gp_Pnt &point : samples(own))
            hash = mix(hash, point.XYZ());
        return definitions[shape.TShape().get()] = hash;
    }

    static std::vector<gp_Pnt> samples(const TopoDS_Shape &shape) {
        if (shape.ShapeType() == TopAbs_VERTEX)
            return {BRep_Tool::Pnt(TopoDS::Vertex(shape))};
        if (shape.ShapeType() == TopAbs_FACE)
            return samplesOfFace(TopoDS::Face(shape));
        if (shape.ShapeType() != TopAbs_EDGE || BRep_Tool::Degenerated(TopoDS::Edge(shape)) ||
            !BRep_Tool::IsGeometric(TopoDS::Edge(shape)))
            return {};
        const BRepAdaptor_Curve curve(TopoDS::Edge(shape));
        const double first = curve.FirstParameter();
        const double last = curve.LastParameter();
        return {curve.Value(between(first, last, 0.3)), curve.Value(between(first, last, 0.7))};
    }

    static std::vector<gp_Pnt> samplesOfFace(const TopoDS_Face &face) {
        std::vector<gp_Pnt> points;
        if (!BRep_Tool::IsGeometric(face)) {
            TopLoc_Location location;
            const Handle(Poly_Triangulation) mesh = BRep_Tool::Triangulation(face, location);
            for (int node = 1; !mesh.IsNull() && node <= mesh->NbNodes(); node++)
                points.push_back(mesh->Node(node));
            return points;
        }
        const BRepAdaptor_Surface surface(face);
        for (const auto &[u, v] : {std::pair(0.3, 0.4), std::pair(0.7, 0.5), std::pair(0.4, 0.8)})
            points.push_back(
                surface.Value(between(surface.FirstUParameter(), surface.LastUParameter(), u),
                              between(surface.FirstVParameter(), surface.LastVParameter(), v)));
        return points;
    }

    static double between(double first, double last, double share) {
        const bool isEndless = Precision::IsInfinite(first) || Precision::IsInfinite(last);
        return isEndless ? std::clamp(share, first, last) : first + (last - first) * share;
    }
};

} // namespace lamina::fingerprint
