#pragma once

#include "base/message.h"

#include <stdexcept>
#include <stop_token>
#include <string>

namespace clustertune {

/// A place in a user's file. Line 0 means the file as a whole.
struct Place {
    std::string file;
    int line = 0;
};

/// Something that the user gave cannot be used. The message is one sentence that starts with the file and line.
class InputError : public std::runtime_error {
public:
    explicit InputError(Message cause, const Place& place = {});

    const Message& message() const { return m_message; }

private:
    struct Complete {};
    InputError(Complete /*tag*/, Message message);

    Message m_message;
};

/// Runs `work`, and puts `place` before the message of an InputError that it throws.
template <typename Work>
auto withPlace(const Place& place, const Work& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(error.message(), place);
    }
}

/// Leaves a calculation whose result is no longer wanted.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("cancelled") {}
};

inline void throwIfCancelled(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace clustertune
