/* Meshes an XCAF document's parts, and sends them and its tree. */
#include "bindings/occt/lamina_occt.hpp"
#include "exchange/occt/helper/helper.hpp"

#include <NCollection_Sequence.hxx>
#include <OSD_Parallel.hxx>
#include <Quantity_ColorRGBA.hxx>
#include <Standard_Failure.hxx>
#include <TDF_Label.hxx>
#include <TDataStd_Name.hxx>
#include <TopExp_Explorer.hxx>
#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>

#include <algorithm>
#include <atomic>
#include <unordered_map>

namespace helper {
namespace {

using Labels = NCollection_Sequence<TDF_Label>;
using Shapes = XCAFDoc_ShapeTool;

struct Part {
    TopoDS_Shape shape;
    std::string name;
    lam_color color;
    std::vector<std::pair<TopoDS_Shape, lam_color>> subColors;
    bool sharesEdges;
};

struct Node {
    lami_node_record record;
    std::vector<uint32_t> children;
    std::string name;
};

bool isSet(lam_color color) {
    return color.r > 0 || color.g > 0 || color.b > 0 || color.a > 0;
}

/* Empty for a name that an exporter made up. */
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

lam_transform toTransform(const gp_Trsf &placement) {
    lam_transform transform{};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++)
            transform.m[row][column] = placement.Value(row + 1, column + 1);
    return transform;
}

/* The document as plain lists, so that threads need not touch it. */
class Tree {
  public:
    std::vector<Part> parts;
    std::vector<Node> nodes; /* Children first; the last is the root. */

    explicit Tree(const Handle(TDocStd_Document) & document)
        : colors(XCAFDoc_DocumentTool::ColorTool(document->Main())) {
        Labels roots;
        XCAFDoc_DocumentTool::ShapeTool(document->Main())->GetFreeShapes(roots);
        Node root = emptyNode();
        for (const TDF_Label &label : roots)
            root.children.push_back(add(label));
        nodes.push_back(root);
    }

  private:
    Handle(XCAFDoc_ColorTool) colors;
    std::unordered_map<int, uint32_t> definitions; /* By the label's tag. */

    static Node emptyNode() {
        return {{toTransform(gp_Trsf()), {}, LAM_NONE, LAM_NONE, 0, 0}, {}, ""};
    }

    lam_color colorOf(const TDF_Label &label, bool ofCurves = false) const {
        Quantity_ColorRGBA color;
        if (!colors->GetColor(label, ofCurves ? XCAFDoc_ColorCurv : XCAFDoc_ColorSurf, color) &&
            !colors->GetColor(label, XCAFDoc_ColorGen, color))
            return {};
        double r = 0;
        double g = 0;
        double b = 0;
        color.GetRGB().Values(r, g, b, Quantity_TOC_sRGB);
        const auto part = [](double value) {
            return std::clamp(static_cast<float>(value), 0.F, 1.F);
        };
        /* All zero would mean no colour. */
        return {part(r), part(g), part(b), std::max(part(color.Alpha()), 1e-6F)};
    }

    uint32_t addPart(const TDF_Label &label, const TopoDS_Shape &shape) {
        const bool hasFaces = TopExp_Explorer(shape, TopAbs_FACE).More();
        Part part{shape, nameOf(label), colorOf(label, !hasFaces), {}, false};
        Labels subLabels;
        Shapes::GetSubShapes(label, subLabels);
        for (const TDF_Label &subLabel : subLabels) {
            const TopoDS_Shape subShape = Shapes::GetShape(subLabel);
            if (!subShape.IsNull() && isSet(colorOf(subLabel)))
                part.subColors.emplace_back(subShape, colorOf(subLabel));
        }
        /* A face's colour goes on after its solid's. */
        std::stable_sort(
            part.subColors.begin(), part.subColors.end(),
            [](const auto &a, const auto &b) { return a.first.ShapeType() < b.first.ShapeType(); });
        parts.push_back(part);
        return static_cast<uint32_t>(parts.size() - 1);
    }

    Node instance(const TDF_Label &label, const TDF_Label &referred) {
        const uint32_t definition = add(referred);
        Node node = emptyNode();
        node.record = nodes[definition].record;
        node.record.definition = definition;
        node.record.transform = toTransform(Shapes::GetLocation(label).Transformation());
        node.name = nameOf(label).empty() ? nodes[definition].name : nameOf(label);
        if (isSet(colorOf(label))) {
            node.record.color = colorOf(label);
            node.record.color_overrides = 1;
        }
        return node;
    }

