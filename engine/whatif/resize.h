#pragma once

#include "engine/job/profile.h"

namespace spotplan {

/// The stages of @p job with other settings and @p inputScale times its input, on the machines that
/// it was measured on. MapReduce goes through the phase model. Throws on a change that makes no
/// sense.
std::vector<Stage> resizedStages(const JobProfile &job, const Settings &changes, double inputScale);

} // namespace spotplan
