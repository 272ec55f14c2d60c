#include "exchange/occt/helper/step_geometry.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace helper {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr int sidesOfCircle = 64, chordsOfSpan = 8, deepestNesting = 16, highestDegree = 25;

gp_XYZ xyzOf(const Value &list) {
    std::vector<Value> numbers = list.items();
    numbers.resize(3);
    return {numbers[0].real(), numbers[1].real(), numbers[2].real()};
}

gp_XYZ unitOr(const gp_XYZ &v, const gp_XYZ &fallback) {
    const double length = v.Modulus();
    return length > 1e-9 && std::isfinite(length) ? v / length : fallback;
}

/* STEP counts from 1. Those out of range are dropped. */
std::vector<uint32_t> indicesOf(const Value &list, size_t count) {
    std::vector<uint32_t> indices;
    for (const Value &item : list.items())
        if (const double index = item.real(); index >= 1 && index <= static_cast<double>(count))
            indices.push_back(static_cast<uint32_t>(index) - 1);
    return indices;
}

void addTriangles(const Value &runs, bool areFans, Facets &out) {
    for (const Value &run : runs.items()) {
        const std::vector<uint32_t> at = indicesOf(run, out.points.size());
        for (size_t i = 2; i < at.size(); i++) {
            std::array corners = {at[areFans ? 0 : i - 2], at[i - 1], at[i]};
            if (!areFans && i % 2 == 1)
                std::swap(corners[0], corners[1]);
            if (corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0])
                out.triangles.push_back(corners);
        }
    }
}

/* What an item is drawn from, if it only holds others. */
Value contentsOf(const Value &item) {
    if (item.hasTypeWith("CALLOUT") || item.hasTypeWith("_DIMENSION"))
        return item.attribute("DRAUGHTING_CALLOUT", 0, 1);
    if (item.hasTypeWith("_OCCURRENCE") || item.hasTypeWith("STYLED_ITEM") ||
        item.is("LEADER_CURVE") || item.is("PROJECTION_CURVE") || item.is("DIMENSION_CURVE"))
        return item.attribute("STYLED_ITEM", 1, 2);
    for (const char *type : {"TESSELLATED_GEOMETRIC_SET", "GEOMETRIC_SET", "GEOMETRIC_CURVE_SET",
                             "COMPOSITE_CURVE", "ANNOTATION_FILL_AREA", "COMPOSITE_TEXT"})
        if (item.is(type))
            return item.attribute(type, 0, 1);
    return item.is("COMPOSITE_CURVE_SEGMENT") ? item[2] : Value();
}

/* De Boor's algorithm, on points with their weights, within the span that starts at knot `span`. */
gp_XYZ pointOfSpline(std::vector<std::pair<gp_XYZ, double>> poles, const std::vector<double> &knots,
                     size_t span, double t) {
    const size_t degree = poles.size() - 1;
    for (size_t round = 1; round <= degree; round++) {
        for (size_t i = degree; i >= round; i--) {
            const double from = knots[span + i - degree], to = knots[span + i + 1 - round];
            const double share = (t - from) / (to - from);
            poles[i] = {poles[i - 1].first * (1 - share) + poles[i].first * share,
                        poles[i - 1].second * (1 - share) + poles[i].second * share};
        }
    }
    return poles[degree].first * (1 / poles[degree].second);
}

} // namespace

GeometryReader::GeometryReader(const Value &context)
    : millimetres(unitOfContext(context, "LENGTH_UNIT")),
      radians(unitOfContext(context, "PLANE_ANGLE_UNIT") * fullTurn / 360) {
    millimetres = millimetres > 0 ? millimetres : 1;
    radians = radians > 0 ? radians : 1;
}

gp_XYZ GeometryReader::point(const Value &cartesianPoint) const {
    return xyzOf(cartesianPoint[1]) * millimetres;
}

