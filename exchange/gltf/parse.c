#include "exchange/gltf/parse.h"

#include "exchange/extension/checksum.h"
#include "exchange/gltf/nodes.h"

#include <errno.h>

enum { LARGEST_JSON = 1 << 30 };

static lam_status out_of_memory(void) {
    return LAMI_FAIL(LAM_ERROR_MEMORY, "out of memory for the JSON");
}

/* The scan has stopped at a fault, after the opening brace. */
static lam_status damaged(const lami_text *text) {
    const char *last = text->end;
    while (lami_is_space(last[-1]))
        last--;
    const char *before = last - 1;
    while (before > text->start && lami_is_space(before[-1]))
        before--;
    const bool cut_short = last[-1] != '}' || (text->at >= last && before[-1] != ',');
    return LAMI_DAMAGED(
        "line %zu, byte %zu: %s", lami_line_number(text), (size_t)(text->at - text->start),
        cut_short ? "the JSON is cut short"
                  : "the JSON is damaged, or nested past the limit of 1,000 levels");
}

static bool take(lami_text *text, char symbol) {
    const bool found = lami_skip_space(text) && *text->at == symbol;
    text->at += found;
    return found;
}

static lam_status take_value(lami_text *text, cJSON **out) {
    *out = NULL;
    if (lami_skip_space(text) && *text->at == '\xEF') /* cJSON would skip a byte-order mark. */
        return damaged(text);
    errno = 0;
    *out =
        cJSON_ParseWithLengthOpts(text->at, (size_t)(text->end - text->at) + 1, &text->at, false);
    text->at = LAMI_MIN(text->at, text->end);
    if (*out)
        return LAM_OK;
    return errno == ENOMEM ? out_of_memory() : damaged(text);
}

static void drop_numbers(cJSON *node) {
    for (cJSON *member = cJSON_GetArrayItem(node, 0), *next; member; member = next) {
        next = member->next;
        if (cJSON_IsArray(member) && member->string && strcmp(member->string, "children") != 0)
            cJSON_Delete(cJSON_DetachItemViaPointer(node, member));
    }
}

/* Goes on from the opening bracket. */
static lam_status take_nodes(gltf_file *file, lami_text *text, cJSON *nodes) {
    if (take(text, ']'))
        return LAM_OK;
    const bool needs_checksum = strstr(text->start, LAMI_EXTENSION) != NULL;
    size_t count = 0;
    do {
        LAMI_TRY(lami_tick(file->reader, count, 0, 1));
        cJSON *node;
        LAMI_TRY(take_value(text, &node));
        cJSON_AddItemToArray(nodes, node);
        LAMI_TRY_AT(lami_gltf_add_node(file, node), "node %zu", count);
        file->node_checksum += needs_checksum ? lami_checksum_of_node(node, count) : 0;
        drop_numbers(node);
        count++;
    } while (take(text, ','));
    return take(text, ']') ? LAM_OK : damaged(text);
}

static lam_status take_member(gltf_file *file, lami_text *text, const cJSON *key) {
    if (!cJSON_IsString(key) || !take(text, ':'))
        return damaged(text);
    if (strcmp(key->valuestring, "nodes") == 0 && file->reader->document.nodes.count == 0 &&
        take(text, '[')) {
        cJSON *nodes = cJSON_AddArrayToObject(file->json, "nodes");
        return nodes ? take_nodes(file, text, nodes) : out_of_memory();
    }
    cJSON *value;
    LAMI_TRY(take_value(text, &value));
    if (cJSON_AddItemToObject(file->json, key->valuestring, value))
        return LAM_OK;
    cJSON_Delete(value);
    return out_of_memory();
}

static lam_status take_root(gltf_file *file, lami_text *text) {
    if (!take(text, '{'))
        return LAMI_DAMAGED("line %zu: a glTF file starts with { or \"glTF\", and this does not",
                            lami_line_number(text));
    file->json = cJSON_CreateObject();
    if (!file->json)
        return out_of_memory();
    if (take(text, '}'))
        return LAM_OK;
    do {
        cJSON *key;
        LAMI_TRY(take_value(text, &key));
        const lam_status status = take_member(file, text, key);
        cJSON_Delete(key);
        LAMI_TRY(status);
    } while (take(text, ','));
    return take(text, '}') ? LAM_OK : damaged(text);
}

lam_status lami_gltf_parse(gltf_file *file, lami_text text) {
    const size_t size = (size_t)(text.end - text.start);
    if (size > LARGEST_JSON)
        return LAMI_FAIL(LAM_ERROR_LIMIT, "the JSON is past the limit of 1 GiB");
    /* cJSON may look one byte past text that has no zero at its end. */
    char *copy = lam_alloc(size + 1, 1);
    if (!copy)
        return LAM_ERROR_MEMORY;
    memcpy(copy, text.start, size);
    const lam_status status = take_root(file, &(lami_text){copy, copy, copy + size});
    lam_free(copy);
    return status;
}
