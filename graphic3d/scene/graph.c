/* Connections between structures. An ancestor keeps copies of its descendants' items, so that
 * drawing never follows a link. The copies are gathered lazily, and no traversal recurses. */
#include "graphic3d/scene/graph.h"

#include "graphic3d/scene/changes.h"
#include "graphic3d/scene/items.h"

static lam_status visit(lam_structure *structure, uint64_t traversal) {
    if (structure->extras->visit == traversal)
        return LAM_OK;
    structure->extras->visit = traversal;
    return LAMI_PUSH(structure->scene->stack, structure);
}

/* Lists a structure and its descendants in the scene's stack, each once, nearest first. */
static lam_status list_descendants(lam_structure *structure) {
    lam_scene *scene = structure->scene;
    const uint64_t traversal = ++scene->counter;
    scene->stack.count = 0;
    LAMI_TRY(visit(structure, traversal));
    for (size_t i = 0; i < scene->stack.count; i++) {
        const lami_extras *extras = scene->stack.data[i]->extras;
        for (size_t k = 0; k < extras->children.count; k++)
            LAMI_TRY(visit(extras->children.data[k]->child, traversal));
    }
    return LAM_OK;
}

lam_status lami_structure_gather(lam_structure *structure) {
    if (!structure->extras->inherits_stale)
        return LAM_OK;
    const lami_structures *found = &structure->scene->stack;
    LAMI_TRY(list_descendants(structure));
    size_t total = 0;
    for (size_t i = 0; i < found->count; i++)
        total += found->data[i]->group_count;
    LAMI_TRY(lami_structure_reserve_items(structure, total));
    structure->item_count = structure->group_count;
    for (size_t i = 1; i < found->count; i++) {
        for (uint32_t group = 0; group < found->data[i]->group_count; group++) {
            lam_item item = found->data[i]->items[group];
            item.instance = structure->slot;
            item.group = (uint16_t)structure->item_count;
            structure->items[structure->item_count++] = item;
        }
    }
    structure->extras->inherits_stale = false;
    lami_structure_refresh(structure);
    lami_structure_changed(structure, LAMI_CHANGE_ITEMS);
    return LAM_OK;
}

static void list_as_edited(lam_structure *structure) {
    lami_structures *edited = &structure->scene->edited;
    if (structure->extras->edited_index != LAM_NONE)
        return;
    LAMI_INVARIANT(edited->count < edited->capacity);
    structure->extras->edited_index = (uint32_t)edited->count;
    edited->data[edited->count++] = structure;
}

static void unlist(lam_structure *structure) {
    lami_structures *edited = &structure->scene->edited;
    const uint32_t index = structure->extras->edited_index;
    if (index == LAM_NONE)
        return;
    edited->data[index] = edited->data[--edited->count];
    edited->data[index]->extras->edited_index = index;
    structure->extras->edited_index = LAM_NONE;
}

void lami_structure_edited(lam_structure *structure) {
    const lami_extras *extras = structure->extras;
    if (!extras || !(extras->parents || extras->children.count > 0 || extras->inherits_stale))
        return;
    list_as_edited(structure);
    if (extras->parents || structure->displayed)
        lami_scene_request_update(structure->scene);
}

void lami_structure_publish_elements(lam_structure *structure) {
    const lami_element_rows *rows = &structure->extras->elements;
    lam_instance_row *row = lami_row_of(structure);
    const bool had_any = row->element_count > 0;
    row->elements = rows->sorted.data;
    row->element_count = (uint32_t)rows->sorted.count;
    if (!lami_element_rows_are_settled(rows))
        list_as_edited(structure);
    /* Drivers may batch structures with element styles apart from the rest. */
    lami_structure_changed(structure, had_any == (row->element_count > 0) ? LAMI_CHANGE_LOOK
                                                                          : LAMI_CHANGE_STYLE);
}

static void settle_elements(lam_structure *structure) {
    if (lami_element_rows_are_settled(&structure->extras->elements))
        return;
    lami_element_rows_settle(&structure->extras->elements);
    lami_structure_publish_elements(structure);
}

