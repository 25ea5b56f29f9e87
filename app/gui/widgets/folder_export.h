#pragma once

#include "gui/session.h"

#include <QWidget>

namespace clustertune::gui {

struct FolderContent {
    std::vector<OutputFile> files;
    Message remark; ///< It follows the report.
};
/// Runs off the UI thread, and may throw InputError.
using FolderMaker = std::function<FolderContent(const Evaluation& evaluation, const std::filesystem::path& folder)>;

/// Asks for a folder, and writes there what `make` gives for the latest evaluation. If that would replace files that
/// the user wrote or edited, it asks again first.
void askToWriteFolder(QWidget* parent, Session& session, const FolderMaker& make);

} // namespace clustertune::gui
