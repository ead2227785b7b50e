#include "ui/models/tablemodel.h"

namespace spotplan {

QString asToolTip(const QString &text)
{
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped() + "</p>";
}

void TableModel::setTable(Table table)
{
    if (table.rows.size() != m_table.rows.size() || table.rows.empty()
        || !std::ranges::equal(table.columns, m_table.columns, {}, &Column::title,
                               &Column::title)) {
        beginResetModel();
        m_table = std::move(table);
        endResetModel();
        return;
    }
    m_table = std::move(table);
    Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Cell &cell = m_table.rows[index.row()][index.column()];
    const std::optional<double> number = cell.number();
    switch (role) {
    case Qt::DisplayRole:
        return cell.display();
    case Qt::ToolTipRole:
        return cell.isText() && cell.plain().size() > 30 ? asToolTip(cell.plain()) : QVariant();
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (number ? Qt::AlignRight : Qt::AlignLeft));
    case SortRole:
        return number ? QVariant(*number) : cell.plain().isEmpty() ? QVariant() : cell.plain();
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter
                   | (!m_table.rows.empty() && m_table.rows.front()[section].number()
                          ? Qt::AlignRight
                          : Qt::AlignLeft));
    return role == Qt::DisplayRole ? m_table.columns[section].title : QVariant();
}

} // namespace spotplan
