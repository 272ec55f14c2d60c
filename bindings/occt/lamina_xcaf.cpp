/* An update has two steps. The first reads and meshes each part once, and is the one that bad input
 * fails. The second walks the document beside the nodes of the last update, and changes an object
 * only where the two differ.
 *
 * XCAF lets the innermost colour win, whereas in Lamina an object's colour replaces those of its
 * faces. So groups get no colour, and a part with faces of several colours has them in its shape,
 * with one shape for each colour that its occurrences give to the other faces. */
#include "lamina_xcaf.hpp"

#include "lamina_xcaf_walk.hpp"

#include <TDocStd_Document.hxx>
#include <XCAFDoc_ShapeTool.hxx>

#include <algorithm>
#include <map>
#include <set>

namespace lamina {
namespace {

using Rgba = std::array<float, 4>; /* A colour that can be compared. */

constexpr Rgba noColor{};

Rgba rgbaOf(lam_color color) {
    return {color.r, color.g, color.b, color.a};
}

lam_color colorOf(const Rgba &rgba) {
    return {rgba[0], rgba[1], rgba[2], rgba[3]};
}

struct ElementStyle {
    uint32_t kind;
    uint64_t id;
    Rgba color;
    bool hidden;

    bool operator==(const ElementStyle &other) const {
        return kind == other.kind && id == other.id && color == other.color &&
               hidden == other.hidden;
    }
};

/* A shape as it was meshed, which may outlast changes of colour. */
struct Geometry {
    TopoDS_Shape shape;
    OcctShape converted;
    std::weak_ptr<const Geometry> predecessor;
    std::vector<lam_successor> successors;

    Geometry(const TopoDS_Shape &of, const OcctOptions &options)
        : shape(of), converted(of, options) {}
};

class Part {
  public:
    std::shared_ptr<const Geometry> geometry;

    Part(const TDF_Label &label, std::shared_ptr<const Geometry> meshed, const Part *old)
        : geometry(std::move(meshed)) {
        readPaint(paintOf(label));
        if (old && old->geometry == geometry && old->faceColors == faceColors)
            shapes = old->shapes;
    }

    lam_shape *shapeFor(const XcafStyle &style) {
        const Rgba base = hasSeveralColors && hasPlainFaces ? rgbaOf(style.surface) : noColor;
        Shape &shape = shapes[base];
        if (shape)
            return shape;
        lam_shape_desc desc = geometry->converted.desc();
        std::vector<lam_face> faces(desc.faces, desc.faces + desc.face_count);
        for (size_t i = 0; hasSeveralColors && i < faces.size(); i++)
            faces[i].color = colorOf(faceColors[i]);
        desc.faces = faces.data();
        desc.color = colorOf(base);
        return shape = make<lam_shape_create>(desc);
    }

    [[nodiscard]] Rgba colorFor(const XcafStyle &style) const {
        if (faceColors.empty())
            return rgbaOf(style.curve);
        if (hasSeveralColors)
            return {};
        return faceColors[0] == noColor ? rgbaOf(style.surface) : faceColors[0];
    }

    /* Beside faces, loose edges cannot take the colour of curves from their object. */
    [[nodiscard]] std::vector<ElementStyle> elementsFor(const XcafStyle &style) const {
        std::vector<ElementStyle> result = hiddenElements;
        for (ElementStyle edge : looseEdges) {
            if (edge.color == noColor && !faceColors.empty())
                edge.color = rgbaOf(style.curve);
            if (edge.color != noColor || edge.hidden)
                result.push_back(edge);
        }
        return result;
    }

  private:
    std::vector<Rgba> faceColors; /* By index. */
    bool hasSeveralColors = false, hasPlainFaces = false;
    std::vector<ElementStyle> hiddenElements, looseEdges;
    std::map<Rgba, Shape> shapes; /* By the colour of the faces that have none. */

