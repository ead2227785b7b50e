#include "engine/sim/simulator.h"

#include "engine/sim/state.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <queue>

namespace spotplan {

namespace {

using namespace sim;

/// YARN's yarn.app.mapreduce.am.job.reduce.rampup.limit: the share of shared slots that reduces may
/// hold while maps still wait for one.
constexpr double earlyShareLimit = 0.5;

class Run
{
public:
    Run(const Workload &workload, const Capacity &capacity, Timeline timeline)
        : m_workload(workload), m_capacity(capacity), m_record(timeline == Timeline::Record),
          m_states(workload.stages.size()), m_groups(capacity.size()),
          m_output(workload.stages.size() * capacity.size())
    {
        for (int index = 0; index < stageCount(); ++index) {
            const StageLoad &stage = load(index);
            StageState &state = m_states[index];
            state.pending = stage.tasks;
            state.missing = int(stage.parents.size());
            state.blockers = int(stage.parents.size() + stage.follows.size());
            if (stage.times.size() > 1)
                state.holder.assign(stage.tasks, -1);
            for (const int parent : stage.parents)
                m_states[parent].children.push_back(index);
            for (const int earlier : stage.follows)
                m_states[earlier].followers.push_back(index);
            if (state.blockers == 0)
                m_alarms.push({workload.startup + stage.delay, Alarm::Open, index});
        }
        for (int group = 0; group < groupCount(); ++group) {
            if (capacity[group].lostAt <= capacity[group].joinsAt)
                continue;
            m_alarms.push({capacity[group].joinsAt, Alarm::Join, group});
            if (capacity[group].lostAt < never)
                m_alarms.push({capacity[group].lostAt, Alarm::Loss, group});
        }
    }

    Simulation finish(const Progress &progress)
    {
        for (unsigned step = 1; m_finishedStages < stageCount(); ++step) {
            if (m_running.empty() && m_alarms.empty())
                return std::move(m_result);
            if (step % 8192 == 0)
                progress.check();
            m_now = std::min(m_running.empty() ? never : m_running.front().end,
                             m_alarms.empty() ? never : m_alarms.top().at);
            while (!m_running.empty() && m_running.front().end <= m_now) {
                std::ranges::pop_heap(m_running, std::greater(), &Batch::end);
                const Batch batch = m_running.back();
                m_running.pop_back();
                complete(batch);
            }
            while (!m_alarms.empty() && m_alarms.top().at <= m_now) {
                const Alarm alarm = m_alarms.top();
                m_alarms.pop();
                handle(alarm);
            }
            dispatch();
        }
        m_result.runTime = m_now + m_workload.finish;
        markLostOutput();
        return std::move(m_result);
    }

private:
    struct GroupState
    {
        int free[2] = {0, 0};
        int granted = 0;
        bool lost = false;
    };

    int stageCount() const { return int(m_states.size()); }

    int groupCount() const { return int(m_groups.size()); }

    const StageLoad &load(int stage) const { return m_workload.stages[stage]; }

    int &output(int stage, int group)
    {
        return m_output[std::size_t(stage) * groupCount() + group];
    }

    void handle(const Alarm &alarm)
    {
        switch (alarm.kind) {
        case Alarm::Join:
            for (const int pool : {0, 1}) {
                m_groups[alarm.subject].free[pool] = m_capacity[alarm.subject].slots[pool];
                m_free[pool] += m_capacity[alarm.subject].slots[pool];
                m_slots[pool] += m_capacity[alarm.subject].slots[pool];
            }
            m_liveSpotGroups += m_capacity[alarm.subject].spot;
            break;
        case Alarm::Loss:
            lose(alarm.subject);
            break;
        case Alarm::Requeue:
            requeue(alarm.subject, alarm.count, alarm.task);
            break;
        case Alarm::Open:
            m_states[alarm.subject].open = true;
            m_states[alarm.subject].openedAt = m_now;
            for (const RampStep &step : load(alarm.subject).ramp)
                m_alarms.push({m_now + step.until, Alarm::Wake, alarm.subject});
            enqueue(alarm.subject);
            break;
        case Alarm::Wake:
            break;
        }
    }

