#include "ais/selection/emphasis.h"

#include "ais/sections/trim.h"
#include "ais/selection/blocks.h"
#include "ais/selection/emphases.h"
#include "ais/selection/members.h"
#include "ais/selection/stand_ins.h"
#include "ais/selection/style.h"
#include "base/linear.h"
#include "base/sort.h"
#include "graphic3d/array.h"
#include "prsmgr/figure.h"
#include "prsmgr/immediate.h"
#include "prsmgr/piecewise.h"
#include "prsmgr/shape_object.h"
#include "selectmgr/piece.h"
#include "shape/aggregates.h"
#include "shape/arrays.h"

#include <lamina/pmi.h>

/* The opacity of a film, and of lines that show through, as shares of the style's. */
#define FILM_STRENGTH 0.3F
#define THROUGH_LINE_STRENGTH 0.5F

/* The letters of PMI are lines too, and wider ones would run together. */
#define WIDEST_PMI_LINE 1.5F

/* So few pieces of a piecewise class are drawn over the kept frame, as a hover is. */
#define MOST_IMMEDIATE_PIECES 500

typedef struct request {
    const lam_selection *set;
    lam_object *object;
    const lami_attributes *attributes;
    lam_shape *shape;
    lam_array *wires; /* The shape's. */
    lam_highlight_style look;
    bool whole;
    bool through;                      /* The copy in front of everything. */
    const lami_presentation *original; /* Whose lines are made bold. */
    const lami_cap *cap;               /* That gets a film, in `view`. */
    lam_view *view;
    /* Some pieces of one kind, as in a lami_piece_list. */
    const uint64_t *pieces;
    size_t piece_count;
    uint32_t kind;
    uint32_t block;          /* As in a lami_emphasis. */
    const uint32_t *indices; /* Of those pieces, for a piecewise class. */
} request;

typedef LAMI_VECTOR(lam_vec3) point_list;

/* Places a new structure, and gives it its groups, if any. */
typedef lam_status filler(const request *r, lam_structure *structure);

/* Whether a tint would have little or nothing to show on in this view. */
static bool needs_film(const request *r, const lam_view *view) {
    const int mode = lami_object_mode(r->object, r->attributes, view);
    return mode == LAM_DISPLAY_HIDDEN_LINE ||
           (!r->whole && (mode == LAM_DISPLAY_WIREFRAME || mode == LAM_DISPLAY_BOX ||
                          mode == LAM_DISPLAY_GHOST));
}

static bool any_view_needs_film(const request *r) {
    const lami_manager *manager = r->object->manager;
    for (size_t i = 0; i < manager->view_modes.count; i++)
        if (needs_film(r, manager->view_modes.data[i].view))
            return true;
    return needs_film(r, NULL);
}

static lam_layer layer_of(const request *r) {
    if (r->through)
        return LAM_LAYER_TOPMOST;
    const lam_layer own = r->attributes->layer;
    lam_layer_settings settings = LAM_INIT(lam_layer_settings);
    const bool exists =
        lam_scene_get_layer_settings(r->object->manager->scene, own, &settings) == LAM_OK;
    if (r->set == lami_hover_set(r->set->state) && !(exists && settings.immediate))
        return own == LAM_LAYER_ANNOTATION ? LAM_LAYER_TOPMOST : LAM_LAYER_TOP;
    return exists ? own : LAM_LAYER_DEFAULT;
}

