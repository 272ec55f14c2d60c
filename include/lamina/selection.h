/** Selections: sets of owners that are highlighted. A context has two from the start, the selection
 *  and the hover, and any number of named ones. All are used alike, on the context's thread.
 *
 *  An owner leaves every set when its object is erased or removed. When the object is given another
 *  shape, a face or an edge stays in its sets if the new shape has its id, or passes to its
 *  successors; but it leaves the hover. */
#pragma once
#include <lamina/immediate.h>
#include <lamina/pick.h>
LAM_BEGIN_DECLS

/** Every set is borrowed from its context. */
LAM_API lam_selection *lam_context_selection(lam_context *context);

/** The hover is drawn in the immediate layers, so changing it never redraws the scene. Drawing a
 *  part or a face of more than 250,000 triangles again would cost as much as a redraw, so such a
 *  one is shown by brackets at the corners of the part's box. */
LAM_API lam_selection *lam_context_hover(lam_context *context);

typedef struct lam_highlight_style {
    size_t struct_size;
    /** Mixed into surfaces by its alpha; edges and vertices take it in full. Default: blue, and for
     *  the hover amber, or a paler selection where it is selected. */
    lam_color color;
    float line_width;  /**< Of edges and curves, in logical pixels. Default: 4. */
    float point_size;  /**< Of vertices. Default: 11. */
    bool show_through; /**< What other parts hide shows through them, faintly. */
    bool invisible;    /**< Nothing is highlighted. */
    uint8_t reserved[6];
} lam_highlight_style;

/** Adds a set. Where an owner is in several, the selection's style wins, then the latest set's.
 *  Errors: LAM_ERROR_STATE if the name is taken; "selection" and "hover" are. */
LAM_API LAM_NODISCARD lam_status lam_context_add_selection(lam_context *context, const char *name,
                                                           const lam_highlight_style *style,
                                                           lam_selection **out);

/** NULL if there is none of that name. */
LAM_API lam_selection *lam_context_find_selection(lam_context *context, const char *name);

/** Ends a named set and its highlights, without calling back. Ignores the two standard sets. */
LAM_API void lam_context_remove_selection(lam_context *context, lam_selection *selection);

LAM_API const char *lam_selection_name(const lam_selection *selection);

LAM_API LAM_NODISCARD lam_status lam_selection_set_style(lam_selection *selection,
                                                         const lam_highlight_style *style);
LAM_API LAM_NODISCARD lam_status lam_selection_get_style(const lam_selection *selection,
                                                         lam_highlight_style *out);

/** The hover's style on this object, in place of the hover set's, unless that is invisible. It is
 *  an attribute, and is inherited as attributes.h says. Where none is set, all zero is read back.
 */
LAM_API LAM_NODISCARD lam_status lam_object_set_hover_style(lam_object *object,
                                                            const lam_highlight_style *style);
LAM_API LAM_NODISCARD lam_status lam_object_get_hover_style(const lam_object *object,
                                                            lam_highlight_style *out);

typedef enum lam_scheme {
    LAM_SCHEME_REPLACE,
    LAM_SCHEME_ADD,
    LAM_SCHEME_REMOVE,
    LAM_SCHEME_TOGGLE
} lam_scheme;

/** Changes the set. Repeats count once, and owners that are stale, erased or not in their shape are
 *  skipped. */
LAM_API LAM_NODISCARD lam_status lam_selection_apply(lam_selection *selection, lam_scheme scheme,
                                                     const lam_owner *owners, size_t count);

/** The same for one whole object. */
LAM_API LAM_NODISCARD lam_status lam_selection_apply_object(lam_selection *selection,
                                                            lam_scheme scheme, lam_object *object);
LAM_API void lam_selection_clear(lam_selection *selection);

LAM_API size_t lam_selection_count(const lam_selection *selection);
LAM_API bool lam_selection_contains(const lam_selection *selection, lam_owner owner);

/** Returns the count, and points `*owners` at them in the order added, until the set changes. */
LAM_API size_t lam_selection_owners(lam_selection *selection, const lam_owner **owners);

/** The box of the owners in world coordinates, tight around their vertices. */
LAM_API LAM_NODISCARD lam_status lam_selection_get_box(lam_selection *selection, lam_box *out);

/** As lam_view_fit(), for the owners where they now are. An empty set changes nothing. */
LAM_API LAM_NODISCARD lam_status lam_selection_fit(lam_selection *selection, lam_view *view,
                                                   double margin);

/** Erases the set's objects, which leave it. lam_context_display_all() brings them back. */
LAM_API LAM_NODISCARD lam_status lam_selection_erase(lam_selection *selection);

/** Erases everything but the set's objects and their descendants. Grids, view cubes and the like
 *  stay too: that is, custom objects that are persistent or cannot be picked. An empty set changes
 *  nothing. */
LAM_API LAM_NODISCARD lam_status lam_selection_isolate(lam_selection *selection);

/** The net change of a batch. The lists last for the length of the callback. */
typedef struct lam_selection_event {
    size_t struct_size;
    lam_context *context;
    lam_selection *selection;
    const lam_owner *added, *removed;
    size_t added_count, removed_count;
    /** The last this many of `removed` left because a new shape lacks their ids. */
    size_t vanished_count;
} lam_selection_event;

/** Runs as the call or batch that changed the set ends. It may change the scene and any set, which
 *  makes a further event once it has returned, but must not destroy the context. */
typedef void lam_selection_callback(const lam_selection_event *event, void *user);

LAM_API LAM_NODISCARD lam_status lam_selection_add_callback(lam_selection *selection,
                                                            lam_selection_callback *callback,
                                                            void *user);
LAM_API void lam_selection_remove_callback(lam_selection *selection,
                                           lam_selection_callback *callback, void *user);

/** The changes made between a begin and its end are reported as one event for each set. The calls
 *  may be nested. */
LAM_API void lam_context_begin_selection_batch(lam_context *context);
LAM_API void lam_context_end_selection_batch(lam_context *context);

/** For a pointer that has moved: picks, and makes the hit the hover. */
LAM_API LAM_NODISCARD lam_status lam_context_hover_at(lam_context *context, lam_view *view, int x,
                                                      int y, const lam_pick_desc *desc);

/** Moves the hover by `steps` through all the owners at a pixel, hidden ones too, and wraps. */
LAM_API LAM_NODISCARD lam_status lam_context_cycle_hover(lam_context *context, lam_view *view,
                                                         int x, int y, const lam_pick_desc *desc,
                                                         int steps);

/** The hit behind the present hover. Its object is NULL if nothing is hovered, or if the hover was
 *  last changed by something other than a pick. */
LAM_API LAM_NODISCARD lam_status lam_context_get_hovered(const lam_context *context, lam_hit *out);

/** For a click: picks at a pixel, and changes the selection by what it finds. If the hover has been
 *  cycled to an owner at that pixel, the click takes that owner instead of the nearest. A miss with
 *  LAM_SCHEME_REPLACE empties the selection. */
LAM_API LAM_NODISCARD lam_status lam_context_select_at(lam_context *context, lam_view *view, int x,
                                                       int y, const lam_pick_desc *desc,
                                                       lam_scheme scheme);

/** For a rubber band or a lasso. */
LAM_API LAM_NODISCARD lam_status lam_context_select_region(lam_context *context, lam_view *view,
                                                           const lam_region *region,
                                                           const lam_pick_desc *desc,
                                                           lam_scheme scheme);

LAM_END_DECLS
