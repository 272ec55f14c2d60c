/* Levels of detail take seconds to make for a large model. Shapes are safe to share among threads,
 * so a thread makes them while the model is already on the screen. */
#pragma once
#include <lamina/lamina.h>

#include <SDL.h>
#include <stdatomic.h>

typedef struct detail_job {
    SDL_Thread *thread;
    lam_shape **shapes; /* Borrowed from the model. */
    size_t count;
    atomic_bool must_stop, is_done;
} detail_job;

/* A length such that all the parts which are smaller make up little of the picture. Culling up to
 * it never makes a model of many like parts vanish. */
lam_status detail_minor_size(const lam_object *root, size_t object_count, double *out);

/* Does nothing if the job was started before. */
lam_status detail_start(detail_job *job, const lam_object *root);

/* Waits for the shape in hand. */
void detail_finish(detail_job *job);
