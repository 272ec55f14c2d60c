/** Converts Open CASCADE's shapes and values to Lamina's, and maps picks back to sub-shapes.
 *  To show a shape that is edited, see lamina_occt_object.hpp; for a document, lamina_xcaf.hpp.
 *
 *  This adapter comes as source, so that it uses your build of Open CASCADE, 7.6 or later. This
 *  header needs only lamina_occt.cpp, C++17, TKMesh and the toolkits below that. */
#pragma once
#include <lamina/pick.h>

#include <NCollection_IndexedMap.hxx>
#include <Poly_Triangulation.hxx>
#include <Quantity_ColorRGBA.hxx>
#include <TopTools_ShapeMapHasher.hxx>
#include <TopoDS_Face.hxx>
#include <gp_Ax3.hxx>

#include <array>
#include <memory>
#include <unordered_map>
#include <vector>

namespace lamina {

/** Of a gp_Pnt, a gp_Vec, a gp_Dir or a gp_XYZ. */
template <class Coordinates> lam_vec3 toVec3(const Coordinates &xyz) {
    return {xyz.X(), xyz.Y(), xyz.Z()};
}
inline gp_Pnt toPoint(lam_vec3 point) {
    return {point.x, point.y, point.z};
}

/** Open CASCADE's colours are linear, and Lamina's sRGB. The result is never all zero. */
lam_color toColor(const Quantity_ColorRGBA &color);
lam_color toColor(const Quantity_Color &color);

/** The second puts an object's xy plane on a frame's, as a sketch needs. */
lam_transform toTransform(const gp_Trsf &transform);
lam_transform toTransform(const gp_Ax3 &frame);

/** A gp_Trsf holds no uneven scale and no shear. Throws for a transform that flattens. */
gp_Trsf toTrsf(const lam_transform &transform);

/** The kind of owner, and so the selection mode, for a type of sub-shape, and the other way round.
 *  A composite solid counts as a compound. TopAbs_SHAPE goes with LAM_OWNER_OBJECT. */
lam_owner_kind toOwnerKind(TopAbs_ShapeEnum type);
TopAbs_ShapeEnum toShapeType(uint32_t kind);

struct OcctOptions {
    double quality = 1; /**< As in lam_read_desc. */
    /** The length of which a facet may stray 0.1%, if that is more than the shape's own size. Give
     *  the size of a whole part when you convert its bodies one by one. */
    double size = 0;
    /** Makes each id the sub-shape's number in TopExp::MapShapes() for its type. That is quicker,
     *  but only for a shape that is never rebuilt: an edit gives the numbers to other faces. */
    bool numbered = false;

    /** The most that a facet strays, as a length, and the most that a curve turns from one facet to
     *  the next, in degrees. Each is taken from `quality` where it is 0. A deflection below a
     *  millionth of the shape's size counts as that. */
    double deflection = 0, angle = 0;
    /** Lays a texture on each face, this many times along its u and its v. 0 gives no texture
     *  coordinates. */
    double textureRepeatU = 0, textureRepeatV = 0;
    /** How many lines an OcctObject draws each way on a curved face. */
    int isolines = 0;
    static constexpr int mostIsolines = 1000;
};

/** A place in the triangulation of a face. */
struct OcctFacet {
    TopoDS_Face face;
    Handle(Poly_Triangulation) mesh;
    int triangle = 0;                /**< Its number in `mesh`, from 1. */
    std::array<double, 3> weights{}; /**< Of that triangle's nodes. */
    gp_Pnt2d uv;                     /**< If the mesh has such nodes. */
};

/** The triangles, faces, edges and corners of one TopoDS_Shape, in the shape's own place. Keep it
 *  for as long as picks need mapping back.
 *
 *  The id of a sub-shape is a fingerprint of its geometry and of its place within
 *  the shape, and is never 0. So after a rebuild, even one from scratch, whatever is unchanged has
 *  its old id, and the id of whatever was changed, moved or removed is gone. Giving the whole shape
 *  another location changes no id. */
class OcctShape {
  public:
    /** Meshes the shape where its triangulation is missing or too coarse, which changes it as
     *  BRepMesh does. A face that is only a triangulation keeps its normals and texture
     *  coordinates. Throws what Open CASCADE throws. */
    OcctShape(const TopoDS_Shape &shape, const OcctOptions &options);
    explicit OcctShape(const TopoDS_Shape &shape, double quality = 1)
        : OcctShape(shape, OcctOptions{quality}) {}

