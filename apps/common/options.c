/* One table gives the options, their parsing, --help and, through that, the manual pages. */
#include "options.h"
#include "terminal.h"
#include "values.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FIELD(name) offsetof(options, name)
#define CODES(...)                                                                                 \
    .codes = (const int[]) {                                                                       \
        __VA_ARGS__                                                                                \
    }

static const option_spec specs[] = {
    {"output", "FILE", read_output, FIELD(output),
     "Write .png, .jpg, .svg, .pdf, .dxf, .glb, .stl or .html; with {name}, one for each file",
     .letter = 'o'},
    {"turntable", "N", read_integer, FIELD(turntable),
     "Draw N pictures from all round, numbered by {frame} in the output", 1, 10000},
    {"size", "WxH", read_size, FIELD(size), "Size in pixels (default: 1280x960)", 1, 100000},
    {"scale", "N", read_number, FIELD(scale),
     "Of a drawing, such as 0.5 for 1:2 (default: the largest usual one that fits)", 1e-9, 1e9},
    {"pixel-ratio", "N", read_number, FIELD(pixel_ratio), "Scale lines and text, as for print",
     0.25, 16},
    {"driver", "auto|software|opengl|opengl-es", read_word, FIELD(driver),
     "auto takes OpenGL on a hardware GPU, else software"},
    {"threads", "N", read_integer, FIELD(threads), "Threads to use (default: one per core)", 1,
     LAM_MAX_THREADS},

    {"sheet", "A0|A1|A2|A3|A4|A|B|C|D|E", read_choice, FIELD(paper),
     "Draw four views, dimensions and a title block on ISO or ANSI paper",
     CODES(LAM_PAPER_A0, LAM_PAPER_A1, LAM_PAPER_A2, LAM_PAPER_A3, LAM_PAPER_A4, LAM_PAPER_ANSI_A,
           LAM_PAPER_ANSI_B, LAM_PAPER_ANSI_C, LAM_PAPER_ANSI_D, LAM_PAPER_ANSI_E)},
    {"angle", "first|third", read_choice, FIELD(angle),
     "A sheet's projection (default: first on ISO paper, third on ANSI)",
     CODES(LAM_ANGLE_FIRST, LAM_ANGLE_THIRD)},
    {"inches", NULL, read_flag, FIELD(inches), "Give a sheet's dimensions in inches"},
    {"no-hidden", NULL, read_flag, FIELD(no_hidden), "Leave out a sheet's hidden lines"},
    {"title", "TEXT", read_text, FIELD(title), "For the title block (default: the file's name)"},
    {"number", "TEXT", read_text, FIELD(number), "The drawing's number, for the title block"},
    {"revision", "TEXT", read_text, FIELD(revision), "For the title block"},
    {"material", "TEXT", read_text, FIELD(material), "For the title block"},
    {"author", "TEXT", read_text, FIELD(author), "For the title block"},
    {"date", "TEXT", read_text, FIELD(date), "For the title block"},

    {"view", "iso|front|back|left|right|top|bottom|NAME", read_view, FIELD(view),
     "A standard view, or one that the file saved (default: iso)"},
    {"up-axis", "z|y", read_choice, FIELD(up_axis), "The vertical (default: the first file's)"},
    {"eye", "X,Y,Z", read_point, FIELD(eye), "Where the camera is, in the model's coordinates"},
    {"target", "X,Y,Z", read_point, FIELD(target), "What it looks at (default: the middle)"},
    {"up", "X,Y,Z", read_point, FIELD(up), "What is up in the picture (default: the vertical)"},
    {"fov", "DEGREES", read_number, FIELD(fov), "Perspective, with this angle over the height",
     0.01, 179},
    {"ortho", "HEIGHT", read_number, FIELD(ortho_height),
     "Parallel projection, with this length over the height", 1e-15, 1e15},
    {"margin", "SHARE", read_number, FIELD(margin), "What a fit leaves free (default: 0.1)", 0,
     0.9},

    {"mode", "shaded-edges|shaded|wireframe|hidden-line|ghost|box", read_mode, FIELD(mode),
     "Display mode (default: shaded-edges)",
     CODES(LAM_DISPLAY_SHADED_EDGES, LAM_DISPLAY_SHADED, LAM_DISPLAY_WIREFRAME,
           LAM_DISPLAY_HIDDEN_LINE, LAM_DISPLAY_GHOST, LAM_DISPLAY_BOX)},
    {"dash-hidden", NULL, read_flag, FIELD(dash_hidden), "Dash the hidden lines of hidden-line"},
    {"color", "'#RRGGBB'", read_color, FIELD(color), "The colour of parts that have none"},
    {"opacity", "SHARE", read_number, FIELD(opacity), "Make all parts see-through", 0, 1},
    {"explode", "FACTOR", read_number, FIELD(explode), "Move the parts apart; try 1", 0, 100},
    {"section", "A,B,C,D", read_section, FIELD(sections),
     "Keep Ax+By+Cz+D >= 0 and cap the cut; may be repeated"},
    {"lod", "PIXELS", read_number, FIELD(lod), "Draw coarser meshes that stray at most so far", 0,
     100},
    {"compare", "OLD", read_text, FIELD(compare), "Colour what differs from an earlier revision"},
    {"grid", NULL, read_flag, FIELD(grid), "Show a grid under the model"},
    {"axes", NULL, read_flag, FIELD(axes), "Show the axes in a corner"},

    {"shading", "unlit|flat|gouraud|phong|pbr", read_choice, FIELD(shading),
     "Default: phong; pbr for metal, PBR maps or --environment",
     CODES(LAM_SHADING_UNLIT, LAM_SHADING_FLAT, LAM_SHADING_GOURAUD, LAM_SHADING_PHONG,
           LAM_SHADING_PBR)},
    {"background", "VALUE", read_background, FIELD(background),
     "'#RRGGBB', '#top,#bottom', an image, environment or none"},
    {"aa", "none|fxaa|msaa", read_choice, FIELD(antialiasing),
     "Anti-aliasing (default: four samples a pixel)"},
    {"transparency", "blend|weighted|peel|dual-peel", read_choice, FIELD(transparency),
     "The method (default: the driver's best)",
     CODES(LAM_TRANSPARENCY_BLEND, LAM_TRANSPARENCY_WEIGHTED, LAM_TRANSPARENCY_PEEL,
           LAM_TRANSPARENCY_DUAL_PEEL)},
    {"ssao", NULL, read_flag, FIELD(ssao), "Darken creases and corners"},
    {"eye-dome", "STRENGTH", read_number, FIELD(eye_dome),
     "Shade points by their depths (default: 1 for an uncoloured cloud)", 0, 4},
    {"shadows", NULL, read_flag, FIELD(shadows), "Cast shadows"},
    {"ground", NULL, read_flag, FIELD(ground), "Cast shadows, also on an unseen floor"},
    {"environment", "FILE.hdr", read_text, FIELD(environment), "Light the model with a panorama"},
    {"exposure", "FACTOR", read_number, FIELD(exposure), "Brighten or darken (default: 1)", 0.001,
     1000},
    {"stereo", "none|anaglyph|side-by-side", read_choice, FIELD(stereo), "Draw for two eyes"},

    {"quality", "N", read_number, FIELD(quality),
     "How finely STEP, IGES and BREP are meshed (default: 1; 4 for a sheet)", 0.1, 100},
    {"encoding", "NAME", read_text, FIELD(encoding),
     "Of names in files, such as GBK (default: UTF-8, or else Latin-1)"},
    {"no-pmi", NULL, read_flag, FIELD(no_pmi),
     "Leave out the file's dimensions, tolerances and notes"},
    {"hide-layer", "NAME", read_layer, FIELD(hidden_layers),
     "Hide a layer of the file; may be repeated"},
    {"files-anywhere", NULL, read_flag, FIELD(files_anywhere),
     "Let a model name files outside its own folder"},

    {"info", NULL, read_flag, FIELD(info), "Print counts, bounds and the tree as JSON"},
    {"properties", NULL, read_flag, FIELD(properties),
     "Add volume, area, centroid and bounds to each node of --info"},
    {"clearance", "D", read_number, FIELD(clearance),
     "Print the parts that overlap or are nearer than D as JSON", 0, 1e30},
    {"pick", "X,Y", read_pixel, FIELD(pick), "Print what is at a pixel as JSON", 0, 100000},
    {"pick-mode", "object|solid|face|edge|vertex", read_choice, FIELD(pick_mode),
     "What a pick finds (default: object)"},
    {"journal", NULL, read_flag, FIELD(journal), "Print selections, moves and measurements as JSON",
     .only = PROGRAM_VIEW},
    {"stats", NULL, read_flag, FIELD(stats), "Report the driver, counts and times"},
    {"self-test", NULL, read_flag, FIELD(self_test),
     "Check and time the driver, and print a report to attach to a bug", .only = PROGRAM_RENDER},
    {"help", NULL, read_flag, FIELD(help), "Print this text", .letter = 'h'},
    {"version", NULL, read_flag, FIELD(version), "Print the version"},
};

