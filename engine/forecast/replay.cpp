#include "engine/forecast/methods.h"

#include <numeric>

namespace spotplan {

namespace {

/// Lines are taken this long after a corner, so that rounding cannot put them before it.
constexpr double nudge = 1e-5;

/// Integrates over all moments of submission, for all bids at once.
///
/// A step's level is the first bid that holds during it. An outcome stays the same over a range of
/// levels, which the chains of next higher and previous higher or lower steps give directly.
class Replay
{
public:
    Replay(const PriceLoop &market, const Submissions &submissions, const Rental &rental,
           std::span<BidForecast> bids)
        : m_market(market), m_submissions(submissions), m_rental(rental), m_bids(bids),
          m_count(int(bids.size())), m_runTime(rental.curve.undisturbed().value()), m_time(m_count),
          m_cost(m_count), m_interrupted(m_count + 1), m_wait(m_count + 1),
          m_undisturbed(m_count + 1)
    {
        m_levels.reserve(market.size());
        for (int step = 0; step < market.size(); ++step)
            m_levels.push_back(int(
                std::ranges::lower_bound(bids, market.priceOf(step), std::less(), &BidForecast::bid)
                - bids.begin()));
        m_nextHigher = distances(1, std::greater());
        m_previousHigher = distances(-1, std::greater());
        m_previousLower = distances(-1, std::less());
        m_cost.reserve(12 * m_levels.size());
        m_time.reserve(8 * m_levels.size());
    }

    void run(const MethodOptions &options, const Progress &progress)
    {
        for (int step = 0; step < m_market.size(); ++step) {
            progress.check();
            addUndisturbedFrom(step);
            if (level(step) > level(step - 1))
                addInterruptedBy(step);
            else if (level(step) < level(step - 1))
                addWaitingFor(step);
        }
        for (std::vector<double> *changes : {&m_interrupted, &m_wait, &m_undisturbed})
            std::partial_sum(changes->begin(), changes->end(), changes->begin());
        for (int bid = 0; bid < m_count; ++bid)
            m_time.add(m_runTime, m_runTime, m_undisturbed[bid], bid, bid + 1);

        std::vector<Summary> summaries[2];
        parallelFor(2, [&](std::size_t index) {
            summaries[index] =
                (index == 0 ? m_cost : m_time).summaries(options.detail != Detail::Means);
        });
        const std::vector<double> onTime = options.deadline
                                               ? m_time.sharesUpTo(options.deadline->value() + 1e-6)
                                               : std::vector<double>();
        const int safe = *std::ranges::max_element(m_levels);
        for (int bid = 0; bid < m_count; ++bid) {
            m_bids[bid].interrupted = bid >= safe ? 0 : std::clamp(m_interrupted[bid], 0.0, 1.0);
            m_bids[bid].meanWait = Seconds(bid >= safe ? 0 : std::max(0.0, m_wait[bid]));
            m_bids[bid].cost = Spread<Money>::of(summaries[0][bid]);
            m_bids[bid].time = bid >= safe ? Spread<Seconds>::certain(Seconds(m_runTime))
                                           : Spread<Seconds>::of(summaries[1][bid]);
            if (options.deadline)
                m_bids[bid].onTime = std::clamp(std::round(onTime[bid] * 1e10) / 1e10, 0.0, 1.0);
            if (options.detail == Detail::Distribution) {
                traceDistribution(*m_bids[bid].time,
                                  [&](double time) { return m_time.sharesUpTo(time)[bid]; });
                traceDistribution(*m_bids[bid].cost,
                                  [&](double cost) { return m_cost.sharesUpTo(cost)[bid]; });
            }
        }
    }

private:
    int level(int step) const { return m_levels[m_market.wrap(step)]; }

    int nextHigher(int step) const { return step + m_nextHigher[m_market.wrap(step)]; }

    /// For each step, how far it is in @p direction to the first step that @p beats it; 0 if none
    /// does.
    template <typename Order>
    std::vector<int> distances(int direction, Order beats) const
    {
        const int size = m_market.size();
        std::vector<int> result(size);
        std::vector<int> unbeaten;
        for (int visited = 0; visited < 2 * size; ++visited) {
            const int step = direction > 0 ? visited : size - 1 - visited;
            for (; !unbeaten.empty() && beats(level(step), level(unbeaten.back()));
                 unbeaten.pop_back())
                result[unbeaten.back()] = step - unbeaten.back();
            if (visited < size)
                unbeaten.push_back(step);
        }
        return result;
    }

    static void addOver(std::vector<double> &changes, double amount, int first, int end)
    {
        changes[first] += amount;
        changes[end] -= amount;
    }

    /// Runs that start at once between @p from and @p to, and are all lost at @p lossAt or never.
    void addImmediate(double from, double to, double lossAt, int first, int end)
    {
        if (first < end)
            m_submissions.forEachPart(from, to,
                                      [&](double partFrom, double partTo, double density) {
                                          addEvenly(partFrom, partTo, density, lossAt, first, end);
                                      });
    }

