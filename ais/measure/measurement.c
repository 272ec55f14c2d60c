/* After each edit of a part, a context compares a stamp of what each of its measurements depends
 * on, and invalidates those that differ. They are measured again when they are next computed, so
 * once for a frame however many edits it has. */
#include "ais/measure/measurement.h"

#include "ais/context/context.h"
#include "ais/measure/format.h"
#include "ais/measure/measurements.h"
#include "ais/measure/subject.h"

#include <stdio.h>

typedef struct measurement_data {
    lami_annotation annotation;
    struct measurement_data *next; /* In its context's list. */
    lam_object *self;              /* While it is in that. */
    uint64_t shown_stamp;
    bool is_pending;
} measurement_data;

typedef struct lami_measurements {
    measurement_data *first;
    bool has_news;
} lami_measurements;

static const lami_annotation_kind measurement_kind;

static uint64_t mix(uint64_t stamp, const void *bytes, size_t size) {
    return (stamp ^ lami_hash_bytes(bytes, size)) * 0x9E3779B97F4A7C15U + 1;
}

static uint64_t mix_object(uint64_t stamp, const lam_object *object, bool as_shown) {
    const lam_transform place =
        as_shown ? lam_object_world_transform(object) : lam_object_assembled_transform(object);
    const uintptr_t state[] = {(uintptr_t)lam_object_shape(object),
                               as_shown && lami_object_is_shown(object),
                               as_shown ? lami_hiding_count(object) : 0};
    return mix(mix(stamp, &place, sizeof place), state, sizeof state);
}

/* Of all that its value depends on, or with `as_shown`, its picture. */
static uint64_t stamp_of(const lam_measurement_desc *desc, bool as_shown) {
    const lam_feature *features[] = {&desc->first, &desc->second};
    uint64_t stamp = 0;
    for (int i = 0; i < 2; i++) {
        lam_object *root = features[i]->object;
        if (root)
            stamp = mix_object(stamp, root, as_shown);
        for (lam_object *o = NULL;
             features[i]->kind == LAM_FEATURE_PART && (o = lami_next_measured_part(root, o));)
            stamp = mix_object(stamp, o, as_shown);
    }
    return stamp;
}

/* The lam_owner_kind of a feature that has an index, or else LAM_OWNER_OBJECT. */
static uint32_t owner_kind_of(const lam_feature *feature) {
    static const uint32_t kinds[LAM_FEATURE_OUTLINE + 1] = {[LAM_FEATURE_VERTEX] = LAM_OWNER_VERTEX,
                                                            [LAM_FEATURE_EDGE] = LAM_OWNER_EDGE,
                                                            [LAM_FEATURE_FACE] = LAM_OWNER_FACE,
                                                            [LAM_FEATURE_SOLID] = LAM_OWNER_SOLID};
    return kinds[feature->kind];
}

static lam_status find_id(const lam_feature *feature, uint64_t *out) {
    const uint32_t kind = owner_kind_of(feature);
    const lam_topology *t;
    if (kind == LAM_OWNER_OBJECT)
        return LAM_OK;
    LAMI_TRY(lam_shape_get_topology(lam_object_shape(feature->object), &t));
    *out = kind == LAM_OWNER_VERTEX ? t->corners[feature->index].id
           : kind == LAM_OWNER_EDGE ? t->edges[feature->index].id
           : kind == LAM_OWNER_FACE ? t->faces[feature->index].id
                                    : t->solids[feature->index].id;
    return LAM_OK;
}

static lam_status find_index(lam_feature *feature, uint64_t id) {
    const lam_topology *topology;
    if (owner_kind_of(feature) == LAM_OWNER_OBJECT)
        return LAM_OK;
    LAMI_TRY(lam_shape_get_topology(lam_object_shape(feature->object), &topology));
    feature->index = lam_topology_find(topology, owner_kind_of(feature), id);
    return LAM_OK;
}

