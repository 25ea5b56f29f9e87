#include "gui/job/job_page.h"

#include "gui/job/script_highlighter.h"
#include "gui/language.h"
#include "project/bundle.h"

#include <QApplication>
#include <QClipboard>
#include <QFontDatabase>
#include <QPushButton>
#include <QScrollBar>
#include <QVBoxLayout>

namespace clustertune::gui {

JobPage::JobPage(Session& session, QAction* exportAction)
    : Page(session, QStringLiteral("job"), tr("Job"), ProjectCommand::Tune),
      m_tabs(new QTabBar),
      m_text(new QPlainTextEdit) {
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_text->setReadOnly(true);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setAccessibleName(tr("Text of the file"));
    m_text->setAcceptDrops(false); // The window takes them.
    new ScriptHighlighter(m_text->document());

    auto* copy = new QPushButton(tr("Copy file"));
    auto* exportAll = new QPushButton(tr("Export all files…"));
    auto* top = new QHBoxLayout;
    top->setContentsMargins(0, 4, 4, 0);
    top->setSpacing(6);
    top->addWidget(m_tabs, 1, Qt::AlignBottom);
    top->addWidget(copy);
    top->addWidget(exportAll);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(2);
    rows->addLayout(top);
    rows->addWidget(m_text);

    settings()->addText("command", tr("Program and arguments"), tr("such as ./app --steps 100"));
    settings()->addSwitch("all-gpus-visible", tr("Every rank sees all GPUs"));
    connect(m_tabs, &QTabBar::currentChanged, this, &JobPage::presentFile);
    connect(copy, &QPushButton::clicked, this, [this] { QApplication::clipboard()->setText(m_text->toPlainText()); });
    connect(exportAll, &QPushButton::clicked, exportAction, &QAction::trigger);
}

void JobPage::present(const Evaluation& evaluation) {
    m_files = jobFiles(evaluation);
    const int scrolled = m_text->verticalScrollBar()->value();
    const QSignalBlocker quiet(m_tabs);
    while (m_tabs->count() > std::ssize(m_files))
        m_tabs->removeTab(m_tabs->count() - 1);
    while (m_tabs->count() < std::ssize(m_files))
        m_tabs->addTab({});
    for (int tab = 0; const OutputFile& file : m_files)
        m_tabs->setTabText(tab++, toQt(file.name));
    presentFile();
    m_text->verticalScrollBar()->setValue(scrolled);
}

void JobPage::presentFile() {
    m_text->setPlainText(toQt(m_files.at(m_tabs->currentIndex()).content));
}

} // namespace clustertune::gui
