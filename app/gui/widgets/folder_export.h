#pragma once

#include "gui/session.h"

#include <QWidget>

namespace clustertune::gui {

/// Calls `write` at once if the folder holds none of these files, and otherwise if the user agrees.
void confirmReplacing(QWidget* parent, const std::filesystem::path& folder, const std::vector<OutputFile>& files,
                      const std::function<void()>& write);

/// Asks for a folder, and writes there what `make` gives for the latest evaluation. `make` may throw InputError.
void askToWriteFolder(QWidget* parent, Session& session,
                      const std::function<std::vector<OutputFile>(const Evaluation&)>& make);

} // namespace clustertune::gui
