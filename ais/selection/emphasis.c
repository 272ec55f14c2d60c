#include "ais/selection/emphasis.h"

#include "ais/selection/members.h"
#include "ais/selection/stand_ins.h"
#include "ais/selection/style.h"
#include "base/linear.h"
#include "graphic3d/array.h"
#include "prsmgr/immediate.h"
#include "prsmgr/shape_object.h"
#include "selectmgr/piece.h"
#include "shape/shape.h"

/* The opacity of a film, and of lines that show through, as shares of the style's. */
#define FILM_STRENGTH 0.3F
#define THROUGH_LINE_STRENGTH 0.5F

typedef struct request {
    const lam_selection *set;
    lam_object *object;
    const lami_attributes *attributes;
    lam_shape *shape;
    lam_array *wires; /* The shape's. */
    lam_highlight_style look;
    bool whole;
    bool through; /* The copy in front of everything. */
} request;

typedef LAMI_VECTOR(lam_vec3) point_list;
typedef lam_status filler(const request *m, lam_structure *structure);

static lam_status list_points(const request *m, uint32_t position, point_list *points) {
    const uint32_t index = m->set->members.data[position].index;
    if (lam_shape_get_kind(m->shape) == LAM_SHAPE_POINT_CLOUD) {
        const lam_array_data *cloud = lam_array_get_data(lam_shape_mesh(m->shape));
        return LAMI_PUSH(*points, lami_add(cloud->origin, lami_corner(cloud, index)));
    }
    const lam_topology *topology;
    LAMI_TRY(lam_shape_get_topology(m->shape, &topology));
    if (m->set->owners.data[position].kind == LAM_OWNER_VERTEX)
        return LAMI_PUSH(*points, topology->corners[index].point);
    const lam_edge *edge = &topology->edges[index];
    for (uint32_t i = edge->first_point; i + 1 < edge->first_point + edge->point_count; i++) {
        LAMI_TRY(LAMI_PUSH(*points, topology->edge_points[i]));
        LAMI_TRY(LAMI_PUSH(*points, topology->edge_points[i + 1]));
    }
    return LAM_OK;
}

static lam_status add_thin_group(const request *m, lam_structure *structure, bool lines,
                                 const point_list *points) {
    lam_aspect aspect = {.struct_size = sizeof aspect,
                         .color = m->look.color,
                         .width = lines ? m->look.line_width : m->look.point_size,
                         .marker = LAM_MARKER_DISC};
    aspect.color.a = m->through ? THROUGH_LINE_STRENGTH : 1;
    /* The faces that meet at a vertex would otherwise bury half of its marker. */
    aspect.depth = lines ? LAM_DEPTH_NORMAL : LAM_DEPTH_IGNORED;
    return lami_add_primitives(structure,
                               LAM_DESC(lam_array_desc, .primitive = lines ? LAM_LINES : LAM_POINTS,
                                        .vertex_count = points->count,
                                        .double_positions = &points->data->x),
                               &aspect);
}

static lam_status add_thin(const request *m, lam_structure *structure, lam_owner_kind kind) {
    point_list points = {0};
    lam_status status = LAM_OK;
    for (uint32_t at = lami_set_first_piece(m->set, m->object->slot);
         at != LAM_NONE && status == LAM_OK; at = lami_set_next_piece(m->set, at))
        if (m->set->owners.data[at].kind == kind)
            status = list_points(m, at, &points);
    if (status == LAM_OK && points.count > 0)
        status = add_thin_group(m, structure, kind == LAM_OWNER_EDGE, &points);
    LAMI_FREE_VECTOR(points);
    return status;
}

static lam_status fill_outline(const request *m, lam_structure *structure) {
    LAMI_TRY(add_thin(m, structure, LAM_OWNER_EDGE));
    return m->through ? LAM_OK : add_thin(m, structure, LAM_OWNER_VERTEX);
}

/* Makes a structure show only the elements that are in the set. */
static lam_status style_members(const request *m, lam_structure *structure) {
    lam_structure_set_flag(structure, LAM_STRUCTURE_STYLED_ONLY, true);
    for (uint32_t at = lami_set_first_piece(m->set, m->object->slot); at != LAM_NONE;
         at = lami_set_next_piece(m->set, at)) {
        uint32_t first;
        const uint32_t count = lami_member_elements(m->set, at, &first);
        for (uint32_t i = 0; i < count; i++)
            LAMI_TRY(lam_structure_set_element_style(
                structure, first + i, LAM_DESC(lam_element_style, .color = m->look.color)));
    }
    return LAM_OK;
}

