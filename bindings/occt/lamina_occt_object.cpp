#include "lamina_occt_object.hpp"

#include <BRepAdaptor_Surface.hxx>
#include <BRepBuilderAPI_MakeShape.hxx>
#include <BRep_Tool.hxx>
#include <TopExp_Explorer.hxx>

#include <algorithm>
#include <cmath>

namespace lamina {
namespace {

/* A face's triangles cover just its part of the parameter plane, so cutting them along a line of
 * that plane trims the isoline. A piece lies on the true surface where that bulges out of its
 * facet, and on the facet in a hollow, so that neither buries it. */
class Isolines {
  public:
    void addFace(const OcctShape::FaceMesh &face, int count) {
        if (face.mesh.IsNull() || !face.mesh->HasUVNodes() || !BRep_Tool::IsGeometric(face.face))
            return;
        const BRepAdaptor_Surface surface(face.face);
        if (surface.GetType() == GeomAbs_Plane)
            return;
        for (int i = 1; i <= count; i++) {
            const double share = static_cast<double>(i) / (count + 1);
            const gp_XY first(surface.FirstUParameter(), surface.FirstVParameter());
            const gp_XY last(surface.LastUParameter(), surface.LastVParameter());
            for (const int axis : {1, 2})
                addLine(face, surface, axis, (first + (last - first) * share).Coord(axis));
        }
    }

    /* Null if there are none. */
    [[nodiscard]] Shape create() const {
        lam_shape_desc desc{};
        desc.edge_count = edges.size();
        desc.edges = edges.data();
        desc.edge_point_count = points.size();
        desc.edge_points = points.data();
        return edges.empty() ? Shape() : make<lam_shape_create>(desc);
    }

  private:
    static constexpr uint32_t stepsPerTriangle = 4;
    std::vector<lam_edge> edges;
    std::vector<lam_vec3> points;

    struct Crossing {
        gp_XY uv;
        gp_XYZ point;
    };

    void addLine(const OcctShape::FaceMesh &face, const BRepAdaptor_Surface &surface, int axis,
                 double value) {
        for (int triangle = 1; triangle <= face.mesh->NbTriangles(); triangle++) {
            std::array<Crossing, 3> corners;
            for (int i = 0; i < 3; i++) {
                const int node = face.mesh->Triangle(triangle)(i + 1);
                corners[face.isFlipped ? 2 - i : i] = {
                    face.mesh->UVNode(node).XY(),
                    face.mesh->Node(node).Transformed(face.face.Location()).XYZ()};
            }
            std::array<Crossing, 2> ends;
            size_t found = 0;
            for (int i = 0; i < 3; i++) {
                const Crossing &a = corners[i];
                const Crossing &b = corners[(i + 1) % 3];
                if ((a.uv.Coord(axis) < value) != (b.uv.Coord(axis) < value))
                    ends[found++] =
                        between(a, b, (value - a.uv.Coord(axis)) / (b.uv - a.uv).Coord(axis));
            }
            if (found == 2 && !ends[0].uv.IsEqual(ends[1].uv, 1e-12))
                addPiece(surface, ends,
                         (corners[1].point - corners[0].point)
                             .Crossed(corners[2].point - corners[0].point));
        }
    }

    static Crossing between(const Crossing &a, const Crossing &b, double share) {
        return {a.uv + (b.uv - a.uv) * share, a.point + (b.point - a.point) * share};
    }

