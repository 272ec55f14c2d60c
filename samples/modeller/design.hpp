// The modeller's document: a wedge, a boss with a bore on one of its faces, and fillets.
// Nothing here draws. What would give no valid solid throws.
#pragma once
#include <BRepBuilderAPI_MakeShape.hxx>
#include <TopoDS_Face.hxx>
#include <gp_Ax3.hxx>
#include <gp_Pnt2d.hxx>

#include <array>
#include <memory>
#include <vector>

// A modelling step that has succeeded. It knows what became of each face and edge.
using Step = std::unique_ptr<BRepBuilderAPI_MakeShape>;

enum Size { Width, Height, Bore, Depth, SizeCount };

// A rectangle with a circle in its middle. Its constraints leave only the sizes free, so it needs
// no solver.
struct Boss {
    gp_Ax3 plane;
    gp_Pnt2d corner; // The lower left one, which is fixed.
    std::array<double, SizeCount> sizes{};

    // Gives it two opposite corners. Returns false, and changes nothing, if they span no area.
    bool span(const gp_Pnt2d &a, const gp_Pnt2d &b);
    void check() const;
    [[nodiscard]] Step addTo(const TopoDS_Shape &shape) const;
};

struct Fillet {
    static constexpr double radius = 3;
    TopoDS_Shape input; // The shape that its edges were picked on.
    std::vector<TopoDS_Shape> edges;

    [[nodiscard]] Step addTo(const TopoDS_Shape &shape) const;
};

struct Design {
    Boss boss;
    std::vector<Fillet> fillets;

    [[nodiscard]] static TopoDS_Shape wedge();
    [[nodiscard]] TopoDS_Shape build() const;
};

// A frame in the middle of a flat face, whose Z points out and whose X is level.
gp_Ax3 planeOf(const TopoDS_Face &face);
