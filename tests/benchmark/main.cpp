#include "engine/core/random.h"
#include "tests/benchmark/benchmark.h"

#include <QApplication>
#include <QElapsedTimer>

namespace spotplan::benchmark {

double milliseconds(const std::function<void()> &work)
{
    std::vector<double> times;
    for (double total = 0; total < 500 && times.size() < 50; total += times.back()) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void print(const QString &what, double ours, const QString &other, double theirs)
{
    const auto shown = [](double time) {
        return QString::number(time, 'f', time < 1 ? 3 : time < 20 ? 1 : 0) + " ms";
    };
    std::puts(qPrintable(
        QString("| %1 | %2 | %3 |")
            .arg(what, shown(ours),
                 theirs > 0 ? QString("%1: %2, %3 times")
                                  .arg(other, shown(theirs), QString::number(theirs / ours, 'f', 1))
                            : other)));
    std::fflush(stdout);
}

JobProfile generatedJob(int stages, int tasks)
{
    Random random(7);
    JobProfile job{.name = "generated",
                   .framework = Framework::Spark,
                   .sharedSlots = true,
                   .measured = {.instanceType = "m5.xlarge", .nodes = 30}};
    for (int index = 0; index < stages; ++index) {
        Stage stage{.name = QString::number(index), .tasks = tasks / stages};
        for (int task = 0; task < stage.tasks; ++task)
            stage.taskTime +=
                stage.taskTimes.emplace_back(20 * std::exp(0.5 * random.normal())) / stage.tasks;
        if (index % 4 != 0)
            stage.after = {index - 1};
        else if (index > 0)
            stage.follows = {index - 1};
        job.stages.push_back(std::move(stage));
    }
    return job;
}

} // namespace spotplan::benchmark

int main(int argc, char **argv)
{
    using namespace spotplan;
    const QApplication application(argc, argv);
    if (!test::haveSharedData())
        qFatal("The public data is not there; see docs/accuracy.md.");
    const QStringList parts = QCoreApplication::arguments().mid(1);
    std::puts("| Work | Spotplan | Beside it |\n|---|---|---|");
    for (const auto &[name, measure] :
         {std::pair<const char *, void (*)()>("window", benchmark::measureWindow),
          {"engine", benchmark::measureEngine},
          {"files", benchmark::measureFiles}}) {
        if (parts.isEmpty() || parts.contains(name))
            measure();
    }
}
