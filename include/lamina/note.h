/** Leaders, balloons, datum flags and feature control frames. They follow the rules at the top of
 *  annotation.h, keep their size on the screen, and show in LAM_LAYER_ANNOTATION unless given a
 *  layer. In LAM_SELECT_PARTS their text is picked apart from their leader. */
#pragma once
#include <lamina/annotation.h>
LAM_BEGIN_DECLS

typedef enum lam_note_kind {
    LAM_NOTE_LEADER,  /**< A plain text, at the end of a leader's shoulder. */
    LAM_NOTE_BALLOON, /**< An item's number in a circle. */
    LAM_NOTE_DATUM,   /**< A letter in a square, on a filled triangle. */
    /** A feature control frame. In its text "|" ends a cell, and a line feed a row, as in
     *  `LAM_SYMBOL_POSITION "|" LAM_SYMBOL_DIAMETER "0.1" LAM_SYMBOL_MAXIMUM_MATERIAL "|A|B"`.
     *  Errors: LAM_ERROR_LIMIT past 64 cells. */
    LAM_NOTE_FRAME
} lam_note_kind;

typedef enum lam_leader_tip {
    LAM_TIP_DEFAULT, /**< An arrow, which suits an edge; for a datum, its triangle. */
    LAM_TIP_DOT,     /**< For a face. */
    LAM_TIP_NONE
} lam_leader_tip;

typedef struct lam_note_desc {
    size_t struct_size;
    const char *text;
    lam_vec3 anchor; /**< What it points to. */
    lam_vec3 offset; /**< From there to the leader's end. Default: no leader; it sits there. */
    /** It lies in the plane with this normal, and reads from either side. Seen edge on, or by
     *  default, it faces the screen. */
    lam_vec3 normal;
    lam_vec3 right;    /**< Along its text in that plane. Default: as for a circle. */
    lam_font *font;    /**< Default: the built-in one. */
    double text_size;  /**< In logical pixels. Default: 13. */
    lam_color backing; /**< Default: white. */
    lam_note_kind kind;
    lam_leader_tip tip;
} lam_note_desc;

LAM_API LAM_NODISCARD lam_status lam_note_create(const lam_note_desc *desc, lam_object **out);
LAM_API LAM_NODISCARD lam_status lam_note_set(lam_object *object, const lam_note_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_note_get(const lam_object *object, lam_note_desc *out);

/** The Unicode symbols of geometric tolerancing, in UTF-8. Any text shows them, in any font. */
#define LAM_SYMBOL_STRAIGHTNESS "\xE2\x8F\xA4"
#define LAM_SYMBOL_FLATNESS "\xE2\x8F\xA5"
#define LAM_SYMBOL_CIRCULARITY "\xE2\x97\x8B"
#define LAM_SYMBOL_CYLINDRICITY "\xE2\x8C\xAD"
#define LAM_SYMBOL_LINE_PROFILE "\xE2\x8C\x92"
#define LAM_SYMBOL_SURFACE_PROFILE "\xE2\x8C\x93"
#define LAM_SYMBOL_PARALLELISM "\xE2\x88\xA5"
#define LAM_SYMBOL_PERPENDICULARITY "\xE2\x9F\x82"
#define LAM_SYMBOL_ANGULARITY "\xE2\x88\xA0"
#define LAM_SYMBOL_POSITION "\xE2\x8C\x96"
#define LAM_SYMBOL_CONCENTRICITY "\xE2\x97\x8E"
#define LAM_SYMBOL_SYMMETRY "\xE2\x8C\xAF"
#define LAM_SYMBOL_RUNOUT "\xE2\x86\x97"
#define LAM_SYMBOL_TOTAL_RUNOUT "\xE2\x8C\xB0"
#define LAM_SYMBOL_DIAMETER "\xE2\x8C\x80"
#define LAM_SYMBOL_MAXIMUM_MATERIAL "\xE2\x93\x82"
#define LAM_SYMBOL_LEAST_MATERIAL "\xE2\x93\x81"

LAM_END_DECLS
