#pragma once

#include "base/object_id.h"

#include <QObject>
#include <QPoint>

#include <optional>
#include <vector>

namespace clustertune::gui {

/// The parts of one node that all its views light up.
class Selection : public QObject {
    Q_OBJECT

public:
    const std::vector<ObjectId>& objects() const { return m_objects; }

    void select(std::vector<ObjectId> objects) {
        if (objects == m_objects)
            return;
        m_objects = std::move(objects);
        emit changed();
    }

    void toggle(ObjectId object) {
        if (std::erase(m_objects, object) == 0)
            m_objects.push_back(object);
        emit changed();
    }

    /// A right click on a part, or beside all.
    void askForMenu(std::optional<ObjectId> object, QPoint onScreen) {
        if (object && !contains(m_objects, *object))
            select({*object});
        emit menuWanted(object, onScreen);
    }

signals:
    void changed();
    void menuWanted(std::optional<clustertune::ObjectId> object, QPoint onScreen);

private:
    std::vector<ObjectId> m_objects;
};

} // namespace clustertune::gui
