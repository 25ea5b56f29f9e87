#include "launch/collect_job.h"
#include "support/process.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

/// A host with the sample's topology, whose /sys is in a folder.
class PretendHost {
public:
    PretendHost() {
        writeFiles(m_folder.path(), collectFiles({"n1", "n2"}, {}, catalogue()));
        writeFiles(m_folder / "bin",
                   {{"lstopo-no-graphics", "#!/bin/sh\ncat '" + samplePath("two-gpus-hwloc.xml") + "'", true},
                    {"nvidia-smi", "#!/bin/sh\ncat '" + samplePath("two-gpus-smi.txt") + "'", true}});
    }

    void set(const std::string& file, const std::string& value) const { m_folder.write(file, value + "\n"); }
    std::string script(const char* name) const { return m_folder / name; }

    Node collect() const {
        runProgram({"bash", script("collect.sh"), m_folder / "my reports"},
                   {{},
                    {{"COLLECT_ROOT", m_folder.path()},
                     {"SLURMD_NODENAME", "n1"},
                     {"PATH", (m_folder / "bin").string() + ":/usr/bin:/bin"}}});
        return nodeFrom(contentOf(m_folder / "my reports/n1.txt"));
    }

private:
    Scratch m_folder;
};

} // namespace

class CollectTest : public QObject {
    Q_OBJECT

private slots:
    void theScriptsPassShellcheck() {
        const PretendHost host;
        const Finished run = runProgram({"shellcheck", host.script("collect.sh"), host.script("collect.sbatch")});
        QVERIFY2(run.exitCode == 0, run.out.c_str());
    }

    void whatTheScriptGathersIsRead() {
        const PretendHost host;
        host.set("sys/module/nvidia/version", "560.35");
        host.set("sys/module/nvidia_peermem/version", "560.35");
        host.set("sys/class/infiniband/mlx5_0/fw_ver", "20.39.1002");
        host.set("sys/class/infiniband/mlx5_0/ports/1/state", "4: ACTIVE");
        host.set("sys/class/infiniband/mlx5_0/ports/1/rate", "100 Gb/sec (2X HDR)");
        host.set("sys/class/infiniband/mlx5_0/ports/1/link_layer", "Ethernet");
        host.set("sys/bus/pci/devices/0000:81:00.0/class", "0x030200");
        host.set("sys/bus/pci/devices/0000:81:00.0/current_link_speed", "2.5 GT/s PCIe");
        host.set("sys/bus/pci/devices/0000:81:00.0/max_link_speed", "16.0 GT/s PCIe");
        host.set("sys/bus/pci/devices/0000:81:00.0/current_link_width", "4");

        const Node node = host.collect();

        COMPARE_TEXT(node.hostName + " " + node.versions.at("mlx5_0 firmware"), "n1 20.39.1002");
        const Port& port = node.port(node.ports().at(0));
        QVERIFY(port.megabits == 100'000 && port.gpuDirect == true && node.nics.front().fabric == Fabric::Roce);
        QVERIFY(node.deviceOf(GpuIndex(1)).link.slot() == (PciSlot{4, 4}));
        QCOMPARE(node.linksBetween(GpuIndex(0), GpuIndex(1)), 8);
    }

    void gpuDirectIsOffOnlyWhereThatIsCertain() {
        const PretendHost host;
        host.set("proc/driver/nvidia/version", "NVRM version: NVIDIA UNIX Open Kernel Module");
        COMPARE_TEXT(faultsOf(host.collect()), "");
        host.set("proc/driver/nvidia/version", "NVRM version: NVIDIA UNIX x86_64 Kernel Module");
        COMPARE_TEXT(faultsOf(host.collect()), "gpudirect-off");
    }
};

REGISTER_TEST(CollectTest)
#include "collect_test.moc"
