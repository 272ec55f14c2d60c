#include "lamina_occt.hpp"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepBndLib.hxx>
#include <BRepGProp.hxx>
#include <BRepMesh_IncrementalMesh.hxx>
#include <BRep_Tool.hxx>
#include <Bnd_Box.hxx>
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
#include <gp_Circ.hxx>
#include <gp_Cone.hxx>
#include <gp_Cylinder.hxx>
#include <gp_Sphere.hxx>
#include <gp_Torus.hxx>

#include <algorithm>
#include <cmath>

namespace lamina {
namespace {

/* By lam_owner_kind, from LAM_OWNER_SOLID on. */
constexpr std::array<TopAbs_ShapeEnum, 4> shapeTypes = {TopAbs_SOLID, TopAbs_FACE, TopAbs_EDGE,
                                                        TopAbs_VERTEX};
constexpr double degree = 3.14159265358979323846 / 180;

/* Faces that were meant to meet smoothly often miss by a degree or so. */
constexpr double tangentAngle = 2.5 * degree;

template <class Coordinates> lam_vec3 toVec3(const Coordinates &xyz) {
    return {xyz.X(), xyz.Y(), xyz.Z()};
}

double sizeOf(const TopoDS_Shape &shape) {
    Bnd_Box box;
    BRepBndLib::Add(shape, box, false);
    if (box.IsOpen())
        box = box.FinitePart();
    return box.IsVoid() ? 1 : std::sqrt(box.SquareExtent());
}

void setAxis(lam_face &face, lam_surface_kind surface, const gp_Ax1 &axis, double radius) {
    face.surface = surface;
    face.origin = toVec3(axis.Location());
    face.direction = toVec3(axis.Direction());
    face.radius = std::abs(radius);
}

/* `side` is -1 where the face's outside is the back of its surface. */
void describeSurface(const BRepAdaptor_Surface &surface, double side, lam_face &face) {
    gp_Pnt point;
    gp_Vec du;
    gp_Vec dv;
    switch (surface.GetType()) {
    case GeomAbs_Plane:
        surface.D1(0, 0, point, du, dv);
        setAxis(face, LAM_SURFACE_PLANE, gp_Ax1(point, du.Crossed(dv) * side), 0);
        break;
    case GeomAbs_Cylinder:
        setAxis(face, LAM_SURFACE_CYLINDER, surface.Cylinder().Axis(), surface.Cylinder().Radius());
        break;
    case GeomAbs_Cone:
        setAxis(face, LAM_SURFACE_CONE, surface.Cone().Axis(), surface.Cone().RefRadius());
        break;
    case GeomAbs_Sphere:
        setAxis(face, LAM_SURFACE_SPHERE, surface.Sphere().Position().Axis(),
                surface.Sphere().Radius());
        break;
    case GeomAbs_Torus:
        setAxis(face, LAM_SURFACE_TORUS, surface.Torus().Axis(), surface.Torus().MajorRadius());
        break;
    default:
        break;
    }
}

/* Many exporters cut a round face in two rather than give it a seam. Faces that meet smoothly are
 * on one surface if they have the same kind, radius and axis. */
bool areHalves(const lam_face &a, const lam_face &b) {
    if (a.surface != b.surface || a.surface == LAM_SURFACE_OTHER || a.surface == LAM_SURFACE_PLANE)
        return false;
    const gp_XYZ axis(a.direction.x, a.direction.y, a.direction.z);
    const gp_XYZ otherAxis(b.direction.x, b.direction.y, b.direction.z);
    const gp_XYZ offset(b.origin.x - a.origin.x, b.origin.y - a.origin.y, b.origin.z - a.origin.z);
    const double tolerance = 1e-6 * (1 + a.radius);
    const bool slides = a.surface == LAM_SURFACE_CYLINDER || a.surface == LAM_SURFACE_CONE;
    return (a.surface == LAM_SURFACE_CONE || std::abs(a.radius - b.radius) < tolerance) &&
           (a.surface == LAM_SURFACE_SPHERE || axis.Crossed(otherAxis).Modulus() < 1e-6) &&
           (slides ? offset.Crossed(axis) : offset).Modulus() < tolerance;
}

/* Of no length at a pole or an apex. */
gp_XYZ surfaceNormal(const BRepAdaptor_Surface &surface, const gp_Pnt2d &uv) {
    gp_Pnt point;
    gp_Vec du;
    gp_Vec dv;
    try {
        surface.D1(uv.X(), uv.Y(), point, du, dv);
    } catch (const Standard_Failure &) {
        return {};
    }
    const gp_XYZ normal = du.XYZ().Crossed(dv.XYZ());
    const double scale = std::max(du.SquareMagnitude(), dv.SquareMagnitude());
    return normal.Modulus() > 1e-9 * scale ? normal / normal.Modulus() : gp_XYZ();
}

/* Where the surface has no normal, takes that of a point a little towards `inside`. */
gp_XYZ normalNear(const BRepAdaptor_Surface &surface, const gp_XY &uv, const gp_XY &inside) {
    const gp_XYZ normal = surfaceNormal(surface, uv);
    return normal.SquareModulus() > 0 ? normal : surfaceNormal(surface, uv + (inside - uv) * 1e-5);
}

/* Some exporters write circles and cylinders as splines. Samples of one must fit to this share of
 * its radius. */
constexpr double fitTolerance = 1e-5;
constexpr int fitSamples = 13;

double sampleBetween(double first, double last, int index) {
    return first + (last - first) * (index + 0.5) / fitSamples;
}

void recognizeCircle(const BRepAdaptor_Curve &curve, lam_edge &edge) {
    std::array<gp_XYZ, fitSamples> points;
    for (int i = 0; i < fitSamples; i++)
        points[i] =
            curve.Value(sampleBetween(curve.FirstParameter(), curve.LastParameter(), i)).XYZ();
    const gp_XYZ a = points[fitSamples / 3] - points[0];
    const gp_XYZ b = points[2 * fitSamples / 3] - points[0];
    const gp_XYZ normal = a.Crossed(b);
    if (!(normal.SquareModulus() > 1e-2 * a.SquareModulus() * b.SquareModulus()))
        return; /* Any curve that bends this little is close to some arc. */
    const gp_XYZ spoke = (b * a.SquareModulus() - a * b.SquareModulus()).Crossed(normal) /
                         (2 * normal.SquareModulus());
    const gp_XYZ center = points[0] + spoke;
    const gp_XYZ axis = normal / normal.Modulus();
    const double radius = spoke.Modulus();
    for (const gp_XYZ &point : points)
        if (std::hypot((point - center).Modulus() - radius, (point - center).Dot(axis)) >
            fitTolerance * radius)
            return;
    edge.center = toVec3(center);
    edge.axis = toVec3(axis);
    edge.radius = radius;
}

void describeCurve(const BRepAdaptor_Curve &curve, lam_edge &edge) {
    if (curve.GetType() == GeomAbs_BSplineCurve || curve.GetType() == GeomAbs_BezierCurve) {
        recognizeCircle(curve, edge);
    } else if (curve.GetType() == GeomAbs_Circle) {
        const gp_Circ circle = curve.Circle();
        edge.center = toVec3(circle.Location());
        edge.axis = toVec3(circle.Axis().Direction());
        edge.radius = circle.Radius();
    }
}

/* On a cylinder, each point lies one radius along its normal from the axis. */
void recognizeCylinder(const BRepAdaptor_Surface &surface, lam_face &face) {
    std::array<gp_XYZ, fitSamples> points;
    std::array<gp_XYZ, fitSamples> normals;
    int turned = 0;
    for (int i = 0; i < fitSamples; i++) {
        const gp_Pnt2d uv(
            sampleBetween(surface.FirstUParameter(), surface.LastUParameter(), i),
            sampleBetween(surface.FirstVParameter(), surface.LastVParameter(), i * 5 % fitSamples));
        points[i] = surface.Value(uv.X(), uv.Y()).XYZ();
        normals[i] = surfaceNormal(surface, uv);
        if (normals[0].CrossMagnitude(normals[i]) > normals[0].CrossMagnitude(normals[turned]))
            turned = i;
    }
    if (!(normals[0].CrossMagnitude(normals[turned]) > 0.1))
        return;
    const gp_XYZ axis = normals[0].Crossed(normals[turned]).Normalized();
    const gp_XYZ turn = normals[turned] - normals[0];
    const double radius = (points[turned] - points[0]).Dot(turn) / turn.SquareModulus();
    const gp_XYZ origin = points[0] - normals[0] * radius;
    for (int i = 0; i < fitSamples; i++)
        if (std::abs(normals[i].Dot(axis)) > fitTolerance ||
            (points[i] - normals[i] * radius - origin).CrossMagnitude(axis) >=
                fitTolerance * std::abs(radius))
            return;
    setAxis(face, LAM_SURFACE_CYLINDER, gp_Ax1(origin, axis), radius);
}

} // namespace

class OcctShape::Builder {
  public:
    Builder(OcctShape &result, double linear, double angular)
        : out(result), deflection(linear), angle(angular),
          sides(result.all(LAM_OWNER_EDGE).Extent()) {}

