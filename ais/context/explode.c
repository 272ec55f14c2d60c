/* The boxes of assemblies, and exploding them. A subassembly comes apart within itself, and moves
 * as one body. But a bolt and its nut may be one subassembly, and yet leave a plate on opposite
 * sides. So a trial takes all subassemblies as open, with their members among their parent's, and
 * those whose parts went opposite ways from outside hosts stay open. */
#include "ais/annotation/annotation.h"
#include "ais/context/stacks.h"
#include "base/map.h"
#include "prsmgr/figure.h"
#include "prsmgr/tree.h"

#include <lamina/context.h>
#include <lamina/shape.h>

static lam_box own_box(const lam_object *object) {
    if (lam_object_shape(object))
        return lam_transform_box(lam_object_world_transform(object),
                                 lam_shape_box(lam_object_shape(object)));
    if (lami_object_is_shown(object) && lami_is_figure(object)) {
        const lami_figure figure = lami_figure_of(object);
        return lami_figure_box(&figure, &object->world);
    }
    lam_box box = lami_box_empty();
    const lami_presentation *p = NULL;
    while (lami_object_next_structure(object, NULL, &p)) {
        const lam_persistence_mode mode = p->part ? p->part->persistence.mode : LAM_PERSIST_NONE;
        if (mode == LAM_PERSIST_ZOOM || mode == LAM_PERSIST_ROTATE ||
            mode == LAM_PERSIST_ZOOM_ROTATE)
            lami_box_add_point(&box, lami_map_point(&object->world, p->part->persistence.anchor));
        else if (mode == LAM_PERSIST_NONE &&
                 !lam_structure_has_flag(p->structure, LAM_STRUCTURE_INFINITE))
            box = lam_box_union(box, lam_structure_box(p->structure));
    }
    return box;
}

lam_box lam_object_box(const lam_object *object) {
    lam_box box = lami_box_empty();
    for (const lam_object *o = object; o;) {
        const bool counts = o == object || !lam_object_starts_erased(o) || lami_object_is_shown(o);
        if (counts)
            box = lam_box_union(box, own_box(o));
        o = counts ? lam_object_next(o, object) : lami_object_skip(o, object);
    }
    return box;
}

/* A subassembly has the axes of its parts down to this level, and a part opens at most so many
 * subassemblies above it. The bodies of one assembly share this many axes. All three keep the work
 * in proportion to the number of parts. */
enum { MOST_LEVELS = 3, MOST_OPENED = 8, MOST_SEATS = 1 << 20 };

typedef struct member {
    lam_object *object;
    size_t parent, end, depth; /* `end` is the index after its descendants. */
    lam_box box, spread;       /* Of the parts in its subtree: assembled, and at a factor of 1. */
    lam_vec3 shift;            /* At a factor of 1, in the parent's coordinates. */
    lam_vec3 travel;           /* The same in the world, with that of the open ones above it. */
    size_t first_axis, axis_count;
    size_t body;      /* Its place among the bodies, unless it is open. */
    size_t lead;      /* The largest body in it if it is open, and otherwise itself. */
    bool below_shape; /* Some ancestor has one. */
    bool is_open;
    lam_box ways; /* Of the directions in which its parts slid off hosts outside it. */
} member;

typedef struct explosion {
    LAMI_VECTOR(member) members;
    lami_axis_list axes;
    lami_map shapes; /* To the first member that has each. */
    LAMI_VECTOR(lami_body) bodies;
    LAMI_VECTOR(lami_seat) seats;
    bool is_trial;
} explosion;

static lam_status list_members(explosion *e, lam_object *root) {
    size_t parent = 0;
    for (lam_object *o = root; o; o = lam_object_next(o, root)) {
        while (o != root && e->members.data[parent].object != o->parent)
            parent = e->members.data[parent].parent;
        LAMI_TRY(lami_object_need_extra(o));
        member m = {o, parent, e->members.count + 1, .ways = lami_box_empty()};
        if (o != root) {
            m.below_shape = e->members.data[parent].below_shape || lam_object_shape(o->parent);
            m.depth = e->members.data[parent].depth + 1;
        }
        LAMI_TRY(LAMI_PUSH(e->members, m));
        parent = e->members.count - 1;
    }
    return LAM_OK;
}

/* Annotations stay with their parent. So do the sketches and custom objects that hang on a part. */
static bool is_part(const member *candidate) {
    const lam_object *object = candidate->object;
    if (candidate->below_shape)
        return lam_shape_triangle_count(lam_object_shape(object)) > 0;
    return !lami_annotates(object);
}

static lam_status find_axes(explosion *e, member *m) {
    lam_shape *shape = lam_object_shape(m->object);
    if (!shape || !is_part(m))
        return LAM_OK;
    const uint32_t twin = lami_map_find(&e->shapes, (uintptr_t)shape);
    if (twin != LAM_NONE) {
        m->first_axis = e->members.data[twin].first_axis;
        m->axis_count = e->members.data[twin].axis_count;
        return LAM_OK;
    }
    m->first_axis = e->axes.count;
    LAMI_TRY(lami_find_axes(shape, &e->axes));
    m->axis_count = e->axes.count - m->first_axis;
    return lami_map_insert(&e->shapes, (uintptr_t)shape, (uint32_t)(m - e->members.data));
}

