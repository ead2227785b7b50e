#pragma once

#include "tests/support/data.h"

#include <functional>

/// Timings, printed as the table of docs/speed.md. No test depends on them.
namespace spotplan::benchmark {

/// The median wall time of @p work in milliseconds, over as many runs as fit in half a second.
double milliseconds(const std::function<void()> &work);
void print(const QString &what, double ours, const QString &other = {}, double theirs = 0);

/// A Spark-like job of @p stages stages in a row, whose @p tasks tasks all differ.
JobProfile generatedJob(int stages, int tasks);

void measureEngine();
void measureFiles();
void measureWindow();

} // namespace spotplan::benchmark
