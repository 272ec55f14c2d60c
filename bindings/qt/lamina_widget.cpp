#include "lamina_widget.hpp"

#include <QKeyEvent>
#include <QOpenGLContext>

#include <cmath>

namespace {

using lamina::call;
using lamina::make;

constexpr double frameBudgetMs = 33;

// Qt lets no exception pass through its event loop.
template <class Work> bool succeeds(const Work &work) {
    try {
        work();
        return true;
    } catch (const std::exception &failure) {
        qWarning("Lamina: %s", failure.what());
        return false;
    }
}

lam_opengl_function loadFunction(void *context, const char *name) {
    return static_cast<QOpenGLContext *>(context)->getProcAddress(name);
}

QSurfaceFormat leastFormat(QSurfaceFormat::RenderableType type) {
    const bool isEs = type == QSurfaceFormat::OpenGLES;
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    format.setRenderableType(type);
    format.setVersion(3, isEs ? 0 : 3);
    format.setProfile(isEs ? QSurfaceFormat::NoProfile : QSurfaceFormat::CoreProfile);
    return format;
}

// Some drivers give no more than is asked for, and Lamina is quicker with more. Others give nothing
// if asked for too much. The context must be of the window's kind, which is the default one.
QSurfaceFormat bestFormat() {
    QOpenGLContext probe;
    if (probe.create() && probe.isOpenGLES())
        return leastFormat(QSurfaceFormat::OpenGLES);
    QSurfaceFormat format = leastFormat(QSurfaceFormat::OpenGL);
    for (const int minor : {5, 3}) {
        format.setVersion(4, minor);
        probe.setFormat(format);
        if (probe.create() && probe.format().version() >= format.version())
            return format;
    }
    return leastFormat(QSurfaceFormat::OpenGL);
}

uint32_t modifiersOf(const QInputEvent &event) {
    const Qt::KeyboardModifiers held = event.modifiers();
    return (held.testFlag(Qt::ShiftModifier) ? LAM_MODIFIER_SHIFT : 0) |
           (held.testFlag(Qt::ControlModifier) ? LAM_MODIFIER_CONTROL : 0) |
           (held.testFlag(Qt::AltModifier) ? LAM_MODIFIER_ALT : 0);
}

lam_button buttonOf(const QSinglePointEvent &event) {
    switch (event.button()) {
    case Qt::LeftButton:
        return LAM_BUTTON_LEFT;
    case Qt::MiddleButton:
        return LAM_BUTTON_MIDDLE;
    case Qt::RightButton:
        return LAM_BUTTON_RIGHT;
    default:
        return LAM_BUTTON_NONE;
    }
}

lam_pointer_event translate(const QEvent *event, lam_pointer_action action) {
    const auto &point = *static_cast<const QSinglePointEvent *>(event);
    const int eighths =
        action == LAM_POINTER_WHEEL ? static_cast<const QWheelEvent &>(point).angleDelta().y() : 0;
    return {.action = action,
            .button = buttonOf(point),
            .modifiers = modifiersOf(point),
            .x = point.position().x(),
            .y = point.position().y(),
            .wheel = eighths / double{QWheelEvent::DefaultDeltasPerStep}};
}

// Qt's codes below Key_Escape are the upper-case Unicode characters.
uint32_t keyOf(const QKeyEvent &event) {
    if (event.key() == Qt::Key_Tab || event.key() == Qt::Key_Backtab)
        return LAM_KEY_TAB;
    if (event.key() == Qt::Key_Escape)
        return LAM_KEY_ESCAPE;
    return event.key() < Qt::Key_Escape ? QChar::toLower(static_cast<char32_t>(event.key())) : 0;
}

} // namespace

void LaminaWidget::setDefaultFormat(QSurfaceFormat::RenderableType type) {
    QSurfaceFormat::setDefaultFormat(leastFormat(type));
}

LaminaWidget::LaminaWidget(lam_context *context, QWidget *parent)
    : QOpenGLWidget(parent), m_view(make<lam_view_create>(lam_context_scene(context), nullptr)),
      m_controller(make<lam_controller_create>(context, nullptr)) {
    setFormat(bestFormat());
    setUpdateBehavior(PartialUpdate); // Qt need not clear what Lamina paints over.
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    m_nextTick.setSingleShot(true);
    m_nextTick.callOnTimeout(this, [this] { update(); });

    call<lam_view_set_frame_budget>(m_view, frameBudgetMs);
    const auto repaintSoon = [](const lam_stale_event * /*event*/, void *user) {
        auto *self = static_cast<LaminaWidget *>(user);
        if (!self->m_painting)
            self->update();
    };
    lam_view_set_stale_callback(m_view, repaintSoon, this);
}

LaminaWidget::~LaminaWidget() {
    m_controller.reset();
    m_view.reset();
    releaseDriver();
}

