#pragma once

#include "engine/core/units.h"

#include <QDateTime>
#include <QString>

/// Quantities as people read them, in the user's locale.
namespace spotplan::text {

QString number(double value, int significantDigits = 4);
QString count(long long value);
QString duration(Seconds time);
QString money(Money amount);
/// With the decimals that the price has, from two to six.
QString price(HourlyPrice hourly);
/// Never rounds a small chance to 0 % or a near certainty to 100 %.
QString percent(double share);
QString bytes(Bytes size);
QString date(Instant instant);
QString dateAndTime(Instant instant);
QString isoStamp(Instant instant);
QDateTime toDateTime(Instant instant);

} // namespace spotplan::text
