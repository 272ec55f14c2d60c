/** The view controller turns pointer, wheel and key events into navigation and selection, and runs
 *  animations. It knows no toolkit and has no clock: the host feeds it events and the time, on the
 *  context's thread. One controller serves all the views of its context. */
#pragma once
#include <lamina/context.h>
#include <lamina/selection.h>
LAM_BEGIN_DECLS

typedef struct lam_controller_settings {
    size_t struct_size;
    double orbit_speed; /**< Degrees per logical pixel. Default: 0.4. */
    double zoom_step;   /**< The factor of one notch of the wheel. Default: 1.15. */
    /** How far below and above the horizon a turntable may take the eye, in degrees. Both 0, the
     *  default, means -90 and 90. */
    double min_pitch, max_pitch;
    double min_height, max_height; /**< Limits on lam_camera_height(). 0: none. */
    double turn_seconds;           /**< Of animated fits and turns. Default: 0.35. */
    bool free_orbit;               /**< Tumble freely, rather than keep the up axis upright. */
    bool no_animation;             /**< Fits and turns happen at once. */
    bool no_hover;
    bool visible_only; /**< Rubber bands and lassos select only what is in sight. */
    uint32_t reserved;
} lam_controller_settings;

LAM_API LAM_NODISCARD lam_status lam_controller_create(lam_context *context,
                                                       const lam_controller_settings *settings,
                                                       lam_controller **out);

/** Cancels any drag. Must not be called from a tool or an object's handler. */
LAM_API void lam_controller_destroy(lam_controller *controller);

LAM_API LAM_NODISCARD lam_status
lam_controller_set_settings(lam_controller *controller, const lam_controller_settings *settings);
LAM_API LAM_NODISCARD lam_status lam_controller_get_settings(const lam_controller *controller,
                                                             lam_controller_settings *out);

typedef enum lam_pointer_action {
    LAM_POINTER_MOVE,
    LAM_POINTER_PRESS,
    LAM_POINTER_RELEASE,
    LAM_POINTER_WHEEL,
    LAM_POINTER_LEAVE,  /**< The pointer has left the window. */
    LAM_POINTER_CANCEL, /**< The drag is called off, as by Escape or a loss of focus. */
    /** To tools and objects only: a press that none took has ended without a drag. Taking this in
     *  place of the press leaves drags to navigation. */
    LAM_POINTER_CLICK
} lam_pointer_action;

typedef enum lam_button {
    LAM_BUTTON_NONE,
    LAM_BUTTON_LEFT,
    LAM_BUTTON_MIDDLE,
    LAM_BUTTON_RIGHT
} lam_button;

enum { LAM_MODIFIER_SHIFT = 1, LAM_MODIFIER_CONTROL = 2, LAM_MODIFIER_ALT = 4 };

struct lam_pointer_event {
    size_t struct_size;
    lam_pointer_action action;
    lam_button button;  /**< That was pressed or released. */
    uint32_t modifiers; /**< LAM_MODIFIER_ bits. */
    uint32_t reserved;
    /** Physical pixels: from the host, within the target; to tools and objects, within `view`. */
    double x, y;
    double wheel;       /**< Notches; positive zooms in. */
    lam_target *target; /**< The window. NULL will do if there is only one. */

    /** Filled in for tools and objects. A drag stays with the view where it began. */
    lam_view *view;
    const lam_hit *hit; /**< What is under the pointer; during a drag, what it began on. */
    lam_controller *controller;
};

/** Offers the event to the tools, latest first, then to the object under the pointer, and then
 *  navigates or selects. Whoever takes a press gets all events up to its release or cancel.
 *  Errors: LAM_ERROR_STATE from within a tool or once the context is gone, and those of picking. */
LAM_API LAM_NODISCARD lam_status lam_controller_pointer(lam_controller *controller,
                                                        const lam_pointer_event *event);

enum { LAM_KEY_TAB = 9, LAM_KEY_ESCAPE = 27 };

typedef struct lam_key_event {
    size_t struct_size;
    uint32_t key; /**< The Unicode character on the key, in lower case. */
    uint32_t modifiers;
} lam_key_event;

/** Handles a key press for the view last under the pointer. `taken` may be NULL. */
LAM_API LAM_NODISCARD lam_status lam_controller_key(lam_controller *controller,
                                                    const lam_key_event *event, bool *taken);

/** The view last under the pointer, else the scene's first, else NULL. */
LAM_API lam_view *lam_controller_view(const lam_controller *controller);

/** An application's own handling of events. Each function may be NULL, and returns true to take
 *  the event. */
typedef struct lam_tool {
    size_t struct_size;
    bool (*pointer)(const lam_pointer_event *event, void *user);
    bool (*key)(const lam_key_event *event, void *user);
    void *user;
} lam_tool;

LAM_API LAM_NODISCARD lam_status lam_controller_add_tool(lam_controller *controller,
                                                         const lam_tool *tool);

/** Removes the tools with this `user`. */
LAM_API void lam_controller_remove_tool(lam_controller *controller, const void *user);

