#include "lamina_occt.hpp"

#include "lamina_occt_analytic.hpp"
#include "lamina_occt_exact.hpp"
#include "lamina_occt_fingerprint.hpp"
#include "lamina_occt_remesh.hpp"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepBndLib.hxx>
#include <BRepGProp.hxx>
#include <BRepMesh_IncrementalMesh.hxx>
#include <BRep_Tool.hxx>
#include <Bnd_Box.hxx>
#include <Bnd_Box2d.hxx>
#include <GCPnts_TangentialDeflection.hxx>
#include <GProp_GProps.hxx>
#include <Poly_PolygonOnTriangulation.hxx>
#include <Poly_Triangulation.hxx>
#include <Precision.hxx>
#include <Standard_Failure.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Face.hxx>
#include <TopoDS_Iterator.hxx>

#include <algorithm>
#include <cmath>

namespace lamina {
namespace {

/* By lam_owner_kind. */
constexpr std::array<TopAbs_ShapeEnum, 8> shapeTypes = {TopAbs_SHAPE, TopAbs_SOLID,   TopAbs_FACE,
                                                        TopAbs_EDGE,  TopAbs_VERTEX,  TopAbs_WIRE,
                                                        TopAbs_SHELL, TopAbs_COMPOUND};
constexpr double degree = 3.14159265358979323846 / 180;

/* Faces that were meant to meet smoothly often miss by a degree or so. */
constexpr double tangentAngle = 2.5 * degree;

/* Facets of a bare triangulation that fold by more are not smoothed, as in lam_shape_desc. */
constexpr double creaseAngle = 30 * degree;

double sizeOf(const TopoDS_Shape &shape) {
    Bnd_Box box;
    BRepBndLib::Add(shape, box, false);
    if (box.IsOpen())
        box = box.FinitePart();
    return box.IsVoid() ? 1 : std::sqrt(box.SquareExtent());
}

/* What a shape's compounds hold, in the order in which TopExp meets it. */
void listBodies(const TopoDS_Shape &shape, std::vector<TopoDS_Shape> &bodies) {
    if (shape.ShapeType() > TopAbs_COMPSOLID)
        bodies.push_back(shape);
    else
        for (TopoDS_Iterator it(shape); it.More(); it.Next())
            listBodies(it.Value(), bodies);
}

using ShapeMap = NCollection_IndexedMap<TopoDS_Shape, TopTools_ShapeMapHasher>;

/* TopExp would not look for compounds within a compound. */
void mapSubShapes(const TopoDS_Shape &shape, TopAbs_ShapeEnum type, ShapeMap &map) {
    if (type != TopAbs_COMPOUND) {
        TopExp::MapShapes(shape, type, map);
    } else if (shape.ShapeType() <= TopAbs_COMPSOLID) {
        map.Add(shape);
        for (TopoDS_Iterator it(shape); it.More(); it.Next())
            mapSubShapes(it.Value(), type, map);
    }
}

void checkOptions(const OcctOptions &options) {
    if (!(options.quality >= 0.1 && options.quality <= 100))
        throw Standard_Failure("the quality must be from 0.1 to 100");
    if (!(options.angle == 0 || (options.angle >= 0.1 && options.angle <= 90)))
        throw Standard_Failure("the angle must be from 0.1 to 90 degrees");
    if (!(options.deflection >= 0) ||
        !std::isfinite(options.deflection + options.textureRepeatU + options.textureRepeatV))
        throw Standard_Failure("the deflection must not be negative, and every option finite");
}

bool isMirrored(const TopoDS_Shape &shape) {
    return shape.Location().Transformation().VectorialPart().Determinant() < 0;
}

} // namespace

lam_color toColor(const Quantity_ColorRGBA &color) {
    double r = 0, g = 0, b = 0;
    color.GetRGB().Values(r, g, b, Quantity_TOC_sRGB);
    const auto part = [](double value) { return std::clamp(static_cast<float>(value), 0.F, 1.F); };
    return {part(r), part(g), part(b), std::max(part(color.Alpha()), 1e-6F)};
}

lam_color toColor(const Quantity_Color &color) {
    return toColor(Quantity_ColorRGBA(color));
}

lam_transform toTransform(const gp_Trsf &transform) {
    lam_transform result{};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++)
            result.m[row][column] = transform.Value(row + 1, column + 1);
    return result;
}

