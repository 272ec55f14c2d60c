/* The application without its window: it keeps the objects in step with the bracket. A window, or a
 * test, makes a view of its context and feeds its controller. */
#pragma once
#include "handles.h"

typedef struct editor {
    bracket model;
    lam_context *context;
    lam_controller *controller;
    lam_object *part, *preview, *handles;
    bool failed; /* An edit could not be shown, and lam_error_message() says why. */
} editor;

/* Returns false on failure. Close it either way, and do not move it until then. */
bool editor_open(editor *e);
void editor_close(editor *e);
