// The modeller sample on a display that xvfb-run provides. Its pointer and keys come from xdotool,
// through the X server. If $LAMINA_TEST_PICTURES names a folder, each step leaves a picture there.
#include "samples/modeller/modeller.hpp"
#include "tests/support/support.h"

#include <BRepGProp.hxx>
#include <ElSLib.hxx>
#include <GProp_GProps.hxx>
#include <TopExp_Explorer.hxx>

#include <QOpenGLContext>
#include <QProcess>
#include <QStatusBar>
#include <QtTest/qtest_widgets.h>

#include <numbers>

namespace {

using lamina::get;
using std::numbers::pi;

// The wedge's tilted face is 100 by 80, and rises 3 in 4.
const gp_Ax3 &slope() {
    static const gp_Ax3 frame({50, 32, 34}, {0, -0.6, 0.8}, {1, 0, 0});
    return frame;
}

gp_Pnt onSlope(double u, double v, double above = 0) {
    return ElSLib::PlaneValue(u, v, slope()).Translated(gp_Vec(slope().Direction()) * above);
}

// Where the second occurrence has a point of the part.
gp_Pnt inSecond(const gp_Pnt &point) {
    return point.Rotated({{80, 120, 0}, gp::DZ()}, pi / 2);
}

double volumeWith(double width, double height, double bore, double depth, double filletLength) {
    return 100 * 64 * 34 + (width * height - pi * bore * bore / 4) * depth -
           filletLength * 9 * (1 - pi / 4);
}

GProp_GProps surfaceOf(const TopoDS_Shape &shape) {
    GProp_GProps properties;
    BRepGProp::SurfaceProperties(shape, properties);
    return properties;
}

enum class Hue { Grey, Red, Green, Blue, Other };

struct User {
    int argc = 0;
    QApplication application{argc, nullptr};
    Modeller window;
    lam_context *context = window.context();
    lam_view *view = window.viewer()->view();

    User() {
        if (!QOpenGLContext().create())
            cr_skip_test("the display has no OpenGL");
        lamina::call<lam_controller_set_settings>(window.viewer()->controller(),
                                                  {.no_animation = true});
        window.show();
        window.activateWindow();
        cr_assert(QTest::qWaitForWindowActive(&window, 60000));
        settle();
    }

    void settle() const {
        QGuiApplication::sync();
        const auto isDone = [this] {
            return !lam_view_is_stale(view) &&
                   qIsInf(lam_controller_timeout(window.viewer()->controller()));
        };
        cr_assert(QTest::qWaitFor(isDone, 60000), "the view does not come to rest");
    }

    void xdotool(const QString &words) const {
        cr_assert(QProcess::execute("xdotool", words.split(' ')) == 0);
        settle();
    }

