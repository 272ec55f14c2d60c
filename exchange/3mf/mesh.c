#include "exchange/3mf/mesh.h"

#include "exchange/core/textures.h"

#include <stdlib.h>

#define PLAIN_GREY 0xC8C8C8FFU

static lam_status find_group(const file_3mf *file, uint32_t id, uint32_t *out) {
    *out = lami_map_find(&file->groups_by_id, lami_3mf_key(file->entry, id));
    return *out != LAM_NONE ? LAM_OK : LAMI_DAMAGED("the property group %u is not defined", id);
}

/* Opens a group whose entries start at `first` of their list. */
static lam_status open_group(file_3mf *file, const lami_xml_element *element, property_group group,
                             size_t first) {
    uint32_t id;
    LAMI_TRY(lami_xml_index(element, "id", true, &id));
    const uint64_t key = lami_3mf_key(file->entry, id);
    if (lami_map_find(&file->groups_by_id, key) != LAM_NONE)
        return LAMI_DAMAGED("two resources have the id %u", id);
    group.entries.first = (uint32_t)first;
    LAMI_TRY(LAMI_PUSH(file->groups, group));
    file->open_group = (uint32_t)file->groups.count - 1;
    return lami_map_insert(&file->groups_by_id, key, file->open_group);
}

static lam_wrap read_wrap(const lami_xml_element *element, const char *name) {
    const char *style = lami_xml_attribute(element, name);
    if (!style || strcmp(style, "wrap") == 0)
        return LAM_WRAP_REPEAT;
    return strcmp(style, "mirror") == 0 ? LAM_WRAP_MIRROR : LAM_WRAP_CLAMP;
}

static lam_status load_texture(file_3mf *file, const char *path, lam_image **out) {
    const uint32_t entry = lami_package_find(&file->package, path);
    if (entry == LAM_NONE)
        return LAMI_DAMAGED("it is not in the archive");
    lami_block bytes;
    LAMI_TRY(lami_package_load(&file->package, entry, &bytes));
    const lam_status status = lami_add_texture(file->reader, lami_block_bytes(bytes), out);
    lam_free(bytes.data);
    return status;
}

static lam_status add_texture(file_3mf *file, const lami_xml_element *element) {
    const char *path = lami_xml_attribute(element, "path");
    if (!path)
        return lami_xml_missing(element, "path");
    const char *filter = lami_xml_attribute(element, "filter");
    lami_look look = {.material = {.color = {1, 1, 1, 1},
                                   .nearest = filter && strcmp(filter, "nearest") == 0,
                                   .wrap_u = read_wrap(element, "tilestyleu"),
                                   .wrap_v = read_wrap(element, "tilestylev")}};
    LAMI_TRY(lami_excuse(file->reader, load_texture(file, path, &look.material.color_map),
                         "the texture", path));
    const char *const styles[] = {lami_xml_attribute(element, "tilestyleu"),
                                  lami_xml_attribute(element, "tilestylev")};
    for (int i = 0; i < 2; i++)
        if (styles[i] && strcmp(styles[i], "none") == 0)
            LAMI_TRY(lami_warn(file->reader, "the tile style \"none\" is shown as \"clamp\""));
    property_group group = {.kind = GROUP_TEXTURE, .look = LAM_NONE};
    if (look.material.color_map)
        LAMI_TRY(lami_add_look(file->reader, &look, &group.look));
    return open_group(file, element, group, 0);
}

static lam_status add_color(file_3mf *file, const lami_xml_element *element, const char *name) {
    const char *value = lami_xml_attribute(element, name);
    if (!value)
        return LAMI_PUSH(file->colors, PLAIN_GREY);
    const size_t digits = value[0] == '#' ? strspn(value + 1, "0123456789ABCDEFabcdef") : 0;
    if (digits != 6 && digits != 8)
        return LAMI_DAMAGED("\"%.20s\" is not a colour", value);
    const uint32_t number = (uint32_t)strtoul(value + 1, NULL, 16);
    const uint32_t rgba = digits == 6 ? number << 8U | 0xFFU : number;
    /* A colour group's alpha only blends upper layers (3MF Materials, 2.1). And no printed part is
     * invisible: exporters that write an alpha of 0 mean none. */
    const bool is_opaque = strcmp(element->name, "color") == 0 || (rgba & 0xFFU) == 0;
    return LAMI_PUSH(file->colors, is_opaque ? rgba | 0xFFU : rgba);
}