/* A copy of a part's triangles takes the part's priority, and so lies at the very same depth. */
static lam_status place(const request *r, lam_structure *structure, bool is_copy,
                        bool only_where_needed) {
    const lam_object *object = r->object;
    LAMI_TRY(lam_structure_set_clip_planes(structure, r->attributes->planes,
                                           r->attributes->plane_count));
    lam_structure_set_flag(structure, LAM_STRUCTURE_UNCLIPPED, r->attributes->unclipped);
    LAMI_TRY(lam_structure_set_transform(structure, object->world));
    const bool has_own = r->attributes->set & LAM_ATTRIBUTE_PRIORITY;
    const int own = has_own ? r->attributes->priority : LAM_PRIORITY_NORMAL;
    LAMI_TRY(lam_structure_set_priority(structure, is_copy ? own : LAM_PRIORITY_HIGHEST));
    const lam_scene *scene = object->manager->scene;
    for (size_t i = 0; i < lam_scene_view_count(scene); i++) {
        lam_view *view = lam_scene_view(scene, i);
        if (!lami_object_is_shown_in(object, view) || (only_where_needed && !needs_film(r, view)))
            LAMI_TRY(lam_structure_set_hidden_in(structure, view, true));
    }
    return lam_structure_set_layer(structure, layer_of(r));
}

static lam_status list_segments(const lam_topology *topology, const lam_edge *edge,
                                point_list *points) {
    for (uint32_t i = edge->first_point; i + 1 < edge->first_point + edge->point_count; i++) {
        LAMI_TRY(LAMI_PUSH(*points, topology->edge_points[i]));
        LAMI_TRY(LAMI_PUSH(*points, topology->edge_points[i + 1]));
    }
    return LAM_OK;
}

/* Lists a member's corners, or with `lines` the segments of its edges. */
static lam_status list_points(const request *r, uint32_t position, bool lines, point_list *points) {
    if (lam_shape_get_kind(r->shape) == LAM_SHAPE_POINT_CLOUD) {
        const uint32_t index = r->set->members.data[position].index;
        const lam_array_data *cloud = lam_array_get_data(lam_shape_mesh(r->shape));
        return lines ? LAM_OK
                     : LAMI_PUSH(*points, lami_add(cloud->origin, lami_mesh_point(cloud, index)));
    }
    const lam_topology *topology;
    LAMI_TRY(lam_shape_get_topology(r->shape, &topology));
    for (uint32_t n = 0, element;
         (element = lami_member_thin_element(r->set, position, topology, n)) != LAM_NONE; n++) {
        const uint32_t edge = element - topology->face_count;
        if (lines && edge < topology->edge_count)
            LAMI_TRY(list_segments(topology, &topology->edges[edge], points));
        else if (!lines && edge >= topology->edge_count)
            LAMI_TRY(LAMI_PUSH(*points, topology->corners[edge - topology->edge_count].point));
    }
    return LAM_OK;
}

static lam_status add_thin_group(const request *r, lam_structure *structure, bool lines,
                                 const point_list *points) {
    lam_aspect aspect = {.struct_size = sizeof aspect,
                         .color = r->look.color,
                         .width = lines ? r->look.line_width : r->look.point_size,
                         .marker = LAM_MARKER_DISC,
                         .depth_offset = r->attributes->depth_offset};
    aspect.color.a = r->through ? THROUGH_LINE_STRENGTH : 1;
    /* The faces that meet at a vertex would otherwise bury half of its marker. */
    aspect.depth = lines ? LAM_DEPTH_NORMAL : LAM_DEPTH_IGNORED;
    lam_array *array;
    LAMI_TRY(lami_shape_create_array(
        r->shape,
        LAM_DESC(lam_array_desc, .primitive = lines ? LAM_LINES : LAM_POINTS,
                 .vertex_count = points->count, .double_positions = &points->data->x),
        &array));
    const lam_status status = lam_structure_add_group(structure, array, &aspect);
    lam_array_unref(array);
    return status;
}

static lam_status add_thin(const request *r, lam_structure *structure, bool lines) {
    point_list points = {0};
    lam_status status = LAM_OK;
    for (size_t i = 0; i < r->piece_count && status == LAM_OK; i++)
        status = list_points(r, lami_sort_value(r->pieces[i]), lines, &points);
    if (status == LAM_OK && points.count > 0)
        status = add_thin_group(r, structure, lines, &points);
    LAMI_FREE_VECTOR(points);
    return status;
}

