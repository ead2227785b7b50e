#pragma once

#include "engine/core/units.h"

#include <QString>

#include <optional>
#include <string_view>

/// Numbers and time stamps as people and their programs write them.
namespace spotplan {

enum class DecimalMark {
    Point,
    Comma,
    Either, ///< A lone mark is the decimal one. Right for hourly prices, which are never thousands.
};

/// A finite number, with any thousands marks, dollar sign or "USD" around it.
std::optional<double> parseNumber(std::string_view text, DecimalMark mark);
/// The mark that @p text proves to be the decimal one; none for "1,234", "1.234" or "12".
std::optional<DecimalMark> provenMark(std::string_view text);
QString outOfRange(double value, double lowest, double highest);

/// The readings of a time stamp. They differ only for a date such as 01/02/2024.
struct Stamp
{
    std::optional<Instant> dayFirst;
    std::optional<Instant> monthFirst;

    explicit operator bool() const { return dayFirst || monthFirst; }

    bool isCertain() const { return dayFirst && dayFirst == monthFirst; }
};

/// ISO 8601 and its usual variations, dates with month names or slashes, epoch seconds or
/// milliseconds, and spreadsheet day numbers. A stamp with no zone is UTC.
Stamp parseStamp(std::string_view text);
/// Throws unless @p text is a stamp with one reading.
Instant requireStamp(const QString &text);

std::string_view trimmed(std::string_view text);

} // namespace spotplan
