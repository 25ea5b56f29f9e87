#pragma once

#include "gui/worker.h"
#include "picture/picture.h"
#include "topology/node_source.h"

#include <QListWidget>

namespace clustertune::gui {

/// The built-in nodes and the user's own, each as a card with its picture.
class NodeGallery : public QListWidget {
    Q_OBJECT

public:
    /// The catalogue must outlive it.
    explicit NodeGallery(const Catalogue& catalogue);

signals:
    void chosen(const std::string& name);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Painter;

    struct Card {
        std::string name;
        std::string title;
        Message parts;
        Picture picture;
    };
    static Card cardOf(const std::string& name, const Node& node);

    std::vector<Card> m_cards;
    Worker m_worker{this};
};

} // namespace clustertune::gui