    void enqueue(int stage)
    {
        const auto place = std::ranges::lower_bound(m_queue, stage);
        if (place == m_queue.end() || *place != stage)
            m_queue.insert(place, stage);
    }

    void requeue(int stage, int count, int task)
    {
        StageState &state = m_states[stage];
        state.pending += count;
        if (!state.holder.empty()) {
            state.retries.push_back(task);
            m_retriesChanged = true;
        }
        enqueue(stage);
    }

    void unblock(int stage)
    {
        if (--m_states[stage].blockers == 0)
            m_alarms.push({m_now + load(stage).delay, Alarm::Open, stage});
    }

    void freeSlots(const Batch &batch)
    {
        m_groups[batch.group].free[load(batch.stage).pool] += batch.count;
        m_free[load(batch.stage).pool] += batch.count;
    }

    void record(const Batch &batch, TaskSpan::Fate fate)
    {
        if (m_record)
            m_result.timeline.push_back({batch.stage, batch.group, batch.count, batch.start,
                                         std::min(batch.shuffleEnd, m_now), m_now, fate});
    }

    void start(const Batch &batch)
    {
        m_running.push_back(batch);
        std::ranges::push_heap(m_running, std::greater(), &Batch::end);
    }

    void complete(const Batch &batch)
    {
        freeSlots(batch);
        record(batch, TaskSpan::Fate::Kept);
        StageState &state = m_states[batch.stage];
        const int tasks = load(batch.stage).tasks;
        state.done += batch.count;
        output(batch.stage, batch.group) += batch.count;
        if (!state.holder.empty())
            state.holder[batch.task] = batch.group;

        if (state.done > state.mostDone) {
            for (const int child : state.children) {
                const int needed =
                    std::max(1, int(std::ceil(load(child).slowStart * tasks - 1e-9)));
                if (state.mostDone < needed && needed <= state.done)
                    unblock(child);
            }
            state.mostDone = state.done;
        }
        if (state.done < tasks)
            return;
        for (const int child : state.children) {
            if (--m_states[child].missing == 0)
                endShuffles(child);
        }
        if (!std::exchange(state.finishedOnce, true)) {
            ++m_finishedStages;
            for (const int follower : state.followers)
                unblock(follower);
        }
    }

    void endShuffles(int stage)
    {
        StageState &state = m_states[stage];
        for (Batch batch : state.waiting) {
            batch.shuffleEnd =
                std::max(batch.shuffleEnd,
                         m_now + load(stage).times[batch.task].shuffle * load(stage).shuffleTail);
            batch.end = batch.shuffleEnd + batch.work;
            start(batch);
        }
        state.waiting.clear();
        state.early = 0;
    }

    /// How many tasks of @p stage may hold shared slots that its unfinished parents could use.
    int earlyAllowance(int stage) const
    {
        const int pool = load(stage).pool;
        double done = 0;
        double tasks = 0;
        bool competing = false;
        for (const int parent : load(stage).parents) {
            done += m_states[parent].done;
            tasks += load(parent).tasks;
            competing |= load(parent).pool == pool && m_states[parent].pending > 0;
        }
        return competing ? int(m_slots[pool] * std::min(done / tasks, earlyShareLimit)) : 0;
    }

    int rampAllowance(int stage) const
    {
        const int pool = load(stage).pool;
        for (const RampStep &step : load(stage).ramp) {
            if (m_now < m_states[stage].openedAt + step.until)
                return int(std::ceil(step.share * m_slots[pool] - 1e-9))
                       - (m_slots[pool] - m_free[pool]);
        }
        return m_free[pool];
    }

    void dispatch()
    {
        if (m_result.failedTasks > 0)
            preemptForReruns();
        if (std::exchange(m_retriesChanged, false)) {
            for (const int stage : m_queue)
                std::ranges::sort(m_states[stage].retries, std::greater());
        }
        const bool startsEarly = m_workload.onFetchFailure == OnFetchFailure::Wait;
        for (const int stage : m_queue) {
            if (startsEarly && m_states[stage].missing > 0 && m_free[load(stage).pool] > 0)
                launch(stage, earlyAllowance(stage) - m_states[stage].early);
        }
        for (const int stage : m_queue) {
            if (m_free[0] + m_free[1] == 0)
                break;
            if (startsEarly || m_states[stage].missing == 0)
                launch(stage, rampAllowance(stage));
        }
        if (std::exchange(m_queueShrank, false))
            std::erase_if(m_queue, [this](int stage) { return m_states[stage].pending == 0; });
    }

