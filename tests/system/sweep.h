/* Tells a story again and again, and each time fails another of the library's allocations. */
#pragma once
#include "tests/system/world.h"

/* Each call of a story that can fail. After an error, which must be for lack of memory and must
 * leave the world and its picture as they were, the call is made again. */
#define STEP(call)                                                                                 \
    for (sweep_begin_step(); sweep_must_repeat((call), #call);)                                    \
    continue

void sweep_begin_step(void);
bool sweep_must_repeat(lam_status status, const char *call);

/* Notes a result, which must be the same in every telling. */
void sweep_note(uint64_t result);

/* Makes the first context, and a view of it on a driver, in the first slots of the world. */
void sweep_open(const char *driver);

/* Redraws that view, and notes the picture. */
void sweep_draw(void);

/* The short form fails every `stride`th allocation only. The world is closed after each telling. */
void sweep_run(void (*story)(void), size_t stride);
