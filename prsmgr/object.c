/* The life of an object, and its name, id and tint. */
#include "prsmgr/presentation.h"

#include "base/linear.h"

const lam_object_class lami_group_class = {.struct_size = sizeof(lam_object_class),
                                           .name = "group"};

lam_status lami_object_allocate(const lam_object_class *cls, lam_object **out) {
    lam_object *object = lam_alloc(1, sizeof(*object) + cls->data_size);
    if (!object)
        return LAM_ERROR_MEMORY;
    atomic_init(&object->references, 1);
    object->slot = LAM_NONE;
    object->cls = cls;
    object->local = lami_identity();
    object->flags = LAMI_OBJECT_UNSETTLED;
    *out = object;
    return LAM_OK;
}

lam_status lam_object_create(const lam_object_class *cls, lam_object **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(cls);
    LAMI_REQUIRE(cls->struct_size >= sizeof(*cls), "An object class needs its struct_size");
    lam_object_class known;
    LAMI_TRY(LAMI_READ_DESC(known, cls));
    LAMI_REQUIRE(cls->compute || cls->compute_view, "An object class needs a compute function");
    LAMI_REQUIRE(cls->data_size <= SIZE_MAX / 2, "An object class has too large a data_size");
    LAMI_REQUIRE((unsigned)cls->view_update <= LAM_UPDATE_EVERY_MOVE, "Unknown view_update");
    LAMI_TRY(lami_object_allocate(cls, out));
    (*out)->is_custom = true;
    return LAM_OK;
}

lam_status lam_object_create_group(lam_object **out) {
    LAMI_CLEAR_RESULT(out);
    return lami_object_allocate(&lami_group_class, out);
}

lam_status lami_object_need_extra(lam_object *object) {
    if (!object->extra)
        object->extra = lam_alloc(1, sizeof(*object->extra));
    return object->extra ? LAM_OK : LAM_ERROR_MEMORY;
}

lam_object *lam_object_ref(lam_object *object) {
    if (object)
        lami_retain(&object->references);
    return object;
}

void lami_object_note_held(lam_object *root) {
    for (lam_object *o = root; o;) {
        const bool known = o->flags & LAMI_OBJECT_HELD;
        o->flags |= LAMI_OBJECT_HELD;
        o = known ? lami_object_skip(o, root) : lam_object_next(o, root);
    }
}

lam_status lami_object_hold(lam_object *object, lam_object *holder) {
    LAMI_TRY(lami_object_need_extra(object));
    LAMI_TRY(LAMI_PUSH(object->extra->holders, holder));
    lami_object_note_held(lam_object_ref(object));
    return LAM_OK;
}

void lami_object_let_go(lam_object *object, const lam_object *holder) {
    lami_object_extra *extra = object->extra;
    size_t i = 0;
    while (extra->holders.data[i] != holder)
        i++;
    extra->holders.data[i] = extra->holders.data[--extra->holders.count];
    lam_object_unref(object);
}

/* An object without references has no parent, so `next` is free to chain the doomed. */
static bool doom_if_last(lam_object *object, lam_object **doomed) {
    if (!lami_release(&object->references))
        return false;
    object->next = *doomed;
    *doomed = object;
    return true;
}

/* Cycles of references. A parent holds its children and an instance its original, so an instance
 * below its own original would keep both alive. When an object that could be on such a cycle loses
 * a reference, a breadth-first search goes back through all that hold it. It usually ends at once,
 * at an object that the application or a context holds. If there is none, all that it met are
 * garbage, and taking them from their parents breaks every cycle among them.
 *
 * The queue is linked through the objects, since a destructor must not allocate. The last one links
 * to itself. */

/* Returns false if the object is alive for some reason other than those that the search follows. */
static bool suspect(lam_object *object, lam_object **last) {
    if (object->manager || !(object->flags & LAMI_OBJECT_HELD))
        return false;
    const lami_object_extra *extra = object->extra;
    const size_t held =
        (object->parent != NULL) + (extra ? extra->instance_count + extra->holders.count : 0);
    if (held == 0 || held != atomic_load(&object->references))
        return false;
    if (!object->next_suspect) {
        (*last)->next_suspect = object->next_suspect = object;
        *last = object;
    }
    return true;
}

static bool suspect_holders(const lam_object *object, lam_object **last) {
    if (object->parent && !suspect(object->parent, last))
        return false;
    for (lam_object *o = lami_first_instance(object); o; o = lami_instance_of(o)->next)
        if (!suspect(o, last))
            return false;
    for (size_t i = 0; object->extra && i < object->extra->holders.count; i++)
        if (!suspect(object->extra->holders.data[i], last))
            return false;
    return true;
}

