#include "ui/models/stagemodel.h"

#include "engine/core/limits.h"
#include "engine/job/editing.h"
#include "engine/plan/joboptions.h"

#include <QLocale>

namespace spotplan {

namespace {

enum StageColumn { Name, Tasks, PerTask, ShuffleTime, LaunchTime, Delay, Input, After };

void setField(JobProfile &job, int row, int column, const QString &text)
{
    Stage &stage = job.stages[row];
    switch (column) {
    case Name:
        if (text.isEmpty() || text.contains(',')
            || (job.stageNamed(text) >= 0 && job.stageNamed(text) != row))
            throw Failure(Tr::tr("A stage needs a name of its own, with no comma."));
        stage.name = text;
        break;
    case Tasks:
        setTaskCount(stage, parseCount(text, 1, limits::tasks - job.taskCount() + stage.tasks));
        break;
    case PerTask:
        setTaskTime(stage, parseDuration(text));
        break;
    case ShuffleTime:
        stage.shuffleTime = std::min(stage.taskTime, parseDuration(text));
        break;
    case LaunchTime:
        stage.launchTime = parseDuration(text);
        stage.launchTimes.clear();
        break;
    case Delay:
        stage.delay = parseDuration(text);
        break;
    case Input:
        stage.data.input =
            text.isEmpty() ? std::nullopt : std::optional(gigabyte * parseAmount(text, 0, 1e9));
        break;
    default:
        setParents(job, row, text.split(',', Qt::SkipEmptyParts));
    }
}

} // namespace

StageModel::StageModel(Session &session, QObject *parent) : TableModel(parent), m_session(session)
{
}

void StageModel::refresh()
{
    if (std::exchange(m_job, m_session.plan().job) == m_session.plan().job)
        return;
    const QString titles[] = {Tr::tr("Stage"),     Tr::tr("Tasks"),
                              Tr::tr("Per task"),  Tr::tr("Of that, shuffle"),
                              Tr::tr("Launch"),    Tr::tr("Driver time before"),
                              Tr::tr("Input, GB"), Tr::tr("Reads from")};
    TableBuilder table;
    for (std::size_t index = 0; m_job && index < m_job->stages.size(); ++index) {
        const Stage &stage = m_job->stages[index];
        QStringList parents;
        for (const int parent : stage.after)
            parents << m_job->stages[parent].name;
        table.row()
            .add("name", titles[Name], stage.name)
            .add("tasks", titles[Tasks], stage.tasks)
            .add("task_seconds", titles[PerTask], stage.taskTime)
            .add("shuffle_seconds", titles[ShuffleTime], stage.shuffleTime)
            .add("launch_seconds", titles[LaunchTime], stage.launchTime)
            .add("delay_seconds", titles[Delay], stage.delay)
            .add("input_gb", titles[Input],
                 stage.data.input ? Cell(*stage.data.input / gigabyte) : Cell())
            .add("after", titles[After], parents.join(", "));
    }
    setTable(table.take());
}

Qt::ItemFlags StageModel::flags(const QModelIndex &index) const
{
    return TableModel::flags(index) | (index.isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

QVariant StageModel::data(const QModelIndex &index, int role) const
{
    if (role != Qt::EditRole || !index.isValid())
        return TableModel::data(index, role);
    const Cell &cell = table().rows[index.row()][index.column()];
    return cell.number() ? cell.plain().replace('.', QLocale().decimalPoint()) : cell.plain();
}

bool StageModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || !index.isValid() || value == data(index, role)
        || m_job != m_session.plan().job)
        return false;
    return m_session.edit(Tr::tr("Edit stage"), [&](Plan &plan) {
        changeJob(plan, [&](JobProfile &job) {
            setField(job, index.row(), index.column(), value.toString().trimmed());
        });
    });
}

} // namespace spotplan
