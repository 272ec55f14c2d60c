// The modeller's window. Each command first models, which may fail, and only then shows the result.
#pragma once
#include "lamina_occt_object.hpp"
#include "lamina_widget.hpp"
#include "sketch.hpp"

#include <QLineEdit>
#include <QMainWindow>

class Modeller : public QMainWindow {
  public:
    Modeller();
    ~Modeller() override;

    [[nodiscard]] lam_context *context() const {
        return m_context;
    }
    [[nodiscard]] LaminaWidget *viewer() const {
        return m_viewer;
    }
    [[nodiscard]] const lamina::OcctObject &solid() const {
        return m_solid;
    }

  private:
    enum class Stage { Start, Drawing, Sketched, Extruded, Assembled };

    void beginSketch();
    void extrude();
    void fillet();
    void paint();
    void assemble();
    void setSize();

    bool handlePointer(const lam_pointer_event &event);
    void draw(const lam_pointer_event &event);
    void openEditor(Size size);
    void turnTo(const gp_Dir &toEye, const gp_Dir &up);

    void addCommand(const char *name, Qt::Key key, Stage first, Stage last,
                    void (Modeller::*command)());
    void attempt(void (Modeller::*command)());
    void enter(Stage stage);

    Design m_design;
    Stage m_stage = Stage::Start;
    std::optional<gp_Pnt2d> m_firstCorner;
    Size m_edited = Width;
    size_t m_paintCount = 0;

    lamina::Context m_context;
    lamina::Object m_part; // Holds the solid and its sketch.
    lamina::OcctObject m_solid;
    std::optional<Sketch> m_sketch;
    lamina::Callback<bool(const lam_pointer_event *, void *)> m_tool;

    LaminaWidget *m_viewer;
    QLineEdit *m_editor;
    QToolBar *m_commands;
    std::vector<std::function<void()>> m_enablers;
};
