/* Writes the STEP, IGES and BREP files of test_occt.c into a folder. Each holds "plate", a red
 * 40 x 20 x 10 mm block with a blue top, and twice "pin", a translucent green cylinder of radius 4
 * and height 30 that ends in a half sphere. The second pin's instance is yellow. */
#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakeWire.hxx>
#include <BRepBuilderAPI_NurbsConvert.hxx>
#include <BRepPrimAPI_MakeBox.hxx>
#include <BRepPrimAPI_MakeRevol.hxx>
#include <BRepTools.hxx>
#include <BRep_Builder.hxx>
#include <BinTools.hxx>
#include <IGESCAFControl_Writer.hxx>
#include <Interface_Static.hxx>
#include <Message.hxx>
#include <Message_Messenger.hxx>
#include <Quantity_ColorRGBA.hxx>
#include <STEPCAFControl_Controller.hxx>
#include <STEPCAFControl_Writer.hxx>
#include <TDataStd_Name.hxx>
#include <TDocStd_Document.hxx>
#include <TopoDS_Compound.hxx>
#include <XCAFApp_Application.hxx>
#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>
#include <gp_Circ.hxx>

#include <filesystem>
#include <unistd.h>

namespace {

TopoDS_Shape makePin() {
    const gp_Circ dome(gp_Ax2(gp_Pnt(0, 0, 30), -gp::DY(), gp::DX()), 4);
    BRepBuilderAPI_MakeWire outline;
    outline.Add(BRepBuilderAPI_MakeEdge(gp_Pnt(0, 0, 0), gp_Pnt(4, 0, 0)));
    outline.Add(BRepBuilderAPI_MakeEdge(gp_Pnt(4, 0, 0), gp_Pnt(4, 0, 30)));
    outline.Add(BRepBuilderAPI_MakeEdge(dome, gp_Pnt(4, 0, 30), gp_Pnt(0, 0, 34)));
    outline.Add(BRepBuilderAPI_MakeEdge(gp_Pnt(0, 0, 34), gp_Pnt(0, 0, 0)));
    return BRepPrimAPI_MakeRevol(BRepBuilderAPI_MakeFace(outline.Wire()).Face(), gp::OZ());
}

TopLoc_Location placeAt(double x) {
    gp_Trsf move;
    move.SetTranslation(gp_Vec(x, 10, 10));
    return move;
}

TDF_Label named(const TDF_Label &label, const char *name) {
    TDataStd_Name::Set(label, TCollection_ExtendedString(name, true));
    return label;
}

void fill(const Handle(TDocStd_Document) & document) {
    const Handle(XCAFDoc_ShapeTool) shapes = XCAFDoc_DocumentTool::ShapeTool(document->Main());
    const Handle(XCAFDoc_ColorTool) colors = XCAFDoc_DocumentTool::ColorTool(document->Main());
    const auto paint = [&](const TDF_Label &label, float r, float g, float b, float a) {
        colors->SetColor(label, Quantity_ColorRGBA(r, g, b, a), XCAFDoc_ColorSurf);
    };
    BRepPrimAPI_MakeBox box(40, 20, 10);
    const TDF_Label plate = named(shapes->AddShape(box.Shape(), false), "plate");
    const TDF_Label pin = named(shapes->AddShape(makePin(), false), "pin");
    const TDF_Label assembly = named(shapes->NewShape(), "Geh\xC3\xA4use");
    shapes->AddComponent(assembly, plate, TopLoc_Location());
    shapes->AddComponent(assembly, pin, placeAt(10));
    const TDF_Label second = named(shapes->AddComponent(assembly, pin, placeAt(30)), "right pin");
    shapes->UpdateAssemblies();
    paint(plate, 1, 0, 0, 1);
    paint(shapes->AddSubShape(plate, box.TopFace()), 0, 0, 1, 1);
    paint(pin, 0, 1, 0, 0.5);
    paint(second, 1, 1, 0, 1);
}

bool writeStep(const Handle(TDocStd_Document) & document, const char *unit, const char *name,
               const char *linkedPrefix = nullptr) {
    Interface_Static::SetCVal("write.step.unit", unit);
    STEPCAFControl_Writer writer;
    return writer.Transfer(document, STEPControl_AsIs, linkedPrefix) &&
           writer.Write(name) == IFSelect_RetDone;
}

} // namespace

int main(int count, char **arguments) {
    std::error_code error;
    if (count == 2)
        std::filesystem::current_path(arguments[1], error);
    Message::DefaultMessenger()->ChangePrinters().Clear();
    Handle(TDocStd_Document) document;
    XCAFApp_Application::GetApplication()->NewDocument("MDTV-XCAF", document);
    fill(document);
    STEPCAFControl_Controller::Init();
    TopoDS_Compound wires;
    BRep_Builder().MakeCompound(wires);
    BRep_Builder().Add(wires, BRepBuilderAPI_MakeEdge(gp_Circ(gp::XOY(), 5)));
    const bool written =
        count == 2 && !error && writeStep(document, "MM", "mm.step") &&
        writeStep(document, "MM", "linked.step", "linked-") &&
        writeStep(document, "INCH", "inch.step") && writeStep(document, "M", "metre.step") &&
        IGESCAFControl_Writer().Perform(document, "mm.iges") &&
        BRepTools::Write(makePin(), "pin.brep") && BinTools::Write(makePin(), "binary.brep") &&
        BRepTools::Write(BRepBuilderAPI_NurbsConvert(makePin()).Shape(), "splines.brep") &&
        BRepTools::Write(wires, "ring.brep");
    _exit(written ? 0 : 1); /* Open CASCADE leaves its globals for the leak checker to find. */
}
