/* Reads standard input into an XCAF document. */
#include "exchange/occt/helper/helper.hpp"

#include <BRepTools.hxx>
#include <BRep_Builder.hxx>
#include <BinTools.hxx>
#include <IGESCAFControl_Reader.hxx>
#include <Interface_Check.hxx>
#include <Interface_CheckIterator.hxx>
#include <Interface_InterfaceModel.hxx>
#include <Message_ProgressIndicator.hxx>
#include <OSD_FileSystem.hxx>
#include <STEPCAFControl_Reader.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace helper {
namespace {

namespace fs = std::filesystem;

constexpr const char *input = "/dev/stdin";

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

/* Every STEP file is opened through this. It stands standard input in the model's folder, where
 * Open CASCADE then looks for linked files, and it holds those to the folder rule. */
class StepFiles : public OSD_FileSystem {
  public:
    explicit StepFiles(Request asked) : request(std::move(asked)) {}

    [[nodiscard]] std::string modelPath() const {
        return request.folder + "/standard-input-of-lamina-occt.stp";
    }

    [[nodiscard]] bool IsSupportedPath(const TCollection_AsciiString & /*path*/) const override {
        return true;
    }

    [[nodiscard]] bool IsOpenIStream(const std::shared_ptr<std::istream> &stream) const override {
        return stream != nullptr;
    }

    [[nodiscard]] bool
    IsOpenOStream(const std::shared_ptr<std::ostream> & /*stream*/) const override {
        return false;
    }

    /* A refusal is an empty buffer. Given none, Open CASCADE would open the file by itself. */
    std::shared_ptr<std::streambuf> OpenStreamBuffer(const TCollection_AsciiString &name,
                                                     const std::ios_base::openmode /*mode*/,
                                                     const int64_t /*offset*/,
                                                     int64_t * /*size*/) override {
        auto buffer = std::make_shared<std::filebuf>();
        std::string path = name.ToCString();
        const std::string cause = path == modelPath() ? (path = input, "") : vet(path);
        if (cause.empty() && buffer->open(path, std::ios::in | std::ios::binary))
            return buffer;
        send(LAMI_RECORD_WARNING,
             {"the linked file \"", fs::path(path).filename().native(),
              "\" is left out: ", cause.empty() ? "it cannot be opened" : cause.c_str()});
        return buffer;
    }

  private:
    Request request;

    /* Resolves the path, and says why it may not be read, if so. */
    std::string vet(std::string &path) const {
        if (request.folder.empty())
            return "no other file may be read";
        std::replace(path.begin() +
                         static_cast<ptrdiff_t>(std::min(request.folder.size(), path.size())),
                     path.end(), '\\', '/');
        std::error_code error;
        const fs::path resolved = fs::canonical(path, error);
        if (error)
            return error.message();
        if (!request.anywhere && *resolved.lexically_relative(request.folder).begin() == "..")
            return "it lies outside the model's folder";
        if (!fs::is_regular_file(resolved, error))
            return "it is not a regular file";
        path = resolved;
        return "";
    }
};

/* Open CASCADE reads on past damage, which must not pass in silence. */
void warnOfDamage(const Handle(Interface_InterfaceModel) & model) {
    const Handle(Interface_Check) &check = model->GlobalCheck();
    if (check->NbFails() > 0)
        send(LAMI_RECORD_WARNING,
             {"the file is damaged, so parts may be missing: ", check->CFail(1)});
}

void importStep(const Request &request, Handle(TDocStd_Document) & document) {
    const Handle(StepFiles) files = new StepFiles(request);
    OSD_FileSystem::AddDefaultProtocol(files, true);
    /* Never destroyed, which saves a tenth of the time. */
    static STEPCAFControl_Reader reader;
    reader.SetLayerMode(false);
    reader.SetPropsMode(false);
    reader.SetGDTMode(false);
    reader.SetViewMode(false);
    if (reader.ReadFile(files->modelPath().c_str()) != IFSelect_RetDone)
        throw std::runtime_error("the STEP syntax is damaged");
    const Handle(Interface_InterfaceModel) model = reader.Reader().Model();
    warnOfDamage(model);
    const Handle(Progress) progress = new Progress;
    reader.Transfer(document, progress->Start());
}

void importIges(Handle(TDocStd_Document) & document) {
    static IGESCAFControl_Reader reader;
    reader.SetLayerMode(false);
    reader.SetReadVisible(true); /* What is blanked is construction geometry. */
    if (reader.ReadFile(input) != IFSelect_RetDone)
        throw std::runtime_error("the IGES syntax is damaged");
    const Handle(Progress) progress = new Progress;
    reader.Transfer(document, progress->Start());
}

void importBrep(Handle(TDocStd_Document) & document) {
    std::ifstream stream(input, std::ios::binary);
    std::string start(64, ' ');
    stream.read(start.data(), static_cast<std::streamsize>(start.size()));
    stream.clear();
    stream.seekg(0);
    /* Open CASCADE does not check its reads, and would loop for ever at the end of the file. */
    stream.exceptions(std::ios::failbit);
    TopoDS_Shape shape;
    try {
        if (start.find("Open CASCADE Topology V") != std::string::npos)
            BinTools::Read(shape, stream);
        else
            BRepTools::Read(shape, stream, BRep_Builder());
    } catch (const std::ios::failure &) {
        throw std::runtime_error(
            stream.eof() ? std::string("the file is cut short")
                         : "byte " + std::to_string(stream.rdbuf()->pubseekoff(0, std::ios::cur)) +
                               ": the BREP syntax is damaged");
    }
    if (!shape.IsNull())
        XCAFDoc_DocumentTool::ShapeTool(document->Main())->AddShape(shape, false);
}

} // namespace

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
