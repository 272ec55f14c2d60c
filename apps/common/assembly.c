#include "assembly.h"

#include "samples/mechanism/mechanism.h"
#include "terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int by_address(const void *a, const void *b) {
    const uintptr_t first = *(const uintptr_t *)a, second = *(const uintptr_t *)b;
    return (first > second) - (first < second);
}

static lam_status count_shapes(lam_object *root, lam_model_info *info) {
    uintptr_t *shapes = lam_alloc((size_t)info->objects + 1, sizeof *shapes);
    if (!shapes)
        return LAM_ERROR_MEMORY;
    size_t count = 0;
    for (lam_object *part = root; part; part = lam_object_next(part, root))
        if (lam_object_shape(part))
            shapes[count++] = (uintptr_t)lam_object_shape(part);
    qsort(shapes, count, sizeof *shapes, by_address);
    for (size_t i = 0; i < count; i++)
        info->shapes += shapes[i] != shapes[i + 1];
    lam_free(shapes);
    return LAM_OK;
}

/* As a reader would count them. */
static lam_status count_parts(lam_object *root, lam_model_info *info) {
    for (lam_object *part = root; part; part = lam_object_next(part, root)) {
        lam_shape *shape = lam_object_shape(part);
        if (!shape)
            continue;
        info->objects++;
        info->triangles += lam_shape_triangle_count(shape);
        if (lam_shape_get_kind(shape) != LAM_SHAPE_BREP)
            continue;
        const lam_topology *topology;
        TRY(lam_shape_get_topology(shape, &topology));
        info->solids += topology->solid_count;
        info->faces += topology->face_count;
    }
    return count_shapes(root, info);
}

static lam_status load_mechanism(assembly *out) {
    TRY(mechanism_create(&out->root));
    out->info.format = "built-in";
    out->info.unit = 0.001;
    out->info.box = lam_object_box(out->root);
    return count_parts(out->root, &out->info);
}

/* They are taken to have the unit and the up axis of the files. */
static lam_status add_parts(const options *o, assembly *all) {
    all->info.format = all->info.format ? "mixed" : "objects";
    all->info.box = lam_box_union(all->info.box, lam_object_box(o->parts));
    TRY(count_parts(o->parts, &all->info));
    if (all->root)
        return lam_object_add_child(all->root, o->parts);
    all->root = lam_object_ref(o->parts);
    return LAM_OK;
}

typedef struct reading {
    const assembly_observer *observer;
    terminal_progress terminal;
} reading;

static bool show_progress(const lam_read_event *event, void *user) {
    reading *r = user;
    return r->observer ? r->observer->progress(r->observer->user, r->terminal.path, event)
                       : terminal_show_progress(event, &r->terminal);
}

static void show_part(const lam_part_event *event, void *user) {
    const reading *r = user;
    r->observer->part(r->observer->user, event);
}

/* Among several files, a warning says which it is about. */
static void warn(const options *o, const assembly_observer *observer, const char *path,
                 const char *text) {
    char named[2048];
    if (o->file_count > 1 || o->compare) {
        snprintf(named, sizeof named, "%s: %s", path, text);
        make_printable(named, false);
        text = named;
    }
    if (observer)
        observer->warn(observer->user, text);
    else
        terminal_say("warning: %s", text);
}

/* A saved model keeps the kernel's figures, which cannot be had again from its triangles. */
static bool needs_properties(const options *o) {
    return o->properties ||
           (o->output && (has_extension(o->output, "glb") || has_extension(o->output, "html")));
}

lam_read_desc assembly_read_desc(const options *o) {
    return (lam_read_desc){.struct_size = sizeof(lam_read_desc),
                           .quality = o->quality,
                           .encoding = o->encoding,
                           .properties = needs_properties(o),
                           .no_pmi = o->no_pmi,
                           .files = o->files_anywhere ? LAM_FILES_ANYWHERE : LAM_FILES_IN_FOLDER};
}

static lam_status read_model(const options *o, const assembly_observer *observer, const char *path,
                             lam_model **out) {
    reading r = {observer, {.path = path, .started = lam_clock()}};
    lam_read_desc desc = assembly_read_desc(o);
    desc.progress = show_progress;
    desc.part = observer && observer->part ? show_part : NULL;
    desc.user = &r;
    desc.properties |= observer && observer->wants_properties;
    lam_status status = lam_model_read(path, &desc, out);
    terminal_clear_progress(&r.terminal);
    for (size_t i = 0; i < lam_model_warning_count(*out); i++)
        warn(o, observer, path, lam_model_warning(*out, i));
    if (status == LAM_OK && observer && observer->read)
        status = observer->read(observer->user, path, *out);
    if (status != LAM_OK)
        lam_model_destroy(*out);
    return status;
}

static lam_status add_model(assembly *all, const lam_model *model) {
    const lam_model_info *info = lam_model_get_info(model);
    lam_model_info *sum = &all->info;
    if (!sum->format) {
        sum->format = info->format;
        sum->up = info->up;
    } else if (strcmp(sum->format, info->format) != 0) {
        sum->format = "mixed";
    }
    if (sum->unit == 0)
        sum->unit = info->unit;

    const lam_transform conversion = lam_model_conversion(model, sum->unit, sum->up);
    const bool is_first = sum->objects == 0; /* Its box stays exact to the last digit. */
    sum->box =
        is_first ? info->box : lam_box_union(sum->box, lam_transform_box(conversion, info->box));
    sum->objects += info->objects;
    sum->shapes += info->shapes;
    sum->solids += info->solids;
    sum->faces += info->faces;
    sum->triangles += info->triangles;
    sum->lines += info->lines;
    sum->points += info->points;
    sum->annotations += info->annotations;

    lam_object *root = lam_model_root(model);
    if (!all->root) {
        all->root = lam_object_ref(root);
        return LAM_OK;
    }
    TRY(lam_object_set_transform(root, conversion));
    return lam_object_add_child(all->root, root);
}

