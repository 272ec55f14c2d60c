/* Each view has a board of the badges that are placed for its present camera, in a hash grid over
 * the screen. A badge takes the first of its places that is free. Nothing else moves when one comes
 * or goes, so an edit costs the same however many there are. When the camera changes, the board is
 * wiped, and all that are in sight are placed again in a steady order, which closes the gaps. */
#include "ais/annotation/badges.h"

#include "ais/context/context.h"
#include "graphic3d/services.h"

enum { COLUMNS = 4, ROWS = 4 };

/* Logical pixels. The clearance leaves the anchor itself free to be picked. */
enum { CLEARANCE = 6, GAP = 2, CELL_SIDE = 32 };

typedef struct badge {
    uint32_t slot, serial; /* Of its object. */
    lami_point2 middle;    /* In logical pixels, with y up. */
    lami_point2 size;
} badge;

typedef struct board {
    const lam_view *view;
    uint64_t camera_revision;
    double pixel_ratio;
    lami_point2 largest;
    LAMI_VECTOR(badge) badges;
    lami_map by_owner, by_cell;
} board;

typedef struct lami_boards {
    LAMI_VECTOR(board) boards;
} lami_boards;

static void wipe(board *b) {
    LAMI_FREE_VECTOR(b->badges);
    lami_map_finish(&b->by_owner);
    lami_map_finish(&b->by_cell);
    *b = (board){.view = b->view};
}

static board *find_board(const lami_boards *all, const lam_view *view) {
    for (size_t i = 0; i < all->boards.count; i++)
        if (all->boards.data[i].view == view)
            return &all->boards.data[i];
    return NULL;
}

static lam_status current_board(lami_boards *all, lam_view *view, board **out) {
    if (!find_board(all, view))
        LAMI_TRY(LAMI_PUSH(all->boards, (board){.view = view}));
    board *b = *out = find_board(all, view);
    const uint64_t revision = lam_camera_revision(lam_view_camera(view));
    if (b->camera_revision != revision || b->pixel_ratio != lam_view_pixel_ratio(view))
        wipe(b);
    b->camera_revision = revision;
    b->pixel_ratio = lam_view_pixel_ratio(view);
    return LAM_OK;
}

static int32_t cell_of(double position) {
    return (int32_t)LAMI_CLAMP(floor(position / CELL_SIDE), -1e9, 1e9);
}

static uint64_t cell_key(int32_t column, int32_t row) {
    return (uint64_t)(uint32_t)column << 32 | (uint32_t)row;
}

static uint64_t owner_key(const lam_object *object, unsigned which) {
    return (uint64_t)object->slot * LAMI_BADGES_PER_OBJECT + which;
}

static bool covers(const board *b, const lami_manager *manager, const badge *placed,
                   const badge *wanted) {
    const lam_object *object = manager->objects.data[placed->slot];
    return fabs(placed->middle.x - wanted->middle.x) < (placed->size.x + wanted->size.x) / 2 + 1 &&
           fabs(placed->middle.y - wanted->middle.y) < (placed->size.y + wanted->size.y) / 2 + 1 &&
           object && object->serial == placed->serial && lami_object_is_shown_in(object, b->view);
}

static bool is_free(const board *b, const lami_manager *manager, const badge *wanted) {
    const lami_point2 reach = {(b->largest.x + wanted->size.x) / 2 + 1,
                               (b->largest.y + wanted->size.y) / 2 + 1};
    const lami_point2 at = wanted->middle;
    for (int32_t column = cell_of(at.x - reach.x); column <= cell_of(at.x + reach.x); column++) {
        for (int32_t row = cell_of(at.y - reach.y); row <= cell_of(at.y + reach.y); row++) {
            size_t cursor = 0;
            for (uint32_t i;
                 (i = lami_map_next(&b->by_cell, cell_key(column, row), &cursor)) != LAM_NONE;)
                if (covers(b, manager, &b->badges.data[i], wanted))
                    return false;
        }
    }
    return true;
}

static uint64_t key_of_place(const badge *placed) {
    return cell_key(cell_of(placed->middle.x), cell_of(placed->middle.y));
}

