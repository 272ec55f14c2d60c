// The Qt sample's widget in a dock, on a display that xvfb-run provides.
#include "bindings/qt/lamina_widget.hpp"
#include "tests/support/support.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QPainter>
#include <QtTest/qtest_widgets.h>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

namespace {

constexpr QRgb red = 0xFFC03020;
constexpr QRgb white = 0xFFFFFFFF;

// A host that paints too: it leaves hostile state before each frame, and checks what it gets back.
class Host : public LaminaWidget {
  public:
    using LaminaWidget::LaminaWidget;
    int contexts = 0;
    int paints = 0;
    QRect badge;

  protected:
    void initializeGL() override {
        contexts++;
        LaminaWidget::initializeGL();
    }

    void paintGL() override {
        QOpenGLFunctions *gl = context()->functions();
        for (const GLenum test : tests)
            gl->glEnable(test);
        gl->glScissor(0, 0, 1, 1);
        gl->glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        gl->glViewport(1, 2, 3, 4);
        LaminaWidget::paintGL();
        paints++;

        for (const GLenum test : tests)
            cr_assert(!gl->glIsEnabled(test), "0x%X is on", test);
        for (const GLenum binding : {GL_CURRENT_PROGRAM, GL_VERTEX_ARRAY_BINDING,
                                     GL_ARRAY_BUFFER_BINDING, GL_TEXTURE_BINDING_2D})
            cr_assert(read(binding)[0] == 0, "0x%X is bound", binding);
        cr_assert(read(GL_DRAW_FRAMEBUFFER_BINDING)[0] == GLint(defaultFramebufferObject()));
        cr_assert((read(GL_VIEWPORT) == std::array{1, 2, 3, 4}));
        cr_assert((read(GL_COLOR_WRITEMASK) == std::array{1, 1, 1, 1}));
        cr_assert(gl->glGetError() == GL_NO_ERROR);
        if (!badge.isEmpty())
            QPainter(this).fillRect(badge, Qt::green);
    }

  private:
    static constexpr std::array tests = {GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_DEPTH_TEST, GL_BLEND,
                                         GL_CULL_FACE};

    std::array<GLint, 4> read(GLenum name) const {
        std::array<GLint, 4> values{};
        context()->functions()->glGetIntegerv(name, values.data());
        return values;
    }
};

// A red block of 100 by 60, seen from above at one logical pixel a unit, in a dock of 240 by 160.
struct Desk {
    int argc = 0;
    QApplication application{argc, nullptr};
    lam_context *context = nullptr;
    lam_object *block = nullptr;
    QMainWindow window;
    QDockWidget *dock = new QDockWidget(&window);
    Host *host = nullptr;

    Desk() {
        if (!QOpenGLContext().create())
            cr_skip_test("the display has no OpenGL");
        lam_shape *shape = nullptr;
        cr_ok(lam_context_create(nullptr, &context));
        cr_ok(lam_shape_create_box({-50, -30, 0}, {50, 30, 10}, &shape));
        cr_ok(lam_context_display_shape(context, shape, &block));
        lam_shape_unref(shape);
        cr_ok(lam_object_set_color(block, lam_rgb(red & 0xFFFFFF)));
        cr_ok(lam_object_set_shading(block, LAM_SHADING_UNLIT));
        cr_ok(lam_object_set_display_mode(block, LAM_DISPLAY_SHADED));

        host = new Host(context);
        host->setFixedSize(240, 160);
        cr_ok(lam_view_set_background(host->view(), LAM_DESC(lam_background)));
        dock->setWidget(host);
        window.addDockWidget(Qt::RightDockWidgetArea, dock);
        window.show();
        settle();
        cr_ok(lam_camera_set_standard_view(lam_view_camera(host->view()), LAM_VIEW_TOP));
        cr_ok(lam_camera_set_height(lam_view_camera(host->view()), 160));
        settle();
    }

    ~Desk() {
        lam_context_destroy(context);
    }

