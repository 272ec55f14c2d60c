#include "exchange/occt/helper/step.hpp"

#include "exchange/occt/helper/channel.hpp"
#include "exchange/occt/helper/healing.hpp"
#include "exchange/occt/helper/step_bodies.hpp"
#include "exchange/occt/helper/step_checks.hpp"
#include "exchange/occt/helper/text.hpp"

#include <Interface_EntityIterator.hxx>
#include <Interface_Graph.hxx>
#include <Interface_InterfaceModel.hxx>
#include <Message.hxx>
#include <Message_Messenger.hxx>
#include <STEPCAFControl_Controller.hxx>
#include <STEPCAFControl_ExternFile.hxx>
#include <STEPCAFControl_Reader.hxx>
#include <StepRepr_RepresentationMap.hxx>
#include <StepSelect_WorkLibrary.hxx>
#include <StepShape_ManifoldSolidBrep.hxx>
#include <StepShape_ShapeDefinitionRepresentation.hxx>
#include <StepShape_ShapeRepresentation.hxx>
#include <StepShape_ShellBasedSurfaceModel.hxx>
#include <XSControl_TransferReader.hxx>
#include <XSControl_WorkSession.hxx>

#include <map>
#include <sstream>

namespace helper {
namespace {

std::string titleOf(const std::string &linkedPath) {
    return "the linked file \"" + linkedPath.substr(linkedPath.rfind('/') + 1) + "\"";
}

void warnOfTessellation(std::string_view text, const std::string &title) {
    const auto has = [&](const char *type) { return text.find(type) != std::string::npos; };
    if (OCC_VERSION_HEX < 0x070700 && (has("TESSELLATED_SOLID") || has("TESSELLATED_SHELL")))
        warn({"the tessellated shapes of ", title, " are left out: they need Open CASCADE 7.7"});
}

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

/* Every STEP file is read through this. It stands the model in its folder, where Open CASCADE then
 * looks for linked files, and it asks the library for those. */
class StepFiles : public StepSelect_WorkLibrary {
  public:
    StepFiles(std::string text, Request asked)
        : modelText(std::move(text)), request(std::move(asked)) {}

    [[nodiscard]] std::string modelPath() const {
        return request.folder + "/standard-input.stp";
    }

    int ReadFile(const char *name, Handle(Interface_InterfaceModel) & file,
                 const Handle(Interface_Protocol) & protocol) const override {
        if (name == modelPath())
            return read(std::move(modelText), "the file", file, protocol);
        if (++timesRead[name] > mostSpellings)
            throw std::runtime_error(titleOf(name) + " contains itself");
        std::string text = ask(LAMI_RECORD_LINK, name);
        if (text.empty())
            return 1;
        const int failure = read(std::move(text), titleOf(name), file, protocol);
        if (failure)
            warn({titleOf(name), " is left out: the STEP syntax is damaged", Complaints::latest});
        return failure;
    }

  private:
    /* Open CASCADE reads a file once for each way that its path is spelt, but goes round a ring of
     * links for ever. */
    static constexpr int mostSpellings = 8;

    mutable std::string modelText;
    Request request;
    mutable std::map<std::string, int> timesRead;

    int read(std::string text, const std::string &title, Handle(Interface_InterfaceModel) & file,
             const Handle(Interface_Protocol) & protocol) const {
        std::istringstream stream(decodeStep(tidyLines(std::move(text))));
        if (ReadStream(title.c_str(), stream, file, protocol) != 0)
            return 1;
        warnOfTessellation(stream.view(), title);
        checkExpansion(*file, request);
        return 0;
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

/* Open CASCADE starts from products. In a file whose products have no shapes, or that has no
 * products, this starts from the shapes that are not part of another. */
class RootFinder : public STEPControl_Reader {
  public:
    using STEPControl_Reader::STEPControl_Reader;

    int NbRootsForTransfer() override {
        if (therootsta)
            return theroots.Length();
        const Interface_Graph &graph = WS()->Graph();
        for (int i = 1; i <= graph.Size(); i++) {
            if (graph.Entity(i)->IsKind(STANDARD_TYPE(StepShape_ShapeDefinitionRepresentation))) {
                theroots.Clear();
                return STEPControl_Reader::NbRootsForTransfer();
            }
            if (isTopShape(graph, graph.Entity(i)))
                theroots.Append(graph.Entity(i));
        }
        therootsta = true;
        return theroots.Length();
    }

  private:
    static bool isTopShape(const Interface_Graph &graph, const Handle(Standard_Transient) & item) {
        if (item->IsKind(STANDARD_TYPE(StepShape_ShapeRepresentation)))
            return graph.Sharings(item).NbTyped(STANDARD_TYPE(StepRepr_RepresentationMap)) == 0;
        return (item->IsKind(STANDARD_TYPE(StepShape_ManifoldSolidBrep)) ||
                item->IsKind(STANDARD_TYPE(StepShape_ShellBasedSurfaceModel))) &&
               graph.Sharings(item).NbTyped(STANDARD_TYPE(StepShape_ShapeRepresentation)) == 0;
    }
};

class Reader : public STEPCAFControl_Reader {
  public:
    void transfer(Handle(TDocStd_Document) & document) {
        static RootFinder roots(ChangeReader().WS(), false);
        NCollection_Sequence<TDF_Label> labels;
        Transfer(roots, 0, document, labels, false, startConverting());
    }
};

void review(const Reader &reader, const Handle(XSControl_WorkSession) & session,
            const std::string &title, Model &model) {
    const Handle(Transfer_TransientProcess) transfer =
        session->TransferReader()->TransientProcess();
    if (transfer.IsNull() || transfer->Model().IsNull() || !transfer->HasGraph())
        return;
    warnOfLosses(transfer, title);
    readNamesAndVisibility(reader, session, title, model);
}

} // namespace

void importStep(std::string text, const Request &request, Model &model) {
    Message::DefaultMessenger()->AddPrinter(new Complaints);
    STEPCAFControl_Controller::Init();
    deferHealing();
    const Handle(StepFiles) files = new StepFiles(std::move(text), request);
    const Handle(StepController) controller = new StepController(files);
    controller->AutoRecord();
    static Reader reader; /* Never taken apart, which saves time. */
    reader.SetLayerMode(false);
    reader.SetPropsMode(false);
    reader.SetGDTMode(false);
    reader.SetViewMode(false);
    if (reader.ReadFile(files->modelPath().c_str()) != IFSelect_RetDone)
        throw std::runtime_error("the STEP syntax is damaged" + Complaints::latest);
    reader.transfer(model.document);
    review(reader, reader.ChangeReader().WS(), "the file", model);
    for (const Handle(STEPCAFControl_ExternFile) & linked : reader.ExternFiles())
        if (linked->GetLoadStatus() == IFSelect_RetDone)
            review(reader, linked->GetWS(), titleOf(linked->GetName()->ToCString()), model);
}

} // namespace helper
