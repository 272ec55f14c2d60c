#include "kernel.h"

#include "apps/common/terminal.h"
#include "paths.h"

#include <lamina/properties.h>
#include <stdio.h>

struct kernel_file {
    kernel_file *next;
    char *path;
    size_t count;
    lam_shape *shapes[]; /* Of each object that has one, in the tree's order. */
};

lam_status kernel_files_add(kernel_file **list, const char *path, const lam_model *model) {
    /* A saved file has faces too, and whatever properties it will ever have. */
    if (lam_model_get_info(model)->faces == 0 || has_extension(path, "glb") ||
        has_extension(path, "gltf"))
        return LAM_OK;
    lam_object *root = lam_model_root(model);
    size_t count = 0;
    for (const lam_object *o = root; o; o = lam_object_next(o, root))
        count += lam_object_shape(o) != NULL;
    const size_t list_size = count * sizeof(lam_shape *);
    kernel_file *file = lam_alloc(1, sizeof *file + list_size + strlen(path) + 1);
    if (!file)
        return LAM_ERROR_MEMORY;
    file->path = memcpy((char *)file->shapes + list_size, path, strlen(path) + 1);
    for (const lam_object *o = root; o; o = lam_object_next(o, root))
        if (lam_object_shape(o))
            file->shapes[file->count++] = lam_shape_ref(lam_object_shape(o));
    kernel_files_move(&file, list);
    return LAM_OK;
}

void kernel_files_move(kernel_file **from, kernel_file **to) {
    while (*to)
        to = &(*to)->next;
    *to = *from;
    *from = NULL;
}

void kernel_files_clear(kernel_file **list) {
    while (*list) {
        kernel_file *file = *list;
        *list = file->next;
        for (size_t i = 0; i < file->count; i++)
            lam_shape_unref(file->shapes[i]);
        lam_free(file);
    }
}

/* The file, or one that it links to, may have changed since it was opened. */
static bool is_same_shape(const lam_shape *first, const lam_shape *second) {
    const lam_array_data *a = lam_array_get_data(lam_shape_mesh(first));
    const lam_array_data *b = lam_array_get_data(lam_shape_mesh(second));
    const lam_box boxes[] = {lam_shape_box(first), lam_shape_box(second)};
    return SDL_memcmp(&boxes[0], &boxes[1], sizeof *boxes) == 0 &&
           a->vertex_count == b->vertex_count &&
           (a->vertex_count == 0 ||
            SDL_memcmp(a->positions, b->positions, sizeof(float) * 3 * a->vertex_count) == 0);
}

static lam_status give_properties(const kernel_file *file, lam_object *root) {
    size_t place = 0;
    bool is_same = true;
    for (const lam_object *o = root; o && place < file->count; o = lam_object_next(o, root)) {
        const lam_shape *twin = lam_object_shape(o);
        lam_shape *own = twin ? file->shapes[place++] : NULL;
        if (!own || lam_shape_get_properties(own))
            continue;
        if (!is_same_shape(own, twin))
            is_same = false;
        else if (lam_shape_get_properties(twin))
            TRY(lam_shape_set_properties(own, lam_shape_get_properties(twin)));
    }
    return is_same && place == file->count
               ? LAM_OK
               : lam_fail(LAM_ERROR_STATE, "%s has changed", file_name(file->path));
}

static bool goes_on(const lam_read_event *event, void *user) {
    (void)event;
    const kernel_reader *k = user;
    return !k->is_cancelled;
}

static int run(void *user) {
    kernel_reader *k = user;
    for (const kernel_file *file = k->taken; file && !k->is_cancelled; file = file->next) {
        lam_model *model;
        lam_status status = lam_model_read(file->path, &k->desc, &model);
        if (status == LAM_OK)
            status = give_properties(file, lam_model_root(model));
        if (status != LAM_OK)
            snprintf(k->warning, sizeof k->warning, "Some sizes come from the triangles: %.450s",
                     lam_error_message());
        lam_model_destroy(model);
    }
    k->is_done = true;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    return 0;
}

lam_status kernel_start(kernel_reader *k, const options *o) {
    if (k->thread || !k->waiting)
        return LAM_OK;
    k->desc = assembly_read_desc(o);
    k->desc.properties = true;
    k->desc.progress = goes_on;
    k->desc.user = k;
    k->is_done = false;
    kernel_files_move(&k->waiting, &k->taken);
    k->thread = SDL_CreateThread(run, "kernel", k);
    return k->thread ? LAM_OK : lam_fail(LAM_ERROR_MEMORY, "%s", SDL_GetError());
}

static void join(kernel_reader *k) {
    SDL_WaitThread(k->thread, NULL);
    k->thread = NULL;
    kernel_files_clear(&k->taken);
}

bool kernel_poll(kernel_reader *k) {
    if (!k->thread || !k->is_done)
        return false;
    join(k);
    return true;
}

void kernel_finish(kernel_reader *k) {
    k->is_cancelled = true;
    join(k);
    kernel_files_clear(&k->waiting);
}
