#include "gui/welcome/node_gallery.h"

#include "gui/language.h"
#include "gui/widgets/picture_item.h"
#include "gui/widgets/theme.h"
#include "picture/node/node_picture.h"
#include "topology/counts.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace clustertune::gui {

class NodeGallery::Painter : public QStyledItemDelegate {
public:
    explicit Painter(NodeGallery* gallery) : QStyledItemDelegate(gallery), m_gallery(gallery) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return m_gallery->gridSize() - QSize(8, 8);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Card& card = m_gallery->m_cards.at(index.row());
        const Theme theme = themeOf(option.palette);
        const bool lit = option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
        const int line = option.fontMetrics.height();
        const QRect inner = option.rect.adjusted(10, 8, -10, -8);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(lit ? QPen(option.palette.highlight(), 2) : QPen(QColor(theme.stroke({Role::Package}))));
        painter->setBrush(option.palette.base());
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 6, 6);

        const auto write = [&](const QString& text, const Font& style, int linesFromBottom) {
            QFont font = option.font;
            font.setBold(style.bold);
            painter->setFont(font);
            painter->setPen(QColor(theme.textColour(style)));
            painter->drawText(QRect(inner.left(), inner.bottom() - linesFromBottom * line, inner.width(), line),
                              Qt::AlignCenter, QFontMetrics(font).elidedText(text, Qt::ElideRight, inner.width()));
        };
        write(toQt(card.title), {.bold = true}, 2);
        write(toQt(card.parts), {.muted = true}, 1);

        const QRectF room = inner.adjusted(0, 0, 0, -2 * line);
        PictureItem item;
        item.setPicture(card.picture);
        const double scale = std::min(room.width() / card.picture.width, room.height() / card.picture.height);
        painter->translate(room.center());
        painter->scale(scale, scale);
        painter->translate(-item.boundingRect().center());
        item.paintOn(painter, theme, option.font, item.boundingRect(), Zoom::Far);
        painter->restore();
    }

private:
    const NodeGallery* m_gallery;
};

NodeGallery::Card NodeGallery::cardOf(const std::string& name, const Node& node) {
    const Counts counts = countParts(node);
    Picture picture = seenAt(Zoom::Far, drawNode(node, {}, plainTextTools()));
    picture.labels.clear(); // They would be too small to read.
    return {name, node.name,
            msg("GPUs: {gpus}, NICs: {nics}, cores: {cores}")
                .with("gpus", counts.gpus)
                .with("nics", counts.nics)
                .with("cores", counts.cores ? std::to_string(*counts.cores) : "?"),
            std::move(picture)};
}

void NodeGallery::resizeEvent(QResizeEvent* event) {
    // The cards grow to fill their row.
    const int room = viewport()->width() - 1;
    const int each = room / std::max(1, room / (15 * fontMetrics().height()));
    setGridSize({each, each * 6 / 10});
    QListWidget::resizeEvent(event);
}

NodeGallery::NodeGallery(const Catalogue& catalogue) {
    setAccessibleName(tr("Built-in nodes"));
    setItemDelegate(new Painter(this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(this, signal, this, [this](const QModelIndex& card) { emit chosen(m_cards.at(card.row()).name); });

    m_worker.calculate([this, &catalogue](const std::stop_token& /*stop*/, const Worker::Progress& /*progress*/) {
        return [this, cards = mapped(listKnownNodes(catalogue).nodes,
                                     [](const auto& entry) { return cardOf(entry.first, entry.second); })] {
            m_cards = cards;
            for (const Card& card : m_cards)
                (new QListWidgetItem(toQt(card.title), this))->setData(Qt::AccessibleDescriptionRole, toQt(card.parts));
        };
    });
}

} // namespace clustertune::gui
