#pragma once

#include "ui/charts/chartspec.h"

#include <QGraphicsScene>
#include <QPen>

QT_BEGIN_NAMESPACE
class QAbstractSeries;
class QAreaSeries;
class QChart;
class QLineSeries;
class QScatterSeries;
class QValueAxis;
QT_END_NAMESPACE

namespace spotplan {

/// The only code that knows Qt Charts. It draws lines, bands and points over a unit square, and
/// keeps its series from frame to frame because making them is what costs. No text passes through
/// it, as Qt Charts would read that as HTML.
class SeriesLayer
{
public:
    SeriesLayer();

    void begin(QSizeF size);
    void addLine(const QList<QPointF> &points, const QPen &pen);
    void addBand(const QList<QPointF> &low, const QList<QPointF> &high, const QColor &colour);
    void addPoints(const QList<QPointF> &points, double size, const QColor &fill,
                   const QColor &edge);
    void paint(QPainter &painter, const QRectF &plot);

private:
    template <typename Kind>
    struct Pool
    {
        std::vector<Kind *> all;
        std::size_t used = 0;
    };

    template <typename Kind>
    Kind *next(Pool<Kind> &pool);

    QGraphicsScene m_scene;
    QChart *m_chart;
    QValueAxis *m_axes[2];
    Pool<QAreaSeries> m_bands;
    Pool<QLineSeries> m_lines;
    Pool<QScatterSeries> m_points;
};

} // namespace spotplan