    Node definition(const TDF_Label &label) {
        Node node = emptyNode();
        node.name = nameOf(label);
        const TopoDS_Shape shape = Shapes::GetShape(label);
        if (Shapes::IsAssembly(label)) {
            node.record.color = colorOf(label);
            Labels components;
            Shapes::GetComponents(label, components);
            for (const TDF_Label &component : components)
                node.children.push_back(add(component));
            for (const uint32_t child : node.children) /* Bodies that an assembly owns have none. */
                if (nodes[child].name.empty())
                    nodes[child].name = node.name;
        } else if (!shape.IsNull() && (TopExp_Explorer(shape, TopAbs_VERTEX).More() ||
                                       TopExp_Explorer(shape, TopAbs_FACE).More())) {
            node.record.part = addPart(label, shape);
        }
        return node;
    }

    uint32_t add(const TDF_Label &label) {
        TDF_Label referred;
        if (Shapes::GetReferredShape(label, referred)) {
            nodes.push_back(instance(label, referred));
            return static_cast<uint32_t>(nodes.size() - 1);
        }
        if (definitions.find(label.Tag()) == definitions.end()) {
            nodes.push_back(definition(label));
            definitions[label.Tag()] = static_cast<uint32_t>(nodes.size() - 1);
        }
        return definitions[label.Tag()];
    }
};

/* Meshing writes to faces and edges, so parts that share any cannot be meshed at once. */
void markSharing(std::vector<Part> &parts) {
    std::unordered_map<const void *, Part *> owners;
    for (Part &part : parts) {
        for (TopExp_Explorer edge(part.shape, TopAbs_EDGE); edge.More(); edge.Next()) {
            Part *owner = owners.emplace(edge.Current().TShape().get(), &part).first->second;
            if (owner != &part)
                owner->sharesEdges = part.sharesEdges = true;
        }
    }
}

void sendShape(uint32_t number, lam_color color, const lam_shape_desc &desc) {
    const auto count = [](size_t size) { return static_cast<uint32_t>(size); };
    const lami_part_record record{number,
                                  count(desc.vertex_count),
                                  count(desc.index_count),
                                  count(desc.solid_count),
                                  count(desc.face_count),
                                  count(desc.edge_count),
                                  count(desc.edge_point_count),
                                  count(desc.corner_count),
                                  color};
    send(LAMI_RECORD_PART,
         {bytesOf(&record), bytesOf(desc.double_positions, 3 * desc.vertex_count),
          bytesOf(desc.solids, desc.solid_count), bytesOf(desc.faces, desc.face_count),
          bytesOf(desc.edges, desc.edge_count), bytesOf(desc.edge_points, desc.edge_point_count),
          bytesOf(desc.corners, desc.corner_count), bytesOf(desc.normals, 3 * desc.vertex_count),
          bytesOf(desc.indices, desc.index_count)});
}

void sendPart(const Part &part, uint32_t number, double quality) {
    const std::string title = part.name.empty() ? "a part" : "\"" + part.name + "\"";
    try {
        mendSpheres(part.shape);
        lamina::OcctShape converted(part.shape, quality);
        for (const auto &[subShape, color] : part.subColors)
            converted.setColor(subShape, color);
        if (const size_t unmeshed = converted.unmeshedFaceCount())
            send(LAMI_RECORD_WARNING, {"Open CASCADE could not mesh ", std::to_string(unmeshed),
                                       " of the faces of ", title});
        sendShape(number, part.color, converted.desc());
    } catch (const Standard_Failure &failure) {
        send(LAMI_RECORD_WARNING,
             {title, " is left out, as Open CASCADE gave up on it: ", messageOf(failure)});
        sendShape(number, {}, {});
    }
}

void sendParts(std::vector<Part> &parts, double quality) {
    markSharing(parts);
    std::atomic<size_t> done = 0;
    for (const bool sharing : {false, true}) {
        const auto work = [&](int number) {
            if (parts[number].sharesEdges != sharing)
                return;
            sendPart(parts[number], static_cast<uint32_t>(number), quality);
            const double fraction = static_cast<double>(++done) / static_cast<double>(parts.size());
            send(LAMI_RECORD_MESHING, {bytesOf(&fraction)});
        };
        OSD_Parallel::For(0, static_cast<int>(parts.size()), work, sharing);
    }
}

} // namespace

void sendDocument(const Handle(TDocStd_Document) & document, double quality) {
    Tree tree(document);
    sendParts(tree.parts, quality);
    for (Node &node : tree.nodes) {
        node.record.child_count = static_cast<uint32_t>(node.children.size());
        send(&node == &tree.nodes.back() ? LAMI_RECORD_ROOT : LAMI_RECORD_NODE,
             {bytesOf(&node.record), bytesOf(node.children.data(), node.children.size()),
              node.name});
    }
}

} // namespace helper
