/* Shows an Open CASCADE box, colours the face at one pixel, and rounds the edge at another. The
 * colour stays on its face, although the fillet has trimmed that.
 *
 *     occt-sample [PICTURE.png]
 *
 * Outside this tree, compile the sources in share/lamina/occt along with it. */
#include "lamina_occt_object.hpp"

#include <BRepFilletAPI_MakeFillet.hxx>
#include <BRepGProp.hxx>
#include <BRepPrimAPI_MakeBox.hxx>
#include <GProp_GProps.hxx>
#include <TopoDS.hxx>

#include <cstdio>

using lamina::call, lamina::get, lamina::make;

int main(int count, char **arguments) try {
    const lamina::Driver driver = make<lam_software_driver_create>(nullptr);
    const lamina::Target target = make<lam_target_create>(driver, {.width = 640, .height = 480});
    const lamina::Context context = make<lam_context_create>(nullptr);
    const lamina::View view = make<lam_view_create>(lam_context_scene(context), target);

    lamina::OcctObject part(BRepPrimAPI_MakeBox(60, 40, 20).Shape(), {.isolines = 2});
    call<lam_context_display>(context, part);
    call<lam_view_fit>(view, 0.1);

    /* This stands in for a click on the pixel that shows a point. */
    lam_context_set_selection_modes(context, LAM_SELECT_FACES | LAM_SELECT_EDGES);
    const auto pick = [&](lam_vec3 point) {
        const lam_vec3 pixel = lam_camera_project(lam_view_camera(view), point);
        return get<lam_context_pick>(context, view, int(pixel.x), int(pixel.y), nullptr).owner;
    };
    const lam_owner top = pick({30, 20, 20});
    part.setColor(part.subShape(context, top), Quantity_NOC_ORANGE);

    BRepFilletAPI_MakeFillet fillet(part.shape());
    fillet.Add(10, TopoDS::Edge(part.subShape(context, pick({60, 20, 20}))));
    part.follow(fillet);

    GProp_GProps properties;
    BRepGProp::SurfaceProperties(part.subShape(context, top), properties);
    std::printf("The orange face now has an area of %g.\n", properties.Mass());
    call<lam_image_save>(make<lam_view_render>(view, nullptr),
                         count > 1 ? arguments[1] : "occt.png");
    return 0;
} catch (const lamina::Error &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
} catch (const Standard_Failure &) {
    std::fputs("Open CASCADE failed.\n", stderr);
    return 1;
}
