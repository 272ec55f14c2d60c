/* Measures agree with Open CASCADE's BRepExtrema and BRepGProp, on seeded random features of the
 * STEP files under $LAMINA_TEST_DATA. LAMINA_TEST_FULL takes more files and more features. */
#include "lamina_occt.hpp"
#include "occt_checks.hpp"

#include <BRepAdaptor_Curve.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakeVertex.hxx>
#include <BRepExtrema_DistShapeShape.hxx>
#include <BRep_Tool.hxx>
#include <GCPnts_AbscissaPoint.hxx>
#include <GeomConvert.hxx>
#include <Geom_BSplineSurface.hxx>
#include <Geom_ToroidalSurface.hxx>
#include <Message.hxx>
#include <Message_Messenger.hxx>
#include <STEPControl_Reader.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <gp_Ax1.hxx>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <random>
#include <string>
#include <vector>

namespace {

const bool isFull = std::getenv("LAMINA_TEST_FULL") != nullptr;

struct Part {
    TopoDS_Shape solid;
    lamina::OcctShape converted;
    lamina::Shape shape;

    explicit Part(const TopoDS_Shape &given) : solid(given), converted(given) {
        const lam_shape_desc desc = converted.desc();
        shape = lamina::make<lam_shape_create>(&desc);
    }
};

/* The same thing to both libraries. */
struct Pick {
    TopoDS_Shape shape;
    lamina::Object object;
    lam_feature feature{};
};

double toleranceOf(const TopoDS_Shape &shape) {
    return std::max(BRep_Tool::MaxTolerance(shape, TopAbs_VERTEX),
                    BRep_Tool::MaxTolerance(shape, TopAbs_EDGE));
}

double sizeOf(const Part &part) {
    const lam_box box = lam_shape_box(part.shape);
    return lam_vec3_length(lam_vec3_subtract(box.max, box.min));
}

bool liesOn(const TopoDS_Shape &shape, lam_vec3 point, double tolerance) {
    const TopoDS_Shape vertex = BRepBuilderAPI_MakeVertex(lamina::toPoint(point));
    return BRepExtrema_DistShapeShape(vertex, shape).Value() <= tolerance;
}

class Trial {
  public:
    explicit Trial(const char *file) : name(file) {
        STEPControl_Reader reader;
        const char *data = std::getenv("LAMINA_TEST_DATA");
        CHECK(reader.ReadFile((std::string(data ? data : "") + "/models/" + name).c_str()) ==
              IFSelect_RetDone);
        reader.TransferRoots();
        for (TopExp_Explorer it(reader.OneShape(), TopAbs_SOLID); it.More(); it.Next())
            solids.push_back(it.Current());
        CHECK(!solids.empty());
    }

    /* Half of the pairs are as in the file, where much is parallel or touches, and half askew. */
    void compareDistances(int count) {
        for (int i = 0; i < count; i++) {
            const Part &first = anyPart();
            const Part &second = i % 4 == 0 ? first : anyPart();
            const Pick a = pick(first, anyKind(first), {});
            const Pick b = pick(second, anyKind(second), i % 2 ? askew(first, second) : gp_Trsf());
            compareDistance(a, b, 1e-7 * std::max(sizeOf(first), sizeOf(second)));
        }
    }

    void compareSizes(int count) {
        for (int i = 0; i < count; i++) {
            const Part &part = anyPart();
            const bool isNew = i < count / 4 && i < static_cast<int>(solids.size());
            const lam_feature_kind kind = i % 2 ? LAM_FEATURE_FACE : LAM_FEATURE_EDGE;
            compareSize(pick(part, isNew ? LAM_FEATURE_PART : kind, askew(part, part)),
                        sizeOf(part));
        }
    }

    void report() const {
        std::printf("%s: %d compared, %d approximate, %d nearer than BRepExtrema found\n",
                    name.c_str(), compared, approximate, nearer);
        std::fflush(stdout);
        CHECK(10 * approximate <= compared);
    }

  private:
    std::string name;
    std::vector<TopoDS_Shape> solids;
    std::map<size_t, Part> parts;
    std::mt19937 random{16}; // NOLINT(cert-msc32-c,cert-msc51-cpp): the same pairs in every run.
    int compared = 0, approximate = 0, nearer = 0;

    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(random()) / std::mt19937::max();
    }