    void addFaces(const TopoDS_Shape &shape) {
        for (TopExp_Explorer solid(shape, TopAbs_SOLID); solid.More(); solid.Next()) {
            const auto first = static_cast<uint32_t>(out.faces.size());
            for (TopExp_Explorer face(solid.Current(), TopAbs_FACE); face.More(); face.Next())
                addFace(TopoDS::Face(face.Current()));
            out.solids.push_back(
                {out.id(solid.Current()), first, static_cast<uint32_t>(out.faces.size()) - first});
        }
        for (TopExp_Explorer face(shape, TopAbs_FACE, TopAbs_SOLID); face.More(); face.Next())
            addFace(TopoDS::Face(face.Current()));
    }

    void addEdgesAndCorners() {
        const auto &allEdges = out.all(LAM_OWNER_EDGE);
        for (int id = 1; id <= allEdges.Extent(); id++)
            addEdge(TopoDS::Edge(allEdges(id)), id);
        const auto &vertices = out.all(LAM_OWNER_VERTEX);
        for (int id = 1; id <= vertices.Extent(); id++)
            out.corners.push_back(
                {static_cast<uint64_t>(id), toVec3(BRep_Tool::Pnt(TopoDS::Vertex(vertices(id))))});
    }

  private:
    /* Where a face runs along an edge, as vertices of the mesh. */
    struct Side {
        uint32_t face;
        std::vector<uint32_t> vertices;
    };

