#include "exchange/occt/helper/healing.hpp"

#include <ShapeBuild_ReShape.hxx>
#include <ShapeFix_Face.hxx>
#include <ShapeFix_Shape.hxx>
#include <ShapeFix_Solid.hxx>
#include <ShapeFix_Wire.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS_Iterator.hxx>
#include <XSAlgo.hxx>
#include <XSAlgo_AlgoContainer.hxx>

namespace helper {
namespace {

struct Tolerances {
    double precision, largest;
};

/* The bodies that wait to be healed. Only the transfer writes to it. */
ByShape<Tolerances> &unhealed() {
    static ByShape<Tolerances> bodies;
    return bodies;
}

#if OCC_VERSION_HEX < 0x070700
class Deferral : public XSAlgo_AlgoContainer {
  public:
    TopoDS_Shape ProcessShape(const TopoDS_Shape &shape, double precision, double largest,
                              const char * /*resources*/, const char * /*sequence*/,
                              Handle(Standard_Transient) & /*history*/,
                              const Message_ProgressRange & /*progress*/,
                              bool /*nonManifold*/) const override {
        note(shape, {precision, largest});
        return shape;
    }

  private:
    static void note(const TopoDS_Shape &shape, Tolerances tolerances) {
        if (shape.IsNull())
            return;
        if (shape.ShapeType() != TopAbs_COMPOUND)
            unhealed().Bind(shape.Located(TopLoc_Location()), tolerances);
        else
            for (TopoDS_Iterator it(shape); it.More(); it.Next())
                note(it.Value(), tolerances);
    }
};
#endif

/* Returns what each sub-shape has become. The settings are those of a transfer. */
Handle(ShapeBuild_ReShape) fix(TopoDS_Shape &shape, Tolerances tolerances) {
    try {
        const Handle(ShapeFix_Shape) fixer = new ShapeFix_Shape(shape);
        fixer->SetPrecision(tolerances.precision);
        fixer->SetMaxTolerance(tolerances.largest);
        fixer->FixWireTool()->FixSameParameterMode() = 0;
        fixer->FixSolidTool()->CreateOpenSolidMode() = false;
        fixer->Perform();
        if (fixer->Shape().IsNull())
            return {};
        shape = fixer->Shape();
        return fixer->Context();
    } catch (const Standard_Failure &) {
        return {}; /* Faces that cannot be meshed as they are get a warning then. */
    }
}

} // namespace

void deferHealing() {
#if OCC_VERSION_HEX < 0x070700
    XSAlgo::Init();
    XSAlgo::SetAlgoContainer(new Deferral);
#endif
}

Healed heal(const TopoDS_Shape &body, const Colors &colors) {
    const TopLoc_Location &place = body.Location();
    const TopoDS_Shape own = body.Located(TopLoc_Location());
    std::vector<std::pair<TopoDS_Shape, lam_color>> painted;
    for (TopExp_Explorer face(own, TopAbs_FACE); face.More(); face.Next())
        if (const lam_color *color = colors.Seek(face.Current().Moved(place, false)))
            painted.emplace_back(face.Current(), *color);

    Healed healed{own, {}};
    Handle(ShapeBuild_ReShape) history;
    if (const Tolerances *tolerances = unhealed().Seek(own))
        history = fix(healed.shape, *tolerances);
    healed.shape.Move(place, false);
    for (const auto &[face, color] : painted) {
        const TopoDS_Shape faces = history.IsNull() ? face : history->Apply(face, TopAbs_FACE);
        for (TopExp_Explorer it(faces, TopAbs_FACE); it.More(); it.Next())
            healed.colors.emplace_back(it.Current().Moved(place, false), color);
    }
    return healed;
}

} // namespace helper
