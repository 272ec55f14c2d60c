#include "exchange/occt/helper/import.hpp"

#include "exchange/occt/helper/channel.hpp"
#include "exchange/occt/helper/step.hpp"
#include "exchange/occt/helper/system.hpp"
#include "exchange/occt/helper/text.hpp"

#include <BRepTools.hxx>
#include <BRep_Builder.hxx>
#include <BinTools.hxx>
#include <IGESBasic_SubfigureDef.hxx>
#include <IGESCAFControl_Reader.hxx>
#include <IGESData_IGESModel.hxx>
#include <IGESData_NameEntity.hxx>
#include <TCollection_HAsciiString.hxx>
#include <TopoDS_Iterator.hxx>
#include <TransferBRep.hxx>
#include <Transfer_TransientProcess.hxx>
#include <XCAFApp_Application.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>
#include <XSControl_TransferReader.hxx>
#include <XSControl_WorkSession.hxx>

#include <algorithm>
#include <set>
#include <sstream>

namespace helper {
namespace {

void convertName(const Handle(TCollection_HAsciiString) & name) {
    if (name.IsNull())
        return;
    const std::string text = decodeName(name->ToCString());
    name->Clear();
    name->AssignCat(text.c_str());
}

/* IGES counts bytes in its columns, so its names become UTF-8 only once they are parsed. */
void convertNames(const IGESData_IGESModel &model) {
    for (int i = 1; i <= model.NbEntities(); i++) {
        const Handle(IGESData_IGESEntity) entity = model.Entity(i);
        convertName(entity->ShortLabel());
        if (const auto name = Handle(IGESData_NameEntity)::DownCast(entity))
            convertName(name->Value());
        if (const auto figure = Handle(IGESBasic_SubfigureDef)::DownCast(entity))
            convertName(figure->Name());
    }
}

/* Notes and dimensions are the types from 200 to 299, and surfaces those in `surfaces`. */
void warnOfIgesLosses(const IGESData_IGESModel &file,
                      const Handle(Transfer_TransientProcess) & transfer) {
    static const std::set<int> surfaces = {114, 118, 120, 122, 128, 140, 143, 144, 186, 510};
    bool hasAnnotations = false;
    int lost = 0;
    for (int i = 1; i <= file.NbEntities(); i++) {
        const Handle(IGESData_IGESEntity) entity = file.Entity(i);
        const int type = entity->TypeNumber();
        if (entity->BlankStatus() != 0)
            continue;
        hasAnnotations |= type >= 200 && type < 300;
        /* Open CASCADE converts no primitive solids (150 to 184). */
        const bool isFace = type == 143 || type == 144 || type == 510;
        const bool isShape = surfaces.contains(type) || (type >= 150 && type <= 184);
        const bool wasTried = !transfer.IsNull() && transfer->IsBound(entity);
        if (isShape && (entity->SubordinateStatus() == 0 || (isFace && wasTried)))
            lost += !wasTried || TransferBRep::ShapeResult(transfer, entity).IsNull() ? 1 : 0;
    }
    if (lost > 0)
        warn({std::to_string(lost),
              " of the surfaces and solids are left out: Open CASCADE could not convert them"});
    if (hasAnnotations)
        warn({"the dimensions and notes are left out"});
}

void importIges(std::string text, Handle(TDocStd_Document) & document) {
    static IGESCAFControl_Reader reader;
    reader.SetLayerMode(false);
    reader.SetReadVisible(true); /* What is blanked is construction geometry. */
    if (reader.ReadFile(serveThroughPipe(std::move(text)).c_str()) != IFSelect_RetDone)
        throw std::runtime_error("the IGES syntax is damaged");
    convertNames(*reader.IGESModel());
    reader.Transfer(document, startConverting());
    warnOfIgesLosses(*reader.IGESModel(), reader.WS()->TransferReader()->TransientProcess());
}

/* Open CASCADE looks for a line that is exactly the version. */
std::string tidyBrep(std::string text) {
    text = tidyLines(std::move(text));
    const size_t end = std::min(text.find('\n', text.find("CASCADE Topology V")), text.size());
    const size_t blanks = text.find_last_not_of(" \t\n", end) + 1;
    text.erase(blanks, end - blanks);
    return text;
}

std::runtime_error brepDamage(const std::istringstream &stream, bool isBinary) {
    const std::string_view bytes = stream.view();
    const std::streamoff at = stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
    const auto line = 1 + std::count(bytes.begin(), bytes.begin() + at, '\n');
    const bool isAtEnd = bytes.find_first_not_of(" \n", size_t(at)) == std::string_view::npos;
    return std::runtime_error(
        (isBinary ? "byte " + std::to_string(at) : "line " + std::to_string(line)) +
        (isAtEnd ? ": the file is cut short, or its version line is damaged"
                 : ": the BREP syntax is damaged"));
}

void importBrep(std::string bytes, Handle(TDocStd_Document) & document) {
    const bool isBinary = bytes.substr(0, 64).find("Open CASCADE Topology V") != std::string::npos;
    /* The Python package sends all the parts of an assembly in one compound, with this line first.
     */
    const bool isListOfParts = bytes.starts_with("Lamina parts\n");
    std::istringstream stream(isBinary ? std::move(bytes) : tidyBrep(std::move(bytes)));
    /* Open CASCADE does not check its reads, and would loop for ever at the end of the file. */
    stream.exceptions(std::ios::failbit);
    TopoDS_Shape shape;
    try {
        if (isBinary)
            BinTools::Read(shape, stream);
        else
            BRepTools::Read(shape, stream, BRep_Builder());
    } catch (const std::ios::failure &) {
        throw brepDamage(stream, isBinary);
    } catch (const Standard_Failure &) {
        throw brepDamage(stream, isBinary);
    }
    if (shape.IsNull())
        return;
    const Handle(XCAFDoc_ShapeTool) shapes = XCAFDoc_DocumentTool::ShapeTool(document->Main());
    for (TopoDS_Iterator part(shape); isListOfParts && part.More(); part.Next())
        shapes->AddShape(part.Value(), false);
    if (!isListOfParts)
        shapes->AddShape(shape, false);
}

} // namespace

void import(std::string bytes, const Request &request, Model &model) {
    XCAFApp_Application::GetApplication()->NewDocument("MDTV-XCAF", model.document);
    XCAFDoc_ShapeTool::SetAutoNaming(false);
    model.hasLooseFaces = request.format == "IGES";
    if (request.format == "STEP")
        importStep(std::move(bytes), request, model);
    else if (request.format == "IGES")
        importIges(std::move(bytes), model.document);
    else
        importBrep(std::move(bytes), model.document);
}

} // namespace helper
