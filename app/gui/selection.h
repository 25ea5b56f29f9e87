#pragma once

#include "base/object_id.h"

#include <QObject>

#include <vector>

namespace clustertune::gui {

/// The parts of the node that every view lights up. The inspector shows the first.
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

signals:
    void changed();

private:
    std::vector<ObjectId> m_objects;
};

} // namespace clustertune::gui
