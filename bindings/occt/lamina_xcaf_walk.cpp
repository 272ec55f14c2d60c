#include "lamina_xcaf_walk.hpp"

#include <NCollection_Sequence.hxx>
#include <TDF_ChildIterator.hxx>
#include <TDataStd_Name.hxx>
#include <TopExp_Explorer.hxx>
#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_GraphNode.hxx>
#include <XCAFDoc_LayerTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>
#include <XCAFDoc_VisMaterial.hxx>
#include <XCAFDoc_VisMaterialTool.hxx>

#include <algorithm>
#include <map>

namespace lamina {
namespace {

using Labels = NCollection_Sequence<TDF_Label>;
using Shapes = XCAFDoc_ShapeTool;

lam_color colorOf(const TDF_Label &label, XCAFDoc_ColorType type) {
    Quantity_ColorRGBA color;
    const Handle(XCAFDoc_ColorTool) colors = XCAFDoc_DocumentTool::ColorTool(label);
    return colors->GetColor(label, type, color) || colors->GetColor(label, XCAFDoc_ColorGen, color)
               ? toColor(color)
               : lam_color{};
}

/* A label on layers shows if any of them does. With just one that does, it may take its colour. */
XcafStyle styleByLayers(const TDF_Label &label) {
    const Handle(XCAFDoc_LayerTool) tool = XCAFDoc_DocumentTool::LayerTool(label);
    Labels layers;
    tool->GetLayers(label, layers);
    std::vector<TDF_Label> shown;
    std::copy_if(layers.begin(), layers.end(), std::back_inserter(shown),
                 [&](const TDF_Label &layer) { return tool->IsVisible(layer); });
    XcafStyle style;
    style.hidden = !layers.IsEmpty() && shown.empty();
    if (shown.size() == 1 && XCAFDoc_DocumentTool::ColorTool(label)->IsColorByLayer(label))
        style.surface = style.curve = colorOf(shown[0], XCAFDoc_ColorGen);
    return style;
}

} // namespace

XcafStyle XcafStyle::of(const TDF_Label &label) {
    XcafStyle own{colorOf(label, XCAFDoc_ColorSurf), colorOf(label, XCAFDoc_ColorCurv),
                  !XCAFDoc_DocumentTool::ColorTool(label)->IsVisible(label)};
    const Handle(XCAFDoc_VisMaterial) material =
        XCAFDoc_DocumentTool::VisMaterialTool(label)->GetShapeMaterial(label);
    if (!(own.surface.a > 0) && !material.IsNull() && !material->IsEmpty())
        own.surface = toColor(material->BaseColor());
    return styleByLayers(label).over(own);
}

XcafStyle XcafStyle::over(const XcafStyle &weaker) const {
    return {surface.a > 0 ? surface : weaker.surface, curve.a > 0 ? curve : weaker.curve,
            hidden || weaker.hidden};
}

XcafPaint paintOf(const TDF_Label &part) {
    Labels labels;
    Shapes::GetSubShapes(part, labels);
    std::multimap<TopAbs_ShapeEnum, TDF_Label> largestFirst;
    for (const TDF_Label &label : labels)
        if (const TopoDS_Shape shape = Shapes::GetShape(label); !shape.IsNull())
            largestFirst.emplace(shape.ShapeType(), label);
    XcafPaint paint;
    for (const auto &[type, label] : largestFirst) {
        const XcafStyle style = XcafStyle::of(label);
        if (!(style.surface.a > 0 || style.curve.a > 0 || style.hidden))
            continue;
        const auto paintAll = [&](TopExp_Explorer &&it) {
            for (; it.More(); it.Next()) {
                const XcafStyle *outer = paint.Seek(it.Current());
                paint.Bind(it.Current(), outer ? style.over(*outer) : style);
            }
        };
        paintAll(TopExp_Explorer(Shapes::GetShape(label), TopAbs_FACE));
        paintAll(TopExp_Explorer(Shapes::GetShape(label), TopAbs_EDGE, TopAbs_FACE));
    }
    return paint;
}

std::string nameOf(const TDF_Label &label) {
    Handle(TDataStd_Name) attribute;
    if (!label.FindAttribute(TDataStd_Name::GetID(), attribute))
        return "";
    std::string name = TCollection_AsciiString(attribute->Get()).ToCString();
    for (const char *start : {"NAUO", "=>", "Open CASCADE STEP translator", "Next assembly"})
        if (name.rfind(start, 0) == 0)
            return "";
    const char *noise = Shapes::IsReference(label) ? " 0123456789" : " ";
    return name.find_first_not_of(noise) == std::string::npos ? "" : name;
}

XcafOccurrence::XcafOccurrence(const TDF_Label &use, const XcafOccurrence *parent)
    : label(use), definition(use) {
    for (size_t i = 0; parent && i < parent->overrides.size(); i++) {
        const Override &outer = parent->overrides[i];
        if (outer.path[0] == use && outer.path.size() == 1)
            style = style.over(outer.style);
        else if (outer.path[0] == use)
            overrides.push_back({{outer.path.begin() + 1, outer.path.end()}, outer.style});
    }
    addOwnOverrides();
    style = style.over(XcafStyle::of(use));
    /* A component may refer to a free shape that is itself a placed use of another. */
    for (TDF_Label referred; Shapes::GetReferredShape(definition, referred) && referred != use;) {
        location = location * Shapes::GetLocation(definition);
        style = style.over(XcafStyle::of(definition = referred));
    }
    if (parent)
        style = style.over({parent->style.surface, parent->style.curve, false});
}

/* XCAF styles one deep occurrence by a chain of nodes, one under each component on the way to it.
 */
void XcafOccurrence::addOwnOverrides() {
    for (TDF_ChildIterator it(label); Shapes::IsReference(label) && it.More(); it.Next()) {
        Handle(XCAFDoc_GraphNode) node;
        if (!Shapes::GetSHUO(it.Value(), node) || node->NbFathers() > 0 || node->NbChildren() == 0)
            continue;
        Override &own = overrides.emplace_back(Override{{}, XcafStyle::of(it.Value())});
        while (node->NbChildren() > 0) {
            node = node->GetChild(1);
            const TDF_Label component = node->Label().Father();
            if (std::find(own.path.begin(), own.path.end(), component) != own.path.end())
                break;
            own.path.push_back(component);
        }
    }
}

std::vector<XcafOccurrence> XcafOccurrence::roots(const TDF_Label &anyLabel) {
    Labels labels;
    XCAFDoc_DocumentTool::ShapeTool(anyLabel)->GetFreeShapes(labels);
    std::vector<XcafOccurrence> result;
    for (const TDF_Label &free : labels)
        result.push_back({free, nullptr});
    return result;
}

bool XcafOccurrence::isAssembly() const {
    return Shapes::IsAssembly(definition);
}

std::vector<XcafOccurrence> XcafOccurrence::children() const {
    Labels components;
    Shapes::GetComponents(definition, components);
    std::vector<XcafOccurrence> result;
    for (const TDF_Label &component : components)
        result.push_back({component, this});
    return result;
}

std::string XcafOccurrence::name() const {
    const std::string own = nameOf(label);
    return own.empty() ? nameOf(definition) : own;
}

} // namespace lamina
