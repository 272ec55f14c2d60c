/* 3MF: its model files, objects, components and build. An object is a node that nothing shows;
 * each use of it is another, which shares its pieces and children. */
#include "exchange/3mf/mesh.h"
#include "exchange/3mf/slicers.h"
#include "exchange/core/encoding.h"
#include "exchange/core/text.h"

#include <stdio.h>

static bool is_root_file(const file_3mf *file) {
    return file->entry == file->entries.data[0];
}

/* Finds a model file, and lists it to be read if it is new. */
static lam_status list_entry(file_3mf *file, const char *path, uint32_t *out) {
    *out = lami_package_find(&file->package, path);
    if (*out == LAM_NONE)
        return LAMI_DAMAGED("%.200s is not in the archive", path);
    if (lami_map_find(&file->listed_entries, *out) != LAM_NONE)
        return LAM_OK;
    LAMI_TRY(lami_map_insert(&file->listed_entries, *out, 0));
    return LAMI_PUSH(file->entries, *out);
}

static lam_status check_extension(const lami_xml_element *model, lami_word prefix) {
    char key[64];
    (void)snprintf(key, sizeof key, "xmlns:%.*s", LAMI_SHOW(prefix));
    const char *address = lami_xml_attribute(model, key);
    if (!address)
        return LAMI_DAMAGED("the required extension \"%s\" is not declared", key + 6);
    if (strstr(address, "/production/") || strstr(address, "/material/") ||
        strstr(address, "/core/"))
        return LAM_OK;
    return LAMI_FAIL(LAM_ERROR_UNSUPPORTED, "it needs the extension %.200s, which is not supported",
                     address);
}

static lam_status start_model(file_3mf *file, const lami_xml_element *element) {
    static const struct {
        const char *name;
        double metres;
    } units[] = {{"micron", 1e-6}, {"millimeter", 1e-3}, {"centimeter", 1e-2},
                 {"inch", 0.0254}, {"foot", 0.3048},     {"meter", 1}};
    if (strcmp(element->name, "model") != 0)
        return LAMI_DAMAGED("expected <model>, and found <%.40s>", element->name);
    const char *required = lami_xml_attribute(element, "requiredextensions");
    lami_text prefixes = lami_text_of(required ? required : "");
    for (lami_word prefix; (prefix = lami_next_word(&prefixes)).length > 0;)
        LAMI_TRY(check_extension(element, prefix));
    const char *unit = lami_xml_attribute(element, "unit");
    for (size_t i = 0; i < LAMI_COUNT(units); i++) {
        if (!lami_word_is(lami_word_of(unit ? unit : "millimeter"), units[i].name))
            continue;
        if (is_root_file(file))
            file->reader->document.unit = units[i].metres;
        file->scale = units[i].metres / file->reader->document.unit;
        return LAM_OK;
    }
    return LAMI_DAMAGED("the unit \"%.20s\" is unknown", unit ? unit : "");
}

static lam_status start_object(file_3mf *file, const lami_xml_element *element) {
    lami_document *document = &file->reader->document;
    uint32_t id;
    LAMI_TRY(lami_xml_index(element, "id", true, &id));
    const uint64_t key = lami_3mf_key(file->entry, id);
    if (lami_map_find(&file->objects, key) != LAM_NONE)
        return LAMI_DAMAGED("two objects have the id %u", id);
    file->object_id = is_root_file(file) ? id : LAM_NONE;
    file->next_triangle = 0;
    file->default_group = LAM_NONE;
    file->default_index = 0;
    LAMI_TRY(lami_xml_index(element, "pid", false, &file->default_group));
    LAMI_TRY(lami_xml_index(element, "pindex", false, &file->default_index));
    const char *name = lami_xml_attribute(element, "name");
    lami_node *node;
    LAMI_TRY(lami_add_node(file->reader, name, name ? strlen(name) : 0, &node));
    node->children.first = (uint32_t)document->links.count;
    file->node = (uint32_t)document->nodes.count - 1;
    return lami_map_insert(&file->objects, key, file->node);
}

/* Adds a build item or a component to `list`. */
static lam_status add_use(file_3mf *file, const lami_xml_element *element, lami_index_list *list) {
    object_use use = {(uint32_t)file->reader->document.nodes.count, file->entry, 0};
    LAMI_TRY(lami_xml_index(element, "objectid", true, &use.id));
    const char *path = lami_xml_attribute(element, "path");
    if (path)
        LAMI_TRY(list_entry(file, path, &use.entry));
    lami_node *node;
    LAMI_TRY(lami_add_node(file->reader, "", 0, &node));
    const char *transform = lami_xml_attribute(element, "transform");
    if (transform && transform[0]) {
        double columns[12];
        LAMI_TRY(lami_xml_numbers(element, "transform", 12, columns));
        for (int i = 0; i < 12; i++)
            node->transform.m[i % 3][i / 3] = columns[i] * (i >= 9 ? file->scale : 1);
    }
    LAMI_TRY(LAMI_PUSH(file->uses, use));
    return LAMI_PUSH(*list, use.node);
}

