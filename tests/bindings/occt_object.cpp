/* lamina::OcctObject, as a modeller uses it. */
#include "lamina_occt_object.hpp"
#include "occt_checks.hpp"

#include <BRepAdaptor_Surface.hxx>
#include <BRepAlgoAPI_Cut.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakePolygon.hxx>
#include <BRepBuilderAPI_Transform.hxx>
#include <BRepFilletAPI_MakeFillet.hxx>
#include <BRepPrimAPI_MakeBox.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>
#include <BRepPrimAPI_MakePrism.hxx>
#include <BRepPrimAPI_MakeSphere.hxx>
#include <BRepTools_History.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>

namespace {

using lamina::call;
using lamina::OcctObject;

const Quantity_Color &red() {
    static const Quantity_Color color(Quantity_NOC_RED);
    return color;
}

bool isRed(const lam_hit &hit) {
    return hexOf(lam_object_element_color(hit.object, hit.owner.kind, hit.owner.id)) == 0xFF0000;
}

TopoDS_Wire outline(double width) {
    return BRepBuilderAPI_MakePolygon({0, 0, 0}, {width, 0, 0}, {width, 40, 0}, {0, 40, 0}, true);
}

TopoDS_Shape block(double width, double height) {
    return BRepPrimAPI_MakePrism(BRepBuilderAPI_MakeFace(outline(width)), gp_Vec(0, 0, height));
}

/* Built from scratch, with the top edge at x = width rounded. */
TopoDS_Shape rounded(double width, double height, double radius) {
    const TopoDS_Shape plain = block(width, height);
    BRepFilletAPI_MakeFillet fillet(plain);
    for (TopExp_Explorer it(plain, TopAbs_EDGE); it.More(); it.Next()) {
        GProp_GProps edge;
        BRepGProp::LinearProperties(it.Current(), edge);
        if (edge.CentreOfMass().Distance({width, 20, height}) < 1e-6)
            fillet.Add(radius, TopoDS::Edge(it.Current()));
    }
    return fillet.Shape();
}

TopoDS_Shape slot(double x) {
    return BRepPrimAPI_MakeBox(gp_Pnt(x, -1, 15), 4, 42, 10);
}

/* A block whose top is red and selected, and so are its front edge and the top's outline. */
struct Desk : Stage {
    OcctObject part{block(60, 20)};

    Desk() {
        call<lam_context_display>(context, part);
        const TopoDS_Shape top = part.subShape(context, pickFromAbove(30, 20).owner);
        part.setColor(top, red());
        select(part.owner(top));
        select(pickFromAbove(30, 0, LAM_SELECT_EDGES).owner);
        select(part.owner(TopExp_Explorer(top, TopAbs_WIRE).Current()));
    }

