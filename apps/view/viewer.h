/* lamina-view as a whole. It uses nothing of Lamina but the public headers. */
#pragma once
#include "apps/common/terminal.h"
#include "files/chooser.h"
#include "files/loader.h"
#include "properties.h"
#include "ui/panel.h"

/* From back to front. */
typedef enum panel_id {
    PANEL_ROW_DIVIDER,
    PANEL_COLUMN_DIVIDER,
    PANEL_TOOLBAR,
    PANEL_STATUS,
    PANEL_TOOL,
    PANEL_TREE,
    PANEL_PROPERTIES,
    PANEL_DISPLAY,
    PANEL_STATISTICS, /* This and those that follow float. */
    PANEL_NOTICES,
    PANEL_LOADING,
    PANEL_HELP,
    PANEL_MENU,
    PANEL_QUESTION,
    PANEL_TIP,
    PANEL_COUNT
} panel_id;

typedef enum tone { TONE_PLAIN, TONE_WARNING, TONE_ERROR } tone;

enum { FIELD_SEARCH = 1, FIELD_OFFSET, FIELD_VIEW_NAME };

typedef enum page_id { PAGE_PARTS, PAGE_VIEWS, PAGE_LAYERS, PAGE_CHANGES, PAGE_COUNT } page_id;

typedef enum menu_kind { MENU_NONE, MENU_FILE, MENU_PART } menu_kind;

typedef struct menu_state {
    menu_kind kind;
    int x, y;
    lam_owner face; /* That was clicked on, if any. */
    path_list recent;
} menu_state;

typedef enum choice_purpose { CHOOSE_TO_OPEN, CHOOSE_TO_ADD, CHOOSE_TO_SAVE } choice_purpose;

typedef enum request_kind { REQUEST_NONE, REQUEST_OPEN, REQUEST_RELOAD, REQUEST_QUIT } request_kind;

/* Something that would drop the document, and that waits for an answer or for a save. */
typedef struct request {
    request_kind kind;
    bool is_asked;
    path_list files;
    path_list target;  /* Of a save that waits for the kernel's properties. */
    uint32_t given_up; /* The print of the work that the user has last agreed to drop. */
} request;

/* What was last seen of the model's files. */
typedef struct watch {
    double next_look;
    uint64_t stamp, heeded;
    bool is_steady;
} watch;

typedef struct viewer {
    options options;
    window window;
    bool is_done;

    document *document; /* Never NULL: it is an empty one until a model is open. */
    document
        *set_aside; /* While `document` is a preview, the one to go back to if the load fails. */
    double next_preview; /* When more parts may be shown. */
    loader loader;
    path_list dropped; /* The files of a drop that is under way. */
    chooser chooser;
    choice_purpose chooser_purpose;
    request request;
    watch watch;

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
    SDL_Point right_press;
    bool may_open_menu; /* The right button is down, and has not been dragged. */
    bool is_closing;    /* The close button was clicked, and SDL_QUIT is to follow. */

    ui_state ui;
    bool hides_tip;  /* From a key or a click until the pointer moves. */
    bool skips_text; /* The last key has opened a field, and is not to be typed into it. */
    menu_state menu;
    panel panels[PANEL_COUNT];
    bool shows_tree, shows_properties, shows_display, shows_effects, shows_statistics, shows_help;
    page_id page;
    int tree_width, page_scroll, properties_scroll, display_scroll;
    properties properties;
    bool has_properties;       /* They are up to date. */
    char message[NOTICE_SIZE]; /* For the status line. */
    tone message_tone;
    notices notices; /* What the last load had to say. */
    tone notice_tone;
    char *last_journal_view;
} viewer;

/* viewer.c. Call viewer_finish() after a failure too. */
lam_status viewer_init(viewer *v);
void viewer_finish(viewer *v);

/* Takes over a finished load, animates, and draws whatever is stale. */
lam_status viewer_update(viewer *v);

/* The seconds until the next update is due, if no event comes first. May be infinite. */
double viewer_wait(const viewer *v);

/* input.c */
void input_handle(viewer *v, const SDL_Event *event);

/* SDL makes text of keys as it queues them, only while text input is on, and drops what is queued
 * when that is turned off. It cannot stay on, or an input method would take the shortcuts. So
 * input_foresee() watches events enter the queue, and turns it on at one that may open a field.
 * input_settle() turns it off once no field has the keyboard, and no key or click is waiting. */
int input_foresee(void *user, SDL_Event *event);
void input_settle(const viewer *v);
