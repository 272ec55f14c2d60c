#include "saving.h"

const char *saving_own_path(const document *d) {
    (void)d;
    return NULL;
}

void saving_offer_name(const document *d, char *path, size_t size) {
    (void)d;
    char *dot = strrchr(path, '.');
    if (dot && dot > file_name(path))
        *dot = '\0';
    SDL_strlcat(path, *path ? ".glb" : "model.glb", size);
}

lam_status saving_write(viewer *v, const char *chosen) {
    (void)v;
    return lam_fail(LAM_ERROR_UNSUPPORTED, "%s: this build cannot write GLB", chosen);
}