lam_transform toTransform(const gp_Ax3 &frame) {
    gp_Trsf toFrame;
    toFrame.SetTransformation(frame);
    return toTransform(toFrame.Inverted());
}

gp_Trsf toTrsf(const lam_transform &transform) {
    const auto &m = transform.m;
    gp_Trsf result;
    result.SetValues(m[0][0], m[0][1], m[0][2], m[0][3], m[1][0], m[1][1], m[1][2], m[1][3],
                     m[2][0], m[2][1], m[2][2], m[2][3]);
    return result;
}

lam_owner_kind toOwnerKind(TopAbs_ShapeEnum type) {
    const auto *found = std::find(shapeTypes.data(), shapeTypes.data() + LAM_OWNER_COMPOUND, type);
    return static_cast<lam_owner_kind>(found - shapeTypes.data());
}

TopAbs_ShapeEnum toShapeType(uint32_t kind) {
    return kind < shapeTypes.size() ? shapeTypes[kind] : TopAbs_SHAPE;
}

class OcctShape::Builder {
  public:
    Builder(OcctShape &result, const OcctOptions &settings, double linear, double angular)
        : out(result), options(settings), deflection(linear), angle(angular),
          sides(result.all(LAM_OWNER_EDGE).ids.size()) {}

    /* Depth first, so that the faces of each solid, shell and compound are one run. */
    void addFaces(const TopoDS_Shape &shape, const TopoDS_Shape *solid) {
        const TopAbs_ShapeEnum type = shape.ShapeType();
        if (type == TopAbs_FACE)
            addFace(TopoDS::Face(shape), isMirrored(solid ? *solid : shape));
        if (type >= TopAbs_FACE)
            return;
        const auto first = static_cast<uint32_t>(out.faces.size());
        for (TopoDS_Iterator it(shape); it.More(); it.Next())
            addFaces(it.Value(), type == TopAbs_SOLID ? &shape : solid);
        const auto count = static_cast<uint32_t>(out.faces.size()) - first;
        if (type == TopAbs_SOLID)
            out.solids.push_back({out.id(shape), first, count});
        else
            runs.push_back({out.id(shape), toOwnerKind(type), first, count, 0, 0, 0});
    }

    /* An inner compound comes before the one that holds it, and so is the one that a click takes.
     */
    void addAggregates() {
        for (const lam_aggregate &run : runs)
            addAggregate(run);
        for (const uint64_t id : out.all(LAM_OWNER_WIRE).ids)
            addAggregate({id, LAM_OWNER_WIRE, 0, 0, 0, 0, 0});
    }

    void addEdgesAndCorners() {
        const SubShapes &allEdges = out.all(LAM_OWNER_EDGE);
        for (int i = 0; i < allEdges.shapes.Extent(); i++) {
            const auto index = static_cast<uint32_t>(out.edges.size());
            addEdge(TopoDS::Edge(allEdges.shapes(i + 1)), allEdges.ids[i], sides[i]);
            edgeIndices.push_back(out.edges.size() > index ? index : LAM_NONE);
        }
        const SubShapes &vertices = out.all(LAM_OWNER_VERTEX);
        for (int i = 0; i < vertices.shapes.Extent(); i++)
            out.corners.push_back(
                {vertices.ids[i], toVec3(BRep_Tool::Pnt(TopoDS::Vertex(vertices.shapes(i + 1))))});
    }

  private:
    /* Where a face runs along an edge, as vertices of the mesh. */
    struct Side {
        uint32_t face;
        std::vector<uint32_t> vertices;
    };

    OcctShape &out;
    const OcctOptions &options;
    double deflection, angle;
    std::vector<std::vector<Side>> sides; /* By edge number, less one. */
    std::vector<bool> normalIsExact;
    std::vector<lam_aggregate> runs;   /* Shells and compounds, without their members. */
    std::vector<uint32_t> edgeIndices; /* By number, less one. LAM_NONE for one that is left out. */

