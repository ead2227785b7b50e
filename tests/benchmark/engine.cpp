#include "engine/decide/backtest.h"
#include "engine/decide/recommend.h"
#include "engine/plan/examples.h"
#include "engine/plan/options.h"
#include "engine/plan/outlook.h"
#include "engine/whatif/calibrate.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/reference.h"

#include <QThreadPool>

namespace spotplan::benchmark {

using namespace test;

namespace {

double onOneThread(const std::function<void()> &work)
{
    const int usual = QThreadPool::globalInstance()->maxThreadCount();
    QThreadPool::globalInstance()->setMaxThreadCount(1);
    const double time = milliseconds(work);
    QThreadPool::globalInstance()->setMaxThreadCount(usual);
    return time;
}

void measureSimulation()
{
    const Deployment equal = Planner(dissertationExample()).model().deploy({"c1.medium", 30, 15});
    if (std::abs(simulate(equal.workload, equal.capacity).runTime.value_or(never)
                     / simulatePlainly(equal.workload, equal.capacity).runTime.value_or(never)
                 - 1)
        > 1e-9)
        qFatal("The simulator and its reference disagree.");
    print("Simulate 12,000 maps and 540 reduces",
          milliseconds([&] { simulate(equal.workload, equal.capacity); }), "plain reference",
          milliseconds([&] { simulatePlainly(equal.workload, equal.capacity); }));
    for (const int scale : {1, 10}) {
        const Plan plan = planOf(generatedJob(200 * scale, 100'000 * scale), {});
        const Cluster cluster{"m5.xlarge", 500 * scale, 250 * scale};
        const QString size = QString("%1 unequal tasks, %2 stages, %3 nodes")
                                 .arg(QLocale("en").toString(100'000 * scale))
                                 .arg(200 * scale)
                                 .arg(cluster.nodes);
        print("Simulate " + size, milliseconds([&] { Planner(plan).model().runTime(cluster); }));
        print("Loss curve of the same", milliseconds([&] { Planner(plan).lossCurve(cluster); }));
    }
    std::vector<MeasuredRun> runs;
    runs.reserve(50);
    for (int run = 0; run < 50; ++run)
        runs.push_back({{run % 2 == 0 ? "m5.xlarge" : "c5.2xlarge", 2 + run},
                        1,
                        Seconds(60 + 9000.0 / (2 + run) * (1 + 0.1 * std::sin(run)))});
    print("Calibrate on 50 runs, cross-validated",
          milliseconds([&] { calibrate(nullptr, runs, builtInCatalog()); }));
}

void measureForecasts()
{
    Plan plan = planOf(*dissertationExample().job,
                       readFiles({shared("markets/aws-2016-r3.large-us-east-1a.json")}).markets);
    const auto sweep = [&](Method method, const QString &billing) {
        plan.terms.method.method = method;
        plan.terms.billing = billing;
        const Planner planner(plan);
        std::vector<Scenario> scenarios;
        for (const int spot : {10, 15, 20})
            scenarios.push_back(planner.scenario(plan.market(), {"r3.large", 30, spot}));
        return [scenarios] {
            parallelFor(scenarios.size(), [&](std::size_t index) {
                forecast(scenarios[index], scenarios[index].distinctBids());
            });
        };
    };
    for (const BillingRule &rule : billingRules())
        print("Replay all bids at 3 ratios, " + rule.name,
              milliseconds(sweep(Method::Replay, rule.name)), "monte-carlo",
              milliseconds(sweep(Method::MonteCarlo, rule.name)));
    for (const Method method : {Method::Adaptive, Method::Geometric, Method::Markov})
        print("The same, prorated, " + methodNames.of(method),
              milliseconds(sweep(method, "prorated")));
    print("The same, monte-carlo", milliseconds(sweep(Method::MonteCarlo, "prorated")),
          "one thread", onOneThread(sweep(Method::MonteCarlo, "prorated")));
    print("Backtest of eight weeks", milliseconds([&] {
              backtest(Planner(plan), plan.market(), plan.clusterIn(*plan.market()));
          }));

    for (const OnLoss onLoss :
         {OnLoss::Finish, OnLoss::Respot, OnLoss::OnDemand, OnLoss::Deadline}) {
        Plan modern = sparkExample();
        modern.terms.policy.onLoss = onLoss;
        modern.terms.method.deadline = hour * 4;
        print("First sampled answer, " + onLossNames.of(onLoss),
              milliseconds([&] { evaluate(modern, nullptr, 0); }),
              QString("1,000 trials: %1 ms")
                  .arg(milliseconds([&] { evaluate(modern, nullptr, 1000); }), 0, 'f', 0));
    }
}

void measureSearch()
{
    const std::vector<HistoryPtr> markets =
        ofProduct(readFiles({shared("markets/aws-2022-eu-west-1-all-types.tsv.xz")}).markets);
    Plan plan = planOf(*sparkExample().job, {});
    adoptReferenceData(plan,
                       readFiles({shared("catalogs/ec2instances-info-export-2023-05.csv"),
                                  shared("catalogs/aws-on-demand-us-east-1-2023-06-18.csv")}));
    plan.terms.method.deadline = hour * 2;
    plan = planForSearch(plan, markets);
    SearchSpace space{.markets = markets,
                      .nodes = {2, 4, 6, 8, 12, 16, 24, 32, 48, 64},
                      .ratios = {0, 0.25, 0.5, 0.75, 1},
                      .storages = {Storage::S3},
                      .filtered = false};
    int searched = 0;
    const auto search = [&] { searched = recommend(Planner(plan), space).markets; };
    const double whole = milliseconds(search);
    print(QString("Rank %1 markets at 10 sizes and 5 ratios").arg(searched), whole, "one thread",
          onOneThread(search));
    space.markets.resize(markets.size() / 50);
    space.exhaustive = true;
    print("The same", whole, "exhaustive, from a fiftieth of the markets",
          50 * milliseconds(search));

    Plan many = planOf(*plan.job, {});
    adoptReferenceData(many, readFiles({shared("catalogs/ec2instances-info-export-2023-05.csv")}));
    for (const int count : {3, 24}) {
        std::vector<HistoryPtr> compared;
        compared.reserve(count);
        for (int index = 0; index < count; ++index)
            compared.push_back(markets[600 + index * 9]);
        compareMarkets(many, compared);
        print(QString("First answer for %1 types side by side").arg(count),
              milliseconds([&] { evaluate(many, nullptr, 0); }));
    }
}

} // namespace

void measureEngine()
{
    measureSimulation();
    measureForecasts();
    measureSearch();
}

} // namespace spotplan::benchmark
