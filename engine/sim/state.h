#pragma once

#include "engine/core/units.h"

#include <tuple>
#include <vector>

/// What the simulator keeps while it runs.
namespace spotplan::sim {

/// Equal tasks that start together are one event, so a wave costs as much as a single task.
struct Batch
{
    Seconds end;
    Seconds shuffleEnd;
    Seconds start;
    Seconds work;
    int stage;
    int group;
    int count;
    int task; ///< Indexes StageLoad::times.
};

/// Anything that happens at a set time, other than tasks ending. Ties go in this order.
struct Alarm
{
    enum Kind { Join, Loss, Requeue, Open, Wake };

    Seconds at;
    Kind kind;
    int subject;
    int count = 0;
    int task = 0;

    bool operator<(const Alarm &other) const
    {
        return std::tie(other.at, other.kind) < std::tie(at, kind);
    }
};

struct StageState
{
    int pending = 0;  ///< Tasks that wait for a slot.
    int done = 0;     ///< Tasks that have finished and need not run again.
    int mostDone = 0; ///< The highest that @c done has been.
    int fresh = 0;    ///< The first task that has never run.
    int blockers = 0; ///< Predecessors that have yet to let it open.
    int missing = 0;  ///< Parents that are not complete.
    int early = 0;    ///< Tasks that hold a slot while they wait for those parents.
    bool open = false;
    bool finishedOnce = false;
    Seconds openedAt;
    Seconds remadeAt{-1};
    std::vector<int> retries; ///< Where tasks differ: those to run again, the next one last.
    std::vector<int> holder;  ///< Where tasks differ: the group that has each one's output.
    std::vector<Batch> waiting;
    std::vector<int> children;
    std::vector<int> followers;
};

} // namespace spotplan::sim
