// Usage: lamina-modeller
// A small parametric modeller in Qt, with Open CASCADE as its kernel and Lamina in the place of
// AIS. The status bar says what to do next.
#include "modeller.hpp"

#include <QApplication>

int main(int argc, char **argv) try {
    LaminaWidget::setDefaultFormat();
    const QApplication application(argc, argv);
    Modeller modeller;
    modeller.show();
    return QApplication::exec();
} catch (const lamina::Error &error) {
    qCritical("%s", error.what());
    return 1;
}
