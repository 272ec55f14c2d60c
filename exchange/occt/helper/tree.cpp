/* XCAF holds each part and assembly once, as a label, and an assembly's components refer to those.
 * The occurrences are walked depth first. Each label becomes one node, its definition, and each
 * component a node that shares the definition's part and children. A label gets further definitions
 * only where its uses differ in more than an object's colour can say: an assembly in colour or in
 * what it hides, and a part of several colours in that of its other faces. */
#include "exchange/occt/helper/tree.hpp"

#include "bindings/occt/lamina_xcaf_walk.hpp"
#include "exchange/occt/helper/channel.hpp"

#include <BRepBndLib.hxx>
#include <Bnd_Box.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS_Iterator.hxx>
#include <XCAFDoc_ShapeTool.hxx>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <unordered_map>

namespace helper {
namespace {

using lamina::nameOf;
using lamina::XcafOccurrence;
using lamina::XcafStyle;
using Uses = std::vector<XcafOccurrence>;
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

bool has(const TopoDS_Shape &shape, TopAbs_ShapeEnum type) {
    return TopExp_Explorer(shape, type).More();
}

lam_color colorFor(const XcafStyle &style, bool hasFaces) {
    return hasFaces ? style.surface : style.curve;
}

Colors subShapeColors(const TDF_Label &part) {
    Colors colors;
    const lamina::XcafPaint paint = lamina::paintOf(part);
    for (lamina::XcafPaint::Iterator it(paint); it.More(); it.Next())
        if (const lam_color color = colorFor(it.Value(), it.Key().ShapeType() == TopAbs_FACE);
            color.a > 0)
            colors.Bind(it.Key(), color);
    return colors;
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
    std::map<int, std::vector<uint32_t>> definitionsByTag;

    explicit Tree(const Model &read) : model(read) {
        for (const Occurrence &hidden : model.hiddenOccurrences)
            for (const TDF_Label &label : hidden)
                hiddenWith[label].push_back(hidden);
        Node root = emptyNode();
        addChildren(root, XcafOccurrence::roots(model.document->Main()), {});
        nodes.push_back(root);
    }

  private:
    const Model &model;
    /* By the label's tag, and by the colours that it is used in unless it is plain. */
    std::map<std::pair<int, std::string>, uint32_t> definitions;
    std::set<int> plainParts; /* One object of one colour, which is then its node's. */
    struct ByEntry {
        bool operator()(const TDF_Label &a, const TDF_Label &b) const {
            return std::pair(a.Father().Tag(), a.Tag()) < std::pair(b.Father().Tag(), b.Tag());
        }
    };
    std::map<TDF_Label, std::vector<Occurrence>, ByEntry> hiddenWith; /* By each of its labels. */

    static Node emptyNode() {
        return {{lamina::toTransform(gp_Trsf()), {}, LAM_NONE, LAM_NONE, 0, 0, 0, {}},
                {},
                "",
                "",
                true};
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

    Node addPart(const std::vector<Body> &bodies, const std::string &name, const XcafStyle &style,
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
        part.color = colorFor(style, node.hasFaces);
        if (const TopExp_Explorer curve(bodies[0].shape, TopAbs_EDGE);
            !node.hasFaces && curve.More())
            colors->Find(curve.Current(), part.color);
        return node;
    }

    /* One object, or a group of them if the part's bodies differ. */
    Node partDefinition(const TDF_Label &label, const XcafStyle &style) {
        std::vector<Body> bodies;
        if (const TopoDS_Shape shape = Shapes::GetShape(label); !shape.IsNull())
            listBodies({shape, "", false}, TopLoc_Location(), bodies);
        const auto colors = std::make_shared<Colors>(subShapeColors(label));
        for (size_t i = 0; i < bodies.size() && !model.faceColors.IsEmpty(); i++)
            for (TopExp_Explorer it(bodies[i].shape, TopAbs_FACE); it.More(); it.Next())
                if (const lam_color *own = model.faceColors.Seek(it.Current().Located({})))
                    colors->Bind(it.Current(), *own);
        const std::vector<std::vector<Body>> groups = group(bodies, *colors);
        Node node = emptyNode();
        node.name = nameOf(label);
        const bool isPlain = groups.size() == 1 && colors->IsEmpty();
        if (isPlain)
            plainParts.insert(label.Tag());
        if (groups.size() == 1)
            return addPart(groups[0], node.name, isPlain ? XcafStyle() : style, colors);
        const double size = roughSize(bodies);
        node.hasFaces = false;
        for (const std::vector<Body> &alike : groups) {
            Node body =
                addPart(alike, alike[0].name.empty() ? node.name : alike[0].name, style, colors);
            parts.back().size = size;
            body.record.further_body = node.children.empty() ? 0 : 1;
            node.hasFaces |= body.hasFaces;
            node.children.push_back(push(body));
        }
        return node;
    }

    /* Open CASCADE makes a part of each face of an IGES group. They belong in one, to be sewn. */
    Uses joinLooseFaces(Node &parent, const Uses &uses) {
        Uses others;
        std::vector<Body> faces;
        const auto colors = std::make_shared<Colors>();
        std::set<std::string> names;
        for (const XcafOccurrence &use : uses) {
            const TopoDS_Shape shape = Shapes::GetShape(use.label);
            if (shape.IsNull() || shape.ShapeType() != TopAbs_FACE) {
                others.push_back(use);
                continue;
            }
            if (use.style.surface.a > 0)
                colors->Bind(shape, use.style.surface);
            faces.push_back({shape, "", false});
            names.insert(use.name());
        }
        if (!faces.empty())
            parent.children.push_back(
                push(addPart(faces, names.size() == 1 ? *names.begin() : "", {}, colors)));
        return others;
    }

    void addChildren(Node &node, const Uses &uses, const std::vector<Occurrence> &hidden) {
        for (const XcafOccurrence &use : model.hasLooseFaces ? joinLooseFaces(node, uses) : uses)
            node.children.push_back(push(instance(use, hidden)));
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
    Node instance(const XcafOccurrence &use, const std::vector<Occurrence> &hidden) {
        const TDF_Label &label = use.label;
        std::vector<Occurrence> below;
        if (const auto starting = hiddenWith.find(label); starting != hiddenWith.end())
            below = starting->second;
        std::ranges::copy_if(hidden, std::back_inserter(below), [&](const Occurrence &path) {
            return std::ranges::count(path, label) > 0;
        });
        for (Occurrence &path : below)
            std::erase(path, label);
        const bool isHidden =
            std::erase(below, Occurrence()) > 0 ||
            (label != use.definition && model.hiddenShapes.Contains(Shapes::GetShape(label)));

        const uint32_t definition = define(use, below);
        Node node = nodes[definition];
        node.children.clear();
        node.record.definition = definition;
        node.record.transform = lamina::toTransform(use.location);
        node.record.hidden |= isHidden ? 1U : 0U;
        if (!nameOf(label).empty())
            node.name = nameOf(label);
        if (plainParts.contains(use.definition.Tag()))
            node.record.color = colorFor(use.style, node.hasFaces);
        return node;
    }

    Node assemblyDefinition(const XcafOccurrence &use, const std::vector<Occurrence> &hidden) {
        Node node = emptyNode();
        node.name = nameOf(use.definition);
        node.record.hidden = model.hiddenShapes.Contains(Shapes::GetShape(use.definition)) ? 1 : 0;
        addChildren(node, use.children(), hidden);
        return node;
    }

    uint32_t define(const XcafOccurrence &use, const std::vector<Occurrence> &hidden) {
        if (use.isAssembly() && (!hidden.empty() || use.hasOverrides()))
            return definitionsByTag[use.definition.Tag()].emplace_back(
                push(assemblyDefinition(use, hidden)));
        const auto key = [&] {
            const int tag = use.definition.Tag();
            const std::array colors = {use.style.surface, use.style.curve};
            return std::pair(tag, plainParts.contains(tag) ? "" : std::string(bytesOf(&colors)));
        };
        if (!definitions.contains(key())) {
            const uint32_t node =
                push(use.isAssembly() ? assemblyDefinition(use, {})
                                      : partDefinition(use.definition, use.style));
            definitions[key()] = node;
            definitionsByTag[use.definition.Tag()].push_back(node);
        }
        return definitions[key()];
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

/* The product, without its translation. */
lam_transform turnWithin(const lam_transform &outer, const lam_transform &inner) {
    lam_transform turn{};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            for (int k = 0; k < 3; k++)
                turn.m[row][column] += outer.m[row][k] * inner.m[k][column];
    return turn;
}

} // namespace

SentTree sendTree(const Model &model) {
    Tree tree(model);
    showAllIfNoneShows(tree.nodes);
    SentTree sent{
        std::move(tree.parts), {}, tree.nodes.back().children, std::move(tree.definitionsByTag)};
    for (Node &node : tree.nodes) {
        node.record.child_count = static_cast<uint32_t>(node.children.size());
        send(&node == &tree.nodes.back() ? LAMI_RECORD_ROOT : LAMI_RECORD_NODE,
             {bytesOf(&node.record), bytesOf(node.children.data(), node.children.size()),
              node.name});
        const lami_node_record &record = node.record;
        sent.nodes.push_back({record.transform, record.part, record.definition, record.hidden != 0,
                              std::move(node.children)});
    }
    sent.nodes.pop_back();
    return sent;
}

void findTurns(SentTree &tree) {
    std::vector<std::pair<uint32_t, lam_transform>> rest;
    rest.reserve(tree.roots.size());
    for (const uint32_t root : tree.roots)
        rest.emplace_back(root, lamina::toTransform(gp_Trsf()));
    std::set<std::pair<uint32_t, std::string>> seen;
    while (!rest.empty()) {
        const auto [number, above] = rest.back();
        rest.pop_back();
        const SentNode &node = tree.nodes[number];
        const lam_transform turn = turnWithin(above, node.transform);
        const uint32_t definition = node.definition == LAM_NONE ? number : node.definition;
        if (!seen.emplace(definition, bytesOf(&turn)).second)
            continue;
        if (node.part != LAM_NONE)
            tree.parts[node.part].turns.push_back(turn);
        for (const uint32_t child : tree.childrenOf(node))
            rest.emplace_back(child, turn);
    }
}

} // namespace helper
