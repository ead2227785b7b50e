#include "ui/core/document.h"

namespace spotplan {

class Document::Edit : public QUndoCommand
{
public:
    Edit(Document &document, const QString &label, Plan after)
        : QUndoCommand(label), m_document(document), m_before(document.m_plan),
          m_after(std::move(after)), m_gesture(document.m_gesture)
    {
    }

    void undo() override { m_document.show(m_before); }

    void redo() override { m_document.show(m_after); }

    int id() const override { return m_gesture > 0 ? m_gesture : -1; }

    bool mergeWith(const QUndoCommand *later) override
    {
        m_after = static_cast<const Edit *>(later)->m_after;
        return true;
    }

private:
    Document &m_document;
    Plan m_before;
    Plan m_after;
    int m_gesture;
};

Document::Document()
{
    m_undoStack.setUndoLimit(200);
}

Result<void> Document::edit(const QString &label, const std::function<void(Plan &)> &change)
{
    Plan changed = m_plan;
    Result<void> result = attempt([&] { change(changed); });
    if (result && changed != m_plan)
        m_undoStack.push(new Edit(*this, label, std::move(changed)));
    return result;
}

void Document::reset(Plan plan, const QString &path, bool modified)
{
    m_undoStack.clear();
    ++m_generation;
    m_path = path;
    m_plan = std::move(plan);
    m_saved = modified ? std::nullopt : std::optional(m_plan);
    Q_EMIT changed();
    Q_EMIT fileStateChanged();
}

void Document::markSaved(const Plan &saved, const QString &path)
{
    m_saved = saved;
    m_path = path;
    Q_EMIT fileStateChanged();
}

void Document::show(const Plan &plan)
{
    const bool wasModified = isModified();
    m_plan = plan;
    Q_EMIT changed();
    if (wasModified != isModified())
        Q_EMIT fileStateChanged();
}

} // namespace spotplan
