#pragma once

#include "base/finding.h"

#include <QDockWidget>

namespace clustertune::gui {

/// The findings and assumptions of the page on screen.
class FindingsPanel : public QDockWidget {
    Q_OBJECT

public:
    FindingsPanel();

    void present(Findings findings);

signals:
    void objectsChosen(const std::vector<clustertune::ObjectId>& objects);
    /// By a double click or Return on a finding that has some.
    void objectsWanted();

private:
    class Model;

    Model* m_model;
};

} // namespace clustertune::gui