enum {
    SPEC_COUNT = sizeof specs / sizeof specs[0],
    FIRST_LONG_CODE = 256,
    HELP_COLUMN = 24,
    SHEET_QUALITY = 4, /* Paper shows the chords of a spline sooner than a screen does. */
};

static const options defaults = {
    .driver = "auto",
    .size = {1280, 960},
    .up_axis = -1,
    .margin = 0.1,
    .opacity = 1,
    .antialiasing = -1,
    .eye_dome = -1,
    .clearance = -1,
    .pick = {-1, -1},
};

static const char *name_of(program_kind program) {
    return program == PROGRAM_RENDER ? "lamina-render" : "lamina-view";
}

static bool applies(const option_spec *spec, program_kind program) {
    return spec->only == 0 || spec->only == program;
}

static int code_of(const option_spec *spec) {
    return spec->letter ? spec->letter : FIRST_LONG_CODE + (int)(spec - specs);
}

static const option_spec *spec_of(int code) {
    for (const option_spec *spec = specs; spec < specs + SPEC_COUNT; spec++)
        if (code_of(spec) == code)
            return spec;
    return NULL;
}

static void print_help(program_kind program) {
    printf("Usage: %s [FILE...] [OPTION...]\n"
           "%s STEP, IGES, BREP, STL, OBJ, PLY, glTF, GLB and 3MF files, or\n"
           "a built-in assembly when no file is given.\n\nOptions:\n",
           name_of(program), program == PROGRAM_RENDER ? "Draws" : "Shows");
    for (const option_spec *spec = specs; spec < specs + SPEC_COUNT; spec++) {
        if (!applies(spec, program))
            continue;
        int column = spec->letter ? printf("  -%c, ", spec->letter) : printf("  ");
        column += printf("--%s", spec->name);
        if (spec->value)
            column += printf(" %s", spec->value);
        if (column + 2 > HELP_COLUMN) {
            putchar('\n');
            column = 0;
        }
        printf("%*s%s\n", HELP_COLUMN - column, "", spec->help);
    }
    if (program == PROGRAM_VIEW)
        puts("\nWith -o, --info or --pick it opens no window, and works as lamina-render does.");
    puts("\nThe exit status is 0 on success, 1 on a failure, and 2 for wrong usage.");
}

