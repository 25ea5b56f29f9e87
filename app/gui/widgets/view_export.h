#pragma once

#include "base/text_table.h"
#include "picture/picture.h"

#include <QWidget>

namespace clustertune::gui {

/// Asks for a file, and writes the picture as SVG, PDF or PNG, or the numbers as CSV. Either may be missing.
/// Files are light whatever the theme, since they go into documents.
void askToExportView(QWidget* view, const std::optional<Picture>& picture,
                     const std::optional<TextTable>& numbers = {});

} // namespace clustertune::gui
