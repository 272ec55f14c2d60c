#include "opengl/device/device.h"

#include <stdio.h>

_Static_assert(LAMI_GL_FEATURE_COUNT + LAMI_GL_NUMBER_BITS * LAMI_GL_NUMBER_COUNT <= 64,
               "a key has 64 bits");

#define FEATURE_NAME(name) #name,
static const char *const feature_names[] = {LAMI_GL_FEATURES(FEATURE_NAME)};

static const char *const number_names[LAMI_GL_NUMBER_COUNT] = {
    "VARIANT", "DIRECTIONAL_LIGHTS", "POINT_LIGHTS", "SPOT_LIGHTS", "SHADOW_COUNT"};

static const char *const unit_names[LAMI_GL_UNIT_COUNT] = {
    "color_map",    "emissive_map",    "metallic_roughness_map",
    "normal_map",   "occlusion_map",   "primitives",
    "element_ids",  "element_styles",  "first_input",
    "second_input", "third_input",     "fourth_input",
    "voxels",       "environment_map", "brdf_table",
    "shadow_maps",  "records",         "first_records"};

static const char *const block_names[LAMI_GL_BLOCK_COUNT] = {
    "Frame", "Camera", "Lights", "Style", "Clip", "Environment", "Shadows", "Pass"};

typedef struct preamble {
    char text[2048];
    size_t length;
} preamble;

static void define(preamble *out, const char *name, uint64_t value) {
    const size_t room = sizeof out->text - out->length;
    const int length =
        snprintf(out->text + out->length, room, "#define %s %u\n", name, (unsigned)value);
    out->length += LAMI_MIN((size_t)length, room - 1);
}

static void define_key(preamble *out, uint64_t key) {
    for (size_t i = 0; i < LAMI_COUNT(feature_names); i++)
        define(out, feature_names[i], key >> i & 1);
    for (int i = 0; i < LAMI_GL_NUMBER_COUNT; i++)
        define(out, number_names[i], key / lami_gl_key_number(i, 1) % (1U << LAMI_GL_NUMBER_BITS));
}

static const char *version_lines(const lami_gl_device *device, GLenum stage, uint64_t key) {
    if (device->indirect)
        return "#version 430 core\n";
    if (device->es)
        return "#version 300 es\nprecision highp float;\nprecision highp int;\n"
               "precision highp sampler2D;\nprecision highp usampler2DArray;\n"
               "precision highp usampler3D;\n";
    if (stage == GL_FRAGMENT_SHADER && key & LAMI_GL_MULTISAMPLED && !device->supersamples)
        return "#version 330 core\n#extension GL_ARB_sample_shading : require\n";
    return "#version 330 core\n";
}

static lam_status attach_stage(const lami_gl_device *device, const lami_gl_program *program,
                               GLenum stage) {
    const GladGLContext *gl = &device->gl;
    preamble macros = {.length = 0};
    define(&macros, "VERTEX", stage == GL_VERTEX_SHADER);
    define(&macros, "FRAGMENT", stage == GL_FRAGMENT_SHADER);
    define(&macros, "COMPUTE", stage == GL_COMPUTE_SHADER);
    define(&macros, "ZERO_TO_ONE_DEPTH", device->zero_to_one_depth);
    define(&macros, "INDIRECT", device->indirect);
    define(&macros, "SUPERSAMPLES", device->supersamples);
    define_key(&macros, program->key);
    const char *texts[] = {version_lines(device, stage, program->key), macros.text,
                           program->source};

    const GLuint shader = gl->CreateShader(stage);
    GLint compiled = 0;
    char log[512] = "";
    gl->ShaderSource(shader, LAMI_COUNT(texts), texts, NULL);
    gl->CompileShader(shader);
    gl->GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled)
        gl->AttachShader(program->name, shader);
    else
        gl->GetShaderInfoLog(shader, sizeof log, NULL, log);
    gl->DeleteShader(shader);
    return compiled ? LAM_OK : lam_fail(LAM_ERROR_DEVICE, "OpenGL refused a shader: %s", log);
}

