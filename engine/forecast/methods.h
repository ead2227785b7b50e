#pragma once

#include "engine/forecast/forecast.h"

/// The methods behind forecast(). Each fills in the wait, the chance of interruption, the time and
/// the cost of bids that all start at some moment.
namespace spotplan {

void forecastByReplay(const PriceLoop &market, const Submissions &submissions, const Rental &rental,
                      const MethodOptions &options, std::span<BidForecast> bids,
                      const Progress &progress);
void forecastMarkov(const PriceLoop &market, const Rental &rental, const MethodOptions &options,
                    std::span<BidForecast> bids, const Progress &progress);
void forecastGeometric(const PriceLoop &market, const Rental &rental, const MethodOptions &options,
                       BidForecast &bid);
void forecastMonteCarlo(const PriceLoop &market, const Submissions &submissions,
                        const Rental &rental, const MethodOptions &options, BidForecast &bid);

/// Fills in the cumulative distribution of @p spread from @p shareUpTo: evenly through the bulk,
/// then in growing steps through the tail.
template <typename Value, typename ShareUpTo>
void traceDistribution(Spread<Value> &spread, ShareUpTo shareUpTo)
{
    constexpr int points = 60;
    const double low = 0.8 * spread.p10.value();
    const double high = std::min(1.3 * spread.p90.value(), spread.max.value());
    for (int point = 0; point <= (high < spread.max.value() && high > 0 ? 2 * points : points);
         ++point) {
        const double value =
            point <= points
                ? std::lerp(low, high, double(point) / points)
                : high * std::pow(spread.max.value() / high, double(point - points) / points);
        spread.cumulative.emplace_back(Value(value),
                                       std::clamp(shareUpTo(value * (1 + 1e-9)), 0.0, 1.0));
    }
}

/// The mean, its standard error and the percentiles of @p samples, which it reorders.
template <typename Value>
Spread<Value> spreadOfSamples(std::vector<double> &samples)
{
    const auto count = double(samples.size());
    double sum = 0;
    double squares = 0;
    double highest = samples.front();
    for (const double sample : samples) {
        sum += sample - samples.front();
        squares += (sample - samples.front()) * (sample - samples.front());
        highest = std::max(highest, sample);
    }
    Spread<Value> spread{.mean = Value(samples.front() + sum / count), .max = Value(highest)};
    spread.error = Value(
        std::sqrt(std::max(0.0, squares - sum * sum / count) / count / std::max(1.0, count - 1)));
    auto from = samples.begin();
    for (const auto &[share, percentile] :
         {std::pair(0.1, &spread.p10), std::pair(0.5, &spread.p50), std::pair(0.9, &spread.p90)}) {
        const auto rank = samples.begin() + std::ptrdiff_t(std::ceil(share * count - 1e-9)) - 1;
        std::nth_element(from, rank, samples.end());
        *percentile = Value(*rank);
        from = rank;
    }
    return spread;
}

/// Sets the time, the cost and the chance of being on time of @p bid from sampled runs.
inline void summariseSamples(std::vector<double> &times, std::vector<double> &costs,
                             const MethodOptions &options, BidForecast &bid)
{
    const auto shareOf = [](const std::vector<double> &samples) {
        return [&samples](double limit) {
            return double(std::ranges::count_if(samples,
                                                [&](double sample) { return sample <= limit; }))
                   / double(samples.size());
        };
    };
    bid.time = spreadOfSamples<Seconds>(times);
    bid.cost = spreadOfSamples<Money>(costs);
    if (options.deadline)
        bid.onTime = shareOf(times)(options.deadline->value() + 1e-6);
    if (options.detail == Detail::Distribution) {
        traceDistribution(*bid.time, shareOf(times));
        traceDistribution(*bid.cost, shareOf(costs));
    }
}

} // namespace spotplan
