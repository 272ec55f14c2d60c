/* The command line that lamina-render and lamina-view share. Neither calls setlocale(), so numbers
 * print the same everywhere. */
#pragma once
#include <lamina/lamina.h>

enum { EXIT_USAGE = 2, MOST_HIDDEN_LAYERS = 64 };

typedef enum program_kind { PROGRAM_RENDER = 1, PROGRAM_VIEW = 2 } program_kind;

typedef struct optional_point {
    lam_vec3 value;
    bool is_set;
} optional_point;

/* Strings point into argv, and are NULL where the option was not given. */
typedef struct options {
    char **files;
    size_t file_count;
    lam_object *parts; /* A tree to show besides the files, from a host such as Python. */
    double quality;
    const char *encoding;
    char *compare; /* The file of an earlier revision. */
    bool files_anywhere, no_pmi;
    bool properties; /* In --info. */

    const char *output;
    const char *output_name; /* In a batch, what {name} stands for. */
    int turntable;           /* The number of frames; 0 where not given. */
    double scale;            /* Of a drawing or a sheet; 0 where not given. */
    const char *driver;
    int size[2];
    double pixel_ratio; /* 0: the display's, or 1. */
    int threads;

    int paper, angle; /* A lam_paper and a lam_sheet_angle. */
    bool inches, no_hidden;
    const char *title, *number, *material, *revision, *author, *date;

    const char *view_name; /* As given: a saved view's name, or else a standard view's. */
    int view;              /* A lam_standard_view, or -1 if the name is none. */
    int up_axis;           /* A lam_up_axis, or -1 for the first file's. */
    optional_point eye, target, up;
    double fov, ortho_height; /* 0 where not given. */
    double margin;

    int mode; /* A lam_display_mode. */
    bool has_mode, dash_hidden, grid, axes;
    lam_color color;
    double opacity, explode, lod;
    lam_clip_plane sections[LAM_MAX_CLIP_PLANES];
    size_t section_count;
    const char *hidden_layers[MOST_HIDDEN_LAYERS];
    size_t hidden_layer_count;

    int shading, transparency, stereo; /* As in lam_effects. */
    int antialiasing;                  /* The same, or -1 where not given. */
    bool ssao, shadows, ground;
    double exposure;
    double eye_dome; /* Or -1 where not given. */
    const char *environment;
    lam_background background; /* struct_size is 0 where not given. */
    const char *background_file;

    bool info, journal, stats, self_test, help, version;
    double clearance; /* Or -1 where not given. */
    int pick[2];      /* -1 where not given. */
    int pick_mode;    /* A lam_owner_kind. */
} options;

/* Returns false if the program should end at once with `*exit_status`: after --help or --version,
 * or after a message about wrong usage. */
bool options_parse(program_kind program, int argc, char **argv, options *out, int *exit_status);

/* The same for a host, which may ask for nothing yet: it prints nothing. */
lam_status options_read(program_kind program, int argc, char **argv, options *out);

/* That of one of lamina-render's options, or NULL past the last. A flag has no `*value`. */
const char *options_name(size_t index, const char **value);

/* True with -o, --info, --clearance or --pick. */
bool asks_for_output(const options *o);

/* True if the output is a GLB, an STL file or a web page. */
bool saves_model(const options *o);

/* True with --sheet, or with an output that can only be one. */
bool asks_for_sheet(const options *o);

/* True if `path` ends with a dot and `extension`, in any case. */
bool has_extension(const char *path, const char *extension);

bool is_same_point(lam_vec3 a, lam_vec3 b);
