#pragma once

#include "base/text_table.h"
#include "learning/check.h"
#include "learning/plan.h"

namespace clustertune {

TextTable kernelsTable(const LearningPlan& plan);
TextTable timesTable(const LearningCheck& check, const Translator& translate = {});
/// Each model's error on kernels that it has not seen, beside EAR's own figure.
TextTable accuracyTable(const Accuracy& accuracy, const Translator& translate = {});
TextTable policyTable(const LearningStudy& study, const NodeFit& node, const LearningOptions& options);
TextTable coefficientsTable(const CoefficientTable& coefficients);

} // namespace clustertune
