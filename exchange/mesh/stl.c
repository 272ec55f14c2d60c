/* STL, binary and text. Equal vertices are joined. The facets' normals are often wrong and never
 * needed, so they are skipped. */
#include "exchange/core/encoding.h"
#include "exchange/core/soup.h"
#include "exchange/core/text.h"

#include <math.h>

enum { HEADER_SIZE = 84, FACET_SIZE = 50, BATCH = 64, LARGE_MESH = 250000 };

/* A corner of a binary file is the bits of three floats, then a colour. */
static lami_corner make_corner(const float xyz[3]) {
    lami_corner corner = lami_plain_corner(0);
    const float unsigned_zeros[3] = {xyz[0] + 0.0F, xyz[1] + 0.0F, xyz[2] + 0.0F};
    memcpy(corner.words, unsigned_zeros, sizeof unsigned_zeros);
    return corner;
}

/* Adds the soup of a binary file as its only part. */
static lam_status add_binary_solid(lami_reader *reader, lami_soup *soup, bool colored,
                                   uint32_t look) {
    const size_t count = soup->vertices.count;
    if (count == 0)
        return LAM_OK;
    uint8_t *colors = colored ? lam_alloc(count, 4) : NULL;
    if (colored && !colors)
        return LAM_ERROR_MEMORY;
    /* The positions are packed where the corners were. */
    float *positions = (void *)soup->vertices.data;
    for (size_t i = 0; i < count; i++) {
        if (colors)
            memcpy(&colors[4 * i], soup->vertices.data[i].color, 4);
        memmove(&positions[3 * i], &soup->vertices.data[i], 3 * sizeof(float));
    }
    const lam_status status = lami_add_mesh(
        reader,
        LAM_DESC(lam_array_desc, .vertex_count = count, .positions = positions, .colors = colors,
                 .index_count = soup->indices.count, .indices = soup->indices.data),
        look);
    lam_free(colors);
    LAMI_TRY(status);
    return lami_add_root_part(reader, "", 0, 0);
}

/* Materialise's colours: the header gives the part's, and a facet whose top bit is clear has its
 * own, of five bits a channel. Without that header the two spare bytes can mean anything. */
static const uint8_t *find_part_color(const uint8_t *header) {
    const uint8_t *key = lami_find_bytes(header, 76, "COLOR=", 6);
    return key ? key + 6 : NULL;
}

static bool has_own_color(const uint8_t *facet) {
    const unsigned bits = lami_load_u16(facet + 48);
    return bits != 0 && bits < 0x8000;
}

/* VisCAM and SolidView set the top bit instead, but no header tells their colours from rubbish. */
static bool may_have_viscam_color(const uint8_t *facet) {
    const unsigned bits = lami_load_u16(facet + 48);
    return bits > 0x8000 && bits < 0xFFFF;
}

static void color_facet(const uint8_t *facet, const uint8_t *part_color, lami_corner corners[3]) {
    const unsigned bits = lami_load_u16(facet + 48);
    for (unsigned i = 0; i < 9; i++)
        corners[i / 3].color[i % 3] = has_own_color(facet)
                                          ? (uint8_t)((bits >> (i % 3 * 5) & 31U) * 255 / 31)
                                          : part_color[i % 3];
}

static bool load_facet(const uint8_t *facet, lami_corner corners[3]) {
    float xyz[9];
    unsigned finite = 1;
    for (size_t i = 0; i < 9; i++) {
        xyz[i] = lami_float_from_bits(lami_load_u32(facet + 12 + 4 * i));
        finite &= (unsigned)(fabsf(xyz[i]) < HUGE_VALF);
    }
    for (size_t i = 0; i < 3; i++)
        corners[i] = make_corner(&xyz[3 * i]);
    return finite;
}

static lam_status read_binary(lami_reader *reader, size_t count, lami_soup *soup) {
    const uint8_t *facets = reader->input.data + HEADER_SIZE;
    const uint8_t *part_color = find_part_color(reader->input.data);
    bool colored = false, loses_colors = false;
    for (size_t i = 0; part_color && i < count && !colored; i++)
        colored = has_own_color(facets + i * FACET_SIZE);
    LAMI_TRY(lami_afford_geometry(reader, 0, count));
    if (count > LARGE_MESH)
        LAMI_TRY(lami_soup_forget_old(soup));
    /* A closed mesh has half as many vertices as triangles. */
    LAMI_TRY(lami_soup_reserve(soup, count / 2 + count / 16 + (size_t)3 * BATCH, 3 * count));
    for (size_t first = 0; first < count; first += BATCH) {
        LAMI_TRY(lami_tick(reader, first, first, count));
        lami_corner corners[3 * BATCH];
        const size_t size = LAMI_MIN(count - first, BATCH);
        for (size_t i = 0; i < size; i++) {
            const uint8_t *facet = facets + (first + i) * FACET_SIZE;
            if (!load_facet(facet, &corners[3 * i]))
                return LAMI_DAMAGED("triangle %zu: a coordinate is not finite", first + i + 1);
            if (colored)
                color_facet(facet, part_color, &corners[3 * i]);
            loses_colors |= may_have_viscam_color(facet);
        }
        LAMI_TRY(lami_soup_add(soup, corners, 3 * size));
    }
    if (loses_colors && !part_color)
        LAMI_TRY(lami_warn(reader, "what may be VisCAM colours on its triangles is left out"));
    uint32_t look = LAM_NONE;
    if (part_color && !colored)
        LAMI_TRY(lami_add_color(
            reader,
            lam_rgb((uint32_t)part_color[0] << 16U | (uint32_t)part_color[1] << 8U | part_color[2]),
            &look));
    return add_binary_solid(reader, soup, colored, look);
}

