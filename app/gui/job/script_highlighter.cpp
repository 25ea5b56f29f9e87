#include "gui/job/script_highlighter.h"

#include <QRegularExpression>

namespace clustertune::gui {

void ScriptHighlighter::highlightBlock(const QString& line) {
    constexpr QRgb directiveColour = 0x1a84c7;
    constexpr QRgb commentColour = 0x7c828a;
    constexpr QRgb variableColour = 0xd55e00;
    const auto length = static_cast<int>(line.size());
    if (line.startsWith(QStringLiteral("#SBATCH"))) {
        QTextCharFormat directive;
        directive.setForeground(QColor(directiveColour));
        directive.setFontWeight(QFont::Bold);
        setFormat(0, length, directive);
    } else if (line.trimmed().startsWith(u'#')) {
        setFormat(0, length, QColor(commentColour));
    } else {
        static const QRegularExpression variable(QStringLiteral(R"(\$(\{[^}]*\}|\w+|[@*#]))"));
        for (const QRegularExpressionMatch& match : variable.globalMatch(line))
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      QColor(variableColour));
    }
}

} // namespace clustertune::gui
