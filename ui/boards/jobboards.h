#pragma once

#include "engine/plan/planner.h"
#include "ui/boards/board.h"

/// The job and its what-if model. These compute, so they belong on a worker.
namespace spotplan {

/// The simulated time on the measured cluster beside the measured one, the spread of task times,
/// and where the time goes.
Board jobBoard(const Planner &planner, const Progress &progress);
/// Run time against nodes, spot share and input size, and the phases of the tasks.
Board whatIfBoard(const Planner &planner, const Progress &progress);
/// The task timeline with all spot nodes lost at @p moment, by default in mid-run, and the loss
/// curve.
Board lossBoard(const Planner &planner, std::optional<Seconds> moment, const Progress &progress);
Board calibrationBoard(const Planner &planner, const Progress &progress);
Board adviceBoard(const Planner &planner, const Progress &progress);

} // namespace spotplan
