/* Sub-shapes are linked to their successors in stages, from the surest evidence to the weakest, and
 * a stage looks only at what the earlier ones left: the application's ids; identity and the
 * history; equal geometry; an equal topology, as after a change of dimensions; a common surface;
 * and last, for edges and for what holds others, the links of their neighbours and members.
 * Whatever is still in doubt is left without a successor. */
#include "lamina_occt_history.hpp"

#include <lamina/lamina.hpp>

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepBndLib.hxx>
#include <BRepBuilderAPI_MakeShape.hxx>
#include <BRepTools_History.hxx>
#include <BRep_Tool.hxx>
#include <Bnd_Box.hxx>
#include <Standard_Failure.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <gp_Cylinder.hxx>
#include <gp_Pln.hxx>

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_set>

namespace lamina {
namespace {

using SubShapes = OcctShape::SubShapes;
using Indices = std::vector<int>;

/* Lengths and unit vectors that differ by less are the same. */
constexpr double resolution = 1e-6;

/* A plane that turns by more than 45 degrees is another face, whatever its place in the topology.
 */
constexpr double leastAgreement = 0.7;

int indexOf(const SubShapes &list, const TopoDS_Shape &shape) {
    return list.shapes.FindIndex(shape) - 1;
}

Indices membersOf(const TopoDS_Shape &shape, TopAbs_ShapeEnum type, const SubShapes &list) {
    Indices members;
    for (TopExp_Explorer it(shape, type); it.More(); it.Next())
        members.push_back(indexOf(list, it.Current()));
    return members;
}

/* For each of `members`, those of `holders` that have it. */
std::vector<Indices> holdersOf(const SubShapes &members, TopAbs_ShapeEnum type,
                               const SubShapes &holders) {
    std::vector<Indices> result(members.ids.size());
    for (int i = 0; i < holders.shapes.Extent(); i++)
        for (const int member : membersOf(holders.shapes(i + 1), type, members))
            result[member].push_back(i);
    return result;
}

/* -1 where there is no surface or curve. */
int geometryOf(const TopoDS_Shape &shape) {
    if (shape.ShapeType() == TopAbs_FACE && BRep_Tool::IsGeometric(TopoDS::Face(shape)))
        return BRepAdaptor_Surface(TopoDS::Face(shape), false).GetType();
    if (shape.ShapeType() == TopAbs_EDGE && BRep_Tool::IsGeometric(TopoDS::Edge(shape)))
        return BRepAdaptor_Curve(TopoDS::Edge(shape)).GetType();
    return -1;
}

/* Equal for two shapes whose sub-shapes are alike and joined alike, number for number. */
Indices topologyOf(const OcctShape &shape) {
    constexpr std::array<std::pair<uint32_t, uint32_t>, 3> levels = {
        {{LAM_OWNER_SOLID, LAM_OWNER_FACE},
         {LAM_OWNER_FACE, LAM_OWNER_EDGE},
         {LAM_OWNER_EDGE, LAM_OWNER_VERTEX}}};
    Indices code;
    for (const auto &[kind, memberKind] : levels) {
        const SubShapes &list = shape.all(kind);
        code.push_back(list.shapes.Extent());
        for (int i = 1; i <= list.shapes.Extent(); i++) {
            const Indices members =
                membersOf(list.shapes(i), toShapeType(memberKind), shape.all(memberKind));
            code.insert(code.end(), {geometryOf(list.shapes(i)), static_cast<int>(members.size())});
            code.insert(code.end(), members.begin(), members.end());
        }
    }
    return code;
}

bool planesAgree(const OcctShape &old, const OcctShape &next) {
    const lam_shape_desc a = old.desc();
    const lam_shape_desc b = next.desc();
    for (size_t i = 0; i < a.face_count && i < b.face_count; i++)
        if (a.faces[i].surface == LAM_SURFACE_PLANE &&
            lam_vec3_dot(a.faces[i].direction, b.faces[i].direction) < leastAgreement)
            return false;
    return true;
}

using SurfaceKey = std::array<double, 8>;

/* Equal for faces on the same side of one plane, or on one cylinder. */
SurfaceKey keyOf(const lam_face &face) {
    gp_XYZ axis = toPoint(face.direction).XYZ();
    const gp_XYZ origin = toPoint(face.origin).XYZ();
    const gp_XYZ along = axis * origin.Dot(axis);
    const bool isPlane = face.surface == LAM_SURFACE_PLANE;
    if (!isPlane && axis.Dot({0.83, 0.47, 0.29}) < 0) /* An axis has no sense. */
        axis.Reverse();
    const gp_XYZ foot = isPlane ? along : origin - along;
    SurfaceKey key = {static_cast<double>(face.surface),
                      face.radius,
                      axis.X(),
                      axis.Y(),
                      axis.Z(),
                      foot.X(),
                      foot.Y(),
                      foot.Z()};
    for (double &number : key)
        number = std::round(number / resolution);
    return key;
}

/* Whether the one could be the other, trimmed or extended. Merely touching is not enough. */
bool overlap(const TopoDS_Shape &a, const TopoDS_Shape &b) {
    std::array<Bnd_Box, 2> boxes;
    BRepBndLib::Add(a, boxes[0], false);
    BRepBndLib::Add(b, boxes[1], false);
    const auto holdsCenter = [](const Bnd_Box &box, const Bnd_Box &of) {
        return !of.IsVoid() && !of.IsOpen() &&
               !box.IsOut(gp_Pnt((of.CornerMin().XYZ() + of.CornerMax().XYZ()) / 2));
    };
    return holdsCenter(boxes[0], boxes[1]) || holdsCenter(boxes[1], boxes[0]);
}

/* The links between the sub-shapes of one kind, by index. */
struct Links {
    const SubShapes &old, &next;
    std::vector<Indices> heirs = std::vector<Indices>(old.ids.size());
    std::vector<bool> isSettled = std::vector<bool>(old.ids.size());
    std::vector<bool> isTaken = std::vector<bool>(next.ids.size());
    std::vector<uint64_t> names = std::vector<uint64_t>(next.ids.size()); /* The application's. */

