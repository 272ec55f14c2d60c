/* One table of commands gives the toolbar, the keys and the help. */
#pragma once
#include "viewer.h"

typedef struct command {
    const char *help;
    /* With both, it is on the toolbar. With a label alone, it is in the bar below. */
    const char *label, *icon;
    SDL_Keycode key; /* Or 0. */
    uint32_t modifiers;
    lam_status (*run)(viewer *v, int argument);
    bool (*is_on)(const viewer *v, int argument); /* NULL if it is no toggle. */
    int argument;
    bool needs_selection;
    bool starts_group;
} command;

extern const command commands[];
extern const size_t command_count;

bool command_is_enabled(const viewer *v, const command *c);
bool command_opens_field(const command *c);
void command_run(viewer *v, const command *c);

/* Such as "Shift+H". */
void command_key_name(const command *c, char *name, size_t size);

/* Its help and its key. */
name_text command_tip(const command *c);

/* NULL if the key has none. */
const command *command_for_key(SDL_Keycode key, uint32_t modifiers);

/* Opens the menu of the right button at the pointer. `part` may be NULL, and `face` all zero. */
lam_status open_part_menu(viewer *v, lam_object *part, lam_owner face);

typedef struct named_value {
    const char *name;
    int value;
} named_value;

enum { DISPLAY_MODE_COUNT = 6 };
extern const named_value display_modes[DISPLAY_MODE_COUNT];

lam_status set_perspective(viewer *v, bool is_perspective);
bool is_perspective(const viewer *v);