static lam_status fill_film(const request *m, lam_structure *structure) {
    lam_aspect aspect = {.struct_size = sizeof aspect,
                         .color = m->look.color,
                         .ignore_vertex_colors = true,
                         .no_shadow = true};
    aspect.color.a *= FILM_STRENGTH;
    if (m->whole)
        return lam_structure_add_group(structure, lam_shape_mesh(m->shape), &aspect);
    LAMI_TRY(style_members(m, structure));
    const lam_topology *topology;
    LAMI_TRY(lam_shape_get_topology(m->shape, &topology));
    return lam_structure_add_group(structure, topology->triangles, &aspect);
}

static lam_status fill_stand_in(const request *m, lam_structure *structure) {
    if (m->whole)
        return lami_add_brackets(structure, lam_shape_box(m->shape), &m->look);
    for (uint32_t at = lami_set_first_piece(m->set, m->object->slot); at != LAM_NONE;
         at = lami_set_next_piece(m->set, at)) {
        uint32_t first;
        const uint32_t count = lami_member_elements(m->set, at, &first);
        if (count > 0)
            LAMI_TRY(lami_add_faces(structure, m->shape, first, count, &m->look));
    }
    return LAM_OK;
}

/* Whether a tint would have little or nothing to show on in this view. */
static bool needs_film(const request *m, const lam_view *view) {
    const int mode = lami_object_mode(m->object, m->attributes, view);
    return mode == LAM_DISPLAY_HIDDEN_LINE ||
           (!m->whole && (mode == LAM_DISPLAY_WIREFRAME || mode == LAM_DISPLAY_BOX ||
                          mode == LAM_DISPLAY_GHOST));
}

static bool any_view_needs_film(const request *m) {
    const lami_manager *manager = m->object->manager;
    for (size_t i = 0; i < manager->view_modes.count; i++)
        if (needs_film(m, manager->view_modes.data[i].view))
            return true;
    return needs_film(m, NULL);
}

static lam_layer layer_of(const request *m) {
    if (m->through)
        return LAM_LAYER_TOPMOST;
    const lam_layer own = m->attributes->layer;
    lam_layer_settings settings = LAM_INIT(lam_layer_settings);
    const bool exists =
        lam_scene_get_layer_settings(m->object->manager->scene, own, &settings) == LAM_OK;
    if (m->set == lami_hover_set(m->set->state) && !(exists && settings.immediate))
        return LAM_LAYER_TOP;
    return exists ? own : LAM_LAYER_DEFAULT;
}

/* A copy of a part's own triangles takes the part's priority, and so lies at the very same depth.
 */
static lam_status place(const request *m, lam_structure *structure, bool is_copy,
                        bool only_where_needed) {
    const lam_object *object = m->object;
    LAMI_TRY(lam_structure_set_clip_planes(structure, m->attributes->planes,
                                           m->attributes->plane_count));
    lam_structure_set_flag(structure, LAM_STRUCTURE_UNCLIPPED, m->attributes->unclipped);
    LAMI_TRY(lam_structure_set_transform(structure, object->world));
    const bool has_own = m->attributes->set & LAM_ATTRIBUTE_PRIORITY;
    const int own = has_own ? m->attributes->priority : LAM_PRIORITY_NORMAL;
    LAMI_TRY(lam_structure_set_priority(structure, is_copy ? own : LAM_PRIORITY_HIGHEST));
    const lam_scene *scene = object->manager->scene;
    for (size_t i = 0; i < lam_scene_view_count(scene); i++) {
        lam_view *view = lam_scene_view(scene, i);
        if (!lami_object_is_shown_in(object, view) || (only_where_needed && !needs_film(m, view)))
            LAMI_TRY(lam_structure_set_hidden_in(structure, view, true));
    }
    return lam_structure_set_layer(structure, layer_of(m));
}

static lam_status show(const request *m, lam_structure *structure) {
    lami_selection *state = m->set->state;
    if (m->set == lami_hover_set(state))
        return lami_immediate_add(&m->object->manager->hover, structure);
    LAMI_TRY(LAMI_RESERVE(state->emphases, state->emphases.count + 1));
    LAMI_TRY(lami_map_insert(&state->emphases_by_slot, m->object->slot,
                             (uint32_t)state->emphases.count));
    state->emphases.data[state->emphases.count++] =
        (lami_emphasis){lam_structure_ref(structure), m->object->slot};
    lam_structure_display(structure);
    return LAM_OK;
}

static lam_status add_structure(const request *m, filler *fill) {
    lam_structure *structure;
    LAMI_TRY(lam_structure_create(m->object->manager->scene, &structure));
    lam_status status = place(m, structure, fill == fill_film, fill == fill_film && !m->through);
    if (status == LAM_OK)
        status = fill(m, structure);
    if (status == LAM_OK && lam_structure_group_count(structure) > 0)
        status = show(m, structure);
    lam_structure_unref(structure);
    return status;
}

