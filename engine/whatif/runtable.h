#pragma once

#include "engine/job/profile.h"

namespace spotplan {

/// Measured runs, as a table gives them.
struct RunTable
{
    std::vector<MeasuredRun> runs;
    std::optional<Framework> framework;
    int incomplete = 0; ///< Rows left out because their run did not complete.
};

} // namespace spotplan