    void addAggregate(lam_aggregate aggregate) {
        const TopoDS_Shape shape = out.subShape(aggregate.kind, aggregate.id);
        std::vector<uint32_t> &members = out.aggregateMembers;
        const auto firstEdge = static_cast<uint32_t>(out.faces.size());
        const auto firstCorner = firstEdge + static_cast<uint32_t>(out.edges.size());
        aggregate.first_member = static_cast<uint32_t>(members.size());
        if (aggregate.kind != LAM_OWNER_SHELL) {
            for (TopExp_Explorer it(shape, TopAbs_EDGE, TopAbs_FACE); it.More(); it.Next())
                if (const uint32_t edge =
                        edgeIndices[out.all(LAM_OWNER_EDGE).shapes.FindIndex(it.Current()) - 1];
                    edge != LAM_NONE)
                    members.push_back(firstEdge + edge);
            for (TopExp_Explorer it(shape, TopAbs_VERTEX, TopAbs_EDGE); it.More(); it.Next())
                members.push_back(firstCorner +
                                  out.all(LAM_OWNER_VERTEX).shapes.FindIndex(it.Current()) - 1);
        }
        aggregate.member_count = static_cast<uint32_t>(members.size()) - aggregate.first_member;
        if (aggregate.face_count + aggregate.member_count > 0)
            out.aggregates.push_back(aggregate);
    }

    [[nodiscard]] gp_XYZ position(size_t vertex) const {
        const double *xyz = &out.positions[3 * vertex];
        return {xyz[0], xyz[1], xyz[2]};
    }

    [[nodiscard]] gp_XYZ normal(size_t vertex) const {
        const float *xyz = &out.normals[3 * vertex];
        return {xyz[0], xyz[1], xyz[2]};
    }

    /* A mirrored body is turned inside out. A face that is mirrored within its solid, as IGES has
     * for bores, is not: its orientation already allows for that. */
    void addFace(const TopoDS_Face &shape, bool inMirroredBody) {
        const TopLoc_Location &location = shape.Location();
        const Handle(Poly_Triangulation) mesh = remesh::meshOf(shape, angle);
        const bool hasSurface = BRep_Tool::IsGeometric(shape);
        const double side = (shape.Orientation() == TopAbs_REVERSED) != inMirroredBody ? -1 : 1;
        const auto firstVertex = static_cast<uint32_t>(out.positions.size() / 3);

        lam_face face{};
        face.id = out.id(shape);
        face.first_triangle = static_cast<uint32_t>(out.indices.size() / 3);
        BRepAdaptor_Surface surface;
        if (hasSurface) {
            surface.Initialize(shape, false);
            analytic::describeSurface(surface, side, face);
            if (surface.GetType() == GeomAbs_BSplineSurface)
                analytic::recognizeCylinder(surface, face);
        }
        if (!mesh.IsNull()) {
            face.triangle_count = static_cast<uint32_t>(mesh->NbTriangles());
            const std::vector<gp_XYZ> facets = addTriangles(*mesh, location, side < 0);
            addNormals(*mesh, hasSurface && mesh->HasUVNodes() ? &surface : nullptr, side, facets);
            if (mesh->HasUVNodes() && !hasSurface)
                addTextureCoordinates(*mesh, firstVertex, {0, 0}, {1, 1});
            else if (mesh->HasUVNodes() && options.textureRepeatU != 0 &&
                     options.textureRepeatV != 0)
                layTexture(*mesh, firstVertex, side);
            if (mesh->HasNormals())
                takeGivenNormals(*mesh, location, isMirrored(shape) ? -side : side, firstVertex);
            else if (!hasSurface)
                sharpenCreases(face, firstVertex, mesh->NbNodes());
        }
        for (TopExp_Explorer edge(shape, TopAbs_EDGE); edge.More(); edge.Next())
            sides[out.all(LAM_OWNER_EDGE).shapes.FindIndex(edge.Current()) - 1].push_back(
                sideAlong(TopoDS::Edge(edge.Current()), mesh, location, firstVertex));
        out.facesByNumber[out.all(LAM_OWNER_FACE).shapes.FindIndex(shape) - 1].push_back(
            static_cast<uint32_t>(out.faces.size()));
        out.faces.push_back(face);
        out.faceMeshes.push_back({shape, mesh, side < 0});
        out.surfaces.push_back(exact::ofFace(shape, side < 0, out.splines));
    }

