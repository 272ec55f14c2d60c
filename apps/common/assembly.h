/* What the command line names, as one tree of objects in one unit and with one up axis. */
#pragma once
#include "options.h"

#include <lamina/exchange.h>

typedef struct assembly {
    lam_object *root;
    lam_model_info info; /* The sums over all files, in the assembly's coordinates. */
    lam_model **models;  /* One for each file. They hold the views and the layers. */
    size_t model_count;
    /* With --compare. What only the earlier revision had is the root's last child. */
    lam_comparison *changes;
    lam_object *former;
} assembly;

/* Hears how reading goes, on the reading thread. `progress` returns false to cancel. `part`
 * and `read`, which gets each file's model as it came, may be NULL. */
typedef struct assembly_observer {
    bool (*progress)(void *user, const char *path, const lam_read_event *event);
    void (*warn)(void *user, const char *text);
    void (*part)(void *user, const lam_part_event *event);
    lam_status (*read)(void *user, const char *path, const lam_model *model);
    void *user;
    bool wants_properties; /* The kernel's, even if the options need none. */
} assembly_observer;

/* How the options have a file read. */
lam_read_desc assembly_read_desc(const options *o);

/* Reads the files, or makes the built-in mechanism. Without an observer, progress and warnings go
 * to the terminal. The unit is that of the first file that states one, and the up axis that of the
 * first file. Call assembly_finish() after a failure too. */
lam_status assembly_load(const options *o, const assembly_observer *observer, assembly *out);
void assembly_finish(assembly *model);

/* Moves the models of `more` into an assembly of files. With only one so far, it gets a new root,
 * which is displayed if the old one is in a context. */
lam_status assembly_add(assembly *all, assembly *more);

/* Count through those of all files; NULL follows the last. */
lam_saved_view *assembly_saved_view(const assembly *model, size_t index);
const lam_model_layer *assembly_layer(const assembly *model, size_t index);

/* The first of that name, or NULL. So is it if `name` is NULL. */
lam_saved_view *assembly_find_view(const assembly *model, const char *name);

/* Refuses a view or a layer that it lacks. A viewer does not, as it goes on to other files. */
lam_status assembly_check_names(const options *o, const assembly *model);
