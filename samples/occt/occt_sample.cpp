/* Shows an Open CASCADE shape, picks a face of it, and finds that face in the kernel again.
 *
 *     occt-sample [PICTURE.png]
 *
 * Outside this tree, compile lamina_occt.cpp from share/lamina/occt along with it. */
#include "lamina_occt.hpp"

#include <lamina/lamina.h>

#include <BRepGProp.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>
#include <BRepPrim_Cylinder.hxx>
#include <GProp_GProps.hxx>

#include <cstdio>

namespace {

constexpr int width = 640;
constexpr int height = 480;

/* Saves a picture of the shape, and says what lies at its centre. */
bool showAndPick(const lamina::OcctShape &converted, const char *path, lam_hit &hit) {
    lam_driver *driver = nullptr;
    lam_target *target = nullptr;
    lam_context *context = nullptr;
    lam_view *view = nullptr;
    lam_shape *shape = nullptr;
    lam_object *part = nullptr;
    lam_image *image = nullptr;
    lam_target_desc size{};
    size.struct_size = sizeof size;
    size.width = width;
    size.height = height;

    bool failed = lam_software_driver_create(nullptr, &driver) ||
                  lam_target_create(driver, &size, &target) ||
                  lam_context_create(nullptr, &context) ||
                  lam_view_create(lam_context_scene(context), target, &view) ||
                  converted.create(&shape) || lam_context_display_shape(context, shape, &part);
    lam_context_set_selection_modes(context, LAM_SELECT_FACES);
    failed = failed || lam_view_fit(view, 0.1) || lam_view_render(view, nullptr, &image) ||
             lam_image_save(image, path) ||
             lam_context_pick(context, view, width / 2, height / 2, nullptr, &hit);

    lam_image_unref(image);
    lam_shape_unref(shape);
    lam_view_destroy(view);
    lam_context_destroy(context);
    lam_target_destroy(target);
    lam_driver_destroy(driver);
    return !failed;
}

} // namespace

int main(int count, char **arguments) {
    BRepPrimAPI_MakeCylinder disc(30, 8);
    lamina::OcctShape converted(disc.Shape(), 4);
    const TopoDS_Shape top = disc.Cylinder().TopFace();
    converted.setColor(top, lam_rgb(0xE0A030));

    lam_hit hit{};
    hit.struct_size = sizeof hit;
    if (!showAndPick(converted, count > 1 ? arguments[1] : "occt.png", hit)) {
        std::fprintf(stderr, "%s\n", lam_error_message());
        return 1;
    }
    const TopoDS_Shape picked = converted.subShape(LAM_OWNER_FACE, hit.owner.id);
    if (!picked.IsSame(top)) {
        std::fputs("The pick missed the top face.\n", stderr);
        return 1;
    }
    GProp_GProps properties;
    BRepGProp::SurfaceProperties(picked, properties);
    std::printf("Picked the top face, whose exact area is %.3f.\n", properties.Mass());
    return 0;
}
