/* What is left of a segment as parts of it are taken away. */
#pragma once
#include "base/base.h"
#include "base/linear.h"

/* A part of a segment, which runs from 0 to 1. It is empty unless from < to. */
typedef struct lami_span {
    double from, to;
} lami_span;

/* In rising order, and apart. */
typedef LAMI_VECTOR(lami_span) lami_spans;

/* What it leaves of a span is dropped too, unless it is longer than `shortest`. */
lam_status lami_spans_remove(lami_spans *spans, lami_span gap, double shortest);

/* Narrows a span to where a value that runs from `start` to `end` is not negative. */
static inline bool lami_span_narrow(lami_span *span, double start, double end) {
    if (start < 0 && end < 0)
        span->to = span->from;
    else if (start < 0)
        span->from = lami_max(span->from, start / (start - end));
    else if (end < 0)
        span->to = lami_min(span->to, start / (start - end));
    return span->from < span->to;
}
