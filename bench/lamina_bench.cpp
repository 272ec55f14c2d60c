// The protocol on Lamina, over its public API: one object per mesh instance.
#include <lamina/lamina.h>

#include "protocol.hpp"

namespace {

void check(lam_status status) {
    if (status != LAM_OK) {
        fprintf(stderr, "lamina-bench: %s\n", lam_error_message());
        _Exit(1);
    }
}

lam_vec3 to_point(Vec v) {
    return {v.x, v.y, v.z};
}

lam_transform to_transform(const Mat &m) {
    return {{{m.a1, m.a2, m.a3, m.a4}, {m.b1, m.b2, m.b3, m.b4}, {m.c1, m.c2, m.c3, m.c4}}};
}

lam_color to_srgb(const aiColor4D &linear) {
    return {lam_linear_to_srgb(linear.r), lam_linear_to_srgb(linear.g),
            lam_linear_to_srgb(linear.b), 1};
}

lam_shape *make_shape(const aiMesh &mesh) {
    std::vector<uint32_t> indices(size_t{3} * mesh.mNumFaces);
    size_t count = 0;
    for (unsigned i = 0; i < mesh.mNumFaces; i++)
        if (mesh.mFaces[i].mNumIndices == 3)
            for (unsigned corner = 0; corner < 3; corner++)
                indices[count++] = mesh.mFaces[i].mIndices[corner];
    lam_shape_desc desc{};
    desc.struct_size = sizeof desc;
    if (count > 0) {
        desc.vertex_count = mesh.mNumVertices;
        desc.positions = &mesh.mVertices->x;
        desc.normals = mesh.mNormals ? &mesh.mNormals->x : nullptr;
        desc.index_count = count;
        desc.indices = indices.data();
    }
    lam_shape *shape = nullptr;
    check(lam_shape_create(&desc, &shape));
    return shape;
}

class Lamina : public Viewer {
  public:
    explicit Lamina(const char *driver_name) {
        check(lam_driver_open(LAM_DESC(lam_driver_choice, .name = driver_name), &driver));
        check(lam_target_create(driver, LAM_DESC(lam_target_desc, .width = WIDTH, .height = HEIGHT),
                                &target));
        check(lam_context_create(LAM_DESC(lam_context_desc, .display_mode = LAM_DISPLAY_SHADED),
                                 &context));
        check(lam_context_set_pick_tolerance(context, 0));
        check(lam_object_set_back_face_culling(lam_context_defaults(context), true));

        check(lam_view_create(lam_context_scene(context), target, &view));
        check(lam_view_set_effects(view, LAM_DESC(lam_effects, .shading = LAM_SHADING_PHONG)));
        const auto grey = static_cast<float>(BACKGROUND);
        check(lam_view_set_background(view,
                                      LAM_DESC(lam_background, .color = {grey, grey, grey, 1})));
        lam_view_clear_lights(view);
        check(lam_view_add_light(view, LAM_DESC(lam_light, .follows_camera = true)));
        check(lam_camera_set_projection(lam_view_camera(view), LAM_PERSPECTIVE));
        check(lam_camera_set_fov(lam_view_camera(view), FOV_DEGREES));
    }

    void display(const Model &model) override {
        std::vector<lam_shape *> shapes;
        std::vector<lam_color> colors;
        for (unsigned i = 0; i < model.scene->mNumMeshes; i++) {
            shapes.push_back(make_shape(*model.scene->mMeshes[i]));
            colors.push_back(to_srgb(model.color(i)));
        }
        for (const Instance &instance : model.instances) {
            lam_object *object = nullptr;
            check(lam_object_create_shape(shapes[instance.mesh], &object));
            check(lam_object_set_color(object, colors[instance.mesh]));
            check(lam_object_set_transform(object, to_transform(instance.transform)));
            check(lam_context_display(context, object));
            lam_object_unref(object);
            objects.push_back(object);
        }
        for (lam_shape *shape : shapes)
            lam_shape_unref(shape);
    }

    void look(Vec eye, Vec center) override {
        check(
            lam_camera_look_at(lam_view_camera(view), to_point(eye), to_point(center), {0, 1, 0}));
        lam_view_invalidate(view); // A frame is drawn even if the camera has not moved.
    }

    void redraw() override {
        check(lam_view_redraw(view));
        check(lam_target_finish(target));
    }

    bool pick(int x, int y, Vec &point) override {
        lam_hit hit = LAM_INIT(lam_hit);
        check(lam_context_pick(context, view, x, y, nullptr, &hit));
        point = Vec(hit.point.x, hit.point.y, hit.point.z);
        return hit.object != nullptr;
    }

    void save(const char *png) override {
        lam_image *image = nullptr;
        check(lam_target_read(target, &image));
        check(lam_image_save(image, png));
        lam_image_unref(image);
    }

    bool hover(int x, int y) override {
        check(lam_context_hover_at(context, view, x, y, nullptr));
        redraw();
        return true;
    }

    bool move(size_t index, const Mat &transform) override {
        check(lam_object_set_transform(objects[index], to_transform(transform)));
        return true;
    }

    bool remove(size_t index) override {
        check(lam_context_remove(context, objects[index]));
        return true;
    }

    long select_left_half() override {
        check(lam_context_select_region(context, view,
                                        LAM_DESC(lam_region, .rect = {0, 0, WIDTH / 2, HEIGHT}),
                                        nullptr, LAM_SCHEME_REPLACE));
        return static_cast<long>(lam_selection_count(lam_context_selection(context)));
    }

    void clear_selection() override {
        lam_selection_clear(lam_context_selection(context));
    }

  private:
    lam_driver *driver = nullptr;
    lam_target *target = nullptr;
    lam_context *context = nullptr;
    lam_view *view = nullptr;
    std::vector<lam_object *> objects; // The context holds them.
};

} // namespace

int main(int argc, char **argv) {
    Lamina viewer(option(argc, argv, "--driver", "software"));
    return run(viewer, argc, argv);
}
