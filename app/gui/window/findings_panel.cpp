#include "gui/window/findings_panel.h"

#include "gui/language.h"
#include "gui/widgets/table_model.h"
#include "gui/widgets/table_view.h"
#include "picture/theme.h"

#include <QHeaderView>

namespace clustertune::gui {

class FindingsPanel::Model : public TableModel {
public:
    const Finding& at(int row) const { return m_findings.at(row); }

    void setFindings(Findings findings) {
        setTable({});
        m_findings = std::move(findings);
        const auto cells = [](const Finding& finding) {
            const Message corrected = finding.correction ? msg("In place of line {line}: {text}")
                                                               .with("line", finding.correction->place.line)
                                                               .with("text", finding.correction->text)
                                                         : Message();
            return std::vector{toQt(findingLabel(finding)).toStdString(),
                               toQt(Message::joined({finding.withFix(), corrected}, "\n")).toStdString()};
        };
        setTable({{{msg("Kind")}, {msg("Finding")}}, mapped(m_findings, cells)});
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (index.column() == 0 && role == Qt::ToolTipRole)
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

FindingsPanel::FindingsPanel() : QDockWidget(tr("Findings and assumptions")), m_model(new Model) {
    setObjectName(QStringLiteral("findings"));
    auto* table = new TableView(m_model, windowTitle());
    table->horizontalHeader()->hide();
    table->setIconSize({8, 14});
    table->wrapLastColumn();
    setWidget(table);
    connect(table, &QAbstractItemView::activated, this, [this](const QModelIndex& cell) {
        if (const std::vector<ObjectId> objects = m_model->at(cell.row()).objects; !objects.empty()) {
            emit objectsChosen(objects);
            emit objectsWanted();
        }
    });
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this, table] {
        std::vector<ObjectId> objects;
        for (const int row : table->selectedRowNumbers())
            append(objects, m_model->at(row).objects);
        emit objectsChosen(objects);
    });
}

void FindingsPanel::present(Findings findings) {
    m_model->setFindings(std::move(findings));
}

} // namespace clustertune::gui