    gp_Vec anyVector(double reach) {
        return gp_Vec{between(-reach, reach), between(-reach, reach), between(-reach, reach)};
    }

    const Part &anyPart() {
        const size_t index = random() % solids.size();
        return parts.try_emplace(index, solids[index]).first->second;
    }

    /* BRepExtrema takes too long over solids with many faces. */
    lam_feature_kind anyKind(const Part &part) {
        const auto draw = random() % 12;
        if (draw == 0 && part.converted.desc().face_count < 20)
            return LAM_FEATURE_PART;
        return draw < 7 ? LAM_FEATURE_FACE : draw < 11 ? LAM_FEATURE_EDGE : LAM_FEATURE_VERTEX;
    }

    /* Turns one part, and brings it close to another. */
    gp_Trsf askew(const Part &fixed, const Part &moved) {
        const gp_Pnt from = lamina::toPoint(lam_box_center(lam_shape_box(moved.shape)));
        const gp_Pnt to = lamina::toPoint(lam_box_center(lam_shape_box(fixed.shape)));
        gp_Trsf turn;
        const gp_Ax1 axis(from, anyVector(1));
        turn.SetRotation(axis, between(0, 3));
        gp_Trsf move;
        move.SetTranslation(gp_Vec(from, to) + anyVector(sizeOf(fixed) / 4));
        return move * turn;
    }

    Pick pick(const Part &part, lam_feature_kind kind, const gp_Trsf &place) {
        Pick picked{part.solid, lamina::make<lam_object_create_shape>(part.shape)};
        lamina::call<lam_object_set_transform>(picked.object, lamina::toTransform(place));
        const lam_topology *t = nullptr;
        lamina::call<lam_shape_get_topology>(part.shape, &t);
        auto index = static_cast<uint32_t>(random());
        if (kind == LAM_FEATURE_FACE)
            picked.shape =
                part.converted.subShape(LAM_OWNER_FACE, t->faces[index %= t->face_count].id);
        else if (kind == LAM_FEATURE_EDGE)
            picked.shape =
                part.converted.subShape(LAM_OWNER_EDGE, t->edges[index %= t->edge_count].id);
        else if (kind == LAM_FEATURE_VERTEX)
            picked.shape =
                part.converted.subShape(LAM_OWNER_VERTEX, t->corners[index %= t->corner_count].id);
        picked.shape.Move(place);
        picked.feature.object = picked.object;
        picked.feature.kind = kind;
        picked.feature.index = index;
        return picked;
    }

    static lam_measures measure(const Pick &a, const Pick *b) {
        lam_measures measures{};
        measures.struct_size = sizeof measures;
        lamina::call<lam_measure>(&a.feature, b ? &b->feature : nullptr, &measures);
        return measures;
    }

    void expectNear(const char *what, const Pick &picked, const lam_value &found, double truth,
                    double tolerance) {
        compared++;
        approximate += found.is_exact ? 0 : 1;
        if (found.is_known && std::abs(found.value - truth) <= tolerance + found.error)
            return;
        std::fprintf(
            stderr,
            "%s: comparison %d, the %s of feature %u of kind %d: %.10g ± %.2g, not %.10g ± %.2g\n",
            name.c_str(), compared, what, picked.feature.index, picked.feature.kind, found.value,
            found.error, truth, tolerance);
        failures++;
    }

    /* BRepExtrema can miss the least distance. A smaller one is right if its ends are on the two.
     */
    void compareDistance(const Pick &a, const Pick &b, double precision) {
        const lam_value found = measure(a, &b).values[LAM_QUANTITY_DISTANCE];
        const double tolerance = precision + toleranceOf(a.shape) + toleranceOf(b.shape);
        double truth = BRepExtrema_DistShapeShape(a.shape, b.shape).Value();
        if (found.value < truth - tolerance && liesOn(a.shape, found.from, tolerance) &&
            liesOn(b.shape, found.to, tolerance)) {
            truth = lam_vec3_length(lam_vec3_subtract(found.to, found.from));
            nearer++;
        }
        CHECK(found.is_exact);
        expectNear("distance", a, found, truth, tolerance);
    }

