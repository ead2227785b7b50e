#pragma once

#include "engine/market/history.h"
#include "ui/models/tablemodel.h"

#include <set>

namespace spotplan {

/// Markets with a check box each.
class MarketModel : public TableModel
{
public:
    /// Type, zone and system, with tabs between them.
    static constexpr int SearchRole = SortRole + 1;

    /// @p table has a row for each of @p markets.
    MarketModel(std::vector<HistoryPtr> markets, Table table,
                const std::vector<HistoryPtr> &checked, QObject *parent = nullptr);

    const HistoryPtr &marketAt(int row) const { return m_markets[row]; }

    /// In the order in which they were checked.
    const std::vector<HistoryPtr> &checked() const { return m_checked; }

    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

private:
    std::vector<HistoryPtr> m_markets;
    std::vector<HistoryPtr> m_checked;
};

} // namespace spotplan
