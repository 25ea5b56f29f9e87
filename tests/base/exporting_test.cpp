#include "base/exporting.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

const std::vector<OutputFile> firstJob{{"job.sh", "one"}, {"deep/bind.sh", "two"}};
const std::vector<OutputFile> secondJob{{"job.sh", "three"}, {"deep/bind.sh", "four"}};

} // namespace

class ExportingTest : public QObject {
    Q_OBJECT

private slots:
    void whatWeWroteIsReplacedAndWhatWasEditedIsNot() {
        const Scratch scratch;
        exportFolder(scratch.path(), firstJob, Replacing::OnlyOurs);
        exportFile(scratch / "other.svg", "picture", Replacing::OnlyOurs);
        exportFolder(scratch.path(), secondJob, Replacing::OnlyOurs);
        COMPARE_TEXT(contentOf(scratch / "deep/bind.sh"), "four");

        scratch.write("deep/bind.sh", "mine");
        VERIFY_HAS(refusal([&] { exportFolder(scratch.path(), firstJob, Replacing::OnlyOurs); }),
                   "written: deep/bind.sh. ");
        COMPARE_TEXT(contentOf(scratch / "job.sh") + contentOf(scratch / "deep/bind.sh"), "threemine");

        exportFolder(scratch.path(), firstJob, Replacing::Anything);
        COMPARE_TEXT(contentOf(scratch / "deep/bind.sh"), "two");
        QVERIFY(editedFiles(scratch.path(), {{"other.svg", "another"}}).empty());
    }

    void withoutARecordOnlyEmptyAndEqualFilesAreReplaced() {
        const Scratch scratch;
        scratch.write(exportRecord, std::string(100, '\0'));
        scratch.write("equal", "text");
        scratch.write("empty", "");
        scratch.write("foreign", "other");
        COMPARE_TEXT(join(editedFiles(scratch.path(),
                                      {{"equal", "text"}, {"empty", "text"}, {"foreign", "text"}, {"new", "text"}}),
                          " "),
                     "foreign");
    }

    void theRecordOfTheFirstReleaseIsUnderstood() {
        const Scratch scratch;
        scratch.write(exportRecord, sampleText("formats/export-record-1.txt"));
        scratch.write("my job.sh", "a");
        QVERIFY(editedFiles(scratch.path(), {{"my job.sh", "b"}}).empty());
    }
};

REGISTER_TEST(ExportingTest)
#include "exporting_test.moc"
