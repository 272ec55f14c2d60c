/* Reads standard input into an XCAF document. */
#include "exchange/occt/helper/helper.hpp"
#include "exchange/occt/helper/text.hpp"

#include <BRepTools.hxx>
#include <BRep_Builder.hxx>
#include <BinTools.hxx>
#include <IGESBasic_SubfigureDef.hxx>
#include <IGESCAFControl_Reader.hxx>
#include <IGESData_IGESModel.hxx>
#include <IGESData_NameEntity.hxx>
#include <Message_ProgressIndicator.hxx>
#include <TCollection_HAsciiString.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>

#include <algorithm>
#include <sstream>

namespace helper {
namespace {

class Progress : public Message_ProgressIndicator {
    double sent = -1;

    void Show(const Message_ProgressScope & /*scope*/, const bool /*force*/) override {
        const double position = GetPosition();
        if (position < sent + 0.005)
            return;
        sent = position;
        send(LAMI_RECORD_CONVERTING, {bytesOf(&position)});
    }
};

void convertName(const Handle(TCollection_HAsciiString) & name) {
    if (name.IsNull())
        return;
    const std::string text = toUtf8(name->ToCString());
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

void importIges(Handle(TDocStd_Document) & document) {
    static IGESCAFControl_Reader reader;
    reader.SetLayerMode(false);
    reader.SetReadVisible(true); /* What is blanked is construction geometry. */
    if (reader.ReadFile(standardInput) != IFSelect_RetDone)
        throw std::runtime_error("the IGES syntax is damaged");
    convertNames(*reader.IGESModel());
    reader.Transfer(document, startConverting());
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

void importBrep(Handle(TDocStd_Document) & document) {
    std::string bytes = load(standardInput);
    const bool isBinary = bytes.substr(0, 64).find("Open CASCADE Topology V") != std::string::npos;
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
    if (!shape.IsNull())
        XCAFDoc_DocumentTool::ShapeTool(document->Main())->AddShape(shape, false);
}

} // namespace

Message_ProgressRange startConverting() {
    static const Handle(Progress) progress = new Progress;
    return progress->Start();
}

void import(const Request &request, Handle(TDocStd_Document) & document) {
    XCAFDoc_ShapeTool::SetAutoNaming(false);
    if (request.format == "STEP")
        importStep(request, document);
    else if (request.format == "IGES")
        importIges(document);
    else
        importBrep(document);
}

} // namespace helper
