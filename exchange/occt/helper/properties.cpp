#include "exchange/occt/helper/properties.hpp"

#include "exchange/occt/helper/channel.hpp"

#include <BRepBndLib.hxx>
#include <BRepGProp.hxx>
#include <BRep_Tool.hxx>
#include <Bnd_Box.hxx>
#include <GProp_GProps.hxx>
#include <TopoDS.hxx>

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

namespace helper {
namespace {

constexpr double relativeError = 1e-9;

/* Facets stray from their faces by less than this share of the part's size, at any quality. */
constexpr double facetError = 0.02;

lam_vec3 vectorOf(const gp_XYZ &v) {
    return {v.X(), v.Y(), v.Z()};
}

/* Of the solids, or without any of the faces. */
void integrate(const lamina::OcctShape &shape, lami_properties_record &out) {
    gp_XYZ volumeMoment, areaMoment;
    for (int i = 1; i <= shape.all(LAM_OWNER_SOLID).shapes.Extent(); i++) {
        GProp_GProps solid;
        BRepGProp::VolumeProperties(shape.all(LAM_OWNER_SOLID).shapes(i), solid, relativeError);
        out.volume += std::abs(solid.Mass());
        volumeMoment += solid.CentreOfMass().XYZ() * std::abs(solid.Mass());
    }
    for (const lamina::OcctShape::FaceMesh &one : shape.meshes()) {
        GProp_GProps face;
        BRepGProp::SurfaceProperties(one.face, face, relativeError);
        out.area += std::abs(face.Mass());
        areaMoment += face.CentreOfMass().XYZ() * std::abs(face.Mass());
    }
    if (out.volume > 0 || out.area > 0)
        out.centroid = vectorOf(out.volume > 0 ? volumeMoment / out.volume : areaMoment / out.area);
}

/* The box of each face's triangles, in the frame that `turn` leads to. */
std::vector<Bnd_Box> facetBoxes(const lam_shape_desc &desc, const gp_Trsf &turn) {
    std::vector<Bnd_Box> boxes(desc.face_count);
    for (size_t i = 0; i < desc.face_count; i++) {
        const lam_face &face = desc.faces[i];
        for (const size_t vertex : std::span(desc.indices + 3 * size_t{face.first_triangle},
                                             3 * size_t{face.triangle_count})) {
            const double *xyz = desc.double_positions + 3 * vertex;
            boxes[i].Add(gp_Pnt(xyz[0], xyz[1], xyz[2]).Transformed(turn));
        }
    }
    return boxes;
}

bool nearsASide(const Bnd_Box &own, const Bnd_Box &all) {
    const gp_XYZ below = own.CornerMin().XYZ() - all.CornerMin().XYZ();
    const gp_XYZ above = all.CornerMax().XYZ() - own.CornerMax().XYZ();
    return std::min({below.X(), below.Y(), below.Z(), above.X(), above.Y(), above.Z()}) <=
           facetError * std::sqrt(all.SquareExtent());
}

/* An exact box is slow to find, so only the faces whose facets come near a side are asked. */
Bnd_Box exactBox(const lamina::OcctShape &shape, const gp_Trsf &turn) {
    const lam_shape_desc desc = shape.desc();
    const std::vector<Bnd_Box> boxes = facetBoxes(desc, turn);
    Bnd_Box all, exact;
    for (const Bnd_Box &box : boxes)
        all.Add(box);
    const auto add = [&](const TopoDS_Shape &piece) {
        BRepBndLib::AddOptimal(piece.Moved(turn), exact, false, false);
    };
    for (size_t i = 0; i < boxes.size(); i++)
        if (!boxes[i].IsVoid() && nearsASide(boxes[i], all))
            add(shape.meshes()[i].face);
    for (const lam_edge &edge : std::span(desc.edges, desc.edge_count))
        if (edge.face_count == 0)
            add(shape.subShape(LAM_OWNER_EDGE, edge.id));
    for (const lam_vertex &corner : std::span(desc.corners, boxes.empty() ? desc.corner_count : 0))
        add(shape.subShape(LAM_OWNER_VERTEX, corner.id));
    return exact;
}

/* The same for a direction and its opposite. */
std::array<long long, 3> keyOf(const gp_XYZ &direction) {
    const auto round = [](double value) { return std::llround(value * 1e11); };
    const std::array key = {round(direction.X()), round(direction.Y()), round(direction.Z())};
    return std::max(key, {-key[0], -key[1], -key[2]});
}

std::vector<lam_extent> extentsOf(const lamina::OcctShape &shape,
                                  const std::vector<lam_transform> &turns) {
    std::vector<lam_extent> extents;
    std::set<std::array<long long, 3>> known;
    for (const lam_transform &turn : turns) {
        const auto row = [&](int i) { return gp_Dir(turn.m[i][0], turn.m[i][1], turn.m[i][2]); };
        const gp_Ax3 frame(gp_Pnt(), row(2), row(0));
        const gp_XYZ axes[] = {frame.XDirection().XYZ(), frame.YDirection().XYZ(), row(2).XYZ()};
        if (std::ranges::all_of(axes, [&](const gp_XYZ &v) { return known.contains(keyOf(v)); }))
            continue;
        gp_Trsf intoFrame;
        intoFrame.SetTransformation(frame);
        const Bnd_Box box = exactBox(shape, intoFrame);
        for (int i = 0; i < 3 && !box.IsVoid() && !box.IsOpen(); i++)
            if (known.insert(keyOf(axes[i])).second)
                extents.push_back({vectorOf(axes[i]), box.CornerMin().Coord(i + 1),
                                   box.CornerMax().Coord(i + 1)});
    }
    return extents;
}

} // namespace

void sendProperties(uint32_t part, const lamina::OcctShape &shape,
                    const std::vector<lam_transform> &turns) {
    for (const lamina::OcctShape::FaceMesh &one : shape.meshes())
        if (!BRep_Tool::IsGeometric(one.face))
            return;
    lami_properties_record record{};
    record.part = part;
    integrate(shape, record);
    const std::vector<lam_extent> extents = extentsOf(shape, turns);
    send(LAMI_RECORD_PROPERTIES, {bytesOf(&record), bytesOf(extents.data(), extents.size())});
}

} // namespace helper
