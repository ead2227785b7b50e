#pragma once

#include "ui/core/session.h"
#include "ui/models/tablemodel.h"

namespace spotplan {

/// The stages of the plan's job. Editing a cell edits the plan.
class StageModel : public TableModel
{
public:
    explicit StageModel(Session &session, QObject *parent = nullptr);

    /// Follows the plan. Its owner calls this only while the stages are on show, as they can be
    /// thousands.
    void refresh();

    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

private:
    Session &m_session;
    JobPtr m_job;
};

} // namespace spotplan
