#pragma once

#include "ui/models/tablemodel.h"

#include <QSortFilterProxyModel>
#include <QTableView>

namespace spotplan {

class Session;

/// A sortable table that is as tall as its rows, up to a limit, and can be copied or exported.
class TableView : public QTableView
{
    Q_OBJECT

public:
    /// Takes over @p model, and makes its own if that is null.
    explicit TableView(Session &session, TableModel *model = nullptr);

    void setTable(Table table) { m_model->setTable(std::move(table)); }

    const Table &table() const { return m_model->table(); }

    QSortFilterProxyModel &proxy() { return m_proxy; }

    /// The row of the table that the cursor is in, or -1.
    int currentRow() const { return m_proxy.mapToSource(currentIndex()).row(); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void rowPicked(int row);

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void fit();
    void copy() const;

    /// A table of subjects and sentences wraps them and has no header.
    bool isProse() const { return table().indexOf("assumption") >= 0; }

    Session &m_session;
    TableModel *m_model;
    QSortFilterProxyModel m_proxy;
};

} // namespace spotplan
