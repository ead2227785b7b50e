#include "engine/forecast/sampler.h"

#include "engine/forecast/methods.h"
#include "engine/forecast/trial.h"

namespace spotplan {

namespace {

/// Exact means for a bid that always holds. Only the nodes' lifetime is then left to chance, and
/// what they pay the market, averaged over all submissions, depends on nothing else.
void integrateOverLifetime(const Rental &rental, const Hazard &hazard, const PriceLoop &market,
                           const Submissions &submissions, BidForecast &bid)
{
    const Seconds runTime = rental.curve.undisturbed();
    // The market's mean charge for a billed time, taken exactly for the whole run and for its first
    // hour.
    const auto meanCharge = [&](double billed) {
        double charge = 0;
        submissions.forEachPart(0, market.length(), [&](double from, double to, double density) {
            while (from < to) {
                const Line line = rental.billing.marketCharge(market, {from + 1e-5, 1}, {billed});
                const double length = std::min(to - from, 1e-5 + std::max(line.reach, 1e-5));
                charge += line.after(length / 2 - 1e-5) * length * density;
                from += length;
            }
        });
        return charge;
    };
    const double whole = rental.billing.billedSeconds({runTime.value()}, false).value;
    const double perSecond = whole > 0 ? meanCharge(whole) / whole : 0;

    const auto aliveAt = [&](double age) { return std::exp(-hazard.cumulative(Seconds(age))); };
    double time = 0;
    double cost = 0;
    const auto add = [&](double chance, double seconds, double billed) {
        time += chance * seconds;
        cost += chance
                * (rental.costBesideMarket({seconds}, {billed}).value
                   + billed * perSecond * rental.tariff.spotWeight);
    };
    // Between two corners the outcome is a straight line in the age, so its mean is its value at
    // the mean age.
    for (double age = 0; age < runTime.value();) {
        const Line held{age + 1e-6, 1};
        const LossCurve::Segment &segment = rental.curve.segmentAt(Seconds(held.value));
        const Line seconds{segment.at(Seconds(held.value)).value(), segment.slope,
                           segment.to.value() - held.value};
        const Line billed = rental.billing.billedSeconds(held, true);
        const double reach = std::min(
            std::max(rental.costBesideMarket(seconds, billed).reach, 1e-6), runTime.value() / 64);
        const double until = std::min(runTime.value(), held.value + reach);
        const double exposure = hazard.cumulative(Seconds(until)) - hazard.cumulative(Seconds(age));
        const double offset =
            (until - age)
                * (exposure < 1e-4 ? 0.5 - exposure / 12 : 1 / exposure - 1 / std::expm1(exposure))
            - 1e-6;
        add(aliveAt(age) - aliveAt(until), seconds.after(offset), billed.after(offset));
        age = until;
    }
    add(aliveAt(runTime.value()), runTime.value(), whole);

    bid.interrupted = 1 - aliveAt(runTime.value());
    bid.time->mean = Seconds(time);
    bid.cost->mean = Money(cost);
    bid.time->error.reset();
    bid.cost->error.reset();
    for (const LossCurve::Segment &segment : rental.curve.segments())
        bid.time->max = std::max({bid.time->max, segment.runTime, segment.at(segment.to)});
    bid.cost->max = std::max(bid.cost->max, bid.cost->mean);
}

void sample(const Scenario &scenario, const std::vector<PriceLoop> &markets,
            const std::vector<Draw> &draws, BidForecast &bid, const Progress &progress)
{
    Trial trial(scenario, markets, bid.bid);
    if (!trial.everStarts())
        return;
    std::vector<double> times;
    std::vector<double> costs;
    times.reserve(draws.size());
    costs.reserve(draws.size());
    double waited = 0;
    double interrupted = 0;
    std::size_t tried = 0;
    // Runs that never end are slow to try, and a few show all there is to know.
    for (;
         tried < draws.size() && (tried < 200 || times.size() * 2 > tried || !scenario.needsPace());
         ++tried) {
        progress.check();
        const Trial::Outcome outcome = trial.run(draws[tried]);
        waited += outcome.wait;
        interrupted += outcome.interrupted;
        if (outcome.seconds < infinity) {
            times.push_back(outcome.seconds);
            costs.push_back(outcome.cost);
        }
    }
    bid.meanWait =
        waited < infinity ? std::optional(Seconds(waited / double(tried))) : std::nullopt;
    bid.interrupted = interrupted / double(tried);
    const bool exposed = scenario.policy.onLoss == OnLoss::Finish && !scenario.curve->survives()
                         && (bid.availability < 1 || scenario.pools.front().interruptions.any());
    bid.status = times.size() < tried || (exposed && scenario.pools.size() == 1)
                     ? BidForecast::Status::MayNotFinish
                     : BidForecast::Status::Finishes;
    if (bid.status == BidForecast::Status::Finishes)
        summariseSamples(times, costs, scenario.options, bid);
}

} // namespace

std::vector<BidForecast> forecastBySampling(const Scenario &scenario, Window window,
                                            const Submissions &submissions,
                                            const std::vector<HourlyPrice> &bids,
                                            const Progress &progress)
{
    std::vector<PriceLoop> markets;
    markets.reserve(scenario.pools.size());
    for (const SpotPool &pool : scenario.pools)
        markets.emplace_back(*pool.history, window);
    const std::vector<Draw> draws = drawsFor(submissions, scenario.options);

    // Bids between the same two prices of every pool fare alike.
    std::vector<BidForecast> result = withAvailability(markets.front(), bids);
    std::vector<std::size_t> distinct;
    for (std::size_t index = 0; index < result.size(); ++index) {
        if (index == 0 || markets.size() > 1
            || result[index].availability != result[index - 1].availability)
            distinct.push_back(index);
    }
    parallelFor(distinct.size(), [&](std::size_t place) {
        BidForecast &bid = result[distinct[place]];
        sample(scenario, markets, draws, bid, progress);
        if (bid.time && bid.availability >= 1 && !scenario.needsPace() && scenario.curve->survives()
            && scenario.options.method != Method::MonteCarlo)
            integrateOverLifetime(scenario.rental(), scenario.pools.front().interruptions.hazard,
                                  markets.front(), submissions, bid);
        for (std::size_t same = distinct[place] + 1;
             same < (place + 1 < distinct.size() ? distinct[place + 1] : result.size()); ++same) {
            result[same] = bid;
            result[same].bid = bids[same];
        }
    });
    return result;
}

} // namespace spotplan