    /* A file's edges lie on its faces only to a tolerance, and the two libraries bridge that gap
     * in different ways. */
    void compareSize(const Pick &picked, double size) {
        const lam_measures found = measure(picked, nullptr);
        if (picked.feature.kind == LAM_FEATURE_EDGE) {
            /* BRepGProp's rule for lengths is not adaptive, and misses by 1e-5 on splines. */
            const BRepAdaptor_Curve curve(TopoDS::Edge(picked.shape));
            const double length = GCPnts_AbscissaPoint::Length(curve, 1e-10);
            expectNear("length", picked, found.values[LAM_QUANTITY_LENGTH], length, 1e-6 * length);
            return;
        }
        GProp_GProps edges;
        BRepGProp::LinearProperties(picked.shape, edges);
        const double gaps = edges.Mass() * toleranceOf(picked.shape);
        GProp_GProps mass;
        BRepGProp::SurfaceProperties(picked.shape, mass, 1e-9);
        double share = 1e-6 + gaps / mass.Mass();
        expectNear("area", picked, found.values[LAM_QUANTITY_AREA], mass.Mass(),
                   share * mass.Mass());
        if (picked.feature.kind == LAM_FEATURE_PART) {
            mass = GProp_GProps();
            BRepGProp::VolumeProperties(picked.shape, mass, 1e-9);
            share = 1e-6 + gaps * size / 6 / mass.Mass();
            expectNear("volume", picked, found.values[LAM_QUANTITY_VOLUME], mass.Mass(),
                       share * mass.Mass());
        }
        for (int i = 0; i < 3; i++)
            expectNear("centre", picked, found.values[LAM_QUANTITY_X + i],
                       mass.CentreOfMass().Coord(i + 1), share * size);
    }
};

void measuresAgreeWithOpenCascade() {
    std::vector<const char *> files = {"fixture/rev-a.step", "step/as1-oc-214.stp",
                                       "step/nist_ctc_01_asme1_ap242.stp"};
    if (isFull)
        files.insert(files.end(),
                     {"step/abstract_pca.step", "step/box_sides_solidworks_inch.STEP",
                      "step/nist_ctc_05_asme1_ap242-e1.stp", "step/nist_ftc_06_asme1_ap242-e2.stp",
                      "step/promicro_pcb_fusion.step", "step/s1-c5-214/HEAD_FRONT.stp",
                      "step/s1-c5-214/MAINBODY_BACK.stp", "step/s1-c5-214/TAIL_TURBINE.stp"});
    for (const char *file : files) {
        Trial trial(file);
        trial.compareDistances(isFull ? 400 : 80);
        trial.compareSizes(isFull ? 80 : 20);
        trial.report();
    }
}

/* A torus as a closed spline, which the face covers but for rounding at the seam. */
void aFaceRightRoundAClosedSplineHasItsTrueArea() {
    const Handle(Geom_BSplineSurface) spline =
        GeomConvert::SurfaceToBSplineSurface(new Geom_ToroidalSurface(gp_Ax3(), 5, 1));
    double u1 = 0, u2 = 0, v1 = 0, v2 = 0;
    spline->Bounds(u1, u2, v1, v2);
    for (const double past : {-1e-15, 0.0, 1e-15}) {
        const Part part(BRepBuilderAPI_MakeFace(spline, u1 + past, u2 + past, v1 + past, v2 + past,
                                                Precision::Confusion()));
        const lamina::Object object = lamina::make<lam_object_create_shape>(part.shape);
        const lam_feature face{object, LAM_FEATURE_FACE};
        lam_measures found{sizeof found};
        lamina::call<lam_measure>(&face, nullptr, &found);
        CHECK(lam_shape_get_surface(part.shape, 0) != nullptr);
        CHECK(std::abs(found.values[LAM_QUANTITY_AREA].value / (20 * M_PI * M_PI) - 1) < 1e-5);
    }
}

} // namespace

int main() {
    if (!std::getenv("LAMINA_TEST_DATA"))
        return 77; /* Skipped. */
    Message::DefaultMessenger()->ChangePrinters().Clear();
    runTests({measuresAgreeWithOpenCascade, aFaceRightRoundAClosedSplineHasItsTrueArea});
}
