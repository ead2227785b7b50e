#include "tests/support/accuracy.h"

#include "tests/support/checks.h"
#include "tests/support/data.h"

using namespace spotplan;
using namespace spotplan::accuracy;

/// Holds the figures of docs/accuracy.md to their bounds.
class TestAccuracy : public QObject
{
    Q_OBJECT

private Q_SLOTS:

    void initTestCase() { REQUIRE_SHARED_DATA(); }

    void logsReplay()
    {
        CHECK_AT_MOST(worstReplay(), 0.03);
        CHECK_AT_MOST(std::ranges::max(acrossExecutors("q52")), 0.04);
        CHECK_AT_MOST(acrossHiveSettings(), 0.1);
    }

    void calibrationBeatsTheBaselines()
    {
        CHECK_AT_MOST(terminations().ours, 0.07);
        CHECK_AT_MOST(publishedRuns().ours, 0.09);
        const Comparison scout = everySixthRun("scout.csv");
        CHECK_AT_MOST(scout.ours, scout.baseline / 2);
    }

    void theDefaultMethodBeatsTheOthersOnMarketsHeldOut()
    {
        std::map<QString, BacktestScore> scores;
        for (const BacktestScore &score : walkForward(false))
            scores[score.method] = score;
        CHECK_AT_MOST(scores["adaptive"].regret,
                      std::min(scores["geometric"].regret / 2, scores["fixed"].regret));
        CHECK_AT_MOST(scores["adaptive"].timeError,
                      0.6 * test::numberOf(scores["geometric"].timeError));
        CHECK_NEAR(scores["adaptive"].held, 0.9, 0.05);
    }

    void theDeadlinePolicyIsNeverLate()
    {
        const std::vector<DeadlineResult> results = deadlinesOnTraces(1.25);
        QCOMPARE(results.size(), 7);
        for (const DeadlineResult &result : results) {
            CHECK_NEAR(result.onTime, 1, 1e-9);
            CHECK_AT_MOST(result.cost, std::min(1.0, result.greedyCost));
        }
    }
};

QTEST_GUILESS_MAIN(TestAccuracy)
#include "accuracy.moc"