// Qt gives the widget a new context whenever it moves to another window, as a dock does.
void LaminaWidget::initializeGL() {
    m_contextWatch =
        connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, [this] { releaseDriver(); });
    succeeds([this] {
        m_driver = make<lam_opengl_driver_create>({.loader = loadFunction, .user = context()});
    });
}

// The context shares its buffers and textures with the window's, so they would outlive it if the
// driver only forgot them. The view, its camera and the scene are untouched.
void LaminaWidget::releaseDriver() {
    disconnect(m_contextWatch);
    makeCurrent();
    m_target.reset();
    m_driver.reset();
    doneCurrent();
}

// Qt replaces its framebuffer when the size or the pixel ratio changes.
void LaminaWidget::followFramebuffer() {
    const QSize pixels = size() * devicePixelRatio();
    const lam_rect known = lam_target_rect(m_target);
    if (pixels == QSize(known.width, known.height) && m_framebuffer == defaultFramebufferObject())
        return;
    m_framebuffer = defaultFramebufferObject();
    const lam_opengl_framebuffer surface = {.struct_size = sizeof surface,
                                            .framebuffer = m_framebuffer};
    const lam_target_desc desc = {.width = pixels.width(),
                                  .height = pixels.height(),
                                  .surface_name = LAM_OPENGL_FRAMEBUFFER,
                                  .surface = &surface};
    if (m_target)
        call<lam_target_configure>(m_target, desc);
    else
        m_target = make<lam_target_create>(m_driver, desc);
}

void LaminaWidget::drawFrame() {
    followFramebuffer();
    call<lam_view_set_target>(m_view, m_target);
    call<lam_view_set_pixel_ratio>(m_view, devicePixelRatio());
    if (!std::exchange(m_framed, true))
        call<lam_view_fit>(m_view, 0.1);
    call<lam_controller_tick>(m_controller, lam_clock());
    call<lam_view_redraw>(m_view);
    lam_frame_stats stats = {.struct_size = sizeof stats};
    call<lam_view_get_stats>(m_view, &stats);
    if (stats.economies & ~std::exchange(m_economies, stats.economies))
        qWarning("Lamina: the GPU has no room for all of the view's effects, so some are left out");
}

void LaminaWidget::paintGL() {
    m_painting = true;
    const bool drawn = m_driver && succeeds([this] { drawFrame(); });
    m_painting = false;
    const double seconds = lam_controller_timeout(m_controller);
    if (drawn && std::isfinite(seconds))
        m_nextTick.start(static_cast<int>(std::ceil(1000 * seconds)));
}

bool LaminaWidget::event(QEvent *event) {
    switch (event->type()) {
    case QEvent::MouseMove:
        sendPointer(translate(event, LAM_POINTER_MOVE));
        return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        sendPointer(translate(event, LAM_POINTER_PRESS));
        return true;
    case QEvent::MouseButtonRelease:
        sendPointer(translate(event, LAM_POINTER_RELEASE));
        return true;
    case QEvent::Wheel:
        sendPointer(translate(event, LAM_POINTER_WHEEL));
        return true;
    case QEvent::Leave:
        sendPointer({.action = LAM_POINTER_LEAVE});
        break;
    case QEvent::FocusOut:
        sendPointer({.action = LAM_POINTER_CANCEL});
        break;
    case QEvent::KeyPress:
        if (sendKey(*static_cast<QKeyEvent *>(event)))
            return true;
        break;
    default:
        break;
    }
    return QOpenGLWidget::event(event);
}

void LaminaWidget::sendPointer(lam_pointer_event event) {
    if (!m_target)
        return;
    // A tool that moves the focus or opens a dialog brings events within its own. Any drag is then
    // over, since its release may go elsewhere.
    if (m_sending) {
        m_interrupted = true;
        return;
    }
    event.x *= devicePixelRatio();
    event.y *= devicePixelRatio();
    event.target = m_target;
    send([&] { call<lam_controller_pointer>(m_controller, event); });
}

void LaminaWidget::send(const std::function<void()> &event) {
    m_sending = true;
    succeeds(event);
    if (std::exchange(m_interrupted, false))
        succeeds([this] {
            call<lam_controller_pointer>(m_controller,
                                         {.action = LAM_POINTER_CANCEL, .target = m_target});
        });
    m_sending = false;
}

bool LaminaWidget::sendKey(const QKeyEvent &event) {
    const uint32_t key = keyOf(event);
    // With the pointer elsewhere there is nothing to step through, so Tab moves the focus.
    if (m_sending || key == 0 || (key == LAM_KEY_TAB && !underMouse()))
        return false;
    bool taken = false;
    send([&] {
        taken = lamina::get<lam_controller_key>(m_controller,
                                                {.key = key, .modifiers = modifiersOf(event)});
    });
    return taken;
}
