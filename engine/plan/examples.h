#pragma once

#include "engine/plan/plan.h"

/// Plans to look at before one has files of one's own. Their jobs and histories are synthetic, and
/// say so.
namespace spotplan {

/// The dissertation's set-up: a word count of 1.2 TB on 30 nodes of c1.medium or m1.large, in two
/// auctions.
Plan dissertationExample();

/// A nightly Spark job on current types, on EMR, with prices that drift as today's do.
Plan sparkExample();

} // namespace spotplan
