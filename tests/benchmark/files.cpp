#include "tests/benchmark/benchmark.h"
#include "tests/support/program.h"

#include <QFile>

namespace spotplan::benchmark {

using namespace test;

namespace {

/// Prints the time of a whole command and its peak memory, which GNU time gives.
void printCommand(const QString &what, const QStringList &arguments)
{
    Output output;
    const double time = milliseconds([&] {
        output =
            runProgram("/usr/bin/time", QStringList{"-f", "\n%M", SPOTPLAN_PROGRAM} + arguments);
    });
    print(what, time,
          output.status == 0
              ? QString("%1 MB").arg(output.error.trimmed().section('\n', -1).toInt() / 1024)
              : output.error);
}

/// Python times only its reading, not its start or its imports.
void printBesidePython(const QString &what, const QString &file, const QString &name,
                       const QString &imports, const QString &code)
{
    const Output python = runProgram(
        "/usr/bin/python3",
        {"-c",
         QString(
             "import sys, time, %1\nstart = time.time()\n%2\nprint(1000 * (time.time() - start))")
             .arg(imports, code),
         file});
    print(what, milliseconds([&] { readFiles({file}); }), name, python.out.trimmed().toDouble());
}

} // namespace

void measureFiles()
{
    const QString region = scratch(
        "region.tsv",
        runProgram("xz", {"-dc", shared("markets/aws-2022-eu-west-1-all-types.tsv.xz")}).out);
    printBesidePython("Read a region, 816,644 rows", region, "pandas", "pandas",
                      "rows = pandas.read_csv(sys.argv[1], sep='\\t', header=None)\nrows[2] = "
                      "pandas.to_datetime(rows[2], utc=True)\nrows.sort_values([3, 5, 4, 2])");
    const QByteArray events =
        runProgram("unzip", {"-p", shared("jobs/spark/emr-text-similarity.zip")}).out;
    printBesidePython("Read a Spark log of 75 MB", scratch("spark.log", events), "json.loads",
                      "json", "for line in open(sys.argv[1]): json.loads(line)");

    const qsizetype from = events.indexOf("{\"Event\":\"SparkListenerJobStart\"");
    const qsizetype to = events.lastIndexOf("{\"Event\":\"SparkListenerApplicationEnd\"");
    QFile large(scratch("large.log", events.left(to)));
    for (large.open(QIODevice::Append);
         large.size() < 2'000'000'000 && large.write(events.mid(from, to - from)) > 0;) {
    }
    large.write(events.mid(to));
    large.close();
    printCommand("`inspect` a log of 2 GB", {"inspect", large.fileName()});
    large.remove();

    for (const QString file :
         {"jobs/hadoop/hive-q50-86-reduces.jhist",
          "jobs/hadoop/hive-q50-20-reduces-avro-binary.jhist", "jobs/hadoop/rumen-59-jobs.json.gz",
          "jobs/spark/dataproc-nds-q72.zstd", "markets/aws-2016-m3.medium-us-east-1c.json",
          "catalogs/skypilot-format-azure-vms-2026-05.csv"})
        printCommand("`inspect` " + file.section('/', -1), {"inspect", shared(file)});
    for (const QString ending : {"pdf", "svg", "png", "csv", "xlsx", "spotplan"})
        printCommand("`export` the example as " + ending,
                     {"export", "--example", "-o", scratchPath("out." + ending)});
    printCommand("`forecast` from that plan", {"forecast", scratchPath("out.spotplan")});
    printCommand("`recommend` for the example", {"recommend", "--example", "--deadline", "6h"});
}

} // namespace spotplan::benchmark
