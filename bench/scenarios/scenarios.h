/* Benchmarks that hold Lamina against itself: each prints two costs and their ratio. */
#pragma once
#include <lamina/exchange.h>
#include <lamina/lamina.h>

enum { WIDTH = 1920, HEIGHT = 1080, MOST_FRAMES = 999 };

/* A model shown as in the main benchmark: shaded, in perspective, without anti-aliasing. */
typedef struct bench {
    lam_model *model;
    lam_driver *driver;
    lam_target *target;
    lam_context *context;
    lam_view *view;
    lam_vec3 center;
    double radius;
    int frames;
    bool is_z_up;
    int copies; /* These three are for the budget scenario, and zero by default. */
    double budget;
    const char *image_path;
} bench;

/* Ends the program with the library's message after a failure. */
void check(lam_status status);

void report(const char *key, double value);

/* Makes the target and the view on the bench's driver. Closing destroys that driver too. */
void open_view(bench *b);
void close_view(const bench *b);

/* Puts the camera at one of the frames of a circle around the model. */
void look(const bench *b, int frame);

/* Returns when the frame is finished. */
void draw(const bench *b);

lam_frame_stats stats_of(const bench *b);

/* The median time of a frame in milliseconds, `change` included. A first round is not counted, so
 * that what is built once is there. */
double time_frames(const bench *b, void (*change)(const bench *b, int frame));
double time_orbit(const bench *b);

void run_preview(bench *b);
void run_moved(bench *b);
void run_edges(bench *b);
void run_section(bench *b);
void run_hidden(bench *b);
void run_detail(bench *b);
void run_budget(bench *b);
void run_threads(bench *b);
void run_lanes(bench *b);
void run_effects(bench *b);
