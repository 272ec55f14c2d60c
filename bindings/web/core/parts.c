/* Picking, selecting, finding and hiding parts. */
#include "viewer.h"

#include <lamina/pmi.h>

/* As `Owner` in src/protocol.ts. */
typedef struct wire_owner {
    int32_t part, kind, index;
} wire_owner;

static void put_owner(cJSON *json, const char *name, lam_owner owner) {
    lam_context *context = web.document.context;
    const int part = part_number(lam_context_owner_object(context, owner));
    const bool is_whole = owner.kind == LAM_OWNER_OBJECT || owner.kind > LAM_OWNER_VERTEX;
    const int numbers[3] = {part, is_whole ? 0 : (int)owner.kind,
                            is_whole ? 0 : (int)lam_context_owner_index(context, owner)};
    if (part >= 0)
        put(json, name, cJSON_CreateIntArray(numbers, 3));
}

static lam_status answer_hit(const lam_hit *hit) {
    if (part_number(hit->object) < 0)
        return answer(cJSON_CreateNull());
    cJSON *json = cJSON_CreateObject();
    put_owner(json, "owner", hit->owner);
    put_vector(json, "point", hit->point);
    put_vector(json, "normal", hit->normal);
    return answer(json);
}

WEB_EXPORT(lam_status, web_pick, int x, int y, unsigned kind) {
    lam_hit hit = LAM_INIT(lam_hit);
    TRY(lam_context_pick(web.document.context, web.document.view, x, y,
                         LAM_DESC(lam_pick_desc, .modes = 1U << kind, .model_only = true), &hit));
    return answer_hit(&hit);
}

WEB_EXPORT(lam_status, web_get_hover, void) {
    lam_hit hit = LAM_INIT(lam_hit);
    TRY(lam_context_get_hovered(web.document.context, &hit));
    return answer_hit(&hit);
}

WEB_EXPORT(lam_status, web_get_selection, void) {
    const lam_owner *owners;
    const size_t count = lam_selection_owners(lam_context_selection(web.document.context), &owners);
    cJSON *json = cJSON_CreateArray();
    for (size_t i = 0; i < count; i++)
        put_owner(json, NULL, owners[i]);
    return answer(json);
}

static lam_status read_owner(wire_owner from, lam_owner *out) {
    lam_object *part;
    TRY(find_part(from.part, &part));
    *out = lam_object_owner(part);
    if (from.kind == LAM_OWNER_OBJECT)
        return LAM_OK;
    const lam_topology *t = &(lam_topology){0};
    if (lam_object_shape(part))
        TRY(lam_shape_get_topology(lam_object_shape(part), &t));
    const uint32_t i = (uint32_t)from.index;
    if (from.kind == LAM_OWNER_SOLID && i < t->solid_count)
        out->id = t->solids[i].id;
    else if (from.kind == LAM_OWNER_FACE && i < t->face_count)
        out->id = t->faces[i].id;
    else if (from.kind == LAM_OWNER_EDGE && i < t->edge_count)
        out->id = t->edges[i].id;
    else if (from.kind == LAM_OWNER_VERTEX && i < t->corner_count)
        out->id = t->corners[i].id;
    else
        return lam_fail(LAM_ERROR_ARGUMENT, "\"%s\" has no such item", lam_object_name(part));
    *out = lam_object_part_owner(part, (uint32_t)from.kind, out->id);
    return LAM_OK;
}

static lam_status apply(lam_selection *set, lam_scheme scheme, const wire_owner *items,
                        size_t count) {
    lam_owner *owners = lam_alloc(count + 1, sizeof *owners);
    lam_status status = owners ? LAM_OK : LAM_ERROR_MEMORY;
    for (size_t i = 0; i < count && status == LAM_OK; i++)
        status = read_owner(items[i], &owners[i]);
    if (status == LAM_OK)
        status = lam_selection_apply(set, scheme, owners, count);
    lam_free(owners);
    return status;
}

WEB_EXPORT(lam_status, web_select, const wire_owner *items, size_t count, lam_scheme scheme) {
    return apply(lam_context_selection(web.document.context), scheme, items, count);
}

WEB_EXPORT(lam_status, web_search, const char *text) {
    lam_object *root;
    TRY(find_part(0, &root));
    size_t count = 0;
    lam_object **found = lam_alloc(web.document.part_count, sizeof(lam_object *));
    const lam_status status =
        found ? lam_object_search(root, text, found, web.document.part_count, &count)
              : LAM_ERROR_MEMORY;
    cJSON *json = status == LAM_OK ? cJSON_CreateArray() : NULL;
    for (size_t i = 0; i < count && json; i++)
        put_number(json, NULL, part_number(found[i]));
    lam_free((void *)found);
    return status == LAM_OK ? answer(json) : status;
}

static bool is_shown(const lam_object *object) {
    return lam_context_status(web.document.context, object) == LAM_OBJECT_DISPLAYED;
}

WEB_EXPORT(lam_status, web_get_hidden, void) {
    cJSON *json = cJSON_CreateArray();
    for (size_t i = 0; i < web.document.part_count; i++)
        if (!is_shown(web.document.parts[i]))
            put_number(json, NULL, (double)i);
    return answer(json);
}

/* Shows all below a part too, but leaves the choice of annotations as it is. */
static lam_status show(lam_object *top) {
    TRY(lam_context_display(web.document.context, top));
    for (lam_object *part = top; part; part = lam_object_next(part, top))
        if (!is_shown(part) && !lam_pmi_get(part) && !lam_pmi_get(lam_object_parent(part)))
            TRY(lam_context_display(web.document.context, part));
    return LAM_OK;
}

WEB_EXPORT(lam_status, web_set_shown, const wire_owner *items, size_t count, bool shown) {
    web.changes |= CHANGED_HIDDEN;
    for (size_t i = 0; i < count; i++) {
        lam_object *part;
        TRY(find_part(items[i].part, &part));
        TRY(shown ? show(part) : lam_context_erase(web.document.context, part));
    }
    return LAM_OK;
}

WEB_EXPORT(lam_status, web_isolate, const wire_owner *items, size_t count) {
    lam_context *context = web.document.context;
    TRY(web_set_shown(items, count, true));
    lam_selection *kept;
    TRY(lam_context_add_selection(context, "kept", LAM_DESC(lam_highlight_style, .invisible = true),
                                  &kept));
    lam_status status = apply(kept, LAM_SCHEME_ADD, items, count);
    if (status == LAM_OK)
        status = lam_selection_isolate(kept);
    lam_context_remove_selection(context, kept);
    return status;
}
