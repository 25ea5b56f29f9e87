#include "support/test.h"
#include "topology/node_source.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    clustertune::prepareTopologyLibrary();
    const QCoreApplication application(argc, argv);
    return clustertune::tests::runTests(argc, argv);
}
