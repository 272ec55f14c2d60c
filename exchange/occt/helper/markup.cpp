#include "exchange/occt/helper/markup.hpp"

#include "exchange/occt/helper/channel.hpp"

#include <TopExp_Explorer.hxx>

#include <algorithm>
#include <set>

namespace helper {
namespace {

using MemberList = std::vector<lami_member_record>;

/* Calls `visit` with a face, an edge or a vertex, or with those of a body. */
template <class Visit> void forEachPiece(const TopoDS_Shape &shape, Visit visit) {
    if (shape.ShapeType() == TopAbs_FACE)
        return visit(shape.TShape().get());
    for (const TopAbs_ShapeEnum type : {TopAbs_FACE, TopAbs_EDGE, TopAbs_VERTEX})
        for (TopExp_Explorer it(shape, type, type == TopAbs_VERTEX ? TopAbs_EDGE : TopAbs_SHAPE);
             it.More(); it.Next())
            visit(it.Current().TShape().get());
}

lam_vec3 vectorOf(const gp_XYZ &v) {
    return {v.X(), v.Y(), v.Z()};
}

template <class T> std::string_view bytesOfAll(const std::vector<T> &list) {
    return bytesOf(list.data(), list.size());
}

uint32_t countOf(size_t size) {
    return static_cast<uint32_t>(size);
}

class Sender {
  public:
    Sender(const Model &read, const SentTree &sent) : model(read), tree(sent) {
        for (uint32_t node = 0; node < tree.nodes.size(); node++) {
            if (tree.nodes[node].part != LAM_NONE)
                nodesOfParts[tree.nodes[node].part].push_back(node);
            if (tree.nodes[node].definition != LAM_NONE)
                instances[tree.nodes[node].definition].push_back(node);
        }
    }

    void sendAll() {
        /* The annotations of a node must follow each other. */
        std::map<uint32_t, std::vector<std::pair<const Markup *, const Annotation *>>> byOwner;
        for (const auto &markup : model.markups)
            for (const Annotation &annotation : markup->pmi.annotations)
                for (const uint32_t definition : definitionsOf(*markup, annotation.product))
                    byOwner[definition].emplace_back(markup.get(), &annotation);
        for (const auto &[definition, list] : byOwner) {
            const std::set<uint32_t> parts = partsBelow(definition);
            for (const auto &[markup, annotation] : list)
                sendAnnotation(*markup, *annotation, definition, parts);
        }
        std::map<std::string, MemberList> layers;
        for (const auto &markup : model.markups) {
            for (const SavedView &view : markup->pmi.views)
                sendView(*markup, view);
            for (const Layer &layer : markup->pmi.layers)
                addMembers(*markup, layer.members, true, layers[layer.name]);
        }
        for (const auto &[name, members] : layers) {
            const uint64_t count = members.size();
            send(LAMI_RECORD_LAYER, {bytesOf(&count), bytesOfAll(members), name});
        }
    }

  private:
    const Model &model;
    const SentTree &tree;
    std::map<uint32_t, std::vector<uint32_t>> nodesOfParts, instances;
    std::map<const Annotation *, std::vector<uint32_t>> nodesOfAnnotations;
    uint32_t annotationsSent = 0;
    std::map<std::string, int> viewNames;

    [[nodiscard]] std::vector<uint32_t> definitionsOf(const Markup &markup,
                                                      EntityId product) const {
        for (const EntityId id : {product, EntityId{0}})
            if (const auto label = markup.products.find(id); label != markup.products.end())
                if (const auto known = tree.definitions.find(label->second.Tag());
                    known != tree.definitions.end())
                    return known->second;
        if (tree.roots.empty())
            return {};
        return {tree.nodes[tree.roots[0]].definition};
    }

    [[nodiscard]] std::set<uint32_t> partsBelow(uint32_t top) const {
        std::set<uint32_t> parts, seen;
        for (std::vector rest = {top}; !rest.empty();) {
            const SentNode &node = tree.nodes[rest.back()];
            const bool isNew = seen.insert(rest.back()).second;
            rest.pop_back();
            parts.insert(node.part);
            if (isNew)
                std::ranges::copy(tree.childrenOf(node), std::back_inserter(rest));
        }
        return parts;
    }

    /* Each once, in the order of the entities. */
    [[nodiscard]] std::vector<Piece> piecesOf(const Markup &markup,
                                              const std::vector<EntityId> &entities) const {
        std::vector<Piece> pieces;
        std::set<const void *> seen;
        for (const EntityId id : entities) {
            const auto shape = markup.shapes.find(id);
            if (shape == markup.shapes.end() || shape->second.IsNull())
                continue;
            forEachPiece(shape->second, [&](const void *piece) {
                const auto found = model.landmarks.pieces.find(piece);
                if (found != model.landmarks.pieces.end() && seen.insert(piece).second)
                    std::ranges::copy(found->second, std::back_inserter(pieces));
            });
        }
        return pieces;
    }

