#include "exchange/mesh/ply.h"

enum { MOST_PROPERTIES = 10000 };

static lam_status read_type(lami_word word, ply_type *out) {
    static const char *const names[][2] = {
        {"char", "int8"}, {"uchar", "uint8"}, {"short", "int16"},   {"ushort", "uint16"},
        {"int", "int32"}, {"uint", "uint32"}, {"float", "float32"}, {"double", "float64"}};
    for (size_t i = 0; i < LAMI_COUNT(names); i++) {
        *out = (ply_type)i;
        if (lami_word_is(word, names[i][0]) || lami_word_is(word, names[i][1]))
            return LAM_OK;
    }
    return LAMI_DAMAGED("the type \"%.*s\" is unknown", LAMI_SHOW(word));
}

static ply_role find_role(lami_word name, bool is_list) {
    static const char *const names[PLY_ROLE_COUNT][3] = {
        [PLY_X] = {"x"},
        [PLY_Y] = {"y"},
        [PLY_Z] = {"z"},
        [PLY_NX] = {"nx", "normal_x"},
        [PLY_NY] = {"ny", "normal_y"},
        [PLY_NZ] = {"nz", "normal_z"},
        [PLY_RED] = {"red", "r", "diffuse_red"},
        [PLY_GREEN] = {"green", "g", "diffuse_green"},
        [PLY_BLUE] = {"blue", "b", "diffuse_blue"},
        [PLY_ALPHA] = {"alpha", "a", "diffuse_alpha"},
        [PLY_SPLAT_RED] = {"f_dc_0"},
        [PLY_SPLAT_GREEN] = {"f_dc_1"},
        [PLY_SPLAT_BLUE] = {"f_dc_2"},
        [PLY_TEXTURE] = {"texnumber"},
        [PLY_U] = {"u", "s", "texture_u"},
        [PLY_V] = {"v", "t", "texture_v"},
        [PLY_FROM] = {"vertex1"},
        [PLY_TO] = {"vertex2"},
        [PLY_CORNERS] = {"vertex_indices", "vertex_index"},
        [PLY_CORNER_UVS] = {"texcoord"}};
    for (int role = PLY_X; role < PLY_ROLE_COUNT; role++)
        for (size_t i = 0; i < LAMI_COUNT(names[role]) && names[role][i]; i++)
            if (lami_word_is(name, names[role][i]) && is_list == (role >= PLY_CORNERS))
                return (ply_role)role;
    return PLY_UNUSED;
}

static double full_scale(ply_type type) {
    if (type >= PLY_FLOAT32)
        return 1;
    return lami_ply_size(type) == 2 ? 65535 : 255;
}

static lam_status read_property(lami_text *text, ply_header *header) {
    if (header->elements.count == 0)
        return LAMI_DAMAGED("a property comes before any element");
    if (header->properties.count == MOST_PROPERTIES)
        return LAMI_FAIL(LAM_ERROR_LIMIT, "the header is past the limit of %d properties",
                         MOST_PROPERTIES);
    ply_element *element = &header->elements.data[header->elements.count - 1];
    lami_word word = lami_next_word(text);
    ply_property property = {.is_list = lami_word_is(word, "list")};
    if (property.is_list) {
        LAMI_TRY(read_type(lami_next_word(text), &property.count_type));
        word = lami_next_word(text);
    }
    LAMI_TRY(read_type(word, &property.type));
    property.role = find_role(lami_next_word(text), property.is_list);
    if (element->has[property.role])
        property.role = PLY_UNUSED;
    element->has[property.role] = true;
    if (property.role == PLY_RED)
        element->color_scale = full_scale(property.type);
    if (property.role == PLY_ALPHA)
        element->alpha_scale = full_scale(property.type);
    element->properties.count++;
    return LAMI_PUSH(header->properties, property);
}

static lam_status read_element(lami_text *text, ply_header *header) {
    const lami_word name = lami_next_word(text), number = lami_next_word(text);
    int64_t count;
    if (!lami_parse_integer(number, &count) || count < 0)
        return LAMI_DAMAGED("\"%.*s\" is not a count", LAMI_SHOW(number));
    return LAMI_PUSH(header->elements,
                     (ply_element){.name = name,
                                   .count = (size_t)LAMI_MIN((uint64_t)count, SIZE_MAX),
                                   .properties.first = (uint32_t)header->properties.count});
}

static lam_status read_format(lami_text *text, ply_header *header) {
    static const char *const names[] = {"ascii", "binary_little_endian", "binary_big_endian"};
    const lami_word word = lami_next_word(text);
    for (size_t i = 0; i < LAMI_COUNT(names); i++) {
        header->encoding = (ply_encoding)i;
        if (lami_word_is(word, names[i]))
            return LAM_OK;
    }
    return LAMI_DAMAGED("the format \"%.*s\" is unknown", LAMI_SHOW(word));
}

/* Binary data may start with the byte of a line end, so exactly one line end is taken. A CR is
 * followed by an LF only in a header whose first line ends so. */
static void skip_last_line_end(lami_text *text, bool lines_end_in_cr) {
    while (text->at < text->end && *text->at && strchr(" \t\xC2\xA0", *text->at))
        text->at++;
    const bool has_cr = text->at < text->end && *text->at == '\r';
    text->at += has_cr;
    if (text->at < text->end && *text->at == '\n' && !(has_cr && lines_end_in_cr))
        text->at++;
}

lam_status lami_read_ply_header(lami_text *text, ply_header *out) {
    lami_skip_space(text);
    if (!lami_word_is(lami_next_word(text), "ply"))
        return LAMI_DAMAGED("a PLY file starts with \"ply\", and this does not");
    lami_rest_of_line(text);
    const bool lines_end_in_cr =
        text->end - text->at > 1 && text->at[0] == '\r' && text->at[1] != '\n';
    for (; lami_skip_space(text); lami_rest_of_line(text)) {
        const lami_word key = lami_next_word(text);
        if (lami_word_is(key, "end_header")) {
            skip_last_line_end(text, lines_end_in_cr);
            return LAM_OK;
        }
        lami_text ahead = *text;
        lami_rest_of_line(&ahead);
        if (ahead.at == ahead.end)
            break;
        if (lami_word_is(key, "format")) {
            LAMI_TRY(read_format(text, out));
        } else if (lami_word_is(key, "element")) {
            LAMI_TRY(read_element(text, out));
        } else if (lami_word_is(key, "property")) {
            LAMI_TRY(read_property(text, out));
        } else if (lami_word_is(key, "comment") &&
                   lami_word_is(lami_next_word(text), "texturefile")) {
            LAMI_TRY(LAMI_PUSH(out->textures, lami_rest_of_line(text)));
        }
    }
    return LAMI_DAMAGED("the file is cut short, before \"end_header\"");
}
