#pragma once

#include "engine/whatif/whitebox.h"

#include <functional>

namespace spotplan {

/// The white-box model of one MapReduce job. Where the profile has only counters and task times, or
/// not even counters, it derives the statistics and costs with which the model gives those times.
class PhaseModel
{
public:
    explicit PhaseModel(const JobProfile &job);

    /// The job's stages with complete statistics and costs, and without single task times.
    const std::vector<Stage> &stages() const { return m_stages; }

    struct Prediction
    {
        int tasks = 0;
        whitebox::Task task;
    };

    using CostChange = std::function<Figures(const Figures &)>;
    /// The average task of each stage under other settings, input and unit costs.
    std::vector<Prediction> predict(const Settings &changes, double inputScale,
                                    const CostChange &changeCosts = {}) const;

private:
    whitebox::Configuration configurationOf(int stage, const Settings &changes) const;
    double keysOf(int stage) const;
    Bytes splitOf(const Stage &stage) const;
    void deriveMap(int index);
    void deriveReduce(int index, whitebox::Volume mapOutput, int maps);

    std::vector<Stage> m_stages;
    std::vector<int> m_reducerOf; ///< For each map stage, the stage that it feeds, or -1.
    Settings m_settings;
    bool m_oldBuffer;
};

} // namespace spotplan