    [[nodiscard]] int oldCount() const {
        return old.shapes.Extent();
    }

    void link(int from, int to) {
        if (std::find(heirs[from].begin(), heirs[from].end(), to) == heirs[from].end())
            heirs[from].push_back(to);
        isSettled[from] = true;
        isTaken[to] = true;
    }

    void linkIfFree(int from, int to) {
        if (to >= 0 && !isSettled[from] && !isTaken[to])
            link(from, to);
    }
};

/* As many pieces as before are the same pieces. Otherwise each passes to all. */
void linkByNames(Links &links, const OcctIds &ids) {
    std::unordered_map<uint64_t, std::pair<Indices, Indices>> bearers;
    for (int i = 0; i < links.next.shapes.Extent(); i++) {
        links.names[i] = ids(links.next.shapes(i + 1));
        if (links.names[i] != 0)
            bearers[links.names[i]].second.push_back(i);
    }
    for (size_t i = 0; i < links.old.names.size(); i++)
        if (links.old.names[i] != 0)
            bearers[links.old.names[i]].first.push_back(static_cast<int>(i));
    const bool hadNames = std::any_of(bearers.begin(), bearers.end(), [](const auto &entry) {
        return !entry.second.first.empty();
    });
    for (const auto &[name, sides] : bearers) {
        const auto &[before, after] = sides;
        for (size_t j = 0; j < after.size(); j++)
            links.isTaken[after[j]] = hadNames;
        for (size_t i = 0; i < before.size(); i++) {
            links.isSettled[before[i]] = true;
            for (size_t j = 0; j < after.size(); j++)
                if (i == j || before.size() != after.size())
                    links.link(before[i], after[j]);
        }
    }
}

/* How far a history accounts for a shape. */
struct Account {
    size_t survivors = 0;
    size_t strays = 0;  /* Changed only into things that the new shape lacks. */
    size_t ignored = 0; /* Faces that are gone without a word. */
};

void linkByHistory(Links &links, const OcctHistory &history, Account &account) {
    const std::vector<bool> wasTaken = links.isTaken;
    for (int i = 0; i < links.oldCount(); i++) {
        const TopoDS_Shape &shape = links.old.shapes(i + 1);
        const bool isKept = links.next.shapes.Contains(shape);
        const bool wasSettled = links.isSettled[i];
        bool survives = false;
        const std::vector<TopoDS_Shape> results =
            isKept ? std::vector{shape} : history.modified(shape);
        for (const TopoDS_Shape &result : results) {
            const int heir = indexOf(links.next, result);
            survives |= heir >= 0;
            if (heir >= 0 && !wasSettled && !wasTaken[heir])
                links.link(i, heir);
        }
        const bool isFace = shape.ShapeType() == TopAbs_FACE;
        account.survivors += survives ? 1 : 0;
        account.strays += isFace && !survives && !results.empty() ? 1 : 0;
        account.ignored += isFace && results.empty() && !history.consumed(shape) ? 1 : 0;
    }
}

/* `keys` are the old fingerprints, or the old ids: one that was carried through an edit is still
 * the fingerprint of what undoing the edit brings back. */
void linkByFingerprints(Links &links, const std::vector<uint64_t> &keys) {
    for (int i = 0; i < links.oldCount(); i++)
        if (const auto found = links.next.numbers.find(keys[i]); found != links.next.numbers.end())
            links.linkIfFree(i, found->second - 1);
}

void linkByNumbers(Links &links) {
    for (int i = 0; links.oldCount() == links.next.shapes.Extent() && i < links.oldCount(); i++)
        links.linkIfFree(i, i);
}

/* Those of its flat and cylindrical faces that are not yet linked. */
std::map<SurfaceKey, Indices> facesBySurface(const OcctShape &shape,
                                             const std::vector<bool> &isLinked) {
    std::map<SurfaceKey, Indices> result;
    const lam_shape_desc desc = shape.desc();
    for (const lam_face *face = desc.faces; face < desc.faces + desc.face_count; face++) {
        const int index = shape.all(LAM_OWNER_FACE).numbers.at(face->id) - 1;
        if ((face->surface == LAM_SURFACE_PLANE || face->surface == LAM_SURFACE_CYLINDER) &&
            !isLinked[index])
            result[keyOf(*face)].push_back(index);
    }
    return result;
}

/* Where a surface has several faces before and several after, nothing says which is which. */
void linkBySurfaces(Links &faces, const OcctShape &old, const OcctShape &next) {
    std::map<SurfaceKey, Indices> after = facesBySurface(next, faces.isTaken);
    for (const auto &[key, before] : facesBySurface(old, faces.isSettled))
        if (before.size() == 1 || after[key].size() == 1)
            for (const int from : before)
                for (const int to : after[key])
                    if (overlap(faces.old.shapes(from + 1), faces.next.shapes(to + 1)))
                        faces.link(from, to);
}

/* A trimmed edge still lies between the heirs of its two faces. */
void linkByFaces(Links &edges, const Links &faces) {
    std::multimap<std::pair<int, int>, int> between;
    const std::vector<Indices> nextSides = holdersOf(edges.next, TopAbs_EDGE, faces.next);
    for (int i = 0; i < edges.next.shapes.Extent(); i++)
        if (!edges.isTaken[i] && nextSides[i].size() == 2)
            between.emplace(std::minmax(nextSides[i][0], nextSides[i][1]), i);
    const auto linkBetween = [&](int edge, int a, int b) {
        const TopoDS_Shape &shape = edges.old.shapes(edge + 1);
        for (auto [it, end] = between.equal_range(std::minmax(a, b)); it != end; ++it)
            if (const TopoDS_Shape &heir = edges.next.shapes(it->second + 1);
                geometryOf(shape) == geometryOf(heir) && overlap(shape, heir))
                edges.link(edge, it->second);
    };
    const std::vector<Indices> oldSides = holdersOf(edges.old, TopAbs_EDGE, faces.old);
    for (int i = 0; i < edges.oldCount(); i++)
        if (!edges.isSettled[i] && oldSides[i].size() == 2)
            for (const int a : faces.heirs[oldSides[i][0]])
                for (const int b : faces.heirs[oldSides[i][1]])
                    linkBetween(i, a, b);
}

/* The heir of a wire, a shell, a solid or a compound has the largest share of members in common
 * with it. Neighbouring wires have an edge in common anyway, so they need `leastShare`. */
void linkByMembers(Links &links, const Links &members, TopAbs_ShapeEnum type, double leastShare) {
    const std::vector<Indices> holders = holdersOf(members.next, type, links.next);
    Indices sizes(links.next.ids.size());
    for (const Indices &ofMember : holders)
        for (const int holder : ofMember)
            sizes[holder]++;
    for (int i = 0; i < links.oldCount(); i++) {
        const Indices own =
            links.isSettled[i] ? Indices() : membersOf(links.old.shapes(i + 1), type, members.old);
        std::map<int, int> common;
        for (const int member : own)
            for (const int heir : members.heirs[member])
                for (const int holder : holders[heir])
                    common[holder]++;
        std::pair<double, int> best(leastShare, -1);
        for (const auto &[holder, count] : common)
            if (const double share =
                    2.0 * count / (static_cast<double>(own.size()) + sizes[holder]);
                share > best.first && !links.isTaken[holder])
                best = {share, holder};
        links.linkIfFree(i, best.second);
    }
}

/* Each takes the first that is free of its name, its predecessors' ids and its fingerprint. */
std::vector<uint64_t> chooseIds(const Links &links) {
    std::vector<uint64_t> ids(links.next.ids.size());
    std::unordered_set<uint64_t> used = {0};
    for (size_t j = 0; j < ids.size(); j++)
        if (used.insert(links.names[j]).second)
            ids[j] = links.names[j];
    for (int i = 0; i < links.oldCount(); i++)
        for (const int heir : links.heirs[i])
            if (ids[heir] == 0 && used.insert(links.old.ids[i]).second)
                ids[heir] = links.old.ids[i];
    used.insert(links.old.ids.begin(), links.old.ids.end());
    for (size_t j = 0; j < ids.size(); j++)
        for (uint64_t id = links.next.ids[j]; ids[j] == 0; id++)
            ids[j] = used.insert(id).second ? id : 0;
    return ids;
}

/* Lamina knows nothing of a degenerate edge, or of an aggregate with nothing to show. */
std::unordered_set<uint64_t> idsInLamina(const OcctShape &shape, uint32_t kind) {
    const lam_shape_desc desc = shape.desc();
    std::unordered_set<uint64_t> ids;
    if (kind < LAM_OWNER_WIRE && kind != LAM_OWNER_EDGE)
        ids.insert(shape.all(kind).ids.begin(), shape.all(kind).ids.end());
    for (size_t i = 0; kind == LAM_OWNER_EDGE && i < desc.edge_count; i++)
        ids.insert(desc.edges[i].id);
    for (size_t i = 0; i < desc.aggregate_count; i++)
        if (desc.aggregates[i].kind == kind)
            ids.insert(desc.aggregates[i].id);
    return ids;
}

void listSuccessors(const Links &links, uint32_t kind, const OcctShape &old, const OcctShape &next,
                    std::vector<lam_successor> &out) {
    const std::unordered_set<uint64_t> before = idsInLamina(old, kind);
    const std::unordered_set<uint64_t> after = idsInLamina(next, kind);
    for (int i = 0; i < links.oldCount(); i++) {
        const uint64_t id = links.old.ids[i];
        const Indices &heirs = links.heirs[i];
        if (before.count(id) == 0 || (heirs.size() == 1 && links.next.ids[heirs[0]] == id))
            continue;
        out.push_back({id, 0, kind, true, {}});
        for (const int heir : heirs)
            if (after.count(links.next.ids[heir]) > 0)
                out.push_back({id, links.next.ids[heir], kind, false, {}});
    }
}

class Matching {
  public:
    Matching(const OcctShape &from, OcctShape &to) : old(from), next(to) {
        for (uint32_t kind = LAM_OWNER_SOLID; kind <= LAM_OWNER_COMPOUND; kind++)
            all.push_back({old.all(kind), next.all(kind)});
    }