/* A place is written whole, and an overlap is named. */
static lam_status write_reading(lami_annotation *annotation, lami_measurement *m) {
    const bool is_place = m->quantity >= LAM_QUANTITY_X;
    char parts[3][LAM_VALUE_TEXT_SIZE];
    for (int i = 0; i < 3; i++)
        LAMI_TRY(lam_measures_write(&m->measures,
                                    is_place ? (lam_quantity)(LAM_QUANTITY_X + i) : m->quantity,
                                    &m->desc.format, parts[i]));
    char text[4 * LAM_VALUE_TEXT_SIZE];
    snprintf(text, sizeof text, "X %s\nY %s\nZ %s", parts[0], parts[1], parts[2]);
    lam_dimension_desc words = {.text = m->measures.overlap ? "Overlap"
                                        : is_place          ? text
                                                            : parts[0]};
    return lami_reading_prepare(annotation, &words, 0, &m->reading);
}

static lam_status prepare(lami_annotation *annotation) {
    lami_measurement *m = annotation->state;
    lam_measurement_desc *desc = &m->desc;
    LAMI_TRY(lami_check_format(&desc->format));
    LAMI_REQUIRE(lami_is_place(desc->label), "the measurement's label is not finite");
    LAMI_REQUIRE(lam_quantity_name(desc->quantity), "the quantity is unknown");
    desc->second = desc->second.kind ? desc->second : (lam_feature){0};
    m->measures.struct_size = sizeof m->measures;
    LAMI_TRY(lam_measure(&desc->first, &desc->second, &m->measures));
    const bool has_it = desc->quantity && m->measures.values[desc->quantity].is_known;
    m->quantity = has_it ? desc->quantity : m->measures.main;
    annotation->subjects[0] = lam_object_ref(desc->first.object);
    annotation->subjects[1] = lam_object_ref(desc->second.object);
    LAMI_TRY(find_id(&desc->first, &m->ids[0]));
    LAMI_TRY(find_id(&desc->second, &m->ids[1]));
    m->stamp = stamp_of(desc, false);
    return write_reading(annotation, m);
}

/* A feature that is gone is no error of the redraw that finds that out. */
static lam_status refresh(lam_object *self) {
    lami_measurement *m = lami_measurement_of(self);
    const uint64_t stamp = stamp_of(&m->desc, false);
    if (stamp == m->stamp)
        return LAM_OK;
    lam_measurement_desc desc = m->desc;
    LAMI_TRY(find_index(&desc.first, m->ids[0]));
    LAMI_TRY(find_index(&desc.second, m->ids[1]));
    const lam_status status = lami_annotation_renew(&measurement_kind, self, &desc);
    if (status != LAM_ERROR_ARGUMENT)
        return status;
    m->is_lost = true;
    m->stamp = stamp;
    return LAM_OK;
}

static lam_status compute(lam_object *self, int mode, lam_builder *out) {
    (void)mode;
    (void)out;
    return refresh(self);
}

static const lami_annotation_kind measurement_kind = {
    .cls = {.struct_size = sizeof(lam_object_class),
            .name = "measurement",
            .data_size = sizeof(measurement_data),
            .compute = compute,
            .compute_selection = lami_pick_lines_and_text,
            .finalize = lami_annotation_finalize,
            .compute_view = lami_measurement_compute_view,
            .view_update = LAM_UPDATE_EVERY_MOVE,
            .bound_view = lami_measurement_bound_view},
    .desc_size = sizeof(lam_measurement_desc),
    .state_size = sizeof(lami_measurement),
    .prepare = prepare,
};
LAMI_ANNOTATION_CALLS(measurement)

lam_status lam_measurement_get_measures(lam_object *object, lam_measures *out) {
    LAMI_NOT_NULL(out);
    if (!lami_annotation_state(&measurement_kind, object))
        return LAM_ERROR_ARGUMENT;
    LAMI_TRY(refresh(object));
    const lami_measurement *m = lami_measurement_of(object);
    return m->is_lost ? lam_fail(LAM_ERROR_STATE, "a feature of the measurement is gone")
                      : LAMI_WRITE_DESC(out, m->measures);
}

