#include "gui/window/findings_panel.h"

#include "gui/language.h"
#include "gui/widgets/table_model.h"
#include "gui/widgets/table_view.h"
#include "picture/theme.h"

#include <QHeaderView>

namespace clustertune::gui {
namespace {

class FindingsModel : public TableModel {
public:
    const Finding& at(int row) const { return m_findings.at(row); }

    void setFindings(Findings findings) {
        setTable({});
        m_findings = std::move(findings);
        const auto cells = [](const Finding& finding) {
            return std::vector{toQt(findingLabel(finding)).toStdString(), toQt(finding.withFix()).toStdString()};
        };
        setTable({{{msg("Kind")}, {msg("Finding")}}, mapped(m_findings, cells)});
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (index.isValid() && role == Qt::ToolTipRole)
            return toQt(at(index.row()).code);
        if (index.column() == 0 && role == Qt::DecorationRole)
            return colourOf(at(index.row()));
        return TableModel::data(index, role);
    }

private:
    static QColor colourOf(const Finding& finding) {
        if (finding.severity == Severity::Note)
            return finding.isAssumption() ? colours::grey : colours::blue;
        return finding.severity == Severity::Error ? colours::vermilion : colours::orange;
    }

    Findings m_findings;
};

} // namespace

FindingsPanel::FindingsPanel(Session& session) : QDockWidget(tr("Findings and assumptions")) {
    setObjectName(QStringLiteral("findings"));
    auto* model = new FindingsModel;
    auto* table = new TableView(model, windowTitle());
    table->horizontalHeader()->hide();
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->setIconSize({8, 14});
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 6);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(table);

    connect(&session, &Session::evaluated, this, [&session, model, table] {
        model->setFindings(session.evaluation()->findings());
        table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    });
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [&session, model, table] {
        std::vector<ObjectId> objects;
        for (const int row : table->selectedRowNumbers())
            append(objects, model->at(row).objects);
        session.selection().select(std::move(objects));
    });
}

} // namespace clustertune::gui
