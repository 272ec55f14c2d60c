#include "exchange/occt/arrivals.h"

#include "base/float_mode.h"
#include "base/linear.h"

lam_status lami_arrivals_expect(lami_reader *reader, const uint32_t *parts, lami_arrivals *out) {
    if (!reader->options.part)
        return LAM_OK;
    LAMI_TRY(lami_list_occurrences(reader, &out->occurrences));
    for (uint32_t i = 0; i < out->occurrences.count; i++) {
        const uint32_t part = parts[out->occurrences.data[i].node];
        const uint32_t first = lami_map_find(&out->firsts, part);
        LAMI_TRY(LAMI_PUSH(out->nexts, first == LAM_NONE ? LAM_NONE : out->nexts.data[first]));
        if (first != LAM_NONE)
            out->nexts.data[first] = i;
        else if (part != LAM_NONE)
            LAMI_TRY(lami_map_insert(&out->firsts, part, i));
    }
    return LAM_OK;
}

static void announce(lami_reader *reader, const lami_occurrence *at, uint32_t piece) {
    const lami_document *document = &reader->document;
    const uint32_t look = lami_occurrence_look(at, document->pieces.data[piece].look);
    const char *name = document->nodes.data[at->node].name;
    const lam_part_event event = {
        sizeof event, document->pieces.data[piece].shape, name ? name : "", at->world,
        look == LAM_NONE ? (lam_color){0} : document->looks.data[look].material.color};
    void *own_locale = lami_locale_swap(reader->host_locale);
    LAMI_CALL_HOST(reader->options.part(&event, reader->options.user));
    lami_locale_swap(own_locale);
}

lam_status lami_arrivals_announce(lami_reader *reader, const lami_arrivals *arrivals, uint32_t part,
                                  uint32_t piece) {
    LAMI_INVARIANT(arrivals->nexts.count == arrivals->occurrences.count);
    size_t count = 0;
    for (uint32_t i = lami_map_find(&arrivals->firsts, part); i != LAM_NONE;
         i = arrivals->nexts.data[i]) {
        if (lami_transform_is_finite(&arrivals->occurrences.data[i].world))
            announce(reader, &arrivals->occurrences.data[i], piece);
        LAMI_TRY(lami_tick(reader, ++count, 0, 1));
    }
    return LAM_OK;
}

void lami_arrivals_finish(lami_arrivals *arrivals) {
    lam_free(arrivals->occurrences.data);
    lami_map_finish(&arrivals->firsts);
    lam_free(arrivals->nexts.data);
}