/* `code` is what getopt_long() gave in place of an option. */
static lam_status refuse(int code, const char *argument) {
    const option_spec *spec = spec_of(optopt);
    if (spec && code == ':')
        return lam_fail(LAM_ERROR_ARGUMENT, "--%s needs a value: %s", spec->name, spec->value);
    if (spec && !spec->value)
        return lam_fail(LAM_ERROR_ARGUMENT, "--%s takes no value", spec->name);
    if (optopt != 0)
        return lam_fail(LAM_ERROR_ARGUMENT, "unknown option -%c", optopt);
    return lam_fail(LAM_ERROR_ARGUMENT, "unknown or ambiguous option %s", argument);
}

static lam_status read_arguments(program_kind program, int argc, char **argv, options *out) {
    struct option table[SPEC_COUNT + 1] = {0};
    struct option *next = table;
    for (const option_spec *spec = specs; spec < specs + SPEC_COUNT; spec++)
        if (applies(spec, program))
            *next++ = (struct option){spec->name, spec->value ? required_argument : no_argument,
                                      NULL, code_of(spec)};

    optind = 0;
    for (int code; (code = getopt_long(argc, argv, ":ho:", table, NULL)) != -1;) {
        const option_spec *spec = spec_of(code);
        if (!spec)
            return refuse(code, argv[optind - 1]);
        if (spec->read(spec, optarg, (char *)out + spec->offset, out) != LAM_OK)
            return lam_fail(LAM_ERROR_ARGUMENT, "--%s takes %s, not '%s'", spec->name,
                            lam_error_message(), optarg);
    }
    out->files = argv + optind;
    out->file_count = (size_t)(argc - optind);
    return LAM_OK;
}

