/* What libzip's own build would find out, for any system with C99's integers. */
#pragma once
#include <inttypes.h>

#define LIBZIP_VERSION "1.7.3"
#define ZIP_STATIC
#if !defined(__clang__) || defined(_MSC_VER)
#define _Nullable
#define _Nonnull
#endif

typedef int8_t zip_int8_t;
typedef uint8_t zip_uint8_t;
#define ZIP_INT8_MIN INT8_MIN
#define ZIP_INT8_MAX INT8_MAX
#define ZIP_UINT8_MAX UINT8_MAX
typedef int16_t zip_int16_t;
typedef uint16_t zip_uint16_t;
#define ZIP_INT16_MIN INT16_MIN
#define ZIP_INT16_MAX INT16_MAX
#define ZIP_UINT16_MAX UINT16_MAX
typedef int32_t zip_int32_t;
typedef uint32_t zip_uint32_t;
#define ZIP_INT32_MIN INT32_MIN
#define ZIP_INT32_MAX INT32_MAX
#define ZIP_UINT32_MAX UINT32_MAX
typedef int64_t zip_int64_t;
typedef uint64_t zip_uint64_t;
#define ZIP_INT64_MIN INT64_MIN
#define ZIP_INT64_MAX INT64_MAX
#define ZIP_UINT64_MAX UINT64_MAX
