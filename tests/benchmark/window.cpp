#include "tests/benchmark/benchmark.h"
#include "tests/support/driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QSlider>
#include <QTest>
#include <QTimer>

namespace spotplan::benchmark {

using namespace test;

namespace {

double millisecondsOf(const QElapsedTimer &timer)
{
    return double(timer.nsecsElapsed()) / 1e6;
}

/// Prints how long @p work takes, and the longest time for which it held the GUI thread.
void printHold(Driver &user, const QString &what, const std::function<void()> &work)
{
    QElapsedTimer whole;
    QElapsedTimer sinceTick;
    double longest = 0;
    QTimer ticks;
    QObject::connect(&ticks, &QTimer::timeout, [&] {
        longest = std::max(longest, millisecondsOf(sinceTick));
        sinceTick.start();
    });
    ticks.start(1);
    whole.start();
    sinceTick.start();
    work();
    user.settle();
    print(what, millisecondsOf(whole),
          QString("window held %1 ms at most").arg(longest, 0, 'f', 0));
}

} // namespace

void measureWindow()
{
    QElapsedTimer timer;
    timer.start();
    Driver user;
    print("Window with the example", millisecondsOf(timer),
          QString("%1 MB").arg(contentsOf("/proc/self/statm").split(' ').value(1).toInt() / 256));

    user.drop({shared("markets/aws-2016-c1.medium-us-east-1b.json"),
               shared("markets/aws-2016-r3.large-us-east-1a.json")});
    for (const QString name : {"bid", "ratio"}) {
        auto *slider = user.find<QSlider>(name + "-slider");
        slider->setSliderDown(true);
        int step = 0;
        const auto move = [&] {
            slider->setValue(slider->maximum() / 5 + ++step * 7 % (slider->maximum() * 2 / 3));
            QCoreApplication::processEvents();
        };
        print("One frame of a " + name + " drag", milliseconds(move));
        user.settle();
        if (name == "ratio") {
            print("The same, until its curves are drawn", milliseconds([&] {
                      move();
                      while (user.window.session().activity().isBusy())
                          QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                      QCoreApplication::processEvents();
                  }));
        }
        slider->setSliderDown(false);
    }
    for (const QString page : {"compare", "risk", "market", "backtest", "job", "what-if", "advice"})
        printHold(user, "Show the page " + page, [&] { user.window.showPage(page); });

    user.window.showPage("recommend");
    QTest::qWait(300);
    printHold(user, "Cancel a search", [&] { user.window.session().activity().cancel(); });
    user.window.showPage("forecast");
    printHold(user, "Open a region",
              [&] { user.drop({shared("markets/aws-2022-eu-west-1-all-types.tsv.xz")}); });
    printHold(user, "Export its report",
              [&] { user.window.exporter().exportTo(scratchPath("report.pdf")); });
    user.window.session().document().markSaved({}, scratchPath("region.spotplan"));
    printHold(user, "Save its plan", [&] { user.trigger("save"); });
    printHold(user, "Open that plan", [&] { user.drop({scratchPath("region.spotplan")}); });
}

} // namespace spotplan::benchmark
