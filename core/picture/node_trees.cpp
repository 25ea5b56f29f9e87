#include "picture/node_trees.h"

#include "base/containers.h"
#include "collectives/joining.h"
#include "picture/canvas.h"

namespace clustertune {
namespace {

constexpr double margin = 16;
constexpr double width = 900;
constexpr double levelHeight = 36;
constexpr double boxHeight = 20;
constexpr int mostLevels = 6;

struct Placed {
    int node = 0;
    int level = 0;
    std::optional<int> parent;
    bool goesOn = false; ///< It has children that are not shown.
};

/// From left to right.
void collect(std::vector<Placed>& order, Placed here, size_t tree, int nodes) {
    const TreePlace place = treePlaces(here.node, nodes)[tree];
    const auto descend = [&](std::optional<int> child) {
        if (child && here.level + 1 < mostLevels)
            collect(order, {*child, here.level + 1, here.node}, tree, nodes);
    };
    here.goesOn = here.level + 1 == mostLevels && (place.children[0] || place.children[1]);
    descend(place.children[0]);
    order.push_back(here);
    descend(place.children[1]);
}

/// Gives its bottom.
double drawTree(Canvas& canvas, size_t tree, int nodes, double top) {
    int root = 0;
    while (const auto parent = treePlaces(root, nodes)[tree].parent)
        root = *parent;
    std::vector<Placed> order;
    collect(order, {root}, tree, nodes);
    const double pitch = std::min(70.0, (width - 2 * margin) / (static_cast<double>(order.size()) + 1));
    const auto frameOf = [&](int node) {
        const auto found = std::ranges::find(order, node, &Placed::node);
        const double centre = width / 2 + pitch * (static_cast<double>(found - order.begin()) -
                                                   static_cast<double>(order.size() - 1) / 2);
        return Rect{centre - 24, top + found->level * levelHeight, 48, boxHeight};
    };
    const Paint paint{Role::Grid, static_cast<int>(tree)};
    double bottom = top;
    for (const Placed& one : order) {
        const Rect frame = frameOf(one.node);
        canvas.add(Box{frame, paint});
        canvas.writeFitted(Message::verbatim(std::to_string(one.node)), {frame.centreX(), frame.y + boxHeight / 2},
                           Align::Centre, plainFont, frame.width - 2);
        if (one.parent)
            canvas.line({frameOf(*one.parent).centreX(), frameOf(*one.parent).bottom()}, {frame.centreX(), frame.y},
                        {.paint = paint});
        if (one.goesOn)
            canvas.line({frame.centreX(), frame.bottom()}, {frame.centreX(), frame.bottom() + 12},
                        {.paint = paint, .dash = Dash::Dotted});
        bottom = std::max(bottom, frame.bottom() + 12);
    }
    return bottom;
}

} // namespace

Picture drawNodeTrees(int nodes, const TextTools& tools) {
    Canvas canvas(tools);
    const Message title = msg("The trees between nodes; nodes: {count}").with("count", nodes);
    canvas.write(title, {margin, 20}, Align::Left, {13, true}, width - 2 * margin);
    double y = 44;
    for (size_t tree = 0;
         const Message& caption : {msg("The first half of the channels"),
                                   msg("The second half, in which the first tree's leaves do the adding")}) {
        canvas.write(caption, {margin, y}, Align::Left, {11, false, true}, width - 2 * margin);
        y = drawTree(canvas, tree++, nodes, y + 14) + margin;
    }
    return std::move(canvas).finish(title, width, y);
}

} // namespace clustertune
