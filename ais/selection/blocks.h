/* Very many edges, vertices or finite elements of one object are emphasized in blocks, by their
 * indices. When one of them comes or goes, only its block is made again. */
#pragma once
#include "ais/selection/state.h"

/* Up to so many pieces of a kind are emphasized together. */
#define LAMI_FEW_PIECES 2000

/* Pieces of one object, as sort items: a piece's index above its position in the set. */
typedef LAMI_VECTOR(uint64_t) lami_piece_list;

/* Lists a set's pieces of one kind. More than a few are sorted. */
lam_status lami_list_pieces(const lam_selection *set, uint32_t slot, uint32_t kind,
                            lami_piece_list *out);

/* `end` is that of the block's record. */
lam_status lami_list_block(const lami_piece_block *block, uint32_t end, lami_piece_list *out);

/* The position of the member with this index, which the object has, or LAM_NONE. */
uint32_t lami_find_piece(const lam_selection *set, const lam_object *object, uint32_t kind,
                         uint32_t index);

/* Notes the blocks that change as a piece comes or goes. Returns false if all its object's emphases
 * must be made anew instead. */
bool lami_blocks_note(const lam_selection *set, uint32_t position);
