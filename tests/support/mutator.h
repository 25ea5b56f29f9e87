#pragma once

#include "support/random_node.h"

namespace clustertune::tests {

/// The text after a few edits such as hands and broken tools make.
std::string mutated(std::string text, Dice& dice);

/// How often to mutate a sample: `usual`, or CLUSTERTUNE_MUTATIONS if that is more.
int mutationCount(int usual = 150);

/// Makes the whole bundle from the text. Gives false if it is refused as bad input; any other exception is a fault.
bool tunes(const std::string& text);

} // namespace clustertune::tests
