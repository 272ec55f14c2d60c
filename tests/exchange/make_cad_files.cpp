/* Writes the STEP, IGES and BREP files of test_occt.c into a folder. Each holds "plate", a red
 * 40 x 20 x 10 mm block with a blue top, and twice "pin", a translucent green cylinder of radius 4
 * and height 30 that ends in a half sphere. The second pin's instance is yellow. The other
 * files are described where they are made. */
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
#include <IGESControl_Writer.hxx>
#include <Interface_Static.hxx>
#include <Message.hxx>
#include <Message_Messenger.hxx>
#include <Quantity_ColorRGBA.hxx>
#include <STEPCAFControl_Controller.hxx>
#include <STEPCAFControl_Writer.hxx>
#include <TDataStd_Name.hxx>
#include <TDocStd_Document.hxx>
#include <TopExp_Explorer.hxx>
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

TDF_Label fill(const Handle(TDocStd_Document) & document) {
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
    return assembly;
}

Handle(TDocStd_Document) newDocument() {
    Handle(TDocStd_Document) document;
    XCAFApp_Application::GetApplication()->NewDocument("MDTV-XCAF", document);
    return document;
}

/* The assembly twice, at x = 0 and x = 100. */
Handle(TDocStd_Document) makeTwice() {
    Handle(TDocStd_Document) document = newDocument();
    const Handle(XCAFDoc_ShapeTool) shapes = XCAFDoc_DocumentTool::ShapeTool(document->Main());
    const TDF_Label assembly = fill(document);
    const TDF_Label top = shapes->NewShape();
    for (const double x : {0, 100})
        shapes->AddComponent(top, assembly, placeAt(x));
    shapes->UpdateAssemblies();
    return document;
}

/* "pin" and "splines", which is the same in splines. Each is turned by 0.7 about (1, 2, 3), and is
 * in an assembly that is turned by 0.4 about X and moved by (1000, 10, 10). */
Handle(TDocStd_Document) makeTilted() {
    Handle(TDocStd_Document) document = newDocument();
    const Handle(XCAFDoc_ShapeTool) shapes = XCAFDoc_DocumentTool::ShapeTool(document->Main());
    gp_Trsf inner, outer;
    inner.SetRotation(gp_Ax1({}, gp_Dir(1, 2, 3)), 0.7);
    outer.SetRotation(gp::OX(), 0.4);
    const TDF_Label pair = named(shapes->NewShape(), "pair");
    const TopoDS_Shape splines = BRepBuilderAPI_NurbsConvert(makePin()).Shape();
    shapes->AddComponent(pair, named(shapes->AddShape(makePin(), false), "pin"), inner);
    shapes->AddComponent(pair, named(shapes->AddShape(splines, false), "splines"), inner);
    shapes->AddComponent(shapes->NewShape(), pair, placeAt(1000) * TopLoc_Location(outer));
    shapes->UpdateAssemblies();
    return document;
}

TopoDS_Shape compoundOf(std::initializer_list<TopoDS_Shape> shapes) {
    TopoDS_Compound compound;
    BRep_Builder().MakeCompound(compound);
    for (const TopoDS_Shape &shape : shapes)
        BRep_Builder().Add(compound, shape);
    return compound;
}

TopoDS_Shape cubeAt(double corner, double side) {
    return BRepPrimAPI_MakeBox(gp_Pnt(corner, corner, corner), side, side, side);
}

/* One part: cubes from 0 to 10 and from 20 to 30, and a line from the origin to z = 50. */
bool writeBodies(const char *name) {
    const TopoDS_Shape line = BRepBuilderAPI_MakeEdge(gp_Pnt(0, 0, 0), gp_Pnt(0, 0, 50));
    STEPControl_Writer writer;
    const int assemblies = Interface_Static::IVal("write.step.assembly");
    Interface_Static::SetIVal("write.step.assembly", 0);
    writer.Transfer(compoundOf({cubeAt(0, 10), cubeAt(20, 10), line}), STEPControl_AsIs);
    Interface_Static::SetIVal("write.step.assembly", assemblies);
    return writer.Write(name) == IFSelect_RetDone;
}

/* Faces in no group: of a cube of 10 with a void of 4, and of a cube of 2 beside it. */
bool writeLooseFaces(const char *name) {
    IGESControl_Writer writer("MM", 0);
    const TopoDS_Shape cubes = compoundOf({cubeAt(0, 10), cubeAt(3, 4), cubeAt(20, 2)});
    for (TopExp_Explorer face(cubes, TopAbs_FACE); face.More(); face.Next())
        writer.AddShape(face.Current());
    return writer.Write(name);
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
    const Handle(TDocStd_Document) document = newDocument();
    fill(document);
    STEPCAFControl_Controller::Init();
    const TopoDS_Shape wires = compoundOf({BRepBuilderAPI_MakeEdge(gp_Circ(gp::XOY(), 5))});
    const bool written =
        count == 2 && !error && writeStep(document, "MM", "mm.step") &&
        writeStep(document, "MM", "linked.step", "linked-") &&
        writeStep(makeTwice(), "MM", "twice.step") && writeBodies("bodies.step") &&
        writeStep(makeTilted(), "MM", "tilted.step") && writeStep(document, "INCH", "inch.step") &&
        writeStep(document, "M", "metre.step") &&
        IGESCAFControl_Writer().Perform(document, "mm.iges") && writeLooseFaces("loose.iges") &&
        BRepTools::Write(makePin(), "pin.brep") && BinTools::Write(makePin(), "binary.brep") &&
        BRepTools::Write(BRepBuilderAPI_NurbsConvert(makePin()).Shape(), "splines.brep") &&
        BRepTools::Write(wires, "ring.brep");
    _exit(written ? 0 : 1); /* Open CASCADE leaves its globals for the leak checker to find. */
}
