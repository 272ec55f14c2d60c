/* Finding objects by name. Names and words are compared in Unicode's NFKC form with case folded, so
 * that "STRASSE" finds "Straße", and a full-width or decomposed letter finds the usual one. */
#include "base/base.h"

#include <lamina/context.h>

#include <string.h>
#include <utf8proc.h>

typedef LAMI_VECTOR(utf8proc_int32_t) letters;

/* Leaves UTF-8 at the start of the buffer. Text that is not UTF-8 comes out empty. */
static lam_status fold(const char *text, letters *buffer) {
    const utf8proc_option_t how = UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE |
                                  UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
    utf8proc_ssize_t count = 0;
    do {
        LAMI_TRY(LAMI_RESERVE(*buffer, (size_t)count + 1));
        count = utf8proc_decompose((const uint8_t *)text, 0, buffer->data,
                                   (utf8proc_ssize_t)buffer->capacity, how);
    } while (count >= (utf8proc_ssize_t)buffer->capacity);
    if (count < 0 || utf8proc_reencode(buffer->data, count, how) < 0)
        buffer->data[0] = 0;
    return LAM_OK;
}

typedef struct search {
    letters words, name;
    size_t length; /* Of the words, in bytes. Each ends with a zero. */
} search;

static lam_status read_words(search *s, const char *text) {
    LAMI_TRY(fold(text, &s->words));
    char *words = (char *)s->words.data;
    s->length = words[strspn(words, " ")] ? strlen(words) : 0;
    for (char *space = strchr(words, ' '); space; space = strchr(space + 1, ' '))
        *space = '\0';
    return LAM_OK;
}

static bool has_all_words(const search *s) {
    const char *words = (const char *)s->words.data;
    for (const char *word = words; word < words + s->length; word += strlen(word) + 1)
        if (!strstr((const char *)s->name.data, word))
            return false;
    return true;
}

static lam_status walk(search *s, lam_object *root, lam_object **objects, size_t capacity,
                       size_t *count) {
    const char *folded = NULL; /* Instances share their name. */
    bool is_match = false;
    for (lam_object *o = root; o && s->length > 0; o = lam_object_next(o, root)) {
        const char *name = lam_object_name(o);
        if (name != folded) {
            LAMI_TRY(fold(name, &s->name));
            is_match = has_all_words(s);
            folded = name;
        }
        if (is_match && *count < capacity)
            objects[*count] = o;
        *count += is_match;
    }
    return LAM_OK;
}

lam_status lam_object_search(lam_object *root, const char *text, lam_object **objects,
                             size_t capacity, size_t *count) {
    LAMI_NOT_NULL(count);
    *count = 0;
    LAMI_NOT_NULL(root);
    LAMI_NOT_NULL(text);
    LAMI_REQUIRE(objects || capacity == 0, "There is a capacity, but no room for objects");
    search s = {0};
    lam_status status = read_words(&s, text);
    if (status == LAM_OK)
        status = walk(&s, root, objects, capacity, count);
    if (status != LAM_OK)
        *count = 0;
    LAMI_FREE_VECTOR(s.words);
    LAMI_FREE_VECTOR(s.name);
    return status;
}
