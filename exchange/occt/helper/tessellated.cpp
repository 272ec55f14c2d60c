#include "exchange/occt/helper/tessellated.hpp"

#include "exchange/occt/helper/channel.hpp"
#include "exchange/occt/helper/step_geometry.hpp"

#include <BRep_Builder.hxx>
#include <Poly_PolygonOnTriangulation.hxx>
#include <Poly_Triangulation.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Face.hxx>
#include <TopoDS_Iterator.hxx>
#include <TopoDS_Shell.hxx>
#include <TopoDS_Solid.hxx>
#include <TopoDS_Vertex.hxx>
#include <TopoDS_Wire.hxx>

#include <algorithm>
#include <set>

namespace helper {
namespace {

bool isTessellatedBody(const Value &item) {
    return item.is("TESSELLATED_SOLID") || item.is("TESSELLATED_SHELL");
}

bool isTriangulated(const Value &item) {
    return item.hasTypeWith("TRIANGULATED_");
}

/* Some files give each body both ways. */
bool hasExactTwin(const StepText &file, const Value &representation) {
    for (const size_t side : {2, 3})
        for (const Value &link :
             file.referring("SHAPE_REPRESENTATION_RELATIONSHIP", side, representation.id()))
            for (const Value &item : itemsOf(link[5 - side]).entities())
                if (item.hasTypeWith("BREP") || item.is("SHELL_BASED_SURFACE_MODEL"))
                    return true;
    return false;
}

/* The first colour that a style leads to, and its transparency. */
void readStyle(const Value &style, int depth, lam_color &color, float &opacity) {
    const auto fraction = [&](size_t i) { return std::clamp(float(style[i].real()), 0.F, 1.F); };
    if (style.is("COLOUR_RGB") && color.a == 0)
        color = {fraction(1), fraction(2), fraction(3), 1};
    if (style.is("SURFACE_STYLE_TRANSPARENT"))
        opacity = std::max(1 - fraction(0), 1e-6F);
    if (depth == 8 || style.is("CURVE_STYLE"))
        return;
    for (const Value &parameter : style.items())
        for (const Value &inner : parameter.entities())
            readStyle(inner, depth + 1, color, opacity);
}

lam_color colorOf(const StepText &file, const Value &item, lam_color fallback) {
    lam_color color{};
    float opacity = 1;
    for (const char *type : {"OVER_RIDING_STYLED_ITEM", "STYLED_ITEM"})
        for (const Value &styled : file.referring(type, 2, item.id()))
            for (const Value &style : styled[1].entities())
                readStyle(style, 0, color, opacity);
    color.a *= opacity;
    return color.a > 0 ? color : fallback;
}

/* Makes a body of faces that are only triangles. Its edges are found where the faces end: the sides
 * of triangles that a face has only once, joined for as long as the face beyond stays the same. */
class BodyMaker {
  public:
    TopoDS_Face addFace(const Facets &facets) {
        Face &face = faces.emplace_back();
        face.mesh = new Poly_Triangulation(int(facets.points.size()), int(facets.triangles.size()),
                                           false, !facets.normals.empty());
        std::vector<int> welded;
        for (const gp_XYZ &point : facets.points) {
            welded.push_back(weld(point));
            const int node = int(welded.size());
            face.nodes[welded.back()] = node;
            face.mesh->SetNode(node, point);
            if (const gp_XYZ *n = facets.normals.empty() ? nullptr : &facets.normals[node - 1])
                face.mesh->SetNormal(node, gp_Vec3f(float(n->X()), float(n->Y()), float(n->Z())));
        }
        int number = 0;
        for (const auto &[a, b, c] : facets.triangles) {
            face.mesh->SetTriangle(++number, Poly_Triangle(int(a + 1), int(b + 1), int(c + 1)));
            for (const auto &[from, to] : {std::pair(a, b), std::pair(b, c), std::pair(c, a)})
                if (welded[from] != welded[to] && face.rim.erase({welded[to], welded[from]}) == 0)
                    face.rim.emplace(welded[from], welded[to]);
        }
        builder.MakeFace(face.shape, face.mesh);
        builder.MakeWire(face.wire);
        return face.shape;
    }

    TopoDS_Shape finish(bool isSolid) {
        for (size_t i = 0; i < faces.size(); i++)
            for (const Side &side : faces[i].rim)
                owners[side] = i;
        for (size_t i = 0; i < faces.size(); i++)
            addEdges(i);
        TopoDS_Shell shell;
        builder.MakeShell(shell);
        for (Face &face : faces) {
            builder.Add(face.shape, face.wire);
            builder.Add(shell, face.shape);
        }
        if (!isSolid)
            return shell;
        TopoDS_Solid solid;
        builder.MakeSolid(solid);
        builder.Add(solid, shell);
        return solid;
    }

  private:
    using Side = std::pair<int, int>;
    struct Face {
        TopoDS_Face shape;
        TopoDS_Wire wire;
        Handle(Poly_Triangulation) mesh;
        std::map<int, int> nodes; /* By welded point. */
        std::set<Side> rim;
    };
    static constexpr size_t nobody = SIZE_MAX;

    BRep_Builder builder;
    std::vector<Face> faces;
    std::map<std::array<double, 3>, int> points;
    std::map<int, TopoDS_Vertex> corners;
    std::map<Side, size_t> owners;

