#include "base/host_list.h"
#include "support/random_node.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

std::string expanded(const char* text) {
    return join(expandHostList(text), " ");
}

} // namespace

class HostListTest : public QObject {
    Q_OBJECT

private slots:
    void bracketsExpandAsInSlurm() {
        COMPARE_TEXT(expanded("gpu[08-10,3],login1"), "gpu08 gpu09 gpu10 gpu3 login1");
        COMPARE_TEXT(expanded("r[1-2]n[1-2]"), "r1n1 r1n2 r2n1 r2n2");
        COMPARE_TEXT(expanded("# rack 1\r\na; b\r\n\r\na\r\n"), "a b");
    }

    void aBadListIsRefusedAtOnce() {
        for (const char* text : {"", "gpu[1-", "gpu[5-2]", "gpu[a]", "$(reboot)", "n[1-2000000]", "a[1-2000]b[1-2000]"})
            QVERIFY2(refusal([&] { expandHostList(text); }) != "no error", text);
        VERIFY_HAS(refusal([] { expandHostList("a\nb[", "hosts"); }), "hosts:2: ");
    }

    void compressingLosesNoHost() {
        Dice dice(14);
        for (int round = 0; round < 200; ++round) {
            std::vector<std::string> hosts;
            for (int count = dice.between(1, 30); count > 0; --count)
                appendIfNew(hosts, dice.pick({"n", "n0", "r1n", "x-"}) + std::to_string(dice.below(12)));
            QVERIFY(std::ranges::is_permutation(expandHostList(compressHostList(hosts)), hosts));
        }
        COMPARE_TEXT(compressHostList({"n10", "n9", "n8", "n8", "login"}), "login,n[8-10]");
    }
};

REGISTER_TEST(HostListTest)
#include "host_list_test.moc"