static lam_status fill_outline(const request *r, lam_structure *structure) {
    LAMI_TRY(place(r, structure, false, false));
    LAMI_TRY(add_thin(r, structure, true));
    return r->through ? LAM_OK : add_thin(r, structure, false);
}

/* Makes a structure show only the elements that are in the set. */
static lam_status style_members(const request *r, lam_structure *structure) {
    lam_structure_set_flag(structure, LAM_STRUCTURE_STYLED_ONLY, true);
    for (uint32_t at = lami_set_first_piece(r->set, r->object->slot); at != LAM_NONE;
         at = lami_set_next_piece(r->set, at)) {
        uint32_t first;
        const uint32_t count = lami_member_elements(r->set, at, &first);
        for (uint32_t i = 0; i < count; i++)
            LAMI_TRY(lam_structure_set_element_style(
                structure, first + i, LAM_DESC(lam_element_style, .color = r->look.color)));
    }
    return LAM_OK;
}

/* Adds what the request needs of an array, which for a single piece is an excerpt. */
static lam_status add_members_group(const request *r, lam_structure *structure, lam_array *array,
                                    const lam_aspect *aspect) {
    const uint32_t at = r->whole ? LAM_NONE : lami_set_first_piece(r->set, r->object->slot);
    if (at == LAM_NONE || lami_set_next_piece(r->set, at) != LAM_NONE)
        return lam_structure_add_group(structure, array, aspect);
    uint32_t first;
    const uint32_t count = lami_member_elements(r->set, at, &first);
    return lami_add_excerpt(structure, array, first, count, aspect);
}

static lam_status fill_film(const request *r, lam_structure *structure) {
    LAMI_TRY(place(r, structure, true, !r->through));
    lam_aspect aspect = {.struct_size = sizeof aspect,
                         .color = r->look.color,
                         .ignore_vertex_colors = true,
                         .depth_offset = r->attributes->depth_offset,
                         .no_shadow = true};
    aspect.color.a *= FILM_STRENGTH;
    if (r->whole)
        return lam_structure_add_group(structure, lam_shape_mesh(r->shape), &aspect);
    LAMI_TRY(style_members(r, structure));
    const lam_topology *topology;
    LAMI_TRY(lam_shape_get_topology(r->shape, &topology));
    return add_members_group(r, structure, topology->triangles, &aspect);
}

/* A part's brackets turn with it. */
static lam_status fill_brackets(const request *r, lam_structure *structure) {
    LAMI_TRY(place(r, structure, false, false));
    if (r->shape && !r->object->first_child)
        return lami_add_brackets(structure, lam_shape_box(r->shape), &r->look);
    lam_box box;
    LAMI_TRY(lami_heavy_box(r->set->state, r->object, &box));
    LAMI_TRY(lam_structure_set_transform(structure, lami_identity()));
    return lami_box_is_empty(&box) ? LAM_OK : lami_add_brackets(structure, box, &r->look);
}

static lam_status fill_pointer_mark(const request *r, lam_structure *structure) {
    LAMI_TRY(place(r, structure, false, false));
    LAMI_TRY(lam_structure_set_transform(structure, lami_identity()));
    return add_thin_group(r, structure, false,
                          &(point_list){.data = &r->set->state->hovered.point, .count = 1});
}

static lam_status show(const request *r, lam_structure *structure) {
    lami_selection *state = r->set->state;
    if (r->set == lami_hover_set(state))
        return lami_immediate_add(&r->object->manager->hover, structure);
    const lami_emphasis emphasis = {structure,       r->whole ? NULL : r->set,
                                    r->look.color,   .slot = r->object->slot,
                                    .kind = r->kind, .block = r->block};
    return lami_emphases_add(state, emphasis, r->through);
}

