/* XCAF holds each part and assembly once, as a label, and an assembly's components refer to those.
 * The labels are walked depth first. Each becomes one node, its definition, and each component a
 * node that shares the definition's part and children. An assembly gets a second definition only
 * where one of its instances hides something that the others show. */
#include "exchange/occt/helper/tree.hpp"

#include "exchange/occt/helper/channel.hpp"

#include <BRepBndLib.hxx>
#include <Bnd_Box.hxx>
#include <NCollection_Sequence.hxx>
#include <Quantity_ColorRGBA.hxx>
#include <TDataStd_Name.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS_Iterator.hxx>
#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <unordered_map>

namespace helper {
namespace {

using Labels = NCollection_Sequence<TDF_Label>;
using Shapes = XCAFDoc_ShapeTool;

struct Node {
    lami_node_record record;
    std::vector<uint32_t> children;
    std::string name;
    std::string bodyName; /* Of its only body, for when the part has no name. */
    bool hasFaces;
};

/* A solid, shell, face, curve or point of a part. */
struct Body {
    TopoDS_Shape shape;
    std::string name;
    bool hidden;
};

bool isSet(lam_color color) {
    return color.r > 0 || color.g > 0 || color.b > 0 || color.a > 0;
}

bool has(const TopoDS_Shape &shape, TopAbs_ShapeEnum type) {
    return TopExp_Explorer(shape, type).More();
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

lam_color colorOf(const TDF_Label &label, bool ofCurves = false) {
    const Handle(XCAFDoc_ColorTool) colors = XCAFDoc_DocumentTool::ColorTool(label);
    Quantity_ColorRGBA color;
    if (!colors->GetColor(label, ofCurves ? XCAFDoc_ColorCurv : XCAFDoc_ColorSurf, color) &&
        !colors->GetColor(label, XCAFDoc_ColorGen, color))
        return {};
    double r = 0;
    double g = 0;
    double b = 0;
    color.GetRGB().Values(r, g, b, Quantity_TOC_sRGB);
    const auto part = [](double value) { return std::clamp(static_cast<float>(value), 0.F, 1.F); };
    /* All zero would mean no colour. */
    return {part(r), part(g), part(b), std::max(part(color.Alpha()), 1e-6F)};
}

/* Gives a label's colour to the faces of `shape`, or if it has none to its edges. */
void paint(const TopoDS_Shape &shape, const TDF_Label &label, Colors &colors) {
    const bool ofCurves = !has(shape, TopAbs_FACE);
    const lam_color color = colorOf(label, ofCurves);
    if (isSet(color))
        for (TopExp_Explorer it(shape, ofCurves ? TopAbs_EDGE : TopAbs_FACE); it.More(); it.Next())
            colors.Bind(it.Current(), color);
}

/* A face's own colour goes on after its solid's. */
void paintSubShapes(const TDF_Label &label, const TopLoc_Location &place, Colors &colors) {
    Labels subLabels;
    Shapes::GetSubShapes(label, subLabels);
    std::multimap<TopAbs_ShapeEnum, TDF_Label> largestFirst;
    for (const TDF_Label &subLabel : subLabels)
        if (const TopoDS_Shape shape = Shapes::GetShape(subLabel); !shape.IsNull())
            largestFirst.emplace(shape.ShapeType(), subLabel);
    for (const auto &[type, subLabel] : largestFirst)
        paint(Shapes::GetShape(subLabel).Moved(place, false), subLabel, colors);
}

/* By its edges, since faces have no reliable bounds until they are healed. */
double roughSize(const std::vector<Body> &bodies) {
    Bnd_Box box;
    for (const Body &body : bodies)
        for (TopExp_Explorer it(body.shape, TopAbs_EDGE); !body.hidden && it.More(); it.Next())
            BRepBndLib::Add(it.Current(), box, false);
    return box.IsVoid() || box.IsOpen() ? 0 : std::sqrt(box.SquareExtent());
}

/* Sorts a part's bodies into those that can be one object: they have one name, are all shown or all
 * hidden, and if they are curves have one colour. A name counts only if it tells solids apart. */
std::vector<std::vector<Body>> group(std::vector<Body> bodies, const Colors &colors) {
    std::set<std::string> names;
    for (const Body &body : bodies)
        if (has(body.shape, TopAbs_FACE))
            names.insert(body.name);
    std::vector<std::vector<Body>> groups;
    std::unordered_map<std::string, size_t> numbers;
    for (Body &body : bodies) {
        lam_color color{};
        if (const TopExp_Explorer curve(body.shape, TopAbs_EDGE, TopAbs_FACE); curve.More())
            colors.Find(curve.Current(), color);
        const std::string key = std::string(bytesOf(&color)) + (body.hidden ? "-" : "+") +
                                (body.hidden || names.size() > 1 ? body.name : "");
        const size_t number = numbers.try_emplace(key, groups.size()).first->second;
        groups.resize(std::max(groups.size(), number + 1));
        groups[number].push_back(std::move(body));
    }
    return groups;
}

class Tree {
  public:
    std::vector<Part> parts;
    std::vector<Node> nodes; /* Children first; the last is the root. */

    explicit Tree(const Model &read) : model(read) {
        for (const Occurrence &hidden : model.hiddenOccurrences)
            for (const TDF_Label &label : hidden)
                hiddenWith[label].push_back(hidden);
        Labels roots;
        XCAFDoc_DocumentTool::ShapeTool(model.document->Main())->GetFreeShapes(roots);
        Node root = emptyNode();
        addChildren(root, roots, {});
        nodes.push_back(root);
    }

  private:
    const Model &model;
    std::unordered_map<int, uint32_t> definitions; /* By the label's tag. */
    struct ByEntry {
        bool operator()(const TDF_Label &a, const TDF_Label &b) const {
            return std::pair(a.Father().Tag(), a.Tag()) < std::pair(b.Father().Tag(), b.Tag());
        }
    };
    std::map<TDF_Label, std::vector<Occurrence>, ByEntry> hiddenWith; /* By each of its labels. */

    static Node emptyNode() {
        return {{toTransform(gp_Trsf()), {}, LAM_NONE, LAM_NONE, 0, 0, 0, 0, 0}, {}, "", "", true};
    }

    uint32_t push(Node node) {
        nodes.push_back(std::move(node));
        return static_cast<uint32_t>(nodes.size() - 1);
    }

    /* `body.shape` is placed in its compound, as the transfer gave it, and `place` is the
     * compound's. */
    void listBodies(Body body, const TopLoc_Location &place, std::vector<Body> &out) const {
        const TopoDS_Shape own = body.shape.Located(TopLoc_Location());
        model.bodyNames.Find(own, body.name);
        body.hidden |= model.hiddenShapes.Contains(body.shape) || model.hiddenShapes.Contains(own);
        const TopoDS_Shape placed = body.shape.Moved(place, false);
        /* A group of loose faces stays together, as it says which of them to sew first. */
        const bool isGroup = model.hasLooseFaces && !has(own, TopAbs_SOLID) &&
                             !TopExp_Explorer(own, TopAbs_VERTEX, TopAbs_FACE).More();
        if (own.ShapeType() != TopAbs_COMPOUND || (isGroup && has(own, TopAbs_FACE)))
            return out.push_back({placed, body.name, body.hidden});
        for (TopoDS_Iterator it(body.shape, true, false); it.More(); it.Next())
            listBodies({it.Value(), body.name, body.hidden}, placed.Location(), out);
    }

    Node addPart(const std::vector<Body> &bodies, const std::string &name, const TDF_Label &label,
                 const std::shared_ptr<Colors> &colors) {
        Node node = emptyNode();
        node.record.part = static_cast<uint32_t>(parts.size());
        node.record.hidden = bodies[0].hidden ? 1 : 0;
        node.name = name;
        node.bodyName = bodies[0].name;
        node.hasFaces = std::ranges::any_of(
            bodies, [](const Body &body) { return has(body.shape, TopAbs_FACE); });
        Part &part = parts.emplace_back(Part{{}, name, {}, colors, 0, model.hasLooseFaces});
        for (const Body &body : bodies)
            part.bodies.push_back(body.shape);
        if (!label.IsNull())
            part.color = colorOf(label, !node.hasFaces);
        if (const TopExp_Explorer curve(bodies[0].shape, TopAbs_EDGE);
            !node.hasFaces && curve.More())
            colors->Find(curve.Current(), part.color);
        return node;
    }

    /* One object, or a group of them if the part's bodies differ. */
    Node partDefinition(const TDF_Label &label) {
        std::vector<Body> bodies;
        if (const TopoDS_Shape shape = Shapes::GetShape(label); !shape.IsNull())
            listBodies({shape, "", false}, TopLoc_Location(), bodies);
        const auto colors = std::make_shared<Colors>();
        paintSubShapes(label, TopLoc_Location(), *colors);
        const std::vector<std::vector<Body>> groups = group(bodies, *colors);
        Node node = emptyNode();
        node.name = nameOf(label);
        if (groups.size() == 1)
            return addPart(groups[0], node.name, label, colors);
        const double size = roughSize(bodies);
        node.hasFaces = false;
        for (const std::vector<Body> &alike : groups) {
            Node body =
                addPart(alike, alike[0].name.empty() ? node.name : alike[0].name, label, colors);
            parts.back().size = size;
            body.record.further_body = node.children.empty() ? 0 : 1;
            node.hasFaces |= body.hasFaces;
            node.children.push_back(push(body));
        }
        return node;
    }

    /* Open CASCADE makes a part of each face of an IGES group. They belong in one, to be sewn. */
    Labels joinLooseFaces(Node &parent, const Labels &labels) {
        Labels others;
        std::vector<Body> faces;
        const auto colors = std::make_shared<Colors>();
        std::set<std::string> names;
        for (const TDF_Label &label : labels) {
            const TopoDS_Shape shape = Shapes::GetShape(label);
            if (shape.IsNull() || shape.ShapeType() != TopAbs_FACE) {
                others.Append(label);
                continue;
            }
            TDF_Label referred = label;
            Shapes::GetReferredShape(label, referred);
            paint(shape, referred, *colors);
            paint(shape, label, *colors);
            faces.push_back({shape, "", false});
            names.insert(nameOf(label).empty() ? nameOf(referred) : nameOf(label));
        }
        if (!faces.empty())
            parent.children.push_back(
                push(addPart(faces, names.size() == 1 ? *names.begin() : "", {}, colors)));
        return others;
    }

    void addChildren(Node &node, const Labels &labels, const std::vector<Occurrence> &hidden) {
        for (const TDF_Label &label : model.hasLooseFaces ? joinLooseFaces(node, labels) : labels)
            node.children.push_back(add(label, hidden));
        /* Bodies that an assembly owns have no name as parts. An only one goes by the assembly's.
         */
        const auto bodies = std::ranges::count_if(
            node.children, [&](uint32_t child) { return nodes[child].hasFaces; });
        for (const uint32_t child : node.children) {
            Node &part = nodes[child];
            if (part.name.empty() && (bodies > 1 || node.name.empty()))
                part.name = part.bodyName;
            if (part.name.empty())
                part.name = node.name;
        }
    }

    /* `hidden` holds what remains of the paths to hidden occurrences that lead through here. */
    Node instance(const TDF_Label &label, const TDF_Label &referred,
                  const std::vector<Occurrence> &hidden) {
        std::vector<Occurrence> below;
        if (const auto starting = hiddenWith.find(label); starting != hiddenWith.end())
            below = starting->second;
        std::ranges::copy_if(hidden, std::back_inserter(below), [&](const Occurrence &path) {
            return std::ranges::count(path, label) > 0;
        });
        for (Occurrence &path : below)
            std::erase(path, label);
        const bool isHidden = std::erase(below, Occurrence()) > 0 ||
                              model.hiddenShapes.Contains(Shapes::GetShape(label));

        const uint32_t definition = add(referred, below);
        Node node = nodes[definition];
        node.children.clear();
        node.record.definition = definition;
        node.record.transform = toTransform(Shapes::GetLocation(label).Transformation());
        node.record.hidden |= isHidden ? 1U : 0U;
        if (!nameOf(label).empty())
            node.name = nameOf(label);
        if (isSet(colorOf(label))) {
            node.record.color = colorOf(label);
            node.record.color_overrides = 1;
        }
        return node;
    }

    Node assemblyDefinition(const TDF_Label &label, const std::vector<Occurrence> &hidden) {
        Node node = emptyNode();
        node.name = nameOf(label);
        node.record.color = colorOf(label);
        node.record.hidden = model.hiddenShapes.Contains(Shapes::GetShape(label)) ? 1 : 0;
        Labels components;
        Shapes::GetComponents(label, components);
        addChildren(node, components, hidden);
        return node;
    }

    uint32_t add(const TDF_Label &label, const std::vector<Occurrence> &hidden) {
        if (TDF_Label referred; Shapes::GetReferredShape(label, referred))
            return push(instance(label, referred, hidden));
        const bool isAssembly = Shapes::IsAssembly(label);
        if (isAssembly && !hidden.empty()) /* It differs from the assembly's other instances. */
            return push(assemblyDefinition(label, hidden));
        if (!definitions.contains(label.Tag())) {
            const uint32_t node =
                push(isAssembly ? assemblyDefinition(label, {}) : partDefinition(label));
            definitions[label.Tag()] = node;
        }
        return definitions[label.Tag()];
    }
};

/* An empty picture would help nobody. */
void showAllIfNoneShows(std::vector<Node> &nodes) {
    std::vector<bool> shows;
    bool hasHidden = false;
    for (const Node &node : nodes) {
        const lami_node_record &record = node.record;
        const bool own = record.definition == LAM_NONE ? record.part != LAM_NONE
                                                       : bool(shows[record.definition]);
        shows.push_back(record.hidden == 0 &&
                        (own || std::ranges::any_of(node.children, [&](uint32_t child) -> bool {
                             return shows[child];
                         })));
        hasHidden |= record.hidden != 0;
    }
    if (shows.back() || !hasHidden)
        return;
    warn({"the file hides all of its parts, so they are all shown"});
    for (Node &node : nodes)
        node.record.hidden = 0;
}

} // namespace

std::vector<Part> sendTree(const Model &model) {
    Tree tree(model);
    showAllIfNoneShows(tree.nodes);
    for (Node &node : tree.nodes) {
        node.record.child_count = static_cast<uint32_t>(node.children.size());
        send(&node == &tree.nodes.back() ? LAMI_RECORD_ROOT : LAMI_RECORD_NODE,
             {bytesOf(&node.record), bytesOf(node.children.data(), node.children.size()),
              node.name});
    }
    return std::move(tree.parts);
}

} // namespace helper