static lam_status load_files(const options *o, const assembly_observer *observer, assembly *out) {
    if (o->file_count == 0)
        return o->parts ? add_parts(o, out) : load_mechanism(out);
    if (o->file_count > 1 || o->parts)
        TRY(lam_object_create_group(&out->root));
    out->models = lam_alloc(o->file_count, sizeof(lam_model *));
    if (!out->models)
        return LAM_ERROR_MEMORY;
    const char *unitless = NULL;
    for (size_t i = 0; i < o->file_count; i++) {
        lam_model *model;
        TRY(read_model(o, observer, o->files[i], &model));
        if (!unitless && lam_model_get_info(model)->unit == 0)
            unitless = o->files[i];
        out->models[out->model_count++] = model;
        TRY(add_model(out, model));
    }
    if (unitless && out->info.unit > 0 && out->info.unit != 0.001)
        warn(o, observer, unitless,
             "it states no unit, and is taken to be in that of the other files, which is not mm");
    return o->parts ? add_parts(o, out) : LAM_OK;
}

static lam_status put_below_group(assembly *all) {
    lam_context *context = lam_object_context(all->root);
    lam_object *group;
    TRY(lam_object_create_group(&group));
    lam_status status = context ? lam_context_display(context, group) : LAM_OK;
    if (status == LAM_OK)
        status = lam_object_add_child(group, all->root);
    lam_object_unref(status == LAM_OK ? all->root : group);
    all->root = status == LAM_OK ? group : all->root;
    return status;
}

lam_status assembly_add(assembly *all, assembly *more) {
    lam_model **grown =
        lam_realloc((void *)all->models, all->model_count + more->model_count, sizeof(lam_model *));
    if (!grown)
        return LAM_ERROR_MEMORY;
    all->models = grown;
    if (all->root == lam_model_root(grown[0]))
        TRY(put_below_group(all));
    for (size_t i = 0; i < more->model_count; i++) {
        grown[all->model_count++] = more->models[i];
        more->models[i] = NULL;
        TRY(add_model(all, grown[all->model_count - 1]));
    }
    return LAM_OK;
}

static lam_status mark_changes(assembly *all, const lam_model *old) {
    TRY(lam_object_set_transform(lam_model_root(old),
                                 lam_model_conversion(old, all->info.unit, all->info.up)));
    TRY(lam_comparison_create(lam_model_root(old), all->root, NULL, &all->changes));
    TRY(lam_comparison_mark(all->changes, &all->former));
    TRY(lam_object_set_name(all->former, "Before"));
    return lam_object_add_child(all->root, all->former);
}

lam_saved_view *assembly_saved_view(const assembly *model, size_t index) {
    for (size_t i = 0; i < model->model_count; index -= lam_model_view_count(model->models[i++]))
        if (index < lam_model_view_count(model->models[i]))
            return lam_model_view(model->models[i], index);
    return NULL;
}

const lam_model_layer *assembly_layer(const assembly *model, size_t index) {
    for (size_t i = 0; i < model->model_count; index -= lam_model_layer_count(model->models[i++]))
        if (index < lam_model_layer_count(model->models[i]))
            return lam_model_get_layer(model->models[i], index);
    return NULL;
}

lam_saved_view *assembly_find_view(const assembly *model, const char *name) {
    lam_saved_view *view;
    for (size_t i = 0; name && (view = assembly_saved_view(model, i)); i++)
        if (strcmp(lam_saved_view_get(view)->name, name) == 0)
            return view;
    return NULL;
}

static bool has_layer(const assembly *model, const char *name) {
    const lam_model_layer *layer;
    for (size_t i = 0; (layer = assembly_layer(model, i)); i++)
        if (strcmp(layer->name, name) == 0)
            return true;
    return false;
}

lam_status assembly_check_names(const options *o, const assembly *model) {
    if (o->view < 0 && !assembly_find_view(model, o->view_name))
        return lam_fail(LAM_ERROR_ARGUMENT, "there is no view \"%s\"; --info lists the saved ones",
                        o->view_name);
    for (size_t i = 0; i < o->hidden_layer_count; i++)
        if (!has_layer(model, o->hidden_layers[i]))
            return lam_fail(LAM_ERROR_ARGUMENT, "there is no layer \"%s\"; --info lists them",
                            o->hidden_layers[i]);
    return LAM_OK;
}

lam_status assembly_load(const options *o, const assembly_observer *observer, assembly *out) {
    *out = (assembly){.info = {.struct_size = sizeof out->info, .box = lam_box_empty()}};
    if (o->threads > 0)
        TRY(lam_set_thread_count((unsigned)o->threads));
    TRY(load_files(o, observer, out));
    if (!o->compare)
        return LAM_OK;
    lam_model *old;
    TRY(read_model(o, observer, o->compare, &old));
    const lam_status status = mark_changes(out, old);
    lam_model_destroy(old);
    return status;
}

void assembly_finish(assembly *model) {
    lam_comparison_destroy(model->changes);
    lam_object_unref(model->former);
    lam_object_unref(model->root);
    for (size_t i = 0; i < model->model_count; i++)
        lam_model_destroy(model->models[i]);
    lam_free((void *)model->models);
    *model = (assembly){0};
}