/* The kinds of the pieces, as LAM_SELECT_ bits. */
static uint32_t kinds_of(const lam_selection *set, const lam_object *object) {
    uint32_t kinds = 0;
    for (uint32_t at = lami_set_first_piece(set, object->slot); at != LAM_NONE;
         at = lami_set_next_piece(set, at))
        kinds |= 1U << set->owners.data[at].kind;
    return kinds;
}

/* Whether a group is a curve or a lone point, which a tint alone would hardly change. A shape's
 * edges are not, unless they are all that it has, and nor is a cloud of points. */
static bool is_thin(const request *m, const lami_presentation *presentation, size_t group) {
    lam_array *array = lam_structure_group_array(presentation->structure, group);
    const lam_array_data *data = lam_array_get_data(array);
    if (m->shape)
        return array == m->wires || presentation->roles[group].kind == LAMI_ROLE_CORNERS ||
               (data->primitive == LAM_LINES && lam_shape_triangle_count(m->shape) == 0);
    return data->primitive == LAM_LINES ||
           (data->primitive == LAM_POINTS && data->primitive_count == 1 && !array->attachment);
}

static lam_status fill_bold(const request *m, const lami_presentation *original,
                            lam_structure *structure) {
    for (size_t group = 0; group < original->group_count; group++) {
        if (!is_thin(m, original, group))
            continue;
        lam_array *array = lam_structure_group_array(original->structure, group);
        lam_aspect aspect = LAM_INIT(lam_aspect);
        LAMI_TRY(lam_structure_get_aspect(original->structure, group, &aspect));
        if (array->data.primitive == LAM_LINES)
            aspect.width = LAMI_MAX(aspect.width, m->look.line_width);
        else if (!aspect.sprite)
            aspect.width = LAMI_MAX(aspect.width, m->look.point_size);
        aspect.color = m->look.color;
        aspect.color.a = m->through ? THROUGH_LINE_STRENGTH : 1;
        aspect.ignore_vertex_colors = true;
        aspect.untinted = false;
        LAMI_TRY(lam_structure_add_group(structure, array, &aspect));
    }
    if (m->whole) {
        LAMI_TRY(lami_elements_apply(m->object, structure));
        return lam_structure_set_highlight(
            structure, (lam_color){m->look.color.r, m->look.color.g, m->look.color.b, 1});
    }
    return style_members(m, structure);
}

static lam_status add_bold(const request *m, const lami_presentation *original) {
    const lam_scene *scene = m->object->manager->scene;
    const bool moves = m->through || m->set == lami_hover_set(m->set->state);
    lam_structure *structure;
    LAMI_TRY(lam_structure_create(m->object->manager->scene, &structure));
    lam_status status =
        lami_copy_placement(scene, structure, original->structure,
                            moves ? layer_of(m) : lam_structure_layer(original->structure));
    if (status == LAM_OK)
        status = lam_structure_set_priority(structure, LAM_PRIORITY_HIGHEST);
    if (status == LAM_OK)
        status = fill_bold(m, original, structure);
    if (status == LAM_OK && lam_structure_group_count(structure) > 0)
        status = show(m, structure);
    lam_structure_unref(structure);
    return status;
}

/* A dimension or a gizmo, whose lines go with text or surfaces, would be spoilt by bold ones. */
static bool takes_bold_lines(const request *m) {
    bool any = false;
    bool all = true;
    for (const lami_presentation *p = NULL; lami_object_next_structure(m->object, NULL, &p);) {
        for (size_t group = 0; group < p->group_count; group++) {
            const bool thin = is_thin(m, p, group);
            any |= thin;
            all &= thin;
        }
    }
    return any && (m->shape ? m->whole : all);
}

/* Draws an object's curves and lone points again, as bold as selected edges and vertices are. */
static lam_status add_bold_lines(request m) {
    if (lam_shape_triangle_count(m.shape) > 0) {
        lam_array *corners;
        LAMI_TRY(lami_shape_array(m.shape, LAMI_SHAPE_WIRES, &m.wires));
        LAMI_TRY(lami_shape_array(m.shape, LAMI_SHAPE_LOOSE_CORNERS, &corners));
        if (!m.wires && !corners)
            return LAM_OK;
    }
    if (!takes_bold_lines(&m))
        return LAM_OK;
    m.look = lami_highlight_look(m.set, m.attributes);
    for (const lami_presentation *p = NULL; lami_object_next_structure(m.object, NULL, &p);) {
        m.through = false;
        LAMI_TRY(add_bold(&m, p));
        m.through = true;
        if (m.set->style.show_through)
            LAMI_TRY(add_bold(&m, p));
    }
    return LAM_OK;
}

