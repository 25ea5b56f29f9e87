#pragma once

#include "base/text_table.h"
#include "forecast/log_reader.h"
#include "topology/node.h"

namespace clustertune {

/// What a run under NCCL_DEBUG=INFO really used, beside the prediction.
struct DebugComparison {
    struct Row {
        Message what;
        std::string logged;
        std::string predicted;
        bool same = true;
    };

    std::string file;
    std::vector<Row> rows;
    std::map<std::string, bool> settled; ///< By their keys, the suspects that the log proves or rules out.
    Findings findings;

    TextTable table(const Translator& translate = {}) const;
};

DebugComparison compareDebugLog(const DebugFacts& facts, const std::string& file, const Node& node,
                                const CollectivePlan& plan);

} // namespace clustertune