    void useNames(const OcctIds &ids) {
        for (Links &links : all)
            linkByNames(links, ids);
    }

    void useHistory(const OcctHistory &history) {
        Account account;
        for (uint32_t kind = LAM_OWNER_SOLID; kind <= LAM_OWNER_VERTEX; kind++)
            linkByHistory(of(kind), history, account);
        const bool isEmptied = next.all(LAM_OWNER_VERTEX).ids.empty();
        if (account.ignored > 0 || account.strays > 0 || (account.survivors == 0 && !isEmptied))
            throw Error(LAM_ERROR_ARGUMENT,
                        "The history does not lead from the shape that is shown to the new one");
    }

    void useGeometry(bool mayBeResized) {
        for (Links &links : all)
            linkByFingerprints(links, links.old.fingerprints);
        if (mayBeResized && topologyOf(old) == topologyOf(next) && planesAgree(old, next))
            std::for_each(all.begin(), all.end(), linkByNumbers);
        for (Links &links : all)
            linkByFingerprints(links, links.old.ids);
        linkBySurfaces(of(LAM_OWNER_FACE), old, next);
        linkByFaces(of(LAM_OWNER_EDGE), of(LAM_OWNER_FACE));
        linkByMembers(of(LAM_OWNER_WIRE), of(LAM_OWNER_EDGE), TopAbs_EDGE, 0.5);
        for (const uint32_t kind : {LAM_OWNER_SHELL, LAM_OWNER_SOLID, LAM_OWNER_COMPOUND})
            linkByMembers(of(kind), of(LAM_OWNER_FACE), TopAbs_FACE, 0);
    }

