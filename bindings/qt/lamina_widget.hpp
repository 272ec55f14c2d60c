// A view of a Lamina context in a Qt 6 widget, with navigation and selection. It needs no moc.
#pragma once
#include <lamina/lamina.h>

#include <QOpenGLWidget>
#include <QTimer>

class LaminaWidget : public QOpenGLWidget {
  public:
    // The widget frames the scene when it is first shown, and repaints by itself after any change.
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
    lam_status followFramebuffer();
    void sendPointer(lam_pointer_event event);
    bool sendKey(const QKeyEvent &event);

    lam_view *m_view = nullptr;
    lam_controller *m_controller = nullptr;
    // These two last as long as one OpenGL context.
    lam_driver *m_driver = nullptr;
    lam_target *m_target = nullptr;
    QMetaObject::Connection m_contextWatch;
    GLuint m_framebuffer = 0;
    QTimer m_nextTick;
    bool m_framed = false;
    bool m_painting = false;
};
