// The design review of README.md: copies of a real STEP assembly, with edges and anti-aliasing.
#pragma once
#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

using Point = std::array<double, 3>;
constexpr int WIDTH = 1920, HEIGHT = 1080, SAMPLES = 4, FRAMES = 7;
constexpr double FOV_DEGREES = 45, OPACITY = 0.4, PATIENCE_MS = 12000;

struct Assembly {
    Point size;
    size_t parts, triangles;
};

struct Reviewer {
    virtual ~Reviewer() = default;
    virtual Assembly
    read(const char *step) = 0;           // and mesh; its box's low corner is then the origin
    virtual void place(Point offset) = 0; // one more copy, with an object for each part
    virtual void look(Point eye, Point target) = 0;
    virtual void redraw() = 0; // returns when the frame is finished
    virtual void select_all() = 0;
    virtual void clear_selection() = 0;
    virtual void make_translucent() = 0;
    virtual void save(const char *png) = 0;
};

template <class F> double time_ms(F work) {
    auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

inline int run(Reviewer &viewer, int argc, char **argv) {
    if (argc < 3) {
        fprintf(stderr, "usage: %s FILE.step COPIES_A_SIDE [PNG]\n", argv[0]);
        return 2;
    }
    const int side = std::stoi(argv[2]);
    Assembly one;
    const double read_ms = time_ms([&] { one = viewer.read(argv[1]); });
    const double gap = 0.2 * *std::max_element(one.size.begin(), one.size.end());
    Point pitch, center;
    for (int k = 0; k < 3; k++) {
        pitch[k] = one.size[k] + gap;
        center[k] = (side * pitch[k] - gap) / 2;
    }
    const double radius = std::hypot(center[0], center[1], center[2]);
    auto frame = [&](double radii, int i) {
        const double azimuth = (30 + 360.0 * i / FRAMES) * M_PI / 180, elevation = 25 * M_PI / 180,
                     d = radii * radius;
        viewer.look({center[0] + d * cos(elevation) * sin(azimuth),
                     center[1] - d * cos(elevation) * cos(azimuth), center[2] + d * sin(elevation)},
                    center);
        viewer.redraw();
    };
    auto orbit = [&](double radii) {
        std::vector<double> times;
        double total = 0;
        for (int i = 1; i <= FRAMES && total < PATIENCE_MS; i++)
            total += times.emplace_back(time_ms([&] { frame(radii, i); }));
        std::sort(times.begin(), times.end());
        return times[(times.size() - 1) / 2];
    };
    auto report = [](const char *key, double value) { printf(", \"%s\": %.6g", key, value); };
    const size_t copies = size_t(side) * side * side;
    printf(R"({"objects": %zu, "triangles": %zu)", copies * one.parts, copies * one.triangles);
    report("read_ms", read_ms);
    frame(2.4, 0);
    report("open_ms", time_ms([&] {
               for (int z = 0; z < side; z++)
                   for (int y = 0; y < side; y++)
                       for (int x = 0; x < side; x++)
                           viewer.place({x * pitch[0], y * pitch[1], z * pitch[2]});
               frame(2.4, 0);
           }));
    if (argc > 3)
        viewer.save(argv[3]);
    report("orbit_ms", orbit(2.4));
    report("close_ms", orbit(1.1));
    frame(2.4, 0); // A band drawn from near would miss the nearest copies.
    viewer.select_all();
    report("selected_ms", orbit(2.4));
    viewer.clear_selection();
    viewer.make_translucent();
    report("translucent_ms", orbit(2.4));
    puts("}");
    fflush(stdout);
    _Exit(0);
}
