#include "ui/charts/chartspec.h"

#include "engine/core/units.h"

namespace spotplan {

namespace {

void include(std::optional<Range> &range, double value)
{
    if (std::isfinite(value))
        range = range ? Range{std::min(range->first, value), std::max(range->second, value)}
                      : Range{value, value};
}

} // namespace

std::optional<Range> extentOfX(const ChartSpec &chart)
{
    std::optional<Range> range;
    for (const Series &series : chart.series) {
        for (const QPointF &point : series.points)
            include(range, point.x());
    }
    for (const Box &box : chart.boxes) {
        include(range, box.area.left());
        include(range, box.area.right());
    }
    return range;
}

std::optional<Range> extentOfY(const ChartSpec &chart, Range shown, const QStringList &hidden)
{
    std::optional<Range> lines;
    std::optional<Range> bands;
    for (const Series &series : chart.series) {
        const bool joined =
            series.style != Series::Style::Points && series.style != Series::Style::Marker;
        for (qsizetype index = 0; index < series.points.size() && !hidden.contains(series.name);
             ++index) {
            const QPointF point = series.points[index];
            if (point.x() > shown.second
                || series.points[joined ? std::min(index + 1, series.points.size() - 1) : index].x()
                       < shown.first)
                continue;
            include(series.tops.isEmpty() ? lines : bands, point.y());
            include(bands, series.tops.value(index, infinity));
        }
    }
    for (const Box &box : chart.boxes) {
        for (const double edge : {box.area.top(), box.area.bottom()})
            include(lines, box.area.height() > 0 ? edge : infinity);
    }
    if (!lines || !bands)
        return lines ? lines : bands;
    // A band may run off the top rather than squeeze the lines.
    return Range{
        std::min(lines->first, bands->first),
        std::clamp(bands->second, lines->second, std::max(lines->second, 1.6 * lines->second))};
}

void shareYAxis(const std::vector<ChartSpec *> &charts)
{
    std::optional<Range> all;
    for (const ChartSpec *chart : charts) {
        if (const std::optional<Range> own = extentOfY(*chart, {-infinity, infinity})) {
            include(all, own->first);
            include(all, own->second);
        }
    }
    for (ChartSpec *chart : charts)
        chart->y.range = all;
}

} // namespace spotplan