    /* Returns the sum of the facets' normals at each node. */
    std::vector<gp_XYZ> addTriangles(const Poly_Triangulation &mesh,
                                     const TopLoc_Location &location, bool flip) {
        const size_t first = out.positions.size() / 3;
        for (int node = 1; node <= mesh.NbNodes(); node++) {
            const gp_Pnt point = mesh.Node(node).Transformed(location.Transformation());
            out.positions.insert(out.positions.end(), {point.X(), point.Y(), point.Z()});
        }
        std::vector<gp_XYZ> sums(mesh.NbNodes());
        for (int triangle = 1; triangle <= mesh.NbTriangles(); triangle++) {
            std::array<int, 3> nodes{};
            mesh.Triangle(triangle).Get(nodes[0], nodes[flip ? 2 : 1], nodes[flip ? 1 : 2]);
            for (const int node : nodes) {
                if (node < 1 || node > mesh.NbNodes())
                    throw Standard_Failure("a triangle refers to a node that is not there");
                out.indices.push_back(static_cast<uint32_t>(first + node - 1));
            }
            const gp_XYZ a = position(first + nodes[0] - 1);
            const gp_XYZ facet =
                (position(first + nodes[1] - 1) - a).Crossed(position(first + nodes[2] - 1) - a);
            for (const int node : nodes)
                sums[node - 1] += facet;
        }
        return sums;
    }

    /* Takes the surface's normal wherever it has one that agrees with the facets. */
    void addNormals(const Poly_Triangulation &mesh, const BRepAdaptor_Surface *surface, double side,
                    const std::vector<gp_XYZ> &facets) {
        gp_XY middle;
        for (int node = 1; surface != nullptr && node <= mesh.NbNodes(); node++)
            middle += mesh.UVNode(node).XY() / mesh.NbNodes();
        for (int node = 1; node <= mesh.NbNodes(); node++) {
            const gp_XYZ &facet = facets[node - 1];
            gp_XYZ n;
            if (surface != nullptr)
                n = analytic::normalNear(*surface, mesh.UVNode(node).XY(), middle) * side;
            const bool exact = n.SquareModulus() > 0 && n.Dot(facet) >= 0;
            if (!exact)
                n = facet.Modulus() > 0 ? facet / facet.Modulus() : gp_XYZ(0, 0, 1);
            normalIsExact.push_back(exact);
            setNormal(normalIsExact.size() - 1, n);
        }
    }

    void setNormal(size_t vertex, const gp_XYZ &unit) {
        out.normals.resize(out.positions.size());
        for (int axis = 0; axis < 3; axis++)
            out.normals[3 * vertex + axis] = static_cast<float>(unit.Coord(axis + 1));
    }

    void takeGivenNormals(const Poly_Triangulation &mesh, const TopLoc_Location &location,
                          double side, size_t first) {
        const gp_Mat turn = location.Transformation().VectorialPart();
        for (int node = 1; node <= mesh.NbNodes(); node++) {
            NCollection_Vec3<float> given;
            mesh.Normal(node, given);
            const gp_XYZ n = turn * gp_XYZ(given.x(), given.y(), given.z());
            const double length = n.Modulus();
            if (length > 0 && std::isfinite(length)) {
                setNormal(first + node - 1, n * (side / length));
                normalIsExact[first + node - 1] = true;
            }
        }
    }

    /* Open CASCADE's v runs up a texture, and Lamina's down. */
    void addTextureCoordinates(const Poly_Triangulation &mesh, size_t first, const gp_XY &origin,
                               const gp_XY &scale) {
        out.uvs.resize(2 * first);
        for (int node = 1; node <= mesh.NbNodes(); node++) {
            const gp_XY uv = (mesh.UVNode(node).XY() - origin).Multiplied(scale);
            out.uvs.insert(out.uvs.end(),
                           {static_cast<float>(uv.X()), static_cast<float>(1 - uv.Y())});
        }
    }

    /* On a reversed face u runs the other way, or a picture would be mirrored from outside. */
    void layTexture(const Poly_Triangulation &mesh, size_t first, double side) {
        Bnd_Box2d bounds;
        for (int node = 1; node <= mesh.NbNodes(); node++)
            bounds.Add(mesh.UVNode(node));
        double uMin = 0, vMin = 0, uMax = 0, vMax = 0;
        if (!bounds.IsVoid())
            bounds.Get(uMin, vMin, uMax, vMax);
        if (uMax > uMin && vMax > vMin)
            addTextureCoordinates(mesh, first, {side < 0 ? uMax : uMin, vMin},
                                  {side * options.textureRepeatU / (uMax - uMin),
                                   options.textureRepeatV / (vMax - vMin)});
    }

