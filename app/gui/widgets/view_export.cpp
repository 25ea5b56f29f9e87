#include "gui/widgets/view_export.h"

#include "base/files.h"
#include "base/quoting.h"
#include "gui/language.h"
#include "gui/widgets/banner.h"
#include "gui/widgets/file_choice.h"
#include "gui/widgets/picture_item.h"
#include "gui/worker.h"
#include "picture/svg.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace clustertune::gui {
namespace {

void paintInto(QPaintDevice& device, const Picture& picture, const QFont& font) {
    PictureItem item;
    item.setPicture(picture);
    QPainter painter(&device);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.scale(device.width() / picture.width, device.width() / picture.width);
    item.paintOn(&painter, {}, font, item.boundingRect(), Zoom::Near);
}

std::string pdfOf(const Picture& picture, const QFont& font) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter page(&bytes);
    page.setTitle(toQt(picture.title));
    page.setPageLayout({QPageSize({picture.width, picture.height}, QPageSize::Point, {}, QPageSize::ExactMatch),
                        QPageLayout::Portrait,
                        {}});
    paintInto(page, picture, font);
    return bytes.data().toStdString();
}

std::string pngOf(const Picture& picture, const QFont& font) {
    constexpr double longestSide = 8000;
    const double scale = std::min(2.0, longestSide / std::max(picture.width, picture.height));
    QImage image(qRound(scale * picture.width), qRound(scale * picture.height), QImage::Format_RGB32);
    image.fill(Theme().background);
    paintInto(image, picture, font);
    QBuffer bytes;
    image.save(&bytes, "PNG");
    return bytes.data().toStdString();
}

std::string contentFor(const QString& ending, const std::optional<Picture>& picture,
                       const std::optional<TextTable>& numbers, const QFont& font) {
    if (numbers && ending == u"csv") {
        std::string text = csvRow(
            mapped(numbers->columns, [](const TextTable::Column& column) { return column.title.render(translate); }));
        for (const auto& row : numbers->rows)
            text += csvRow(row);
        return text;
    }
    if (picture && ending == u"svg")
        return toSvg(*picture);
    if (picture && (ending == u"pdf" || ending == u"png"))
        return ending == u"pdf" ? pdfOf(*picture, font) : pngOf(*picture, font);
    throw InputError(msg("This cannot be saved with the ending \"{ending}\"; choose one of the listed types.")
                         .with("ending", excerpt(ending.toStdString())));
}

} // namespace

void askToExportView(QWidget* view, const std::optional<Picture>& picture, const std::optional<TextTable>& numbers) {
    QStringList filters;
    if (picture)
        filters = {QStringLiteral("SVG (*.svg)"), QStringLiteral("PDF (*.pdf)"), QStringLiteral("PNG (*.png)")};
    if (numbers)
        filters.append(QStringLiteral("CSV (*.csv)"));
    QWidget* window = view->window();
    QObject::connect(askForFiles(view, toQt(msg("Export")), QFileDialog::AnyFile, filters), &QFileDialog::fileSelected,
                     window, [=](const QString& path) {
                         const Message failure = attempt([&] {
                             writeFile(toPath(path), contentFor(QFileInfo(path).suffix().toLower(), picture, numbers,
                                                                window->font()));
                         });
                         auto* banner = window->findChild<Banner*>();
                         if (failure.empty())
                             banner->showSuccess(toQt(msg("Wrote {file}.").with("file", path.toStdString())));
                         else
                             banner->showProblem(toQt(failure));
                     });
}

} // namespace clustertune::gui
