/* What the files for POSIX systems share. */
#pragma once
#include "exchange/system/system.h"

#include <errno.h>

static inline lam_status lami_fail_with_errno(int error) {
    const lam_status status = error == ENOMEM ? LAM_ERROR_MEMORY : LAM_ERROR_IO;
    lam_fail(status, "%s", strerror(error));
    return status;
}

/* From each system's file: as socketpair(), but no other program inherits the ends. */
int lami_socket_pair(int ends[2]);
