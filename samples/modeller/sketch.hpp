// How a boss's sketch looks: its figures, constraints and dimensions, on a grid.
#pragma once
#include "design.hpp"

#include <lamina/lamina.hpp>

#include <optional>

class Sketch {
  public:
    // It shows below `parent`, whose instances so show it too.
    Sketch(lam_object *parent, const gp_Ax3 &plane);

    // Marks and returns the place in the plane that the pointer snaps to: a point of `solid`, or
    // else a crossing of the grid. There is none while the plane is seen edge on.
    std::optional<gp_Pnt2d> snap(const lam_pointer_event &event, lam_object *solid);
    void hideCursor();

    void show(const Boss &boss);

    // Leaves only the dimensions, as suits a sketch that has been extruded.
    void close();

    // Which size a dimension, or an instance of one, stands for.
    [[nodiscard]] std::optional<Size> sizeOf(const lam_object *object) const;

  private:
    void showProfile(const std::array<lam_vec3, 4> &corners, lam_vec3 center, double bore);
    void measure(Size size, lam_dimension_desc dimension);

    lamina::Object m_root, m_profile;
    lamina::Object m_grid, m_cursor, m_outline, m_circle, m_area;
    std::array<lamina::Object, 6> m_constraints;
    std::array<lamina::Object, SizeCount> m_dimensions;
};