    [[nodiscard]] bool keepsItsMarks(double x, double height) const {
        const lam_hit top = pickFromAbove(x, 20);
        const lam_hit edge = pickFromAbove(x, 0, LAM_SELECT_EDGES);
        return std::abs(top.point.z - height) < 1e-6 && isRed(top) && isSelected(top) &&
               isSelected(edge);
    }
};

void aPickedEdgeIsFilletedAndThenADimensionChanges() {
    Desk desk;
    OcctObject &part = desk.part;
    const std::vector<lam_owner> marks = lamina::owners(desk.selection);
    const lam_owner edge = desk.pickFromAbove(60, 20, LAM_SELECT_EDGES).owner;
    desk.select(edge);
    BRepFilletAPI_MakeFillet fillet(part.shape());
    fillet.Add(5, TopoDS::Edge(part.selected(desk.context, TopAbs_EDGE).back()));
    part.follow(fillet);
    CHECK(desk.keepsItsMarks(30, 20) && lamina::owners(desk.selection) == marks);
    CHECK(part.subShape(desk.context, edge).IsNull() && !isRed(desk.pickFromAbove(58, 20)));

    const lam_owner round = desk.pickFromAbove(58, 20).owner;
    for (int i = 1; i <= 8; i++) {
        const double width = 100 - 9 * i;
        part.setShape(rounded(width, 7 * i, 0.5 * i));
        CHECK(desk.keepsItsMarks(10, 7 * i) && lamina::owners(desk.selection) == marks);
        CHECK(desk.pickFromAbove(width - 0.2, 20).owner == round);
    }
    part.setShape(block(28, 56)); /* The fillet is deleted. */
    CHECK(desk.keepsItsMarks(27, 56) && lamina::owners(desk.selection) == marks);
}

void aFeatureFindsItsEdgeInAnInputThatWasBuiltAgain() {
    Desk desk;
    const TopoDS_Shape old = desk.part.shape();
    const TopoDS_Shape edge =
        desk.part.subShape(desk.context, desk.pickFromAbove(60, 20, LAM_SELECT_EDGES).owner);
    const TopoDS_Shape top = desk.part.subShape(desk.context, desk.pickFromAbove(10, 20).owner);
    const uint64_t id = desk.part.id(edge);
    const TopoDS_Shape input = block(80, 30);
    const std::vector<TopoDS_Shape> found = lamina::findAgain({edge, edge}, old, input);
    desk.part.setShape(input);
    CHECK(found.size() == 1 && found[0].IsSame(desk.part.subShape(TopAbs_EDGE, id)));
    BRepFilletAPI_MakeFillet fillet(input);
    fillet.Add(5, TopoDS::Edge(found.at(0)));
    desk.part.follow(fillet);
    CHECK(desk.keepsItsMarks(70, 30) && std::abs(desk.pickFromAbove(78, 20).point.z - 29) < 0.1);

    CHECK(lamina::findAgain({top}, old, BRepAlgoAPI_Cut(block(60, 20), slot(28))).size() == 2);
    CHECK_REFUSED(lamina::findAgain({edge}, old, rounded(60, 20, 5)));
    CHECK_REFUSED(lamina::findAgain({edge}, input, old));
}

void bothHalvesOfASplitFaceKeepItsMarks() {
    for (int way = 0; way < 3; way++) {
        Desk desk;
        BRepAlgoAPI_Cut cut(way < 2 ? desk.part.shape() : block(60, 20), slot(28));
        if (way == 0)
            desk.part.follow(cut);
        else if (way == 1)
            desk.part.follow(cut.Shape(), cut.History());
        else
            desk.part.setShape(cut.Shape());
        CHECK(desk.keepsItsMarks(10, 20) && desk.keepsItsMarks(50, 20));
        CHECK(!isRed(desk.pickFromAbove(30, 20)) &&
              desk.part.selected(desk.context, TopAbs_FACE).size() == 2);
    }
}

void aHistoryFollowsWhatGeometryAloneCannot() {
    gp_Trsf turn;
    turn.SetRotation(gp::OX(), std::acos(-1));
    for (const bool hasHistory : {true, false}) {
        Desk desk;
        BRepBuilderAPI_Transform turned(desk.part.shape(), turn, true);
        hasHistory ? desk.part.follow(turned) : desk.part.setShape(turned.Shape());
        CHECK(!isRed(desk.pickFromAbove(30, -20)));
        CHECK(isRed(desk.pick({30, -20, -99}, {0, 0, 1}, LAM_SELECT_FACES)) == hasHistory);
    }
}

void aHistoryForAnotherShapeIsRefused() {
    Desk desk;
    const TopoDS_Shape first = desk.part.shape();
    BRepAlgoAPI_Cut ofTwin(block(60, 20), slot(28));
    const TopoDS_Shape twin = block(60, 20);
    BRepFilletAPI_MakeFillet fillet(twin);
    fillet.Add(2, TopoDS::Edge(TopExp_Explorer(twin, TopAbs_EDGE).Current()));
    BRepBuilderAPI_Transform copy(twin, translation(1), true);
    BRepAlgoAPI_Cut here(first, slot(10));
    BRepAlgoAPI_Cut there(first, slot(40));
    const lam_shape *shown = lam_object_shape(desk.part);
    CHECK_REFUSED(desk.part.follow(ofTwin));
    CHECK_REFUSED(desk.part.follow(ofTwin.Shape(), ofTwin.History()));
    CHECK_REFUSED(desk.part.follow(fillet));
    CHECK_REFUSED(desk.part.follow(copy));
    CHECK_REFUSED(desk.part.follow(here.Shape(), there.History()));
    CHECK_REFUSED(desk.part.follow(here.Shape(), Handle(BRepTools_History)()));
    CHECK_REFUSED(desk.part.setColor(twin, red()));
    CHECK(lam_object_shape(desk.part) == shown && desk.part.shape().IsSame(first));
    CHECK(desk.keepsItsMarks(30, 20));
    desk.part.follow(here);
    CHECK_REFUSED(desk.part.follow(there)); /* It is for the shape of one step ago. */
}

void theApplicationsIdsWinOverEverythingElse() {
    const auto topIs7 = [](const TopoDS_Shape &shape) -> uint64_t {
        return shape.ShapeType() == TopAbs_FACE && centerOf(shape).Z() > 19.9 ? 7 : 0;
    };
    const Stage stage;
    OcctObject part(block(60, 20), {}, topIs7);
    call<lam_context_display>(stage.context, part);
    CHECK(stage.pickFromAbove(5, 5).owner.id == 7);
    stage.select(stage.pickFromAbove(5, 5).owner);
    part.setShape(compoundOf({BRepPrimAPI_MakeCylinder(9, 30),
                              BRepPrimAPI_MakeBox(gp_Pnt(20, 0, 0), 9, 9, 25)}),
                  topIs7);
    CHECK(stage.pickFromAbove(5, 5).owner.id == 7 && lam_selection_count(stage.selection) == 2);
    CHECK(stage.isSelected(stage.pickFromAbove(5, 5)) &&
          stage.isSelected(stage.pickFromAbove(25, 5)));
}

void aPartThatIsPlacedTwiceIsEditedOnce() {
    const Stage stage;
    OcctObject part;
    const lamina::Object left = lamina::make<lam_object_create_live_instance>(part);
    const lamina::Object right = lamina::make<lam_object_create_live_instance>(part);
    call<lam_object_set_transform>(right, lamina::toTransform(translation(200)));
    call<lam_context_display>(stage.context, left);
    call<lam_context_display>(stage.context, right);
    part.setShape(block(60, 20));
    const TopoDS_Shape top = part.subShape(stage.context, stage.pickFromAbove(230, 20).owner);
    stage.select(part.owner(top, right));
    part.setColor(top, red());

    TopoDS_Shape heard;
    lamina::Callback<lam_selection_callback> changed([&](const lam_selection_event &event) {
        heard = event.added_count > 0 ? part.subShape(event.context, event.added[0]) : heard;
    });
    call<lam_selection_add_callback>(stage.selection, changed.function(), &changed);
    part.setShape(block(90, 20));
    BRepAlgoAPI_Cut cut(part.shape(), slot(28));
    part.follow(cut);
    for (const double x : {10, 80}) {
        CHECK(isRed(stage.pickFromAbove(x, 20)) && !stage.isSelected(stage.pickFromAbove(x, 20)));
        CHECK(isRed(stage.pickFromAbove(200 + x, 20)) &&
              stage.isSelected(stage.pickFromAbove(200 + x, 20)));
    }
    CHECK(!heard.IsNull() && std::abs(centerOf(heard).Z() - 20) < 1e-9);
}

void wiresShellsAndCompoundsArePicked() {
    const TopoDS_Shape sketch = outline(10).Moved(translation(100));
    const TopoDS_Shape sheet = BRepBuilderAPI_MakeFace(outline(10)).Shape().Moved(translation(200));
    const TopoDS_Shape solid = block(60, 20);
    const TopoDS_Shape inner = compoundOf({sheet, sketch, solid});
    const Stage stage;
    const OcctObject part(
        compoundOf({block(10, 10).Moved(translation(300)), inner, compoundOf({})}));
    call<lam_context_display>(stage.context, part);
    const auto at = [&](double x, uint32_t modes) {
        return part.subShape(stage.context, stage.pickFromAbove(x, 20, modes).owner);
    };
    CHECK(at(110, LAM_SELECT_WIRES).IsSame(sketch));
    CHECK(at(30, LAM_SELECT_SHELLS).IsSame(TopExp_Explorer(solid, TopAbs_SHELL).Current()));
    CHECK(at(205, LAM_SELECT_SHELLS).IsNull() &&
          at(305, LAM_SELECT_COMPOUNDS).IsSame(part.shape()));
    for (const double x : {30, 110, 205})
        CHECK(at(x, LAM_SELECT_COMPOUNDS).IsSame(inner));
}

void aHitLiesWhereItsFacetSays() {
    const Stage stage;
    const OcctObject part(
        BRepAlgoAPI_Cut(block(60, 20), BRepPrimAPI_MakeSphere(gp_Pnt(30, 20, 20), 12))
            .Shape()
            .Moved(translation(1, 2, 3)));
    call<lam_context_display>(stage.context, part);
    for (const double x : {5.0, 24.0, 33.3}) {
        const lam_hit hit = stage.pickFromAbove(x, 17, LAM_SELECT_OBJECTS);
        const lamina::OcctFacet facet = part.facet(hit);
        gp_XYZ sum;
        for (int i = 0; i < 3; i++)
            sum += facet.mesh->Node(facet.mesh->Triangle(facet.triangle)(i + 1)).XYZ() *
                   facet.weights[i];
        CHECK(gp_Pnt(sum).Transformed(facet.face.Location()).Distance(lamina::toPoint(hit.point)) <
              1e-4);
        CHECK(BRepAdaptor_Surface(facet.face)
                  .Value(facet.uv.X(), facet.uv.Y())
                  .Distance(lamina::toPoint(hit.point)) < 0.3);
    }
    CHECK(part.facet(stage.pickFromAbove(-9, -9)).face.IsNull());
}

void optionsSetTheFacetsTheTextureAndTheIsolines() {
    lamina::OcctOptions options;
    options.angle = 45;
    options.deflection = 5;
    options.textureRepeatU = 3;
    options.textureRepeatV = 1;
    options.isolines = 3;
    OcctObject part(BRepPrimAPI_MakeCylinder(10, 40), options);
    const auto topologyOf = [](const lam_object *object) {
        return lamina::get<lam_shape_get_topology>(lam_object_shape(object));
    };
    const auto rimSides = [&] { return topologyOf(part)->edges[0].point_count - 1; };
    CHECK(rimSides() == 8);
    const lam_array_data *mesh = lam_array_get_data(lam_shape_mesh(lam_object_shape(part)));
    std::array<float, 2> largest{};
    for (size_t i = 0; i < 2 * size_t{mesh->vertex_count}; i++)
        largest[i % 2] = std::max(largest[i % 2], mesh->uvs[i]);
    CHECK(largest == std::array{3.F, 1.F});

    const lam_topology *lines = topologyOf(lam_object_first_child(part));
    double length = 0;
    for (const lam_edge *edge = lines->edges; edge < lines->edges + lines->edge_count; edge++)
        for (uint32_t i = edge->first_point + 1; i < edge->first_point + edge->point_count; i++)
            length += lamina::toPoint(lines->edge_points[i])
                          .Distance(lamina::toPoint(lines->edge_points[i - 1]));
    CHECK(std::abs(length - 3 * (40 + 20 * std::acos(-1))) < 0.3);

    options.deflection = 0.01;
    options.isolines = 0;
    part.setOptions(options);
    CHECK(10 * (1 - std::cos(std::acos(-1) / rimSides())) <= 0.01 && rimSides() < 150);
    CHECK(lam_object_child_count(part) == 0);
}

void isolinesAreNotBuriedInAHollow() {
    const Stage stage;
    const OcctObject part(
        BRepAlgoAPI_Cut(block(60, 20), BRepPrimAPI_MakeSphere(gp_Pnt(30, 20, 25), 12)).Shape(),
        {.isolines = 4});
    call<lam_context_display>(stage.context, part);
    const lam_topology *lines =
        lamina::get<lam_shape_get_topology>(lam_object_shape(lam_object_first_child(part)));
    double worst = 0;
    for (const lam_vec3 *p = lines->edge_points; p < lines->edge_points + lines->edge_point_count;
         p++)
        if (const lam_hit hit = stage.pickFromAbove(p->x, p->y); p->z < 19.9)
            worst = std::max(worst, hit.point.z - p->z);
    CHECK(lines->edge_count > 8 && worst < 1e-4);
}

void placesAndColoursAreConverted() {
    OcctObject part(block(1, 1));
    part.setColor(Quantity_Color(0.2, 0.4, 0.6, Quantity_TOC_sRGB));
    CHECK(hexOf(lam_object_color(part)) == 0x336699);
    const gp_Ax3 frame({1, 2, 3}, {1, 1, 0}, {0, 0, 1});
    part.setTransform(lamina::toTrsf(lamina::toTransform(frame)));
    CHECK(lamina::toPoint(lam_transform_point(lam_object_transform(part), {5, 0, std::sqrt(2)}))
              .Distance({2, 3, 8}) < 1e-12);
}

} // namespace

int main() {
    runTests({aPickedEdgeIsFilletedAndThenADimensionChanges,
              aFeatureFindsItsEdgeInAnInputThatWasBuiltAgain, bothHalvesOfASplitFaceKeepItsMarks,
              aHistoryFollowsWhatGeometryAloneCannot, aHistoryForAnotherShapeIsRefused,
              theApplicationsIdsWinOverEverythingElse, aPartThatIsPlacedTwiceIsEditedOnce,
              wiresShellsAndCompoundsArePicked, aHitLiesWhereItsFacetSays,
              optionsSetTheFacetsTheTextureAndTheIsolines, isolinesAreNotBuriedInAHollow,
              placesAndColoursAreConverted});
}
