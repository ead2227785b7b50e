#pragma once

#include "engine/plan/options.h"

namespace spotplan {

/// The fields of a plan's job that a person may type, for a form. The plan must have a job.
const std::vector<Option> &jobOptions();

/// Replaces the plan's job with a changed copy.
void changeJob(Plan &plan, const std::function<void(JobProfile &)> &change);

/// A job of one map and one reduce stage, to type over.
JobProfile blankJob();

} // namespace spotplan
