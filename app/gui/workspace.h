#pragma once

#include "gui/preferences.h"
#include "gui/recovery.h"

namespace clustertune::gui {

/// All that outlives the window, which is made anew for another language.
struct Workspace {
    /// `ownFolder` takes the preferences, the copy of unsaved work and pasted files.
    Workspace(Catalogue catalogue, std::filesystem::path ownFolder)
        : folder(std::move(ownFolder)), session(std::move(catalogue)) {}

    std::filesystem::path folder;
    Session session;
    Preferences preferences{folder / "window.ini"};
    Document document{session};
    Recovery recovery{session, document, folder / "unsaved"};
};

} // namespace clustertune::gui
