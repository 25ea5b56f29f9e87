#include "audit/audited.h"
#include "audit/tracer.h"
#include "support/mutator.h"
#include "support/process.h"
#include "support/random_node.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

/// What the audit makes of the variable X after these lines.
std::string valueAfter(const std::string& lines) {
    static const Node node = nodeNamed("skylake");
    const Report::Sources sources{{"job", {lines, "export X", "./app"}}};
    Report report(sources);
    Tracer tracer(node, catalogue(), catalogue().site(), SlurmEra::From2311, {}, sources, report);
    tracer.followJob("job", {});
    return replacedAll(tracer.launches().at(0).programs.at(0)->value("X"), unknownText, "?");
}

} // namespace

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void valuesAreThoseOfRealBash() {
        for (
            const std::string lines :
            {"a=(0 {2..6..2} 'x y'); a+=(z); X=${#a[@]}:${a[2]}:${a[-1]}:${a[@]:1:2}:${!a[@]}",
             "declare -A m=([k]=v [l-1]=w); i=l-1; X=${m[k]}${m[$i]}${m[z]:-d}",
             "r=7; X=$(( r / 2 % 3 + (r > 3 ? 2**4 : 0) - 010 + 0x10 << 1 )):$((r++, r *= 2, -r)):$((!r || r & 16))",
             "s=a.b.c; X=${s#*.}:${s##*.}:${s%.*}:${s%%.*}:${s//./-}:${s/b/}:${s:2:1}:${s: -1}:${s^^}:${#s}",
             "for ((i = 0; i < 5; i++)); do ((i == 1)) && continue; [ $i -gt 3 ] && break; X+=$i; done",
             "X= i=0; while [[ $i -lt 3 && ! $i == 9* ]]; do X=$X$i; let i+=1; done; until true; do X=no; done",
             "case ab in a) X=1 ;; [a-c]b | z) X=2 ;& q) X+=3 ;; *) X=4 ;; esac",
             "f() { local v=$1; shift; echo \"$v-$#-$*\"; return 3; }; v=0; X=$(f a b c):$?:$v",
             "IFS=, read -ra l <<<1,,3; IFS=: read -r a b <<<x:y:z; X=${#l[@]}${l[2]}$a$b",
             "l='0-3 4-7'; set -- $l; n=l; X=$2:$(echo $l | cut -d' ' -f1 | tr - ,):${!n}:$(seq -s, 2 2 6)",
             "printf -v X '%s,%d;' a 1 b 2; X+=$(printf 0x%x 255)$(expr 7 / 2 + 1)",
             "[[ mlx5_12 =~ ^mlx5_([0-9]+)$ ]] && X=${BASH_REMATCH[1]}; (X=lost); X+=`echo \\\\$`; eval \"X+=e\"",
             "t=$(mktemp); cat >$t <<E\nb\n$((1 + 1))\nb\nE\nX=$(sort -u $t | wc -l)$(head -1 <$t); rm $t",
             "X=$(printf '%x,%#x,%08x,%02d,%#x' $((0xffff << 48)) 255 255 7 0)",
             "l='a b  c'; X=$(echo \"$l\" | awk '{print $3}')$(echo x:y | awk -F: -v i=2 '{ print $i }')$(echo q | awk '{print $2}')",
             "X=$(seq 5 | sed -n 2p)$(seq 5 | head -n 3 | tail -1)$(seq 3 | paste -sd,)$(seq 2 | paste -s -d : -)$(seq 2 | head -9)",
             "f() { return 3; }; f; a=$?; X=$a$?; false; b=1; X+=$?",
             "a=(1 2 3); i=1; unset 'a[i]'; declare -i n=3; n+=2; n=n*2; X=${a[*]}:${#a[@]}:$n",
             "X=$(echo {08..10} {3..1})$(basename /a/b.sh .sh)$(echo -n a | wc -l)",
             "set -- -n 3 -v -mx -- p; while getopts n:m:v o; do X+=$o$OPTARG; done; shift $((OPTIND - 1)); X+=$1",
             "e=; X=${e-a}${e:-b}${e+c}${u+d}${u:=f}$u\\ 'q'\"\\\"\""})
            COMPARE_TEXT(valueAfter(lines), runProgram({"bash", "-c", lines + "\nprintf %s \"$X\""}).out);
    }

    void whatOnlyARunWouldTellStaysUnknown() {
        for (const auto& [lines, value] :
             {std::pair{"X=a$(date)", "a?"},
              {R"(X=$'\x41'$(echo {a..c})$(printf %d 010))", "???"},
              {"set -- a b; shift $(date); X=$1", "?"},
              {"X=$(seq 3 | awk '{print $1 * 2}')$(seq 3 | tail -n +2)$(seq 3 | sed s/1/2/)", "???"},
              {"X=$((SITE_GPUS + 1))", "?"},
              {"if [ -e /etc/x ]; then X=1; else X=2; fi", "?"},
              {"if grep x y; then X=1; else X=1; fi", "1"},
              {"X=1; [ -d x ] || { X=2; exit 1; }", "1"},
              {"X=0; while read -r l; do X=$((X + 1)); done <list", "?"},
              {"X=0; for i in 1 2; do [ -d x ] && break; X=$i; done", "?"},
              {"case $(hostname) in a*) X=1 ;; *) X=2 ;; esac", "?"},
              {"a=($(ls)); X=${#a[@]}", "?"}})
            COMPARE_TEXT(valueAfter(lines), value);
    }

    void whatFollowsAPossibleJumpIsKnownUntilThePathsMeet() {
        for (const auto& [lines, value] :
             {std::pair{"for i in 1; do [ -d x ] && continue; X=$i ./app; done; exit", "1"},
              {"f() { [ -d x ] || return; X=$1 ./app; }; f 2; exit", "2"},
              {"X=0; for i in 1 2; do [ -d x ] && continue; X=$i; done", "?"},
              {"for i in 1 2 3; do X=$i; [ -d x ] && continue; Y=1; done", "3"},
              {"f() { X=1; [ -d x ] && return; X=2; }; f", "?"},
              {"f() { [ -d x ] && return 1; return 0; }; f; X=$?", "?"},
              {"f() { for i in 1; do [ -d x ] && break; X=1; return; done; X=2; }; f", "?"},
              {"X=0; while :; do X=$((X + 1)); [ -d x ] && break; done", "?"},
              {"f() { [ -d x ] && return; echo 1; }; X=$(f)", "?1"}})
            COMPARE_TEXT(valueAfter(lines), value);
    }

    void nothingIsRunAndEndlessScriptsEnd() {
        const Scratch scratch;
        const std::string mark = scratch / "mark";
        auditOf(nodeNamed("skylake"),
                {{"job", fmt::format("touch {0}; echo $(touch {0}) >{0}; eval 'touch {0}'; mpirun bash -c 'touch {0}'",
                                     mark)}});
        QVERIFY(!std::filesystem::exists(mark));
        for (const char* text :
             {"while :; do :; done", "f() { f; }; f", "x=x; echo $((x))", "source job", "echo {1..9999}{1..9999}"})
            VERIFY_HAS(faultsIn(auditOf(nodeNamed("skylake"), {{"job", text}})), "not-understood");
        VERIFY_HAS(refusal([] { auditOf(nodeNamed("skylake"), {{"job", "true\nif x\n"}}); }), "job:2");
        VERIFY_HAS(refusal([] { auditOf(nodeNamed("skylake"), {{"job", std::string(5001, '\n')}}); }), "limit of 5000");
    }

    void damagedScriptsAreAuditedOrRefused() {
        const Node node = nodeNamed("perlmutter");
        Dice dice(9);
        int read = 0;
        for (int round = 0; round < mutationCount(); ++round) {
            std::vector<OutputFile> scripts{{"job", sampleText("audit-job.txt")},
                                            {"bind.sh", sampleText("audit-wrapper.txt")}};
            scripts[round % 2].content = mutated(scripts[round % 2].content, dice);
            read += static_cast<int>(refusal([&] { correctedScripts(scripts, auditOf(node, scripts).findings); }) ==
                                     "no error");
        }
        QVERIFY(read > 0 && read < mutationCount());
    }
};

REGISTER_TEST(ShellTest)
#include "shell_test.moc"
