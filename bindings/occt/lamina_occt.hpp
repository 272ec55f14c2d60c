/** Shows Open CASCADE shapes in Lamina, and maps picks back to their sub-shapes.
 *
 *  This adapter comes as source, so that it uses your build of Open CASCADE, 7.6 or later: add
 *  lamina_occt.cpp to your program. It needs C++17, TKMesh and the toolkits below that. */
#pragma once
#include <lamina/shape.h>

#include <NCollection_IndexedMap.hxx>
#include <TopTools_ShapeMapHasher.hxx>
#include <TopoDS_Shape.hxx>

#include <array>
#include <memory>
#include <unordered_map>
#include <vector>

namespace lamina {

struct OcctOptions {
    double quality = 1; /**< As in lam_read_desc. */
    /** The length of which a facet may stray 0.1%, if that is more than the shape's own size. Give
     *  the size of a whole part when you convert its bodies one by one. */
    double size = 0;
    /** Makes each id the sub-shape's number in TopExp::MapShapes() for its type. That is quicker,
     *  but only for a shape that is never rebuilt: an edit gives the numbers to other faces. */
    bool numbered = false;
};

/** The triangles, faces, edges and corners of one TopoDS_Shape, in the shape's own place. Keep it
 *  for as long as picks need mapping back.
 *
 *  The id of a solid, face, edge or vertex is a fingerprint of its geometry and of its place within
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

    /** The id of a solid, face, edge or vertex; 0 if it is not in the shape. */
    [[nodiscard]] uint64_t id(const TopoDS_Shape &subShape) const;

    /** How many faces with an area Open CASCADE could not mesh. They have no triangles. */
    [[nodiscard]] size_t unmeshedFaceCount() const;

  private:
    class Builder;

    /* The sub-shapes of one type, numbered from 1. */
    struct SubShapes {
        NCollection_IndexedMap<TopoDS_Shape, TopTools_ShapeMapHasher> shapes;
        std::vector<uint64_t> ids;                 /* By number, less one. */
        std::unordered_map<uint64_t, int> numbers; /* By id. */
    };
    [[nodiscard]] const SubShapes &all(uint32_t kind) const {
        return subShapes[kind - LAM_OWNER_SOLID];
    }
    void assignIds(const TopoDS_Shape &shape, bool numbered);

    std::array<SubShapes, 4> subShapes;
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
