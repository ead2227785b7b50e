#include "ui/shell/mainwindow.h"

#include "engine/plan/examples.h"
#include "ui/shell/notices.h"
#include "ui/shell/sidepanel.h"
#include "ui/widgets/sliderbar.h"
#include "ui/widgets/summaryview.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDialog>
#include <QDir>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QTabWidget>

namespace spotplan {

namespace {

QStringList localFiles(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths << QDir::cleanPath(url.toLocalFile());
    }
    return paths;
}

} // namespace

MainWindow::MainWindow() : m_splitter(new QSplitter), m_tabs(new QTabWidget)
{
    setAcceptDrops(true);
    setWindowIcon(QIcon(":/spotplan.svg"));
    m_tabs->setDocumentMode(true);
    m_tabs->setAccessibleName(Tr::tr("Pages"));
    for (const Page &page : m_pages) {
        auto *area = new QScrollArea;
        area->setObjectName(QString(page.name) + "-page");
        area->setWidgetResizable(true);
        area->setFrameShape(QFrame::NoFrame);
        m_tabs->addTab(area, page.title);
    }
    m_splitter->addWidget(new SidePanel(m_session, m_opener));
    m_splitter->addWidget(columnOf({{new MessageBar(m_session), 0},
                                    {new SliderBar(m_session), 0},
                                    {new SummaryView(m_session), 0},
                                    {m_tabs, 1}}));
    m_splitter->widget(1)->layout()->setContentsMargins(2, 6, 4, 0);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setSizes({1, 10'000});
    setCentralWidget(m_splitter);
    setStatusBar(new ActivityBar(m_session));
    addMenus(*this, m_pages);

    connect(m_tabs, &QTabWidget::currentChanged, this, &MainWindow::makePage);
    connect(&m_opener, &FileOpener::pageWanted, this, &MainWindow::showPage);
    connect(&m_session.document(), &Document::fileStateChanged, this, &MainWindow::showFileState);
    makePage(0);
    showFileState();

    const QSettings settings;
    if (!restoreGeometry(settings.value("geometry").toByteArray()))
        resize(QSize(1400, 880).boundedTo(screen()->availableSize()));
    m_splitter->restoreState(settings.value("splitter").toByteArray());
}

// The widgets refer to the session, which as a member would otherwise go first.
MainWindow::~MainWindow()
{
    for (QObject *sender :
         std::initializer_list<QObject *>{&m_session, &m_session.document(), &m_session.activity(),
                                          &m_session.document().undoStack(), m_tabs})
        sender->blockSignals(true);
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void MainWindow::start(const QStringList &files)
{
    m_plans.adopt(dissertationExample(), {});
    if (files.isEmpty())
        m_plans.offerRecovery();
    else
        m_opener.open(files);
}

void MainWindow::showPage(const QString &name)
{
    m_tabs->setCurrentIndex(int(std::ranges::find(m_pages, name, &Page::name) - m_pages.begin()));
}

void MainWindow::makePage(int index)
{
    if (auto *area = static_cast<QScrollArea *>(m_tabs->widget(index)); !area->widget())
        area->setWidget(m_pages[index].make());
}

void MainWindow::showFileState()
{
    const QString path = m_session.document().path();
    setWindowTitle(
        (path.isEmpty() ? Tr::tr("Untitled") : QFileInfo(path).completeBaseName().remove("[*]"))
        + "[*] – Spotplan");
    setWindowModified(m_session.document().isModified());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(!localFiles(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_opener.open(localFiles(*event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_mayClose && m_session.document().isModified()) {
        event->ignore();
        m_plans.whenDiscardable([this] {
            m_mayClose = true;
            QTimer::singleShot(0, this, &QWidget::close);
        });
        return;
    }
    m_plans.forgetRecovery();
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("splitter", m_splitter->saveState());
}

} // namespace spotplan
