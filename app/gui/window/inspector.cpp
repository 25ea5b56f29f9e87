#include "gui/window/inspector.h"

#include "gui/language.h"
#include "topology/route.h"

namespace clustertune::gui {

Inspector::Inspector(Session& session) : m_session(session) {
    setAccessibleName(tr("Details of the selection"));
    setFrameShape(NoFrame);
    setAcceptDrops(false); // The window takes them.
    document()->setDocumentMargin(8);
    connect(&session, &Session::evaluated, this, &Inspector::refresh);
    connect(&session.selection(), &Selection::changed, this, &Inspector::refresh);
}

void Inspector::refresh() {
    if (!m_session.evaluation())
        return;
    const Node& node = *m_session.evaluation()->node;
    const std::vector<ObjectId>& objects = m_session.selection().objects();
    if (const PhysicalRoute route = routeOfPair(node, objects); !route.empty())
        present(propertiesHtml(titleOf(node, route), propertiesOf(node, route)));
    else if (!objects.empty())
        present(propertiesHtml(titleOf(node, objects.front()), propertiesOf(node, objects.front())));
    else
        present(propertiesHtml(Message::verbatim(node.name), summaryOf(node)));
}

void Inspector::present(const QString& html) {
    // Laying the text out is slow, and would scroll back to the top.
    if (html != std::exchange(m_html, html))
        setHtml(html);
}

} // namespace clustertune::gui
