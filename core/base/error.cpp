#include "base/error.h"

#include "base/text.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

Message placed(Message cause, const Place& place) {
    if (place.file.empty())
        return cause;
    const std::string where = place.line > 0 ? fmt::format("{}:{}", place.file, place.line) : place.file;
    return Message::joined({Message::verbatim(printable(where)), std::move(cause)}, ": ");
}

} // namespace

InputError::InputError(Message cause, const Place& place) : InputError(Complete{}, placed(std::move(cause), place)) {}

InputError::InputError(Complete /*tag*/, Message message)
    : std::runtime_error(message.english()), m_message(std::move(message)) {}

} // namespace clustertune
