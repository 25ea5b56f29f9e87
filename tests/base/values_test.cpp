#include "base/cpu_set.h"
#include "base/toml_table.h"
#include "base/units.h"
#include "support/random_node.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

class ValuesTest : public QObject {
    Q_OBJECT

private slots:
    void cpuMasksAreOneNumberOfAnyLength() {
        COMPARE_TEXT(CpuSet::range(32, 47).mask(), "0xffff00000000");
        COMPARE_TEXT((CpuSet{0, 128}).mask(), "0x100000000000000000000000000000001");
        COMPARE_TEXT(CpuSet().mask(), "0x0");
    }

    void anEmptyMaskWordIsZero() {
        COMPARE_TEXT(CpuSet::fromMaskWords("0x0000ffff,,0x0000ffff").value().list(), "0-15,64-79");
        COMPARE_TEXT(CpuSet::fromMaskWords("00000000,000000f0").value().list(), "4-7");
    }

    void malformedSetsAreRefused() {
        for (const char* mask : {"", ",0x1", "0x1,", "0x100000000", "0xg"})
            QVERIFY2(!CpuSet::fromMaskWords(mask), mask);
        for (const char* list : {"3-1", "1-2-3", "-1", "1,,2", "a", "0-4000000000"})
            QVERIFY2(!CpuSet::fromList(list), list);
    }

    void setsSurviveTheirTextsAndObeyAlgebra() {
        Dice dice(1);
        const auto randomSet = [&] {
            CpuSet set;
            for (int count = dice.between(0, 30); count > 0; --count)
                set.add(dice.between(0, 150));
            return set;
        };
        for (int round = 0; round < 300; ++round) {
            const CpuSet a = randomSet();
            const CpuSet b = randomSet();
            QVERIFY(CpuSet::fromList(a.list()) == a);
            QVERIFY(CpuSet::fromMaskWords(a.maskWords()) == a);
            QCOMPARE((a | b).count() + (a & b).count(), a.count() + b.count());
            QCOMPARE(a.intersects(b), !(a & b).empty());
            QCOMPARE(a.includes(b), (b - a).empty());
        }
    }

    void memoryIsReadHoweverItIsSpelt() {
        for (const char* text : {"40G", "40g", "40GB", "40 GiB", " 40960M ", "42949672960B"})
            QVERIFY2(parseMemory(text) == 40 * gibibyte, text);
        QVERIFY(parseMemory("1.5T") == 1536 * gibibyte);
        for (const char* text : {"40", "", "0G", "-4G", "40X", "1,5T", "1e9G"})
            QVERIFY2(!parseMemory(text), text);
        COMPARE_TEXT(memoryArgument(1536 * gibibyte), "1536G");
    }

    void portSpeedsAreBitsNeverBytes() {
        for (const char* text : {"200", "200G", "200 Gb/s", "200Gbps", "200000M", "hdr", "NDR200"})
            QVERIFY2(parsePortSpeed(text) == 200'000, text);
        for (const char* text : {"25GB/s", "25GB", "200000", "fast", "0"})
            QVERIFY2(!parsePortSpeed(text), text);
    }

    void numbersLoseOnlyZerosAfterThePoint() {
        COMPARE_TEXT(formatNumber(100), "100");
        COMPARE_TEXT(formatNumber(100, 0), "100");
        COMPARE_TEXT(formatNumber(31.507), "31.5");
        COMPARE_TEXT(formatBytes(4 * gibibyte), "4 GiB");
    }

    void aHugeRealNumberIsNoWholeOne() {
        for (const char* text :
             {"n = 1e300", "n = -1e300", "n = nan", "n = 1.5", "n = true", "n = 9223372036854775807"})
            VERIFY_HAS(refusal([&] { TomlTable::parse(text, "f").integer("n", 0, 9); }), "a whole number from 0 to 9");
        QCOMPARE(TomlTable::parse("n = 4.0", "f").integer("n", 0, 9), 4);
    }
};

REGISTER_TEST(ValuesTest)
#include "values_test.moc"
