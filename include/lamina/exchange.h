/** Reads CAD and mesh files into objects: STEP, IGES, BREP, STL, OBJ, PLY, glTF, GLB and 3MF. It
 *  saves objects as GLB and STL. This is a library of its own, lamina-exchange.
 *
 *  Any thread may read, and several may at once. A read touches no context, so a failed one changes
 *  no scene. One thread at a time then uses the model and its objects. */
#pragma once
#include <lamina/camera.h>
#include <lamina/saved_view.h>
#include <lamina/sheet.h>
LAM_BEGIN_DECLS

/** What a file held: a tree of objects, its measurements and any warnings. It has no reference
 *  count; lam_model_destroy() frees it. */
typedef struct lam_model lam_model;

typedef struct lam_read_event {
    size_t struct_size;
    double fraction;   /**< From 0 to 1; it never falls. */
    const char *stage; /**< A word or two to show, such as "Meshing". */
} lam_read_event;

/** One instance of a part that is ready before its model is. The pointers last for the call. */
typedef struct lam_part_event {
    size_t struct_size;
    lam_shape *shape; /**< The one that the model will have. Take a reference to keep it. */
    const char *name;
    lam_transform transform; /**< Into the model's coordinates. */
    lam_color color;         /**< For lam_object_set_color(), unless it is all zero. */
} lam_part_event;

/** Which other files a model may name, such as textures, buffers and linked parts. Addresses with
 *  a scheme, such as `https:`, are never followed. */
typedef enum lam_file_access {
    LAM_FILES_IN_FOLDER, /**< Those in or below its own folder, once links are resolved. */
    LAM_FILES_ANYWHERE,  /**< Any regular local file. */
    LAM_FILES_NONE
} lam_file_access;

typedef struct lam_read_desc {
    size_t struct_size;
    /** Called on the reading thread, several times a second. Returning false cancels. */
    bool (*progress)(const lam_read_event *event, void *user);
    void *user;
    /** An extension without its dot, in any case, such as "stl". Default: the name's. */
    const char *format;
    /** Where the files that a model names are looked for. Default: the file's folder; for bytes in
     *  memory, nowhere. */
    const char *folder;
    /** The program that reads STEP, IGES and BREP. Default: $LAMINA_OCCT_HELPER, or the one that
     *  came with the library. */
    const char *helper;
    /** How finely exact surfaces are cut into triangles, from 0.1 to 100. Default: 1, at which a
     *  facet strays by at most 0.1% of its part's size and a circle has at least 24 sides. At 4 it
     *  strays a quarter as far, with twice the sides. */
    double quality;
    /** The most bytes to read from all files, counted once they are inflated and decoded. Past this
     *  or one of the next three limits, the result is LAM_ERROR_LIMIT. Default: 4 GiB. */
    uint64_t max_bytes;
    /** The most triangles, lines and points together, and also the most vertices. A shape counts
     *  once, however many instances it has. Default: 500 million. */
    uint64_t max_primitives;
    uint32_t max_objects; /**< The most objects, counting every instance. Default: 5 million. */
    uint32_t max_depth;   /**< The most levels in the tree. Default: 1,000. */
    lam_file_access files;
    uint32_t reserved;
    /** The encoding of the file's names, as `iconv --list` gives it, such as "GBK" or "CP1251". An
     *  unknown one is LAM_ERROR_ARGUMENT. glTF, 3MF and text with a byte-order mark are Unicode
     *  regardless. Default: UTF-8, and for a name that is not, Latin-1 with a warning. */
    const char *encoding;
    /** Lets you show a STEP, IGES or BREP file while the rest of it is being meshed. It is called
     * on the reading thread, with `user`, once for each instance that is not hidden, in no fixed
     * order. The read may still fail afterwards. The other formats have nothing to show early. */
    void (*part)(const lam_part_event *event, void *user);
    /** Has the kernel work out the properties of STEP, IGES and BREP parts, which makes a read
     *  slower. Otherwise lam_object_get_properties() takes them from the triangles. */
    bool properties;
    bool no_pmi; /**< Leaves out a STEP file's annotations. */
    uint8_t reserved_2[6];
} lam_read_desc;

