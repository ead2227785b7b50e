#pragma once

#include "engine/sim/simulator.h"

namespace spotplan {

/// A run's tasks laid out slot by slot, for a Gantt chart.
struct Lanes
{
    struct Bar
    {
        int lane;
        TaskSpan span;
        bool again; ///< It started after a loss, in a stage that had work to do again.
    };

    std::vector<Bar> bars;
    int count = 0;
    int firstSpotLane = 0;
};

/// Of more than about @p most slots an even sample is shown, and tasks too short to see are joined.
Lanes lanesOf(const Simulation &run, const Workload &workload, const Capacity &capacity, int most);

} // namespace spotplan