Frame GeometryReader::frame(const Value &placement) const {
    const bool isFlat = placement.is("AXIS2_PLACEMENT_2D");
    Frame axes{point(placement[1])};
    axes.z = isFlat ? axes.z : unitOr(xyzOf(placement[2][1]), axes.z);
    const gp_XYZ anyY = unitOr(axes.z.Crossed(axes.x), axes.z.Crossed(axes.y));
    axes.y = unitOr(axes.z.Crossed(xyzOf(placement[isFlat ? 2 : 3][1])), anyY);
    axes.x = axes.y.Crossed(axes.z);
    return axes;
}

const GeometryReader::Points &GeometryReader::coordinates(const Value &list) {
    const auto [known, isNew] = lists.try_emplace(list.id());
    for (const Value &xyz : isNew ? list[2].items() : std::vector<Value>())
        known->second.push_back(xyzOf(xyz) * millimetres);
    return known->second;
}

Facets GeometryReader::facets(const Value &item) {
    std::vector<Value> given = item.items();
    given.resize(8);
    const size_t picks = item.hasTypeWith("_FACE") ? 5 : 4; /* A face names its surface first. */
    const Points &all = coordinates(given[1]);
    Facets out;
    for (const uint32_t index : indicesOf(given[picks], all.size()))
        out.points.push_back(all[index]);
    if (out.points.empty())
        out.points = all;
    for (const Value &normal : given[3].items())
        out.normals.push_back(xyzOf(normal));
    if (out.normals.size() == 1)
        out.normals.assign(out.points.size(), gp_XYZ(out.normals[0]));
    if (out.normals.size() != out.points.size())
        out.normals.clear();
    addTriangles(given[picks + 1], false, out);
    addTriangles(given[picks + 2], true, out);
    return out;
}

GeometryReader::Points GeometryReader::conic(const Value &curve, double from, double to) const {
    const Frame axes = frame(curve[1]);
    const double a = length(curve[2]), b = curve.is("ELLIPSE") ? length(curve[3]) : a;
    const int sides = 1 + static_cast<int>(std::abs(to - from) / fullTurn * (sidesOfCircle - 1));
    Points points;
    for (int i = 0; i <= sides; i++) {
        const double angle = from + (to - from) * i / sides;
        points.push_back(axes.place({a * std::cos(angle), b * std::sin(angle), 0}));
    }
    return points;
}

/* A trim is a point, a parameter, or both. */
double GeometryReader::angleOn(const Value &conic, const Value &trim) const {
    const std::vector<Value> points = trim.entities();
    if (points.empty())
        return radians * trim[0].real();
    const Frame axes = frame(conic[1]);
    const gp_XYZ away = point(points[0]) - axes.origin;
    const double a = conic[2].real(), b = conic.is("ELLIPSE") ? conic[3].real() : a;
    return std::atan2(away.Dot(axes.y) * a, away.Dot(axes.x) * b);
}

GeometryReader::Points GeometryReader::trimmed(const Value &curve) const {
    const Value basis = curve[1];
    if (basis.is("LINE")) {
        const gp_XYZ step = unitOr(xyzOf(basis[2][1][1]), {}) * length(basis[2][2]);
        Points ends;
        for (const Value &trim : {curve[2], curve[3]})
            ends.push_back(trim.entities().empty() ? point(basis[1]) + step * trim[0].real()
                                                   : point(trim.entities()[0]));
        return ends;
    }
    if (!basis.is("CIRCLE") && !basis.is("ELLIPSE"))
        return {};
    const double sense = curve[4].written() == ".F." ? -1 : 1, from = angleOn(basis, curve[2]);
    const double sweep = std::fmod(sense * (angleOn(basis, curve[3]) - from), fullTurn);
    if (!std::isfinite(sweep))
        return {};
    return conic(basis, from, from + sense * (sweep > 1e-9 ? sweep : sweep + fullTurn));
}

