#pragma once

#include "engine/core/progress.h"
#include "engine/market/history.h"

#include <string>
#include <string_view>
#include <unordered_map>

namespace spotplan {

class Json;
class Rows;

/// Sorts rows of many markets, in any order, into histories.
class PriceCollector
{
public:
    /// The number of the market with these names in @p file.
    int marketOf(std::string_view type, std::string_view zone, std::string_view product,
                 const QString &file);
    /// Returns why the row cannot be right, or nothing.
    [[nodiscard]] QString add(int market, Instant at, double price);
    void setOnDemand(int market, Instant at, HourlyPrice price);

    int marketCount() const { return int(m_markets.size()); }

    std::vector<HistoryPtr> finish();

private:
    QString m_file;
    std::string m_key;
    std::unordered_map<std::string, int> m_numbers;
    std::vector<PriceHistory> m_markets;
    std::unordered_map<int, Instant> m_onDemandAt;
    std::size_t m_rows = 0;
};

/// The JSON of `aws ec2 describe-spot-price-history`, or its rows as a list or one to a line.
QString readPriceJson(const Json &root, const QString &file, PriceCollector &prices,
                      const Progress &progress);
/// A table with a time and one or more prices in each row, with or without a header.
QString readPriceTable(Rows &rows, PriceCollector &prices);

} // namespace spotplan
