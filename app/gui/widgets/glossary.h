#pragma once

#include "topology/details.h"

#include <QString>

namespace clustertune::gui {

/// The field's terms, each with what it means.
const std::vector<Property>& glossary();
/// A tooltip that explains the terms in a text, or an empty one. None of the text itself gets into it.
QString explainTerms(const QString& text);

} // namespace clustertune::gui