GeometryReader::Points GeometryReader::spline(const Value &curve) const {
    const double given = curve.attribute("B_SPLINE_CURVE", 0, 1).real();
    const auto degree = static_cast<size_t>(std::clamp<double>(given, 1, highestDegree));
    const std::vector<Value> weights = curve.attribute("RATIONAL_B_SPLINE_CURVE", 0, 9).items();
    std::vector<std::pair<gp_XYZ, double>> poles;
    for (const Value &pole : curve.attribute("B_SPLINE_CURVE", 1, 2).items()) {
        const double weight = poles.size() < weights.size() ? weights[poles.size()].real() : 1;
        poles.emplace_back(point(pole) * weight, weight);
    }
    const std::vector<Value> repeats = curve.attribute("B_SPLINE_CURVE_WITH_KNOTS", 0, 6).items();
    const std::vector<Value> values = curve.attribute("B_SPLINE_CURVE_WITH_KNOTS", 1, 7).items();
    std::vector<double> knots;
    for (size_t i = 0; i < std::min(repeats.size(), values.size()); i++)
        for (size_t k = 0; k <= degree && static_cast<double>(k) < repeats[i].real(); k++)
            knots.push_back(values[i].real());
    Points points;
    for (size_t span = degree; span < poles.size() && knots.size() == poles.size() + degree + 1;
         span++)
        for (int i = points.empty() ? 0 : 1; i <= chordsOfSpan && knots[span] < knots[span + 1];
             i++)
            points.push_back(
                pointOfSpline({&poles[span - degree], &poles[span] + 1}, knots, span,
                              std::lerp(knots[span], knots[span + 1], 1.0 * i / chordsOfSpan)));
    return points;
}

GeometryReader::Points GeometryReader::polyline(const Value &curve) const {
    if (curve.is("CIRCLE") || curve.is("ELLIPSE"))
        return conic(curve, 0, fullTurn);
    if (curve.is("TRIMMED_CURVE"))
        return trimmed(curve);
    if (curve.is("B_SPLINE_CURVE_WITH_KNOTS"))
        return spline(curve);
    Points points;
    for (const Value &corner : curve.is("POLYLINE") ? curve[1].items() : std::vector<Value>())
        points.push_back(point(corner));
    return points;
}

/* False if it is nothing that can be drawn. */
bool GeometryReader::drawLeaf(const Value &item, const Frame &place, Drawing &out) {
    const auto addLine = [&](const Points &points) {
        for (size_t i = 1; i < points.size(); i++)
            out.lines.insert(out.lines.end(), {place.place(points[i - 1]), place.place(points[i])});
        return !points.empty();
    };
    if (item.hasTypeWith("TRIANGULATED_")) {
        const Facets filled = facets(item);
        for (const auto &triangle : filled.triangles)
            for (const uint32_t corner : triangle)
                out.triangles.push_back(place.place(filled.points[corner]));
    } else if (item.is("TESSELLATED_CURVE_SET")) {
        const Points &all = coordinates(item[1]);
        for (const Value &strip : item[2].items()) {
            Points points;
            for (const uint32_t index : indicesOf(strip, all.size()))
                points.push_back(all[index]);
            addLine(points);
        }
    } else if (item.hasTypeWith("TEXT_LITERAL")) {
        out.text.append(out.text.empty() ? "" : "\n")
            .append(item.attribute("TEXT_LITERAL", 0, 1).text());
    } else if (!item.is("CARTESIAN_POINT") && !item.hasTypeWith("_PLACEMENT")) {
        return addLine(polyline(item));
    }
    return true;
}

void GeometryReader::draw(const Value &item, Frame place, int depth, Drawing &out) {
    if (item.hasTypeWith("PLACEHOLDER"))
        return;
    if (item.is("REPOSITIONED_TESSELLATED_ITEM")) {
        const Frame inner = frame(item.attribute("REPOSITIONED_TESSELLATED_ITEM", 0, 1));
        place = {place.place(inner.origin), place.turn(inner.x), place.turn(inner.y),
                 place.turn(inner.z)};
        out.right = place.x;
        out.up = place.y;
    }
    const Value contents = depth < deepestNesting ? contentsOf(item) : Value();
    for (const Value &inner : contents.entities())
        draw(inner, place, depth + 1, out);
    if (!contents && !drawLeaf(item, place, out) && !item.types().empty())
        out.unread = item.types()[0];
}

} // namespace helper
