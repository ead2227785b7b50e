#pragma once

#include "engine/sim/simulator.h"

namespace spotplan::test {

/// The rules of docs/model.md, one task and one event at a time. It leaves out ramps, paces, and
/// reduces that start early on the maps' own slots.
Simulation simulatePlainly(const Workload &workload, const Capacity &capacity);

} // namespace spotplan::test
