#include "gui/widgets/script_highlighter.h"

#include "picture/theme.h"

#include <QRegularExpression>

namespace clustertune::gui {

void ScriptHighlighter::highlightBlock(const QString& line) {
    const auto length = static_cast<int>(line.size());
    if (std::ranges::any_of(std::array{u"#SBATCH", u"#PBS", u"#BSUB", u"#flux:"},
                            [&](const char16_t* mark) { return line.startsWith(QStringView(mark)); })) {
        QTextCharFormat directive;
        directive.setForeground(QColor(colours::green));
        directive.setFontWeight(QFont::Bold);
        setFormat(0, length, directive);
    } else if (line.trimmed().startsWith(u'#')) {
        setFormat(0, length, QColor(colours::grey));
    } else {
        static const QRegularExpression variable(QStringLiteral(R"(\$(\{[^}]*\}|\w+|[@*#]))"));
        for (const QRegularExpressionMatch& match : variable.globalMatch(line))
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      QColor(colours::vermilion));
    }
}

} // namespace clustertune::gui
