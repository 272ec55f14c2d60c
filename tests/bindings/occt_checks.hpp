/* What the tests of the Open CASCADE adapter share. They are plain programs, so that they can be
 * built against any version of Open CASCADE as an application would be. */
#pragma once
#include <BRepGProp.hxx>
#include <BRep_Builder.hxx>
#include <GProp_GProps.hxx>
#include <TopoDS_Compound.hxx>

#include <lamina/lamina.hpp>

#include <cmath>
#include <cstdio>
#include <unistd.h>

#define CHECK(...) expect((__VA_ARGS__), #__VA_ARGS__, __func__)
#define CHECK_REFUSED(...) expect(isRefused([&] { __VA_ARGS__; }), #__VA_ARGS__, __func__)

inline int failures = 0;

inline void expect(bool holds, const char *condition, const char *test) {
    if (!holds)
        std::fprintf(stderr, "%s: %s\n", test, condition);
    failures += holds ? 0 : 1;
}

template <class Call> bool isRefused(const Call &attempt) {
    try {
        attempt();
    } catch (const lamina::Error &error) {
        return error.status() == LAM_ERROR_ARGUMENT;
    }
    return false;
}

/* It does not return, since Open CASCADE leaves its globals for the leak checker to find. */
[[noreturn]] inline void runTests(std::initializer_list<void (*)()> tests) noexcept {
    for (const auto test : tests) {
        try {
            test();
        } catch (const std::exception &failure) {
            expect(false, failure.what(), "a test threw");
        } catch (...) {
            expect(false, "an exception of Open CASCADE", "a test threw");
        }
    }
    _exit(failures > 0 ? 1 : 0);
}

inline TopoDS_Shape compoundOf(std::initializer_list<TopoDS_Shape> shapes) {
    TopoDS_Compound compound;
    BRep_Builder().MakeCompound(compound);
    for (const TopoDS_Shape &shape : shapes)
        BRep_Builder().Add(compound, shape);
    return compound;
}

inline gp_Trsf translation(double x, double y = 0, double z = 0) {
    gp_Trsf move;
    move.SetTranslation(gp_Vec(x, y, z));
    return move;
}

inline gp_Pnt centerOf(const TopoDS_Shape &face) {
    GProp_GProps properties;
    BRepGProp::SurfaceProperties(face, properties);
    return properties.CentreOfMass();
}

/* As 0xRRGGBB. */
inline uint32_t hexOf(lam_color color) {
    const auto byte = [](float part) { return static_cast<uint32_t>(std::lround(255 * part)); };
    return byte(color.r) << 16U | byte(color.g) << 8U | byte(color.b);
}

/* A context, which is picked along rays. */
struct Stage {
    lamina::Context context = lamina::make<lam_context_create>(nullptr);
    lam_selection *selection = lam_context_selection(context);

    [[nodiscard]] lam_hit pick(lam_vec3 from, lam_vec3 direction, uint32_t modes) const {
        lam_pick_desc desc{};
        desc.modes = modes;
        desc.tolerance = 0.01;
        return lamina::get<lam_context_pick_ray>(context, nullptr, {from, direction}, desc);
    }

    [[nodiscard]] lam_hit pickFromAbove(double x, double y,
                                        uint32_t modes = LAM_SELECT_FACES) const {
        return pick({x, y, 1000}, {0, 0, -1}, modes);
    }

    void select(const lam_owner &owner) const {
        lamina::call<lam_selection_apply>(selection, LAM_SCHEME_ADD, &owner, 1);
    }

    [[nodiscard]] bool isSelected(const lam_hit &hit) const {
        return lam_selection_contains(selection, hit.owner);
    }
};
