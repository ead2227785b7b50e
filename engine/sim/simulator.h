#pragma once

#include "engine/core/progress.h"
#include "engine/sim/workload.h"

namespace spotplan {

/// Tasks of one stage that ran side by side on one node group.
struct TaskSpan
{
    enum class Fate { Kept, Killed, OutputLost };

    int stage = 0;
    int group = 0;
    int count = 0;
    Seconds start;
    Seconds shuffleEnd;
    Seconds end;
    Fate fate = Fate::Kept; ///< OutputLost: it finished, but had to be made again.
};

struct Simulation
{
    std::optional<Seconds> runTime; ///< None if the nodes that are left cannot finish the job.
    int failedTasks = 0;            ///< Killed while running, or finished and made again.
    std::vector<TaskSpan> timeline; ///< In order of end, if it was asked for.
};

enum class Timeline { Skip, Record };

/// Runs @p workload first in, first out. docs/model.md gives the rules.
Simulation simulate(const Workload &workload, const Capacity &capacity,
                    Timeline timeline = Timeline::Skip, const Progress &progress = {});

} // namespace spotplan
