#include "ui/charts/serieslayer.h"

#include <QAreaSeries>
#include <QBoxLayout>
#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QPainter>
#include <QScatterSeries>
#include <QValueAxis>

namespace spotplan {

SeriesLayer::SeriesLayer() : m_chart(new QChart), m_axes{new QValueAxis, new QValueAxis}
{
    m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    m_scene.addItem(m_chart);
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    for (QValueAxis *axis : m_axes) {
        axis->setVisible(false);
        axis->setRange(0, 1);
        m_chart->addAxis(axis, axis == m_axes[0] ? Qt::AlignBottom : Qt::AlignLeft);
    }
}

void SeriesLayer::begin(QSizeF size)
{
    m_bands.used = m_lines.used = m_points.used = 0;
    if (m_chart->plotArea().size() == size)
        return;
    m_chart->resize(size);
    m_chart->setPlotArea({QPointF(), size});
    m_chart->layout()->activate();
}

template <typename Kind>
Kind *SeriesLayer::next(Pool<Kind> &pool)
{
    if (pool.used == pool.all.size()) {
        Kind *series = pool.all.emplace_back(new Kind);
        if constexpr (std::is_same_v<Kind, QAreaSeries>) {
            series->setUpperSeries(new QLineSeries(series));
            series->setLowerSeries(new QLineSeries(series));
        }
        m_chart->addSeries(series);
        for (QValueAxis *axis : m_axes) {
            series->attachAxis(axis);
            axis->setRange(0, 1);
        }
    }
    Kind *series = pool.all[pool.used++];
    series->setVisible(true);
    return series;
}

void SeriesLayer::addLine(const QList<QPointF> &points, const QPen &pen)
{
    QLineSeries *series = next(m_lines);
    series->setPen(pen);
    series->replace(points);
}

void SeriesLayer::addBand(const QList<QPointF> &low, const QList<QPointF> &high,
                          const QColor &colour)
{
    QAreaSeries *series = next(m_bands);
    series->setPen(Qt::NoPen);
    series->setBrush(colour);
    series->lowerSeries()->replace(low);
    series->upperSeries()->replace(high);
}

void SeriesLayer::addPoints(const QList<QPointF> &points, double size, const QColor &fill,
                            const QColor &edge)
{
    QScatterSeries *series = next(m_points);
    series->setMarkerSize(size);
    series->setBrush(fill);
    series->setPen(QPen(edge, size > 9 ? 2 : 0.5));
    series->replace(points);
}

void SeriesLayer::paint(QPainter &painter, const QRectF &plot)
{
    const auto hideUnused = [](auto &pool) {
        for (std::size_t index = pool.used; index < pool.all.size(); ++index)
            pool.all[index]->setVisible(false);
    };
    hideUnused(m_bands);
    hideUnused(m_lines);
    hideUnused(m_points);
    m_scene.render(&painter, plot.adjusted(-8, -8, 8, 8),
                   QRectF(QPointF(), plot.size()).adjusted(-8, -8, 8, 8));
}

} // namespace spotplan
