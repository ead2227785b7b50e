#include "engine/core/random.h"
#include "engine/forecast/methods.h"

namespace spotplan {

// Hudzina's Figure 18, testing the highest price during the run where it tests the lowest.
void forecastMonteCarlo(const PriceLoop &market, const Submissions &submissions,
                        const Rental &rental, const MethodOptions &options, BidForecast &bid)
{
    std::vector<Stretch> stretches = market.stretchesOf(bid.bid);
    stretches.push_back(
        {stretches.front().from + market.length(), stretches.front().to + market.length()});

    Random random(options.seed); // The same moments at every bid keep the curves smooth.
    std::vector<double> times(options.trials);
    std::vector<double> costs(options.trials);
    double waited = 0;
    int interrupted = 0;
    for (int trial = 0; trial < options.trials; ++trial) {
        const double submitted = submissions.momentAt(random.uniform());
        const Stretch &stretch = *std::ranges::upper_bound(stretches, submitted, {}, &Stretch::to);
        const double start = std::max(submitted, stretch.from);
        const Rental::Run run = rental.run(market, start, stretch.to);
        waited += start - submitted;
        interrupted += stretch.to - start < rental.curve.undisturbed().value();
        times[trial] = start - submitted + run.seconds.value;
        costs[trial] = run.cost.value;
    }
    bid.meanWait = Seconds(waited / options.trials);
    bid.interrupted = double(interrupted) / options.trials;
    summariseSamples(times, costs, options, bid);
}

} // namespace spotplan
