#include "dueldoku/app/commands/spool.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstring>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/limits.hpp"

namespace dueldoku::app {
namespace {

void requireSpooled(bool done) {
  if (!done) throw InputError(fmt::format("cannot use a temporary file: {}", std::strerror(errno)));
}

}  // namespace

void Spool::add(std::string_view text) {
  held_ += text;
  if (held_.size() < kMegabyte) return;
  if (!file_) file_.reset(std::tmpfile());
  requireSpooled(file_ && std::fwrite(held_.data(), 1, held_.size(), file_.get()) == held_.size());
  held_.clear();
}

void Spool::pourInto(Output& output) {
  if (file_) {
    requireSpooled(std::fseek(file_.get(), 0, SEEK_SET) == 0);
    std::string piece(kMegabyte, '\0');
    while (const std::size_t count = std::fread(piece.data(), 1, piece.size(), file_.get()))
      output.add({piece.data(), count});
    requireSpooled(std::ferror(file_.get()) == 0);
  }
  output.add(held_);
}

}  // namespace dueldoku::app
