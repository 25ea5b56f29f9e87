#pragma once

#include "gui/project_page.h"
#include "gui/widgets/file_view.h"
#include "gui/widgets/picture_view.h"
#include "gui/widgets/plot_view.h"
#include "gui/widgets/table_model.h"
#include "gui/widgets/table_view.h"

#include <QProgressBar>

namespace clustertune::gui {

/// One view of the selected candidate, above the table of all and the memory that it takes.
class HplPane : public Pane {
    Q_OBJECT

public:
    /// `tabs` chooses the view.
    HplPane(Session& session, const QTabBar* tabs);

    static QStringList viewTitles();
    void present(const Evaluation& evaluation, const Evaluation* other) override;

private:
    QWidget* makeViews(const QTabBar* tabs);
    void presentCandidate();
    void adopt(const QModelIndex& row);

    Session& m_session;
    QWidget* m_content = new QWidget;
    QLabel* m_whyNone;
    PlotView* m_bySize = new PlotView;
    PlotView* m_byNodes = new PlotView;
    PictureView* m_grid;
    TableModel* m_reasons = new TableModel;
    FileView* m_file = new FileView;
    TableModel* m_candidates = new TableModel;
    TableView* m_table;
    QLabel* m_memoryText;
    QProgressBar* m_memory = new QProgressBar;
    std::shared_ptr<const HplStudy> m_study;
    QString m_otherFile;
};

} // namespace clustertune::gui
