#include "gui/job/job_page.h"

#include "gui/job/script_highlighter.h"
#include "gui/language.h"
#include "picture/theme.h"
#include "project/bundle.h"

#include <QApplication>
#include <QClipboard>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBlock>

namespace clustertune::gui {
namespace {

QString contentOf(const std::vector<OutputFile>& files, const QTabBar* tabs) {
    const QString name = tabs->tabText(tabs->currentIndex());
    const OutputFile* file = findFirst(files, [&](const OutputFile& one) { return toQt(one.name) == name; });
    return file ? toQt(file->content) : QString();
}

class JobPane : public Pane {
public:
    explicit JobPane(const QTabBar* tabs) : m_tabs(tabs), m_text(new QPlainTextEdit) {
        m_text->setReadOnly(true);
        m_text->setFrameShape(QFrame::NoFrame);
        m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
        m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        m_text->setAccessibleName(JobPage::tr("Text of the file"));
        m_text->setPlaceholderText(JobPage::tr("This file is not written; the findings say why."));
        m_text->setAcceptDrops(false); // The window takes them.
        new ScriptHighlighter(m_text->document());
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_text);
        connect(tabs, &QTabBar::currentChanged, this, [this] { presentFile(); });
    }

    void present(const Evaluation& evaluation, const Evaluation* other) override {
        m_files = jobFiles(evaluation);
        m_otherFiles = other ? jobFiles(*other) : m_files;
        const int scrolled = m_text->verticalScrollBar()->value();
        presentFile();
        m_text->verticalScrollBar()->setValue(scrolled);
    }

private:
    /// Lines that the other side lacks are tinted.
    void presentFile() {
        m_text->setPlainText(contentOf(m_files, m_tabs));
        const QStringList otherLines = contentOf(m_otherFiles, m_tabs).split(u'\n');
        QColor tint(colours::orange);
        tint.setAlpha(60);
        QList<QTextEdit::ExtraSelection> marks;
        for (QTextBlock line = m_text->document()->begin(); line.isValid(); line = line.next()) {
            if (otherLines.contains(line.text()))
                continue;
            QTextEdit::ExtraSelection& mark = marks.emplace_back();
            mark.cursor = QTextCursor(line);
            mark.format.setBackground(tint);
            mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        }
        m_text->setExtraSelections(marks);
    }

    const QTabBar* m_tabs;
    QPlainTextEdit* m_text;
    std::vector<OutputFile> m_files;
    std::vector<OutputFile> m_otherFiles;
};

} // namespace

JobPage::JobPage(Session& session, QAction* exportAction)
    : ProjectPage(session, QStringLiteral("job"), tr("Job"), ProjectCommand::Tune), m_tabs(new QTabBar) {
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    auto* copy = new QPushButton(tr("Copy file"));
    auto* exportAll = new QPushButton(tr("Export all files…"));
    auto* top = new QHBoxLayout;
    top->setContentsMargins(0, 4, 4, 2);
    top->setSpacing(6);
    top->addWidget(m_tabs, 1, Qt::AlignBottom);
    top->addWidget(copy);
    top->addWidget(exportAll);
    rows()->insertLayout(0, top);

    settings()->addText("command", tr("Program and arguments"), tr("such as ./app --steps 100"));
    settings()->addSwitch("all-gpus-visible", tr("Every rank sees all GPUs"));
    connect(copy, &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(contentOf(m_files, m_tabs)); });
    connect(exportAll, &QPushButton::clicked, exportAction, &QAction::trigger);
}

Pane* JobPage::makePane(Selection& /*selection*/) {
    return new JobPane(m_tabs);
}

void JobPage::presentShared(const Evaluation& evaluation) {
    m_files = jobFiles(evaluation);
    std::vector<std::string> names = mapped(m_files, &OutputFile::name);
    for (const OutputFile& file : evaluation.before ? jobFiles(*evaluation.before) : m_files)
        appendIfNew(names, file.name);
    const QSignalBlocker quiet(m_tabs);
    while (m_tabs->count() > std::ssize(names))
        m_tabs->removeTab(m_tabs->count() - 1);
    while (m_tabs->count() < std::ssize(names))
        m_tabs->addTab({});
    for (int tab = 0; const std::string& name : names)
        m_tabs->setTabText(tab++, toQt(name));
}

} // namespace clustertune::gui
