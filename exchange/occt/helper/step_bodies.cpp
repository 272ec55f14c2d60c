/* Open CASCADE reads no names of bodies, and of INVISIBILITY only the styles of whole parts. STEP
 * can hide a style, a layer or a representation. Each is followed here to the shapes that it stands
 * for, or to one occurrence where a style holds only in the context of an assembly. */
#include "exchange/occt/helper/step_bodies.hpp"

#include <Interface_EntityIterator.hxx>
#include <Interface_Graph.hxx>
#include <STEPConstruct_Tool.hxx>
#include <StepRepr_NextAssemblyUsageOccurrence.hxx>
#include <StepRepr_ProductDefinitionShape.hxx>
#include <StepRepr_RepresentationRelationship.hxx>
#include <StepRepr_SpecifiedHigherUsageOccurrence.hxx>
#include <StepShape_ConnectedFaceSet.hxx>
#include <StepShape_ContextDependentShapeRepresentation.hxx>
#include <StepShape_GeometricSet.hxx>
#include <StepShape_ShapeDefinitionRepresentation.hxx>
#include <StepShape_ShapeRepresentation.hxx>
#include <StepShape_ShellBasedSurfaceModel.hxx>
#include <StepShape_SolidModel.hxx>
#include <StepVisual_ContextDependentInvisibility.hxx>
#include <StepVisual_ContextDependentOverRidingStyledItem.hxx>
#include <StepVisual_PresentationLayerAssignment.hxx>
#include <StepVisual_PresentationStyleByContext.hxx>
#include <TCollection_HAsciiString.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS_Iterator.hxx>
#include <TransferBRep.hxx>
#include <Transfer_TransientProcess.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>
#include <XSControl_WorkSession.hxx>

#include <algorithm>
#include <set>

namespace helper {
namespace {

using Entity = Handle(Standard_Transient);

template <class T> std::vector<Handle(T)> ofType(const Interface_EntityIterator &entities) {
    std::vector<Handle(T)> found;
    for (entities.Start(); entities.More(); entities.Next())
        if (auto *entity = dynamic_cast<T *>(entities.Value().get()))
            found.emplace_back(entity);
    return found;
}

class Visibility {
  public:
    Visibility(const STEPCAFControl_Reader &from, const Handle(XSControl_WorkSession) & session,
               Model &to)
        : reader(from), tool(session), graph(tool.Graph()), model(to) {}

    void hide(const Entity &entity) {
        if (entity.IsNull() || !seen.insert(entity.get()).second)
            return;
        if (const auto style = Handle(StepVisual_StyledItem)::DownCast(entity))
            return hideStyled(style);
        if (entity->IsKind(STANDARD_TYPE(StepVisual_Invisibility)) ||
            entity->IsKind(STANDARD_TYPE(StepVisual_PresentationLayerAssignment)) ||
            entity->IsKind(STANDARD_TYPE(StepShape_ConnectedFaceSet))) {
            for (const Entity &item : ofType<Standard_Transient>(graph.Shareds(entity)))
                hide(item);
        }
        if (const TopoDS_Shape shape = shapeOf(entity); !shape.IsNull())
            model.hiddenShapes.Add(shape);
        if (entity->IsKind(STANDARD_TYPE(StepShape_ShapeRepresentation)) && !hideUses({entity}))
            for (const Entity &product : definedBy(entity))
                hide(product);
    }

    [[nodiscard]] TopoDS_Shape shapeOf(const Entity &entity) const {
        return TransferBRep::ShapeResult(tool.TransientProcess(), entity);
    }

  private:
    const STEPCAFControl_Reader &reader;
    STEPConstruct_Tool tool;
    const Interface_Graph &graph;
    Model &model;
    std::set<const void *> seen;

    /* The products, or uses of products, whose shape a representation or a placement gives. */
    [[nodiscard]] std::vector<Entity> definedBy(const Entity &representation) const {
        std::vector<Entity> defined;
        for (const Entity &link : ofType<Standard_Transient>(graph.Sharings(representation)))
            if (link->IsKind(STANDARD_TYPE(StepShape_ShapeDefinitionRepresentation)) ||
                link->IsKind(STANDARD_TYPE(StepShape_ContextDependentShapeRepresentation)))
                for (const auto &shape :
                     ofType<StepRepr_ProductDefinitionShape>(graph.Shareds(link)))
                    defined.push_back(shape->Definition().Value());
        return defined;
    }

