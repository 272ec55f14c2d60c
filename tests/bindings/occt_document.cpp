/* lamina::OcctDocument, against the styles that Open CASCADE's own viewer collects. */
#include "lamina_xcaf.hpp"
#include "occt_checks.hpp"

#include <BRepAlgoAPI_Cut.hxx>
#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepPrimAPI_MakeBox.hxx>
#include <TDataStd_Name.hxx>
#include <TDocStd_Document.hxx>
#include <TopoDS_Iterator.hxx>
#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_GraphNode.hxx>
#include <XCAFDoc_LayerTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>
#include <XCAFPrs.hxx>
#include <XCAFPrs_Style.hxx>

#ifdef WITH_STEP_READER
#include <STEPCAFControl_Reader.hxx>
#include <STEPCAFControl_Writer.hxx>
#endif

#include <filesystem>
#include <map>
#include <random>
#include <set>

namespace {

using lamina::call;
using lamina::OcctDocument;

/* The colour of each face that shows, by where its centre is. */
using Looks = std::map<std::array<long, 3>, uint32_t>;
constexpr uint32_t uncolored = 0x1000000;

std::array<long, 3> keyOf(const gp_Pnt &point) {
    return {std::lround(point.X()), std::lround(point.Y()), std::lround(point.Z())};
}

using Styles = NCollection_IndexedDataMap<TopoDS_Shape, XCAFPrs_Style, TopTools_ShapeMapHasher>;

/* As AIS_ColoredShape has it: the innermost colour wins, and hiding takes all within. */
void collectLooks(const TopoDS_Shape &shape, const Styles &styles, uint32_t color, Looks &looks) {
    const XCAFPrs_Style *style = styles.Seek(shape);
    if (style && !style->IsVisible())
        return;
    if (style && style->IsSetColorSurf())
        color = hexOf(lamina::toColor(style->GetColorSurf()));
    if (shape.ShapeType() == TopAbs_FACE)
        looks[keyOf(centerOf(shape))] = color;
    for (TopoDS_Iterator it(shape); shape.ShapeType() < TopAbs_FACE && it.More(); it.Next())
        collectLooks(it.Value(), styles, color, looks);
}

Looks looksInOcct(const Handle(TDocStd_Document) & document) {
    NCollection_Sequence<TDF_Label> roots;
    XCAFDoc_DocumentTool::ShapeTool(document->Main())->GetFreeShapes(roots);
    Looks looks;
    for (const TDF_Label &root : roots) {
        Styles styles;
        XCAFPrs::CollectStyleSettings(root, TopLoc_Location(), styles);
        collectLooks(XCAFDoc_ShapeTool::GetShape(root), styles, uncolored, looks);
    }
    return looks;
}

/* Every face here is a rectangle, so its centre is the middle of its box. */
Looks looksInLamina(lam_object *root) {
    Looks looks;
    for (lam_object *object = root; object; object = lam_object_next(object, root)) {
        if (!lam_object_shape(object) ||
            lam_context_status(lam_object_context(root), object) != LAM_OBJECT_DISPLAYED)
            continue;
        const lam_topology *topology =
            lamina::get<lam_shape_get_topology>(lam_object_shape(object));
        const lam_array_data *mesh = lam_array_get_data(topology->triangles);
        for (const lam_face *face = topology->faces; face < topology->faces + topology->face_count;
             face++) {
            lam_box box = lam_box_empty();
            size_t vertex = 0;
            for (uint32_t i = 0; i < 3 * face->triangle_count; i++) {
                vertex = lam_array_index(mesh, 3 * face->first_triangle + i);
                const float *xyz = &mesh->positions[3 * vertex];
                const lam_vec3 point = lam_vec3_add(mesh->origin, {xyz[0], xyz[1], xyz[2]});
                box = lam_box_union(box, {point, point});
            }
            uint32_t color = uncolored;
            if (lam_object_color(object).r !=
                lam_object_color(lam_context_defaults(lam_object_context(root))).r)
                color = hexOf(lam_object_color(object));
            else if (const uint8_t *rgb = mesh->colors ? &mesh->colors[4 * vertex] : nullptr;
                     rgb && rgb[0] != 0xC8)
                color = uint32_t{rgb[0]} << 16U | uint32_t{rgb[1]} << 8U | rgb[2];
            if (!lam_object_is_element_hidden(object, LAM_OWNER_FACE, face->id))
                looks[keyOf(lamina::toPoint(lam_transform_point(lam_object_world_transform(object),
                                                                lam_box_center(box))))] = color;
        }
    }
    return looks;
}

Handle(TDocStd_Document) newDocument() {
    Handle(TDocStd_Document) document = new TDocStd_Document("BinXCAF");
    XCAFDoc_DocumentTool::Set(document->Main());
    return document;
}

/* A machine of two units, each of a plate and two pins. */
struct Machine : Stage {
    Handle(TDocStd_Document) document = newDocument();
    Handle(XCAFDoc_ShapeTool) shapes = XCAFDoc_DocumentTool::ShapeTool(document->Main());
    Handle(XCAFDoc_ColorTool) colors = XCAFDoc_DocumentTool::ColorTool(document->Main());
    BRepPrimAPI_MakeBox plateBox{20, 20, 4};
    TDF_Label plate = shapes->AddShape(plateBox.Shape(), false);
    TDF_Label pin = shapes->AddShape(BRepPrimAPI_MakeBox(4, 4, 4), false);
    TDF_Label plateTop = shapes->AddSubShape(plate, plateBox.TopFace());
    TDF_Label unit = shapes->NewShape();
    TDF_Label top = shapes->NewShape();
    TDF_Label plateUse = place(unit, plate, 0, 0);
    TDF_Label firstPin = place(unit, pin, 30, 0);
    TDF_Label secondPin = place(unit, pin, 40, 0);
    TDF_Label nearUnit = place(top, unit, 0, 100);
    TDF_Label farUnit = place(top, unit, 0, 200);

