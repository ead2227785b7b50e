#pragma once

#include "engine/whatif/jobmodel.h"

/// Simple published formulas, to hold beside the simulator.
namespace spotplan {

/// Verma, Cherkasova and Campbell (2011): a stage of n tasks on k slots takes between n * mean / k
/// and (n - 1) * mean / k + longest. Stages are added up as if none overlapped.
std::pair<Seconds, Seconds> vermaBounds(const Deployment &deployment);

/// Chohan et al. (2010), Equation 1 in Hudzina: the time that losing f of s nodes adds is
/// delay + (f * M / s) / (s - f), where M is the first stage's work in node time. None if no node
/// is left.
std::optional<Seconds> chohanPenalty(const Deployment &deployment);

} // namespace spotplan