    void readPaint(const XcafPaint &paint) {
        const OcctShape &converted = geometry->converted;
        const auto styleOf = [&](uint32_t kind, uint64_t id) {
            const XcafStyle *style = paint.Seek(converted.subShape(kind, id));
            return style ? *style : XcafStyle();
        };
        const lam_shape_desc desc = converted.desc();
        std::vector<bool> isHidden;
        for (const lam_face *face = desc.faces; face < desc.faces + desc.face_count; face++) {
            const XcafStyle style = styleOf(LAM_OWNER_FACE, face->id);
            faceColors.push_back(rgbaOf(style.surface));
            hasSeveralColors |= faceColors.back() != faceColors.front();
            hasPlainFaces |= faceColors.back() == noColor;
            isHidden.push_back(style.hidden);
            if (style.hidden)
                hiddenElements.push_back({LAM_OWNER_FACE, face->id, {}, true});
        }
        for (const lam_edge *edge = desc.edges; edge < desc.edges + desc.edge_count; edge++) {
            if (edge->face_count == 0) {
                const XcafStyle style = styleOf(LAM_OWNER_EDGE, edge->id);
                looseEdges.push_back({LAM_OWNER_EDGE, edge->id, rgbaOf(style.curve), style.hidden});
            } else if (isHidden[edge->faces[0]] && isHidden[edge->faces[edge->face_count - 1]]) {
                hiddenElements.push_back({LAM_OWNER_EDGE, edge->id, {}, true});
            }
        }
    }
};

/* An occurrence, with what the document last said of it. */
struct Node {
    Object object;
    const Node *parent = nullptr;
    TDF_Label label, definition;
    std::shared_ptr<const Geometry> geometry;      /* Null for an assembly. */
    std::map<int, std::unique_ptr<Node>> children; /* By their labels' tags. */
    TopLoc_Location location;
    std::string name;
    Rgba color{};
    std::vector<ElementStyle> elements;
    bool hidden = false;
};

TopLoc_Location placeOf(const Node &node) {
    return node.parent ? placeOf(*node.parent) * node.location : node.location;
}

void setElements(const Node &node, bool areOn) {
    for (const ElementStyle &element : node.elements) {
        if (element.color != noColor)
            call<lam_object_set_element_color>(node.object, element.kind, element.id,
                                               colorOf(areOn ? element.color : noColor));
        if (element.hidden)
            call<lam_object_set_element_hidden>(node.object, element.kind, element.id, areOn);
    }
}

void updateShape(Node &node, Part &part, const XcafStyle &style) {
    lam_shape *shape = part.shapeFor(style);
    std::vector<ElementStyle> elements = part.elementsFor(style);
    if (shape == lam_object_shape(node.object) && node.geometry == part.geometry &&
        elements == node.elements)
        return;
    setElements(node, false);
    node.elements.clear();
    lam_rebuild_desc desc{};
    if (node.geometry == part.geometry->predecessor.lock()) {
        desc.successors = part.geometry->successors.data();
        desc.successor_count = part.geometry->successors.size();
    }
    if (shape != lam_object_shape(node.object))
        call<lam_object_rebuild>(node.object, shape, desc);
    node.geometry = part.geometry;
    node.elements = std::move(elements);
    setElements(node, true);
}

void updateColor(Node &node, const Rgba &color) {
    if (color != node.color)
        check(color == noColor ? lam_object_unset(node.object, LAM_ATTRIBUTE_COLOR)
                               : lam_object_set_color(node.object, colorOf(color)));
    node.color = color;
}

/* Displaying an object shows it even below an erased one, so that is then erased again. */
void updateHiding(Node &node, bool hidden) {
    lam_context *context = lam_object_context(node.object);
    lam_object *erased = hidden ? node.object.get() : nullptr;
    for (const Node *up = node.parent;
         !hidden && up && lam_context_status(context, up->object) == LAM_OBJECT_ERASED;
         up = up->parent)
        erased = up->object;
    if (!hidden)
        call<lam_context_display>(context, node.object);
    if (erased)
        call<lam_context_erase>(context, erased);
    node.hidden = hidden;
}

/* Selection callbacks wait until the whole tree is up to date. */
class SelectionBatch {
  public:
    explicit SelectionBatch(lam_context *of) : context(of) {
        lam_context_begin_selection_batch(context);
    }
    SelectionBatch(const SelectionBatch &) = delete;
    SelectionBatch &operator=(const SelectionBatch &) = delete;
    ~SelectionBatch() {
        lam_context_end_selection_batch(context);
    }

  private:
    lam_context *context;
};

} // namespace

class OcctDocument::Tree {
  public:
    Node root;

    Tree(const Handle(TDocStd_Document) & shown, const OcctOptions &settings)
        : document(shown), options(settings) {
        if (document.IsNull())
            throw Error(LAM_ERROR_ARGUMENT, "The document is null");
        root.object = make<lam_object_create_group>();
    }

