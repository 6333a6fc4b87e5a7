#include "dueldoku/app/commands/output.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "dueldoku/app/commands/console.hpp"
#include "dueldoku/engine/input_error.hpp"

namespace dueldoku::app {
namespace {

constexpr std::chrono::milliseconds kNoticeable{20};

}  // namespace

bool replacesInput(const Arguments& arguments) { return isSameFile(arguments.file, arguments.output); }

Output::Output(const Arguments& arguments, LossFinder findLoss)
    : arguments_(arguments), findLoss_(std::move(findLoss)), terminal_(isatty(STDOUT_FILENO) != 0) {
  refuseToReplace(arguments.output, findLoss_ != nullptr);
}

void Output::refuseToReplace(const std::filesystem::path& path, bool inputAllowed) const {
  const bool isCatalogue = arguments_.language.ends_with(".json") && isSameFile(arguments_.language, path);
  if (isCatalogue || (!inputAllowed && isSameFile(arguments_.file, path))) {
    throw InputError(fmt::format("{} is also the {}, which the results would replace; give -o another name",
                                 path.string(), isCatalogue ? "message catalogue" : "input"));
  }
}

void Output::add(std::string_view text) {
  if (text.empty()) return;
  if (!arguments_.output.empty()) {
    if (!file_) file_ = std::make_unique<Destination>(arguments_.output);
    return file_->add(text);
  }
  print(text);
  const auto now = std::chrono::steady_clock::now();
  if (!terminal_ && now - flushed_ < kNoticeable) return;
  flushPrinted();
  flushed_ = now;
}

void Output::addFile(const std::filesystem::path& path, std::string_view content) {
  refuseToReplace(path, false);
  Destination& file = *drafts_.emplace_back(std::make_unique<Destination>(path));
  file.add(content);
  file.close();
}

void Output::finish(int status) {
  if (arguments_.output.empty()) return flushPrinted();
  if (file_) {
    file_->close();
    // The page goes last, so that it never shows a diagram that is not there yet.
    drafts_.push_back(std::move(file_));
  }
  const std::vector<std::unique_ptr<Destination>> drafts = std::move(drafts_);
  for (const std::unique_ptr<Destination>& draft : drafts) {
    if (status != kUnreadable || !draft->replacesContent()) continue;
    return complain(fmt::format(
        "{} is left as it was, because of the error; to get the other results, give -o a new name",
        arguments_.output));
  }
  if (findLoss_ && !drafts.empty() && replacesInput(arguments_)) {
    const std::string loss = findLoss_(arguments_.output, drafts.back()->draftPath());
    if (!loss.empty()) {
      throw InputError(fmt::format("{} is also the input, and would lose {}; give -o another name",
                                   arguments_.output, loss));
    }
  }
  for (const std::unique_ptr<Destination>& draft : drafts) draft->commit();
}

}  // namespace dueldoku::app
