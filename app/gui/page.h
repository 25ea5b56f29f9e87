#pragma once

#include "base/finding.h"
#include "gui/selection.h"

#include <QTabBar>

namespace clustertune::gui {

/// What the window needs to know of a page, to fill the panels around it.
class Page : public QWidget {
    Q_OBJECT

public:
    /// `name` is the word for --page.
    Page(const QString& name, const QString& title);

    /// The page's few settings. The window puts them into its side panel, which then owns them.
    virtual QWidget* settings() const = 0;
    /// The line for a shell that gives the same result.
    virtual std::string commandLine() const = 0;
    virtual Findings findings() const = 0;
    /// Where the objects of those findings light up.
    virtual Selection& selection() = 0;

    /// Whether the tree of the node's parts belongs beside it.
    virtual bool showsNode() const { return true; }

signals:
    /// The command line or the findings may be new.
    void changed();
};

QTabBar* newTabs(const QStringList& titles = {});
/// The top of a page: its tabs, and what stands to their right.
QLayout* tabRow(QTabBar* tabs, const std::vector<QWidget*>& beside);

} // namespace clustertune::gui
