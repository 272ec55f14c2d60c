/* lamina-view as a whole. It uses nothing of Lamina but the public headers. */
#pragma once
#include "apps/common/terminal.h"
#include "loader.h"
#include "ui/panel.h"

/* From back to front. */
typedef enum panel_id {
    PANEL_ROW_DIVIDER,
    PANEL_COLUMN_DIVIDER,
    PANEL_TOOLBAR,
    PANEL_STATUS,
    PANEL_TREE,
    PANEL_DISPLAY,
    PANEL_TOOL,
    PANEL_STATISTICS,
    PANEL_NOTICES,
    PANEL_LOADING,
    PANEL_HELP,
    PANEL_TIP,
    PANEL_COUNT
} panel_id;

typedef enum tone { TONE_PLAIN, TONE_WARNING, TONE_ERROR } tone;

typedef struct viewer {
    options options;
    window window;
    bool is_done;

    document *document; /* Never NULL: it is an empty one until a model is open. */
    document
        *set_aside; /* While `document` is a preview, the one to go back to if the load fails. */
    double next_preview; /* When more parts may be shown. */
    loader loader;
    bool is_first_load;
    char **dropped; /* The files of a drop that is under way. */
    size_t dropped_count;

    lam_rect scene_area; /* What the panels leave to the views, in logical pixels. */
    lam_target *scene_target;
    lam_effects effects;        /* Those of all views, and of the next document. */
    int background;             /* Of the display panel's choices, or -1 for the command line's. */
    lam_frame_stats last_frame; /* Summed over the views, for the last frame that drew the model. */
    double last_frame_ms;
    bool must_present;

    tool_id tool;
    bool is_dragging;        /* A slider or a handle is changing the model. */
    bool was_dragging;       /* At the last redraw. */
    lam_button scene_button; /* That holds a drag in the views. */
    bool has_pointer_in_scene;
    /* As of the event in hand. After a slow frame, SDL's own state is ahead of its queue. */
    SDL_Point pointer;
    uint32_t modifiers;

    ui_state ui;
    panel panels[PANEL_COUNT];
    bool shows_tree, shows_display, shows_statistics, shows_help;
    int tree_width, display_scroll;
    char message[NOTICE_SIZE]; /* For the status line. */
    tone message_tone;
    notices notices; /* What the last load had to say. */
    tone notice_tone;
    char *last_journal_view;
} viewer;

/* viewer.c. Call viewer_finish() after a failure too. */
lam_status viewer_init(viewer *v);
void viewer_finish(viewer *v);
void viewer_open(viewer *v, char **paths, size_t count);

/* Takes over a finished load, animates, and draws whatever is stale. */
lam_status viewer_update(viewer *v);

/* The seconds until the next update is due, if no event comes first. May be infinite. */
double viewer_wait(const viewer *v);

/* input.c */
void input_handle(viewer *v, const SDL_Event *event);
