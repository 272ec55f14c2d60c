/* What the files of the glue share. Each worker has one instance of the module, and so one viewer.
 *
 * The functions that src/worker/core.ts calls begin with `web_`, and return a lam_status. They take
 * numbers, strings and arrays of numbers, and give results as JSON, through web_answer(). There a
 * part goes by its place in the tree's order, and an owner by [part, kind, index]. */
#pragma once
#include <cJSON.h>
#include <lamina/controller.h>
#include <lamina/exchange.h>
#include <lamina/measurement.h>
#include <lamina/runtime.h>
#include <lamina/saved_view.h>

/* Exports a function from the module, and declares it. */
#define WEB_EXPORT(type, name, ...)                                                                \
    __attribute__((used, visibility("default"))) type name(__VA_ARGS__);                           \
    type name(__VA_ARGS__)

#define TRY(call)                                                                                  \
    do {                                                                                           \
        const lam_status tried = (call);                                                           \
        if (tried != LAM_OK)                                                                       \
            return tried;                                                                          \
    } while (0)

/* As `Change` in src/worker/core.ts. */
enum { CHANGED_HOVER = 1, CHANGED_SELECTION = 2, CHANGED_HIDDEN = 4, CHANGED_TOOLS = 8 };

/* A model with all that shows it. Until one is open, `model` is NULL and `parts` is empty. */
typedef struct document {
    lam_model *model;
    lam_context *context;
    lam_view *view;
    lam_background gradient; /* That of a new view. */
    lam_controller *controller;
    lam_caliper *caliper; /* While clicks measure. */
    lam_object *cube;
    lam_object **parts; /* Each one's user pointer is its slot here. */
    size_t part_count;
    lam_saved_view **views; /* The file's, and then the user's. */
    size_t view_count;
} document;

typedef struct viewer {
    document document;
    lam_driver *driver;
    lam_target *target;
    unsigned changes;
} viewer;

extern viewer web;

/* An object's place in the tree's order, or -1 for one outside the model. */
int part_number(const lam_object *object);
lam_status find_part(int number, lam_object **out);

/* Takes `json`, which may be NULL for want of memory, and makes it the call's result. */
lam_status answer(cJSON *json);

/* Adds `item` to an object, or without a name to an array, and returns it. After a failure,
 * answer() fails too. */
cJSON *put(cJSON *json, const char *name, cJSON *item);
void put_number(cJSON *json, const char *name, double number);
void put_text(cJSON *json, const char *name, const char *text);
void put_vector(cJSON *json, const char *name, lam_vec3 vector);