static lam_status add_structure(const request *r, filler *fill) {
    if (r->look.invisible)
        return LAM_OK;
    lam_structure *structure;
    LAMI_TRY(lam_structure_create(r->object->manager->scene, &structure));
    lam_status status = fill(r, structure);
    if (status == LAM_OK && lam_structure_group_count(structure) > 0)
        status = show(r, structure);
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
static bool is_thin(const request *r, const lami_presentation *presentation, size_t group) {
    lam_array *array = lam_structure_group_array(presentation->structure, group);
    const lam_array_data *data = lam_array_get_data(array);
    if (r->shape)
        return array == r->wires || presentation->roles[group].kind == LAMI_ROLE_CORNERS ||
               (data->primitive == LAM_LINES && lam_shape_triangle_count(r->shape) == 0);
    return data->primitive == LAM_LINES ||
           (data->primitive == LAM_POINTS && data->primitive_count == 1 && !array->attachment);
}

static lam_status fill_bold(const request *r, lam_structure *structure) {
    const lami_presentation *original = r->original;
    const bool moves = r->through || r->set == lami_hover_set(r->set->state);
    LAMI_TRY(lami_copy_placement(r->object->manager->scene, structure, original->structure,
                                 moves ? layer_of(r) : lam_structure_layer(original->structure)));
    LAMI_TRY(lam_structure_set_priority(structure, LAM_PRIORITY_HIGHEST));
    for (size_t group = 0; group < original->group_count; group++) {
        if (!is_thin(r, original, group))
            continue;
        lam_array *array = lam_structure_group_array(original->structure, group);
        lam_aspect aspect = LAM_INIT(lam_aspect);
        LAMI_TRY(lam_structure_get_aspect(original->structure, group, &aspect));
        if (array->data.primitive == LAM_LINES)
            aspect.width = LAMI_MAX(aspect.width, r->look.line_width);
        else if (!aspect.sprite)
            aspect.width = LAMI_MAX(aspect.width, r->look.point_size);
        aspect.color = r->look.color;
        aspect.color.a = r->through ? THROUGH_LINE_STRENGTH : 1;
        aspect.ignore_vertex_colors = true;
        aspect.untinted = false;
        LAMI_TRY(add_members_group(r, structure, array, &aspect));
    }
    if (r->whole) {
        LAMI_TRY(lami_elements_apply(r->object, structure));
        return lam_structure_set_highlight(
            structure, (lam_color){r->look.color.r, r->look.color.g, r->look.color.b, 1});
    }
    return style_members(r, structure);
}

/* For a figure that a batch draws, which has no presentation to copy. */
static lam_status fill_bold_figure(const request *r, lam_structure *structure) {
    LAMI_TRY(place(r, structure, false, false));
    const lami_figure figure = lami_figure_of(r->object);
    lam_aspect aspect = lami_figure_aspect(&figure, r->attributes);
    aspect.width = LAMI_MAX(aspect.width, r->look.line_width);
    aspect.color = r->look.color;
    aspect.color.a = r->through ? THROUGH_LINE_STRENGTH : 1;
    lam_array *lines;
    LAMI_TRY(lami_figure_lines(r->object, &lines));
    const lam_status status = lam_structure_add_group(structure, lines, &aspect);
    lam_array_unref(lines);
    return status;
}

static lam_status add_bold(request r, filler *fill) {
    r.look = lami_highlight_look(r.set, r.attributes);
    if (lam_pmi_get(r.object))
        r.look.line_width = LAMI_MIN(r.look.line_width, WIDEST_PMI_LINE);
    /* A selected figure's batch draws it bold, which takes no structure for each. */
    if (fill != fill_bold_figure || r.set == lami_hover_set(r.set->state))
        LAMI_TRY(add_structure(&r, fill));
    r.through = true;
    return r.look.show_through ? add_structure(&r, fill) : LAM_OK;
}

/* A dimension or a gizmo, whose lines go with text or surfaces, would be spoilt by bold ones. */
static bool takes_bold_lines(const request *r) {
    bool any = false;
    bool all = true;
    for (const lami_presentation *p = NULL; lami_object_next_structure(r->object, NULL, &p);) {
        for (size_t group = 0; group < p->group_count; group++) {
            const bool thin = is_thin(r, p, group);
            any |= thin;
            all &= thin;
        }
    }
    return any && (r->shape ? r->whole : all);
}

/* Draws an object's curves and lone points again, as bold as selected edges and vertices are. */
static lam_status add_bold_lines(request r) {
    if (lami_is_batched(r.object))
        return r.whole ? add_bold(r, fill_bold_figure) : LAM_OK;
    if (lam_shape_triangle_count(r.shape) > 0) {
        lam_array *corners;
        LAMI_TRY(lami_shape_array(r.shape, LAMI_SHAPE_WIRES, &r.wires));
        LAMI_TRY(lami_shape_array(r.shape, LAMI_SHAPE_LOOSE_CORNERS, &corners));
        if (!r.wires && !corners)
            return LAM_OK;
    }
    if (!takes_bold_lines(&r))
        return LAM_OK;
    while (lami_object_next_structure(r.object, NULL, &r.original))
        LAMI_TRY(add_bold(r, fill_bold));
    return LAM_OK;
}

static bool is_chosen(const void *user, uint32_t index) {
    const request *r = user;
    return lami_find_piece(r->set, r->object, r->kind, index) != LAM_NONE;
}

static lam_status fill_pieces(const request *r, lam_structure *structure) {
    LAMI_TRY(place(r, structure, false, false));
    if (!r->block && r->piece_count <= MOST_IMMEDIATE_PIECES && layer_of(r) == LAM_LAYER_DEFAULT)
        LAMI_TRY(lam_structure_set_layer(structure, LAM_LAYER_TOP));
    lami_piece_highlight pieces = {r->kind, r->indices, r->piece_count, r->block ? is_chosen : NULL,
                                   r,       r->view};
    if (r->view) {
        lam_structure_set_flag(structure, LAM_STRUCTURE_UNCLIPPED, true);
        LAMI_TRY(lam_structure_set_view(structure, r->view));
    }
    const float sizes[] = {0, r->look.line_width * 0.75F, r->look.point_size};
    const float film = r->look.color.a * (r->through ? FILM_STRENGTH / 2 : 2 * FILM_STRENGTH);
    for (size_t i = 0; i < LAMI_COUNT(sizes); i++) {
        lam_aspect *aspect = &pieces.by_primitive[i];
        *aspect = *LAM_DESC(lam_aspect, .color = r->look.color, .width = sizes[i],
                            .marker = LAM_MARKER_DISC, .no_shadow = true);
        aspect->color.a = i == LAM_TRIANGLES ? film : r->through ? THROUGH_LINE_STRENGTH : 1;
    }
    return lami_piecewise_class_of(r->object)->highlight(r->object, &pieces, structure);
}

static lam_status add_listed_pieces(request r) {
    LAMI_TRY(add_structure(&r, fill_pieces));
    const lam_scene *scene = r.object->manager->scene;
    for (size_t i = 0; i < lam_scene_view_count(scene); i++) {
        r.view = lam_scene_view(scene, i);
        LAMI_TRY(add_structure(&r, fill_pieces));
    }
    r.view = NULL;
    r.through = true;
    return r.look.show_through ? add_structure(&r, fill_pieces) : LAM_OK;
}

/* For an object whose class draws its pieces itself. */
static lam_status add_own_pieces(request r) {
    uint32_t *indices = lam_alloc(r.piece_count, sizeof *indices);
    if (!indices)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < r.piece_count; i++)
        indices[i] = lami_sort_key(r.pieces[i]);
    r.indices = indices;
    r.look = lami_highlight_look(r.set, r.attributes);
    const lam_status status = add_listed_pieces(r);
    lam_free(indices);
    return status;
}

