// Usage: lamina-qt [FILE]
// Shows a model in a dock widget, which can be floated and docked again, and lists the selection.
#include "lamina_widget.hpp"

#include <lamina/exchange.h>

#include <QApplication>
#include <QDockWidget>
#include <QListWidget>
#include <QMainWindow>

#include <memory>

namespace {

bool displayFile(lam_context *context, const char *path) {
    lam_model *model = nullptr;
    const bool failed = lam_model_read(path, nullptr, &model) ||
                        lam_context_display(context, lam_model_root(model));
    lam_model_destroy(model);
    return !failed;
}

bool displayRings(lam_context *context) {
    lam_shape *torus = nullptr;
    bool failed = lam_shape_create_torus(30, 7, nullptr, &torus);
    double z = 0;
    for (const char *metal : {"steel", "brass", "copper"}) {
        lam_object *ring = nullptr;
        failed = failed || lam_context_display_shape(context, torus, &ring) ||
                 lam_object_set_name(ring, metal) ||
                 lam_object_set_material(ring, lam_material_named(metal)) ||
                 lam_object_set_transform(ring, lam_transform_translation({0, 0, z}));
        z += 18;
    }
    lam_shape_unref(torus);
    return !failed;
}

void listSelection(const lam_selection_event *event, void *user) {
    auto *list = static_cast<QListWidget *>(user);
    list->clear();
    const lam_owner *owners = nullptr;
    const size_t count = lam_selection_owners(event->selection, &owners);
    for (size_t i = 0; i < count; i++)
        list->addItem(lam_object_name(lam_context_owner_object(event->context, owners[i])));
}

} // namespace

int main(int argc, char **argv) {
    const QApplication application(argc, argv);
    QMainWindow window;
    auto *list = new QListWidget;
    list->setMaximumWidth(240);
    window.setCentralWidget(list);

    lam_context *context = nullptr;
    const bool ready =
        lam_context_create(nullptr, &context) == LAM_OK &&
        (argc > 1 ? displayFile(context, argv[1]) : displayRings(context)) &&
        lam_selection_add_callback(lam_context_selection(context), listSelection, list) == LAM_OK;
    // A context and its views may be destroyed in any order.
    const std::unique_ptr<lam_context, void (*)(lam_context *)> owner(context, lam_context_destroy);
    if (!ready) {
        qCritical("%s", lam_error_message());
        return 1;
    }

    auto *dock = new QDockWidget("Model");
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetFloatable);
    dock->setWidget(new LaminaWidget(context));
    window.addDockWidget(Qt::RightDockWidgetArea, dock);
    window.show();
    return QApplication::exec();
}
