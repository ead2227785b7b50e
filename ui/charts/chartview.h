#pragma once

#include "ui/charts/chartpainter.h"

#include <QMenu>
#include <QPixmap>
#include <QWidget>

namespace spotplan {

/// A chart on screen, with a readout, zoom, and series that can be switched off. It is drawn once
/// into a pixmap, so that moving the cursor or the mouse costs almost nothing.
class ChartView : public QWidget
{
    Q_OBJECT

public:
    explicit ChartView(QWidget *parent = nullptr);

    void setSpec(ChartSpec spec);
    void setCursorAt(double value);

    const ChartPainter &chart() const { return m_chart; }

    /// What the readout says at a pixel.
    QStringList readoutAt(QPointF pixel) const;

Q_SIGNALS:
    /// The user put the cursor there.
    void cursorMoved(double value);
    void pointPicked(int id);
    void menuRequested(QMenu *menu);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    bool event(QEvent *event) override;

private:
    std::pair<const Series *, qsizetype> pointNear(QPointF pixel) const;
    void paintReadout(QPainter &painter) const;
    void toggle(const QString &name);
    /// To these shares of what is shown now.
    void zoomTo(double from, double to);
    void resetZoom();
    void redraw();

    ChartPainter m_chart;
    QPixmap m_picture;
    bool m_stale = true;
    std::optional<QPointF> m_hover;
    std::optional<QPointF> m_pressed;
};

} // namespace spotplan
