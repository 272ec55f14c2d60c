#include "exchange/save/writer.h"

#include <lamina/context.h>

static lam_status add_entry(lami_writer *writer, lam_object *object) {
    const size_t index = writer->entries.count;
    if (index >= INT32_MAX / 4)
        return LAMI_FAIL(LAM_ERROR_LIMIT, "the tree has too many objects to save");
    /* The children of a context's defaults give no parent. */
    const lam_object *above = lam_object_parent(object);
    const uint32_t parent = index == 0 ? LAM_NONE : above ? lami_entry_of(writer, above) : 0;
    const bool is_exploded =
        lam_object_explosion(object) > 0 || (index && writer->entries.data[parent].is_exploded);
    LAMI_TRY(
        LAMI_PUSH(writer->entries, (lami_tree_entry){object, parent, .is_exploded = is_exploded}));
    return lami_map_insert(&writer->entries_by_object, (uintptr_t)object, (uint32_t)index);
}

static bool is_displayed(const lam_object *object) {
    const lam_context *context = lam_object_context(object);
    return context && lam_context_status(context, object) == LAM_OBJECT_DISPLAYED;
}

/* A part may show below a group that does not, whereas in a file a hidden group hides all that is
 * in it. So what counts is whether anything at or below an object shows. A tree of which nothing
 * is displayed is saved as displaying it would show it. */
static void find_hidden(lami_writer *writer) {
    lami_tree_entry *entries = writer->entries.data;
    const lam_view *view = writer->options.view;
    for (size_t i = 0; i < writer->entries.count; i++)
        entries[i].is_unseen = !is_displayed(entries[i].object) ||
                               (view && lam_object_is_hidden_in(entries[i].object, view));
    for (size_t i = writer->entries.count - 1; i > 0; i--)
        entries[entries[i].parent].is_unseen &= entries[i].is_unseen;
    for (size_t i = writer->entries.count; i-- > 0;) {
        const bool parent_shows =
            i > 0 ? !entries[entries[i].parent].is_unseen : is_displayed(entries[0].object);
        entries[i].is_hidden =
            entries[i].is_unseen && (parent_shows || lam_object_stays_erased(entries[i].object));
    }
    for (size_t i = 0; i < writer->entries.count; i++)
        entries[i].is_unseen =
            entries[i].is_hidden || (i > 0 && entries[entries[i].parent].is_unseen);
}

lam_status lami_writer_list_tree(lami_writer *writer, lam_object *root) {
    for (lam_object *object = root; object; object = lam_object_next(object, root))
        LAMI_TRY(add_entry(writer, object));
    find_hidden(writer);
    return LAM_OK;
}

void lami_writer_finish(lami_writer *writer) {
    lami_strings_finish(&writer->warnings);
    lami_map_finish(&writer->entries_by_object);
    lam_free(writer->entries.data);
    lam_free(writer->bytes.data);
}

lam_status lami_writer_extend(lami_writer *writer, uint64_t size, uint8_t **out) {
    const size_t start = writer->bytes.count;
    if (size > SIZE_MAX / 2 - start)
        return LAMI_FAIL(LAM_ERROR_LIMIT, "the file would not fit in memory");
    LAMI_TRY(LAMI_RESERVE(writer->bytes, start + (size_t)size + 1));
    writer->bytes.count += (size_t)size;
    *out = memset(writer->bytes.data + start, 0, (size_t)size);
    return LAM_OK;
}

lam_status lami_report_object(lami_writer *writer, const lam_object *object, const char *why) {
    const char *name = lam_object_name(object), *kind = lam_object_class_name(object);
    kind = kind[0] ? kind : "object";
    return name[0] ? LAMI_REPORT(writer, "the %.40s \"%.200s\" %s", kind, name, why)
                   : LAMI_REPORT(writer, "an unnamed %.40s %s", kind, why);
}