    [[nodiscard]] QPoint pixelOf(const gp_Pnt &point) const {
        const lam_vec3 pixel = lam_camera_project(lam_view_camera(view), lamina::toVec3(point));
        const QPoint place(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
        cr_assert(window.viewer()->rect().contains(place));
        return place;
    }

    void move(QPoint pixel) const {
        const QPoint place = window.viewer()->mapToGlobal(pixel);
        xdotool(QString("mousemove %1 %2").arg(place.x()).arg(place.y()));
    }

    void click(QPoint pixel) const {
        move(pixel);
        xdotool("click 1");
    }

    void click(const gp_Pnt &point) const {
        click(pixelOf(point));
    }

    void drag(const gp_Pnt &from, const gp_Pnt &to) const {
        move(pixelOf(from));
        xdotool("mousedown 1");
        move(pixelOf(to));
        xdotool("mouseup 1");
    }

    // Clicks the dimension whose line passes through `point`, and types over its number.
    void retype(const gp_Pnt &point, const QString &number) const {
        click(point);
        cr_assert(window.findChild<QLineEdit *>()->isVisible());
        xdotool("type --delay 0 " + number);
        (void)screenshot("editing");
        xdotool("key Return");
    }

    // The pointer goes out of the way, so that nothing is hovered.
    [[nodiscard]] QImage look(const char *step) const {
        move({2, 2});
        return screenshot(step);
    }

    [[nodiscard]] QImage screenshot(const char *step) const {
        QImage image = window.screen()->grabWindow(window.winId()).toImage();
        if (const QString folder = qEnvironmentVariable("LAMINA_TEST_PICTURES"); !folder.isEmpty())
            cr_assert(image.save(folder + '/' + step + ".png"));
        return image.copy(window.viewer()->geometry());
    }

    [[nodiscard]] Hue hueAt(const QImage &image, const gp_Pnt &point) const {
        const QColor color = image.pixelColor(pixelOf(point));
        if (color.hsvSaturation() < 30)
            return Hue::Grey;
        if (color.hsvHue() <= 10 || color.hsvHue() >= 350)
            return Hue::Red;
        if (color.hsvHue() >= 110 && color.hsvHue() <= 130)
            return Hue::Green;
        return color.hsvHue() >= 195 && color.hsvHue() <= 235 ? Hue::Blue : Hue::Other;
    }

    [[nodiscard]] double volume() const {
        GProp_GProps properties;
        BRepGProp::VolumeProperties(window.solid().shape(), properties, 1e-9);
        return properties.Mass();
    }

    // The texts of the dimensions that show, and the number of constraints.
    [[nodiscard]] std::pair<QString, int> annotation() const {
        QStringList texts;
        int constraints = 0;
        for (lam_object *object = nullptr; (object = lam_context_next(context, object));) {
            const lam_object *original = lam_object_original(object);
            lam_constraint_desc constraint = LAM_INIT(lam_constraint_desc);
            if (lam_context_status(context, object) != LAM_OBJECT_DISPLAYED)
                continue;
            if (const char *text = lam_dimension_text(original ? original : object))
                texts += text;
            constraints += lam_constraint_get(object, &constraint) == LAM_OK;
        }
        return {texts.join(' '), constraints};
    }

    void checkSelectedFace(const gp_Pnt &center, double area) const {
        const std::vector<TopoDS_Shape> selected = window.solid().selected(context);
        cr_assert(selected.size() == 1 && lam_selection_count(lam_context_selection(context)) == 1);
        cr_near(surfaceOf(selected[0]).CentreOfMass().Distance(center), 0, 1e-6);
        cr_near(surfaceOf(selected[0]).Mass(), area, 1e-6);
    }
};

void sketch(const User &user) {
    user.xdotool("key s");
    cr_assert(user.window.statusBar()->currentMessage() == "Select one face to sketch on");
    user.click(onSlope(0, 0));
    user.checkSelectedFace(onSlope(0, 0), 8000);
    user.xdotool("key p");
    cr_assert(user.hueAt(user.look("1-painted"), onSlope(0, 0)) == Hue::Red);

    user.click(onSlope(0, 0));
    user.xdotool("key s");
    cr_near_vec3(lam_camera_direction(lam_view_camera(user.view)), (lam_vec3{0, 0.6, -0.8}), 1e-9);
    user.click(onSlope(-21, -14.2));
    user.move(user.pixelOf(onSlope(9, 6)));
    cr_assert(user.annotation() == std::pair(QString("30 20 Ø10"), 6), "a preview, on the grid");
    user.click(onSlope(19.3, 15.8));
    user.drag(onSlope(0, -29), onSlope(0, -25));
    user.retype(onSlope(0, -25), "36");
    cr_assert(user.annotation() == std::pair(QString("36 30 Ø15"), 6));

    const QImage image = user.look("2-sketched");
    cr_assert(image.pixel(user.pixelOf(onSlope(12.5, 7.5))) !=
                  image.pixel(user.pixelOf(onSlope(17.5, 7.5))),
              "the profile is filled up to its new side");

    user.click(user.pixelOf(onSlope(-20, -15)) + QPoint(15, -15));
    const lam_owner symbol = lamina::owners(lam_context_selection(user.context)).at(0);
    cr_assert(get<lam_constraint_get>(lam_context_owner_object(user.context, symbol)).kind ==
              LAM_CONSTRAINT_FIXED);
}

void extrudeAndFillet(const User &user) {
    user.xdotool("key e");
    cr_near(user.volume(), volumeWith(36, 30, 15, 20, 0), 1e-3);
    cr_assert(user.annotation() == std::pair(QString("36 30 Ø15 20"), 0));
    const QImage image = user.look("3-extruded");
    cr_assert(user.hueAt(image, onSlope(40, -30)) == Hue::Red);
    cr_assert(user.hueAt(image, onSlope(11, 10, 20)) == Hue::Grey);

    user.click(onSlope(0, -15, 20));
    cr_assert(user.window.solid().selected(user.context, TopAbs_EDGE).size() == 1);
    cr_assert(user.hueAt(user.look("4-edge"), onSlope(0, -15, 20)) == Hue::Blue);
    user.xdotool("key r");
    cr_near(user.volume(), volumeWith(36, 30, 15, 20, 36), 1e-3);
    cr_assert(lam_selection_count(lam_context_selection(user.context)) == 0, "the edge is gone");
}

void changeDimensions(const User &user) {
    user.click(onSlope(11, 10, 20));
    user.xdotool("key p");
    user.click(onSlope(16, 0, 10));
    const double side = 30 * 20 - 9 * (1 - pi / 4);
    const gp_Pnt center =
        surfaceOf(user.window.solid().selected(user.context).at(0)).CentreOfMass();
    user.checkSelectedFace(center, side);
    const lam_owner owner = lamina::owners(lam_context_selection(user.context)).at(0);
    cr_assert(user.hueAt(user.look("5-filleted"), onSlope(16, 0, 10)) == Hue::Blue);

    user.click(onSlope(-2, -25));
    user.xdotool("key 9 Escape");
    cr_assert(!user.window.findChild<QLineEdit *>()->isVisible());
    cr_assert(user.annotation().first == "36 30 Ø15 20", "Escape calls an edit off");

    user.retype(onSlope(-2, -25), "55");
    cr_near(user.volume(), volumeWith(55, 30, 15, 20, 55), 1e-3);
    user.checkSelectedFace(center.Translated({19, 0, 0}), side);
    cr_assert(lam_selection_contains(lam_context_selection(user.context), owner));
    const QImage image = user.look("6-wider");
    cr_assert(user.hueAt(image, onSlope(35, 0, 10)) == Hue::Blue);
    cr_assert(user.hueAt(image, onSlope(30, 10, 20)) == Hue::Green);
    cr_assert(user.hueAt(image, onSlope(45, -35)) == Hue::Red);
    cr_assert(user.hueAt(image, onSlope(25, -15, 10)) == Hue::Grey);

    user.retype(onSlope(49, 0), "10");
    cr_assert(user.window.statusBar()->currentMessage().contains("bore"));
    cr_assert(user.look("7-refused") == image, "a size that is refused changes nothing");
}

void assemble(const User &user) {
    user.xdotool("key a");
    user.click(inSecond(onSlope(-10, 5, 20)));
    const lam_owner owner = lamina::owners(lam_context_selection(user.context)).at(0);
    const gp_Pnt grown = onSlope(20, 27, 20);
    const QImage before = user.look("8-assembled");
    cr_assert(user.hueAt(before, grown) != Hue::Green &&
              user.hueAt(before, inSecond(grown)) != Hue::Blue);

    user.retype(onSlope(49, 0), "45");
    cr_near(user.volume(), volumeWith(55, 45, 15, 20, 55), 1e-3);
    cr_assert(user.annotation().first == "55 45 Ø15 20 55 45 Ø15 20");
    cr_assert(lamina::owners(lam_context_selection(user.context)) == std::vector{owner});
    const QImage after = user.look("9-both-follow");
    cr_assert(user.hueAt(after, grown) == Hue::Green);
    cr_assert(user.hueAt(after, inSecond(grown)) == Hue::Blue, "only the second is selected");
    user.xdotool("key Escape");
    cr_assert(user.hueAt(user.look("cleared"), inSecond(grown)) == Hue::Green);
}

TopoDS_Shape nearest(const TopoDS_Shape &shape, TopAbs_ShapeEnum type, const gp_Pnt &point) {
    const auto distance = [&](const TopoDS_Shape &subShape) {
        GProp_GProps outline;
        BRepGProp::LinearProperties(subShape, outline);
        return outline.CentreOfMass().Distance(point);
    };
    TopoDS_Shape best;
    for (TopExp_Explorer it(shape, type); it.More(); it.Next())
        if (best.IsNull() || distance(it.Current()) < distance(best))
            best = it.Current();
    return best;
}

} // namespace

Test(modeller, a_user_sketches_extrudes_fillets_edits_and_assembles) {
    qputenv("QT_SCALE_FACTOR", "1");
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &message) {
        cr_assert(!message.startsWith("Lamina"), "%s", qPrintable(message));
    });
    const User user;
    sketch(user);
    extrudeAndFillet(user);
    changeDimensions(user);
    assemble(user);
}

