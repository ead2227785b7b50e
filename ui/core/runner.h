#pragma once

#include "engine/core/failure.h"
#include "engine/core/progress.h"

#include <QFutureWatcher>
#include <QObject>

#include <optional>
#include <set>

namespace spotplan {

class Runner;

/// All the background work of one window.
class Activity : public QObject
{
    Q_OBJECT

public:
    bool isBusy() const { return !m_busy.empty(); }

    /// How far the slowest job has come; 0 if it does not say.
    double share() const;
    /// Stops all work that can be stopped without loss.
    void cancel();

Q_SIGNALS:
    void busyChanged();

private:
    friend class Runner;
    std::set<Runner *> m_busy;
};

/// Runs one job at a time on a worker thread, and hands its result to the GUI thread. The newest
/// request wins: it replaces any that waits, and cancels the one that runs. Destroying the runner
/// cancels too.
class Runner : public QObject
{
    Q_OBJECT

public:
    enum class Running {
        Cancel,
        Finish, ///< Let it end and show its result, so that the picture moves during a drag.
    };

    /// A runner that is not @p cancellable, as for saving, always ends what it was asked to do.
    explicit Runner(Activity &activity, bool cancellable = true)
        : m_activity(activity), m_cancellable(cancellable)
    {
        connect(&m_watcher, &QFutureWatcherBase::finished, this, &Runner::finish);
    }

    ~Runner() override;

    /// @p work takes a Progress and must hold copies of all that it reads. @p done takes its
    /// Result.
    template <typename Work, typename Done>
    void start(Work work, Done done, Running running = Running::Cancel)
    {
        enqueue(
            [work = std::move(work), done = std::move(done)](const Progress &progress) -> Delivery {
                auto result = std::make_shared<decltype(attempt([&] { return work(progress); }))>(
                    attempt([&] { return work(progress); }));
                return [done, result] { done(std::move(*result)); };
            },
            running);
    }

    /// From a job: has @p show called on the GUI thread, unless the job is cancelled by then.
    void post(const Progress &progress, std::function<void()> show);
    void cancel();

    bool isBusy() const { return m_busy; }

Q_SIGNALS:
    /// The user stopped the job, so no result will come.
    void cancelled();

private:
    friend class Activity;
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(const Progress &)>;

    void enqueue(Job job, Running running);
    void startNext();
    void finish();

    Activity &m_activity;
    bool m_cancellable;
    bool m_busy = false;
    std::vector<Job> m_waiting;
    Progress m_progress;
    QFutureWatcher<Delivery> m_watcher;
};

} // namespace spotplan
