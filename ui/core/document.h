#pragma once

#include "engine/core/failure.h"
#include "engine/plan/opening.h"

#include <QUndoStack>

namespace spotplan {

/// The open plan. Every change goes through edit(), and so can be undone.
class Document : public QObject
{
    Q_OBJECT

public:
    Document();

    const Plan &plan() const { return m_plan; }

    QUndoStack &undoStack() { return m_undoStack; }

    /// If @p change throws, the plan stays as it was and the reason is returned.
    Result<void> edit(const QString &label, const std::function<void(Plan &)> &change);

    /// The edits between these two are one step.
    void beginGesture() { m_gesture = ++m_gestures; }

    void endGesture() { m_gesture = 0; }

    /// Replaces the plan and forgets its history. It counts as saved unless @p modified.
    void reset(Plan plan, const QString &path = {}, bool modified = false);
    void markSaved(const Plan &saved, const QString &path);

    bool isModified() const { return m_saved != m_plan; }

    const QString &path() const { return m_path; }

    /// It changes when the plan is replaced by another.
    int generation() const { return m_generation; }

Q_SIGNALS:
    void changed();
    /// The path, or whether the plan is modified.
    void fileStateChanged();

private:
    class Edit;
    void show(const Plan &plan);

    Plan m_plan = emptyPlan();
    std::optional<Plan> m_saved = m_plan;
    QString m_path;
    QUndoStack m_undoStack;
    int m_gesture = 0;
    int m_gestures = 0;
    int m_generation = 0;
};

} // namespace spotplan
