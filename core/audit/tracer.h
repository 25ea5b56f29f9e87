#pragma once

#include "audit/launch.h"

namespace clustertune {

/// A command that was started with &.
struct BackgroundJob {
    int number = 0;
    int waitsBefore = 0;
    Place place;
};

/// A launch, followed through its wrappers to the programs.
struct TracedLaunch {
    Launch launch;
    std::vector<std::optional<Process>> programs; ///< By local rank; nothing for one that never gets there.
    bool hasErrors = false;
    std::optional<BackgroundJob> background;
};

/// The world of a job's scripts: it follows launchers and wrappers, and notes what each rank's program inherits.
class Tracer : public World {
public:
    Tracer(const Node& node, const Catalogue& catalogue, const SiteProfile& site, SlurmEra era, const Request& request,
           const Report::Sources& sources, Report& findings);

    void followJob(const std::string& file, const std::vector<std::string>& arguments);
    /// For a wrapper that comes without its job.
    void followWrapper(const std::string& file, int ranks, const std::string& rankVariable);

    const Scene& scene() const { return m_scene; }
    const std::vector<TracedLaunch>& launches() const { return m_launches; }
    bool metSrun() const { return m_metSrun; }

    void start(const Process& process, Shell& parent) override;
    bool knows(const std::string& variable) const override;
    void noteUse(const std::string& variable, const Word* value, const Place& place) override;
    std::optional<bool> exists(const std::string& path) const override;
    std::vector<std::string> matching(const std::string& pattern) const override;
    size_t launchCount() const override { return m_launchCount; }

private:
    struct Candidate {
        Process process;
        bool doubtful = false;
    };
    struct Rank {
        const Launch& launch;
        int number = 0;
        int doubtsOutside = 0;
        std::vector<Candidate> programs;
        std::optional<Place> stop;
        std::optional<Word> globalRank; ///< The variable with its number in the whole job, and where that was used.
    };

    bool startLauncher(const Process& process, Shell& parent);
    void follow(Launch launch, Shell& parent);
    void compareWithSecondNode(const Rank& rank, Process process, Shell& parent);
    std::optional<Process> programOf(const Rank& rank);
    bool startScript(const Process& process, Shell& parent);
    void startProgram(const Process& process, const Shell& parent);
    void noteWork(const Place& place);
    void checkEnd();
    void checkPath(const Word& path, const Shell& parent);

    Scene m_scene;
    std::vector<std::string> m_sysFiles;
    std::vector<TracedLaunch> m_launches;
    size_t m_launchCount = 0;
    Rank* m_rank = nullptr;
    std::vector<Process> m_background; ///< Programs that the job starts by itself.
    std::optional<Process> m_foreground;
    std::optional<BackgroundJob> m_lastWork; ///< Nothing if the script waits for its latest program or launch.
    bool m_metSrun = false;
};

} // namespace clustertune
