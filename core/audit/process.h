#pragma once

#include "base/containers.h"
#include "base/cpu_set.h"
#include "base/error.h"

#include <map>

namespace clustertune {

/// Stands for text that only running the script would tell. Whatever is built from it holds it too.
inline constexpr std::string_view unknownText = "\x01";
/// The same, for text that is known to hold no line break.
inline constexpr std::string_view unknownWord = "\x01\x02";
inline bool isUnknown(std::string_view text) {
    return contains(text, unknownText.front());
}

/// What follows the last slash.
inline std::string_view baseName(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

/// A word of a command, or the value of a variable, with the line that gave it.
struct Word {
    std::string text;
    Place place;                ///< Without a file if it came from the scheduler or the launcher.
    std::optional<Place> table; ///< The array that it was looked up in.

    bool isUsers() const { return !place.file.empty(); }
};
using Words = std::vector<Word>;

/// What a process inherits besides its variables.
struct Binding {
    CpuSet cpus; ///< Empty if it may run anywhere.
    Word cpusFrom;
    CpuSet memory;
    Word memoryFrom;
    bool strictMemory = false;
    std::optional<std::vector<int>> devices; ///< The GPUs that it can reach at all, if not every one.
    Word devicesFrom;
    bool picksByRank = false; ///< The program takes the GPU with its local rank's number.
    bool inContainer = false;
    std::map<std::string, Place> unexported; ///< Libraries' variables that a shell above it kept to itself.
};

/// A command that is about to start.
struct Process {
    const Word* find(const std::string& name) const {
        return environment.contains(name) ? &environment.at(name) : nullptr;
    }
    /// Empty if it is not set.
    std::string value(const std::string& name) const { return find(name) ? find(name)->text : ""; }
    /// The same, but running what is left of its words from `first` on.
    Process from(size_t first) const {
        return {{words.begin() + std::min(first, words.size()), words.end()}, environment, binding};
    }

    Words words;
    std::map<std::string, Word> environment;
    Binding binding;
};

/// Whether a library in the program reads it to bind threads or to choose devices.
bool isLibraryVariable(std::string_view name);
/// Whether both would run on the same CPUs, memory and devices.
bool placedAlike(const Process& a, const Process& b);

} // namespace clustertune
