#include "gui/driver.h"
#include "support/process.h"
#include "support/samples.h"
#include "support/test.h"

#include <QPlainTextEdit>

using namespace clustertune;
using namespace clustertune::tests;
using namespace Qt::StringLiterals;

class ToursTest : public QObject {
    Q_OBJECT

    Scratch m_byCommands;

private slots:
    void initTestCase() {
        const Finished commands =
            runProgram({SOURCE_FOLDER "/tools/run-manual", SOURCE_FOLDER "/docs/tours.md", BUILD_FOLDER "/bin"},
                       {m_byCommands.path()});
        QVERIFY2(commands.exitCode == 0, commands.err.c_str());
    }

    void aJobScriptForANewNodeType() {
        const Scratch exported;
        Driver driver;
        driver.openWithDialog(m_byCommands / "node.xml");
        driver.click(idOf(GpuIndex(0)));
        driver.click(idOf(NicIndex(0)), Qt::ControlModifier);
        VERIFY_HAS(driver.inspected(), "mlx5_0");
        driver.goToPage(u"affinity"_s);
        driver.type(u"reserve-cpus"_s, u"0,64"_s);
        driver.type(u"nodes"_s, u"4"_s);
        driver.goToPage(u"job"_s);
        driver.type(u"command"_s, u"./app"_s);
        VERIFY_HAS(driver.shown<QPlainTextEdit>()->toPlainText().toStdString(), "--nodes=4");
        driver.exportWithDialog(exported.path());
        QVERIFY(filesIn(exported.path()) == filesIn(m_byCommands / "job"));
        driver.press(Qt::Key_S, Qt::ControlModifier);
        driver.answerFileDialog(exported / "mine");
        VERIFY_HAS(contentOf(exported / "mine.toml"), "reserve_cpus = \"0,64\"");
    }

    void aSlowAllReduce() {
        const Scratch exported;
        Driver driver;
        driver.openWithDialog(m_byCommands / "dump.xml");
        driver.type(u"nodes"_s, u"2"_s);
        driver.drop(m_byCommands / "examples/tours/allreduce.log");
        QVERIFY(std::ranges::any_of(driver.allShown<QLabel>(),
                                    [](const QLabel* label) { return label->text().startsWith(u"Normal"); }));
        driver.clickRow(driver.findingsTable(), 0);
        QTest::keyClick(driver.findingsTable(), Qt::Key_Return);
        driver.settle();
        VERIFY_HAS(driver.inspected(), "Gen5 x4");
        driver.type(u"edit"_s, u"set mlx5_0 width=16"_s);
        VERIFY_HAS(cellsOf(driver.dockTable(u"what-if-effects"_s)), "7 x 48 = 336 GB/s 8 x 48 = 384 GB/s");
        driver.goToPage(u"collectives"_s);
        VERIFY_HAS(cellsOf(driver.findingsTable()), "NCCL_CROSS_NIC=0");
        driver.type(u"env"_s, u"NCCL_CROSS_NIC=0"_s);
        driver.clickButton(u"Export the table, tuner or rings…"_s);
        driver.answerFileDialog(exported / "settings.sh");
        COMPARE_TEXT(contentOf(exported / "settings.sh"), contentOf(m_byCommands / "settings.sh"));
    }

    void acceptingACluster() {
        Driver driver;
        const auto exportsAsTheCommand = [&](const QString& button, const std::string& folder) {
            const Scratch exported;
            driver.clickButton(button);
            driver.answerFileDialog(exported.path());
            return filesIn(exported.path()) == filesIn(m_byCommands / folder);
        };
        driver.drop(m_byCommands / "reports");
        VERIFY_HAS(cellsOf(driver.findingsTable()), "node03");
        driver.clickRow(driver.tableNamed(u"Groups of equal nodes"_s), 0);
        driver.clickButton(u"Open a node of this group"_s);
        driver.goToPage(u"hpl"_s);
        driver.clickButton(u"The job"_s);
        driver.type(u"node-counts"_s, u"1,2,4"_s);
        QVERIFY(exportsAsTheCommand(u"Export the job…"_s, "hpl"));
        driver.goToPage(u"learning"_s);
        driver.type(u"hosts"_s, u"node[01-02]"_s);
        QVERIFY(exportsAsTheCommand(u"Export the jobs…"_s, "learning"));
        driver.drop(m_byCommands / "examples/tours/runs.csv");
        driver.goToTab(u"Trust"_s);
        VERIFY_HAS(cellsOf(driver.tableNamed(u"Errors of the models"_s)), "EAR");
        QVERIFY(exportsAsTheCommand(u"Export the coefficients…"_s, "coefficients"));
    }
};

REGISTER_TEST(ToursTest)
#include "tours_test.moc"
