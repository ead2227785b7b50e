#pragma once

#include "engine/core/units.h"

#include <QWidget>

QT_BEGIN_NAMESPACE
class QDoubleSpinBox;
class QSlider;
QT_END_NAMESPACE

namespace spotplan {

class Session;

/// The bid and the spot share, each with a slider and a number box. Both act while they are
/// dragged.
class SliderBar : public QWidget
{
public:
    explicit SliderBar(Session &session);

private:
    void refresh();
    void setBid(double dollars);

    Session &m_session;
    QSlider *m_bidSlider;
    QDoubleSpinBox *m_bidBox;
    QSlider *m_ratioSlider;
    QDoubleSpinBox *m_ratioBox;
    std::pair<HourlyPrice, HourlyPrice> m_range{HourlyPrice(0.01), HourlyPrice(1)};
};

} // namespace spotplan
