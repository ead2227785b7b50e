#pragma once

#include "engine/decide/recommend.h"
#include "ui/boards/board.h"

namespace spotplan {

/// Cost against time, then the offers. Points and rows report their offer's index.
Board recommendationBoard(const Planner &planner, const Recommendation &recommendation);

/// The walk-forward test of the plan's own market. It computes, so it belongs on a worker.
Board backtestBoard(const Planner &planner, const Progress &progress);

} // namespace spotplan