static lam_status build(const lami_gl_device *device, const lami_gl_program *program,
                        bool compute) {
    const GladGLContext *gl = &device->gl;
    LAMI_TRY(attach_stage(device, program, compute ? GL_COMPUTE_SHADER : GL_VERTEX_SHADER));
    if (!compute)
        LAMI_TRY(attach_stage(device, program, GL_FRAGMENT_SHADER));
    GLint linked = 0;
    gl->LinkProgram(program->name);
    gl->GetProgramiv(program->name, GL_LINK_STATUS, &linked);
    if (linked)
        return LAM_OK;
    char log[512] = "";
    gl->GetProgramInfoLog(program->name, sizeof log, NULL, log);
    return lam_fail(LAM_ERROR_DEVICE, "OpenGL refused a program: %s", log);
}

static void tie_names(const GladGLContext *gl, GLuint program) {
    for (int unit = 0; unit < LAMI_GL_UNIT_COUNT; unit++)
        gl->Uniform1i(gl->GetUniformLocation(program, unit_names[unit]), unit);
    for (GLuint block = 0; block < LAMI_GL_BLOCK_COUNT; block++) {
        const GLuint index = gl->GetUniformBlockIndex(program, block_names[block]);
        if (index != GL_INVALID_INDEX)
            gl->UniformBlockBinding(program, index, block);
    }
}

static void make_current(lami_gl_device *device, const lami_gl_program *program) {
    if (device->bound.program.name != program->name)
        device->gl.UseProgram(program->name);
    device->bound.program = *program;
}

/* Zink (seen in Mesa 26.2) has one note of where the latest descriptors lie, for draws and
 * dispatches alike. So a draw that keeps the textures or buffers of the draw before can get those
 * of a dispatch in between, and the other way round. After a flush it writes them all again. */
static void switch_pipeline(lami_gl_device *device, bool compute) {
    if (device->is_zink && compute != device->bound.computes)
        device->gl.Flush();
    device->bound.computes = compute;
}

static lam_status use(lami_gl_device *device, const char *source, uint64_t key, bool compute) {
    size_t cursor = 0;
    switch_pipeline(device, compute);
    for (uint32_t i; (i = lami_map_next(&device->program_index, key, &cursor)) != LAM_NONE;) {
        if (device->programs.data[i].source == source) {
            make_current(device, &device->programs.data[i]);
            return LAM_OK;
        }
    }
    const size_t count = device->programs.count;
    LAMI_TRY(LAMI_RESERVE(device->programs, count + 1));
    lami_gl_program program = {source, key, device->gl.CreateProgram()};
    lam_status status = build(device, &program, compute);
    if (status == LAM_OK)
        status = lami_map_insert(&device->program_index, key, (uint32_t)count);
    if (status != LAM_OK) {
        device->gl.DeleteProgram(program.name);
        return status;
    }
    program.draw_start = device->gl.GetUniformLocation(program.name, "draw_start");
    device->programs.data[device->programs.count++] = program;
    make_current(device, &program);
    tie_names(&device->gl, program.name);
    return LAM_OK;
}

lam_status lami_gl_use_program(lami_gl_device *device, const char *source, uint64_t key) {
    return use(device, source, key | (device->bound.is_supersampled ? LAMI_GL_SUPERSAMPLED : 0),
               false);
}

lam_status lami_gl_use_compute_program(lami_gl_device *device, const char *source, uint64_t key) {
    return use(device, source, key, true);
}

void lami_gl_programs_release(lami_gl_device *device) {
    for (size_t i = 0; i < device->programs.count && device->current; i++)
        device->gl.DeleteProgram(device->programs.data[i].name);
    LAMI_FREE_VECTOR(device->programs);
    lami_map_finish(&device->program_index);
}
