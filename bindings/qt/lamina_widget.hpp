// A view of a Lamina context in a Qt 6 widget, with navigation and selection. It needs no moc.
// Add lamina_widget.cpp to your program, with C++20 and Qt's OpenGLWidgets module.
#pragma once
#include <lamina/lamina.hpp>

#include <QOpenGLWidget>
#include <QTimer>

class LaminaWidget : public QOpenGLWidget {
  public:
    // Call it before making the QApplication. A window shares the contexts of its widgets, and on
    // macOS and some Wayland desktops it otherwise gets one of a kind that cannot.
    static void
    setDefaultFormat(QSurfaceFormat::RenderableType type = QT_CONFIG(opengles2)
                                                               ? QSurfaceFormat::OpenGLES
                                                               : QSurfaceFormat::OpenGL);

    // The widget frames the scene when it is first shown, and repaints by itself after any change.
    // This may throw a lamina::Error. Later failures, in painting and in events, go to qWarning().
    explicit LaminaWidget(lam_context *context, QWidget *parent = nullptr);
    ~LaminaWidget() override;

    // Both are the widget's, and last as long as it does.
    lam_view *view() const {
        return m_view;
    }
    lam_controller *controller() const {
        return m_controller;
    }

    QSize sizeHint() const override {
        return {640, 480};
    }

  protected:
    void initializeGL() override;
    void paintGL() override;
    bool event(QEvent *event) override;

  private:
    void releaseDriver();
    void followFramebuffer();
    void drawFrame();
    void sendPointer(lam_pointer_event event);
    bool sendKey(const QKeyEvent &event);
    void send(const std::function<void()> &event);

    lamina::View m_view;
    lamina::Controller m_controller;
    // These two last as long as one OpenGL context.
    lamina::Driver m_driver;
    lamina::Target m_target;
    QMetaObject::Connection m_contextWatch;
    GLuint m_framebuffer = 0;
    QTimer m_nextTick;
    uint64_t m_economies = 0;
    bool m_framed = false;
    bool m_painting = false;
    bool m_sending = false, m_interrupted = false;
};
