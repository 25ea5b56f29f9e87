#pragma once

#include "project/project.h"

namespace clustertune {

/// The projects that a user has had, for undo and redo.
class History {
public:
    /// After a project was evaluated. A new one takes the place of all that could be redone.
    void record(const Project& project) {
        if (m_projects.empty() || m_projects[m_wanted] != project) {
            m_projects.resize(m_projects.empty() ? 0 : m_wanted + 1);
            m_projects.push_back(project);
            m_wanted = m_projects.size() - 1;
        }
        m_recorded = m_wanted;
    }
    /// After an evaluation failed: takes back the steps since the last record().
    void stay() { m_wanted = m_recorded; }

    bool canUndo() const { return m_wanted > 0; }
    bool canRedo() const { return m_wanted + 1 < m_projects.size(); }
    const Project& undo() { return m_projects.at(--m_wanted); }
    const Project& redo() { return m_projects.at(++m_wanted); }

private:
    std::vector<Project> m_projects;
    size_t m_wanted = 0;
    size_t m_recorded = 0;
};

} // namespace clustertune