    /* Gathers the components on the way to a use, which may be several levels down. */
    void addComponents(Entity use, Occurrence &path) const {
        for (std::set<const void *> passed; !use.IsNull() && passed.insert(use.get()).second;) {
            const auto deep = Handle(StepRepr_SpecifiedHigherUsageOccurrence)::DownCast(use);
            const auto direct = deep.IsNull()
                                    ? Handle(StepRepr_NextAssemblyUsageOccurrence)::DownCast(use)
                                    : deep->NextUsage();
            if (!direct.IsNull())
                path.push_back(STEPCAFControl_Reader::FindInstance(
                    direct, XCAFDoc_DocumentTool::ShapeTool(model.document->Main()), tool,
                    reader.GetShapeLabelMap()));
            if (!deep.IsNull())
                use = deep->UpperUsage();
        }
    }

    /* False if the contexts name no occurrence. */
    bool hideUses(const std::vector<Entity> &contexts) {
        Occurrence path;
        for (const Entity &context : contexts)
            for (const Entity &use : context.IsNull() ? std::vector<Entity>() : definedBy(context))
                addComponents(use, path);
        if (!path.empty() && std::ranges::none_of(path, &TDF_Label::IsNull))
            model.hiddenOccurrences.push_back(path);
        return !path.empty();
    }

    void hideStyled(const Handle(StepVisual_StyledItem) & style) {
        std::vector<Entity> contexts;
        for (const auto &in : ofType<StepVisual_PresentationStyleByContext>(graph.Shareds(style)))
            contexts.push_back(in->StyleContext().Value());
        /* These contexts are read from the graph, as Open CASCADE 7.6 drops them from the style. */
        for (const auto &in : ofType<StepRepr_RepresentationRelationship>(graph.Shareds(style)))
            contexts.emplace_back(in);
        if (contexts.empty() &&
            !style->IsKind(STANDARD_TYPE(StepVisual_ContextDependentOverRidingStyledItem)))
            hide(style->ItemAP242().Value());
        else
            hideUses(contexts);
    }
};

/* A solid or a loose shell whose faces are all hidden is hidden. If only some are, they are
 * followed through healing and meshing. */
void settleFaces(const TopoDS_Shape &body, Model &model) {
    if (body.ShapeType() == TopAbs_COMPOUND) {
        for (TopoDS_Iterator shell(body); shell.More(); shell.Next())
            settleFaces(shell.Value(), model);
        return;
    }
    std::vector<const void *> hidden;
    size_t count = 0;
    for (TopExp_Explorer face(body, TopAbs_FACE); face.More(); face.Next(), count++)
        if (model.hiddenShapes.Contains(face.Current()))
            hidden.push_back(face.Current().TShape().get());
    if (count > 0 && hidden.size() == count) {
        model.hiddenShapes.Add(body);
        return;
    }
    for (const void *face : hidden) {
        model.hiddenFaces.push_back(face);
        model.landmarks.pieces[face];
    }
}

bool isBody(const Entity &entity) {
    return entity->IsKind(STANDARD_TYPE(StepShape_SolidModel)) ||
           entity->IsKind(STANDARD_TYPE(StepShape_ShellBasedSurfaceModel)) ||
           entity->IsKind(STANDARD_TYPE(StepShape_GeometricSet));
}

} // namespace

void readNamesAndVisibility(const STEPCAFControl_Reader &reader,
                            const Handle(XSControl_WorkSession) & session, Model &model) {
    Visibility visibility(reader, session, model);
    const Interface_Graph &graph = session->Graph();
    /* The kind that depends on a context is for one saved view. */
    for (int i = 1; i <= graph.Size(); i++)
        if (graph.Entity(i)->IsInstance(STANDARD_TYPE(StepVisual_Invisibility)))
            visibility.hide(graph.Entity(i));
    for (int i = 1; i <= graph.Size(); i++) {
        const Entity &entity = graph.Entity(i);
        const TopoDS_Shape body = isBody(entity) ? visibility.shapeOf(entity) : TopoDS_Shape();
        if (body.IsNull())
            continue;
        const auto given = Handle(StepRepr_RepresentationItem)::DownCast(entity)->Name();
        const std::string name = given.IsNull() ? "" : given->ToCString();
        if (name.find_first_not_of(' ') != std::string::npos && name != "NONE")
            model.bodyNames.Bind(body, name);
        if (!entity->IsKind(STANDARD_TYPE(StepShape_GeometricSet)))
            settleFaces(body, model);
    }
}

} // namespace helper