    [[nodiscard]] std::vector<TopoDS_Shape> heirsOf(const TopoDS_Shape &subShape) {
        if (old.id(subShape) == 0)
            throw Error(LAM_ERROR_ARGUMENT, "The sub-shape is not part of the old shape");
        const Links &links = of(toOwnerKind(subShape.ShapeType()));
        std::vector<TopoDS_Shape> heirs;
        for (const int heir : links.heirs[indexOf(links.old, subShape)])
            heirs.push_back(links.next.shapes(heir + 1));
        return heirs;
    }

    /* Without new names from the application, the old ones pass on. */
    std::vector<lam_successor> finish(bool inheritsNames) {
        std::vector<lam_successor> successors;
        for (uint32_t kind = LAM_OWNER_SOLID; kind <= LAM_OWNER_COMPOUND; kind++) {
            Links &links = of(kind);
            std::vector<uint64_t> ids = chooseIds(links);
            for (size_t i = 0; inheritsNames && i < links.old.names.size(); i++)
                for (const int heir : links.heirs[i])
                    links.names[heir] = std::max(links.names[heir], links.old.names[i]);
            next.setIds(kind, std::move(ids), links.names);
            listSuccessors(links, kind, old, next, successors);
        }
        return successors;
    }

  private:
    const OcctShape &old;
    OcctShape &next;
    std::vector<Links> all;

