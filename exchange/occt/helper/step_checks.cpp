#include "exchange/occt/helper/step_checks.hpp"

#include "exchange/occt/helper/channel.hpp"

#include <Interface_Check.hxx>
#include <Interface_EntityIterator.hxx>
#include <Interface_Graph.hxx>
#include <Interface_InterfaceModel.hxx>
#include <StepBasic_ProductDefinition.hxx>
#include <StepRepr_NextAssemblyUsageOccurrence.hxx>
#include <StepShape_ConnectedFaceSet.hxx>
#include <StepShape_Face.hxx>
#include <TCollection_HAsciiString.hxx>
#include <TransferBRep.hxx>

#include <algorithm>
#include <map>

namespace helper {
namespace {

using Types = std::initializer_list<const char *>;

const Types geometry = {"StepShape_TopologicalRepresentationItem",
                        "StepShape_SolidModel",
                        "StepShape_ShellBasedSurfaceModel",
                        "StepGeom_Surface",
                        "StepGeom_Curve",
                        "StepGeom_Point",
                        "StepGeom_Direction",
                        "StepGeom_Placement",
                        "StepRepr_NextAssemblyUsageOccurrence",
                        "StepRepr_ItemDefinedTransformation"};
const Types holders = {"StepShape_ShapeRepresentation",
                       "StepRepr_RepresentationRelationship",
                       "StepShape_ContextDependentShapeRepresentation",
                       "StepShape_ShapeDefinitionRepresentation",
                       "StepRepr_MappedItem",
                       "StepShape_GeometricSet"};
const Types lengthUnits = {"StepBasic_SiUnitAndLengthUnit",
                           "StepBasic_ConversionBasedUnitAndLengthUnit"};
const Types bodies = {"StepShape_SolidModel", "StepShape_ShellBasedSurfaceModel",
                      "StepShape_FaceBasedSurfaceModel"};

/* Asking for a kind by name is slow, so each type is asked once. */
class Kinds {
  public:
    explicit Kinds(Types wanted) : types(wanted) {}

    bool has(const Standard_Transient &entity) {
        const auto [known, isNew] = answers.try_emplace(entity.DynamicType().get());
        if (isNew)
            known->second =
                std::ranges::any_of(types, [&](const char *type) { return entity.IsKind(type); });
        return known->second;
    }

  private:
    Types types;
    std::map<const Standard_Type *, bool> answers;
};

/* The parser's first complaint with `phrase` in it about an entity of these types, if any. A name
 * or a description that is no string costs nothing, and does not count. */
std::string findComplaint(const Interface_InterfaceModel &file, Types types,
                          const char *phrase = "") {
    Kinds kinds(types);
    for (int i = 1; i <= file.NbEntities(); i++) {
        const Handle(Interface_Check) &check = file.Check(i, true);
        for (int k = 1; k <= check->NbFails() && kinds.has(*file.Value(i)); k++) {
            const std::string text = check->CFail(k);
            if (text.find("quoted String") == std::string::npos &&
                text.find(phrase) != std::string::npos)
                return std::string("entity ") + file.StringLabel(file.Value(i))->ToCString() +
                       ": " + text;
        }
    }
    return "";
}

/* A context can name a unit that is missing or unknown, which matters if no length unit is left. */
std::string findUnclearLength(const Interface_Graph &graph) {
    const Interface_InterfaceModel &file = *graph.Model();
    Kinds isLength(lengthUnits);
    for (int i = 1; i <= file.NbEntities(); i++) {
        if (!file.Check(i, true)->HasFailed() ||
            !file.Value(i)->IsKind("StepRepr_RepresentationContext"))
            continue;
        const Interface_EntityIterator units = graph.Shareds(file.Value(i));
        for (units.Start(); units.More() && !isLength.has(*units.Value());)
            units.Next();
        if (const std::string text = file.Check(i, true)->CFail(1);
            !units.More() && text.find("unit") != std::string::npos)
            return std::string("entity ") + file.StringLabel(file.Value(i))->ToCString() + ": " +
                   text;
    }
    return findComplaint(file, lengthUnits);
}

/* The first body, face of a shell, or instance of a part that has not become a shape, if any. */
Handle(Standard_Transient) findUnconverted(const Handle(Transfer_TransientProcess) & transfer) {
    const auto isLost = [&](const Handle(Standard_Transient) & entity) {
        return !entity.IsNull() && TransferBRep::ShapeResult(transfer, entity).IsNull();
    };
    Kinds isBody(bodies);
    const Interface_InterfaceModel &file = *transfer->Model();
    for (int i = 1; i <= file.NbEntities(); i++) {
        const Handle(Standard_Transient) &entity = file.Value(i);
        if (isBody.has(*entity) && isLost(entity))
            return entity;
        const auto use = Handle(StepRepr_NextAssemblyUsageOccurrence)::DownCast(entity);
        if (!use.IsNull() && isLost(use) && !isLost(use->RelatedProductDefinition()))
            return entity;
        const auto shell = Handle(StepShape_ConnectedFaceSet)::DownCast(entity);
        if (shell.IsNull() || shell->CfsFaces().IsNull())
            continue;
        const auto &faces = shell->CfsFaces()->Array1();
        const auto lost = std::find_if(faces.begin(), faces.end(), isLost);
        if (lost != faces.end() && !std::all_of(faces.begin(), faces.end(), isLost))
            return lost->get();
    }
    return {};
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

} // namespace

void checkExpansion(const Interface_InterfaceModel &file, const Request &request) {
    Expansion(file, request).check();
}

/* Open CASCADE reads on past damage, and leaves out what depends on it. Exporters' mistakes in
 * headers, names, styles and annotations are common, and cost nothing that is shown. */
void warnOfLosses(const Handle(Transfer_TransientProcess) & transfer, const std::string &title) {
    const Interface_InterfaceModel &file = *transfer->Model();
    std::string damage = findComplaint(file, geometry);
    if (damage.empty())
        damage = findComplaint(file, holders, "Unresolved");
    if (!damage.empty())
        warn({title, " is damaged, so parts may be missing: ", damage});
    else if (const Handle(Standard_Transient) lost = findUnconverted(transfer))
        warn({"some geometry of ", title, " is left out, such as entity ",
              file.StringLabel(lost)->ToCString(),
              ": Open CASCADE could not convert it, or no product holds it"});
    if (const std::string slip = findUnclearLength(transfer->Graph()); !slip.empty())
        warn({"the unit of length of ", title, " is unclear, so check its size: ", slip});
}

} // namespace helper