typedef enum lam_drag_phase {
    LAM_DRAG_BEGIN,
    LAM_DRAG_MOVE,
    LAM_DRAG_END,
    LAM_DRAG_CANCEL /**< Everything is back where it was. */
} lam_drag_phase;

typedef struct lam_text_drag_event {
    size_t struct_size;
    /** The dimension or note, whose description already has the new place. If it is an instance,
     *  that is its original's description. */
    lam_object *object;
    lam_drag_phase phase;
    lam_status status; /**< LAM_OK, or why the step could not be applied. */
} lam_text_drag_event;

typedef void lam_text_drag_callback(const lam_text_drag_event *event, void *user);

/** While on, a plain left drag that begins on a dimension or a note moves its text, and its lines
 *  follow; a click still selects it. The drag edits `offset`, `reach` and `text_shift`, and turns
 *  `to` round a circle that has a `normal`. `callback`, unless NULL, is called after each step, and
 *  may change the scene. A drag whose object is removed ends without a word. Default: off. */
LAM_API void lam_controller_set_text_dragging(lam_controller *controller, bool on,
                                              lam_text_drag_callback *callback, void *user);
LAM_API bool lam_controller_drags_text(const lam_controller *controller);

typedef enum lam_trigger { LAM_TRIGGER_DRAG, LAM_TRIGGER_CLICK, LAM_TRIGGER_KEY } lam_trigger;

/** What a drag, a click or a key can be bound to. The comments give the default bindings. */
typedef enum lam_command {
    LAM_COMMAND_NONE,
    /* For drags. */
    LAM_COMMAND_ORBIT,       /**< Left. About the point under the pointer. */
    LAM_COMMAND_PAN,         /**< Middle, or Shift+left. */
    LAM_COMMAND_ZOOM,        /**< Right. */
    LAM_COMMAND_ZOOM_WINDOW, /**< Shift+right. */
    /** Control+left, or Alt+left; with Shift too, it toggles. Dragged to the right it takes what is
     *  inside, and to the left all that it touches. */
    LAM_COMMAND_BAND,
    LAM_COMMAND_BAND_TOGGLE,
    LAM_COMMAND_LASSO, /**< Control+right; with Shift too, it toggles. */
    LAM_COMMAND_LASSO_TOGGLE,
    /* For clicks and keys. */
    LAM_COMMAND_SELECT = 32, /**< A left click; with Shift or Control, it toggles. */
    LAM_COMMAND_SELECT_TOGGLE,
    LAM_COMMAND_SELECT_ADD,
    LAM_COMMAND_SELECT_REMOVE,
    LAM_COMMAND_CANCEL,   /**< Escape. Calls off a drag, or else empties the selection. */
    LAM_COMMAND_NEXT_HIT, /**< Tab, and Shift+Tab. They move the hover through what is behind. */
    LAM_COMMAND_PREVIOUS_HIT,
    LAM_COMMAND_FIT,           /**< F. */
    LAM_COMMAND_FIT_SELECTION, /**< Shift+F. */
    /** Keys 0 to 6. Add a lam_standard_view to it. */
    LAM_COMMAND_VIEW = 64
} lam_command;

/** `code` is a lam_button or a key. LAM_COMMAND_NONE takes a binding away. */
LAM_API LAM_NODISCARD lam_status lam_controller_bind(lam_controller *controller,
                                                     lam_trigger trigger, uint32_t code,
                                                     uint32_t modifiers, lam_command command);
LAM_API lam_command lam_controller_binding(const lam_controller *controller, lam_trigger trigger,
                                           uint32_t code, uint32_t modifiers);

/** Runs a command of clicks and keys in a view, as a toolbar would. */
LAM_API LAM_NODISCARD lam_status lam_controller_run(lam_controller *controller, lam_view *view,
                                                    lam_command command);

/** Turns a view to look from the side that `toward_eye` points to, such as a face's normal, and
 *  fits it, as the keys of the standard views do. `up` is as for lam_camera_look_at(). */
LAM_API LAM_NODISCARD lam_status lam_controller_turn(lam_controller *controller, lam_view *view,
                                                     lam_vec3 toward_eye, lam_vec3 up);

/** Moves a view's camera to where `goal` is now, or an object to a local transform, smoothly and
 *  from the next tick on. It replaces any animation of the same thing, and navigating stops a
 *  camera's. With 0 seconds it is done at once. */
LAM_API LAM_NODISCARD lam_status lam_controller_animate_camera(lam_controller *controller,
                                                               lam_view *view,
                                                               const lam_camera *goal,
                                                               double seconds);
LAM_API LAM_NODISCARD lam_status lam_controller_animate_object(lam_controller *controller,
                                                               lam_object *object,
                                                               lam_transform goal, double seconds);

/** Advances animations, and lets cameras settle, to `now`: seconds on any steady clock. Call it
 *  before each redraw. Until the first tick, the controller's own fits and turns happen at once. */
LAM_API LAM_NODISCARD lam_status lam_controller_tick(lam_controller *controller, double now);

/** The seconds from the last tick until the next is due: 0 during an animation, and infinity when
 *  the host may sleep until its next event. */
LAM_API double lam_controller_timeout(const lam_controller *controller);

LAM_END_DECLS