static void collect_cycles(lam_object *first, lam_object **doomed) {
    lam_object *last = first;
    if (!suspect(first, &last))
        return;
    bool garbage = suspect_holders(first, &last);
    for (const lam_object *o = first; garbage && o != last; o = o->next_suspect)
        garbage = suspect_holders(o->next_suspect, &last);
    for (lam_object *o = first, *next; o; o = next) {
        next = o == last ? NULL : o->next_suspect;
        o->next_suspect = NULL;
        if (garbage && o->parent) {
            lami_object_unlink(o);
            lami_object_unsettle(o);
            doom_if_last(o, doomed);
        }
    }
}

static void release(lam_object *object, lam_object **doomed) {
    const bool may_be_on_cycle = object && (object->flags & LAMI_OBJECT_HELD);
    if (object && !doom_if_last(object, doomed) && may_be_on_cycle)
        collect_cycles(object, doomed);
}

static void destroy(lam_object *object, lam_object **doomed) {
    if (object->cls->finalize)
        LAMI_CALL_CLASS(object, object->cls->finalize(object));
    while (object->first_child) {
        lam_object *child = object->first_child;
        lami_object_unlink(child);
        lami_object_unsettle(child);
        release(child, doomed);
    }
    lam_object *original = lam_object_original(object);
    if (original)
        lami_instance_disconnect(object);
    release(original, doomed);
    if (object->extra) {
        lami_elements_finish(&object->extra->elements);
        LAMI_FREE_VECTOR(object->extra->hidden_in);
        LAMI_FREE_VECTOR(object->extra->holders);
    }
    lami_drawer_unref(object->drawer);
    lam_free(object->extra);
    lam_free(object->name);
    lam_free(object);
}

void lam_object_unref(lam_object *object) {
    lam_object *doomed = NULL;
    release(object, &doomed);
    while (doomed) {
        lam_object *first = doomed;
        doomed = first->next;
        first->next = NULL;
        destroy(first, &doomed);
    }
}

void *lam_object_data(lam_object *object, const lam_object_class *cls) {
    return object && object->cls == cls ? object->data : NULL;
}

lam_status lam_object_set_name(lam_object *object, const char *name) {
    LAMI_NOT_NULL(object);
    char *copy = name ? lami_copy_string(name) : NULL;
    if (name && !copy)
        return LAM_ERROR_MEMORY;
    lam_free(object->name);
    object->name = copy;
    return LAM_OK;
}

const char *lam_object_name(const lam_object *object) {
    if (object && !object->name)
        object = lami_object_source(object);
    return object && object->name ? object->name : "";
}

lam_status lam_object_set_id(lam_object *object, uint64_t id) {
    LAMI_NOT_NULL(object);
    if (object->slot != LAM_NONE) {
        lami_map *slots = &object->manager->slots_by_id;
        if (id)
            LAMI_TRY(lami_map_insert(slots, id, object->slot));
        if (object->id)
            lami_map_remove(slots, object->id, object->slot);
    }
    object->id = id;
    for (const lami_presentation *p = object->presentations; p; p = p->next)
        lam_structure_set_id(p->structure, id);
    return LAM_OK;
}

uint64_t lam_object_id(const lam_object *object) {
    return object ? object->id : 0;
}

void lam_object_set_user(lam_object *object, void *user) {
    if (object)
        object->user = user;
}

void *lam_object_user(const lam_object *object) {
    return object ? object->user : NULL;
}

static uint32_t to_byte(float value) {
    return (uint32_t)(LAMI_CLAMP(value, 0.0F, 1.0F) * 255 + 0.5F);
}

uint32_t lami_pack_color(lam_color color) {
    if (to_byte(color.a) == 0)
        return 0;
    return to_byte(color.r) | to_byte(color.g) << 8U | to_byte(color.b) << 16U |
           to_byte(color.a) << 24U;
}

lam_color lami_unpack_color(uint32_t packed) {
    return (lam_color){(float)(packed & 255U) / 255, (float)(packed >> 8U & 255U) / 255,
                       (float)(packed >> 16U & 255U) / 255, (float)(packed >> 24U) / 255};
}

void lami_object_set_tint(lam_object *object, lam_color tint) {
    object->own_tint = lami_pack_color(tint);
    const uint32_t packed =
        object->own_tint || !object->parent ? object->own_tint : object->parent->tint;
    const lam_color color = lami_unpack_color(packed);
    for (lam_object *o = object; o;) {
        if (o != object && o->own_tint) {
            o = lami_object_skip(o, object);
            continue;
        }
        o->tint = packed;
        for (const lami_presentation *p = o->presentations; p; p = p->next)
            if (lam_structure_set_highlight(p->structure, color) != LAM_OK)
                lami_manager_enqueue(o);
        o = lam_object_next(o, object);
    }
}