    void update(const TDF_Label &edited, const OcctHistory *history) {
        const std::vector<XcafOccurrence> roots = XcafOccurrence::roots(document->Main());
        Reading reading{edited, history, {}, {}, {}};
        for (const XcafOccurrence &occurrence : roots)
            read(occurrence, reading);
        if (history && (edited.IsNull() || !reading.usedHistory))
            throw Error(LAM_ERROR_ARGUMENT,
                        "The label is no part that has been given another shape");
        parts = std::move(reading.parts);
        const SelectionBatch batch(lam_object_context(root.object));
        updateChildren(root, roots);
    }

    [[nodiscard]] const Node *nodeOf(const lam_object *object) const {
        const lam_object *original = lam_object_original(object);
        const auto found = nodes.find(original ? original : object);
        return found == nodes.end() ? nullptr : found->second;
    }

  private:
    Handle(TDocStd_Document) document;
    OcctOptions options;
    std::map<int, Part> parts; /* By their labels' tags. */
    std::unordered_map<const lam_object *, const Node *> nodes;

    struct Reading {
        TDF_Label edited;
        const OcctHistory *history;
        std::map<int, Part> parts;
        std::set<int> begun, done; /* Assemblies. */
        bool usedHistory = false;
    };

    void read(const XcafOccurrence &occurrence, Reading &reading) const {
        const int tag = occurrence.definition.Tag();
        if (!occurrence.isAssembly()) {
            if (reading.parts.count(tag) == 0)
                reading.parts.emplace(tag, readPart(occurrence.definition, reading));
        } else if (reading.begun.insert(tag).second) {
            for (const XcafOccurrence &child : occurrence.children())
                read(child, reading);
            reading.done.insert(tag);
        } else if (reading.done.count(tag) == 0) {
            throw Error(LAM_ERROR_ARGUMENT, "An assembly of the document contains itself");
        }
    }

    Part readPart(const TDF_Label &label, Reading &reading) const {
        const TopoDS_Shape shape = XCAFDoc_ShapeTool::GetShape(label);
        const auto known = parts.find(label.Tag());
        const Part *old = known == parts.end() ? nullptr : &known->second;
        if (old && old->geometry->shape.IsEqual(shape))
            return {label, old->geometry, old};
        const auto geometry = std::make_shared<Geometry>(shape, options);
        if (old) {
            const bool isEdited = label == reading.edited;
            reading.usedHistory |= isEdited;
            geometry->predecessor = old->geometry;
            geometry->successors = carryIds(old->geometry->converted, geometry->converted,
                                            isEdited ? reading.history : nullptr, {});
        }
        return {label, geometry, nullptr};
    }

    void forget(const Node &node) {
        nodes.erase(node.object);
        for (const auto &[tag, child] : node.children)
            forget(*child);
    }

    void remove(const Node &node) {
        lam_context *context = lam_object_context(node.object);
        check(context ? lam_context_remove(context, node.object) : lam_object_detach(node.object));
        forget(node);
    }

    /* Outside a context, an object is hidden only from the start. */
    static bool canBecome(const Node &node, const XcafOccurrence &occurrence) {
        return node.definition == occurrence.definition &&
               !node.geometry == occurrence.isAssembly() &&
               (node.hidden == occurrence.style.hidden || lam_object_context(node.object));
    }

    void updateChildren(Node &parent, const std::vector<XcafOccurrence> &occurrences) {
        std::set<int> kept;
        for (const XcafOccurrence &occurrence : occurrences)
            if (const auto old = parent.children.find(occurrence.label.Tag());
                old != parent.children.end() && canBecome(*old->second, occurrence))
                kept.insert(old->first);
        for (auto it = parent.children.begin(); it != parent.children.end();) {
            if (kept.count(it->first) == 0)
                remove(*it->second);
            it = kept.count(it->first) == 0 ? parent.children.erase(it) : std::next(it);
        }
        for (const XcafOccurrence &occurrence : occurrences) {
            if (kept.count(occurrence.label.Tag()) > 0)
                updateNode(*parent.children[occurrence.label.Tag()], occurrence);
            else
                add(parent, occurrence);
        }
    }

