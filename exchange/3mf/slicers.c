#include "exchange/3mf/slicers.h"

#include "exchange/core/encoding.h"

#include <stdlib.h>

typedef struct settings {
    file_3mf *file;
    uint32_t object, part; /* The nodes being described, or LAM_NONE. */
    uint32_t part_count;
    modifier_volume volume;
} settings;

static bool has(const lami_xml_element *element, const char *name, const char *value) {
    const char *found = lami_xml_attribute(element, name);
    return found && strcmp(found, value) == 0;
}

static int compare_nodes(const void *node, const void *use) {
    const uint32_t a = *(const uint32_t *)node;
    const uint32_t b = ((const object_use *)use)->node;
    return (a > b) - (a < b);
}

/* An object's parts are listed in the order of its components. */
static object_use *next_component(settings *s, uint32_t id) {
    const lami_document *document = &s->file->reader->document;
    const lami_range children = document->nodes.data[s->object].children;
    if (s->part_count >= children.count)
        return NULL;
    object_use *use = bsearch(&document->links.data[children.first + s->part_count++],
                              s->file->uses.data, s->file->uses.count, sizeof(*use), compare_nodes);
    return use && use->id == id ? use : NULL;
}

static lam_status warn_of_modifiers(const settings *s, bool are_left_out) {
    return lami_warn(s->file->reader, "the slicer's modifiers and negative parts are %s",
                     are_left_out ? "left out" : "shown as if they were material");
}

static lam_status start_part(settings *s, const lami_xml_element *element) {
    uint32_t id = LAM_NONE;
    LAMI_TRY(lami_xml_index(element, "id", false, &id));
    object_use *use = next_component(s, id);
    s->part = use ? use->node : LAM_NONE;
    if (!lami_xml_attribute(element, "subtype") || has(element, "subtype", "normal_part"))
        return LAM_OK;
    if (use)
        use->is_left_out = true;
    return warn_of_modifiers(s, use != NULL);
}

/* Parts that all have the first filament lose nothing by being shown in one colour. */
static lam_status check_filament(const settings *s, const lami_xml_element *element) {
    if (!has(element, "key", "extruder") || has(element, "value", "0") ||
        has(element, "value", "1"))
        return LAM_OK;
    return lami_warn(s->file->reader, "the colours of the slicer's filaments are left out");
}

/* Bambu Studio and OrcaSlicer: <object id><metadata key value/><part id subtype><metadata/>. */
static lam_status start_bambu_setting(void *user, const lami_xml_element *element) {
    settings *s = user;
    LAMI_TRY(check_filament(s, element));
    if (element->depth == 1) {
        uint32_t id = LAM_NONE;
        if (strcmp(element->name, "object") == 0)
            LAMI_TRY(lami_xml_index(element, "id", false, &id));
        s->object = lami_map_find(&s->file->objects, lami_3mf_key(s->file->entries.data[0], id));
        s->part_count = 0;
    }
    if (element->depth <= 2)
        s->part = LAM_NONE;
    if (element->depth == 2 && s->object != LAM_NONE && strcmp(element->name, "part") == 0)
        return start_part(s, element);
    const uint32_t node = element->depth == 2 ? s->object : s->part;
    if (node == LAM_NONE || !has(element, "key", "name"))
        return LAM_OK;
    char **name = &s->file->reader->document.nodes.data[node].name;
    const char *value = lami_xml_attribute(element, "value");
    if (*name || !value || !value[0])
        return LAM_OK;
    return lami_copy_name(s->file->reader, value, strlen(value), name);
}

/* PrusaSlicer merges an object's parts into one mesh: <object id><volume firstid
 * lastid><metadata/>. */
static lam_status start_prusa_setting(void *user, const lami_xml_element *element) {
    settings *s = user;
    if (strcmp(element->name, "object") == 0)
        return lami_xml_index(element, "id", true, &s->volume.object);
    if (strcmp(element->name, "volume") == 0) {
        LAMI_TRY(lami_xml_index(element, "firstid", true, &s->volume.first));
        return lami_xml_index(element, "lastid", true, &s->volume.last);
    }
    if (!has(element, "key", "volume_type") || has(element, "value", "ModelPart"))
        return check_filament(s, element);
    LAMI_TRY(LAMI_PUSH(s->file->modifiers, s->volume));
    return warn_of_modifiers(s, true);
}

/* Volumes that overlap are equal, so a volume of one triangle finds the one that holds it. */
static int compare_volumes(const void *left, const void *right) {
    const modifier_volume *a = left, *b = right;
    if (a->object != b->object)
        return a->object < b->object ? -1 : 1;
    return (a->first > b->last) - (a->last < b->first);
}

static int compare_starts(const void *left, const void *right) {
    const modifier_volume *a = left, *b = right;
    return compare_volumes(&(modifier_volume){a->object, a->first, a->first},
                           &(modifier_volume){b->object, b->first, b->first});
}

bool lami_3mf_is_modifier(const file_3mf *file, uint32_t object_id, uint32_t triangle) {
    return file->modifiers.count > 0 &&
           bsearch(&(modifier_volume){object_id, triangle, triangle}, file->modifiers.data,
                   file->modifiers.count, sizeof(modifier_volume), compare_volumes);
}

static lam_status read_settings(file_3mf *file, const char *name,
                                lam_status (*start)(void *user, const lami_xml_element *element)) {
    settings s = {file, LAM_NONE, LAM_NONE};
    const uint32_t entry = lami_package_find(&file->package, name);
    if (entry == LAM_NONE)
        return LAM_OK;
    return lami_excuse(
        file->reader,
        lami_package_parse(&file->package, entry, &(lami_xml_handler){start, NULL, &s}),
        "the slicer's settings", name);
}

lam_status lami_3mf_read_modifiers(file_3mf *file) {
    LAMI_TRY(read_settings(file, "Metadata/Slic3r_PE_model.config", start_prusa_setting));
    if (file->modifiers.count > 0)
        qsort(file->modifiers.data, file->modifiers.count, sizeof(modifier_volume), compare_starts);
    return LAM_OK;
}

lam_status lami_3mf_read_slicer_settings(file_3mf *file) {
    return read_settings(file, "Metadata/model_settings.config", start_bambu_setting);
}
