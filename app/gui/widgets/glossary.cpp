#include "gui/widgets/glossary.h"

#include "gui/language.h"

#include <QRegularExpression>

namespace clustertune::gui {

const std::vector<Property>& glossary() {
    static const std::vector<Property> terms{
        {Message::verbatim("NUMA"),
         msg("A group of cores with the memory that is nearest to them. Other memory is slower.")},
        {Message::verbatim("SMT"), msg("Several hardware threads on one core, also called hyper-threading.")},
        {Message::verbatim("HBM"), msg("High-bandwidth memory, stacked beside the processor.")},
        {msg("NIC"), msg("A network adapter.")},
        {Message::verbatim("GPUDirect"),
         msg("The NIC reads and writes GPU memory directly, without a copy in host memory.")},
        {Message::verbatim("NVL"), msg("A route over NVLink, direct or through an NVSwitch.")},
        {Message::verbatim("PIX"), msg("A route through one PCI switch.")},
        {Message::verbatim("PXB"), msg("A route through several PCI switches, but no CPU.")},
        {Message::verbatim("PXN"),
         msg("A GPU reaches a distant NIC over NVLink, through the GPU that is next to that NIC.")},
        {Message::verbatim("PHB"), msg("A route through the PCI host bridge of a CPU.")},
        {Message::verbatim("SYS"), msg("A route through the link between two CPUs.")},
        {Message::verbatim("Ring"),
         msg("The data goes round all ranks. It has the best bandwidth, but its latency grows with their number.")},
        {Message::verbatim("Tree"),
         msg("The data goes up and down two binary trees. Its latency grows only with the logarithm of the node count.")},
        {Message::verbatim("NVLS"), msg("NVLink SHARP: the NVSwitch itself does the reduction.")},
        {Message::verbatim("NVLSTree"), msg("NVLS within each node, and a tree between the nodes.")},
        {Message::verbatim("CollNet"), msg("The switches of the network do the reduction.")},
        {Message::verbatim("PAT"),
         msg("Parallel aggregated trees: AllGather and ReduceScatter in logarithmically many steps.")},
        {Message::verbatim("LL"),
         msg("The low-latency protocol. Half of every 8 bytes is a flag, so it has half the bandwidth.")},
        {Message::verbatim("LL128"),
         msg("A protocol with one flag in every 128 bytes: low latency at 94% of the bandwidth.")},
        {Message::verbatim("Simple"), msg("The protocol with the full bandwidth and the highest latency.")},
        {msg("Channels"), msg("Rings or trees that run side by side, each with a share of the data.")},
        {msg("Bus bandwidth"),
         msg("Size over time, scaled so that it compares with the speed of a link at any number of ranks.")},
        {Message::verbatim("N"), msg("The order of HPL's matrix, which takes 8 N² bytes.")},
        {Message::verbatim("NB"), msg("The size of the blocks in which HPL deals out and factors its matrix.")},
        {Message::verbatim("P x Q"), msg("The rows and columns of HPL's grid of ranks.")},
        {Message::verbatim("Rmax"), msg("The highest rate that HPL reaches.")},
        {msg("P-state"),
         msg("A step of the CPU frequency. For EAR, 1 is the nominal one and each further one is lower.")},
        {Message::verbatim("CPI"), msg("Cycles per instruction.")},
        {Message::verbatim("TPI"), msg("Memory transactions per instruction.")},
        {Message::verbatim("Island"), msg("A group of nodes in EAR's configuration, with a folder of coefficients.")}};
    return terms;
}

QString explainTerms(const QString& text) {
    QString html;
    for (const auto& [term, meaning] : glossary()) {
        const QString name = toQt(term);
        // Also in the plural, and as the start of CollNetChain.
        if (text.contains(name) &&
            text.contains(
                QRegularExpression(QStringLiteral("\\b%1(s|Chain|Direct)?\\b").arg(QRegularExpression::escape(name)))))
            html += QStringLiteral("<p><b>%1</b>: %2</p>").arg(name.toHtmlEscaped(), toQt(meaning).toHtmlEscaped());
    }
    return html;
}

} // namespace clustertune::gui
