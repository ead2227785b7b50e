#pragma once

#include "engine/core/table.h"

#include <QAbstractTableModel>

namespace spotplan {

/// Presents a Table. Sort by SortRole, under which numbers are numbers.
class TableModel : public QAbstractTableModel
{
public:
    static constexpr int SortRole = Qt::UserRole;
    using QAbstractTableModel::QAbstractTableModel;

    const Table &table() const { return m_table; }

    /// A table of the same shape only changes the cells, so the view keeps its place.
    void setTable(Table table);

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_table.rows.size());
    }

    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_table.columns.size());
    }

    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Table m_table;
};

/// Tooltips read their text as HTML if it looks like that; this keeps it text.
QString asToolTip(const QString &text);

} // namespace spotplan
