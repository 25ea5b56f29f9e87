#include "support/test.h"
#include "topology/node_source.h"

#include <QApplication>

int main(int argc, char** argv) {
    clustertune::prepareTopologyLibrary();
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    return clustertune::tests::runTests(argc, argv);
}
