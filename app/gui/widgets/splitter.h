#pragma once

#include <QSplitter>
#include <QVariantMap>

namespace clustertune::gui {

/// Where the user dragged the handles of a window's splitters, by their names. It is a child of that window.
class SplitterShares : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const QVariantMap& all() const { return m_shares; }
    void setAll(QVariantMap shares);

signals:
    void changed();

private:
    QVariantMap m_shares;
};

/// Two views with a handle between them. Those of one name move together, as a view and its what-if should.
class Splitter : public QSplitter {
    Q_OBJECT

public:
    /// `name` is stored in users' settings. Without `firstShare`, the views share the room by what they ask for.
    Splitter(const char* name, Qt::Orientation orientation, QWidget* first, QWidget* second,
             std::optional<double> firstShare = {});

protected:
    void showEvent(QShowEvent* event) override;

private:
    void setShare(std::optional<double> share);
    void followWindow();
    void tellWindow();

    std::optional<double> m_usualShare;
    std::optional<double> m_draggedShare;
    SplitterShares* m_shares = nullptr;
};

/// Fills `host` with a picture above its table.
void splitAbove(const char* name, QWidget* host, QWidget* picture, QWidget* table, double pictureShare = 0.7);

} // namespace clustertune::gui
