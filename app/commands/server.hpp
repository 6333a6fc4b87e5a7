// What `serve` answers, and to whom: it hands out the page's files, and passes its requests to `replyTo`.
#pragma once

#include <functional>

namespace dueldoku::app {

/// Listens on 127.0.0.1 until the program is stopped. Port 0 takes any that is free; `onReady` is told which.
/// Throws `InputError` if the port cannot be had.
void servePage(int port, const std::function<void(int port)>& onReady);

}  // namespace dueldoku::app
