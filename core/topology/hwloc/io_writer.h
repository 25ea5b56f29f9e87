#pragma once

#include "topology/outline.h"
#include "topology/writers/xml_text.h"

namespace clustertune::hwloc {

/// The bridges, PCI devices, OS devices and link matrix of a node's hwloc XML.
class IoWriter {
public:
    IoWriter(const Node& node, XmlText& xml) : m_node(node), m_xml(xml) {}

    /// Each object of the file needs a number of its own.
    std::string nextIndex() { return std::to_string(++m_lastIndex); }
    /// Nothing for an empty value.
    void info(std::string name, std::string value);
    /// What hangs on one CPU object.
    void writeTrees(const std::vector<Outline>& roots);
    /// After all objects.
    void writeMatrix();

private:
    static XmlText::Attributes pciAttributes(const PciDevice& device, int pciClass);
    std::string busRange(const std::vector<Outline>& parts) const;
    void writeBelowPorts(const std::vector<Outline>& parts);
    void writePart(const Outline& part);
    void openOsDevice(const std::string& name, const std::string& subtype, int type);
    void writeGpu(GpuIndex index);
    void writeNic(const Nic& nic);
    void writeGpuSwitch();

    const Node& m_node;
    XmlText& m_xml;
    int m_lastIndex = 0;
    std::map<ObjectId, std::string> m_matrixNames; ///< Of the GPUs and the NVSwitch.
};

} // namespace clustertune::hwloc