lam_status lami_emphasis_add(const lam_selection *set, lam_object *object,
                             const lami_attributes *attributes, bool whole) {
    request m = {.set = set,
                 .object = object,
                 .attributes = attributes,
                 .shape = lam_object_shape(object),
                 .whole = whole};
    LAMI_TRY(add_bold_lines(m));
    if (!m.shape)
        return LAM_OK;
    const uint32_t kinds = whole ? LAM_SELECT_OBJECTS : kinds_of(set, object);
    const bool has_thin = (kinds & (LAM_SELECT_EDGES | LAM_SELECT_VERTICES)) != 0;
    const bool has_surfaces = (kinds & LAMI_SURFACE_MODES) != 0;
    const bool has_film = has_surfaces && any_view_needs_film(&m);
    const bool is_heavy = set == lami_hover_set(set->state) && lami_is_too_heavy_to_hover(m.shape);
    if (!has_thin && !has_film && !is_heavy && !set->style.show_through)
        return LAM_OK;
    m.look = lami_highlight_look(set, attributes);
    if (has_thin)
        LAMI_TRY(add_structure(&m, fill_outline));
    filler *fill_surfaces = is_heavy ? fill_stand_in : fill_film;
    if (has_film || (has_surfaces && is_heavy))
        LAMI_TRY(add_structure(&m, fill_surfaces));
    m.through = true;
    if (has_thin && set->style.show_through)
        LAMI_TRY(add_structure(&m, fill_outline));
    return has_surfaces && set->style.show_through ? add_structure(&m, fill_surfaces) : LAM_OK;
}

static bool holds_whole(const lam_selection *set, const lam_object *object) {
    for (; object->slot != LAM_NONE; object = object->parent)
        if (lami_set_find(set, lami_owner(object, LAM_OWNER_OBJECT, 0)) != LAM_NONE)
            return true;
    return false;
}

static lam_status fill_cap(const request *m, lam_structure *structure, const lami_cap *cap,
                           lam_view *view) {
    LAMI_TRY(place(m, structure, true, false));
    LAMI_TRY(lam_structure_set_transform(structure, lam_structure_transform(cap->shown)));
    LAMI_TRY(lam_structure_set_view(structure, view));
    LAMI_TRY(lam_structure_set_clip_planes(structure, cap->planes,
                                           LAMI_MIN(cap->plane_count, LAM_MAX_CLIP_PLANES)));
    lam_structure_set_flag(structure, LAM_STRUCTURE_UNCLIPPED, true);
    LAMI_TRY(
        lam_structure_add_group(structure, cap->triangles,
                                LAM_DESC(lam_aspect, .color = m->look.color, .no_shadow = true)));
    return show(m, structure);
}

static lam_status add_cap(const lam_selection *hover, const lami_cap *cap, lam_view *view) {
    lami_attributes attributes;
    lami_object_resolve(cap->object, &attributes);
    const request m = {.set = hover,
                       .object = cap->object,
                       .attributes = &attributes,
                       .look = lami_highlight_look(hover, &attributes)};
    lam_structure *structure;
    LAMI_TRY(lam_structure_create(cap->object->manager->scene, &structure));
    const lam_status status = fill_cap(&m, structure, cap, view);
    lam_structure_unref(structure);
    return status;
}

lam_status lami_emphasis_add_caps(const lam_selection *hover) {
    lam_context *context = hover->state->context;
    if (!context->sections || hover->count == 0 || hover->style.invisible)
        return LAM_OK;
    for (size_t i = 0; i < lam_scene_view_count(context->manager.scene); i++) {
        lam_view *view = lam_scene_view(context->manager.scene, i);
        const lami_cap *caps;
        size_t count;
        LAMI_TRY(lami_context_caps(context, view, &caps, &count));
        for (size_t k = 0; k < count; k++)
            if (holds_whole(hover, caps[k].object))
                LAMI_TRY(add_cap(hover, &caps[k], view));
    }
    return LAM_OK;
}

void lami_emphasis_drop(lami_selection *state, uint32_t slot) {
    lami_map *by_slot = &state->emphases_by_slot;
    for (uint32_t i; state->emphases.count > 0 && (i = lami_map_find(by_slot, slot)) != LAM_NONE;) {
        lam_structure_erase(state->emphases.data[i].structure);
        lam_structure_unref(state->emphases.data[i].structure);
        lami_map_remove(by_slot, slot, i);
        const uint32_t last = (uint32_t)--state->emphases.count;
        if (i != last) {
            state->emphases.data[i] = state->emphases.data[last];
            lami_map_remove(by_slot, state->emphases.data[i].slot, last);
            (void)lami_map_insert(by_slot, state->emphases.data[i].slot, i);
        }
    }
}
