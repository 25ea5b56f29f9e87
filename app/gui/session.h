#pragma once

#include "gui/selection.h"
#include "gui/worker.h"
#include "project/history.h"
#include "project/node_export.h"

namespace clustertune::gui {

/// The window's one project. Every change is evaluated off the UI thread, and cancels the work for the change before.
/// A change that fails is taken back, so evaluation() always holds the last good result.
class Session : public QObject {
    Q_OBJECT

public:
    /// Writes files, and gives a report of them.
    using Writing = std::function<Message(const Evaluation&)>;

    using Adjustment = std::function<void(Project&)>;

    struct Opened {
        enum class Kind : std::uint8_t { NewProject, ProjectFile, Node };

        Kind kind = Kind::Node;
        NodeSource source;
        Project project; ///< Before any adjustment.
    };

    explicit Session(Catalogue catalogue);

    const Catalogue& catalogue() const { return m_catalogue; }
    Selection& selection() { return m_selection; }
    /// The same parts in the node without the what-ifs.
    Selection& selectionBefore() { return m_selectionBefore; }
    /// Null until the first node is open.
    const Evaluation* evaluation() const { return m_evaluation.get(); }
    /// With the changes that are still being evaluated.
    const Project& project() const { return m_wanted; }
    const History& history() const { return m_history; }
    Worker& worker() { return m_worker; }

    /// A NODE or PROJECT argument, as on the command line, whose flags `adjust` may then apply.
    void open(const std::string& argument, const Adjustment& adjust = {});
    /// On a built-in node, with every setting at its default.
    void startAfresh(const Adjustment& adjust = {});
    void openText(const std::string& text);
    void change(std::string_view flag, const QString& text);
    /// The edit may throw InputError.
    void change(const std::function<void(Project&)>& edit);
    void addWhatIf(const std::string& edit);
    void undo();
    void redo();

    /// These wait for the evaluation in progress, so that the files show the latest change.
    void write(Writing writing, Worker::Sequel then = {});
    /// `guest` is the topology of a virtual machine on this node, or empty.
    void saveNode(const NodeExport& wanted, const std::filesystem::path& guest);
    void saveCollectives(const std::filesystem::path& path);
    /// Reports a fault in the file as a failure.
    void checkGraphs(const std::filesystem::path& path);

signals:
    /// Asks fields that are still being typed in to hand over their text.
    void finishEditing();
    /// Just before evaluated(). Any but a node also starts the history anew.
    void opened(const clustertune::gui::Session::Opened& what);
    void evaluated();
    void failed(const QString& reason);

private:
    void startOpening(std::function<NodeSource()> read, const Adjustment& adjust, bool afresh = false);
    void startEvaluation();
    void accept(std::shared_ptr<const Evaluation> evaluation);
    void takeBack(const QString& reason);
    void mirror(const Selection& source);

    Catalogue m_catalogue;
    Selection m_selection;
    Selection m_selectionBefore;
    bool m_mirroring = false;
    Project m_wanted;
    History m_history;
    std::function<Opened(const Project&)> m_opening;
    Adjustment m_adjustment;
    std::vector<std::pair<Writing, Worker::Sequel>> m_waitingWritings;
    std::shared_ptr<const Evaluation> m_evaluation;
    Worker m_worker{this};
};

} // namespace clustertune::gui
