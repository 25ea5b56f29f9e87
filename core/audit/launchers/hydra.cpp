#include "audit/launch.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

void bindEvenly(const Scene& scene, Launch& launch, int coresEach, const Word& from) {
    const int cores = std::max(1, scene.usableCores());
    const int each = std::clamp(coresEach, 1, cores);
    launch.bindEach(scene,
                    mapped(std::views::iota(0, static_cast<int>(launch.ranks.size())),
                           [&](int rank) { return scene.logicalCores(rank * each % cores, each); }),
                    from, {});
}

/// Ranks that share such a domain are kept apart by the kernel, unless they pin their threads.
void bindToDomains(const Scene& scene, Launch& launch, std::string_view name, const Word& from) {
    if (const auto domains = scene.domainsCalled(name); launch.ranks.size() <= domains.size())
        launch.bindEach(scene, domains, from, {});
}

void bindMpich(const Scene& scene, Launch& launch, const Word& bind) {
    const std::string type = bind.text.substr(0, bind.text.find(':'));
    if (type == "user") {
        auto sets = setsIn(scene, {std::string(textAfter(bind.text, ":")), bind.place}, ',', false)
                        .value_or(std::vector<CpuSet>());
        for (CpuSet& set : sets)
            set = scene.existing(set, bind, msg("MPICH leaves such a rank unbound, and exits with 0."));
        launch.bindEach(scene, sets, bind, msg("MPICH leaves the other ranks unbound."));
    } else if (type == "core") {
        bindEvenly(scene, launch, Options::countIn(textAfter(bind.text, ":")).value_or(1), bind);
    } else if (isAmong(bind.text, "socket package numa l3cache")) {
        bindToDomains(scene, launch, type, bind);
    } else if (type != "none") {
        scene.report.notUnderstood(msg("the value of {name}").with("name", "-bind-to"), bind.place);
    }
}

bool bindByMasks(const Scene& scene, Launch& launch, const Word& domain) {
    const std::string list = domain.text.substr(1, domain.text.find(']') - 1);
    const auto masks = split(list, ',');
    if (!std::ranges::all_of(masks, [](std::string_view mask) { return mask.starts_with("0x"); })) {
        const auto mended = mapped(
            masks, [](std::string_view mask) { return fmt::format("{}{}", mask.starts_with("0x") ? "" : "0x", mask); });
        scene.report.add(
            {"binding-broken", Severity::Error,
             msg("Recent Intel MPI needs 0x before each mask. Without it, it pins by its default and exits with 0.")},
            domain.place, scene.report.replacing(domain.place, list, join(mended, ",")));
        return false;
    }
    auto sets = setsIn(scene, {list, domain.place}, ',', true).value_or(std::vector<CpuSet>());
    for (CpuSet& set : sets)
        set = scene.existing(set, domain, {});
    launch.bindEach(scene, sets, domain, msg("What the other ranks get is not defined."));
    return true;
}

void bindIntel(const Scene& scene, Launch& launch) {
    const Process first = launch.ranks.front();
    const Word domain = first.find("I_MPI_PIN_DOMAIN") ? *first.find("I_MPI_PIN_DOMAIN") : Word{"", launch.place};
    if (isAmong(first.value("I_MPI_PIN"), "0 off no disable") || domain.text == "node" ||
        !scene.isKnown(domain, "I_MPI_PIN_DOMAIN"))
        return;
    if (domain.text.starts_with('[') && bindByMasks(scene, launch, domain))
        return;
    if (const Word* list = first.find("I_MPI_PIN_PROCESSOR_LIST"); list && domain.text.empty()) {
        const CpuSet cpus = scene.existing(CpuSet::fromList(list->text).value_or(CpuSet()), *list, {});
        const auto given = mapped(split(list->text, ','),
                                  [](std::string_view one) { return parseInteger(one.substr(0, one.find('-'))); });
        if (cpus.empty())
            scene.report.notUnderstood(msg("the value of {name}").with("name", "I_MPI_PIN_PROCESSOR_LIST"),
                                       list->place);
        else if (!std::ranges::is_sorted(given))
            scene.report.add({"order-not-kept", Severity::Warning,
                              msg("Intel MPI does not keep the order of this list."),
                              msg("Give a mask for each rank in I_MPI_PIN_DOMAIN.")},
                             list->place);
        launch.bindEach(scene, mapped(cpus.numbers(), [](int cpu) { return CpuSet{cpu}; }), *list, {}, true);
        return;
    }
    if (isAmong(domain.text, "socket sock numa")) {
        bindToDomains(scene, launch, domain.text == "numa" ? "numa" : "socket", domain);
        return;
    }
    // By default it cuts the node into equal domains.
    const int threadsOfCore = scene.threadsOfCore();
    const std::string size = domain.text.substr(0, domain.text.find(':'));
    const auto cpus =
        size == "core" ? threadsOfCore : Options::countIn(size == "omp" ? first.value("OMP_NUM_THREADS") : size);
    bindEvenly(scene, launch,
               cpus ? (*cpus - 1) / threadsOfCore + 1 : scene.usableCores() / static_cast<int>(launch.ranks.size()),
               domain);
}

} // namespace

std::optional<Launch> launchHydra(const Scene& scene, const Process& command, bool intel) {
    const Options options = Options::read(
        command.words, 1,
        "np/n ppn/perhost hostfile/f/machinefile/machine hosts/host bind-to/binding map-by membind genv/env* genvlist envlist bootstrap launcher wdir iface rmk outfile-pattern errfile-pattern");
    const auto ranks = ranksOfMpi(scene, options.find("np"), options.find("ppn"), command);
    if (!ranks)
        return std::nullopt;
    Launch launch(command, options.end, *ranks, "MPI_LOCALRANKID PMI_RANK");
    launch.nodes = scene.request.nodes;
    launch.setEverywhere({fmt::format("MPI_LOCALNRANKS={}", *ranks)});
    std::ranges::for_each(options.all("genv"), [&](const Word& word) { launch.setEverywhere(word); });
    if (const Word* bind = options.find("bind-to"); bind && scene.isKnown(*bind, "-bind-to"))
        bindMpich(scene, launch, *bind);
    else if (intel && !bind)
        bindIntel(scene, launch);
    return launch;
}

} // namespace clustertune