static void drop_borrowed_items(lam_structure *structure) {
    structure->item_count = structure->group_count;
    structure->extras->inherits_stale = true;
}

lam_status lami_scene_update_graph(lam_scene *scene) {
    lami_structures *edited = &scene->edited;
    for (size_t i = 0; i < edited->count; i++) {
        lami_extras *extras = edited->data[i]->extras;
        if (extras->children.count > 0)
            drop_borrowed_items(edited->data[i]);
        for (const lami_link *link = extras->parents; link; link = link->next)
            list_as_edited(link->parent);
    }
    /* One that is not displayed waits until it is, or until its box is asked for. */
    while (edited->count > 0) {
        lam_structure *structure = edited->data[edited->count - 1];
        settle_elements(structure);
        if (structure->displayed)
            LAMI_TRY(lami_structure_gather(structure));
        unlist(structure);
    }
    return LAM_OK;
}

static lami_link **find_link(const lam_structure *parent, const lam_structure *child) {
    for (size_t i = 0; i < lam_structure_child_count(parent); i++)
        if (parent->extras->children.data[i]->child == child)
            return &parent->extras->children.data[i];
    return NULL;
}

static lam_status refuse_cycle(const lam_structure *parent, lam_structure *child) {
    bool cycle = parent == child;
    if (!cycle && parent->extras->parents) {
        LAMI_TRY(list_descendants(child));
        cycle = parent->extras->visit == child->extras->visit;
    }
    return cycle ? lam_fail(LAM_ERROR_STATE, "the connection would make a cycle") : LAM_OK;
}

lam_status lam_structure_connect(lam_structure *parent, lam_structure *child) {
    LAMI_REQUIRE(parent && child && parent->scene == child->scene,
                 "a connection joins two structures of one scene");
    if (find_link(parent, child))
        return LAM_OK;
    LAMI_TRY(lami_structure_need_extras(parent));
    LAMI_TRY(lami_structure_need_extras(child));
    LAMI_TRY(refuse_cycle(parent, child));
    lami_link *link = lam_alloc(1, sizeof *link);
    if (!link || LAMI_PUSH(parent->extras->children, link) != LAM_OK) {
        lam_free(link);
        return LAM_ERROR_MEMORY;
    }
    child->references++;
    *link = (lami_link){parent, child, NULL, child->extras->parents};
    if (link->next)
        link->next->previous = link;
    child->extras->parents = link;
    drop_borrowed_items(parent);
    lami_structure_edited(parent);
    return LAM_OK;
}

/* Frees a link, but leaves its place in the parent, and the reference to the child, to the caller.
 */
static void free_link(lami_link *link) {
    if (link->previous)
        link->previous->next = link->next;
    else
        link->child->extras->parents = link->next;
    if (link->next)
        link->next->previous = link->previous;
    lam_free(link);
}

bool lami_structure_disconnect(lam_structure *parent, lam_structure *child) {
    lami_link **place = find_link(parent, child);
    if (!place)
        return false;
    free_link(*place);
    lami_link **last = parent->extras->children.data + --parent->extras->children.count;
    for (; place < last; place++)
        place[0] = place[1];
    drop_borrowed_items(parent);
    lami_structure_edited(parent);
    return true;
}

void lami_structure_unlink(lam_structure *structure, lam_structure **doomed) {
    lami_extras *extras = structure->extras;
    unlist(structure);
    for (size_t i = 0; i < extras->children.count; i++) {
        lam_structure *child = extras->children.data[i]->child;
        free_link(extras->children.data[i]);
        if (--child->references == 0) {
            child->extras->next_doomed = *doomed;
            *doomed = child;
        }
    }
    LAMI_FREE_VECTOR(extras->children);
}

size_t lam_structure_child_count(const lam_structure *structure) {
    return structure && structure->extras ? structure->extras->children.count : 0;
}

lam_structure *lam_structure_child(const lam_structure *structure, size_t index) {
    return index < lam_structure_child_count(structure)
               ? structure->extras->children.data[index]->child
               : NULL;
}
