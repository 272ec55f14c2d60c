/* Adding and restyling a structure's groups. */
#include "graphic3d/scene/groups.h"

#include "graphic3d/device.h"
#include "graphic3d/scene/changes.h"
#include "graphic3d/scene/geometry.h"
#include "graphic3d/scene/graph.h"
#include "graphic3d/scene/items.h"
#include "graphic3d/scene/style.h"
#include "graphic3d/text/text.h"
#include "graphic3d/view/view.h"

#include <lamina/image.h>
#include <lamina/labels.h>

#define DRAWS_GLYPHS (LAM_CAN_GLYPHS | LAM_CAN_TEXT_RUNS)

static lam_array *array_of(const lam_structure *structure, size_t item) {
    return lami_geometry_at(structure->scene, structure->items[item].geometry)->row.array;
}

static const lami_style_key *key_of(const lam_structure *structure, size_t item) {
    return lami_style_at(structure->scene, structure->items[item].style)->key;
}

static bool is_label(const lam_array *array) {
    return array->attachment && array->attachment->rasterize;
}

/* Or parts from glTF files, whose materials say that they are opaque, could not be faded. */
static void allow_fading(lam_material *material, lam_color color) {
    const bool fades = lami_color_is_set(color) &&
                       color.a < (lami_color_is_set(material->color) ? material->color.a : 1);
    if (fades && material->alpha_mode != LAM_ALPHA_AUTO)
        material->alpha_mode = LAM_ALPHA_BLEND;
}

static lam_status read_key(const lam_aspect *aspect, const lam_array *array, lami_style_key *key) {
    LAMI_TRY(lami_aspect_read(aspect, &key->aspect, &key->material));
    allow_fading(&key->material, key->aspect.color);
    key->aspect.material = NULL;
    key->aspect.untinted &= array->data.primitive == LAM_LINES;
    key->for_points = array->data.primitive == LAM_POINTS;
    key->shadow_catcher = false;
    return LAM_OK;
}

static void use_sprite(lami_style_key *key, const lami_sprite *sprite) {
    key->aspect.sprite = sprite->image;
    if (!sprite->image) {
        key->aspect.marker = LAM_MARKER_SQUARE; /* Which has no texture. */
        key->aspect.color = lami_color_or(
            key->aspect.color, lami_color_or(key->material.color, (lam_color){1, 1, 1, 1}));
    }
    key->aspect.width = sprite->size[0];
    key->aspect.sprite_height = sprite->size[1];
    memcpy(key->aspect.sprite_offset, sprite->offset, sizeof sprite->offset);
}

/* How a scene's labels are made. */
typedef struct label_form {
    double pixel_ratio;
    bool is_stamped;
} label_form;

static bool takes(const lam_target *target, uint64_t any_of) {
    return !target || !target->driver || target->driver->capabilities & any_of;
}

static bool all_views_take(const lam_scene *scene, uint64_t any_of) {
    for (size_t i = 0; i < scene->views.count; i++)
        if (!takes(scene->views.data[i]->target, any_of))
            return false;
    return true;
}

/* The style of `key`, with a label's rectangle as its sprite. */
static lam_status acquire_style(lam_scene *scene, const lam_array *array, lami_style_key key,
                                label_form form, uint32_t *slot) {
    lami_sprite sprite = {0};
    if (is_label(array)) {
        const lami_attachment *label = array->attachment;
        LAMI_TRY(form.is_stamped ? lami_label_stamp(array, form.pixel_ratio, &sprite)
                                 : label->rasterize(label->user, form.pixel_ratio, &sprite));
        use_sprite(&key, &sprite);
    }
    const lam_status status = lami_style_acquire(scene, &key, slot);
    lam_image_unref(sprite.image);
    return status;
}

static lam_status add_group(lam_structure *structure, lam_array *array, const lami_style_key *key) {
    lam_scene *scene = structure->scene;
    if (lami_text_glyphs(array) && !all_views_take(scene, DRAWS_GLYPHS))
        LAMI_TRY(lami_text_triangles(array, &array));
    if (array->data.dynamic)
        LAMI_TRY(lami_structure_need_extras(structure));
    LAMI_TRY(lami_structure_reserve_items(structure, (size_t)structure->group_count + 1));
    lam_item item = {.instance = structure->slot, .group = (uint16_t)structure->group_count};
    const label_form form = {scene->label_ratio,
                             is_label(array) && all_views_take(scene, LAM_CAN_STAMPS)};
    LAMI_TRY(acquire_style(scene, array, *key, form, &item.style));
    const lam_status status = lami_geometry_acquire(scene, array, &item.geometry);
    if (status != LAM_OK) {
        lami_style_release(scene, item.style);
        return status;
    }
    lami_classify_item(scene, &item);
    structure->items[structure->group_count++] = item;
    structure->item_count = structure->group_count;
    if (array->data.dynamic)
        lami_structure_set_watched(structure, true);
    lam_instance_row *row = lami_row_of(structure);
    const lam_box box = lam_transform_box(row->transform, lam_array_box(array));
    lami_box_add_box(&row->box, &box);
    lami_structure_edited(structure);
    lami_structure_changed(structure, LAMI_CHANGE_ITEMS);
    return LAM_OK;
}