    Links &of(uint32_t kind) {
        return all[kind - LAM_OWNER_SOLID];
    }
};

} // namespace

OcctHistory::OcctHistory(const Handle(BRepTools_History) & record) : history(record.get()) {
    if (record.IsNull())
        throw Error(LAM_ERROR_ARGUMENT, "The history is null");
}

/* Some algorithms throw when they are asked about a shape that they do not know. */
std::vector<TopoDS_Shape> OcctHistory::modified(const TopoDS_Shape &old) const try {
    std::vector<TopoDS_Shape> results;
    for (const TopoDS_Shape &result : algorithm ? algorithm->Modified(old) : history->Modified(old))
        results.push_back(result);
    return results;
} catch (const Standard_Failure &) {
    return {};
}

bool OcctHistory::consumed(const TopoDS_Shape &old) const try {
    if (algorithm)
        return algorithm->IsDeleted(old) || !algorithm->Generated(old).IsEmpty();
    return history->IsRemoved(old) || !history->Generated(old).IsEmpty();
} catch (const Standard_Failure &) {
    return false;
}

std::vector<lam_successor> carryIds(const OcctShape &old, OcctShape &next,
                                    const OcctHistory *history, const OcctIds &ids) {
    Matching matching(old, next);
    if (ids)
        matching.useNames(ids);
    if (history)
        matching.useHistory(*history);
    matching.useGeometry(history == nullptr);
    return matching.finish(!ids);
}

std::vector<TopoDS_Shape> findAgain(const std::vector<TopoDS_Shape> &subShapes,
                                    const TopoDS_Shape &old, const TopoDS_Shape &rebuilt) {
    const OcctShape before(old);
    OcctShape after(rebuilt);
    Matching matching(before, after);
    matching.useGeometry(true);
    std::vector<TopoDS_Shape> found;
    NCollection_IndexedMap<TopoDS_Shape, TopTools_ShapeMapHasher> seen;
    for (const TopoDS_Shape &subShape : subShapes) {
        const std::vector<TopoDS_Shape> heirs = matching.heirsOf(subShape);
        if (heirs.empty())
            throw Error(LAM_ERROR_ARGUMENT, "The new shape lacks an edge or a face that is needed");
        for (const TopoDS_Shape &heir : heirs)
            if (seen.Add(heir) > static_cast<int>(found.size()))
                found.push_back(heir);
    }
    return found;
}

} // namespace lamina
