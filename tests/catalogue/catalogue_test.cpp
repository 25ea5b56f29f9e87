#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

class CatalogueTest : public QObject {
    Q_OBJECT

private slots:
    void aModelIsFoundHoweverItIsSpelt() {
        for (const char* name : {"a100-sxm4-80gb", "A100 80GB", "NVIDIA A100-SXM4-80GB", "a100_80g"})
            COMPARE_TEXT(catalogue().devices().requireGpu(name, {}).key, "a100-sxm4-80gb");
        VERIFY_HAS(refusal([] { catalogue().devices().requireGpu("a101", {}); }), "h100-sxm5");
    }

    void everyIdAndNameLeadsToItsOwnRow() {
        const DeviceTable& devices = catalogue().devices();
        for (const GpuModel& model : devices.gpus()) {
            for (const PciId id : model.ids)
                QVERIFY2(devices.gpu(id) == &model, model.key.c_str());
            for (const std::string& alias : model.aliases)
                QVERIFY2(devices.gpu(alias) == &model, alias.c_str());
            QVERIFY2(devices.gpu(model.key) == &model && model.memory && model.slot, model.key.c_str());
        }
    }

    void slotsHaveTheRatesThatHwlocReports() {
        COMPARE_TEXT(formatNumber(PciSlot::parse("Gen4 x16").value().gbs(), 3), "31.508");
        QCOMPARE(PciSlot::parse("2.0x4").value().gbs(), 2.0);
        QVERIFY(!PciSlot::parse("4 x3"));
    }

    void theUsersFilesAddToOursAndWin() {
        const Scratch folder;
        folder.write("nodes/Mine.toml", sampleText("formats/node-1.toml"));
        folder.write("nodes/broken.toml", "format = 1\n[cpu]\n");
        folder.write("templates/bind.sh.mustache", "ranks {{ranks_per_node}}\r\n");
        folder.write("tables/devices.toml",
                     R"(gpus = [{ key = "ours", name = "Ours", ids = ["10de:20b0"], architecture = "sm80" }])");
        const Catalogue own(folder.path());

        COMPARE_TEXT(own.devices().gpu(PciId{0x10de, 0x20b0})->key, "ours");
        QVERIFY(own.devices().gpu("h100"));
        COMPARE_TEXT(evaluate({openNodeSource("mine", own)}, own).scripts->files.at(1).content, "ranks 3\n");
        const KnownNodes known = listKnownNodes(own);
        QVERIFY(known.nodes.contains("mine") && known.nodes.size() == catalogue().nodes().size() + 1);
        VERIFY_HAS(known.findings.at(0).message.english(), "broken.toml:2: The key \"cores_per_numa\" is missing");
    }

    void aMistakeInTheUsersTableNamesItsLine() {
        const Scratch folder;
        folder.write("tables/devices.toml",
                     "gpus = [\n{ key = 'a', name = 'A', ids = ['10de'], architecture = 'sm80' }]");
        VERIFY_HAS(refusal([&] { const Catalogue own(folder.path()); }), "devices.toml:2: \"10de\" is not a PCI id");
    }
};

REGISTER_TEST(CatalogueTest)
#include "catalogue_test.moc"
