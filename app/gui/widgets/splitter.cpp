#include "gui/widgets/splitter.h"

#include <QVBoxLayout>

namespace clustertune::gui {

void SplitterShares::setAll(QVariantMap shares) {
    m_shares = std::move(shares);
    emit changed();
}

Splitter::Splitter(const char* name, Qt::Orientation orientation, QWidget* first, QWidget* second,
                   std::optional<double> firstShare)
    : QSplitter(orientation), m_usualShare(firstShare) {
    setObjectName(QLatin1String(name));
    addWidget(first);
    addWidget(second);
    if (firstShare)
        setShare(firstShare);
}

void Splitter::showEvent(QShowEvent* event) {
    QSplitter::showEvent(event);
    if (m_shares)
        return;
    for (const QObject* above = parent(); above && !m_shares; above = above->parent())
        m_shares = above->findChild<SplitterShares*>({}, Qt::FindDirectChildrenOnly);
    if (!m_shares)
        return;
    connect(m_shares, &SplitterShares::changed, this, &Splitter::followWindow);
    connect(this, &QSplitter::splitterMoved, this, &Splitter::tellWindow);
    followWindow();
}

void Splitter::setShare(std::optional<double> share) {
    // Only the ratio of the sizes counts.
    constexpr int whole = 10000;
    const auto wanted = [this](int position) {
        const QSize hint = widget(position)->sizeHint();
        return std::max(1, orientation() == Qt::Horizontal ? hint.width() : hint.height());
    };
    const int first = qRound(whole * (share ? *share : 1.0 * wanted(0) / (wanted(0) + wanted(1))));
    setSizes({first, whole - first});
}

void Splitter::followWindow() {
    bool isNumber = false;
    const double stored = m_shares->all().value(objectName()).toDouble(&isNumber);
    const auto dragged = isNumber && stored >= 0 && stored <= 1 ? std::optional(stored) : std::nullopt;
    if (dragged != std::exchange(m_draggedShare, dragged))
        setShare(dragged ? dragged : m_usualShare);
}

void Splitter::tellWindow() {
    const QList<int> now = sizes();
    m_draggedShare = 1.0 * now.front() / std::max(1, now.front() + now.back());
    QVariantMap shares = m_shares->all();
    shares[objectName()] = *m_draggedShare;
    m_shares->setAll(std::move(shares));
}

void splitAbove(const char* name, QWidget* host, QWidget* picture, QWidget* table, double pictureShare) {
    auto* rows = new QVBoxLayout(host);
    rows->setContentsMargins({});
    rows->addWidget(new Splitter(name, Qt::Vertical, picture, table, pictureShare));
}

} // namespace clustertune::gui