static lam_status add_entry(file_3mf *file, const lami_xml_element *element) {
    property_group *group = &file->groups.data[file->open_group];
    const char *name = element->name;
    if (group->kind == GROUP_COLORS && (strcmp(name, "base") == 0 || strcmp(name, "color") == 0)) {
        LAMI_TRY(add_color(file, element, name[0] == 'b' ? "displaycolor" : "color"));
    } else if (group->kind == GROUP_COORDINATES && strcmp(name, "tex2coord") == 0) {
        double uv[2];
        LAMI_TRY(lami_xml_numbers(element, "u", 1, &uv[0]));
        LAMI_TRY(lami_xml_numbers(element, "v", 1, &uv[1]));
        LAMI_TRY(lami_add_uv(file->reader, &file->pools, uv));
    } else if (group->kind == GROUP_LAYERS && strcmp(name, "multi") == 0) {
        uint32_t index;
        LAMI_TRY(lami_xml_index(element, "pindices", true, &index));
        LAMI_TRY(LAMI_PUSH(file->layer_indices, index));
    } else {
        return LAM_OK;
    }
    group->entries.count++;
    return LAM_OK;
}

lam_status lami_3mf_property(file_3mf *file, const lami_xml_element *element) {
    if (element->depth > 2)
        return file->open_group == LAM_NONE ? LAM_OK : add_entry(file, element);
    const char *name = element->name;
    property_group group = {.kind = GROUP_COLORS, .look = LAM_NONE};
    uint32_t id;
    if (lami_xml_attribute(element, "displaypropertiesid"))
        LAMI_TRY(lami_warn(file->reader, "display properties, such as gloss, are left out"));
    if (strcmp(name, "basematerials") == 0 || strcmp(name, "colorgroup") == 0)
        return open_group(file, element, group, file->colors.count);
    if (strcmp(name, "texture2d") == 0)
        return add_texture(file, element);
    if (strcmp(name, "texture2dgroup") == 0) {
        LAMI_TRY(lami_xml_index(element, "texid", true, &id));
        LAMI_TRY(find_group(file, id, &group.base));
        group.kind = GROUP_COORDINATES;
        group.look = file->groups.data[group.base].look;
        return open_group(file, element, group, file->pools.uvs.count / 2);
    }
    if (strcmp(name, "multiproperties") == 0) {
        LAMI_TRY(lami_warn(file->reader, "of layered materials, only the bottom layer is shown"));
        LAMI_TRY(lami_xml_index(element, "pids", true, &id));
        LAMI_TRY(find_group(file, id, &group.base));
        group.kind = GROUP_LAYERS;
        return open_group(file, element, group, file->layer_indices.count);
    }
    if (strcmp(name, "compositematerials") != 0)
        return LAM_OK;
    LAMI_TRY(lami_warn(file->reader, "the colours of composite materials are left out"));
    group.kind = GROUP_OTHER;
    return open_group(file, element, group, 0);
}

lam_status lami_3mf_vertex(file_3mf *file, const lami_xml_element *element) {
    static const char *const names[] = {"x", "y", "z"};
    LAMI_TRY(lami_afford_geometry(file->reader, file->pools.positions.count / 3 + 1, 0));
    for (int axis = 0; axis < 3; axis++) {
        double value;
        LAMI_TRY(lami_xml_numbers(element, names[axis], 1, &value));
        LAMI_TRY(LAMI_PUSH(file->pools.positions, value * file->scale));
    }
    return LAM_OK;
}

static void set_color(lami_corner *corner, uint32_t rgba) {
    for (unsigned i = 0; i < 4; i++)
        corner->color[i] = (uint8_t)(rgba >> (24 - 8 * i));
}

static lam_status check_entry(const property_group *group, uint32_t index) {
    if (index >= group->entries.count)
        return LAMI_DAMAGED("property %u is out of range of the %u of its group", index,
                            group->entries.count);
    return LAM_OK;
}

