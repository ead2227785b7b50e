#pragma once

#include <QScrollArea>

QT_BEGIN_NAMESPACE
class QLabel;
class QListView;
class QStringListModel;
class QVBoxLayout;
QT_END_NAMESPACE

namespace spotplan {

class FileOpener;
class Session;

/// The plan's inputs: the usual ones first, and the rest folded away.
class SidePanel : public QScrollArea
{
public:
    SidePanel(Session &session, FileOpener &opener);

private:
    void addFold(const char *name, const QString &title, const QStringList &keys);
    void refresh();

    Session &m_session;
    QVBoxLayout *m_layout;
    QLabel *m_job;
    QListView *m_markets;
    QStringListModel *m_names;
    bool m_refreshing = false;
};

} // namespace spotplan