    uint32_t copyVertex(uint32_t vertex) {
        const gp_XYZ point = position(vertex);
        if (2 * out.positions.size() == 3 * out.uvs.size())
            out.uvs.insert(out.uvs.end(),
                           {out.uvs[2 * size_t{vertex}], out.uvs[2 * size_t{vertex} + 1]});
        out.positions.insert(out.positions.end(), {point.X(), point.Y(), point.Z()});
        normalIsExact.push_back(false);
        return static_cast<uint32_t>(normalIsExact.size() - 1);
    }

    /* A bare triangulation, as from an STL file, shares its nodes across sharp edges. Each triangle
     * at a node joins the first fan there that faces its way, and each fan gets a vertex. */
    void sharpenCreases(const lam_face &face, uint32_t firstVertex, size_t nodeCount) {
        struct Fan {
            uint32_t vertex;
            gp_XYZ sum;
        };
        std::vector<std::vector<Fan>> fans(nodeCount);
        for (size_t i = 0; i < face.triangle_count; i++) {
            uint32_t *corners = &out.indices[3 * (face.first_triangle + i)];
            const gp_XYZ a = position(corners[0]);
            const gp_XYZ facet = (position(corners[1]) - a).Crossed(position(corners[2]) - a);
            const auto facesItsWay = [&](const Fan &fan) {
                return fan.sum.Dot(facet) >=
                       std::cos(creaseAngle) * fan.sum.Modulus() * facet.Modulus();
            };
            for (uint32_t *vertex = corners; facet.Modulus() > 0 && vertex < corners + 3;
                 vertex++) {
                std::vector<Fan> &here = fans[*vertex - firstVertex];
                auto fan = std::find_if(here.begin(), here.end(), facesItsWay);
                if (fan == here.end())
                    fan = here.insert(fan, {here.empty() ? *vertex : copyVertex(*vertex), {}});
                fan->sum += facet;
                *vertex = fan->vertex;
                setNormal(*vertex, fan->sum / fan->sum.Modulus());
            }
        }
    }

    [[nodiscard]] Side sideAlong(const TopoDS_Edge &edge, const Handle(Poly_Triangulation) & mesh,
                                 const TopLoc_Location &location, uint32_t firstVertex) const {
        Side side{static_cast<uint32_t>(out.faces.size()), {}};
        Handle(Poly_PolygonOnTriangulation) polygon;
        if (!mesh.IsNull())
            polygon = BRep_Tool::PolygonOnTriangulation(edge, mesh, location);
        for (int i = 1; !polygon.IsNull() && i <= polygon->NbNodes(); i++)
            if (polygon->Node(i) >= 1 && polygon->Node(i) <= mesh->NbNodes())
                side.vertices.push_back(firstVertex + polygon->Node(i) - 1);
        return side;
    }

    [[nodiscard]] bool meetSmoothly(const Side &a, const Side &b) const {
        if (a.vertices.size() != b.vertices.size())
            return false;
        bool compared = false;
        for (size_t i = 0; i < a.vertices.size(); i++) {
            if (!normalIsExact[a.vertices[i]] || !normalIsExact[b.vertices[i]])
                continue;
            if (normal(a.vertices[i]).Dot(normal(b.vertices[i])) < std::cos(tangentAngle))
                return false;
            compared = true;
        }
        return compared;
    }

    [[nodiscard]] lam_edge_class classify(const std::vector<Side> &along) const {
        if (along.size() < 2)
            return LAM_EDGE_FREE;
        if (along.size() > 2)
            return LAM_EDGE_SHARP;
        if (along[0].face == along[1].face)
            return LAM_EDGE_SEAM;
        if (!meetSmoothly(along[0], along[1]))
            return LAM_EDGE_SHARP;
        return analytic::areHalves(out.faces[along[0].face], out.faces[along[1].face])
                   ? LAM_EDGE_SEAM
                   : LAM_EDGE_TANGENT;
    }

    /* An edge of a face uses the mesh's own points, so that it never sinks into the facets. */
    void addPoints(const TopoDS_Edge &shape, const std::vector<Side> &along) {
        for (const Side &side : along) {
            if (side.vertices.size() < 2)
                continue;
            for (const uint32_t vertex : side.vertices)
                out.edgePoints.push_back(toVec3(position(vertex)));
            return;
        }
        if (!BRep_Tool::IsGeometric(shape))
            return;
        const BRepAdaptor_Curve curve(shape);
        if (Precision::IsInfinite(curve.FirstParameter()) ||
            Precision::IsInfinite(curve.LastParameter()))
            return;
        const GCPnts_TangentialDeflection points(curve, angle, deflection);
        for (int i = 1; points.NbPoints() > 1 && i <= points.NbPoints(); i++)
            out.edgePoints.push_back(toVec3(points.Value(i)));
    }

