#pragma once

#include "engine/core/failure.h"
#include "engine/core/units.h"

#include <QTest>

#include <cmath>

namespace spotplan::test {

inline double numberOf(double value)
{
    return value;
}

template <typename Unit>
double numberOf(Quantity<Unit> value)
{
    return value.value();
}

/// What is absent is near nothing.
template <typename Value>
double numberOf(const std::optional<Value> &value)
{
    return value ? numberOf(*value) : std::nan("");
}

/// The message with which @p work is refused; empty if it is not.
template <typename Work>
QString refusalOf(Work &&work)
{
    const auto result = attempt(work);
    return result ? QString() : result.error();
}

} // namespace spotplan::test

#define CHECK_NEAR(actual, expected, tolerance)                                                    \
    do {                                                                                           \
        const double checkedActual = spotplan::test::numberOf(actual);                             \
        const double checkedExpected = spotplan::test::numberOf(expected);                         \
        QVERIFY2(std::abs(checkedActual - checkedExpected) <= spotplan::test::numberOf(tolerance), \
                 qPrintable(QString(#actual " is %1, not %2")                                      \
                                .arg(checkedActual, 0, 'g', 10)                                    \
                                .arg(checkedExpected, 0, 'g', 10)));                               \
    } while (false)

#define CHECK_AT_MOST(actual, limit)                                                               \
    do {                                                                                           \
        const double checkedActual = spotplan::test::numberOf(actual);                             \
        const double checkedLimit = spotplan::test::numberOf(limit);                               \
        QVERIFY2(                                                                                  \
            checkedActual <= checkedLimit,                                                         \
            qPrintable(QString(#actual " is %1, over %2").arg(checkedActual).arg(checkedLimit)));  \
    } while (false)

#define CHECK_SAYS(text, part)                                                                     \
    do {                                                                                           \
        const QString &checkedText = text;                                                         \
        QVERIFY2(checkedText.contains(part), qPrintable(checkedText));                             \
    } while (false)

#define REQUIRE_SHARED_DATA()                                                                      \
    if (!spotplan::test::haveSharedData())                                                         \
    QSKIP("The public data is not there; see docs/accuracy.md.")
