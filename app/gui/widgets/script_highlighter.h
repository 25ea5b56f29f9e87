#pragma once

#include <QSyntaxHighlighter>

namespace clustertune::gui {

/// Sets scheduler directives, comments and variables apart, in colours that suit a light and a dark ground.
class ScriptHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override;
};

} // namespace clustertune::gui