    int weld(const gp_XYZ &point) {
        const std::array key = {point.X(), point.Y(), point.Z()};
        return points.try_emplace(key, int(points.size())).first->second;
    }

    void addEdges(size_t own) {
        std::map<size_t, std::multimap<int, int>> byNeighbour;
        for (const auto &[from, to] : faces[own].rim) {
            const auto beyond = owners.find({to, from});
            const size_t other = beyond == owners.end() ? nobody : beyond->second;
            if (other > own)
                byNeighbour[other].emplace(from, to);
        }
        for (auto &[other, sides] : byNeighbour) {
            std::set<int> starts; /* Of the chains that are no loops. */
            for (const auto &[from, to] : sides)
                starts.insert(from);
            for (const auto &[from, to] : sides)
                starts.erase(to);
            while (!sides.empty()) {
                std::vector chain = {starts.empty() ? sides.begin()->first : *starts.begin()};
                starts.erase(chain[0]);
                while (const auto side = sides.extract(chain.back()))
                    chain.push_back(side.mapped());
                addEdge(chain, own, other);
            }
        }
    }

    void addEdge(const std::vector<int> &chain, size_t own, size_t other) {
        TopoDS_Edge edge;
        builder.MakeEdge(edge);
        for (const auto &[end, role] :
             {std::pair(chain.front(), TopAbs_FORWARD), std::pair(chain.back(), TopAbs_REVERSED)}) {
            if (corners[end].IsNull())
                builder.MakeVertex(corners[end], faces[own].mesh->Node(faces[own].nodes[end]),
                                   1e-7);
            builder.Add(edge, corners[end].Oriented(role));
        }
        for (const size_t number : {own, other}) {
            if (number == nobody)
                continue;
            Face &face = faces[number];
            TColStd_Array1OfInteger nodes(1, int(chain.size()));
            for (int i = 1; i <= nodes.Upper(); i++)
                nodes(i) = face.nodes[chain[i - 1]];
            const Handle(Poly_PolygonOnTriangulation) polygon =
                new Poly_PolygonOnTriangulation(nodes);
            builder.UpdateEdge(edge, polygon, face.mesh);
            builder.Add(face.wire, number == own ? edge : edge.Reversed());
        }
    }
};

void fill(TopoDS_Shape placeholder, const TopoDS_Shape &body) {
    placeholder.Free(true);
    while (placeholder.NbChildren() > 0)
        BRep_Builder().Remove(placeholder, TopoDS_Iterator(placeholder).Value());
    BRep_Builder().Add(placeholder, body);
}

} // namespace

std::vector<TessellatedBody> replaceTessellatedBodies(const StepText &file, std::string &text) {
    std::vector<TessellatedBody> bodies;
    std::map<EntityId, std::string> changes;
    EntityId last = file.lastId();
    const auto add = [&](const std::string &entity) {
        changes[++last] = entity;
        return '#' + std::to_string(last);
    };
    for (const Value &holder : file.ofType("TESSELLATED_SHAPE_REPRESENTATION")) {
        if (holder.is("DRAUGHTING_MODEL") || hasExactTwin(file, holder))
            continue;
        std::string items;
        const size_t before = bodies.size();
        for (const Value &item : itemsOf(holder).entities()) {
            if (isTriangulated(item) || (isTessellatedBody(item) && !item[2])) {
                const std::string point = add("CARTESIAN_POINT('',(0.,0.,0.))");
                items += ',' + add("GEOMETRIC_SET(" + std::string(item[0].written()) + ",(" +
                                   point + "))");
                bodies.push_back({last, item, contextOf(holder)});
            } else if (!item.hasTypeWith("TESSELLATED_")) {
                items += ",#" + std::to_string(item.id());
            } else if (!isTessellatedBody(item)) {
                warn({"tessellated items such as a ", item.types()[0], " are left out"});
            }
        }
        if (bodies.size() > before)
            changes[holder.id()] = "SHAPE_REPRESENTATION('',(" + items.substr(1) + "),#" +
                                   std::to_string(contextOf(holder).id()) + ")";
    }
    if (!bodies.empty())
        text = file.rewritten(changes);
    return bodies;
}

void fillPlaceholders(const StepText &file, const std::vector<TessellatedBody> &bodies,
                      std::map<EntityId, TopoDS_Shape> &shapes, Model &model) {
    for (const auto &[placeholder, body, context] : bodies) {
        if (shapes[placeholder].IsNull() || shapes[placeholder].ShapeType() != TopAbs_COMPOUND)
            continue;
        GeometryReader geometry(context);
        BodyMaker maker;
        const lam_color usual = colorOf(file, body, {});
        for (const Value &item : (isTriangulated(body) ? body : body[1]).entities()) {
            const Facets facets = isTriangulated(item) ? geometry.facets(item) : Facets();
            if (facets.triangles.empty())
                continue;
            shapes[item.id()] = maker.addFace(facets);
            if (const lam_color color = colorOf(file, item, usual); color.a > 0)
                model.faceColors.Bind(shapes[item.id()], color);
        }
        shapes[body.id()] = maker.finish(body.is("TESSELLATED_SOLID"));
        fill(shapes[placeholder], shapes[body.id()]);
    }
}

} // namespace helper
