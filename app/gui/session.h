#pragma once

#include "gui/selection.h"
#include "project/evaluation.h"

#include <QThreadPool>

namespace clustertune::gui {

/// The window's one project. Every change is evaluated off the UI thread, and cancels the work for the change before.
/// A change that fails is taken back, so evaluation() always holds the last good result.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Catalogue catalogue);
    ~Session() override;

    const Catalogue& catalogue() const { return m_catalogue; }
    Selection& selection() { return m_selection; }
    /// Null until the first node is open.
    const Evaluation* evaluation() const { return m_evaluation.get(); }
    /// With the changes that are still being evaluated.
    const Project& project() const { return m_wanted; }
    bool isBusy() const { return m_busy; }

    /// A NODE or PROJECT argument, as on the command line.
    void open(const std::string& argument);
    void openFile(const std::filesystem::path& path);
    void change(std::string_view flag, const QString& text);
    /// Waits for the evaluation in progress, so that the files show the latest change.
    void exportTo(const std::filesystem::path& folder);

signals:
    /// Asks fields that are still being typed in to hand over their text.
    void finishEditing();
    void evaluated();
    void failed(const QString& reason);
    /// With an empty text when the work is over.
    void progressed(const QString& stage);
    void exported(const QString& report);

private:
    struct Outcome;

    void startEvaluation();
    void finishEvaluation(const Outcome& outcome);

    Catalogue m_catalogue;
    Selection m_selection;
    Project m_wanted;
    std::function<NodeSource()> m_opening;
    std::optional<std::filesystem::path> m_exportWhenDone;
    std::shared_ptr<const Evaluation> m_evaluation;
    std::stop_source m_stop;
    bool m_busy = false;
    QThreadPool m_worker; ///< Last, so that it ends before what its tasks use.
};

} // namespace clustertune::gui
