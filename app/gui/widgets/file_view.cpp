#include "gui/widgets/file_view.h"

#include "gui/widgets/script_highlighter.h"
#include "picture/theme.h"

#include <QFontDatabase>
#include <QScrollBar>
#include <QTextBlock>

namespace clustertune::gui {

FileView::FileView() {
    setReadOnly(true);
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(QPlainTextEdit::NoWrap);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setAccessibleName(tr("Text of the file"));
    setPlaceholderText(tr("This file is not written; the findings say why."));
    setAcceptDrops(false); // The window takes them.
    new ScriptHighlighter(document());
}

void FileView::present(const QString& text, const QString& other) {
    const int scrolled = verticalScrollBar()->value();
    if (text != toPlainText())
        setPlainText(text);
    verticalScrollBar()->setValue(scrolled);

    const QStringList otherLines = other.split(u'\n');
    QColor tint(colours::orange);
    tint.setAlpha(60);
    QList<QTextEdit::ExtraSelection> marks;
    for (QTextBlock line = document()->begin(); line.isValid(); line = line.next()) {
        if (otherLines.contains(line.text()))
            continue;
        QTextEdit::ExtraSelection& mark = marks.emplace_back();
        mark.cursor = QTextCursor(line);
        mark.format.setBackground(tint);
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    setExtraSelections(marks);
}

} // namespace clustertune::gui
