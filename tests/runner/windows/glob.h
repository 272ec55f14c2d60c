/* See posix_calls.h. */