    /// Reduces that wait for maps must not keep those maps from a slot for ever.
    void preemptForReruns()
    {
        for (std::size_t place = 0; place < m_queue.size(); ++place) {
            const int parent = m_queue[place];
            for (const int stage : m_states[parent].children) {
                StageState &state = m_states[stage];
                const int pool = load(stage).pool;
                if (pool != load(parent).pool)
                    continue;
                for (int excess = state.early - int(m_slots[pool] * earlyShareLimit);
                     excess > 0 && m_free[pool] < m_states[parent].pending;) {
                    Batch victims = state.waiting.back();
                    victims.count =
                        std::min({victims.count, excess, m_states[parent].pending - m_free[pool]});
                    if ((state.waiting.back().count -= victims.count) == 0)
                        state.waiting.pop_back();
                    state.early -= victims.count;
                    excess -= victims.count;
                    victims.shuffleEnd = never;
                    kill(victims);
                    requeue(stage, victims.count, victims.task);
                }
            }
        }
    }

    /// Schedulers spread tasks over nodes, so the next one goes to the emptiest group. Of equals it
    /// is the last, the spot nodes, so that no forecast counts on a lucky placement.
    int takeSlot(int pool)
    {
        int best = -1;
        for (int group = 0; group < groupCount(); ++group) {
            const long long free = m_groups[group].free[pool];
            if (free > 0
                && (best < 0
                    || free * m_capacity[best].slots[pool]
                           >= static_cast<long long>(m_groups[best].free[pool])
                                  * m_capacity[group].slots[pool]))
                best = group;
        }
        --m_groups[best].free[pool];
        return best;
    }

    void launch(int stage, int most)
    {
        StageState &state = m_states[stage];
        const int pool = load(stage).pool;
        const int count = std::min({most, state.pending, m_free[pool]});
        if (count <= 0)
            return;
        state.pending -= count;
        m_free[pool] -= count;
        m_queueShrank |= state.pending == 0;
        if (!state.holder.empty()) {
            for (int left = count; left > 0; --left) {
                int task = state.fresh;
                const bool again = !state.retries.empty();
                if (!again) {
                    ++state.fresh;
                } else {
                    task = state.retries.back();
                    state.retries.pop_back();
                }
                place(stage, takeSlot(pool), 1, task, again);
            }
            return;
        }
        if (m_free[pool] == 0) {
            for (GroupState &group : m_groups)
                group.granted = std::exchange(group.free[pool], 0);
        } else {
            for (int left = count; left > 0; --left)
                ++m_groups[takeSlot(pool)].granted;
        }
        for (int group = 0; group < groupCount(); ++group) {
            if (m_groups[group].granted > 0)
                place(stage, group, std::exchange(m_groups[group].granted, 0), 0);
        }
    }

    void place(int stage, int group, int count, int task, bool again = false)
    {
        const TaskTime &time = load(stage).times[task];
        const double pace = (m_liveSpotGroups == 0 ? load(stage).paceAlone : 1)
                            * (again && task < load(stage).coldTasks ? load(stage).paceWarm : 1);
        const Seconds shuffleEnd = m_now + time.launch + time.shuffle * pace;
        const Batch batch{shuffleEnd + time.work * pace,
                          shuffleEnd,
                          m_now,
                          time.work * pace,
                          stage,
                          group,
                          count,
                          task};
        if (m_states[stage].missing > 0)
            hold(batch);
        else
            start(batch);
    }

    void hold(const Batch &batch)
    {
        m_states[batch.stage].waiting.push_back(batch);
        m_states[batch.stage].early += batch.count;
    }

    void kill(const Batch &batch)
    {
        if (!m_groups[batch.group].lost)
            freeSlots(batch);

        record(batch, TaskSpan::Fate::Killed);
        m_result.failedTasks += batch.count;
    }