static lam_status start_in_object(file_3mf *file, const lami_xml_element *element) {
    lami_document *document = &file->reader->document;
    if (strcmp(element->name, "triangle") == 0)
        return lami_3mf_is_modifier(file, file->object_id, file->next_triangle++)
                   ? LAM_OK
                   : lami_3mf_triangle(file, element);
    if (strcmp(element->name, "vertex") == 0)
        return lami_3mf_vertex(file, element);
    static const char *const unread[][2] = {{"beamlattice", "beam lattices"},
                                            {"booleanshape", "boolean shapes"},
                                            {"displacementmesh", "displacements"},
                                            {"levelset", "level sets"},
                                            {"mirrormesh", "mirrored meshes"}};
    for (size_t i = 0; i < LAMI_COUNT(unread); i++)
        if (strcmp(element->name, unread[i][0]) == 0)
            return lami_warn(file->reader, "%s are left out", unread[i][1]);
    if (strcmp(element->name, "component") != 0)
        return LAM_OK;
    document->nodes.data[file->node].children.count++;
    return add_use(file, element, &document->links);
}

static lam_status start_element(void *user, const lami_xml_element *element) {
    file_3mf *file = user;
    if (element->depth == 0)
        return start_model(file, element);
    if (file->node != LAM_NONE)
        return start_in_object(file, element);
    if (element->depth == 2 && strcmp(element->name, "object") == 0)
        return start_object(file, element);
    if (element->depth == 2 && strcmp(element->name, "item") == 0)
        return is_root_file(file) ? add_use(file, element, &file->reader->document.roots) : LAM_OK;
    return element->depth >= 2 ? lami_3mf_property(file, element) : LAM_OK;
}

static lam_status end_element(void *user, const lami_xml_element *element) {
    file_3mf *file = user;
    if (element->depth != 2)
        return LAM_OK;
    file->open_group = LAM_NONE;
    if (file->node == LAM_NONE)
        return LAM_OK;
    lami_document *document = &file->reader->document;
    const size_t first = document->pieces.count;
    LAMI_TRY(lami_3mf_finish_mesh(file));
    document->nodes.data[file->node].pieces = lami_pieces_since(document, first);
    file->node = LAM_NONE;
    return LAM_OK;
}

static lam_status start_relationship(void *user, const lami_xml_element *element) {
    file_3mf *file = user;
    const char *type = lami_xml_attribute(element, "Type");
    const char *target = lami_xml_attribute(element, "Target");
    if (!type || !target || !strstr(type, "/3dmodel") || file->entries.count > 0)
        return LAM_OK;
    return list_entry(file, target, &file->entry);
}

static lam_status resolve_uses(file_3mf *file) {
    lami_node *nodes = file->reader->document.nodes.data;
    for (size_t i = 0; i < file->uses.count; i++) {
        const object_use *use = &file->uses.data[i];
        if (use->is_left_out)
            continue;
        const uint32_t object = lami_map_find(&file->objects, lami_3mf_key(use->entry, use->id));
        if (object == LAM_NONE)
            return LAMI_DAMAGED("object %u is used, but not defined", use->id);
        nodes[use->node].pieces = nodes[object].pieces;
        nodes[use->node].children = nodes[object].children;
        const char *name = nodes[object].name;
        if (name && !nodes[use->node].name)
            LAMI_TRY(lami_copy_name(file->reader, name, strlen(name), &nodes[use->node].name));
    }
    return LAM_OK;
}

static lam_status read_package(file_3mf *file) {
    lami_package *package = &file->package;
    LAMI_TRY(lami_package_open(file->reader, package));
    const uint32_t relationships = lami_package_find(package, "_rels/.rels");
    if (relationships != LAM_NONE)
        LAMI_TRY(lami_package_parse(package, relationships,
                                    &(lami_xml_handler){start_relationship, NULL, file}));
    if (file->entries.count == 0)
        LAMI_TRY(list_entry(file, "3D/3dmodel.model", &file->entry));
    LAMI_TRY(lami_3mf_read_modifiers(file));
    for (size_t i = 0; i < file->entries.count; i++) {
        file->entry = file->entries.data[i];
        LAMI_TRY(lami_package_parse(package, file->entry,
                                    &(lami_xml_handler){start_element, end_element, file}));
    }
    LAMI_TRY(lami_3mf_read_slicer_settings(file));
    return resolve_uses(file);
}

lam_status lami_read_3mf(lami_reader *reader) {
    file_3mf file = {.reader = reader, .node = LAM_NONE, .open_group = LAM_NONE};
    const lam_status status = read_package(&file);
    lami_package_close(&file.package);
    for (size_t i = 0; i < file.soups.count; i++)
        lami_soup_finish(&file.soups.data[i].soup);
    void *const blocks[] = {file.entries.data,  file.uses.data,          file.groups.data,
                            file.colors.data,   file.layer_indices.data, file.soups.data,
                            file.modifiers.data};
    for (size_t i = 0; i < LAMI_COUNT(blocks); i++)
        lam_free(blocks[i]);
    lami_pools_finish(&file.pools);
    lami_map_finish(&file.listed_entries);
    lami_map_finish(&file.objects);
    lami_map_finish(&file.groups_by_id);
    lami_map_finish(&file.soups_by_look);
    return status;
}
