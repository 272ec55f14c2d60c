/* Points, curves and triangles from the text of a STEP file, in millimetres. */
#pragma once
#include "exchange/occt/helper/step_text.hpp"

#include <gp_XYZ.hxx>

#include <array>

namespace helper {

struct Frame {
    gp_XYZ origin, x{1, 0, 0}, y{0, 1, 0}, z{0, 0, 1};

    [[nodiscard]] gp_XYZ turn(const gp_XYZ &v) const {
        return x * v.X() + y * v.Y() + z * v.Z();
    }
    [[nodiscard]] gp_XYZ place(const gp_XYZ &point) const {
        return origin + turn(point);
    }
};

struct Facets {
    std::vector<gp_XYZ> points;
    std::vector<gp_XYZ> normals; /* One for each point, or none. */
    std::vector<std::array<uint32_t, 3>> triangles;
};

/* How an annotation was drawn. */
struct Drawing {
    std::vector<gp_XYZ> lines, triangles; /* Two points for each, and three. */
    std::string text;                     /* What was given as letters rather than as strokes. */
    std::string unread;                   /* The type of an item that was left out, if any. */
    gp_XYZ right, up;                     /* The axes of its plane, or zero. */
};

/* Reads the items of representations that have one context. */
class GeometryReader {
  public:
    explicit GeometryReader(const Value &context);

    [[nodiscard]] double length(const Value &measure) const {
        return millimetres * measure.real();
    }
    [[nodiscard]] gp_XYZ point(const Value &cartesianPoint) const;
    [[nodiscard]] Frame frame(const Value &placement) const;

    /* Of a triangulated face or surface set, plain or complex. */
    Facets facets(const Value &item);

    /* Adds a callout, an occurrence, a set or a curve. */
    void draw(const Value &item, Drawing &out) {
        draw(item, {}, 0, out);
    }

  private:
    using Points = std::vector<gp_XYZ>;

    double millimetres, radians;
    std::map<EntityId, Points> lists; /* Many faces may share one. */

    const Points &coordinates(const Value &list);
    [[nodiscard]] Points conic(const Value &curve, double from, double to) const;
    [[nodiscard]] double angleOn(const Value &conic, const Value &trim) const;
    [[nodiscard]] Points trimmed(const Value &curve) const;
    [[nodiscard]] Points spline(const Value &curve) const;
    [[nodiscard]] Points polyline(const Value &curve) const;
    bool drawLeaf(const Value &item, const Frame &place, Drawing &out);
    void draw(const Value &item, Frame place, int depth, Drawing &out);
};

} // namespace helper
