#pragma once

#include <QPlainTextEdit>

namespace clustertune::gui {

/// A generated file, highlighted and read-only.
class FileView : public QPlainTextEdit {
    Q_OBJECT

public:
    FileView();

    /// Lines that `other` lacks are tinted. The view stays where it was scrolled to.
    void present(const QString& text, const QString& other);
};

} // namespace clustertune::gui
