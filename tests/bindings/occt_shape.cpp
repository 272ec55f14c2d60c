/* lamina::OcctShape: its ids, and its meshes. */
#include "lamina_occt.hpp"
#include "occt_checks.hpp"

#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakePolygon.hxx>
#include <BRepBuilderAPI_MakeWire.hxx>
#include <BRepPrimAPI_MakeBox.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>
#include <BRepPrimAPI_MakePrism.hxx>
#include <BRepPrimAPI_MakeSphere.hxx>
#include <BRep_Builder.hxx>
#include <Geom2d_Line.hxx>
#include <Geom_CylindricalSurface.hxx>
#include <Poly_Triangulation.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS_Face.hxx>
#include <gp_Pln.hxx>

#include <cmath>
#include <set>

namespace {

using lamina::OcctShape;

TopoDS_Shape shifted(const TopoDS_Shape &shape, double x) {
    return shape.Moved(translation(x));
}

TopoDS_Wire outline(std::initializer_list<gp_XY> corners) {
    BRepBuilderAPI_MakePolygon polygon;
    for (const gp_XY &corner : corners)
        polygon.Add(gp_Pnt(corner.X(), corner.Y(), 0));
    polygon.Close();
    return polygon.Wire();
}

TopoDS_Shape prism(std::initializer_list<gp_XY> corners) {
    return BRepPrimAPI_MakePrism(BRepBuilderAPI_MakeFace(outline(corners)), gp_Vec(0, 0, 5));
}

std::set<uint64_t> idsOf(const OcctShape &converted, const TopoDS_Shape &shape,
                         TopAbs_ShapeEnum type) {
    std::set<uint64_t> ids;
    for (TopExp_Explorer it(shape, type); it.More(); it.Next())
        ids.insert(converted.id(it.Current()));
    return ids;
}

/* How many sub-shapes of a type keep their ids when `before` is rebuilt as `after`. */
size_t kept(const TopoDS_Shape &before, const TopoDS_Shape &after, TopAbs_ShapeEnum type) {
    const std::set<uint64_t> old = idsOf(OcctShape(before), before, type);
    size_t count = 0;
    for (const uint64_t id : idsOf(OcctShape(after), after, type))
        count += old.count(id);
    return count;
}

void aChamferLeavesTheIdsOfWhatItDoesNotTouch() {
    const TopoDS_Shape block = prism({{0, 0}, {10, 0}, {10, 10}, {0, 10}});
    const TopoDS_Shape chamfered = prism({{0, 0}, {8, 0}, {10, 2}, {10, 10}, {0, 10}});
    CHECK(kept(block, chamfered, TopAbs_SOLID) == 0);
    CHECK(kept(block, chamfered, TopAbs_FACE) == 2);
    CHECK(kept(block, chamfered, TopAbs_EDGE) == 7);
    CHECK(kept(block, chamfered, TopAbs_VERTEX) == 6);
    const OcctShape before(block);
    const OcctShape after(chamfered);
    const lam_shape_desc old = before.desc();
    const lam_shape_desc now = after.desc();
    for (const lam_face *a = old.faces; a < old.faces + old.face_count; a++)
        for (const lam_face *b = now.faces; b < now.faces + now.face_count; b++)
            CHECK(a->id != b->id ||
                  (a->direction.x == b->direction.x && a->direction.y == b->direction.y));
}

void aShapeMadeAgainOrMovedWholeKeepsEveryId() {
    const TopoDS_Shape rod = BRepPrimAPI_MakeCylinder(3, 20);
    CHECK(kept(rod, BRepPrimAPI_MakeCylinder(3, 20), TopAbs_FACE) == 3);
    CHECK(kept(rod, shifted(rod, 7), TopAbs_EDGE) == 3);
    const OcctShape moved(shifted(rod, 7));
    const uint64_t id = moved.desc().faces[0].id;
    CHECK(moved.id(moved.subShape(LAM_OWNER_FACE, id)) == id);
    CHECK(moved.subShape(LAM_OWNER_EDGE, id).IsNull() && moved.id(rod) == 0);
}

void shapesThatFollowEachOtherInMemoryShareNoId() {
    std::set<uint64_t> ids;
    for (int radius = 1; radius <= 20; radius++)
        ids.insert(OcctShape(BRepPrimAPI_MakeSphere(radius), 0.1).desc().faces[0].id);
    CHECK(ids.size() == 20);
}

void instancesAndTouchingSolidsHaveIdsOfTheirOwn() {
    const TopoDS_Shape cube = BRepPrimAPI_MakeBox(10, 10, 10);
    const TopoDS_Shape instance = shifted(cube, 10);
    const TopoDS_Shape row = compoundOf({cube, instance});
    CHECK(idsOf(OcctShape(row), row, TopAbs_VERTEX).size() == 16);
    CHECK(idsOf(OcctShape(row), instance, TopAbs_FACE) ==
          idsOf(OcctShape(compoundOf({instance})), instance, TopAbs_FACE));

    const TopoDS_Shape beside = BRepPrimAPI_MakeBox(gp_Pnt(10, 0, 0), 10, 10, 10);
    const OcctShape pair(compoundOf({cube, beside}));
    CHECK(idsOf(pair, cube, TopAbs_VERTEX) ==
          idsOf(OcctShape(compoundOf({beside, cube})), cube, TopAbs_VERTEX));
    const OcctShape alone(compoundOf({beside}));
    for (const uint64_t id : idsOf(pair, cube, TopAbs_VERTEX))
        CHECK(id != 0 && alone.subShape(LAM_OWNER_VERTEX, id).IsNull());
    const TopoDS_Shape twins = compoundOf({cube, BRepPrimAPI_MakeBox(10, 10, 10)});
    CHECK(idsOf(OcctShape(twins), twins, TopAbs_FACE).size() == 12);
}

/* Two triangles at a right angle, which share the nodes at the origin and on x. */
TopoDS_Face fold(bool hasNormals) {
    const Handle(Poly_Triangulation) mesh = new Poly_Triangulation(4, 2, true, hasNormals);
    const gp_Pnt points[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (int node = 1; node <= 4; node++) {
        mesh->SetNode(node, points[node - 1]);
        mesh->SetUVNode(node, gp_Pnt2d(points[node - 1].X(), 0.25));
        if (hasNormals)
            mesh->SetNormal(node, gp_Dir(0.6, 0.8, 0));
    }
    mesh->SetTriangle(1, Poly_Triangle(1, 2, 3));
    mesh->SetTriangle(2, Poly_Triangle(1, 4, 2));
    TopoDS_Face face;
    BRep_Builder().MakeFace(face, mesh);
    return face;
}

void aTriangulationKeepsItsNormalsAndTextureCoordinates() {
    gp_Trsf turn;
    turn.SetRotation(gp::OZ(), std::acos(0));
    const OcctShape converted(compoundOf(
        {fold(true).Moved(turn).Reversed(), BRepBuilderAPI_MakeFace(gp_Pln(), 0, 1, 0, 1)}));
    const lam_shape_desc desc = converted.desc();
    CHECK(std::hypot(desc.normals[0] - 0.8, desc.normals[1] + 0.6, desc.normals[2]) < 1e-6);
    CHECK(desc.uvs && desc.uvs[2] == 1 && desc.uvs[3] == 0.75F);
    CHECK(desc.uvs && desc.uvs[2 * desc.vertex_count - 1] == 0);
}

void aTriangulationWithoutNormalsKeepsItsCreases() {
    const OcctShape converted(fold(false));
    const lam_shape_desc desc = converted.desc();
    for (size_t corner = 0; corner < 6; corner++) {
        const size_t vertex = desc.indices[corner];
        CHECK(desc.normals[3 * vertex + (corner < 3 ? 2 : 1)] == 1);
        CHECK(desc.uvs[2 * vertex] == desc.double_positions[3 * vertex]);
    }
}

double areaOf(const TopoDS_Shape &face) {
    const OcctShape converted(face);
    CHECK(converted.unmeshedFaceCount() == 0);
    const lam_shape_desc desc = converted.desc();
    const auto at = [&](size_t corner) {
        const double *xyz = desc.double_positions + 3 * size_t{desc.indices[corner]};
        return gp_XYZ(xyz[0], xyz[1], xyz[2]);
    };
    double area = 0;
    for (size_t i = 0; i < desc.index_count; i += 3) {
        const gp_XYZ facet = (at(i + 1) - at(i)).Crossed(at(i + 2) - at(i));
        const float *normal = desc.normals + 3 * size_t{desc.indices[i]};
        area += facet.Dot(gp_XYZ(normal[0], normal[1], normal[2])) / 2;
    }
    return area;
}

void aFaceWhoseOutlineCrossesItselfIsMeshed() {
    const TopoDS_Wire pinched =
        outline({{0, 0}, {10, 0}, {10, 10}, {6, 10}, {5, -0.01}, {4, 10}, {0, 10}});
    CHECK(std::abs(areaOf(BRepBuilderAPI_MakeFace(gp_Pln(), pinched, false)) - 90) < 0.1);

    /* Half a cylinder of radius 4 and height 10, with a loop at one corner. */
    const Handle(Geom_Surface) cylinder = new Geom_CylindricalSurface(gp::XOY(), 4);
    const gp_Pnt2d corners[] = {{0, 0}, {3, 0}, {3, 10.05}, {3.02, 10}, {0, 10}, {0, 0}};
    BRepBuilderAPI_MakeWire looped;
    for (int i = 0; i < 5; i++)
        looped.Add(BRepBuilderAPI_MakeEdge(
            new Geom2d_Line(corners[i], gp_Vec2d(corners[i], corners[i + 1])), cylinder, 0,
            corners[i].Distance(corners[i + 1])));
    CHECK(std::abs(areaOf(BRepBuilderAPI_MakeFace(cylinder, looped, false)) - 120) < 1);
}

} // namespace

int main() {
    runTests({aChamferLeavesTheIdsOfWhatItDoesNotTouch, aShapeMadeAgainOrMovedWholeKeepsEveryId,
              shapesThatFollowEachOtherInMemoryShareNoId,
              instancesAndTouchingSolidsHaveIdsOfTheirOwn,
              aTriangulationKeepsItsNormalsAndTextureCoordinates,
              aTriangulationWithoutNormalsKeepsItsCreases, aFaceWhoseOutlineCrossesItselfIsMeshed});
}
