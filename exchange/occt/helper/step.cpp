/* Reads a STEP file, and those that it links to, into an XCAF document. */
#include "exchange/core/letter_case.h"
#include "exchange/occt/helper/helper.hpp"
#include "exchange/occt/helper/text.hpp"

#include <Interface_Check.hxx>
#include <Interface_InterfaceModel.hxx>
#include <Message.hxx>
#include <Message_Messenger.hxx>
#include <STEPCAFControl_Controller.hxx>
#include <STEPCAFControl_Reader.hxx>
#include <Standard_Version.hxx>
#include <StepBasic_ProductDefinition.hxx>
#include <StepRepr_NextAssemblyUsageOccurrence.hxx>
#include <StepSelect_WorkLibrary.hxx>
#include <TCollection_HAsciiString.hxx>

#include <algorithm>
#include <filesystem>
#include <map>
#include <sstream>
#include <vector>

namespace helper {
namespace {

namespace fs = std::filesystem;

/* Writers wrap a long name at any byte, even within a letter of UTF-8. */
std::string joinSplitLetters(std::string text) {
    size_t kept = 0;
    for (size_t i = 0; i < text.size(); i++)
        if (text[i] != '\n' || (static_cast<unsigned char>(text[i + 1]) & 0xC0U) != 0x80)
            text[kept++] = text[i];
    text.resize(kept);
    return text;
}

/* Exporters' mistakes in styles and annotations are common, and cost nothing that is shown. */
bool shapesTheModel(const Standard_Transient &entity) {
    return std::ranges::any_of(
        std::initializer_list<const char *>{
            "StepShape_TopologicalRepresentationItem", "StepShape_SolidModel",
            "StepShape_ShellBasedSurfaceModel", "StepGeom_Surface", "StepGeom_Curve",
            "StepGeom_Point", "StepGeom_Placement", "StepRepr_NextAssemblyUsageOccurrence",
            "StepBasic_SiUnit"},
        [&](const char *type) { return entity.IsKind(type); });
}

/* Open CASCADE reads on past damage, and leaves out what depends on it. */
void warnOfDamage(const Handle(Interface_InterfaceModel) & model, const std::string &title) {
    std::string cause = model->GlobalCheck()->HasFailed() ? model->GlobalCheck()->CFail(1) : "";
    for (int i = 1; cause.empty() && i <= model->NbEntities(); i++)
        if (model->Check(i, true)->HasFailed() && shapesTheModel(*model->Value(i)))
            cause = std::string("entity ") + model->StringLabel(model->Value(i))->ToCString() +
                    ": " + model->Check(i, true)->CFail(1);
    if (!cause.empty())
        send(LAMI_RECORD_WARNING, {title, " is damaged, so parts may be missing: ", cause});
}

void warnOfTessellation(std::string_view text, const std::string &title) {
    const auto has = [&](const char *type) { return text.find(type) != std::string::npos; };
    if (OCC_VERSION_HEX < 0x070700 && (has("TESSELLATED_SOLID") || has("TESSELLATED_SHELL")))
        send(LAMI_RECORD_WARNING,
             {"the tessellated shapes of ", title, " are left out: they need Open CASCADE 7.7"});
}

/* Open CASCADE walks every instance of an assembly, so the limits are checked before it starts. */
class Expansion {
  public:
    Expansion(const Interface_InterfaceModel &model, const Request &asked) : request(asked) {
        for (int i = 1; i <= model.NbEntities(); i++) {
            const auto use = Handle(StepRepr_NextAssemblyUsageOccurrence)::DownCast(model.Value(i));
            if (!use.IsNull() && !use->RelatingProductDefinition().IsNull() &&
                !use->RelatedProductDefinition().IsNull())
                products[use->RelatingProductDefinition().get()].children.push_back(
                    &products[use->RelatedProductDefinition().get()]);
        }
    }

    void check() {
        for (auto &[entity, product] : products)
            measure(product, 1);
    }

  private:
    struct Product {
        std::vector<Product *> children;
        uint64_t objects = 0; /* 0 until it is measured. */
        uint64_t height = 0;  /* The levels below it. */
        bool entered = false;
    };

    const Request &request;
    std::map<const void *, Product> products;

    void measure(Product &product, uint64_t depth) const {
        if (depth + product.height > request.maxDepth)
            throw PastLimit("the nesting is past the limit of " + std::to_string(request.maxDepth) +
                            " levels");
        if (product.objects > 0)
            return;
        if (product.entered)
            throw std::runtime_error("an assembly contains itself");
        product.entered = true;
        uint64_t objects = 1;
        for (Product *child : product.children) {
            measure(*child, depth + 1);
            objects += child->objects;
            product.height = std::max(product.height, child->height + 1);
        }
        if (objects > request.maxObjects)
            throw PastLimit("the instances expand past the limit of " +
                            std::to_string(request.maxObjects) + " objects");
        product.objects = objects;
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
        if (name == modelPath()) {
            const std::string cause = read(standardInput, "the file", model, protocol);
            if (!cause.empty())
                throw std::runtime_error(cause);
            return 0;
        }
        std::string path = name;
        const std::string title = "the linked file \"" + fs::path(path).filename().native() + "\"";
        std::string cause = vet(path);
        if (cause.empty() && ++timesRead[path] > mostSpellings)
            throw std::runtime_error(title + " contains itself");
        if (cause.empty())
            cause = read(path, title, model, protocol);
        if (!cause.empty())
            send(LAMI_RECORD_WARNING, {title, " is left out: ", cause});
        return cause.empty() ? 0 : 1;
    }

  private:
    /* Open CASCADE reads a file once for each way that its path is spelt, but goes round a ring of
     * links for ever. */
    static constexpr int mostSpellings = 8;

    Request request;
    mutable std::map<std::string, int> timesRead;

    /* A folder of the author's machine is not here, but the file often travels with the model. */
    [[nodiscard]] std::string locate(std::string path) const {
        std::replace(path.begin(), path.end(), '\\', '/');
        const bool isForeign = !path.starts_with(request.folder + "/") ||
                               path.find(":/", request.folder.size()) != std::string::npos ||
                               path.find("//", request.folder.size()) != std::string::npos;
        std::error_code error;
        if (isForeign && !fs::exists(path, error))
            path = request.folder + "/" + fs::path(path).filename().native();
        lami_match_letter_case(path.data());
        return path;
    }

    /* Says why the file could not be read, if so. */
    std::string read(const std::string &path, const std::string &title,
                     Handle(Interface_InterfaceModel) & model,
                     const Handle(Interface_Protocol) & protocol) const {
        std::istringstream stream(toUtf8(joinSplitLetters(tidyLines(load(path)))));
        if (stream.view().rfind("END-ISO-10303-21") == std::string::npos)
            return "it is cut short, with no END-ISO-10303-21";
        if (ReadStream(path.c_str(), stream, model, protocol) != 0)
            return "the STEP syntax is damaged" + Complaints::latest;
        warnOfDamage(model, title);
        warnOfTessellation(stream.view(), title);
        Expansion(*model, request).check();
        return "";
    }

    /* Resolves the path, and says why it may not be read, if so. */
    std::string vet(std::string &path) const {
        if (request.folder.empty())
            return "no other file may be read";
        std::error_code error;
        const fs::path resolved = fs::canonical(locate(path), error);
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

} // namespace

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
    reader.Transfer(document, startConverting());
}

} // namespace helper
