#include "support/mutator.h"

#include "project/bundle.h"
#include "project/project_file.h"
#include "support/samples.h"

namespace clustertune::tests {
namespace {

struct Span {
    size_t start = 0;
    size_t length = 0;
};

/// The run of text around a random place that none of `borders` interrupts.
Span pieceOf(const std::string& text, std::string_view borders, Dice& dice) {
    const size_t place = dice.below(text.size());
    const size_t start = text.find_last_of(borders, place) + 1;
    return {start, std::min(text.find_first_of(borders, start), text.size()) - start};
}

/// A quoted value, if one follows a random place.
Span valueOf(const std::string& text, Dice& dice) {
    const size_t equals = text.find('=', dice.below(text.size()));
    const size_t start = std::min(text.find_first_not_of("= \"", equals), text.size());
    return {start, std::min(text.find_first_of("\"\n,}", start), text.size()) - start};
}

void mutate(std::string& text, Dice& dice) {
    const Span line = pieceOf(text, "\n", dice);
    const Span value = valueOf(text, dice);
    const Span other = valueOf(text, dice);
    const Span word = pieceOf(text, " \n", dice);
    const size_t lineElsewhere = pieceOf(text, "\n", dice).start;
    switch (dice.below(9)) {
    case 0: text.erase(line.start, line.length); break;
    case 1: text.insert(lineElsewhere, text.substr(line.start, line.length) + "\n"); break;
    case 2: text.erase(word.start, word.length); break;
    case 3: text[dice.below(text.size())] = static_cast<char>(dice.below(256)); break;
    case 4: text.resize(text.size() - dice.below(text.size())); break;
    case 5:
    case 6: text.replace(value.start, value.length, text.substr(other.start, other.length)); break;
    default:
        text.replace(
            value.start, value.length,
            dice.pick({"",           "0",      "1",          "2",       "-1",      "127",     "65535", "2147483647",
                       "4000000000", "0x0",    "0xffffffff", "0xf...f", "1e300",   "nan",     "Group", "Core",
                       "NUMANode",   "Bridge", "Misc",       "Package", "L2Cache", "MemCache"}));
    }
}

} // namespace

std::string mutated(std::string text, Dice& dice) {
    for (int edits = dice.pick({1, 1, 2, 3}); edits > 0; --edits)
        if (!text.empty())
            mutate(text, dice);
    return text;
}

int mutationCount(int usual) {
    return std::max(usual, qEnvironmentVariableIntValue("CLUSTERTUNE_MUTATIONS"));
}

bool tunes(const std::string& text) {
    try {
        NodeSource source = sourceOf(text);
        source.file = samplePath("formats/sample"); // Where a project looks for its node.
        const Project project = openInto({.nodes = 2}, source, catalogue());
        return !bundleFiles(evaluate(project, catalogue()), catalogue()).empty();
    } catch (const InputError&) {
        return false;
    }
}

} // namespace clustertune::tests
