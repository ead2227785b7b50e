#pragma once

#include "engine/job/profile.h"

#include <set>
#include <string>

namespace spotplan {

/// What the model needs of one application's events. Times are epoch milliseconds.
struct SparkRun
{
    struct Task
    {
        double launch;
        double finish;
        int index;
        int stageAttempt;
        float fetchWait;
        float cpu; ///< Seconds; negative if not recorded.
        double input;
        double shuffleRead;
        double shuffleWrite;
        double output;
    };

    struct StageEvents
    {
        std::vector<int> parents;
        int rdd = -1; ///< Its last one, by which a skipped stage is matched to the one that ran.
        int tasks = 0;
        int firstAttempt = std::numeric_limits<int>::max();
        std::optional<double> submitted;
        std::optional<int> job;
        bool succeeded = false;
        std::vector<Task> runs;
    };

    struct Executor
    {
        std::string host;
        int cores = 0;
        double added = 0;
        double removed = infinity;
    };

    QString source;
    QString name;
    QString id;
    QString version;
    QString instanceType;
    Settings settings;
    bool databricks = false;

    bool failed = false;
    std::optional<double> start;
    std::optional<double> end;
    double lastEvent = 0;
    double lastCancel = 0;
    double lastSuccess = 0;
    std::set<int> startedJobs;
    std::set<int> endedJobs;
    std::set<int> parts;
    bool compacted = false;
    std::size_t taskCount = 0;
    std::map<int, StageEvents> stages;
    std::map<std::string, Executor> executors;
};

JobProfile profileOf(SparkRun run);

} // namespace spotplan