    /* It is complete before it joins its parent, so that it is computed once. */
    void add(Node &parent, const XcafOccurrence &occurrence) {
        auto node = std::make_unique<Node>();
        node->parent = &parent;
        node->label = occurrence.label;
        node->definition = occurrence.definition;
        node->object = occurrence.isAssembly()
                           ? make<lam_object_create_group>()
                           : make<lam_object_create_shape>(
                                 parts.at(occurrence.definition.Tag()).shapeFor(occurrence.style));
        node->hidden = occurrence.style.hidden;
        if (node->hidden)
            call<lam_object_start_erased>(node->object);
        try {
            nodes[node->object] = node.get();
            updateNode(*node, occurrence);
            call<lam_object_add_child>(parent.object, node->object);
        } catch (...) {
            forget(*node);
            throw;
        }
        parent.children[occurrence.label.Tag()] = std::move(node);
    }

    void updateNode(Node &node, const XcafOccurrence &occurrence) {
        if (const std::string name = occurrence.name(); name != node.name) {
            call<lam_object_set_name>(node.object, name.c_str());
            node.name = name;
        }
        if (occurrence.location != node.location) {
            call<lam_object_set_transform>(node.object, toTransform(occurrence.location));
            node.location = occurrence.location;
        }
        if (occurrence.isAssembly()) {
            updateChildren(node, occurrence.children());
        } else {
            Part &part = parts.at(occurrence.definition.Tag());
            updateShape(node, part, occurrence.style);
            updateColor(node, part.colorFor(occurrence.style));
        }
        if (occurrence.style.hidden != node.hidden)
            updateHiding(node, occurrence.style.hidden);
    }
};

OcctDocument::OcctDocument(const Handle(TDocStd_Document) & document, const OcctOptions &options)
    : tree(std::make_unique<Tree>(document, options)) {
    update();
}

OcctDocument::OcctDocument(OcctDocument &&other) noexcept = default;
OcctDocument &OcctDocument::operator=(OcctDocument &&other) noexcept = default;
OcctDocument::~OcctDocument() = default;

OcctDocument::operator lam_object *() const {
    return tree->root.object;
}

void OcctDocument::update() {
    tree->update({}, nullptr);
    check(LAM_OK);
}

void OcctDocument::update(const TDF_Label &part, const OcctHistory &history) {
    tree->update(part, &history);
    check(LAM_OK);
}

OcctDocument::Path OcctDocument::path(const lam_object *object) const {
    Path labels;
    for (const Node *node = tree->nodeOf(object); node && node->parent; node = node->parent)
        labels.insert(labels.begin(), node->label);
    return labels;
}

lam_object *OcctDocument::find(const Path &path) const {
    const Node *node = &tree->root;
    for (const TDF_Label &label : path) {
        const auto child = label.IsNull() ? node->children.end() : node->children.find(label.Tag());
        if (child == node->children.end() || child->second->label != label)
            return nullptr;
        node = child->second.get();
    }
    return node->object;
}

std::vector<lam_object *> OcctDocument::occurrences(const TDF_Label &label) const {
    std::vector<lam_object *> objects;
    for (lam_object *object = *this; object; object = lam_object_next(object, *this))
        if (const Node *node = tree->nodeOf(object);
            node && node->object == object && (node->label == label || node->definition == label))
            objects.push_back(object);
    return objects;
}

TopoDS_Shape OcctDocument::subShape(const lam_context *context, lam_owner owner) const {
    const Node *node = tree->nodeOf(lam_context_owner_object(context, owner));
    TopoDS_Shape shape;
    if (!node)
        return shape;
    if (owner.kind == LAM_OWNER_OBJECT)
        shape = XCAFDoc_ShapeTool::GetShape(node->definition);
    else if (node->geometry)
        shape = node->geometry->converted.subShape(owner.kind, owner.id);
    return shape.IsNull() ? shape : shape.Moved(placeOf(*node), false);
}

lam_owner OcctDocument::owner(const TopoDS_Shape &subShape, const lam_object *occurrence) const {
    const Node *node = tree->nodeOf(occurrence);
    uint64_t id = 0;
    if (node && node->geometry && !subShape.IsNull()) {
        const OcctShape &converted = node->geometry->converted;
        id = converted.id(subShape.Moved(placeOf(*node).Inverted(), false));
        id = id != 0 ? id : converted.id(subShape);
    }
    if (id == 0)
        throw Error(LAM_ERROR_ARGUMENT, "The sub-shape is not part of that occurrence");
    return lam_object_part_owner(occurrence, toOwnerKind(subShape.ShapeType()), id);
}

} // namespace lamina
