/* What the steps of lamina-occt hand on: a request is imported as a model, whose tree is sent and
 * whose parts are then healed, meshed and sent. */
#pragma once
#include <lamina/shape.h>

#include <NCollection_DataMap.hxx>
#include <NCollection_Map.hxx>
#include <Standard_Failure.hxx>
#include <Standard_Version.hxx>
#include <TDF_Label.hxx>
#include <TDocStd_Document.hxx>
#include <TopTools_ShapeMapHasher.hxx>
#include <TopoDS_Shape.hxx>

#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <vector>

namespace helper {

struct Request {
    std::string format;
    double quality;
    std::string folder;
    uint64_t maxObjects, maxDepth;
    bool wantsProperties, wantsAnnotations;
};

template <class T> using ByShape = NCollection_DataMap<TopoDS_Shape, T, TopTools_ShapeMapHasher>;
using Colors = ByShape<lam_color>;

/* The components that lead down to one occurrence of a part or a subassembly, in any order. */
using Occurrence = std::vector<TDF_Label>;

/* A face, an edge or a vertex of a part that was sent. */
struct Piece {
    uint64_t id;
    uint32_t part, kind;
    bool standsAlone; /* It is not there as the border of another. */
};

/* What became of the faces, edges and vertices that annotations, views and layers name, and of
 * hidden faces. */
struct Landmarks {
    /* By TShape, as transferred. Meshing adds no key, and takes the lock for anything else. */
    std::unordered_map<const void *, std::vector<Piece>> pieces;
    std::unordered_map<uint32_t, size_t> pieceCounts; /* By part, of all that stand alone. */
    std::mutex lock;
};

struct Markup;

/* An XCAF document, and what Open CASCADE does not put in one. */
struct Model {
    Handle(TDocStd_Document) document;
    ByShape<std::string> bodyNames;
    NCollection_Map<TopoDS_Shape, TopTools_ShapeMapHasher> hiddenShapes;
    std::vector<Occurrence> hiddenOccurrences;
    std::vector<const void *> hiddenFaces; /* Landmarks, in bodies whose other faces show. */
    Colors faceColors;                     /* Of tessellated faces, without their locations. */
    std::vector<std::shared_ptr<Markup>> markups;
    Landmarks landmarks;
    bool hasLooseFaces = false; /* The format saves a solid as faces that share no edges. */
};

/* What becomes one lam_shape. It holds nothing of the document, which threads may not touch. */
struct Part {
    std::vector<TopoDS_Shape> bodies;
    std::string name;
    lam_color color;
    std::shared_ptr<const Colors> colors; /* Of faces that have their own. */
    double size;                          /* Of the larger part that it belongs to, or 0. */
    bool hasLooseFaces;
    std::vector<lam_transform> turns; /* Of its occurrences, if properties are wanted. */
};

/* Any other failure is a std::runtime_error with a message for the user, or a Standard_Failure. */
struct PastLimit : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline const char *messageOf(const Standard_Failure &failure) {
#if OCC_VERSION_MAJOR >= 8
    return failure.what();
#else
    return failure.GetMessageString();
#endif
}

} // namespace helper