/** Reads the file at a UTF-8 path. A failure's message names the file, the place and the cause.
 *  Errors: LAM_ERROR_IO, LAM_ERROR_FORMAT, LAM_ERROR_LIMIT, LAM_ERROR_CANCELLED, and
 *  LAM_ERROR_UNSUPPORTED for another format, a required extension that is not read, or STEP, IGES
 *  and BREP without the helper program. */
LAM_API LAM_NODISCARD lam_status lam_model_read(const char *path, const lam_read_desc *desc,
                                                lam_model **out);

/** As lam_model_read(), from bytes that are needed only during the call. `name`, such as
 *  "bracket.stl", stands for the path. */
LAM_API LAM_NODISCARD lam_status lam_model_read_memory(const void *bytes, size_t size,
                                                       const char *name, const lam_read_desc *desc,
                                                       lam_model **out);

/** Accepts NULL. Objects that are displayed or otherwise referenced live on. */
LAM_API void lam_model_destroy(lam_model *model);

/** The top of the tree, borrowed: a group that is named after the file and has no transform of its
 *  own. Displaying it shows the model. Each part below it is a shape object, and instances share
 *  their shape. What the file hides starts erased: see lam_object_start_erased().
 *  A part or an assembly with PMI has a last child, "Annotations", that holds it: see pmi.h. */
LAM_API lam_object *lam_model_root(const lam_model *model);

/** The model as it was read, in its file's coordinates. */
typedef struct lam_model_info {
    size_t struct_size;
    /** "STEP", "IGES", "BREP", "STL", "OBJ", "PLY", "glTF" or "3MF". A GLB that Lamina saved gives
     *  the format, the unit and the up axis of the model that was saved. */
    const char *format;
    double unit;      /**< Metres per unit: 0.001 for STEP; 0 where the format does not say. */
    lam_box box;      /**< Of the vertices of all instances that are not hidden. */
    uint64_t objects; /**< Part instances, hidden ones too; groups do not count. */
    uint64_t shapes;  /**< Distinct shapes, of which the bodies of one part count as one. */
    /** Summed over the instances. Solids and faces are those that the file declares, so a mesh has
     *  none; `points` are those of point clouds. */
    uint64_t solids, faces, triangles, lines, points;
    lam_up_axis up; /**< Y for glTF, Z for the others. */
    uint32_t reserved;
    uint64_t annotations; /**< PMI, summed over the instances. It is in no other count or box. */
} lam_model_info;

/** Valid while the model lives. */
LAM_API const lam_model_info *lam_model_get_info(const lam_model *model);

/** The transform that brings a model to `unit` metres per unit and to the axis `up`. Set it on the
 *  root to show several files together. If either unit is 0, nothing is scaled. */
LAM_API lam_transform lam_model_conversion(const lam_model *model, double unit, lam_up_axis up);

/** The views that the file saved, borrowed from the model. An index out of range gives NULL. */
LAM_API size_t lam_model_view_count(const lam_model *model);
LAM_API lam_saved_view *lam_model_view(const lam_model *model, size_t index);

/** An object, or with a `kind` and an `id` as in a lam_owner, one of its faces or edges. */
typedef struct lam_layer_member {
    lam_object *object;
    uint64_t id;
    uint32_t kind, reserved;
} lam_layer_member;

/** A named set that the file's author shows and hides as one. It has nothing to do with the layers
 *  of a scene, which order the drawing. */
typedef struct lam_model_layer {
    size_t struct_size;
    const char *name;
    const lam_layer_member *members;
    size_t member_count;
} lam_model_layer;

/** The layers that have members. Each lasts as long as the model; an index out of range gives
 *  NULL. */
LAM_API size_t lam_model_layer_count(const lam_model *model);
LAM_API const lam_model_layer *lam_model_get_layer(const lam_model *model, size_t index);

/** Shows or hides all of a layer's members. It counts as shown while any of them is.
 *  Errors: LAM_ERROR_STATE if its objects are in no context. */
LAM_API LAM_NODISCARD lam_status lam_model_layer_set_shown(const lam_model_layer *layer,
                                                           bool shown);
