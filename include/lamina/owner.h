/** Owners name what can be picked and selected; selection modes say which kinds are offered. */
#pragma once
#include <lamina/shape.h>
LAM_BEGIN_DECLS

/** Sets of modes: bit n stands for kind n. They combine freely. */
enum {
    LAM_SELECT_NOTHING = 0,
    LAM_SELECT_OBJECTS = 1,
    LAM_SELECT_SOLIDS = 2,
    LAM_SELECT_FACES = 4,
    LAM_SELECT_EDGES = 8,
    LAM_SELECT_VERTICES = 16,
    LAM_SELECT_WIRES = 32,
    LAM_SELECT_SHELLS = 64,
    LAM_SELECT_COMPOUNDS = 128,
    LAM_SELECT_PARTS = 256
};

/** A plain value to store and compare. It holds no reference: once its object has left the context
 *  it is stale, and names nothing ever again. All zero names nothing. */
typedef struct lam_owner {
    uint64_t object; /**< Which occurrence: a number that the context gives, not lam_object_id(). */
    uint64_t id;     /**< The application's id of the face, edge or part; 0 for a whole object. */
    uint32_t kind;   /**< A lam_owner_kind. */
    uint32_t reserved;
} lam_owner;

/** Name an object that is in a context, or a piece of one. */
LAM_API lam_owner lam_object_owner(const lam_object *object);
LAM_API lam_owner lam_object_part_owner(const lam_object *object, uint32_t kind, uint64_t id);

LAM_API bool lam_owner_equal(lam_owner a, lam_owner b);

/** The owner's object, borrowed, or NULL if the owner is stale. */
LAM_API lam_object *lam_context_owner_object(const lam_context *context, lam_owner owner);

/** The index of the owner's solid, face, edge, vertex or aggregate in its shape's present topology,
 *  or LAM_NONE if there is none with that id. */
LAM_API uint32_t lam_context_owner_index(lam_context *context, lam_owner owner);

/** The modes of all objects that have none of their own. Default: LAM_SELECT_OBJECTS. Changing them
 *  costs nothing until the next pick, and leaves the selection as it is. */
LAM_API void lam_context_set_selection_modes(lam_context *context, uint32_t modes);
LAM_API uint32_t lam_context_selection_modes(const lam_context *context);

/** Gives an object modes of its own. With LAM_SELECT_NOTHING, picks pass through it. */
LAM_API void lam_object_set_selection_modes(lam_object *object, uint32_t modes);
LAM_API void lam_object_unset_selection_modes(lam_object *object);

/** Returns false, and leaves `*modes` alone, if it follows its context. */
LAM_API bool lam_object_get_selection_modes(const lam_object *object, uint32_t *modes);

/** Makes a pick of any descendant in LAM_SELECT_OBJECTS give this object, as suits a bought-in
 *  subassembly. The outermost such ancestor wins. */
LAM_API void lam_object_set_picked_whole(lam_object *object, bool whole);
LAM_API bool lam_object_is_picked_whole(const lam_object *object);

LAM_END_DECLS
