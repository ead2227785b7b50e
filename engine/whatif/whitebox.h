#pragma once

#include "engine/job/profile.h"

/// Herodotou's model of the phases of MapReduce tasks ("Hadoop Performance Models", Duke
/// CS-2011-05), with the corrections that docs/model.md lists. It reads a stage's counters,
/// statistics and costs.
namespace spotplan::whitebox {

struct Configuration
{
    /// @p oldBuffer: Hadoop 1 splits its sort buffer into a data part and an index part.
    Configuration(const Settings &settings, bool oldBuffer);

    int reduces = 1;
    double sortBuffer;
    double spillShare;
    std::optional<double> indexShare;
    int mergeFactor;
    double spillsToCombine;
    bool combines;
    bool compressesMapOutput;
    bool compressesOutput;
    double reduceHeap;
    double shuffleBuffer;
    double shuffleMerge;
    double mergeThreshold;
    double segmentLimit;
    double reduceBuffer;
};

/// Bytes and records.
struct Volume
{
    double bytes = 0;
    double records = 0;

    Volume operator+(Volume other) const { return {bytes + other.bytes, records + other.records}; }

    Volume operator*(double factor) const { return {bytes * factor, records * factor}; }
};

enum Phase {
    Setup,
    Read,
    Map,
    Collect,
    Spill,
    Merge,
    Shuffle,
    Sort,
    Reduce,
    Write,
    Cleanup,
    PhaseCount
};

struct Task
{
    std::array<Seconds, PhaseCount> phases{};
    double spills = 0;
    Volume input;  ///< What the map or reduce function is given.
    Volume output; ///< As stored: a map's for the reduces, or else in the file system.

    Seconds total() const;
};

/// What the intermediate passes of a merge write, and how many of them there are.
struct MergePasses
{
    Volume written;
    int passes = 0;
};

/// Merges @p files until @p factor are left. @p extra joins the output of the first pass.
MergePasses mergePasses(const std::vector<Volume> &files, int factor, Volume extra = {});

/// @p keys is the number of distinct keys in the measured job.
Task mapTask(const Stage &profile, const Configuration &configuration, Bytes split, double keys);
/// @p mapOutput is the total of all @p maps.
Task reduceTask(const Stage &profile, const Configuration &configuration, Volume mapOutput,
                int maps, double keys);

} // namespace spotplan::whitebox
