#include "sketch.hpp"

#include "lamina_occt.hpp"

using lamina::call, lamina::describe, lamina::get, lamina::make;

namespace {

constexpr lam_vec3 up = {0, 0, 1};

lam_vec3 middle(lam_vec3 a, lam_vec3 b) {
    return lam_vec3_scale(lam_vec3_add(a, b), 0.5);
}

} // namespace

// Everything below the root is in the plane's own coordinates.
Sketch::Sketch(lam_object *parent, const gp_Ax3 &plane)
    : m_root(make<lam_object_create_group>()), m_profile(make<lam_object_create_group>()) {
    call<lam_object_set_transform>(m_root, lamina::toTransform(plane));
    call<lam_object_add_child>(m_root, m_profile);
    describe(m_grid, m_profile, lam_grid_desc{.spacing = 5, .subdivisions = 2, .reach = {60, 50}});
    call<lam_object_add_child>(parent, m_root);
}

std::optional<gp_Pnt2d> Sketch::snap(const lam_pointer_event &event, lam_object *solid) {
    const lam_snap snap = get<lam_context_snap>(
        lam_object_context(solid), event.view, static_cast<int>(event.x), static_cast<int>(event.y),
        {.pick = LAM_DESC(lam_pick_desc, .objects = &solid, .object_count = 1), .grid = m_grid});
    lam_transform toPlane;
    if (snap.kind == LAM_SNAP_NONE ||
        !lam_transform_invert(lam_object_world_transform(m_root), &toPlane))
        return {};
    const lam_vec3 point = lam_transform_point(toPlane, snap.point);
    describe(m_cursor, m_profile, lam_point_desc{.position = {point.x, point.y, 0}});
    lam_object_set_selection_modes(m_cursor, LAM_SELECT_NOTHING);
    return gp_Pnt2d(point.x, point.y);
}

void Sketch::hideCursor() {
    call<lam_context_erase>(lam_object_context(m_cursor), m_cursor);
}

void Sketch::show(const Boss &boss) {
    const auto &[width, height, bore, depth] = boss.sizes;
    const lam_vec3 a = {boss.corner.X(), boss.corner.Y(), 0};
    const lam_vec3 b = {a.x + width, a.y, 0};
    const lam_vec3 c = {b.x, a.y + height, 0};
    const lam_vec3 d = {a.x, c.y, 0};
    if (m_profile)
        showProfile({a, b, c, d}, middle(a, c), bore);

    const lam_vec3 mouth = lam_vec3_along(middle(a, c), up, depth);
    measure(Width, {.from = a, .to = b, .offset = {0, -14, 0}});
    measure(Height, {.from = b, .to = c, .offset = {14, 0, 0}});
    measure(Bore, {.to = lam_vec3_along(mouth, {-0.6, 0.8, 0}, bore / 2),
                   .center = mouth,
                   .normal = up,
                   .reach = 20,
                   .kind = LAM_DIMENSION_DIAMETER});
    if (depth > 0)
        measure(Depth, {.from = a, .to = lam_vec3_along(a, up, depth), .offset = {-14, 0, 0}});
}

void Sketch::showProfile(const std::array<lam_vec3, 4> &corners, lam_vec3 center, double bore) {
    describe(m_outline, m_profile,
             lam_polyline_desc{.points = corners.data(), .count = 4, .closed = true});
    describe(m_circle, m_profile,
             lam_circle_desc{.center = center, .normal = up, .radius = bore / 2});
    const std::array<lam_object *, 2> figures = {m_outline, m_circle};
    describe(m_area, m_profile, lam_area_desc{.figures = figures.data(), .figure_count = 2});

    const auto &[a, b, c, d] = corners;
    const std::array<lam_constraint_desc, 6> constraints = {{
        {.anchor = a, .kind = LAM_CONSTRAINT_FIXED},
        {.anchor = middle(a, b), .kind = LAM_CONSTRAINT_HORIZONTAL},
        {.anchor = middle(c, d), .kind = LAM_CONSTRAINT_HORIZONTAL},
        {.anchor = middle(b, c), .kind = LAM_CONSTRAINT_VERTICAL},
        {.anchor = middle(a, d), .kind = LAM_CONSTRAINT_VERTICAL},
        {.anchor = center, .kind = LAM_CONSTRAINT_SYMMETRIC},
    }};
    for (size_t i = 0; i < constraints.size(); i++)
        describe(m_constraints.at(i), m_profile, constraints[i]);
}

// A dimension stays where the user has dragged it.
void Sketch::measure(Size size, lam_dimension_desc dimension) {
    if (m_dimensions[size]) {
        const lam_dimension_desc old = get<lam_dimension_get>(m_dimensions[size]);
        dimension.offset = old.offset;
        dimension.reach = old.reach;
        dimension.text_shift = old.text_shift;
        if (size == Bore)
            dimension.to = lam_vec3_along(
                dimension.center, lam_vec3_normalize(lam_vec3_subtract(old.to, old.center)),
                lam_vec3_length(lam_vec3_subtract(dimension.to, dimension.center)));
    }
    describe(m_dimensions[size], m_root, dimension);
}

void Sketch::close() {
    call<lam_context_remove>(lam_object_context(m_profile), m_profile);
    m_profile.reset();
}

std::optional<Size> Sketch::sizeOf(const lam_object *object) const {
    for (const Size size : {Width, Height, Bore, Depth})
        if (object && m_dimensions[size] &&
            (object == m_dimensions[size] || lam_object_original(object) == m_dimensions[size]))
            return size;
    return {};
}