bool is_same_point(lam_vec3 a, lam_vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static bool is_along_sight(lam_vec3 up, lam_vec3 eye, lam_vec3 target) {
    return is_same_point(lam_vec3_cross(up, lam_vec3_subtract(target, eye)), (lam_vec3){0, 0, 0});
}

static lam_status check_camera(const options *o) {
    if (o->view < 0 && o->file_count == 0)
        return lam_fail(LAM_ERROR_ARGUMENT,
                        "--view needs iso, front, back, left, right, top or bottom, "
                        "or a file that has a view of that name");
    if (o->fov > 0 && o->ortho_height > 0)
        return lam_fail(LAM_ERROR_ARGUMENT, "give either --fov or --ortho");
    if (o->up.is_set && is_same_point(o->up.value, (lam_vec3){0, 0, 0}))
        return lam_fail(LAM_ERROR_ARGUMENT, "--up has no direction");
    if (!o->eye.is_set || !o->target.is_set)
        return LAM_OK;
    if (is_same_point(o->eye.value, o->target.value))
        return lam_fail(LAM_ERROR_ARGUMENT, "--eye and --target are the same point");
    if (o->up.is_set && is_along_sight(o->up.value, o->eye.value, o->target.value))
        return lam_fail(LAM_ERROR_ARGUMENT, "--up lies on the line from --eye to --target");
    return LAM_OK;
}

/* The limits of lam_image_save(), which would tell only after minutes of drawing. */
static lam_status check_size(const options *o) {
    if (!o->output || has_extension(o->output, "svg") || asks_for_sheet(o) || saves_model(o))
        return LAM_OK;
    if ((int64_t)o->size[0] * o->size[1] > 400000000)
        return lam_fail(LAM_ERROR_ARGUMENT, "--size: a picture has 400 million pixels at most");
    if (!has_extension(o->output, "png") && (o->size[0] > 65535 || o->size[1] > 65535))
        return lam_fail(LAM_ERROR_ARGUMENT, "--size: a JPEG has 65535 pixels a side at most");
    return LAM_OK;
}

bool asks_for_output(const options *o) {
    return o->output || o->info || o->clearance >= 0 || o->pick[0] >= 0;
}

bool saves_model(const options *o) {
    return o->output && (has_extension(o->output, "glb") || has_extension(o->output, "stl") ||
                         has_extension(o->output, "html"));
}

static bool writes_drawing(const options *o) {
    return o->output && (has_extension(o->output, "svg") || has_extension(o->output, "pdf") ||
                         has_extension(o->output, "dxf"));
}

bool asks_for_sheet(const options *o) {
    return writes_drawing(o) && (o->paper || !has_extension(o->output, "svg"));
}

static lam_status check_sheet(const options *o) {
    if (o->paper && !asks_for_sheet(o))
        return lam_fail(LAM_ERROR_ARGUMENT, "--sheet is for -o FILE.svg, FILE.pdf or FILE.dxf");
    if (!asks_for_sheet(o) && (o->angle || o->inches || o->no_hidden || o->title || o->number ||
                               o->revision || o->material || o->author || o->date))
        return lam_fail(
            LAM_ERROR_ARGUMENT,
            "--angle, --inches, --no-hidden and the title block's options are for --sheet");
    if (asks_for_sheet(o) && (o->view || o->eye.is_set || o->target.is_set || o->up.is_set ||
                              o->fov > 0 || o->ortho_height > 0))
        return lam_fail(LAM_ERROR_ARGUMENT, "a sheet has its own views; --up-axis turns them");
    if (o->no_hidden && o->dash_hidden)
        return lam_fail(LAM_ERROR_ARGUMENT, "give either --dash-hidden or --no-hidden");
    return LAM_OK;
}

static lam_status check_pattern(const options *o) {
    const bool has_frame = o->output && strstr(o->output, "{frame}");
    const bool is_picture =
        o->output && (has_extension(o->output, "png") || has_extension(o->output, "jpg") ||
                      has_extension(o->output, "jpeg"));
    if (o->turntable && !(has_frame && is_picture))
        return lam_fail(
            LAM_ERROR_ARGUMENT,
            "--turntable needs pictures with {frame} in their name, such as -o 'turn/{frame}.png'");
    if (has_frame && !o->turntable)
        return lam_fail(LAM_ERROR_ARGUMENT, "{frame} in the output is for --turntable");
    if (o->output && strstr(o->output, "{name}") && o->file_count == 0)
        return lam_fail(LAM_ERROR_ARGUMENT, "{name} in the output needs files or a folder");
    return LAM_OK;
}

static lam_status check_together(const options *o) {
    TRY(check_camera(o));
    TRY(check_size(o));
    TRY(check_pattern(o));
    TRY(check_sheet(o));
    if (o->scale > 0 && !writes_drawing(o))
        return lam_fail(LAM_ERROR_ARGUMENT, "--scale is for -o FILE.svg, FILE.pdf or FILE.dxf");
    if (o->scale > 0 && (o->fov > 0 || o->ortho_height > 0))
        return lam_fail(LAM_ERROR_ARGUMENT, "--scale takes the place of --fov and --ortho");
    if (o->pick[0] >= o->size[0] || o->pick[1] >= o->size[1])
        return lam_fail(LAM_ERROR_ARGUMENT, "--pick %d,%d is outside the picture of %dx%d",
                        o->pick[0], o->pick[1], o->size[0], o->size[1]);
    return LAM_OK;
}

const char *options_name(size_t index, const char **value) {
    for (const option_spec *spec = specs; spec < specs + SPEC_COUNT; spec++) {
        if (applies(spec, PROGRAM_RENDER) && index-- == 0) {
            *value = spec->value;
            return spec->name;
        }
    }
    return NULL;
}

lam_status options_read(program_kind program, int argc, char **argv, options *out) {
    *out = defaults;
    TRY(read_arguments(program, argc, argv, out));
    out->info |= out->properties;
    if (out->quality == 0 && asks_for_sheet(out))
        out->quality = SHEET_QUALITY;
    return out->help || out->version ? LAM_OK : check_together(out);
}

static lam_status check_purpose(program_kind program, const options *o) {
    if (o->self_test && asks_for_output(o))
        return lam_fail(LAM_ERROR_ARGUMENT, "--self-test prints its report, and nothing else");
    if (program == PROGRAM_RENDER && !asks_for_output(o) && !o->self_test)
        return lam_fail(LAM_ERROR_ARGUMENT, "nothing to do: give -o FILE, --info or --pick X,Y");
    return LAM_OK;
}

bool options_parse(program_kind program, int argc, char **argv, options *out, int *exit_status) {
    terminal_set_program(name_of(program));
    *exit_status = EXIT_SUCCESS;
    const bool is_read = options_read(program, argc, argv, out) == LAM_OK;
    if (is_read && out->help) {
        print_help(program);
    } else if (is_read && out->version) {
        printf("%s %s\n", name_of(program), lam_version());
    } else if (is_read && check_purpose(program, out) == LAM_OK) {
        return true;
    } else {
        terminal_say("%s", lam_error_message());
        fprintf(stderr, "See '%s --help'.\n", name_of(program));
        *exit_status = EXIT_USAGE;
    }
    return false;
}
