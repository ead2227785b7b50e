#include "app/commands.h"
#include "app/planarguments.h"
#include "engine/core/text.h"
#include "engine/forecast/analysis.h"

namespace spotplan {

void commands::market(Invocation &call)
{
    const PlanArguments arguments(call, PlanArguments::WithAllMarkets, true);
    const Plan &plan = arguments.plan();
    TableBuilder table;
    for (const HistoryPtr &history : plan.markets) {
        const Window window = windowOf(*history, plan.terms, commonSpan(plan.markets));
        const PriceLoop market(*history, window);
        const TimeShares durations = priceDurations(market);
        const std::vector<Instant> changes = regimeChanges(*history, window);
        for (const BidForecast &bid : withAvailability(
                 market, arguments.bids().empty() ? market.distinctPrices() : arguments.bids())) {
            const Survival survival = survivalAt(market, bid.bid, plan.terms.method.interval);
            table.row()
                .add("instance_type", {}, history->id.instanceType)
                .add("zone", {}, history->id.zone)
                .add("bid", {}, bid.bid)
                .add("availability", {}, bid.availability)
                .add("lifetime_seconds", {}, survival.measuredLifetime)
                .add("markov_lifetime_seconds", {}, survival.markovLifetime)
                .add("median_price_seconds", {},
                     durations.empty() ? Cell() : Cell(durations[durations.size() / 2].first))
                .add("last_regime_change", {}, changes.empty() ? Cell() : Cell(changes.back()));
        }
    }
    call.print(table.take());
}

} // namespace spotplan