    // Waits for the repaints that are due, then until the display has been quiet for a while.
    void settle() const {
        cr_assert(QTest::qWaitForWindowExposed(host->window(), 60000));
        const auto isDone = [this] {
            return !lam_view_is_stale(host->view()) &&
                   qIsInf(lam_controller_timeout(host->controller()));
        };
        cr_assert(QTest::qWaitFor(isDone, 60000), "the widget does not repaint");
        int before = 0;
        for (int round = 0; before != host->paints; round++) {
            cr_assert(round < 20, "the widget repaints without end");
            before = host->paints;
            QTest::qWait(60);
        }
    }

    // What is on the screen. Unlike grabFramebuffer(), this does not paint.
    QImage picture() const {
        const QRect area(host->mapTo(host->window(), QPoint()), host->size());
        return host->screen()
            ->grabWindow(host->window()->winId(), area.x(), area.y(), area.width(), area.height())
            .toImage();
    }

    void checkBlock(double ratio) const {
        const QImage image = picture();
        cr_assert(image.size() == host->size() * ratio);
        const QRectF inside(QPointF(host->width() / 2.0 - 50, 50) * ratio, QSizeF(100, 60) * ratio);
        int wrong = 0;
        for (int y = 0; y < image.height(); y++)
            for (int x = 0; x < image.width(); x++)
                wrong += image.pixel(x, y) != (inside.contains(x + 0.5, y + 0.5) ? red : white);
        cr_assert(wrong == 0, "%d pixels are wrong", wrong);
    }

    void move(QPoint to) const {
        QTest::mouseMove(host->window()->windowHandle(), host->mapTo(host->window(), to));
        settle();
    }

    bool holdsBlock(const lam_selection *set) const {
        return lam_selection_contains(set, lam_object_owner(block));
    }

    // The buffers that the widget's context can see, its own and those of its window.
    int bufferCount() const {
        host->makeCurrent();
        int count = 0;
        for (GLuint name = 1; name < 1000; name++)
            count += host->context()->functions()->glIsBuffer(name);
        return count;
    }
};

} // namespace

Test(qt, it_paints_and_picks_at_a_fractional_pixel_ratio_and_rests_when_idle) {
    qputenv("QT_SCALE_FACTOR", "1.5");
    const Desk desk;
    desk.checkBlock(1.5);
    cr_assert(lam_view_pixel_ratio(desk.host->view()) == 1.5);

    const int paints = desk.host->paints;
    desk.move({180, 80});
    QTest::qWait(200);
    cr_assert(desk.host->paints == paints, "nothing has changed");

    desk.move({168, 108});
    cr_assert(desk.holdsBlock(lam_context_hover(desk.context)));
    cr_assert(desk.picture().pixel(180, 120) != red);
    desk.move({72, 52});
    cr_assert(desk.host->paints == paints + 1, "one hover is one repaint");

    QTest::mouseClick(desk.host, Qt::LeftButton, {}, {72, 52});
    cr_assert(desk.holdsBlock(lam_context_selection(desk.context)));
    QTest::keyClick(desk.host, Qt::Key_Escape);
    desk.move({10, 10});
    desk.checkBlock(1.5);

    QTest::keyClick(desk.host, Qt::Key_1);
    desk.settle();
    cr_near(lam_camera_direction(lam_view_camera(desk.host->view())).y, 1, 1e-9);
}

// What the widget asks for, which is what a driver such as NVIDIA's gives.
static QSurfaceFormat formatAskedFor() {
    int argc = 0;
    const QApplication application(argc, nullptr);
    const lamina::Context context = lamina::make<lam_context_create>(nullptr);
    return LaminaWidget(context).format();
}

Test(qt, it_asks_for_the_best_opengl_that_there_is) {
    qputenv("MESA_GL_VERSION_OVERRIDE", "4.4");
    const QSurfaceFormat format = formatAskedFor();
    cr_assert(format.version() >= qMakePair(4, 3), "%d.%d", format.majorVersion(),
              format.minorVersion());
    cr_assert(format.renderableType() == QSurfaceFormat::OpenGL);
}

