#include "tests/exchange/fixtures.h"

#include "base/linear.h"
#include "base/map.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* Blocks are chained, so that they stay reachable until the test's process ends. */
typedef struct block {
    struct block *earlier;
    size_t capacity;
    uint8_t bytes[];
} block;

static block *latest_block;
static lam_model *latest_model;

void test_append(test_file *file, const void *bytes, size_t size) {
    const block *own = file->bytes ? (void *)(file->bytes - offsetof(block, bytes)) : NULL;
    if (!own || file->size + size >= own->capacity) {
        const size_t capacity = 2 * (file->size + size) + 1;
        block *larger = malloc(sizeof *larger + capacity);
        *larger = (block){latest_block, capacity};
        latest_block = larger;
        if (own)
            memcpy(larger->bytes, own->bytes, file->size);
        file->bytes = larger->bytes;
    }
    if (size > 0)
        memcpy(file->bytes + file->size, bytes, size);
    file->size += size;
    file->bytes[file->size] = 0;
}

void test_print(test_file *file, const char *format, ...) {
    char text[8192];
    va_list arguments;
    va_start(arguments, format);
    const size_t length = (size_t)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (length >= sizeof text)
        cr_assert_fail("the text is too long");
    test_append(file, text, length);
}

test_file test_text(const char *name, const char *text) {
    test_file file = {name};
    test_append(&file, text, strlen(text));
    return file;
}

test_file test_load(const char *path) {
    test_file file = test_text(strrchr(path, '/') + 1, "");
    FILE *stream = fopen(path, "rb");
    cr_assert(stream, "%s", path);
    char bytes[4096];
    for (size_t size; (size = fread(bytes, 1, sizeof bytes, stream)) > 0;)
        test_append(&file, bytes, size);
    fclose(stream);
    return file;
}

test_file test_replace(test_file file, const char *old_text, const char *new_text) {
    test_file result = {file.name};
    const size_t length = strlen(old_text);
    size_t count = 0;
    for (size_t at = 0; at < file.size;) {
        const bool found = file.size - at >= length && !memcmp(file.bytes + at, old_text, length);
        test_append(&result, found ? (const void *)new_text : file.bytes + at,
                    found ? strlen(new_text) : 1);
        at += found ? length : 1;
        count += found;
    }
    cr_assert(count > 0, "no \"%s\" to replace", old_text);
    return result;
}

static void write_file(const char *path, test_file file) {
    FILE *stream = fopen(path, "wb");
    cr_assert(stream, "%s", path);
    fwrite(file.bytes, 1, file.size, stream);
    fclose(stream);
}

const char *test_save(test_file file) {
    const char *path = test_temporary_path(file.name);
    write_file(path, file);
    return path;
}

test_file test_png(const char *name, uint32_t rgba) {
    const uint8_t pixel[4] = {rgba >> 24U, rgba >> 16U, rgba >> 8U, rgba};
    lam_image *image;
    cr_ok(lam_image_create(LAM_DESC(lam_image_desc, .width = 1, .height = 1, .pixels = pixel),
                           &image));
    const char *path = test_temporary_path("pixel.png");
    cr_ok(lam_image_save(image, path));
    lam_image_unref(image);
    test_file file = test_load(path);
    file.name = name;
    return file;
}

static lam_status read_memory(test_file file, const lam_read_desc *desc, lam_model **out) {
    /* An exact copy, so that the sanitizer sees any read past the end. */
    void *copy = malloc(file.size + !file.size);
    memcpy(copy, file.bytes, file.size);
    const lam_status status = lam_model_read_memory(copy, file.size, file.name, desc, out);
    free(copy);
    return status;
}

static void keep_as_seed(test_file file) {
    const char *folder = getenv("LAMINA_FUZZ_SEEDS");
    if (!folder || file.size > 65536)
        return;
    char path[4096];
    snprintf(path, sizeof path, "%s/%llx-%s", folder,
             (unsigned long long)lami_hash_bytes(file.bytes, file.size), file.name);
    write_file(path, file);
}

const lam_model_info *test_read(test_file file, const lam_read_desc *desc) {
    keep_as_seed(file);
    lam_model_destroy(latest_model);
    cr_ok(read_memory(file, desc, &latest_model));
    return lam_model_get_info(latest_model);
}

const lam_model_info *test_read_path(const char *path, const lam_read_desc *desc) {
    lam_model_destroy(latest_model);
    cr_ok(lam_model_read(path, desc, &latest_model));
    return lam_model_get_info(latest_model);
}

void test_refused(test_file file, const lam_read_desc *desc, lam_status status,
                  const char *phrase) {
    keep_as_seed(file);
    lam_model *model;
    const lam_status actual = read_memory(file, desc, &model);
    const char *message = actual == LAM_OK ? "it was read" : lam_error_message();
    cr_assert(actual == status && !model && strstr(message, file.name) && strstr(message, phrase),
              "expected status %d and \"%s\", and got %d: %s", status, phrase, actual, message);
}

