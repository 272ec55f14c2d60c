#include "design.hpp"

#include "lamina_occt_history.hpp"

#include <BRepAdaptor_Surface.hxx>
#include <BRepAlgoAPI_Fuse.hxx>
#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakePolygon.hxx>
#include <BRepBuilderAPI_MakeWire.hxx>
#include <BRepCheck_Analyzer.hxx>
#include <BRepFilletAPI_MakeFillet.hxx>
#include <BRepGProp.hxx>
#include <BRepGProp_Face.hxx>
#include <BRepPrimAPI_MakePrism.hxx>
#include <ElSLib.hxx>
#include <GProp_GProps.hxx>
#include <TopoDS.hxx>
#include <gp_Circ.hxx>

#include <algorithm>
#include <stdexcept>

namespace {

Step checked(Step step, const char *failure) {
    if (!step->IsDone() || !BRepCheck_Analyzer(step->Shape()).IsValid())
        throw std::runtime_error(failure);
    return step;
}

} // namespace

bool Boss::span(const gp_Pnt2d &a, const gp_Pnt2d &b) {
    const double width = std::abs(a.X() - b.X());
    const double height = std::abs(a.Y() - b.Y());
    if (std::min(width, height) < 1)
        return false;
    corner = {std::min(a.X(), b.X()), std::min(a.Y(), b.Y())};
    sizes = {width, height, std::min(width, height) / 2, 0};
    return true;
}

void Boss::check() const {
    if (sizes[Bore] >= std::min(sizes[Width], sizes[Height]))
        throw std::runtime_error("The bore must be narrower than the boss");
}

Step Boss::addTo(const TopoDS_Shape &shape) const {
    const auto at = [this](double u, double v) {
        return ElSLib::PlaneValue(corner.X() + u * sizes[Width], corner.Y() + v * sizes[Height],
                                  plane);
    };
    check();
    BRepBuilderAPI_MakeFace profile(
        BRepBuilderAPI_MakePolygon(at(0, 0), at(1, 0), at(1, 1), at(0, 1), true).Wire());
    const gp_Circ bore({at(0.5, 0.5), -plane.Direction(), plane.XDirection()}, sizes[Bore] / 2);
    profile.Add(BRepBuilderAPI_MakeWire(BRepBuilderAPI_MakeEdge(bore)));
    BRepPrimAPI_MakePrism prism(profile.Face(), gp_Vec(plane.Direction()) * sizes[Depth]);
    return checked(std::make_unique<BRepAlgoAPI_Fuse>(shape, prism.Shape()),
                   "The boss cannot be joined to the part");
}

Step Fillet::addTo(const TopoDS_Shape &shape) const {
    auto fillet = std::make_unique<BRepFilletAPI_MakeFillet>(shape);
    for (const TopoDS_Shape &edge : lamina::findAgain(edges, input, shape))
        fillet->Add(radius, TopoDS::Edge(edge));
    fillet->Build();
    return checked(std::move(fillet), "There is no room for the fillet");
}

TopoDS_Shape Design::wedge() {
    BRepBuilderAPI_MakePolygon side(gp_Pnt(0, 0, 0), {0, 64, 0}, {0, 64, 58}, {0, 0, 10}, true);
    return BRepPrimAPI_MakePrism(BRepBuilderAPI_MakeFace(side.Wire()).Face(), gp_Vec(100, 0, 0));
}

TopoDS_Shape Design::build() const {
    TopoDS_Shape shape = boss.addTo(wedge())->Shape();
    for (const Fillet &fillet : fillets)
        shape = fillet.addTo(shape)->Shape();
    return shape;
}

gp_Ax3 planeOf(const TopoDS_Face &face) {
    if (BRepAdaptor_Surface(face).GetType() != GeomAbs_Plane)
        throw std::runtime_error("The face is not flat");
    GProp_GProps area;
    BRepGProp::SurfaceProperties(face, area);
    gp_Pnt point;
    gp_Vec normal;
    BRepGProp_Face(face).Normal(0, 0, point, normal);
    const bool isLevel = normal.IsParallel(gp::DZ(), 1e-9);
    return {area.CentreOfMass(), normal, isLevel ? gp::DX() : gp::DZ().Crossed(normal)};
}