Test(qt, it_paints_with_opengl_33_in_a_window_of_the_default_format) {
    qputenv("QT_SCALE_FACTOR", "1");
    qputenv("MESA_GL_VERSION_OVERRIDE", "3.3");
    LaminaWidget::setDefaultFormat();
    const Desk desk;
    desk.checkBlock(1);
    const QSurfaceFormat windows = desk.window.windowHandle()->requestedFormat();
    cr_assert(windows.profile() == QSurfaceFormat::CoreProfile);
    cr_assert(windows.renderableType() == QSurfaceFormat::OpenGL);
}

Test(qt, it_paints_and_picks_with_opengl_es) {
    qputenv("QT_SCALE_FACTOR", "1");
    qputenv("QT_XCB_GL_INTEGRATION", "xcb_egl");
    LaminaWidget::setDefaultFormat(QSurfaceFormat::OpenGLES);
    const Desk desk;
    cr_assert(desk.host->context()->isOpenGLES());
    desk.checkBlock(1);
    desk.move({120, 80});
    cr_assert(desk.picture().pixel(120, 80) != red);
}

Test(qt, it_shows_the_same_and_leaks_nothing_when_docked_again) {
    qputenv("QT_SCALE_FACTOR", "1");
    const Desk desk;
    const int buffers = desk.bufferCount();
    for (const bool floating : {true, false}) {
        const int contexts = desk.host->contexts;
        desk.dock->setFloating(floating);
        desk.settle();
        cr_assert(desk.host->contexts > contexts, "Qt has replaced the context");
        desk.checkBlock(1);
    }
    cr_assert(desk.bufferCount() == buffers, "%d for %d", desk.bufferCount(), buffers);

    desk.host->setFixedSize(300, 160);
    desk.host->window()->adjustSize();
    desk.settle();
    desk.checkBlock(1);
    QTest::mouseClick(desk.host, Qt::LeftButton, {}, {198, 80});
    cr_assert(desk.holdsBlock(lam_context_selection(desk.context)));
}

Test(qt, two_widgets_share_a_selection_but_not_a_camera_and_the_host_paints_over_one) {
    qputenv("QT_SCALE_FACTOR", "1");
    Desk desk;
    auto *second = new LaminaWidget(desk.context);
    second->setFixedSize(200, 160);
    desk.window.setCentralWidget(second);
    desk.settle();
    cr_assert(QTest::qWaitFor([&] { return !lam_view_is_stale(second->view()); }, 60000));
    const lam_camera *camera = lam_view_camera(second->view());
    const double height = lam_camera_height(camera);
    QWheelEvent wheel({100, 80}, {}, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(second, &wheel);
    cr_near(lam_camera_height(camera), height / (1.15 * 1.15), 1e-9);
    desk.settle();
    desk.checkBlock(1);

    desk.host->badge = {0, 0, 20, 20};
    QTest::mouseClick(second, Qt::LeftButton);
    desk.settle();
    const QImage image = desk.picture();
    cr_assert(qBlue(image.pixel(120, 80)) > qRed(image.pixel(120, 80)), "selected is blue");
    cr_assert(image.pixel(10, 10) == 0xFF00FF00 && image.pixel(30, 10) == white);

    cr_ok(lam_controller_run(desk.host->controller(), desk.host->view(), LAM_COMMAND_FIT));
    desk.settle();
    cr_assert(desk.picture().pixel(30, 80) != white, "a command from outside is animated too");
}

Test(qt, a_tool_that_takes_the_focus_away_has_its_drag_called_off) {
    qputenv("QT_SCALE_FACTOR", "1");
    std::vector<lam_pointer_action> actions;
    const Desk desk;
    lamina::Callback<bool(const lam_pointer_event *, void *)> tool([&](const auto &event) {
        actions.push_back(event.action);
        QFocusEvent lost(QEvent::FocusOut);
        if (event.action == LAM_POINTER_PRESS)
            QApplication::sendEvent(desk.host, &lost);
        return true;
    });
    lamina::call<lam_controller_add_tool>(desk.host->controller(),
                                          {.pointer = tool.function(), .user = &tool});
    QTest::mousePress(desk.host, Qt::LeftButton);
    lam_controller_remove_tool(desk.host->controller(), &tool);
    cr_assert((actions == std::vector{LAM_POINTER_PRESS, LAM_POINTER_CANCEL}));
}