static lam_status paint(const file_3mf *file, const property_group *group, uint32_t index,
                        lami_corner *corner, uint32_t *look) {
    if (group->kind == GROUP_LAYERS) {
        LAMI_TRY(check_entry(group, index));
        index = file->layer_indices.data[group->entries.first + index];
        group = &file->groups.data[group->base];
    }
    if (group->kind == GROUP_COLORS) {
        LAMI_TRY(check_entry(group, index));
        set_color(corner, file->colors.data[group->entries.first + index]);
    } else if (group->kind == GROUP_COORDINATES && group->look != LAM_NONE) {
        LAMI_TRY(check_entry(group, index));
        corner->uv = group->entries.first + index;
        *look = group->look;
    }
    return LAM_OK;
}

static lam_status paint_triangle(file_3mf *file, const lami_xml_element *element,
                                 lami_corner corners[3], uint32_t *look) {
    static const char *const names[] = {"p1", "p2", "p3"};
    uint32_t id = file->default_group, first = file->default_index, group;
    if (element->attributes[6]) { /* It has more than its three vertices. */
        LAMI_TRY(lami_xml_index(element, "pid", false, &id));
        LAMI_TRY(lami_xml_index(element, "p1", false, &first));
        if (!file->is_painted && (lami_xml_attribute(element, "paint_color") ||
                                  lami_xml_attribute(element, "mmu_segmentation"))) {
            file->is_painted = true;
            LAMI_TRY(lami_warn(file->reader, "the colours painted in a slicer are left out"));
        }
    }
    if (id == LAM_NONE)
        return LAM_OK;
    if (find_group(file, id, &group) != LAM_OK)
        return lami_warn(file->reader, "%s, so its colours are left out", lam_error_message());
    for (int i = 0; i < 3; i++) {
        uint32_t index = first;
        LAMI_TRY(lami_xml_index(element, names[i], false, &index));
        LAMI_TRY(paint(file, &file->groups.data[group], index, &corners[i], look));
    }
    return LAM_OK;
}

lam_status lami_3mf_triangle(file_3mf *file, const lami_xml_element *element) {
    static const char *const names[] = {"v1", "v2", "v3"};
    LAMI_TRY(lami_afford_geometry(file->reader, 0, ++file->triangle_count));
    lami_corner corners[3];
    for (int i = 0; i < 3; i++) {
        corners[i] = lami_plain_corner(0);
        set_color(&corners[i], 0); /* None. */
        LAMI_TRY(lami_xml_index(element, names[i], true, &corners[i].position));
        if (corners[i].position >= file->pools.positions.count / 3)
            return LAMI_DAMAGED("index %u is out of range of the %zu vertices", corners[i].position,
                                file->pools.positions.count / 3);
    }
    uint32_t look = LAM_NONE;
    LAMI_TRY(paint_triangle(file, element, corners, &look));
    uint32_t soup = lami_map_find(&file->soups_by_look, look);
    if (soup == LAM_NONE) {
        soup = (uint32_t)file->soups.count;
        LAMI_TRY(LAMI_PUSH(file->soups, (textured_soup){.look = look}));
        LAMI_TRY(lami_map_insert(&file->soups_by_look, look, soup));
    }
    return lami_soup_add(&file->soups.data[soup].soup, corners, 3);
}

/* A mesh of one colour gets that as its object's, and needs none on its vertices. */
static lam_status add_piece(file_3mf *file, textured_soup *own) {
    lami_corner *vertices = own->soup.vertices.data;
    bool varied = false;
    for (size_t i = 1; i < own->soup.vertices.count; i++)
        varied |= vertices[i].words[3] != vertices[0].words[3];
    for (size_t i = 0; varied && i < own->soup.vertices.count; i++)
        if (vertices[i].words[3] == 0)
            set_color(&vertices[i], PLAIN_GREY);
    if (!varied && own->look == LAM_NONE) {
        const uint8_t *rgba = vertices[0].color;
        const lam_color color = {rgba[0] / 255.0F, rgba[1] / 255.0F, rgba[2] / 255.0F,
                                 rgba[3] / 255.0F};
        LAMI_TRY(lami_add_color(file->reader, color, &own->look));
    }
    return lami_add_soup(file->reader, &own->soup, &file->pools, LAM_TRIANGLES, varied, own->look);
}

lam_status lami_3mf_finish_mesh(file_3mf *file) {
    for (size_t i = 0; i < file->soups.count; i++) {
        LAMI_TRY(add_piece(file, &file->soups.data[i]));
        lami_soup_finish(&file->soups.data[i].soup);
    }
    lami_map_finish(&file->soups_by_look);
    file->soups.count = file->pools.positions.count = file->triangle_count = 0;
    return LAM_OK;
}