    void addEvenly(double from, double to, double density, double lossAt, int first, int end)
    {
        addOver(lossAt < infinity ? m_interrupted : m_undisturbed, (to - from) * density, first,
                end);
        // The run time has fewer corners than the cost, which also bends at each change of price.
        double timedUntil = lossAt < infinity ? from : infinity;
        while (from < to) {
            const double inset = std::min(nudge, (to - from) / 2);
            const Rental::Run run = m_rental.run(m_market, from + inset, lossAt);
            const double until = std::min({to, from < timedUntil ? timedUntil : to,
                                           from + inset + std::max(run.cost.reach, nudge)});
            const double last = until - from - inset;
            m_cost.add(run.cost.after(-inset), run.cost.after(last), (until - from) * density,
                       first, end);
            if (from >= timedUntil) {
                timedUntil = std::max(until, std::min(to, from + inset + run.seconds.reach));
                m_time.add(run.seconds.after(-inset), run.seconds.after(timedUntil - from - inset),
                           (timedUntil - from) * density, first, end);
            }
            from = until;
        }
    }

    /// Submissions during @p step, each for the bids at which it runs to the end.
    void addUndisturbedFrom(int step)
    {
        double from = m_market.startOf(step);
        const double to = m_market.startOf(step + 1);
        for (int highest = step; from < to && level(highest) < m_count;) {
            const int next = nextHigher(highest);
            const double until =
                next == highest ? to : std::min(to, m_market.startOf(next) - m_runTime);
            addImmediate(from, until, infinity, level(highest), m_count);
            from = std::max(from, until);
            highest = next;
        }
    }

    /// Submissions that start at once and are outbid when the price rises to that of @p step.
    void addInterruptedBy(int step)
    {
        const double lossAt = m_market.startOf(step);
        const double earliest = lossAt - m_runTime;
        double to = lossAt;
        for (int highest = step - 1; level(highest) < level(step) && to > earliest;) {
            const int previous = highest + m_previousHigher[m_market.wrap(highest)];
            const double from = std::max(earliest, m_market.startOf(previous + 1));
            addImmediate(from, to, lossAt, level(highest), level(step));
            to = from;
            highest = previous;
        }
    }

    /// Submissions that wait until the price falls to that of @p step.
    void addWaitingFor(int step)
    {
        const double start = m_market.startOf(step);
        // The step before the wait, for ever lower bids.
        m_chain.clear();
        for (int before = step - 1; level(before) > level(step);)
            m_chain.push_back(before += m_previousLower[m_market.wrap(before)]);

        int highest = step;
        int bid = level(step);
        while (bid < level(step - 1)) {
            const int next = nextHigher(highest);
            const double lossAt = m_market.startOf(next);
            const bool lost = lossAt - start < m_runTime;
            const int sameRunUntil =
                lost ? std::min(level(next), level(step - 1)) : level(step - 1);
            const Rental::Run run = m_rental.run(m_market, start, lossAt);
            while (bid < sameRunUntil) {
                const int widerUntil =
                    level(m_chain.size() > 1 ? m_chain[m_chain.size() - 2] : step - 1);
                const int end = std::min(widerUntil, sameRunUntil);
                addWaiting(m_market.startOf(m_chain.back() + 1), start, run, lost, bid, end);
                if ((bid = end) == widerUntil)
                    m_chain.pop_back();
            }
            highest = next;
        }
    }

    void addWaiting(double from, double start, const Rental::Run &run, bool lost, int first,
                    int end)
    {
        double total = 0;
        m_submissions.forEachPart(from, start, [&](double partFrom, double partTo, double density) {
            const double mass = (partTo - partFrom) * density;
            addOver(m_wait, mass * (start - (partFrom + partTo) / 2), first, end);
            m_time.add(run.seconds.value + start - partTo, run.seconds.value + start - partFrom,
                       mass, first, end);
            total += mass;
        });
        if (lost)
            addOver(m_interrupted, total, first, end);
        m_cost.add(run.cost.value, run.cost.value, total, first, end);
    }

    const PriceLoop &m_market;
    const Submissions &m_submissions;
    const Rental &m_rental;
    std::span<BidForecast> m_bids;
    int m_count;
    double m_runTime;
    Mixture m_time;
    Mixture m_cost;
    // By bid; until the end of run(), as the change from the bid before.
    std::vector<double> m_interrupted;
    std::vector<double> m_wait;
    std::vector<double> m_undisturbed;
    // By step.
    std::vector<int> m_levels;
    std::vector<int> m_nextHigher;
    std::vector<int> m_previousHigher;
    std::vector<int> m_previousLower;
    std::vector<int> m_chain;
};

} // namespace

void forecastByReplay(const PriceLoop &market, const Submissions &submissions, const Rental &rental,
                      const MethodOptions &options, std::span<BidForecast> bids,
                      const Progress &progress)
{
    Replay(market, submissions, rental, bids).run(options, progress);
}

} // namespace spotplan
