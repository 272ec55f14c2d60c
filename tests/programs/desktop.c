#define _POSIX_C_SOURCE 200809L
#include "desktop.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORDS = 32, PATIENCE_MS = 120000, GLANCE_MS = 10, ALIKE = 4, UNLIKE = 24 };

/* Where an XWD file, which is what Xvfb keeps its screen in, says how its pixels lie. */
enum { XWD_HEADER_SIZE = 0, XWD_ROW_SIZE = 12, XWD_COLOR_COUNT = 19, XWD_COLOR_SIZE = 12 };

typedef struct child {
    pid_t id; /* 0 once it has ended. */
    int output;
} child;

static child server, viewer;
static cJSON *latest;

/* It ends with the test, even one that crashes. */
static child start(const char *program, const char *arguments) {
    char line[1024];
    char path[1024];
    char *words[MOST_WORDS] = {path};
    snprintf(path, sizeof path, "%s", program);
    snprintf(line, sizeof line, "%s", arguments);
    for (size_t i = 1; i + 1 < MOST_WORDS; i++)
        words[i] = strtok(i == 1 ? line : NULL, " ");
    int ends[2];
    cr_assert(pipe(ends) == 0);
    const pid_t id = fork();
    if (id == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(ends[1], STDOUT_FILENO);
        if (strcmp(program, XVFB) == 0) /* It complains of each display that is taken. */
            dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
        execv(path, words);
        _exit(127);
    }
    cr_assert(id > 0, "cannot start %s", program);
    close(ends[1]);
    return (child){id, ends[0]};
}

static int finish(child *c) {
    int status = -1;
    waitpid(c->id, &status, 0);
    close(c->output);
    c->id = 0;
    return status;
}

/* Returns false at the end of the output. */
static bool read_line(const child *c, char *line, size_t size, const char *awaited) {
    size_t length = 0;
    for (char next = 0; next != '\n';) {
        cr_assert(poll(&(struct pollfd){c->output, POLLIN}, 1, PATIENCE_MS) == 1, "%s never came",
                  awaited);
        if (read(c->output, &next, 1) != 1)
            return false;
        if (length + 1 < size)
            line[length++] = next;
    }
    line[length - 1] = '\0';
    return true;
}

bool desktop_open(int scale, const char *arguments) {
    cr_assert(chdir(test_temporary_path("")) == 0);
    server = start(XVFB, "-displayfd 1 -screen 0 800x600x24 -fbdir . -nolisten tcp -noreset");
    char display[16] = ":";
    if (!read_line(&server, display + 1, sizeof display - 1, "the display"))
        cr_skip_test("Xvfb cannot start here");
    setenv("DISPLAY", display, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    /* The desktop's scale, in place of any that the person at this machine has set. */
    FILE *resources = fopen("resources", "w");
    cr_assert(resources);
    fprintf(resources, "Xft.dpi: %d\n", 96 * scale);
    fclose(resources);
    setenv("XDG_DATA_HOME", test_temporary_path(""), 1); /* For the list of recent files. */
    setenv("XENVIRONMENT", "resources", 1);
    char line[1024];
    snprintf(line, sizeof line, "--journal --size 800x600 %s", arguments);
    viewer = start(LAMINA_VIEW, line);
    return read_line(&viewer, line, sizeof line, "the driver");
}

void desktop_quit(void) {
    xdotool("key ctrl+q");
    desktop_await_end();
}

void desktop_quit_unsaved(void) {
    xdotool("key ctrl+q");
    await_line("\"event\":\"question\",\"text\":\"quit\"");
    xdotool("key ctrl+d");
    desktop_await_end();
}

void desktop_await_end(void) {
    char line[32];
    while (read_line(&viewer, line, sizeof line, "the end"))
        cr_assert(!strstr(line, "\"event\":\"question\""), "the viewer asks before it ends");
    cr_assert_eq(finish(&viewer), 0);
}

void desktop_close(void) {
    if (viewer.id && kill(viewer.id, SIGKILL) == 0)
        finish(&viewer);
    if (server.id && kill(server.id, SIGTERM) == 0)
        finish(&server);
    cJSON_Delete(latest);
    latest = NULL;
}

void xdotool(const char *format, ...) {
    char arguments[256];
    va_list values;
    va_start(values, format);
    vsnprintf(arguments, sizeof arguments, format, values);
    va_end(values);
    child hand = start(XDOTOOL, arguments);
    cr_assert_eq(finish(&hand), 0, "xdotool %s", arguments);
}

void desktop_hold(bool is_held) {
    cr_assert_eq(kill(viewer.id, is_held ? SIGSTOP : SIGCONT), 0);
    cr_assert_eq(waitpid(viewer.id, NULL, is_held ? WUNTRACED : WCONTINUED), viewer.id);
}

const cJSON *await_line(const char *text) {
    char line[4096] = "";
    while (!strstr(line, text)) {
        cr_assert(read_line(&viewer, line, sizeof line, text), "the viewer ended before %s", text);
        cr_assert(!strstr(line, "\"event\":\"error\""), "%s", line);
    }
    cJSON_Delete(latest);
    latest = cJSON_Parse(line);
    cr_assert(latest, "not JSON: %s", line);
    return latest;
}

void await_error(const char *text) {
    char line[4096] = "";
    while (!strstr(line, "\"event\":\"error\""))
        cr_assert(read_line(&viewer, line, sizeof line, text), "the viewer ended before %s", text);
    cr_assert(strstr(line, text), "%s", line);
}

bool await_open_unless(const char *text) {
    char line[4096] = "";
    while (!strstr(line, "\"event\":\"open\"") && !strstr(line, "\"event\":\"error\""))
        cr_assert(read_line(&viewer, line, sizeof line, "a model"), "the viewer ended early");
    const bool is_open = strstr(line, "\"event\":\"open\"");
    cr_assert(is_open || strstr(line, text), "%s", line);
    return is_open;
}

void desktop_set_layout(const char *layout) {
    child hand = start(SETXKBMAP, layout);
    cr_assert_eq(finish(&hand), 0);
}

static uint32_t read_pixel(int x, int y) {
    const int screen = open("Xvfb_screen0", O_RDONLY);
    uint32_t header[XWD_COLOR_COUNT + 1];
    uint32_t pixel = 0;
    cr_assert(screen >= 0 && read(screen, header, sizeof header) == sizeof header);
    const off_t first =
        ntohl(header[XWD_HEADER_SIZE]) + (off_t)XWD_COLOR_SIZE * ntohl(header[XWD_COLOR_COUNT]);
    const off_t place = first + (off_t)y * ntohl(header[XWD_ROW_SIZE]) + (off_t)x * 4;
    cr_assert(pread(screen, &pixel, sizeof pixel, place) == sizeof pixel);
    close(screen);
    return pixel & 0xFFFFFF;
}

uint32_t await_pixel(int x, int y, uint32_t color, bool is_like) {
    for (int waited = 0;; waited += GLANCE_MS) {
        const uint32_t pixel = read_pixel(x, y);
        const int distance = test_color_distance(pixel, color);
        if (is_like ? distance <= ALIKE : distance >= UNLIKE)
            return pixel;
        cr_assert(waited < PATIENCE_MS, "(%d, %d) stays %06X, which should be %s %06X", x, y, pixel,
                  is_like ? "like" : "unlike", color);
        poll(NULL, 0, GLANCE_MS);
    }
}