static lam_status add_seats(explosion *e, member *top, lami_body *body, size_t room) {
    member *members = e->members.data;
    for (member *m = top; m < members + top->end && room > 0;
         m = m->depth - top->depth < MOST_LEVELS ? m + 1 : members + m->end) {
        LAMI_TRY(find_axes(e, m));
        const lam_transform world = lam_object_world_transform(m->object);
        for (size_t i = 0; i < m->axis_count && room > 0; i++, room--) {
            lami_axis axis = e->axes.data[m->first_axis + i];
            axis.point = lami_map_point(&world, axis.point);
            axis.direction = lami_normalize(lami_map_vector(&world, axis.direction));
            axis.is_main &= m == top || lami_axis_is_central(&axis, &top->box);
            LAMI_TRY(LAMI_PUSH(e->seats, (lami_seat){body, axis}));
        }
    }
    return LAM_OK;
}

/* The first member from `index` on that takes up room, or NULL. */
static member *member_from(const explosion *e, const member *top, size_t index) {
    while (index < top->end && lami_box_is_empty(&e->members.data[index].box))
        index = e->members.data[index].end;
    return index < top->end ? &e->members.data[index] : NULL;
}

/* Goes below only the members that are open. */
static member *member_after(const explosion *e, const member *top, const member *m) {
    return member_from(e, top, m == top || m->is_open ? (size_t)(m - e->members.data) + 1 : m->end);
}

static lam_status list_bodies(explosion *e, member *top) {
    e->bodies.count = e->seats.count = 0;
    for (member *m = member_after(e, top, top); m; m = member_after(e, top, m)) {
        m->body = e->bodies.count;
        if (!m->is_open)
            LAMI_TRY(LAMI_PUSH(e->bodies,
                               (lami_body){m->box, m->spread, (size_t)(m - e->members.data)}));
    }
    if (e->bodies.count < 2)
        return LAM_OK;
    const size_t share = MOST_SEATS / e->bodies.count + 1;
    for (member *m = member_after(e, top, top); m; m = member_after(e, top, m))
        if (!m->is_open)
            LAMI_TRY(
                add_seats(e, m, &e->bodies.data[m->body], share * (m->body + 1) - e->seats.count));
    return LAM_OK;
}

/* A member goes with its lead if that is in a stack, and otherwise with its parent. From there it
 * moves by as much as its middle is off the other's. */
static void set_shift(const explosion *e, member *top, member *m) {
    const member *parent = &e->members.data[m->parent];
    const lami_body *lead = &e->bodies.data[e->members.data[m->lead].body];
    const lam_vec3 given = parent == top ? (lam_vec3){0} : parent->travel;
    const lam_vec3 middle = lami_box_center(lead->is_placed ? &lead->box : &parent->box);
    m->travel =
        lami_add(lead->is_placed ? lead->shift : given, lami_sub(lami_box_center(&m->box), middle));
    lam_transform to_parent;
    if (lam_transform_invert(lam_object_world_transform(parent->object), &to_parent))
        m->shift = lami_map_vector(&to_parent, lami_sub(m->travel, given));
    if (!m->is_open) {
        lami_box_add_point(&top->spread, lami_add(m->spread.min, m->travel));
        lami_box_add_point(&top->spread, lami_add(m->spread.max, m->travel));
    }
}

static void note_way(const explosion *e, const member *top, const lami_body *guest) {
    member *members = e->members.data;
    size_t at = members[guest->member].parent;
    for (int i = 0; i < MOST_OPENED && &members[at] != top; i++, at = members[at].parent)
        if (guest->host->member < at || guest->host->member >= members[at].end)
            lami_box_add_point(&members[at].ways, guest->way);
}

/* Some coordinate of a unit vector is beyond a half. */
static bool goes_both_ways(const member *m) {
    for (int i = 0; i < 3; i++)
        if (lami_component(m->ways.min, i) < -0.5 && lami_component(m->ways.max, i) > 0.5)
            return true;
    return false;
}

static lam_status spread_members(explosion *e, member *top) {
    LAMI_TRY(list_bodies(e, top));
    if (e->bodies.count == 0)
        return LAM_OK;
    LAMI_TRY(lami_spread_bodies(e->bodies.data, e->bodies.count, e->seats.data, e->seats.count,
                                &top->box));
    for (size_t i = 0; i < e->bodies.count && e->is_trial; i++)
        if (e->bodies.data[i].host)
            note_way(e, top, &e->bodies.data[i]);
    for (member *m = member_after(e, top, top); m; m = member_after(e, top, m))
        set_shift(e, top, m);
    return LAM_OK;
}

