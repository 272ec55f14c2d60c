// Usage: lamina-qt [FILE]
// Shows a model in a dock widget, which can be floated and docked again, and lists the selection.
#include "lamina_widget.hpp"

#include <QApplication>
#include <QDockWidget>
#include <QListWidget>
#include <QMainWindow>

namespace {

using lamina::call;
using lamina::make;

void displayFile(lam_context *context, const char *path) {
    const lamina::Model model = make<lam_model_read>(path, nullptr);
    call<lam_context_display>(context, lam_model_root(model));
}

void displayRings(lam_context *context) {
    const lamina::Shape torus = make<lam_shape_create_torus>(30, 7, nullptr);
    double z = 0;
    for (const char *metal : {"steel", "brass", "copper"}) {
        lam_object *ring = lamina::get<lam_context_display_shape>(context, torus);
        call<lam_object_set_name>(ring, metal);
        call<lam_object_set_material>(ring, lam_material_named(metal));
        call<lam_object_set_transform>(ring, lam_transform_translation({0, 0, z}));
        z += 18;
    }
}

} // namespace

int main(int argc, char **argv) try {
    LaminaWidget::setDefaultFormat();
    const QApplication application(argc, argv);
    QMainWindow window;
    auto *list = new QListWidget;
    list->setMaximumWidth(240);
    window.setCentralWidget(list);

    lamina::Callback<lam_selection_callback> listSelection(
        [list](const lam_selection_event &event) {
            list->clear();
            for (const lam_owner &owner : lamina::owners(event.selection))
                list->addItem(lam_object_name(lam_context_owner_object(event.context, owner)));
        });
    // A context and its views may be destroyed in any order.
    const lamina::Context context = make<lam_context_create>(nullptr);
    call<lam_selection_add_callback>(lam_context_selection(context), listSelection.function(),
                                     &listSelection);
    if (argc > 1)
        displayFile(context, argv[1]);
    else
        displayRings(context);

    auto *dock = new QDockWidget("Model");
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetFloatable);
    dock->setWidget(new LaminaWidget(context));
    window.addDockWidget(Qt::RightDockWidgetArea, dock);
    window.show();
    return QApplication::exec();
} catch (const lamina::Error &error) {
    qCritical("%s", error.what());
    return 1;
}
