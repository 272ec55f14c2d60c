#include "shape/hidden/spans.h"

lam_status lami_spans_remove(lami_spans *spans, lami_span gap, double shortest) {
    LAMI_INVARIANT(gap.from <= gap.to);
    size_t first = 0;
    for (size_t high = spans->count; first < high;) {
        const size_t middle = (first + high) / 2;
        if (spans->data[middle].to <= gap.from)
            first = middle + 1;
        else
            high = middle;
    }
    size_t end = first;
    while (end < spans->count && spans->data[end].from < gap.to)
        end++;
    if (first == end)
        return LAM_OK;
    lami_span rest[2];
    size_t count = 0;
    if (spans->data[first].from + shortest < gap.from)
        rest[count++] = (lami_span){spans->data[first].from, gap.from};
    if (spans->data[end - 1].to - shortest > gap.to)
        rest[count++] = (lami_span){gap.to, spans->data[end - 1].to};
    LAMI_TRY(LAMI_RESERVE(*spans, spans->count + 1));
    memmove(spans->data + first + count, spans->data + end, (spans->count - end) * sizeof(gap));
    memcpy(spans->data + first, rest, count * sizeof(gap));
    spans->count = spans->count - (end - first) + count;
    return LAM_OK;
}