lam_status lam_structure_add_group(lam_structure *structure, lam_array *array,
                                   const lam_aspect *aspect) {
    LAMI_NOT_NULL(structure);
    LAMI_NOT_NULL(array);
    lami_style_key key;
    LAMI_TRY(read_key(aspect, array, &key));
    return add_group(structure, array, &key);
}

lam_status lami_structure_add_shadow_catcher(lam_structure *structure, lam_array *array,
                                             const lam_aspect *aspect) {
    lami_style_key key;
    LAMI_TRY(read_key(aspect, array, &key));
    key.shadow_catcher = true;
    return add_group(structure, array, &key);
}

void lam_structure_clear(lam_structure *structure) {
    if (lam_structure_group_count(structure) == 0)
        return;
    lami_structure_release_groups(structure);
    lami_structure_refresh(structure);
    lami_structure_edited(structure);
    lami_structure_changed(structure, LAMI_CHANGE_ITEMS);
}

size_t lam_structure_group_count(const lam_structure *structure) {
    return structure ? structure->group_count : 0;
}

lam_array *lam_structure_group_array(const lam_structure *structure, size_t group) {
    return group < lam_structure_group_count(structure) ? array_of(structure, group) : NULL;
}

/* Takes over the caller's hold on `style`. */
static void restyle(lam_structure *structure, size_t group, uint32_t style) {
    lam_item *item = &structure->items[group];
    const uint32_t old = item->style;
    item->style = style;
    lami_style_release(structure->scene, old);
    if (style == old)
        return;
    lami_classify_item(structure->scene, item);
    lami_structure_edited(structure);
    lami_structure_changed(structure, LAMI_CHANGE_STYLE);
}

lam_status lam_structure_set_aspect(lam_structure *structure, size_t group,
                                    const lam_aspect *aspect) {
    LAMI_REQUIRE(group < lam_structure_group_count(structure), "there is no group %zu", group);
    lami_style_key key;
    LAMI_TRY(read_key(aspect, array_of(structure, group), &key));
    if (is_label(array_of(structure, group))) {
        const lam_aspect *old = &key_of(structure, group)->aspect;
        use_sprite(&key, &(lami_sprite){old->sprite,
                                        {old->width, old->sprite_height},
                                        {old->sprite_offset[0], old->sprite_offset[1]}});
    }
    uint32_t style;
    LAMI_TRY(lami_style_acquire(structure->scene, &key, &style));
    restyle(structure, group, style);
    return LAM_OK;
}

lam_status lam_structure_get_aspect(const lam_structure *structure, size_t group, lam_aspect *out) {
    LAMI_REQUIRE(group < lam_structure_group_count(structure), "there is no group %zu", group);
    const lami_style_key *key = key_of(structure, group);
    lam_aspect local = key->aspect;
    local.material = &key->material;
    return LAMI_WRITE_DESC(out, local);
}

static lam_status remake_label(lam_structure *structure, size_t group, label_form form) {
    uint32_t style;
    LAMI_TRY(acquire_style(structure->scene, array_of(structure, group), *key_of(structure, group),
                           form, &style));
    restyle(structure, group, style);
    return LAM_OK;
}

lam_status lami_scene_rasterize_labels(lam_scene *scene, double pixel_ratio) {
    const label_form form = {pixel_ratio, all_views_take(scene, LAM_CAN_STAMPS)};
    for (uint32_t slot = 0; slot < scene->instances.count; slot++) {
        lam_structure *structure = lami_instance_at(scene, slot)->structure;
        for (size_t group = 0; group < lam_structure_group_count(structure); group++)
            if (is_label(array_of(structure, group)))
                LAMI_TRY(remake_label(structure, group, form));
    }
    scene->label_ratio = pixel_ratio;
    return LAM_OK;
}

static lam_status triangulate_text(lam_structure *structure, size_t group) {
    lam_item *item = &structure->items[group];
    const uint32_t old = item->geometry;
    lam_array *triangles = NULL;
    uint32_t slot;
    LAMI_TRY(lami_text_triangles(array_of(structure, group), &triangles));
    LAMI_TRY(lami_geometry_acquire(structure->scene, triangles, &slot));
    item->geometry = slot;
    structure->item_count = structure->group_count;
    lami_geometry_release(structure->scene, old);
    lami_structure_refresh(structure);
    lami_structure_edited(structure);
    lami_structure_changed(structure, LAMI_CHANGE_ITEMS);
    return LAM_OK;
}

static lam_status adapt_text(lam_structure *structure, size_t group, const lam_target *target) {
    const lam_array *array = array_of(structure, group);
    if (lami_text_glyphs(array) && !takes(target, DRAWS_GLYPHS))
        return triangulate_text(structure, group);
    if (is_label(array) && !key_of(structure, group)->aspect.sprite &&
        !takes(target, LAM_CAN_STAMPS))
        return remake_label(structure, group, (label_form){structure->scene->label_ratio, false});
    return LAM_OK;
}

lam_status lami_scene_adapt_texts(lam_scene *scene, const lam_target *target) {
    if (takes(target, DRAWS_GLYPHS) && takes(target, LAM_CAN_STAMPS))
        return LAM_OK;
    for (uint32_t slot = 0; slot < scene->instances.count; slot++) {
        lam_structure *structure = lami_instance_at(scene, slot)->structure;
        for (size_t group = 0; group < lam_structure_group_count(structure); group++)
            LAMI_TRY(adapt_text(structure, group, target));
    }
    return LAM_OK;
}