    void addEdge(const TopoDS_Edge &shape, uint64_t id, const std::vector<Side> &along) {
        if (BRep_Tool::Degenerated(shape))
            return;
        lam_edge edge{};
        edge.id = id;
        edge.first_point = static_cast<uint32_t>(out.edgePoints.size());
        addPoints(shape, along);
        edge.point_count = static_cast<uint32_t>(out.edgePoints.size()) - edge.first_point;
        if (edge.point_count == 0)
            return;
        edge.edge_class = classify(along);
        for (; edge.face_count < 2 && edge.face_count < along.size(); edge.face_count++)
            edge.faces[edge.face_count] = along[edge.face_count].face;
        if (BRep_Tool::IsGeometric(shape))
            analytic::describeCurve(BRepAdaptor_Curve(shape), edge);
        out.edges.push_back(edge);
        out.curves.push_back(exact::ofEdge(shape, out.splines));
    }
};

/* Sub-shapes that coincide, as the corners of two solids that touch do, have one fingerprint. They
 * add that of the body they are first found in, and exact duplicates then count up. */
void OcctShape::assignIds(const TopoDS_Shape &shape, const OcctOptions &options) {
    const bool numbered = options.numbered;
    fingerprint::Fingerprints fingerprints;
    std::vector<TopoDS_Shape> bodies;
    if (!numbered)
        listBodies(shape.Located(TopLoc_Location()), bodies);
    for (uint32_t kind = LAM_OWNER_SOLID; kind <= LAM_OWNER_COMPOUND; kind++) {
        if (kind == LAM_OWNER_COMPOUND && !numbered)
            bodies = {shape.Located(TopLoc_Location())};
        SubShapes &list = subShapes[kind - LAM_OWNER_SOLID];
        mapSubShapes(shape, shapeTypes[kind], list.shapes);
        std::vector<std::pair<uint64_t, uint64_t>> prints; /* Its own, and its body's. */
        std::unordered_map<uint64_t, uint64_t> uses;
        ShapeMap found;
        for (const TopoDS_Shape &body : bodies) {
            mapSubShapes(body, shapeTypes[kind], found);
            for (int i = static_cast<int>(prints.size()); i < found.Extent(); i++)
                uses[prints.emplace_back(fingerprints.of(found(i + 1)), fingerprints.of(body))
                         .first]++;
        }
        for (int i = 0; i < list.shapes.Extent(); i++) {
            uint64_t id = numbered ? i + 1 : prints[i].first;
            if (!numbered && uses[id] > 1) {
                id = fingerprint::mix(id, prints[i].second);
                id = fingerprint::mix(id, uses[id]++);
            }
            while (id == 0 || !list.numbers.emplace(id, i + 1).second)
                id++;
            list.ids.push_back(id);
        }
        list.fingerprints = list.ids;
    }
}

void OcctShape::setIds(uint32_t kind, std::vector<uint64_t> ids, std::vector<uint64_t> names) {
    SubShapes &list = subShapes.at(kind - LAM_OWNER_SOLID);
    const auto renumber = [&](auto &items, uint32_t ofKind) {
        for (size_t i = 0; kind == ofKind && i < items.size(); i++)
            items[i].id = ids.at(list.numbers.at(items[i].id) - 1);
    };
    renumber(solids, LAM_OWNER_SOLID);
    renumber(faces, LAM_OWNER_FACE);
    renumber(edges, LAM_OWNER_EDGE);
    renumber(corners, LAM_OWNER_VERTEX);
    for (lam_aggregate &aggregate : aggregates)
        if (aggregate.kind == kind)
            aggregate.id = ids.at(list.numbers.at(aggregate.id) - 1);
    list.numbers.clear();
    for (size_t i = 0; i < ids.size(); i++)
        list.numbers.emplace(ids[i], static_cast<int>(i + 1));
    list.ids = std::move(ids);
    list.names = std::move(names);
}