static lam_status add_pieces(request r, const uint64_t *pieces, size_t count) {
    r.pieces = pieces;
    r.piece_count = count;
    if (count == 0)
        return LAM_OK;
    return r.shape ? add_bold(r, fill_outline) : add_own_pieces(r);
}

static lam_status add_in_blocks(request r, const uint64_t *pieces, size_t count) {
    const lami_emphasis record = {.pieces_of = r.set,
                                  .slot = r.object->slot,
                                  .kind = r.kind,
                                  .end = lami_sort_key(pieces[count - 1]) + 1};
    if (r.set != lami_hover_set(r.set->state))
        LAMI_TRY(lami_emphases_add(r.set->state, record, false));
    for (size_t first = 0, end = 0; first < count; first = end) {
        r.block = lami_sort_key(pieces[first]) / LAMI_BLOCK_SIZE + 1;
        while (end < count && lami_sort_key(pieces[end]) / LAMI_BLOCK_SIZE + 1 == r.block)
            end++;
        LAMI_TRY(add_pieces(r, pieces + first, end - first));
    }
    return LAM_OK;
}

/* The members of these kinds, as LAM_SELECT_ bits. */
static lam_status add_kinds(request r, uint32_t kinds) {
    lami_piece_list list = {0};
    lam_status status = LAM_OK;
    for (kinds &= r.set->piece_kinds; kinds && status == LAM_OK; list.count = 0) {
        r.kind = lami_take_mode(&kinds);
        status = lami_list_pieces(r.set, r.object->slot, r.kind, &list);
        const bool is_many =
            list.count > LAMI_FEW_PIECES && !(r.shape && lami_is_aggregate_kind(r.kind));
        if (status == LAM_OK)
            status = (is_many ? add_in_blocks : add_pieces)(r, list.data, list.count);
    }
    LAMI_FREE_VECTOR(list);
    return status;
}

