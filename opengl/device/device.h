/* One GL context: its functions and limits, what it has bound, and the objects that all scenes and
 * views share. Only this folder names a GL type or call. Others hold objects by their numbers. */
#pragma once
#include "base/map.h"
#include "opengl/device/commands.h"
#include "opengl/device/headless.h"
#include "opengl/device/image.h"
#include "opengl/device/pool.h"

enum { LAMI_GL_BLOCK_SIZE = 1280, LAMI_GL_MOST_SAMPLES = 8 };

struct lami_gl_device {
    GladGLContext gl;
    lami_headless *headless; /* NULL on the host's context. */
    long process;            /* The one that the context belongs to. */
    bool open;               /* It has a context. */
    bool current; /* GL may be called. Without it, releasing an object only forgets it. */
    bool debug;
    bool ran_out_of_memory; /* Set by lami_gl_check(). */
    /* It takes the indirect path, with the compute shaders and indirect draws of OpenGL 4.3. If
     * not, it takes the direct one, which draws with no more than WebGL 2 has. */
    bool indirect;
    bool es;            /* OpenGL ES, or WebGL. */
    bool draws_floats;  /* Into images of 16 and of 32 bits a channel. */
    bool blends_floats; /* Into those of 32 bits too. */
    /* Its shaders cannot reach single samples. So an image with samples is a plain one of twice
     * the width and height, in which each pixel is a square of four. */
    bool supersamples;
    bool zero_to_one_depth;
    bool raw_blits; /* A blit can leave sRGB values as they are, which was settled in 4.4. */
    /* A fragment shader can learn which samples passed the depth test, and can read the pixel that
     * it is about to replace. */
    bool knows_samples;
    bool counts_commands; /* A draw can take its number of commands from a buffer. */
    bool times_spans;     /* It is OpenGL ES, and has queries for the time that has elapsed. */
    bool accelerated;
    bool is_zink;       /* Mesa's OpenGL over Vulkan. */
    bool has_old_state; /* It is of the compatibility profile. */
    float pixel_step;   /* Of the grid that vertices are rounded to. */
    int max_size, max_samples, max_buffer_texels;
    int64_t max_storage_bytes;
    char vendor[128], renderer[128], version[128];

    struct {
        GLint draw_framebuffer, read_framebuffer, viewport[4];
    } host;
    struct {
        lami_gl_state state;
        lami_gl_program program;
        bool computes; /* The program does. */
        GLuint textures[LAMI_GL_UNIT_COUNT];
        GLenum targets[LAMI_GL_UNIT_COUNT];
        bool is_supersampled; /* What is drawn into. */
        lam_rect scissor;     /* In whole pixels. */
    } bound;

    int sample_count; /* That `sample_offsets` is for. */
    float sample_offsets[2][LAMI_GL_MOST_SAMPLES];

    GLuint item_array, empty_array; /* Vertex array objects. */
    GLuint samplers[3][3][2];       /* By the two wraps, and by `nearest`. */
    struct {
        GLuint buffer;
        unsigned char content[LAMI_GL_BLOCK_SIZE];
    } blocks[LAMI_GL_BLOCK_COUNT];
    lami_gl_framebuffer framebuffers[LAMI_GL_FRAMEBUFFERS];
    uint64_t framebuffer_uses;
    LAMI_VECTOR(lami_gl_program) programs;
    lami_map program_index;
    lami_gl_pool pools[LAMI_GL_POOL_COUNT];
    lami_gl_range quad_indices;
    LAMI_VECTOR(lami_gl_range) outlines;
    lami_map outline_of_id; /* Gives where one starts in its pool. */
};

lam_status lami_gl_device_open(lami_gl_device *device, const lam_opengl_desc *desc);

/* Frees all that it holds, in the context too if it was entered. */
void lami_gl_device_close(lami_gl_device *device);

/* Every use of GL lies between these two. */
lam_status lami_gl_enter(lami_gl_device *device);
void lami_gl_leave(lami_gl_device *device);