    void sendAnnotation(const Markup &markup, const Annotation &annotation, uint32_t definition,
                        const std::set<uint32_t> &parts) {
        MemberList targets;
        for (const Piece &piece : piecesOf(markup, annotation.targets))
            if (parts.contains(piece.part))
                targets.push_back({piece.id, piece.part, piece.kind});
        const Meaning &meaning = annotation.meaning;
        const Drawing &drawing = annotation.drawing;
        const std::vector<uint32_t> &owners = instances[definition];
        const lami_annotation_record record{meaning.value,
                                            meaning.upper,
                                            meaning.lower,
                                            vectorOf(drawing.right),
                                            vectorOf(drawing.up),
                                            countOf(drawing.lines.size()),
                                            countOf(drawing.triangles.size()),
                                            countOf(targets.size()),
                                            countOf(owners.size()),
                                            meaning.kind,
                                            meaning.hasValue,
                                            annotation.hidden,
                                            {}};
        const std::string &name = !annotation.name.empty() ? annotation.name : meaning.type;
        const std::string end(1, 0);
        send(LAMI_RECORD_ANNOTATION,
             {bytesOf(&record), bytesOfAll(drawing.lines), bytesOfAll(drawing.triangles),
              bytesOfAll(targets), bytesOfAll(owners), name, end, meaning.type, end, meaning.text});
        nodesOfAnnotations[&annotation].push_back(countOf(tree.nodes.size()) + annotationsSent++);
    }

    /* A part is a member as a whole if all of it is named. Returns false if some were not, and
     * `takesPieces` is false. */
    bool addMembers(const Markup &markup, const Members &members, bool takesPieces,
                    MemberList &out) {
        for (const size_t number : members.annotations)
            for (const uint32_t node : nodesOfAnnotations[&markup.pmi.annotations[number]])
                out.push_back({0, node, LAM_OWNER_OBJECT});
        std::map<uint32_t, std::vector<Piece>> byPart;
        for (const Piece &piece : piecesOf(markup, members.geometry))
            byPart[piece.part].push_back(piece);
        bool hasAll = true;
        for (auto &[part, pieces] : byPart) {
            if (size_t(std::ranges::count_if(pieces, &Piece::standsAlone)) >=
                model.landmarks.pieceCounts.at(part))
                pieces = {{0, part, LAM_OWNER_OBJECT, true}};
            hasAll &= takesPieces || pieces[0].kind == LAM_OWNER_OBJECT;
            for (const Piece &piece : pieces)
                if (piece.kind == LAM_OWNER_OBJECT ||
                    (takesPieces && piece.kind != LAM_OWNER_VERTEX))
                    for (const uint32_t node : nodesOfParts[part])
                        out.push_back({piece.id, node, piece.kind});
        }
        return hasAll;
    }

    void sendView(const Markup &markup, const SavedView &view) {
        const std::vector<uint32_t> definitions = definitionsOf(markup, view.product);
        if (definitions.empty() || instances[definitions[0]].empty())
            return;
        std::string name = view.name.empty() ? "View" : view.name;
        if (const int uses = ++viewNames[name]; uses > 1)
            name += " (" + std::to_string(uses) + ")";
        MemberList members;
        if (!addMembers(markup, view.members, false, members))
            warn({"the view \"", name, "\" hides single faces or curves, but they are shown"});
        /* The views of a file say what is hidden only where one of them hides something. */
        const bool setsParts = std::ranges::any_of(
            markup.pmi.views, [](const SavedView &one) { return !one.members.geometry.empty(); });
        for (uint32_t node = 0; setsParts && node < tree.nodes.size(); node++)
            if (tree.nodes[node].hidden)
                members.push_back({0, node, LAM_OWNER_OBJECT});
        const lami_view_record record{vectorOf(view.eye),
                                      vectorOf(view.target),
                                      vectorOf(view.up),
                                      view.height,
                                      view.fov,
                                      instances[definitions[0]][0],
                                      countOf(view.planes.size()),
                                      countOf(members.size()),
                                      setsParts};
        send(LAMI_RECORD_VIEW,
             {bytesOf(&record), bytesOfAll(view.planes), bytesOfAll(members), name});
    }
};

void sendHiddenFaces(const Model &model) {
    std::map<uint32_t, std::set<uint64_t>> byPart;
    for (const void *face : model.hiddenFaces)
        for (const Piece &piece : model.landmarks.pieces.at(face))
            byPart[piece.part].insert(piece.id);
    for (const auto &[part, ids] : byPart) {
        MemberList faces;
        for (const uint64_t id : ids)
            faces.push_back({id, part, LAM_OWNER_FACE});
        send(LAMI_RECORD_HIDDEN, {bytesOfAll(faces)});
    }
}

} // namespace

std::vector<EntityId> entitiesOf(const Pmi &pmi) {
    std::vector<EntityId> all;
    for (const Annotation &annotation : pmi.annotations) {
        std::ranges::copy(annotation.targets, std::back_inserter(all));
        all.push_back(annotation.product);
    }
    for (const SavedView &view : pmi.views) {
        std::ranges::copy(view.members.geometry, std::back_inserter(all));
        all.push_back(view.product);
    }
    for (const Layer &layer : pmi.layers)
        std::ranges::copy(layer.members.geometry, std::back_inserter(all));
    return all;
}

void addLandmarks(Model &model) {
    for (const auto &markup : model.markups)
        for (const auto &[id, shape] : markup->shapes)
            if (!shape.IsNull())
                forEachPiece(shape, [&](const void *piece) { model.landmarks.pieces[piece]; });
}

void sendMarkup(const Model &model, const SentTree &tree) {
    sendHiddenFaces(model);
    if (!model.markups.empty())
        Sender(model, tree).sendAll();
}

} // namespace helper
