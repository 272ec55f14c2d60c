#include "exchange/occt/helper/step.hpp"

#include "exchange/occt/helper/channel.hpp"
#include "exchange/occt/helper/healing.hpp"
#include "exchange/occt/helper/markup.hpp"
#include "exchange/occt/helper/step_bodies.hpp"
#include "exchange/occt/helper/step_checks.hpp"
#include "exchange/occt/helper/tessellated.hpp"
#include "exchange/occt/helper/text.hpp"

#include <Interface_EntityIterator.hxx>
#include <Interface_Graph.hxx>
#include <Interface_InterfaceModel.hxx>
#include <Message.hxx>
#include <Message_Messenger.hxx>
#include <STEPCAFControl_Controller.hxx>
#include <STEPCAFControl_ExternFile.hxx>
#include <STEPCAFControl_Reader.hxx>
#include <StepData_StepModel.hxx>
#include <StepRepr_RepresentationMap.hxx>
#include <StepSelect_WorkLibrary.hxx>
#include <StepShape_ManifoldSolidBrep.hxx>
#include <StepShape_ShapeDefinitionRepresentation.hxx>
#include <StepShape_ShapeRepresentation.hxx>
#include <StepShape_ShellBasedSurfaceModel.hxx>
#include <TransferBRep.hxx>
#include <XSControl_TransferReader.hxx>
#include <XSControl_WorkSession.hxx>

#include <algorithm>
#include <map>
#include <sstream>

namespace helper {
namespace {

std::string titleOf(const std::string &linkedPath) {
    return "the linked file \"" + linkedPath.substr(linkedPath.rfind('/') + 1) + "\"";
}

/* What is read from a file's text rather than by Open CASCADE. */
struct Source {
    StepText text;
    std::vector<TessellatedBody> bodies;

    explicit Source(std::string_view whole) : text(whole) {}
};

/* A fault in what goes with a model should not cost the model. */
template <class Work> void tryOrWarn(const char *what, const std::string &title, Work work) {
    try {
        work();
    } catch (const std::runtime_error &failure) {
        warn({what, " of ", title, " are left out: ", failure.what()});
    }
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
    mutable std::map<const Interface_InterfaceModel *, std::unique_ptr<Source>> sources;

    StepFiles(std::string text, Request given)
        : modelText(std::move(text)), request(std::move(given)) {}

    [[nodiscard]] const Request &asked() const {
        return request;
    }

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
        text = decodeStep(tidyLines(std::move(text)));
        std::unique_ptr<Source> source;
        tryOrWarn("the annotations (PMI) and tessellated shapes", title, [&] {
            if (mayHavePmi(text)) {
                source = std::make_unique<Source>(text);
                source->bodies = replaceTessellatedBodies(source->text, text);
            }
        });
        std::istringstream stream(std::move(text));
        if (ReadStream(title.c_str(), stream, file, protocol) != 0)
            return 1;
        sources[file.get()] = std::move(source);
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

/* Finds the shapes of the entities that are named, and the labels of those that are products. */
void findShapes(const Reader &reader, const Handle(Transfer_TransientProcess) & transfer,
                std::vector<EntityId> named, Markup &markup) {
    std::ranges::sort(named);
    const auto file = Handle(StepData_StepModel)::DownCast(transfer->Model());
    for (int i = 1; i <= file->NbEntities() && !named.empty(); i++) {
        const auto id = static_cast<EntityId>(file->IdentLabel(file->Value(i)));
        if (id == 0 || !std::ranges::binary_search(named, id))
            continue;
        const TopoDS_Shape shape = TransferBRep::ShapeResult(transfer, file->Value(i));
        if (!file->Value(i)->IsKind("StepBasic_ProductDefinition"))
            markup.shapes[id] = shape;
        else if (const TDF_Label *label = reader.GetShapeLabelMap().Seek(shape.Located({})))
            markup.products[id] = *label;
    }
}

std::shared_ptr<Markup> readMarkup(const Reader &reader,
                                   const Handle(Transfer_TransientProcess) & transfer,
                                   const Source &source, const Request &request,
                                   const std::string &title, Model &model) {
    auto markup = std::make_shared<Markup>();
    std::vector<EntityId> placeholders;
    placeholders.reserve(source.bodies.size());
    for (const TessellatedBody &body : source.bodies)
        placeholders.push_back(body.placeholder);
    findShapes(reader, transfer, placeholders, *markup);
    tryOrWarn("some tessellated shapes", title,
              [&] { fillPlaceholders(source.text, source.bodies, markup->shapes, model); });
    tryOrWarn("the annotations (PMI), saved views and layers", title,
              [&] { markup->pmi = readPmi(source.text, request.wantsAnnotations); });
    for (const std::string &loss : markup->pmi.losses)
        warn({"in ", title, ", ", loss});
    std::vector<EntityId> named = entitiesOf(markup->pmi);
    std::erase_if(named, [&](EntityId id) { return markup->shapes.contains(id); });
    findShapes(reader, transfer, named, *markup);
    return markup;
}

/* `top` is the label of a linked file. */
void review(const Reader &reader, const Handle(XSControl_WorkSession) & session,
            const TDF_Label &top, const StepFiles &files, const std::string &title, Model &model) {
    const Handle(Transfer_TransientProcess) transfer =
        session->TransferReader()->TransientProcess();
    if (transfer.IsNull() || transfer->Model().IsNull() || !transfer->HasGraph())
        return;
    warnOfLosses(transfer, title);
    readNamesAndVisibility(reader, session, model);
    if (const Source *source = files.sources[transfer->Model().get()].get()) {
        model.markups.push_back(readMarkup(reader, transfer, *source, files.asked(), title, model));
        if (!top.IsNull())
            model.markups.back()->products[0] = top;
    }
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
    review(reader, reader.ChangeReader().WS(), {}, *files, "the file", model);
    for (const Handle(STEPCAFControl_ExternFile) & linked : reader.ExternFiles())
        if (linked->GetLoadStatus() == IFSelect_RetDone)
            review(reader, linked->GetWS(), linked->GetLabel(), *files,
                   titleOf(linked->GetName()->ToCString()), model);
    files->sources.clear();
    addLandmarks(model);
}

} // namespace helper
