#include "modeller.hpp"

#include <Standard_Failure.hxx>
#include <TopoDS.hxx>

#include <QDoubleValidator>
#include <QStatusBar>
#include <QToolBar>

#include <algorithm>
#include <cmath>

using lamina::call, lamina::make;

Modeller::Modeller()
    : m_context(make<lam_context_create>(nullptr)), m_part(make<lam_object_create_group>()),
      m_solid(Design::wedge()), m_tool([this](const auto &event) { return handlePointer(event); }),
      m_viewer(new LaminaWidget(m_context)), m_editor(new QLineEdit(m_viewer)),
      m_commands(addToolBar("Commands")) {
    call<lam_object_add_child>(m_part, m_solid);
    call<lam_context_display>(m_context, m_part);
    lam_object_set_selection_modes(m_solid, LAM_SELECT_FACES | LAM_SELECT_EDGES);
    call<lam_controller_add_tool>(m_viewer->controller(),
                                  {.pointer = m_tool.function(), .user = &m_tool});
    lam_controller_set_text_dragging(m_viewer->controller(), true, nullptr, nullptr);

    addCommand("Sketch", Qt::Key_S, Stage::Start, Stage::Start, &Modeller::beginSketch);
    addCommand("Extrude", Qt::Key_E, Stage::Sketched, Stage::Sketched, &Modeller::extrude);
    addCommand("Fillet", Qt::Key_R, Stage::Extruded, Stage::Assembled, &Modeller::fillet);
    addCommand("Paint", Qt::Key_P, Stage::Start, Stage::Assembled, &Modeller::paint);
    addCommand("Assemble", Qt::Key_A, Stage::Extruded, Stage::Extruded, &Modeller::assemble);

    m_editor->hide();
    m_editor->setFixedWidth(64);
    m_editor->setValidator(new QDoubleValidator(0.1, 1000, 2, m_editor));
    connect(m_editor, &QLineEdit::returnPressed, this, [this] { attempt(&Modeller::setSize); });
    connect(m_editor, &QLineEdit::editingFinished, m_editor, &QWidget::hide);
    m_editor->addAction("Cancel", Qt::Key_Escape, m_editor, &QWidget::hide);

    setWindowTitle("Modeller");
    setCentralWidget(m_viewer);
    resize(800, 600);
    enter(Stage::Start);
}

// The viewer's controller calls the tool, so it must go first.
Modeller::~Modeller() {
    delete m_viewer;
}

void Modeller::beginSketch() {
    const std::vector<TopoDS_Shape> faces = m_solid.selected(m_context, TopAbs_FACE);
    if (faces.size() != 1)
        throw std::runtime_error("Select one face to sketch on");
    const gp_Ax3 plane = m_design.boss.plane = planeOf(TopoDS::Face(faces[0]));
    m_sketch.emplace(m_part, plane);
    lam_selection_clear(lam_context_selection(m_context));
    lam_selection_clear(lam_context_hover(m_context));
    turnTo(plane.Direction(), plane.YDirection());
    enter(Stage::Drawing);
}

void Modeller::extrude() {
    Boss boss = m_design.boss;
    boss.sizes[Depth] = 20;
    m_solid.follow(*boss.addTo(m_solid.shape()));
    m_design.boss = boss;
    m_sketch->close();
    m_sketch->show(boss);
    turnTo({1, -1, 1}, gp::DZ());
    enter(Stage::Extruded);
}

void Modeller::fillet() {
    const Fillet fillet = {m_solid.shape(), m_solid.selected(m_context, TopAbs_EDGE)};
    if (fillet.edges.empty())
        throw std::runtime_error("Select the edges to fillet");
    m_solid.follow(*fillet.addTo(m_solid.shape()));
    m_design.fillets.push_back(fillet);
}

void Modeller::paint() {
    const std::vector<TopoDS_Shape> faces = m_solid.selected(m_context, TopAbs_FACE);
    if (faces.empty())
        throw std::runtime_error("Select the faces to paint");
    static constexpr std::array paints = {Quantity_NOC_INDIANRED, Quantity_NOC_PALEGREEN3,
                                          Quantity_NOC_PLUM};
    for (const TopoDS_Shape &face : faces)
        m_solid.setColor(face, paints[m_paintCount % paints.size()]);
    m_paintCount++;
    lam_selection_clear(lam_context_selection(m_context));
}

