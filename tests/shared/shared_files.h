#pragma once

#include "support/samples.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace clustertune::tests {

/// A third-party file, in the folder that CLUSTERTUNE_SHARED names.
inline std::filesystem::path shared(const std::string& name) {
    return std::filesystem::path(qgetenv("CLUSTERTUNE_SHARED").toStdString()) / name;
}

inline QJsonDocument jsonFile(const std::string& name) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(contentOf(shared(name))));
}

} // namespace clustertune::tests