void lami_remove_badge(const lam_object *object, unsigned which, const lam_view *view) {
    board *b = find_board(lam_object_context(object)->boards, view);
    const uint32_t index = b ? lami_map_find(&b->by_owner, owner_key(object, which)) : LAM_NONE;
    if (index != LAM_NONE)
        lami_map_remove(&b->by_cell, key_of_place(&b->badges.data[index]), index);
}

static lam_status take_place(board *b, uint64_t owner, const badge *wanted) {
    uint32_t index = lami_map_find(&b->by_owner, owner);
    if (index == LAM_NONE) {
        index = (uint32_t)b->badges.count;
        LAMI_TRY(LAMI_PUSH(b->badges, *wanted));
        LAMI_TRY(lami_map_insert(&b->by_owner, owner, index));
    }
    b->badges.data[index] = *wanted;
    b->largest = (lami_point2){lami_max(b->largest.x, wanted->size.x),
                               lami_max(b->largest.y, wanted->size.y)};
    return lami_map_insert(&b->by_cell, key_of_place(wanted), index);
}

/* Rows run to the right, and alternate above and below the anchor. */
static lami_point2 nth_place(int n, double side) {
    const int column = n % COLUMNS;
    const int row = n / COLUMNS;
    const int tier = row / 2;
    const double first = CLEARANCE + side / 2;
    return (lami_point2){first + column * (side + GAP),
                         (row % 2 ? -1 : 1) * (first + tier * (side + GAP))};
}

double lami_badge_reach(double side) {
    return CLEARANCE + (COLUMNS + 1) * (side + GAP);
}

lam_status lami_place_badge(const lam_object *object, unsigned which, lam_view *view,
                            lam_vec3 world_anchor, double side, lami_point2 *out) {
    board *b;
    LAMI_TRY(current_board(lam_object_context(object)->boards, view, &b));
    lami_remove_badge(object, which, view);
    const lam_vec3 pixel = lam_camera_project(lam_view_camera(view), world_anchor);
    for (int n = 0; n < COLUMNS * ROWS; n++) {
        *out = nth_place(n, side);
        const badge wanted = {
            object->slot,
            object->serial,
            {pixel.x / b->pixel_ratio + out->x, out->y - pixel.y / b->pixel_ratio},
            {side, side}};
        if (is_free(b, object->manager, &wanted))
            return take_place(b, owner_key(object, which), &wanted);
    }
    *out = nth_place(0, side);
    return LAM_OK;
}

lam_status lami_take_room(const lam_object *object, lam_view *view, lam_vec3 world_middle,
                          lami_point2 size, bool *is_taken) {
    board *b;
    LAMI_TRY(current_board(lam_object_context(object)->boards, view, &b));
    const lam_vec3 pixel = lam_camera_project(lam_view_camera(view), world_middle);
    const badge wanted = {
        object->slot, object->serial, {pixel.x / b->pixel_ratio, -pixel.y / b->pixel_ratio}, size};
    *is_taken = is_free(b, object->manager, &wanted);
    return *is_taken ? take_place(b, owner_key(object, 0), &wanted) : LAM_OK;
}

static void forget_view(void *user, lam_view *view) {
    lami_boards *all = user;
    board *b = find_board(all, view);
    if (b) {
        wipe(b);
        *b = all->boards.data[--all->boards.count];
    }
}

static void destroy(void *user) {
    lami_boards *all = user;
    for (size_t i = 0; i < all->boards.count; i++)
        wipe(&all->boards.data[i]);
    LAMI_FREE_VECTOR(all->boards);
    lam_free(all);
}

lam_status lami_badges_install(lam_context *context) {
    lami_boards *all = lam_alloc(1, sizeof *all);
    if (!all)
        return LAM_ERROR_MEMORY;
    const lam_status status = lami_scene_add_hook(
        context->manager.scene,
        &(lami_view_hook){.forget = forget_view, .user = all, .close = destroy});
    if (status == LAM_OK)
        context->boards = all;
    else
        destroy(all);
    return status;
}