    void addPiece(const BRepAdaptor_Surface &surface, const std::array<Crossing, 2> &ends,
                  const gp_XYZ &outward) {
        lam_edge &edge = edges.emplace_back();
        edge.edge_class = LAM_EDGE_FREE;
        edge.first_point = static_cast<uint32_t>(points.size());
        edge.point_count = stepsPerTriangle + 1;
        for (uint32_t i = 0; i <= stepsPerTriangle; i++) {
            const Crossing at =
                between(ends[0], ends[1], static_cast<double>(i) / stepsPerTriangle);
            gp_Pnt exact;
            gp_Vec du;
            gp_Vec dv;
            surface.D1(at.uv.X(), at.uv.Y(), exact, du, dv);
            const gp_XYZ normal = du.Crossed(dv).XYZ();
            const bool bulges = (exact.XYZ() - at.point).Dot(normal) * normal.Dot(outward) > 0;
            points.push_back(toVec3(bulges ? exact.XYZ() : at.point));
        }
    }
};

Shape isolinesOf(const OcctShape &shape, int count) {
    if (count < 0 || count > OcctOptions::mostIsolines)
        throw Error(LAM_ERROR_ARGUMENT, "A face has from 0 to 1000 isolines each way");
    Isolines lines;
    for (size_t i = 0; count > 0 && i < shape.meshes().size(); i++)
        lines.addFace(shape.meshes()[i], count);
    return lines.create();
}

[[noreturn]] void refuseStranger() {
    throw Error(LAM_ERROR_ARGUMENT, "The sub-shape is not part of the object's shape");
}

} // namespace

OcctObject::OcctObject(const TopoDS_Shape &shape, const OcctOptions &options, const OcctIds &ids)
    : current(shape), settings(options), converted(std::make_unique<OcctShape>(shape, options)) {
    if (ids)
        carryIds(OcctShape(TopoDS_Shape()), *converted, nullptr, ids);
    object = make<lam_object_create_shape>(make<lam_shape_create>(converted->desc()));
    showIsolines(isolinesOf(*converted, options.isolines));
}

void OcctObject::showIsolines(const Shape &lines) {
    if (lines && isolines) {
        call<lam_object_set_shape>(isolines, lines, nullptr, nullptr);
    } else if (lines) {
        Object child = make<lam_object_create_shape>(lines);
        lam_object_set_selection_modes(child, LAM_SELECT_NOTHING);
        call<lam_object_set_line_width>(child, 0.6);
        call<lam_object_add_child>(object, child);
        isolines = std::move(child);
    } else if (isolines) {
        lam_context *context = lam_object_context(isolines);
        check(context ? lam_context_remove(context, isolines) : lam_object_detach(isolines));
        isolines.reset();
    }
}

void OcctObject::replace(const TopoDS_Shape &shape, const OcctOptions &options,
                         const OcctHistory *history, const OcctIds &ids) {
    auto other = std::make_unique<OcctShape>(shape, options);
    const std::vector<lam_successor> successors = carryIds(*converted, *other, history, ids);
    const Shape made = make<lam_shape_create>(other->desc());
    const Shape lines = isolinesOf(*other, options.isolines);
    lam_rebuild_desc desc{};
    desc.struct_size = sizeof desc;
    desc.successors = successors.data();
    desc.successor_count = successors.size();

    /* Selection callbacks run within the rebuild, and may ask for the new sub-shapes. */
    TopoDS_Shape otherShape = shape;
    OcctOptions otherOptions = options;
    const auto trade = [&] {
        std::swap(converted, other);
        std::swap(current, otherShape);
        std::swap(settings, otherOptions);
    };
    trade();
    if (const lam_status status = lam_object_rebuild(object, made, &desc); status != LAM_OK) {
        trade();
        check(status);
    }
    showIsolines(lines);
    check(LAM_OK);
}

void OcctObject::setShape(const TopoDS_Shape &shape, const OcctIds &ids) {
    replace(shape, settings, nullptr, ids);
}

void OcctObject::follow(BRepBuilderAPI_MakeShape &algorithm) {
    follow(algorithm.Shape(), algorithm);
}

void OcctObject::follow(const TopoDS_Shape &result, const OcctHistory &history) {
    replace(result, settings, &history, {});
}

void OcctObject::setOptions(const OcctOptions &options) {
    replace(current, options, nullptr, {});
}

bool OcctObject::isShownBy(const lam_object *other) const {
    return other && (other == object || lam_object_original(other) == object);
}

TopoDS_Shape OcctObject::subShape(const lam_context *context, lam_owner owner) const {
    if (!isShownBy(lam_context_owner_object(context, owner)))
        return {};
    return owner.kind == LAM_OWNER_OBJECT ? current : converted->subShape(owner.kind, owner.id);
}

std::vector<TopoDS_Shape> OcctObject::selected(lam_context *context, TopAbs_ShapeEnum type) const {
    std::vector<TopoDS_Shape> shapes;
    NCollection_IndexedMap<TopoDS_Shape, TopTools_ShapeMapHasher> seen;
    for (const lam_owner &owner : owners(lam_context_selection(context))) {
        const TopoDS_Shape shape = subShape(context, owner);
        if (!shape.IsNull() && (type == TopAbs_SHAPE || shape.ShapeType() == type) &&
            seen.Add(shape) > static_cast<int>(shapes.size()))
            shapes.push_back(shape);
    }
    return shapes;
}

lam_owner OcctObject::owner(const TopoDS_Shape &subShape, const lam_object *instance) const {
    if (instance && !isShownBy(instance))
        throw Error(LAM_ERROR_ARGUMENT, "The object is no instance of this one");
    const uint64_t id = converted->id(subShape);
    if (id == 0)
        refuseStranger();
    return lam_object_part_owner(instance ? instance : object.get(),
                                 toOwnerKind(subShape.ShapeType()), id);
}

OcctFacet OcctObject::facet(const lam_hit &hit) const {
    return isShownBy(hit.object) ? converted->facet(hit) : OcctFacet();
}

void OcctObject::setTransform(const gp_Trsf &transform) {
    call<lam_object_set_transform>(object, toTransform(transform));
}

void OcctObject::setColor(const Quantity_Color &color) {
    call<lam_object_set_color>(object, toColor(color));
}

/* Only their kinds and ids are set. */
std::vector<lam_owner> OcctObject::elementsOf(const TopoDS_Shape &subShape) const {
    const TopAbs_ShapeEnum type =
        TopExp_Explorer(subShape, TopAbs_FACE).More() ? TopAbs_FACE : TopAbs_EDGE;
    const lam_topology *topology = get<lam_shape_get_topology>(lam_object_shape(object));
    std::vector<lam_owner> elements;
    for (TopExp_Explorer it(subShape, type); it.More(); it.Next()) {
        const lam_owner element = {0, converted->id(it.Current()), toOwnerKind(type), 0};
        if (element.id == 0)
            refuseStranger();
        if (lam_topology_find(topology, element.kind, element.id) != LAM_NONE)
            elements.push_back(element);
    }
    return elements;
}

void OcctObject::setColor(const TopoDS_Shape &subShape, const Quantity_Color &color) {
    for (const lam_owner &element : elementsOf(subShape))
        call<lam_object_set_element_color>(object, element.kind, element.id, toColor(color));
}

void OcctObject::unsetColor(const TopoDS_Shape &subShape) {
    for (const lam_owner &element : elementsOf(subShape))
        call<lam_object_set_element_color>(object, element.kind, element.id, {});
}

void OcctObject::setHidden(const TopoDS_Shape &subShape, bool hidden) {
    for (const lam_owner &element : elementsOf(subShape))
        call<lam_object_set_element_hidden>(object, element.kind, element.id, hidden);
}

} // namespace lamina
