/* The exact geometry of Open CASCADE's faces and edges, in Lamina's terms. Only lamina_occt.cpp
 * includes this. Whatever has no formula in Lamina becomes a B-spline, so a shape needs nothing of
 * Open CASCADE once it is made. What cannot be converted is of the kind OTHER. */
#pragma once
#include "lamina_occt.hpp"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRep_Tool.hxx>
#include <GeomConvert.hxx>
#include <GeomConvert_ApproxCurve.hxx>
#include <Geom_BSplineCurve.hxx>
#include <Geom_BSplineSurface.hxx>
#include <Geom_RectangularTrimmedSurface.hxx>
#include <Geom_TrimmedCurve.hxx>
#include <Precision.hxx>
#include <Standard_Failure.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Face.hxx>
#include <gp_Circ.hxx>
#include <gp_Cone.hxx>
#include <gp_Cylinder.hxx>
#include <gp_Elips.hxx>
#include <gp_Lin.hxx>
#include <gp_Pln.hxx>
#include <gp_Sphere.hxx>
#include <gp_Torus.hxx>

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

namespace lamina::exact {

/* Holds the numbers of splines, in places that outlast a copy of the list. */
using Store = std::vector<std::shared_ptr<const std::vector<double>>>;

inline const double *keep(Store &store, std::vector<double> numbers) {
    return store.emplace_back(std::make_shared<std::vector<double>>(std::move(numbers)))->data();
}

template <class Knots> void addKnots(std::vector<double> &numbers, const Knots &knots) {
    for (int i = knots.Lower(); i <= knots.Upper(); i++)
        numbers.push_back(knots(i));
}

inline void addPole(std::vector<double> &numbers, const gp_Pnt &pole, double weight) {
    numbers.insert(numbers.end(), {pole.X(), pole.Y(), pole.Z(), weight});
}

inline bool areFinite(const std::vector<double> &numbers) {
    return std::all_of(numbers.begin(), numbers.end(), [](double x) { return std::isfinite(x); });
}

/* Lamina's frames are all right-handed, and a left-handed one has its normals the other way. */
inline lam_surface placed(lam_surface_kind kind, const gp_Ax3 &frame, double radius) {
    lam_surface surface{};
    surface.kind = kind == LAM_SURFACE_PLANE || kind == LAM_SURFACE_CONE || radius > 0
                       ? kind
                       : LAM_SURFACE_OTHER;
    surface.reversed = frame.Direct() ? 0 : 1;
    surface.origin = toVec3(frame.Location());
    surface.axis = toVec3(frame.Direction());
    surface.x_axis = toVec3(frame.XDirection());
    surface.radius = radius;
    return surface;
}

inline double middleV(const BRepAdaptor_Surface &surface) {
    return (surface.FirstVParameter() + surface.LastVParameter()) / 2;
}

/* A face beyond the apex lies on the cone that is this one's mirror image in the apex. */
inline lam_surface coneOf(const BRepAdaptor_Surface &adaptor) {
    const gp_Cone cone = adaptor.Cone();
    lam_surface surface = placed(LAM_SURFACE_CONE, cone.Position(), cone.RefRadius());
    surface.slope = std::tan(cone.SemiAngle());
    if (cone.RefRadius() + middleV(adaptor) * std::sin(cone.SemiAngle()) < 0) {
        surface.origin = toVec3(cone.Apex());
        surface.radius = 0;
        surface.slope = -surface.slope;
    }
    return surface;
}

/* Likewise, a face on the part of a torus that reaches across its axis. */
inline lam_surface torusOf(const BRepAdaptor_Surface &adaptor) {
    const gp_Torus torus = adaptor.Torus();
    if (!(torus.MinorRadius() > 0))
        return {};
    lam_surface surface = placed(LAM_SURFACE_TORUS, torus.Position(), torus.MajorRadius());
    surface.minor_radius = torus.MinorRadius();
    if (torus.MajorRadius() + torus.MinorRadius() * std::cos(middleV(adaptor)) < 0)
        surface.radius = -surface.radius;
    return surface;
}

/* The face's range in one direction, within what the surface has. */
inline std::pair<double, double> trimmed(double first, double last, double low, double high,
                                         bool isPeriodic) {
    if (isPeriodic)
        return {first, std::min(last, first + (high - low))};
    return {std::max(first, low), std::min(last, high)};
}

/* Open CASCADE fails to cut a periodic spline at its own ends, where rounding is just past one. So
 * it is opened in each direction in which the face does not cross its seam. */
inline Handle(Geom_Surface) opened(Handle(Geom_Surface) whole, const BRepAdaptor_Surface &range) {
    auto spline = Handle(Geom_BSplineSurface)::DownCast(whole);
    if (spline.IsNull() || !(spline->IsUPeriodic() || spline->IsVPeriodic()))
        return whole;
    spline = Handle(Geom_BSplineSurface)::DownCast(spline->Copy());
    double uLow = 0, uHigh = 0, vLow = 0, vHigh = 0;
    spline->Bounds(uLow, uHigh, vLow, vHigh);
    const double slack = Precision::PConfusion();
    if (range.FirstUParameter() > uLow - slack && range.LastUParameter() < uHigh + slack)
        spline->SetUNotPeriodic();
    if (range.FirstVParameter() > vLow - slack && range.LastVParameter() < vHigh + slack)
        spline->SetVNotPeriodic();
    return spline;
}

/* Only the part under the face is kept, since many faces may lie on one large surface. */
inline Handle(Geom_BSplineSurface)
    splineUnder(const TopoDS_Face &face, const BRepAdaptor_Surface &range) {
    Handle(Geom_Surface) whole = BRep_Tool::Surface(face);
    if (const auto part = Handle(Geom_RectangularTrimmedSurface)::DownCast(whole); !part.IsNull())
        whole = part->BasisSurface();
    whole = opened(whole, range);
    double uLow = 0, uHigh = 0, vLow = 0, vHigh = 0;
    whole->Bounds(uLow, uHigh, vLow, vHigh);
    const auto [u1, u2] =
        trimmed(range.FirstUParameter(), range.LastUParameter(), uLow, uHigh, whole->IsUPeriodic());
    const auto [v1, v2] =
        trimmed(range.FirstVParameter(), range.LastVParameter(), vLow, vHigh, whole->IsVPeriodic());
    if (!(u1 < u2 && v1 < v2) || Precision::IsInfinite(u2 - u1) || Precision::IsInfinite(v2 - v1))
        return {};
    Handle(Geom_BSplineSurface) spline = GeomConvert::SurfaceToBSplineSurface(
        new Geom_RectangularTrimmedSurface(whole, u1, u2, v1, v2));
    spline->SetUNotPeriodic();
    spline->SetVNotPeriodic();
    return spline;
}

inline lam_surface splineSurface(const Handle(Geom_BSplineSurface) & spline, Store &store) {
    if (spline.IsNull())
        return {};
    std::vector<double> numbers;
    addKnots(numbers, spline->UKnotSequence());
    addKnots(numbers, spline->VKnotSequence());
    for (int u = 1; u <= spline->NbUPoles(); u++) {
        for (int v = 1; v <= spline->NbVPoles(); v++) {
            if (!(spline->Weight(u, v) > 0))
                return {};
            addPole(numbers, spline->Pole(u, v), spline->Weight(u, v));
        }
    }
    if (!areFinite(numbers))
        return {};
    lam_surface surface{};
    surface.kind = LAM_SURFACE_SPLINE;
    spline->Bounds(surface.u_first, surface.u_last, surface.v_first, surface.v_last);
    surface.spline = {static_cast<uint32_t>(spline->UDegree()),
                      static_cast<uint32_t>(spline->NbUPoles()),
                      static_cast<uint32_t>(spline->VDegree()),
                      static_cast<uint32_t>(spline->NbVPoles()), keep(store, std::move(numbers))};
    return surface;
}

inline lam_surface surfaceOf(const TopoDS_Face &face, Store &store) {
    const BRepAdaptor_Surface whole(face, false);
    switch (whole.GetType()) {
    case GeomAbs_Plane:
        return placed(LAM_SURFACE_PLANE, whole.Plane().Position(), 0);
    case GeomAbs_Cylinder:
        return placed(LAM_SURFACE_CYLINDER, whole.Cylinder().Position(), whole.Cylinder().Radius());
    case GeomAbs_Sphere:
        return placed(LAM_SURFACE_SPHERE, whole.Sphere().Position(), whole.Sphere().Radius());
    case GeomAbs_Cone:
        return coneOf(BRepAdaptor_Surface(face));
    case GeomAbs_Torus:
        return torusOf(BRepAdaptor_Surface(face));
    default:
        return splineSurface(splineUnder(face, BRepAdaptor_Surface(face)), store);
    }
}

inline lam_curve conic(lam_curve_kind kind, const gp_Ax2 &frame, double radius, double minorRadius,
                       const BRepAdaptor_Curve &range) {
    lam_curve curve{};
    curve.kind = (kind == LAM_CURVE_CIRCLE ? radius : minorRadius) > 0 ? kind : LAM_CURVE_OTHER;
    curve.first = range.FirstParameter();
    curve.last = range.LastParameter();
    curve.origin = toVec3(frame.Location());
    curve.axis = toVec3(frame.Direction());
    curve.x_axis = toVec3(frame.XDirection());
    curve.radius = radius;
    curve.minor_radius = minorRadius;
    return curve;
}

inline lam_curve lineBetween(const gp_Pnt &from, const gp_Pnt &to) {
    lam_curve curve{};
    curve.last = from.Distance(to);
    curve.kind = curve.last > 1e-100 ? LAM_CURVE_LINE : LAM_CURVE_OTHER;
    curve.origin = toVec3(from);
    curve.axis = toVec3(to.XYZ() - from.XYZ());
    return curve;
}

/* An edge may have only a curve on a surface, or an offset curve, and those are approximated. */
inline Handle(Geom_BSplineCurve)
    splineAlong(const TopoDS_Edge &edge, const BRepAdaptor_Curve &adaptor) {
    double first = 0;
    double last = 0;
    const Handle(Geom_Curve) whole = BRep_Tool::Curve(edge, first, last);
    if (whole.IsNull() || adaptor.GetType() >= GeomAbs_OffsetCurve) {
        const Handle(Adaptor3d_Curve) curve = new BRepAdaptor_Curve(edge);
        return GeomConvert_ApproxCurve(curve, Precision::Confusion(), GeomAbs_C1, 200, 9).Curve();
    }
    if (!whole->IsPeriodic()) {
        first = std::max(first, whole->FirstParameter());
        last = std::min(last, whole->LastParameter());
    }
    Handle(Geom_BSplineCurve) spline =
        GeomConvert::CurveToBSplineCurve(new Geom_TrimmedCurve(whole, first, last));
    spline->SetNotPeriodic();
    return spline;
}

inline lam_curve splineCurve(const Handle(Geom_BSplineCurve) & spline, Store &store) {
    if (spline.IsNull())
        return {};
    if (spline->NbPoles() == 2)
        return lineBetween(spline->StartPoint(), spline->EndPoint());
    std::vector<double> numbers;
    addKnots(numbers, spline->KnotSequence());
    for (int i = 1; i <= spline->NbPoles(); i++) {
        if (!(spline->Weight(i) > 0))
            return {};
        addPole(numbers, spline->Pole(i), spline->Weight(i));
    }
    if (!areFinite(numbers))
        return {};
    lam_curve curve{};
    curve.kind = LAM_CURVE_SPLINE;
    curve.first = spline->FirstParameter();
    curve.last = spline->LastParameter();
    curve.spline = {static_cast<uint32_t>(spline->Degree()),
                    static_cast<uint32_t>(spline->NbPoles()), 0, 0,
                    keep(store, std::move(numbers))};
    return curve;
}

inline lam_curve curveOf(const TopoDS_Edge &edge, Store &store) {
    const BRepAdaptor_Curve curve(edge);
    const double length = curve.LastParameter() - curve.FirstParameter();
    if (!(length > 0) || Precision::IsInfinite(length))
        return {};
    switch (curve.GetType()) {
    case GeomAbs_Line:
        return lineBetween(curve.Value(curve.FirstParameter()), curve.Value(curve.LastParameter()));
    case GeomAbs_Circle:
        return conic(LAM_CURVE_CIRCLE, curve.Circle().Position(), curve.Circle().Radius(), 0,
                     curve);
    case GeomAbs_Ellipse:
        return conic(LAM_CURVE_ELLIPSE, curve.Ellipse().Position(), curve.Ellipse().MajorRadius(),
                     curve.Ellipse().MinorRadius(), curve);
    default:
        return splineCurve(splineAlong(edge, curve), store);
    }
}

/* `isReversed` is true where the face's outside is the back of its surface. */
inline lam_surface ofFace(const TopoDS_Face &face, bool isReversed, Store &store) {
    try {
        lam_surface surface = BRep_Tool::IsGeometric(face) ? surfaceOf(face, store) : lam_surface{};
        surface.reversed ^= isReversed ? 1U : 0U;
        return surface;
    } catch (const Standard_Failure &) {
        return {};
    }
}

inline lam_curve ofEdge(const TopoDS_Edge &edge, Store &store) {
    try {
        return BRep_Tool::IsGeometric(edge) ? curveOf(edge, store) : lam_curve{};
    } catch (const Standard_Failure &) {
        return {};
    }
}

} // namespace lamina::exact
