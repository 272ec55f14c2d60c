/* Finds the plane, axis, centre and radius of faces and edges, also where a file has them as
 * splines. Only lamina_occt.cpp includes this. */
#pragma once
#include "lamina_occt.hpp"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <Standard_Failure.hxx>
#include <gp_Circ.hxx>
#include <gp_Cone.hxx>
#include <gp_Cylinder.hxx>
#include <gp_Sphere.hxx>
#include <gp_Torus.hxx>

#include <algorithm>
#include <array>
#include <cmath>

namespace lamina::analytic {

inline void setAxis(lam_face &face, lam_surface_kind surface, const gp_Ax1 &axis, double radius) {
    face.surface = surface;
    face.origin = toVec3(axis.Location());
    face.direction = toVec3(axis.Direction());
    face.radius = std::abs(radius);
}

/* `side` is -1 where the face's outside is the back of its surface. */
inline void describeSurface(const BRepAdaptor_Surface &surface, double side, lam_face &face) {
    gp_Pnt point;
    gp_Vec du;
    gp_Vec dv;
    switch (surface.GetType()) {
    case GeomAbs_Plane:
        surface.D1(0, 0, point, du, dv);
        setAxis(face, LAM_SURFACE_PLANE, gp_Ax1(point, du.Crossed(dv) * side), 0);
        break;
    case GeomAbs_Cylinder:
        setAxis(face, LAM_SURFACE_CYLINDER, surface.Cylinder().Axis(), surface.Cylinder().Radius());
        break;
    case GeomAbs_Cone:
        setAxis(face, LAM_SURFACE_CONE, surface.Cone().Axis(), surface.Cone().RefRadius());
        break;
    case GeomAbs_Sphere:
        setAxis(face, LAM_SURFACE_SPHERE, surface.Sphere().Position().Axis(),
                surface.Sphere().Radius());
        break;
    case GeomAbs_Torus:
        setAxis(face, LAM_SURFACE_TORUS, surface.Torus().Axis(), surface.Torus().MajorRadius());
        break;
    default:
        break;
    }
}

/* Many exporters split a round face in two rather than give it a seam. Faces that meet smoothly are
 * on one surface if they have the same kind, radius and axis. */
inline bool areHalves(const lam_face &a, const lam_face &b) {
    if (a.surface != b.surface || a.surface == LAM_SURFACE_OTHER || a.surface == LAM_SURFACE_PLANE)
        return false;
    const gp_XYZ axis(a.direction.x, a.direction.y, a.direction.z);
    const gp_XYZ otherAxis(b.direction.x, b.direction.y, b.direction.z);
    const gp_XYZ offset(b.origin.x - a.origin.x, b.origin.y - a.origin.y, b.origin.z - a.origin.z);
    const double tolerance = 1e-6 * (1 + a.radius);
    const bool slides = a.surface == LAM_SURFACE_CYLINDER || a.surface == LAM_SURFACE_CONE;
    return (a.surface == LAM_SURFACE_CONE || std::abs(a.radius - b.radius) < tolerance) &&
           (a.surface == LAM_SURFACE_SPHERE || axis.Crossed(otherAxis).Modulus() < 1e-6) &&
           (slides ? offset.Crossed(axis) : offset).Modulus() < tolerance;
}

/* Of no length at a pole or an apex. */
inline gp_XYZ surfaceNormal(const BRepAdaptor_Surface &surface, const gp_Pnt2d &uv) {
    gp_Pnt point;
    gp_Vec du;
    gp_Vec dv;
    try {
        surface.D1(uv.X(), uv.Y(), point, du, dv);
    } catch (const Standard_Failure &) {
        return {};
    }
    const gp_XYZ normal = du.XYZ().Crossed(dv.XYZ());
    const double scale = std::max(du.SquareMagnitude(), dv.SquareMagnitude());
    return normal.Modulus() > 1e-9 * scale ? normal / normal.Modulus() : gp_XYZ();
}

/* Where the surface has no normal, takes that of a point a little towards `inside`. */
inline gp_XYZ normalNear(const BRepAdaptor_Surface &surface, const gp_XY &uv, const gp_XY &inside) {
    const gp_XYZ normal = surfaceNormal(surface, uv);
    return normal.SquareModulus() > 0 ? normal : surfaceNormal(surface, uv + (inside - uv) * 1e-5);
}

/* Some exporters write circles and cylinders as splines. Samples of one must fit to this share of
 * its radius. */
inline constexpr double fitTolerance = 1e-5;
inline constexpr int fitSamples = 13;

inline double sampleBetween(double first, double last, int index) {
    return first + (last - first) * (index + 0.5) / fitSamples;
}

inline void recognizeCircle(const BRepAdaptor_Curve &curve, lam_edge &edge) {
    std::array<gp_XYZ, fitSamples> points;
    for (int i = 0; i < fitSamples; i++)
        points[i] =
            curve.Value(sampleBetween(curve.FirstParameter(), curve.LastParameter(), i)).XYZ();
    const gp_XYZ a = points[fitSamples / 3] - points[0];
    const gp_XYZ b = points[2 * fitSamples / 3] - points[0];
    const gp_XYZ normal = a.Crossed(b);
    if (!(normal.SquareModulus() > 1e-2 * a.SquareModulus() * b.SquareModulus()))
        return; /* Any curve that bends this little is close to some arc. */
    const gp_XYZ spoke = (b * a.SquareModulus() - a * b.SquareModulus()).Crossed(normal) /
                         (2 * normal.SquareModulus());
    const gp_XYZ center = points[0] + spoke;
    const gp_XYZ axis = normal / normal.Modulus();
    const double radius = spoke.Modulus();
    for (const gp_XYZ &point : points)
        if (std::hypot((point - center).Modulus() - radius, (point - center).Dot(axis)) >
            fitTolerance * radius)
            return;
    edge.center = toVec3(center);
    edge.axis = toVec3(axis);
    edge.radius = radius;
}

inline void describeCurve(const BRepAdaptor_Curve &curve, lam_edge &edge) {
    if (curve.GetType() == GeomAbs_BSplineCurve || curve.GetType() == GeomAbs_BezierCurve) {
        recognizeCircle(curve, edge);
    } else if (curve.GetType() == GeomAbs_Circle) {
        const gp_Circ circle = curve.Circle();
        edge.center = toVec3(circle.Location());
        edge.axis = toVec3(circle.Axis().Direction());
        edge.radius = circle.Radius();
    }
}

/* On a cylinder, each point lies one radius along its normal from the axis. */
inline void recognizeCylinder(const BRepAdaptor_Surface &surface, lam_face &face) {
    std::array<gp_XYZ, fitSamples> points;
    std::array<gp_XYZ, fitSamples> normals;
    int turned = 0;
    for (int i = 0; i < fitSamples; i++) {
        const gp_Pnt2d uv(
            sampleBetween(surface.FirstUParameter(), surface.LastUParameter(), i),
            sampleBetween(surface.FirstVParameter(), surface.LastVParameter(), i * 5 % fitSamples));
        points[i] = surface.Value(uv.X(), uv.Y()).XYZ();
        normals[i] = surfaceNormal(surface, uv);
        if (normals[0].CrossMagnitude(normals[i]) > normals[0].CrossMagnitude(normals[turned]))
            turned = i;
    }
    if (!(normals[0].CrossMagnitude(normals[turned]) > 0.1))
        return;
    const gp_XYZ axis = normals[0].Crossed(normals[turned]).Normalized();
    const gp_XYZ turn = normals[turned] - normals[0];
    const double radius = (points[turned] - points[0]).Dot(turn) / turn.SquareModulus();
    const gp_XYZ origin = points[0] - normals[0] * radius;
    for (int i = 0; i < fitSamples; i++)
        if (std::abs(normals[i].Dot(axis)) > fitTolerance ||
            (points[i] - normals[i] * radius - origin).CrossMagnitude(axis) >=
                fitTolerance * std::abs(radius))
            return;
    setAxis(face, LAM_SURFACE_CYLINDER, gp_Ax1(origin, axis), radius);
}

} // namespace lamina::analytic
