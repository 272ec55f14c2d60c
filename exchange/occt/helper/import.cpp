/* Reads standard input into an XCAF document. */
#include "exchange/occt/helper/helper.hpp"

#include <BRepTools.hxx>
#include <BRep_Builder.hxx>
#include <BinTools.hxx>
#include <IGESCAFControl_Reader.hxx>
#include <Interface_Check.hxx>
#include <Interface_InterfaceModel.hxx>
#include <Message.hxx>
#include <Message_Messenger.hxx>
#include <Message_ProgressIndicator.hxx>
#include <STEPCAFControl_Controller.hxx>
#include <STEPCAFControl_Reader.hxx>
#include <StepSelect_WorkLibrary.hxx>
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

/* The parser says where a file is damaged only by printing it. */
class Complaints : public Message_Printer {
  public:
    static inline std::string latest;

  private:
    void send(const TCollection_AsciiString &text,
              const Message_Gravity /*gravity*/) const override {
        const std::string message = text.ToCString();
        const size_t start = message.find("Line ");
        if (start != std::string::npos)
            latest = " (" + message.substr(start, message.find("    *", start) - start) + ")";
    }
};

/* Every STEP file is read through this. It stands standard input in the model's folder, where Open
 * CASCADE then looks for linked files, and it holds those to the folder rule. */
class StepFiles : public StepSelect_WorkLibrary {
  public:
    explicit StepFiles(Request asked) : request(std::move(asked)) {}

    [[nodiscard]] std::string modelPath() const {
        return request.folder + "/standard-input.stp";
    }

    int ReadFile(const char *name, Handle(Interface_InterfaceModel) & model,
                 const Handle(Interface_Protocol) & protocol) const override {
        const bool isLinked = name != modelPath();
        std::string path = isLinked ? name : input;
        const std::string title =
            isLinked ? "the linked file \"" + fs::path(path).filename().native() + "\""
                     : "the file";
        std::string cause = isLinked ? vet(path) : "";
        if (cause.empty() && StepSelect_WorkLibrary::ReadFile(path.c_str(), model, protocol) != 0)
            cause = "the STEP syntax is damaged" + Complaints::latest;
        if (!cause.empty() && isLinked)
            send(LAMI_RECORD_WARNING, {title, " is left out: ", cause});
        if (cause.empty() &&
            model->GlobalCheck()->NbFails() > 0) /* Open CASCADE reads on past damage. */
            send(LAMI_RECORD_WARNING,
                 {title, " is damaged, so parts may be missing: ", model->GlobalCheck()->CFail(1)});
        return cause.empty() ? 0 : 1;
    }

  private:
    Request request;

    /* Resolves the path, and says why it may not be read, if so. */
    std::string vet(std::string &path) const {
        if (request.folder.empty())
            return "no other file may be read";
        std::replace(path.begin(), path.end(), '\\', '/');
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

/* Once recorded, it is what every STEP reader uses, also those for linked files. */
class StepController : public STEPCAFControl_Controller {
    DEFINE_STANDARD_RTTI_INLINE(StepController, STEPCAFControl_Controller)
  public:
    explicit StepController(const Handle(StepFiles) & files) {
        myAdaptorLibrary = files;
    }
};

void importStep(const Request &request, Handle(TDocStd_Document) & document) {
    Message::DefaultMessenger()->AddPrinter(new Complaints);
    STEPCAFControl_Controller::Init();
    const Handle(StepFiles) files = new StepFiles(request);
    const Handle(StepController) controller = new StepController(files);
    controller->AutoRecord();
    static STEPCAFControl_Reader reader; /* Never taken apart, which saves time. */
    reader.SetLayerMode(false);
    reader.SetPropsMode(false);
    reader.SetGDTMode(false);
    reader.SetViewMode(false);
    if (reader.ReadFile(files->modelPath().c_str()) != IFSelect_RetDone)
        throw std::runtime_error("the STEP syntax is damaged" + Complaints::latest);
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
            stream.eof() ? std::string("the file is cut short, or its version line is damaged")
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