/* The root leads nothing, so index 0 stands for no lead. */
static void offer_lead(const explosion *e, member *group, size_t lead) {
    const member *members = e->members.data;
    if (group->lead == 0 || lami_length(lami_box_size(&members[lead].box)) >=
                                lami_length(lami_box_size(&members[group->lead].box)))
        group->lead = lead;
}

/* Works from the leaves up, on the assembled tree. */
static lam_status spread_tree(explosion *e) {
    for (member *m = e->members.data; m < e->members.data + e->members.count; m++) {
        m->box = m->spread = lami_box_empty();
        m->lead = 0;
    }
    for (size_t i = e->members.count; i-- > 0;) {
        member *m = &e->members.data[i];
        member *parent = &e->members.data[m->parent];
        if (is_part(m))
            m->spread = own_box(m->object);
        lami_box_add_box(&m->box, &m->spread);
        m->is_open = i > 0 && lami_box_is_empty(&m->spread) && (e->is_trial || goes_both_ways(m));
        if (!m->is_open) {
            m->lead = i;
            LAMI_TRY(spread_members(e, m));
        }
        if (!lami_box_is_empty(&m->box))
            offer_lead(e, parent, m->lead);
        lami_box_add_box(&parent->box, &m->box);
        parent->end = m->end > parent->end ? m->end : parent->end;
    }
    return LAM_OK;
}

static lam_status plan(explosion *e) {
    for (size_t i = 0; i < e->members.count; i++)
        e->is_trial |= e->members.data[i].depth > 1;
    if (e->is_trial)
        LAMI_TRY(spread_tree(e));
    e->is_trial = false;
    return spread_tree(e);
}

/* A hash of all that a plan follows from. While that stays, a new factor only scales the shifts. */
static uint64_t fingerprint(const explosion *e) {
    uint64_t hash = 0;
    for (const member *m = e->members.data; m < e->members.data + e->members.count; m++) {
        const struct {
            uint64_t before, depth, shape;
            lam_transform world;
            lam_box box;
            lam_vec3 shift;
        } state = {hash,
                   m->depth,
                   (uintptr_t)lam_object_shape(m->object),
                   lam_object_world_transform(m->object),
                   is_part(m) ? own_box(m->object) : lami_box_empty(),
                   m->object->extra->shift};
        hash = lami_hash_bytes(&state, sizeof state);
    }
    return hash;
}

/* Plans with the shifts taken back, and restores them, so that a failure changes nothing. */
static lam_status plan_assembled(explosion *e) {
    member *members = e->members.data;
    lam_vec3 *shifts = lam_alloc(e->members.count, sizeof *shifts);
    if (!shifts)
        return LAM_ERROR_MEMORY;
    for (size_t i = 1; i < e->members.count; i++) {
        shifts[i] = members[i].object->extra->shift;
        members[i].object->extra->shift = lami_vec3(0, 0, 0);
    }
    lami_object_moved(members->object);
    const lam_status status = plan(e);
    for (size_t i = 1; i < e->members.count; i++)
        members[i].object->extra->shift = shifts[i];
    lam_free(shifts);
    if (status != LAM_OK)
        lami_object_moved(members->object);
    return status;
}

static lam_status explode(explosion *e, lam_object *root, double factor) {
    LAMI_TRY(list_members(e, root));
    const double before = root->extra->explosion;
    const bool is_planned = before > 1e-6 && root->extra->explosion_print == fingerprint(e);
    if (factor > 0 && !is_planned)
        LAMI_TRY(plan_assembled(e));
    for (size_t i = 1; i < e->members.count; i++) {
        lami_object_extra *extra = e->members.data[i].object->extra;
        extra->shift = is_planned ? lami_scale(extra->shift, factor / before)
                                  : lami_scale(e->members.data[i].shift, factor);
        extra->explosion = 0;
        extra->exploded = factor > 0;
    }
    root->extra->explosion = factor;
    lami_object_moved(root);
    root->extra->explosion_print = factor > 0 ? fingerprint(e) : 0;
    return LAM_OK;
}

lam_status lam_object_set_explosion(lam_object *object, double factor) {
    LAMI_NOT_NULL(object);
    LAMI_REQUIRE(factor >= 0 && factor <= 1e6, "An explosion's factor must be from 0 to 1e6");
    LAMI_TRY(lami_begin_edit(object->manager));
    explosion e = {0};
    const lam_status status = explode(&e, object, factor);
    LAMI_FREE_VECTOR(e.members);
    LAMI_FREE_VECTOR(e.axes);
    LAMI_FREE_VECTOR(e.bodies);
    LAMI_FREE_VECTOR(e.seats);
    lami_map_finish(&e.shapes);
    return lami_end_edit(object->manager, status);
}

double lam_object_explosion(const lam_object *object) {
    return object && object->extra ? object->extra->explosion : 0;
}

lam_transform lam_object_assembled_transform(const lam_object *object) {
    lam_transform place = lam_object_transform(object);
    for (const lam_object *o = lam_object_parent(object); o; o = lam_object_parent(o))
        place = lam_transform_multiply(lam_object_transform(o), place);
    return place;
}