OcctShape::OcctShape(const TopoDS_Shape &shape, const OcctOptions &options) {
    checkOptions(options);
    if (shape.IsNull())
        return;
    assignIds(shape, options);
    facesByNumber.resize(all(LAM_OWNER_FACE).ids.size());

    const double size = std::max(sizeOf(shape), options.size);
    const double deflection =
        std::max(options.deflection > 0 ? std::max(options.deflection, 1e-6 * size)
                                        : 0.001 * size / options.quality,
                 Precision::Confusion());
    const double sideAngle =
        degree * (options.angle > 0 ? options.angle : 15 / std::sqrt(options.quality));
    /* BRepMesh divides curves at half the angle that it is given. */
    const BRepMesh_IncrementalMesh mesher(shape, deflection, false, 2 * sideAngle, true);

    Builder builder(*this, options, deflection, sideAngle);
    builder.addFaces(shape, nullptr);
    builder.addEdgesAndCorners();
    builder.addAggregates();
    if (!uvs.empty())
        uvs.resize(positions.size() / 3 * 2);
}

void OcctShape::setColor(const TopoDS_Shape &subShape, lam_color color) {
    for (TopExp_Explorer face(subShape, TopAbs_FACE); face.More(); face.Next())
        if (const int number = all(LAM_OWNER_FACE).shapes.FindIndex(face.Current()))
            for (const uint32_t index : facesByNumber[number - 1])
                faces[index].color = color;
}

lam_shape_desc OcctShape::desc() const {
    lam_shape_desc result{};
    result.struct_size = sizeof result;
    result.vertex_count = positions.size() / 3;
    result.double_positions = positions.data();
    result.normals = normals.data();
    result.uvs = uvs.empty() ? nullptr : uvs.data();
    result.index_count = indices.size();
    result.indices = indices.data();
    result.solid_count = solids.size();
    result.solids = solids.data();
    result.face_count = faces.size();
    result.faces = faces.data();
    result.edge_count = edges.size();
    result.edges = edges.data();
    result.edge_point_count = edgePoints.size();
    result.edge_points = edgePoints.data();
    result.corner_count = corners.size();
    result.corners = corners.data();
    result.aggregate_count = aggregates.size();
    result.aggregates = aggregates.data();
    result.aggregate_member_count = aggregateMembers.size();
    result.aggregate_members = aggregateMembers.data();
    result.surfaces = surfaces.data();
    result.curves = curves.data();
    return result;
}

TopoDS_Shape OcctShape::subShape(uint32_t kind, uint64_t id) const {
    if (kind < LAM_OWNER_SOLID || kind > LAM_OWNER_COMPOUND)
        return {};
    const auto found = all(kind).numbers.find(id);
    return found == all(kind).numbers.end() ? TopoDS_Shape() : all(kind).shapes(found->second);
}

uint64_t OcctShape::id(const TopoDS_Shape &subShape) const {
    if (subShape.IsNull())
        return 0;
    const SubShapes &list = all(toOwnerKind(subShape.ShapeType()));
    const int number = list.shapes.FindIndex(subShape);
    return number > 0 ? list.ids[number - 1] : 0;
}

OcctFacet OcctShape::facet(const lam_hit &hit) const {
    const auto face = std::partition_point(faces.begin(), faces.end(), [&](const lam_face &other) {
        return other.first_triangle + other.triangle_count <= hit.triangle;
    });
    if (face == faces.end())
        return {};
    const FaceMesh &source = faceMeshes[face - faces.begin()];
    OcctFacet result{source.face,
                     source.mesh,
                     static_cast<int>(hit.triangle - face->first_triangle) + 1,
                     {},
                     {}};
    for (int i = 0; i < 3; i++) {
        result.weights[i] = hit.weights[source.isFlipped ? (3 - i) % 3 : i];
        if (source.mesh->HasUVNodes())
            result.uv.ChangeCoord() +=
                source.mesh->UVNode(source.mesh->Triangle(result.triangle)(i + 1)).XY() *
                result.weights[i];
    }
    return result;
}

size_t OcctShape::unmeshedFaceCount() const {
    const auto isMissing = [this](const lam_face &face) {
        if (face.triangle_count > 0)
            return false;
        GProp_GProps properties;
        BRepGProp::SurfaceProperties(subShape(LAM_OWNER_FACE, face.id), properties);
        return !(std::abs(properties.Mass()) < Precision::Confusion());
    };
    return static_cast<size_t>(std::count_if(faces.begin(), faces.end(), isMissing));
}

} // namespace lamina
