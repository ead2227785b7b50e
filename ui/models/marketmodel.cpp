#include "ui/models/marketmodel.h"

namespace spotplan {

MarketModel::MarketModel(std::vector<HistoryPtr> markets, Table table,
                         const std::vector<HistoryPtr> &checked, QObject *parent)
    : TableModel(parent), m_markets(std::move(markets)), m_checked(checked)
{
    setTable(std::move(table));
}

Qt::ItemFlags MarketModel::flags(const QModelIndex &index) const
{
    return TableModel::flags(index)
           | (index.column() == 0 ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

QVariant MarketModel::data(const QModelIndex &index, int role) const
{
    if (role == Qt::CheckStateRole && index.column() == 0)
        return std::ranges::count(m_checked, m_markets[index.row()]) > 0 ? Qt::Checked
                                                                         : Qt::Unchecked;
    if (role == SearchRole && index.isValid()) {
        const MarketId &id = m_markets[index.row()]->id;
        return id.instanceType + '\t' + id.zone + '\t' + id.product;
    }
    return TableModel::data(index, role);
}

bool MarketModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole || index.column() != 0)
        return false;
    std::erase(m_checked, m_markets[index.row()]);
    if (value.toInt() == Qt::Checked)
        m_checked.push_back(m_markets[index.row()]);
    Q_EMIT dataChanged(index, index, {role});
    return true;
}

} // namespace spotplan