void Modeller::assemble() {
    const lamina::Object assembly = make<lam_object_create_group>();
    gp_Trsf turned;
    turned.SetRotation({{80, 120, 0}, gp::DZ()}, M_PI / 2);
    for (const gp_Trsf &place : {gp_Trsf(), turned}) {
        const lamina::Object occurrence = make<lam_object_create_live_instance>(m_part);
        call<lam_object_set_transform>(occurrence, lamina::toTransform(place));
        call<lam_object_add_child>(assembly, occurrence);
    }
    call<lam_context_erase>(m_context, m_part);
    call<lam_context_display>(m_context, assembly);
    turnTo({1, -1, 1}, gp::DZ());
    enter(Stage::Assembled);
}

// The solid is built again from scratch. Its selection, colours and occurrences follow unasked.
void Modeller::setSize() {
    Design design = m_design;
    design.boss.sizes[m_edited] = locale().toDouble(m_editor->text());
    if (m_stage >= Stage::Extruded)
        m_solid.setShape(design.build());
    else
        design.boss.check();
    m_design = design;
    m_sketch->show(design.boss);
}

// Taking clicks, and not presses, leaves drags to navigation.
bool Modeller::handlePointer(const lam_pointer_event &event) {
    const bool isClick = event.action == LAM_POINTER_CLICK && event.button == LAM_BUTTON_LEFT;
    if (m_stage == Stage::Drawing && (isClick || event.action == LAM_POINTER_MOVE)) {
        draw(event);
        return true;
    }
    const auto size = isClick && m_sketch ? m_sketch->sizeOf(event.hit->object) : std::nullopt;
    if (size)
        openEditor(*size);
    return size.has_value();
}

void Modeller::draw(const lam_pointer_event &event) {
    const std::optional<gp_Pnt2d> point = m_sketch->snap(event, m_solid);
    const bool isClick = event.action == LAM_POINTER_CLICK;
    if (point && m_firstCorner && m_design.boss.span(*m_firstCorner, *point)) {
        m_sketch->show(m_design.boss);
        if (isClick) {
            m_sketch->hideCursor();
            enter(Stage::Sketched);
        }
    } else if (isClick && !m_firstCorner) {
        m_firstCorner = point;
    }
}

void Modeller::openEditor(Size size) {
    m_edited = size;
    m_editor->setText(locale().toString(std::round(m_design.boss.sizes[size] * 100) / 100));
    m_editor->selectAll();
    m_editor->show();
    m_editor->move(m_viewer->mapFromGlobal(QCursor::pos()) - m_editor->rect().center());
    m_editor->setFocus();
}

void Modeller::turnTo(const gp_Dir &toEye, const gp_Dir &up) {
    call<lam_controller_turn>(m_viewer->controller(), m_viewer->view(), lamina::toVec3(toEye),
                              lamina::toVec3(up));
}

void Modeller::addCommand(const char *name, Qt::Key key, Stage first, Stage last,
                          void (Modeller::*command)()) {
    QAction *action = m_commands->addAction(QString("%1 (%2)").arg(name).arg(QChar(key)), key, this,
                                            [this, command] { attempt(command); });
    m_enablers.emplace_back([=, this] { action->setEnabled(first <= m_stage && m_stage <= last); });
}

void Modeller::attempt(void (Modeller::*command)()) {
    try {
        (this->*command)();
        enter(m_stage);
    } catch (const Standard_Failure &failure) {
        statusBar()->showMessage(QString("Open CASCADE failed: ") + failure.GetMessageString());
    } catch (const std::exception &failure) {
        statusBar()->showMessage(failure.what());
    }
}

void Modeller::enter(Stage stage) {
    static constexpr std::array hints = {
        "Select a face, and sketch on it", "Click two corners of a rectangle",
        "Click a dimension to change it, or drag it. Then extrude",
        "Fillet edges, paint faces, change dimensions, or assemble",
        "Edit either occurrence, and both follow"};
    m_stage = stage;
    statusBar()->showMessage(hints.at(static_cast<size_t>(stage)));
    for (const auto &enable : m_enablers)
        enable();
}