    OcctShape &out;
    double deflection, angle;
    std::vector<std::vector<Side>> sides; /* By edge id, less one. */
    std::vector<bool> normalIsExact;

    [[nodiscard]] gp_XYZ position(size_t vertex) const {
        const double *xyz = &out.positions[3 * vertex];
        return {xyz[0], xyz[1], xyz[2]};
    }

    [[nodiscard]] gp_XYZ normal(size_t vertex) const {
        const float *xyz = &out.normals[3 * vertex];
        return {xyz[0], xyz[1], xyz[2]};
    }

    void addFace(const TopoDS_Face &shape) {
        TopLoc_Location location;
        const Handle(Poly_Triangulation) mesh = BRep_Tool::Triangulation(shape, location);
        const bool mirrored = location.Transformation().VectorialPart().Determinant() < 0;
        const double side = (shape.Orientation() == TopAbs_REVERSED) != mirrored ? -1 : 1;
        const auto firstVertex = static_cast<uint32_t>(out.positions.size() / 3);

        lam_face face{};
        face.id = out.id(shape);
        face.first_triangle = static_cast<uint32_t>(out.indices.size() / 3);
        BRepAdaptor_Surface surface;
        const bool hasSurface = BRep_Tool::IsGeometric(shape);
        if (hasSurface) {
            surface.Initialize(shape, false);
            describeSurface(surface, side, face);
            if (surface.GetType() == GeomAbs_BSplineSurface)
                recognizeCylinder(surface, face);
        }
        if (!mesh.IsNull()) {
            face.triangle_count = static_cast<uint32_t>(mesh->NbTriangles());
            const std::vector<gp_XYZ> facets = addTriangles(*mesh, location, side < 0);
            addNormals(*mesh, hasSurface && mesh->HasUVNodes() ? &surface : nullptr, side, facets);
        }
        for (TopExp_Explorer edge(shape, TopAbs_EDGE); edge.More(); edge.Next())
            addSide(TopoDS::Edge(edge.Current()), mesh, location, firstVertex);
        out.facesById[face.id - 1].push_back(static_cast<uint32_t>(out.faces.size()));
        out.faces.push_back(face);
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
                n = normalNear(*surface, mesh.UVNode(node).XY(), middle) * side;
            const bool exact = n.SquareModulus() > 0 && n.Dot(facet) >= 0;
            if (!exact)
                n = facet.Modulus() > 0 ? facet / facet.Modulus() : gp_XYZ(0, 0, 1);
            normalIsExact.push_back(exact);
            for (int axis = 1; axis <= 3; axis++)
                out.normals.push_back(static_cast<float>(n.Coord(axis)));
        }
    }