LAM_API bool lam_model_layer_is_shown(const lam_model_layer *layer);

/** What was left out, such as a missing texture, as UTF-8 sentences that live as long as the
 *  model. An index out of range gives NULL. */
LAM_API size_t lam_model_warning_count(const lam_model *model);
LAM_API const char *lam_model_warning(const lam_model *model, size_t index);

/** What a saved file holds of a context and a view. All else comes back with the objects. */
typedef enum lam_state_part {
    LAM_STATE_CAMERA = 1,
    LAM_STATE_SECTION = 2, /**< The view's planes. */
    LAM_STATE_STYLE = 4,   /**< lam_context_defaults(), the display mode and the look of caps. */
    LAM_STATE_MEASUREMENTS = 8,
    LAM_STATE_ALL = 0x7FFFFFFF
} lam_state_part;

/** The lam_state_part bits of what its file holds: 0 unless Lamina saved that with a view. */
LAM_API uint32_t lam_model_saved_state(const lam_model *model);

/** Displays the model in the view's context, unless it is there already, and restores those of
 *  these lam_state_part bits that its file holds. The camera and the planes follow the root's
 *  transform. Each call adds the measurements anew.
 *  Errors: LAM_ERROR_STATE if the model is in another context. */
LAM_API LAM_NODISCARD lam_status lam_model_restore(const lam_model *model, lam_view *view,
                                                   uint32_t parts);

typedef struct lam_warning_event {
    size_t struct_size;
    const char *text; /**< A UTF-8 sentence, which lasts for the call. */
} lam_warning_event;

typedef struct lam_save_desc {
    size_t struct_size;
    /** "glb", "stl" or "html", in any case. Default: the path's extension; in memory, "glb". */
    const char *format;
    /** The models that the tree came from. Their saved views and layers are saved too. */
    lam_model *const *models;
    size_t model_count;
    /** Gives the tree's unit and up axis. Default: the first model's; else no unit, and Z up. */
    const lam_model_info *info;
    /** A view of the tree's context. What it hides is saved as hidden, and so is its state. */
    lam_view *view;
    /** More saved views and layers than the models have. */
    lam_saved_view *const *views;
    size_t view_count;
    const lam_model_layer *const *layers;
    size_t layer_count;
    /** Called once the file is whole, for each thing that it could not hold, such as a custom
     *  object. Without it, such a tree is refused. */
    void (*warn)(const lam_warning_event *event, void *user);
    void *user;
    uint32_t omitted; /**< The lam_state_part bits that are not to be saved. */
    uint32_t reserved;
} lam_save_desc;

/** Saves an object and its descendants as they now are, at a UTF-8 path. The file is replaced whole
 *  or not at all. Call it on the tree's thread.
 *
 *  A GLB opens in any glTF viewer, and lam_model_read() gives the same tree back. STL holds the
 *  triangles that show, in millimetres with Z up. docs/saving.md says what each keeps. HTML is one
 *  page with the GLB and a viewer in it; without that viewer, it is unsupported: see docs/web.md.
 *
 *  Errors: LAM_ERROR_IO; LAM_ERROR_UNSUPPORTED for another format, or for a loss without `warn`;
 *  LAM_ERROR_STATE if there is nothing to save; LAM_ERROR_LIMIT for a GLB past 4 GiB. */
LAM_API LAM_NODISCARD lam_status lam_object_save(lam_object *root, const char *path,
                                                 const lam_save_desc *desc);

/** As lam_object_save(), into a block for lam_free(). */
LAM_API LAM_NODISCARD lam_status lam_object_save_memory(lam_object *root, const lam_save_desc *desc,
                                                        void **bytes, size_t *size);

/** Saves a sheet as SVG, PDF or DXF, by the extension of a UTF-8 path. The file is replaced whole
 * or not at all. Errors: LAM_ERROR_IO, and LAM_ERROR_UNSUPPORTED for another extension, or for PDF
 * in a build without it. */
LAM_API LAM_NODISCARD lam_status lam_sheet_write(const lam_sheet *sheet, const char *path);

LAM_END_DECLS
