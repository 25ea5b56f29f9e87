#include "picture/node/cards.h"

#include "topology/details.h"
#include "topology/locality.h"

namespace clustertune {
namespace {

struct Card {
    Role role = Role::Unused;
    Message model;
    Message detail;
};

Card gpuCard(const Gpu& gpu) {
    const Message units = gpu.units > 1 ? msg("{count} units").with("count", gpu.units) : Message();
    return {gpu.inJob ? Role::Gpu : Role::Unused,
            Message::verbatim(gpu.modelName.empty() ? gpu.architecture : gpu.modelName),
            Message::joined({briefSize(gpu.memory), units}, ", ")};
}

Card nicCard(const Node& node, NicIndex index) {
    const Nic& nic = node.nics[index];
    const Port port = nic.ports.empty() ? Port() : nic.ports.front();
    return {contains(mapped(usablePorts(node), &PortId::nic), index) ? Role::Nic : Role::Unused,
            fabricLabel(nic.fabric),
            port.state == PortState::Down ? msg("down")
                                          : Message::verbatim(port.megabits ? formatPortSpeed(*port.megabits) : "")};
}

Card cardOf(const Node& node, ObjectId object) {
    if (object.kind == ObjectKind::Gpu)
        return gpuCard(node.gpus[GpuIndex(object.position)]);
    if (object.kind == ObjectKind::Nic)
        return nicCard(node, NicIndex(object.position));
    return {Role::Numa, {}, briefSize(node.pci[PciIndex(object.position)].memory)};
}

Message addressOf(const Node& node, ObjectId object) {
    const auto pci = node.pciOf(object);
    return pci ? Message::joined({Message::verbatim(node.pci[*pci].busId), slotLabel(node.pci[*pci].link)}, "  ")
               : Message();
}

} // namespace

void drawCard(Drawing& drawing, ObjectId object, const Rect& frame) {
    Canvas& canvas = drawing.canvas;
    const Card card = cardOf(drawing.node, object);
    const Message title = titleOf(drawing.node, object);
    const Message caption = drawing.overlay.captionOf(object);
    const bool captioned = !caption.empty();
    const auto line = [&](double y, const Message& text, const Font& font) {
        canvas.writeFitted(text, {frame.centreX(), frame.y + y}, Align::Centre, font, frame.width - 4);
    };
    canvas.add(Box{frame, drawing.overlay.paintOf(object, card.role), object});
    canvas.only(whenFar, [&] {
        line(15, title, farFont);
        line(34, captioned ? caption : card.detail, {14});
    });
    canvas.only(whenNear, [&] {
        line(11, title, nameFont);
        line(24, card.model, smallFont);
        line(36, captioned ? caption : card.detail, {smallFont.size, captioned});
    });
    canvas.only(whenClose, [&] {
        line(10, title, {9, true});
        line(20, card.model, {7});
        line(29, Message::joined({card.detail, caption}, ", "), {7});
        line(39, addressOf(drawing.node, object), {5, false, true});
    });
}

void drawPciSwitch(Drawing& drawing, ObjectId object, const Rect& frame) {
    Canvas& canvas = drawing.canvas;
    const Message title = titleOf(drawing.node, object);
    const double room = frame.width - 6;
    const auto line = [&](double y, const Message& text, const Font& font) {
        canvas.write(text, {frame.centreX(), frame.y + y}, Align::Centre, font, room);
    };
    const auto nameIn = [&](const Font& font) { return canvas.widthOf(title, font) < room ? title : msg("switch"); };
    canvas.add(Box{frame, {Role::PciSwitch}, object});
    if (constexpr Font large{13}; canvas.widthOf(nameIn(large), large) < room)
        canvas.only(whenFar, [&] { line(frame.height / 2, nameIn(large), large); });
    canvas.only(whenNear, [&] { line(frame.height / 2, nameIn(smallFont), smallFont); });
    canvas.only(whenClose, [&] {
        line(6, nameIn({6}), {6});
        line(13, Message::verbatim(drawing.node.pci[PciIndex(object.position)].busId), {5, false, true});
    });
}

} // namespace clustertune