Test(modeller, fillets_and_faces_are_found_again_at_any_sizes) {
    Design design = {{slope(), {-20, -15}, {40, 30, 10, 20}}, {}};
    lamina::OcctObject solid(design.build());
    for (const gp_Pnt &edge : {onSlope(0, -15, 20), onSlope(20, 15, 10)}) {
        design.fillets.push_back({solid.shape(), {nearest(solid.shape(), TopAbs_EDGE, edge)}});
        solid.follow(*design.fillets.back().addTo(solid.shape()));
    }
    const uint64_t side = solid.id(nearest(solid.shape(), TopAbs_FACE, onSlope(20, 0, 10)));

    test_random random = {1};
    for (int round = 0; round < (getenv("LAMINA_TEST_FULL") ? 100 : 5); round++) {
        auto &[width, height, bore, depth] = design.boss.sizes;
        width = test_random_between(&random, 20, 65);
        height = test_random_between(&random, 20, 50);
        depth = test_random_between(&random, 5, 40);
        solid.setShape(design.build());
        GProp_GProps properties;
        BRepGProp::VolumeProperties(solid.shape(), properties, 1e-9);
        cr_near(properties.Mass(), volumeWith(width, height, bore, depth, width + depth), 1e-3);
        const TopoDS_Shape face = solid.subShape(TopAbs_FACE, side);
        cr_assert(!face.IsNull(), "round %d", round);
        cr_near(surfaceOf(face).CentreOfMass().X(), 30 + width, 1e-6);
    }
}