lam_model *test_model(void) {
    return latest_model;
}

lam_object *test_part(size_t index) {
    lam_object *root = lam_model_root(latest_model), *object = root;
    while (object && (!lam_object_shape(object) || index-- > 0))
        object = lam_object_next(object, root);
    cr_assert(object, "there are too few parts");
    return object;
}

lam_object *test_named(const char *name) {
    lam_object *root = lam_model_root(latest_model), *object = root;
    while (object && strcmp(lam_object_name(object), name) != 0)
        object = lam_object_next(object, root);
    cr_assert(object, "nothing is named \"%s\"", name);
    return object;
}

const lam_array_data *test_mesh(size_t part) {
    return lam_array_get_data(lam_shape_mesh(lam_object_shape(test_part(part))));
}

bool test_warned(const char *phrase) {
    for (size_t i = 0; i < lam_model_warning_count(latest_model); i++)
        if (strstr(lam_model_warning(latest_model, i), phrase))
            return true;
    return false;
}

static lam_vec3 vertex_point(const lam_array_data *mesh, size_t vertex) {
    return lami_add(mesh->origin, lami_vec3_from_floats(&mesh->positions[3 * vertex]));
}

static double sum_over_triangles(bool volume) {
    double sum = 0;
    lam_object *root = lam_model_root(latest_model);
    for (lam_object *object = root; object; object = lam_object_next(object, root)) {
        lam_shape *shape = lam_object_shape(object);
        const lam_transform world = lam_object_world_transform(object);
        for (size_t i = 0; i < lam_shape_triangle_count(shape); i++) {
            const lam_array_data *mesh = lam_array_get_data(lam_shape_mesh(shape));
            lam_vec3 p[3];
            for (size_t k = 0; k < 3; k++)
                p[k] = lami_map_point(&world, vertex_point(mesh, lam_array_index(mesh, 3 * i + k)));
            const lam_vec3 normal = lami_cross(lami_sub(p[1], p[0]), lami_sub(p[2], p[0]));
            sum += volume ? lami_dot(p[0], normal) / 6 : lami_length(normal) / 2;
        }
    }
    return sum;
}

double test_area(void) {
    return sum_over_triangles(false);
}

double test_volume(void) {
    return sum_over_triangles(true);
}

void test_is_cube(double size) {
    const lam_model_info *info = lam_model_get_info(latest_model);
    const char *name = lam_object_name(lam_model_root(latest_model));
    cr_assert_eq(info->triangles, 12, "%s has %d triangles", name, (int)info->triangles);
    cr_near_vec3(info->box.min, lami_vec3(0, 0, 0), 1e-6 * size);
    cr_near_vec3(info->box.max, lami_vec3(size, size, size), 1e-6 * size);
    cr_near(test_volume() / (size * size * size), 1, 1e-5);
    cr_near(test_area() / (size * size), 6, 1e-5);
}

uint32_t test_hex(lam_color color) {
    return (uint32_t)lroundf(color.r * 255) << 24U | (uint32_t)lroundf(color.g * 255) << 16U |
           (uint32_t)lroundf(color.b * 255) << 8U | (uint32_t)lroundf(color.a * 255);
}

uint32_t test_color_at(size_t part, lam_vec3 point) {
    const lam_array_data *mesh = test_mesh(part);
    cr_assert(mesh->colors);
    size_t i = 0;
    while (i < mesh->vertex_count && lami_distance(vertex_point(mesh, i), point) > 1e-6)
        i++;
    cr_assert(i < mesh->vertex_count, "no vertex lies there");
    const uint8_t *c = &mesh->colors[4 * i];
    return (uint32_t)c[0] << 24U | (uint32_t)c[1] << 16U | (uint32_t)c[2] << 8U | c[3];
}

void test_sweep_allocations(test_file file, const lam_read_desc *desc) {
    const lam_model_info expected = *test_read(file, desc);
    const size_t warnings = lam_model_warning_count(latest_model), live = test_live_blocks();
    size_t faults = 0, count = 1;
    for (bool failed = true; failed; count++) {
        lam_model *model;
        test_fail_allocation(count);
        const lam_status status = read_memory(file, desc, &model);
        failed = test_allocation_failed();
        test_fail_allocation(0);
        if (status == LAM_OK)
            faults += lam_model_get_info(model)->triangles != expected.triangles ||
                      lam_model_warning_count(model) != warnings;
        else
            cr_fails(status, LAM_ERROR_MEMORY);
        lam_model_destroy(model);
        faults += test_live_blocks() != live;
    }
    cr_assert(count > 5 && faults == 0, "%zu faults in %zu reads", faults, count);
}

void test_cut_everywhere(test_file file, size_t spare) {
    test_read(file, NULL);
    for (file.size -= spare; file.size-- > 0;) {
        lam_model *model;
        if (read_memory(file, NULL, &model) != LAM_ERROR_FORMAT)
            cr_assert_fail("cut to %zu bytes, %s is not refused as damaged", file.size, file.name);
    }
}
