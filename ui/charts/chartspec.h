#pragma once

#include <QList>
#include <QPointF>
#include <QRectF>
#include <QStringList>

#include <optional>
#include <vector>

/// A chart as plain data. It can be made on any thread, and all its text is shown as text.
namespace spotplan {

using Range = std::pair<double, double>;

struct Axis
{
    enum class Unit { Number, Price, Cost, Duration, Percentage, Date, Category };
    enum class Scale {
        FromZero,
        Fitted,
        Log,
        LogIfWide, ///< From zero, unless the values span so much that the small ones would vanish.
    };

    Unit unit = Unit::Number;
    Scale scale = Scale::FromZero;
    QString title;
    std::optional<Range> range;
    QStringList categories; ///< Each takes one unit of the axis, from 0 up.
};

/// Colours from 0 up are those of data; these have a meaning.
enum Colour { Neutral = -1, Warning = -2, Danger = -3, Ramp = -4 };

struct Series
{
    enum class Style { Line, Steps, Dashed, Points, Marker, Band, StepBand, Swatch };

    QString
        name; ///< Series of one name are switched together. One with no name has no legend entry.
    Style style = Style::Line;
    int colour = 0;
    QList<QPointF>
        points; ///< By rising x, except for points. A y that is not a number breaks the line.
    QList<double> tops; ///< For a band: its upper edge at each point.
    bool bold = false;
    QStringList labels; ///< For points: what each one says of itself.
    QList<int> ids;     ///< For points: what a click on each reports.
};

struct Box
{
    QRectF area; ///< With no height, it spans the whole plot.
    int colour = 0;
    double strength = 1; ///< Its opacity, or its place on the ramp.
    QString label;
    QString series; ///< The legend entry that switches it.
};

struct ChartSpec
{
    /// What the movable line shows.
    enum class Cursor { None, BidOnX, BidOnY, Moment };

    QString title;
    Axis x;
    Axis y;
    std::vector<Series> series;
    std::vector<Box> boxes;
    std::vector<std::pair<double, QString>> marks; ///< Labelled places on the x axis.
    Cursor cursor = Cursor::None;
    double cursorAt = 0;
    QString whenEmpty; ///< Said in place of an empty plot.
};

/// The values that the y axis of @p chart must hold while its x axis shows @p shown.
std::optional<Range> extentOfY(const ChartSpec &chart, Range shown, const QStringList &hidden = {});
std::optional<Range> extentOfX(const ChartSpec &chart);
/// Gives all @p charts the same y axis.
void shareYAxis(const std::vector<ChartSpec *> &charts);

} // namespace spotplan