lam_status lami_emphasis_add_block(const lami_piece_block *block, uint32_t end) {
    lam_object *object = block->set->state->context->manager.objects.data[block->slot];
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    const request r = {.set = block->set,
                       .object = object,
                       .attributes = &attributes,
                       .shape = lami_object_drawn_shape(object),
                       .kind = block->kind,
                       .block = block->number + 1};
    lami_piece_list list = {0};
    lam_status status = lami_list_block(block, end, &list);
    if (status == LAM_OK)
        status = add_pieces(r, list.data, list.count);
    LAMI_FREE_VECTOR(list);
    return status;
}

lam_status lami_emphasis_add(const lam_selection *set, lam_object *object,
                             const lami_attributes *attributes, bool whole) {
    request r = {.set = set,
                 .object = object,
                 .attributes = attributes,
                 .shape = lami_object_drawn_shape(object),
                 .whole = whole};
    if (!whole && lami_piecewise_class_of(object))
        return add_kinds(r, LAM_SELECT_PARTS | LAM_SELECT_VERTICES);
    LAMI_TRY(add_bold_lines(r));
    if (!r.shape)
        return LAM_OK;
    const bool has_film = any_view_needs_film(&r);
    const uint32_t thin_kinds =
        LAM_SELECT_EDGES | LAM_SELECT_VERTICES | LAM_SELECT_WIRES | LAM_SELECT_COMPOUNDS;
    const bool shows_through = lami_highlight_style(set, attributes).show_through;
    if (!has_film && !shows_through && (whole || !(set->piece_kinds & thin_kinds)))
        return LAM_OK;
    const uint32_t kinds = whole ? LAM_SELECT_OBJECTS : kinds_of(set, object);
    LAMI_TRY(add_kinds(r, kinds & thin_kinds));
    if (!(kinds & LAMI_SURFACE_MODES))
        return LAM_OK;
    r.look = lami_highlight_look(set, attributes);
    if (has_film)
        LAMI_TRY(add_structure(&r, fill_film));
    r.through = true;
    return shows_through ? add_structure(&r, fill_film) : LAM_OK;
}