static lam_status cut_short(void) {
    return LAMI_DAMAGED("the file is cut short, before \"endsolid\"");
}

/* Words may be spread over lines in any way. A comment runs from # or // to the line's end. */
static lami_word next_token(lami_text *text) {
    while (lami_skip_space(text) && (*text->at == '#' || *text->at == '/'))
        lami_rest_of_line(text);
    return lami_next_word(text);
}

static lam_status unexpected(const lami_text *text, lami_word word, const char *expected) {
    if (text->at == text->end)
        return cut_short();
    return LAMI_DAMAGED("expected %s, and found \"%.*s\"", expected, LAMI_SHOW(word));
}

/* Whether `word` is `keyword`, such as "endloop", or starts it as two words, as in "end loop". */
static bool take_end(lami_text *text, lami_word word, const char *keyword) {
    if (!lami_word_is(word, "end"))
        return lami_word_is(word, keyword);
    return lami_word_is(lami_next_word(text), keyword + strlen("end"));
}

static lam_status read_vertex(lami_text *text, double xyz[3]) {
    for (int axis = 0; axis < 3; axis++) {
        const lami_word word = next_token(text);
        if (text->at == text->end)
            return cut_short();
        LAMI_TRY(lami_word_to_number(word, &xyz[axis]));
        xyz[axis] += 0.0; /* -0 becomes 0. */
    }
    return LAM_OK;
}

/* Text may have more digits than a float, as a survey's coordinates need. So the positions are kept
 * apart, in doubles, and a corner is a hash of x and y, and the bits of z. */
static lam_status add_triangle(lami_soup *soup, lami_pools *pools, const double xyz[9]) {
    lami_corner corners[3];
    for (size_t i = 0; i < 3; i++) {
        const uint64_t hash = lami_hash_bytes(&xyz[3 * i], 2 * sizeof *xyz);
        memcpy(&corners[i].words[0], &hash, sizeof hash);
        memcpy(&corners[i].words[2], &xyz[3 * i + 2], sizeof *xyz);
    }
    LAMI_TRY(lami_soup_add(soup, corners, 3));
    LAMI_TRY(LAMI_RESERVE(pools->positions, 3 * soup->vertices.count));
    pools->positions.count = 3 * soup->vertices.count;
    const uint32_t *indices = &soup->indices.data[soup->indices.count - 3];
    for (size_t i = 0; i < 3; i++)
        memcpy(&pools->positions.data[(size_t)3 * indices[i]], &xyz[3 * i], 3 * sizeof *xyz);
    return LAM_OK;
}

/* Some exporters write more than three vertices, which make a fan. */
static lam_status read_facet(lami_text *text, lami_soup *soup, lami_pools *pools) {
    lami_word word = next_token(text);
    for (int skipped = 0; !lami_word_is(word, "vertex"); skipped++) {
        if (skipped == 6) /* "normal X Y Z outer loop" */
            return unexpected(text, word, "\"vertex\"");
        word = next_token(text);
    }
    double xyz[9];
    size_t count = 0;
    for (; lami_word_is(word, "vertex"); word = next_token(text)) {
        LAMI_TRY(read_vertex(text, &xyz[3 * LAMI_MIN(count, 2)]));
        if (++count >= 3) {
            LAMI_TRY(add_triangle(soup, pools, xyz));
            memcpy(&xyz[3], &xyz[6], 3 * sizeof *xyz);
        }
    }
    if (count < 3 || !take_end(text, word, "endloop"))
        return unexpected(text, word, count < 3 ? "\"vertex\"" : "\"endloop\"");
    word = next_token(text);
    return take_end(text, word, "endfacet") ? LAM_OK : unexpected(text, word, "\"endfacet\"");
}

/* The rest of the line, unless the whole file is written on one. */
static lami_word read_name(lami_text *text) {
    lami_skip_blanks(text);
    lami_word name = {text->at, 0};
    for (lami_text ahead = *text;; *text = ahead) {
        const lami_word word = lami_next_word(&ahead);
        lami_text after = ahead;
        if (word.length == 0 ||
            (lami_word_is(word, "facet") && lami_word_is(lami_next_word(&after), "normal")))
            return name;
        name.length = (size_t)(ahead.at - name.text);
    }
}