    /** Colours the faces of the shape or of any sub-shape, for later calls of create(). */
    void setColor(const TopoDS_Shape &subShape, lam_color color);

    /** Makes a Lamina shape, which the caller owns. */
    [[nodiscard]] lam_status create(lam_shape **out) const {
        const lam_shape_desc description = desc();
        return lam_shape_create(&description, out);
    }

    /** The same as plain arrays, which last as long as this object. */
    [[nodiscard]] lam_shape_desc desc() const;

    /** The sub-shape with this id, such as a picked owner's; a null shape if there is none. */
    [[nodiscard]] TopoDS_Shape subShape(uint32_t kind, uint64_t id) const;

    /** The id of a sub-shape; 0 if it is not in the shape. */
    [[nodiscard]] uint64_t id(const TopoDS_Shape &subShape) const;

    /** How many faces with an area Open CASCADE could not mesh. They have no triangles. */
    [[nodiscard]] size_t unmeshedFaceCount() const;

    /** Where a hit on a shape that was made of this one lies. The face is null without a triangle.
     */
    [[nodiscard]] OcctFacet facet(const lam_hit &hit) const;

    /** What each of desc()'s faces was made of. */
    struct FaceMesh {
        TopoDS_Face face;
        Handle(Poly_Triangulation) mesh; /**< Null if there is none. */
        bool isFlipped;                  /**< Its triangles were turned over. */
    };
    [[nodiscard]] const std::vector<FaceMesh> &meshes() const {
        return faceMeshes;
    }

    /** The sub-shapes of one kind, numbered from 1. The vectors go by number, less one. */
    struct SubShapes {
        NCollection_IndexedMap<TopoDS_Shape, TopTools_ShapeMapHasher> shapes;
        std::vector<uint64_t> ids;
        std::vector<uint64_t> fingerprints; /**< The ids that they had at first. */
        std::vector<uint64_t> names; /**< The application's ids, which may repeat; or empty. */
        std::unordered_map<uint64_t, int> numbers; /**< By id. */
    };
    [[nodiscard]] const SubShapes &all(uint32_t kind) const {
        return subShapes.at(kind - LAM_OWNER_SOLID);
    }

    /** Gives the sub-shapes of a kind other ids, which differ and are not 0. See carryIds(). */
    void setIds(uint32_t kind, std::vector<uint64_t> ids, std::vector<uint64_t> names);

  private:
    class Builder;

    void assignIds(const TopoDS_Shape &shape, const OcctOptions &options);

    std::array<SubShapes, LAM_OWNER_COMPOUND> subShapes;
    std::vector<FaceMesh> faceMeshes;
    std::vector<lam_aggregate> aggregates;
    std::vector<uint32_t> aggregateMembers;
    std::vector<double> positions;
    std::vector<float> normals, uvs;
    std::vector<uint32_t> indices;
    std::vector<lam_solid> solids;
    std::vector<lam_face> faces;
    std::vector<lam_edge> edges;
    std::vector<lam_vec3> edgePoints;
    std::vector<lam_vertex> corners;
    std::vector<lam_surface> surfaces;
    std::vector<lam_curve> curves;
    std::vector<std::shared_ptr<const std::vector<double>>> splines; /* What those point to. */
    std::vector<std::vector<uint32_t>> facesByNumber; /* Two solids may share a face. */
};

} // namespace lamina