    void addSide(const TopoDS_Edge &edge, const Handle(Poly_Triangulation) & mesh,
                 const TopLoc_Location &location, uint32_t firstVertex) {
        Side side{static_cast<uint32_t>(out.faces.size()), {}};
        Handle(Poly_PolygonOnTriangulation) polygon;
        if (!mesh.IsNull())
            polygon = BRep_Tool::PolygonOnTriangulation(edge, mesh, location);
        for (int i = 1; !polygon.IsNull() && i <= polygon->NbNodes(); i++)
            if (polygon->Node(i) >= 1 && polygon->Node(i) <= mesh->NbNodes())
                side.vertices.push_back(firstVertex + polygon->Node(i) - 1);
        sides[out.id(edge) - 1].push_back(std::move(side));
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
        return areHalves(out.faces[along[0].face], out.faces[along[1].face]) ? LAM_EDGE_SEAM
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

    void addEdge(const TopoDS_Edge &shape, int id) {
        if (BRep_Tool::Degenerated(shape))
            return;
        const std::vector<Side> &along = sides[id - 1];
        lam_edge edge{};
        edge.id = static_cast<uint64_t>(id);
        edge.first_point = static_cast<uint32_t>(out.edgePoints.size());
        addPoints(shape, along);
        edge.point_count = static_cast<uint32_t>(out.edgePoints.size()) - edge.first_point;
        if (edge.point_count == 0)
            return;
        edge.edge_class = classify(along);
        for (; edge.face_count < 2 && edge.face_count < along.size(); edge.face_count++)
            edge.faces[edge.face_count] = along[edge.face_count].face;
        if (BRep_Tool::IsGeometric(shape))
            describeCurve(BRepAdaptor_Curve(shape), edge);
        out.edges.push_back(edge);
    }
};

OcctShape::OcctShape(const TopoDS_Shape &shape, double quality) {
    if (!(quality >= 0.1 && quality <= 100))
        throw Standard_Failure("the quality must be from 0.1 to 100");
    if (shape.IsNull())
        return;
    for (size_t kind = 0; kind < shapeTypes.size(); kind++)
        TopExp::MapShapes(shape, shapeTypes[kind], subShapes[kind]);
    facesById.resize(all(LAM_OWNER_FACE).Extent());

    const double deflection = std::max(0.001 * sizeOf(shape) / quality, Precision::Confusion());
    const double sideAngle = 15 * degree / std::sqrt(quality);
    /* BRepMesh cuts curves at half the angle that it is given. */
    const BRepMesh_IncrementalMesh mesher(shape, deflection, false, 2 * sideAngle, true);

    Builder builder(*this, deflection, sideAngle);
    builder.addFaces(shape);
    builder.addEdgesAndCorners();
}

void OcctShape::setColor(const TopoDS_Shape &subShape, lam_color color) {
    for (TopExp_Explorer face(subShape, TopAbs_FACE); face.More(); face.Next())
        if (const uint64_t faceId = id(face.Current()))
            for (const uint32_t index : facesById[faceId - 1])
                faces[index].color = color;
}

lam_shape_desc OcctShape::desc() const {
    lam_shape_desc result{};
    result.struct_size = sizeof result;
    result.vertex_count = positions.size() / 3;
    result.double_positions = positions.data();
    result.normals = normals.data();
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
    return result;
}

TopoDS_Shape OcctShape::subShape(uint32_t kind, uint64_t id) const {
    if (kind < LAM_OWNER_SOLID || kind > LAM_OWNER_VERTEX || id < 1 ||
        id > static_cast<uint64_t>(all(kind).Extent()))
        return {};
    return all(kind)(static_cast<int>(id));
}

uint64_t OcctShape::id(const TopoDS_Shape &subShape) const {
    for (size_t kind = 0; kind < shapeTypes.size() && !subShape.IsNull(); kind++)
        if (shapeTypes[kind] == subShape.ShapeType())
            return static_cast<uint64_t>(subShapes[kind].FindIndex(subShape));
    return 0;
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
