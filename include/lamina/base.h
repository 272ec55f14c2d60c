/** What every other header needs: status codes, option structs and the opaque types.
 *
 *  These rules hold throughout. A call's first argument is what it works on, and its last ones
 *  receive its results. The caller owns what a call makes, unless the header says otherwise; any
 *  other pointer that comes back is borrowed. A call that keeps something reference-counted takes
 *  its own reference, also when a struct names it, as a material does its maps. Angles are degrees,
 *  but for an argument that is named `radians`.
 *
 *  A struct that begins with `struct_size` may gain fields at its end, and so may the rows of
 *  tables.h. All other structs keep their layout. Leave fields named `reserved` zero. */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define LAM_BEGIN_DECLS extern "C" {
#define LAM_END_DECLS }
#else
#define LAM_BEGIN_DECLS
#define LAM_END_DECLS
#endif

/* Windows needs no mark on a function that is imported, so one header serves a DLL and a static
 * library. */
#if defined(__GNUC__) && !defined(_WIN32) && !defined(LAM_API)
#define LAM_API __attribute__((visibility("default")))
#elif !defined(LAM_API)
#define LAM_API
#endif

#if defined(__MINGW32__) && !defined(__clang__)
#define LAM_NODISCARD __attribute__((warn_unused_result))
#define LAM_PRINTF(string, first) __attribute__((format(gnu_printf, string, first)))
#elif defined(__GNUC__) || defined(__clang__)
#define LAM_NODISCARD __attribute__((warn_unused_result))
#define LAM_PRINTF(string, first) __attribute__((format(printf, string, first)))
#else
#define LAM_NODISCARD
#define LAM_PRINTF(string, first)
#endif

/** Makes a pointer to an option struct with `struct_size` set, to be passed straight to a call:
 *  `lam_target_create(driver, LAM_DESC(lam_target_desc, .width = 800, .height = 600), &target)`.
 *  Fields left out are zero, which means the default. In C++20 the fields go in their declared
 *  order, and the struct is gone at the end of the statement, so never keep the pointer: compilers
 *  warn of that. To keep options in a variable, start it with LAM_INIT and assign its fields. */
#ifdef __cplusplus
#define LAM_DESC(type, ...)                                                                        \
    (&static_cast<const type &>(type{.struct_size = sizeof(type), __VA_ARGS__}))
#else
#define LAM_DESC(type, ...) (&(const type){.struct_size = sizeof(type), __VA_ARGS__})
#endif

/** Initializes a struct that a call fills in: `lam_hit hit = LAM_INIT(lam_hit);` */
#define LAM_INIT(type)                                                                             \
    { .struct_size = sizeof(type) }

LAM_BEGIN_DECLS

/** The result of a call that can fail. A failed call changes nothing, sets its pointer results to
 *  NULL and leaves a message for lam_error_message(). Any such call may give LAM_ERROR_ARGUMENT or
 *  LAM_ERROR_MEMORY, so headers name only the other failures. */
typedef enum lam_status {
    LAM_OK = 0,
    LAM_ERROR_ARGUMENT,    /**< NULL, not finite, out of range or inconsistent. */
    LAM_ERROR_MEMORY,      /**< An allocation failed. */
    LAM_ERROR_STATE,       /**< Not possible as things stand, such as a link that makes a cycle. */
    LAM_ERROR_UNSUPPORTED, /**< The driver, the build or the reader lacks the feature. */
    LAM_ERROR_DEVICE,      /**< The graphics device is missing, too old or lost. */
    LAM_ERROR_IO,          /**< A file cannot be opened, read or written. */
    LAM_ERROR_FORMAT,      /**< A file's content is damaged. */
    LAM_ERROR_LIMIT,       /**< The input is past a documented limit. */
    LAM_ERROR_CANCELLED    /**< A progress callback asked to stop. */
} lam_status;

/** Describes this thread's latest failure in UTF-8. Valid until its next failure; never NULL. */
LAM_API const char *lam_error_message(void);

/** The library's version, such as "0.1.0". */
LAM_API const char *lam_version(void);

/* Reference-counted. `_create` gives the caller one reference. `_ref` and `_unref` accept NULL. */
typedef struct lam_array lam_array;
typedef struct lam_environment lam_environment;
typedef struct lam_font lam_font;
typedef struct lam_image lam_image;
typedef struct lam_object lam_object;
typedef struct lam_shape lam_shape;
typedef struct lam_structure lam_structure;

/* One owner. `_destroy` accepts NULL, and they may be destroyed in any order. */
typedef struct lam_context lam_context;
typedef struct lam_controller lam_controller;
typedef struct lam_driver lam_driver;
typedef struct lam_scene lam_scene; /**< The structure manager. */
typedef struct lam_target lam_target;
typedef struct lam_view lam_view;

/* Borrowed from their owner, or for the length of a callback. */
typedef struct lam_builder lam_builder;
typedef struct lam_camera lam_camera;
typedef struct lam_selection lam_selection;
typedef struct lam_selection_builder lam_selection_builder;

/** Stands for "no such index" wherever an index is a uint32_t. */
#define LAM_NONE UINT32_MAX

LAM_END_DECLS
