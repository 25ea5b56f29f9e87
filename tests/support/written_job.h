#pragma once

#include "project/evaluation.h"
#include "support/process.h"
#include "support/samples.h"

namespace clustertune::tests {

/// A job's files in the folder "job", on a cluster of two hosts whose programs are stand_in.sh.
class WrittenJob {
public:
    explicit WrittenJob(const Project& project);
    WrittenJob(const std::vector<OutputFile>& files, int ranks);

    std::string path(const std::string& name) const { return m_scratch / name; }
    std::string script() const { return contentOf(path("job/" + m_names.front())); }
    /// Runs the first file. Only local rank 0 starts, unless `everyRank`.
    Finished submit(const std::vector<std::string>& arguments = {}, bool everyRank = false) const;
    Finished asRank(const std::string& rank) const;
    /// The calls of the stand-ins, a line each.
    std::string record() const { return contentOf(path("record")); }
    /// Empty if the scripts are clean.
    std::string shellcheck() const;

    std::map<std::string, std::string> variables;

private:
    explicit WrittenJob(const Evaluation& evaluation);

    Scratch m_scratch;
    std::vector<std::string> m_names;
    int m_ranks;
};

} // namespace clustertune::tests