    TDF_Label place(const TDF_Label &assembly, const TDF_Label &part, double x, double y) const {
        const TDF_Label component = shapes->AddComponent(assembly, part, translation(x, y));
        shapes->UpdateAssemblies();
        return component;
    }

    void paint(const TDF_Label &label, uint32_t hex,
               XCAFDoc_ColorType type = XCAFDoc_ColorSurf) const {
        const lam_color color = lam_rgb(hex);
        colors->SetColor(label, Quantity_Color(color.r, color.g, color.b, Quantity_TOC_sRGB), type);
    }

    /* The label that styles the second pin of the far unit alone. */
    [[nodiscard]] TDF_Label deepUse() const {
        NCollection_Sequence<TDF_Label> path;
        path.Append(farUnit);
        path.Append(secondPin);
        Handle(XCAFDoc_GraphNode) node;
        shapes->SetSHUO(path, node);
        return node->Label();
    }

    [[nodiscard]] std::vector<TDF_Label> styledLabels() const {
        return {plate, pin, plateTop, unit, top, plateUse, firstPin, secondPin, nearUnit, farUnit};
    }
};

void everyEditLooksAsInOcctsViewerAndKeepsTheObjects() {
    const Machine machine;
    std::vector<TDF_Label> labels = machine.styledLabels();
    labels.push_back(machine.deepUse());
    OcctDocument shown(machine.document);
    call<lam_context_display>(machine.context, shown);
    const std::vector<lam_object *> pins = shown.occurrences(machine.pin);
    CHECK(pins.size() == 4 && lam_object_shape(pins[0]) == lam_object_shape(pins[3]));
    /* XCAFPrs forgets that these are hidden once a use of them has a colour. Lamina does not. */
    const std::array overridden = {machine.plate, machine.pin, machine.unit, machine.secondPin};
    /* NOLINTNEXTLINE(cert-msc32-c, cert-msc51-cpp): a test must repeat. */
    std::mt19937 random(1);
    for (uint32_t step = 0; step < 150; step++) {
        const TDF_Label &label = labels[random() % labels.size()];
        machine.colors->UnSetColor(label, XCAFDoc_ColorSurf);
        machine.colors->UnSetColor(label, XCAFDoc_ColorGen);
        if (const auto choice = random() % 4; choice < 2)
            machine.paint(label, 0x104000 + step,
                          choice == 0 ? XCAFDoc_ColorSurf : XCAFDoc_ColorGen);
        if (std::count(overridden.begin(), overridden.end(), label) == 0)
            machine.colors->SetVisibility(label, random() % 5 > 0);
        shown.update();
        CHECK(looksInLamina(shown) == looksInOcct(machine.document));
    }
    CHECK(shown.occurrences(machine.pin) == pins);
}

void layersNamesAndCurvesAreRead() {
    const Machine machine;
    const Handle(XCAFDoc_LayerTool) layers =
        XCAFDoc_DocumentTool::LayerTool(machine.document->Main());
    const TDF_Label layer = layers->AddLayer("fasteners");
    layers->SetLayer(machine.pin, layer);
    layers->SetVisibility(layer, false);
    TDataStd_Name::Set(machine.plate, TCollection_ExtendedString("Träger", true));
    TDataStd_Name::Set(machine.firstPin, "dowel");
    const TDF_Label axis =
        machine.shapes->AddShape(BRepBuilderAPI_MakeEdge(gp_Pnt(), gp_Pnt(9, 0, 0)));
    machine.paint(axis, 0x0000FF, XCAFDoc_ColorCurv);
    const OcctDocument shown(machine.document);
    call<lam_context_display>(machine.context, shown);
    CHECK(looksInLamina(shown) == looksInOcct(machine.document) &&
          looksInLamina(shown).size() == 12);
    CHECK(std::string(lam_object_name(shown.occurrences(machine.plate)[1])) == "Träger");
    const OcctDocument::Path path = {machine.top, machine.farUnit, machine.firstPin};
    CHECK(std::string(lam_object_name(shown.find(path))) == "dowel" &&
          shown.path(shown.find(path)) == path);
    CHECK(hexOf(lam_object_color(shown.find({axis}))) == 0x0000FF &&
          !shown.find({machine.top, axis}));
}

void theSelectionStaysThroughEditsOfPartsAndComponents() {
    const Machine machine;
    OcctDocument shown(machine.document);
    call<lam_context_display>(machine.context, shown);
    const lam_hit top = machine.pickFromAbove(5, 205);
    const TopoDS_Shape placed = shown.subShape(machine.context, top.owner);
    CHECK(centerOf(placed).Distance({10, 210, 4}) < 1e-9);
    CHECK(shown.owner(placed, top.object) == top.owner);
    machine.select(top.owner);
    machine.select(machine.pickFromAbove(42, 102, LAM_SELECT_OBJECTS).owner);
    const lam_shape *pin = lam_object_shape(shown.occurrences(machine.pin)[0]);

    BRepAlgoAPI_Cut cut(XCAFDoc_ShapeTool::GetShape(machine.plate),
                        BRepPrimAPI_MakeBox(gp_Pnt(8, -1, 2), 4, 22, 4));
    BRepAlgoAPI_Cut other(BRepPrimAPI_MakeBox(20, 20, 4), BRepPrimAPI_MakeBox(1, 1, 1));
    machine.shapes->SetShape(machine.plate, cut.Shape());
    machine.shapes->RemoveComponent(machine.firstPin);
    machine.place(machine.unit, machine.pin, 50, 0);
    const Looks before = looksInLamina(shown);
    CHECK_REFUSED(shown.update(machine.plate, other));
    CHECK_REFUSED(shown.update(machine.pin, cut));
    CHECK(looksInLamina(shown) == before);

    shown.update(machine.plate, cut);
    CHECK(machine.isSelected(machine.pickFromAbove(5, 205)) &&
          machine.isSelected(machine.pickFromAbove(15, 205)));
    CHECK(machine.isSelected(machine.pickFromAbove(42, 102, LAM_SELECT_OBJECTS)));
    CHECK(lam_selection_count(machine.selection) == 3 && !machine.pickFromAbove(32, 202).object);
    CHECK(lam_object_shape(machine.pickFromAbove(52, 202).object) == pin);
}

/* The helper reads the file with the same code, in a process of its own. */
#ifdef WITH_STEP_READER
void aStepFileLooksAsInOcctsViewer() {
    const std::string path =
        std::filesystem::temp_directory_path() / ("lamina-" + std::to_string(getpid()) + ".step");
    for (const unsigned painted : {0x3FFU, 0x01CU, 0x124U, 0x0A5U}) {
        const Machine machine;
        const std::vector<TDF_Label> labels = machine.styledLabels();
        for (uint32_t i = 0; i < labels.size(); i++)
            if (painted >> i & 1U)
                machine.paint(labels[i], 0x104000 + 20 * i);
        Handle(TDocStd_Document) read = newDocument();
        CHECK(STEPCAFControl_Writer().Perform(machine.document, path.c_str()));
        CHECK(STEPCAFControl_Reader().Perform(path.c_str(), read));
        const lamina::Model model = lamina::make<lam_model_read>(path.c_str(), nullptr);
        call<lam_context_display>(machine.context, lam_model_root(model));
        const Looks expected = looksInOcct(read);
        std::set<uint32_t> colors;
        for (const auto &[place, color] : expected)
            colors.insert(color);
        CHECK(looksInLamina(lam_model_root(model)) == expected && colors.size() > 1);
    }
    std::filesystem::remove(path);
}
#endif

} // namespace

int main() {
    runTests({everyEditLooksAsInOcctsViewerAndKeepsTheObjects, layersNamesAndCurvesAreRead,
              theSelectionStaysThroughEditsOfPartsAndComponents,
#ifdef WITH_STEP_READER
              aStepFileLooksAsInOcctsViewer
#endif
    });
}
