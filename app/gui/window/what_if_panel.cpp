#include "gui/window/what_if_panel.h"

#include "gui/language.h"
#include "gui/widgets/table_model.h"
#include "gui/widgets/table_view.h"
#include "project/what_if.h"

namespace clustertune::gui {

WhatIfPanel::WhatIfPanel(Session& session) : QDockWidget(tr("What the what-if changes")) {
    setObjectName(QStringLiteral("what-if-effects"));
    // It comes and goes with the what-ifs.
    setFeatures(DockWidgetMovable | DockWidgetFloatable);
    toggleViewAction()->setVisible(false);
    auto* model = new TableModel;
    auto* table = new TableView(model, windowTitle());
    table->wrapAllColumns();
    setWidget(table);
    connect(&session, &Session::evaluated, this, [this, &session, model] {
        const std::vector<Difference> effects = whatIfEffects(*session.evaluation());
        model->setTable({});
        m_objects = mapped(effects, &Difference::objects);
        model->setTable(whatIfTable(effects, translate));
    });
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this, &session, table] {
        std::vector<ObjectId> objects;
        for (const int row : table->selectedRowNumbers())
            append(objects, m_objects.at(row));
        session.selection().select(std::move(objects));
    });
}

} // namespace clustertune::gui