    void killAndRetry(const Batch &batch)
    {
        kill(batch);
        m_alarms.push(
            {m_now + m_workload.detection, Alarm::Requeue, batch.stage, batch.count, batch.task});
    }

    void lose(int group)
    {
        m_groups[group].lost = true;
        m_liveSpotGroups -= m_capacity[group].spot;
        for (const int pool : {0, 1}) {
            m_free[pool] -= std::exchange(m_groups[group].free[pool], 0);
            m_slots[pool] -= m_capacity[group].slots[pool];
        }
        for (StageState &state : m_states) {
            std::erase_if(state.waiting, [&](Batch batch) {
                if (batch.group != group)
                    return false;
                state.early -= batch.count;
                batch.shuffleEnd = never;
                killAndRetry(batch);
                return true;
            });
        }
        std::vector<int> pastShuffle(m_states.size());
        std::erase_if(m_running, [&](const Batch &batch) {
            if (batch.group == group)
                killAndRetry(batch);
            else if (batch.shuffleEnd <= m_now)
                pastShuffle[batch.stage] += batch.count;
            return batch.group == group;
        });

        // Last stage first: making one stage's output again may call for its parents' too.
        for (int stage = stageCount() - 1; stage >= 0; --stage) {
            if (std::ranges::any_of(m_states[stage].children, [&](int child) {
                    return m_states[child].done + pastShuffle[child] < load(child).tasks;
                }))
                remakeLostOutput(stage);
        }

        std::erase_if(m_running, [&](const Batch &batch) {
            if (m_states[batch.stage].missing == 0 || batch.shuffleEnd <= m_now)
                return false;
            if (m_workload.onFetchFailure == OnFetchFailure::Wait)
                hold(batch);
            else
                killAndRetry(batch);
            return true;
        });
        std::ranges::make_heap(m_running, std::greater(), &Batch::end);
    }

    void remakeLostOutput(int stage)
    {
        StageState &state = m_states[stage];
        int count = 0;
        for (int group = 0; group < groupCount(); ++group) {
            if (m_groups[group].lost)
                count += std::exchange(output(stage, group), 0);
        }
        if (count == 0)
            return;
        if (state.done == load(stage).tasks) {
            for (const int child : state.children)
                ++m_states[child].missing;
        }
        state.done -= count;
        m_result.failedTasks += count;

        const Seconds noticed = m_now + m_workload.detection;
        if (state.holder.empty())
            m_alarms.push({noticed, Alarm::Requeue, stage, count});
        for (int task = 0; task < int(state.holder.size()); ++task) {
            if (state.holder[task] >= 0 && m_groups[state.holder[task]].lost) {
                state.holder[task] = -1;
                m_alarms.push({noticed, Alarm::Requeue, stage, 1, task});
            }
        }
        state.remadeAt = m_now;
    }

    void markLostOutput()
    {
        for (TaskSpan &span : m_result.timeline) {
            if (span.fate == TaskSpan::Fate::Kept
                && m_capacity[span.group].lostAt <= m_states[span.stage].remadeAt)
                span.fate = TaskSpan::Fate::OutputLost;
        }
    }

    const Workload &m_workload;
    const Capacity &m_capacity;
    const bool m_record;
    std::vector<StageState> m_states;
    std::vector<GroupState> m_groups;
    std::vector<int> m_output; ///< Finished tasks by stage and group.

    std::vector<Batch> m_running; ///< A heap by end.
    std::priority_queue<Alarm> m_alarms;
    std::vector<int> m_queue; ///< Open stages with pending tasks, ascending.
    int m_free[2] = {0, 0};
    int m_slots[2] = {0, 0};
    int m_liveSpotGroups = 0;
    int m_finishedStages = 0;

    bool m_queueShrank = false;
    bool m_retriesChanged = false;
    Seconds m_now;
    Simulation m_result;
};

} // namespace

Simulation simulate(const Workload &workload, const Capacity &capacity, Timeline timeline,
                    const Progress &progress)
{
    return Run(workload, capacity, timeline).finish(progress);
}

} // namespace spotplan