lam_status lami_emphasis_add_stand_in(const lam_selection *hover, lam_object *object) {
    lami_selection *state = hover->state;
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    request r = {.set = hover,
                 .object = object,
                 .attributes = &attributes,
                 .shape = lami_object_drawn_shape(object),
                 .look = lami_highlight_look(hover, &attributes)};
    LAMI_TRY(add_structure(&r, fill_brackets));
    /* Brackets alone would not tell which of several tangled curves or clouds is meant. */
    state->hover_marks_point =
        state->hovered.object == object && lami_is_zero(state->hovered.normal);
    if (state->hover_marks_point)
        LAMI_TRY(add_structure(&r, fill_pointer_mark));
    r.through = true;
    return r.look.show_through ? add_structure(&r, fill_brackets) : LAM_OK;
}

static bool holds_whole(const lam_selection *set, const lam_object *object) {
    for (; object->slot != LAM_NONE; object = object->parent)
        if (lami_set_find(set, lami_owner(object, LAM_OWNER_OBJECT, 0)) != LAM_NONE)
            return true;
    return false;
}

static lam_status fill_cap(const request *r, lam_structure *structure) {
    const lami_cap *cap = r->cap;
    LAMI_TRY(place(r, structure, true, false));
    LAMI_TRY(lam_structure_set_transform(structure, lam_structure_transform(cap->shown)));
    LAMI_TRY(lam_structure_set_view(structure, r->view));
    const lami_trim trim = {cap->planes, cap->plane_count, &cap->object->world};
    LAMI_TRY(lami_set_trim(structure, trim));
    lam_structure_set_flag(structure, LAM_STRUCTURE_UNCLIPPED, true);
    return lami_add_trimmed_group(structure, trim, cap->triangles,
                                  LAM_DESC(lam_aspect, .color = r->look.color, .no_shadow = true));
}

static lam_status add_cap(const lam_selection *hover, const lami_cap *cap, lam_view *view) {
    lami_attributes attributes;
    lami_object_resolve(cap->object, &attributes);
    const request r = {.set = hover,
                       .object = cap->object,
                       .attributes = &attributes,
                       .look = lami_highlight_look(hover, &attributes),
                       .cap = cap,
                       .view = view};
    return add_structure(&r, fill_cap);
}

static lam_status add_caps_under(const lam_selection *hover, lam_object *root,
                                 const lami_caps *caps, lam_view *view) {
    if (!root || holds_whole(hover, root->parent) ||
        (root->first_child && lami_is_too_heavy_to_hover(root)))
        return LAM_OK;
    for (lam_object *o = root; o; o = lam_object_next(o, root)) {
        size_t cursor = 0;
        for (const lami_cap *cap; (cap = lami_next_cap(caps, o, &cursor));)
            LAMI_TRY(add_cap(hover, cap, view));
    }
    return LAM_OK;
}

lam_status lami_emphasis_add_caps(const lam_selection *hover) {
    lam_context *context = hover->state->context;
    if (!context->sections || hover->count == 0 || hover->style.invisible)
        return LAM_OK;
    for (size_t i = 0; i < lam_scene_view_count(context->manager.scene); i++) {
        lam_view *view = lam_scene_view(context->manager.scene, i);
        const lami_caps *caps;
        LAMI_TRY(lami_context_caps(context, view, &caps));
        for (size_t k = 0; caps && k < hover->owners.count; k++) {
            const lam_owner owner = hover->owners.data[k];
            if (lami_is_member(hover, k) && owner.kind == LAM_OWNER_OBJECT)
                LAMI_TRY(
                    add_caps_under(hover, lam_context_owner_object(context, owner), caps, view));
        }
    }
    return LAM_OK;
}
