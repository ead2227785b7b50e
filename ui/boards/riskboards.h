#pragma once

#include "engine/plan/planner.h"
#include "ui/boards/board.h"

/// Closer looks at the plan's own market, cluster and bid. These compute, so they belong on a
/// worker.
namespace spotplan {

/// The itemised bill, and the distributions of cost and time.
Board billBoard(const Planner &planner, const Progress &progress);
/// Cost and time against the rate of interruptions.
Board sensitivityBoard(const Planner &planner, const Progress &progress);
/// Cost and time by weekday and hour of submission.
Board timingBoard(const Planner &planner, const Progress &progress);
/// Availability, price durations and survival.
Board marketBoard(const Planner &planner, const Progress &progress);

} // namespace spotplan