static lam_status read_facets(lami_reader *reader, lami_text *text, lami_soup *soup,
                              lami_pools *pools) {
    for (size_t count = 0;; count++) {
        const lami_word word = next_token(text);
        if (take_end(text, word, "endsolid")) {
            read_name(text);
            return LAM_OK;
        }
        if (soup->indices.count > 0 && (word.length == 0 || lami_word_is(word, "solid"))) {
            text->at = word.text;
            return lami_warn(reader, "\"endsolid\" is missing, so the file may be cut short");
        }
        if (lami_word_is(word, "color")) {
            lami_rest_of_line(text);
            LAMI_TRY(lami_warn(reader, "its \"color\" lines are left out"));
            continue;
        }
        if (!lami_word_is(word, "facet"))
            return unexpected(text, word, "\"facet\" or \"endsolid\"");
        LAMI_TRY(read_facet(text, soup, pools));
        LAMI_TRY(lami_afford_geometry(reader, 0, soup->indices.count / 3));
        LAMI_TRY(lami_text_tick(reader, count, text));
    }
}

static lam_status read_solid(lami_reader *reader, lami_text *text, lami_soup *soup) {
    const lami_word name = read_name(text);
    const size_t first = reader->document.pieces.count;
    lami_pools pools = {0};
    lam_status status = read_facets(reader, text, soup, &pools);
    if (status == LAM_OK)
        status = lami_add_mesh(reader,
                               LAM_DESC(lam_array_desc, .vertex_count = soup->vertices.count,
                                        .double_positions = pools.positions.data,
                                        .index_count = soup->indices.count,
                                        .indices = soup->indices.data),
                               LAM_NONE);
    lami_pools_finish(&pools);
    lami_soup_finish(soup);
    LAMI_TRY(status);
    return lami_add_root_part(reader, name.text, name.length, first);
}

static lam_status read_solids(lami_reader *reader, lami_text *text, lami_soup *soup) {
    for (lami_word word; (word = next_token(text)).length > 0;) {
        /* One written on a single line has lost its "solid" to the name after "endsolid". */
        if (lami_word_is(word, "facet"))
            text->at = word.text;
        else if (!lami_word_is(word, "solid"))
            return LAMI_DAMAGED("expected \"solid\", and found \"%.*s\"", LAMI_SHOW(word));
        LAMI_TRY(read_solid(reader, text, soup));
    }
    return LAM_OK;
}

static lam_status read_text(lami_reader *reader, lami_block *storage, lami_soup *soup) {
    lami_text text;
    LAMI_TRY(lami_text_open(reader->input, storage, &text));
    LAMI_TRY_AT(read_solids(reader, &text, soup), "line %zu", lami_line_number(&text));
    return LAM_OK;
}

/* Text whose name is padded with zeros looks binary at first, but has keywords further on. */
static bool has_text_facet(lami_bytes input) {
    const char *start = (const char *)input.data + HEADER_SIZE;
    lami_text text = {start, start, start + LAMI_MIN(input.size - HEADER_SIZE, 1024)};
    while (lami_skip_space(&text))
        if (lami_word_is(lami_next_word(&text), "vertex"))
            return true;
    return false;
}

/* A binary header may start with "solid" too. The count after it tells them apart: four bytes of
 * text would mean over 150 million triangles. */
static bool is_binary(lami_bytes input) {
    if (input.size >= HEADER_SIZE &&
        HEADER_SIZE + (uint64_t)FACET_SIZE * lami_load_u32(input.data + 80) == input.size)
        return true;
    if (lami_is_utf16(input))
        return false;
    if (input.size < HEADER_SIZE)
        return memchr(input.data, 0, input.size) != NULL;
    return (input.data[83] < '\t' || input.data[83] == 0xFF) && !has_text_facet(input);
}

static lam_status check_and_read_binary(lami_reader *reader, lami_soup *soup) {
    const size_t size = reader->input.size;
    if (size < HEADER_SIZE)
        return LAMI_DAMAGED("byte %zu: the file is cut short, within its header", size);
    const size_t room = (size - HEADER_SIZE) / FACET_SIZE;
    size_t count = lami_load_u32(reader->input.data + 80);
    if (count > room)
        return LAMI_DAMAGED("byte %zu: the file is cut short, after %zu of its %zu triangles", size,
                            room, count);
    if (count == 0) { /* An exporter that streams cannot go back to fill it in. */
        count = room;
        if (room > 0 && (size - HEADER_SIZE) % FACET_SIZE > strlen("\r\n"))
            return LAMI_DAMAGED("byte %zu: the file is cut short, within triangle %zu", size,
                                room + 1);
    }
    if (count < room)
        LAMI_TRY(lami_warn(reader, "%zu bytes after the last of its %zu triangles are left out",
                           size - HEADER_SIZE - count * FACET_SIZE, count));
    return read_binary(reader, count, soup);
}

lam_status lami_read_stl(lami_reader *reader) {
    lami_soup soup = {0};
    lami_block storage = {0};
    const lam_status status = is_binary(reader->input) ? check_and_read_binary(reader, &soup)
                                                       : read_text(reader, &storage, &soup);
    lami_soup_finish(&soup);
    lam_free(storage.data);
    return status;
}