/* A drag changes only the label, so nothing is measured again. */
static lam_status move_text(lam_object *self, const lami_grip *start, const lam_vec3 *point) {
    lam_measurement_desc *desc = &lami_measurement_of(self)->desc;
    lam_transform from_world = lami_identity();
    if (desc->first.object)
        (void)lam_transform_invert(lam_object_world_transform(desc->first.object), &from_world);
    const lam_measurement_desc before = *desc;
    desc->label =
        point ? lami_map_point(&from_world, lami_map_point(&self->world, *point)) : start->offset;
    desc->has_label = point || start->reach > 0;
    const lam_status status = lam_object_redisplay(self);
    if (status != LAM_OK)
        lami_measurement_of(self)->desc = before;
    return status;
}

const lami_text_mover *lami_measurement_mover(const lam_object *object) {
    static const lami_text_mover mover = {lami_measurement_grip, move_text};
    return lami_object_data(object, &measurement_kind.cls) ? &mover : NULL;
}

void lami_measurement_set_pending(lam_object *object, bool is_pending) {
    ((measurement_data *)lam_object_data(object, &measurement_kind.cls))->is_pending = is_pending;
}

static void catch_up(lami_measurements *all) {
    for (measurement_data *m = all->first; m && all->has_news; m = m->next) {
        const uint64_t stamp = stamp_of(&lami_measurement_of(m->self)->desc, true);
        if (stamp != m->shown_stamp)
            lam_object_invalidate(m->self);
        m->shown_stamp = stamp;
    }
    all->has_news = false;
}

static void follow(lami_measurements *all, measurement_data *data, const lami_event *event) {
    measurement_data **link = &all->first;
    if (event->kind == LAMI_EVENT_SHOWN && !data->self) {
        while (*link)
            link = &(*link)->next;
        *link = data;
        data->self = event->object;
    } else if (event->kind == LAMI_EVENT_REMOVED && data->self) {
        while (*link != data)
            link = &(*link)->next;
        *link = data->next;
        data->next = NULL;
        data->self = NULL;
    }
    if (event->kind == LAMI_EVENT_SHOWN || event->kind == LAMI_EVENT_RECOMPUTED)
        data->shown_stamp = stamp_of(&lami_measurement_of(event->object)->desc, true);
}

static void notify(void *user, const lami_event *event) {
    lami_measurements *all = user;
    measurement_data *data = lam_object_data(event->object, &measurement_kind.cls);
    if (data)
        follow(all, data, event);
    else if (event->object)
        all->has_news |= !event->object->is_annotation;
    else if (event->kind == LAMI_EVENT_DONE)
        catch_up(all);
    while (event->kind == LAMI_EVENT_DESTROY && all->first)
        follow(all, all->first, &(lami_event){LAMI_EVENT_REMOVED});
    if (event->kind == LAMI_EVENT_DESTROY)
        lam_free(all);
}

lam_status lami_measurements_install(lam_context *context) {
    lami_measurements *all = lam_alloc(1, sizeof *all);
    const lam_status status =
        all ? lami_manager_listen(&context->manager,
                                  &(lami_listener){.notify = notify, .user = all})
            : LAM_ERROR_MEMORY;
    if (status == LAM_OK)
        context->measurements = all;
    else
        lam_free(all);
    return status;
}

size_t lam_context_measurement_count(const lam_context *context) {
    size_t count = 0;
    for (const measurement_data *m = context ? context->measurements->first : NULL; m; m = m->next)
        count += !m->is_pending;
    return count;
}

lam_object *lam_context_measurement(const lam_context *context, size_t index) {
    for (const measurement_data *m = context ? context->measurements->first : NULL; m; m = m->next)
        if (!m->is_pending && index-- == 0)
            return m->self;
    return NULL;
}
