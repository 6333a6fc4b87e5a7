#include "dueldoku/formats/line_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <istream>
#include <utility>

#include "dueldoku/formats/limits.hpp"

namespace dueldoku {
namespace {

constexpr std::streamsize kChunkSize = 1 << 16;

/// Where the first line end or NUL is, or else the text's length.
std::size_t firstBreak(std::string_view text) {
  // Three searches for one character each are much quicker than one for any of three.
  constexpr std::size_t kWindow = 256;
  for (std::size_t start = 0; start < text.size(); start += kWindow) {
    std::string_view window = text.substr(start, kWindow);
    const std::size_t whole = window.size();
    for (const char each : {'\n', '\r', '\0'}) window = window.substr(0, window.find(each));
    if (window.size() < whole) return start + window.size();
  }
  return text.size();
}

}  // namespace

std::string saidAt(std::string_view name, Place place, std::string_view words) {
  if (place.column == 0) return fmt::format("{}:{}: {}", name, place.line, words);
  return fmt::format("{}:{}:{}: {}", name, place.line, place.column, words);
}

Place SourceLine::placeOf(std::string_view part) const {
  const auto startsCharacter = [](char each) { return (static_cast<unsigned char>(each) & 0xC0U) != 0x80U; };
  return {number, 1 + std::count_if(text.data(), part.empty() ? text.data() + text.size() : part.data(),
                                    startsCharacter)};
}

bool SourceLine::isSeparator() const {
  const std::string_view dashes = content();
  return dashes.size() >= 3 && dashes.find_first_not_of('-') == std::string_view::npos;
}

void SourceLine::requireSound() const {
  if (fault == Fault::TooLong)
    throw PlacedError({number},
                      fmt::format("the line is longer than the limit of {} MB", kLongestLine / kMegabyte));
  if (fault == Fault::Binary)
    throw PlacedError({number}, "the line holds a NUL byte, so it is binary data, not text");
}

LineSource::LineSource(std::istream& input, std::string name)
    : input_(*input.rdbuf()), name_(std::move(name)) {}

const SourceLine* LineSource::peek(std::size_t ahead) {
  while (ahead_.size() <= ahead) {
    if (!readLine()) return nullptr;
  }
  return &ahead_[ahead];
}

SourceLine LineSource::take() {
  SourceLine line = std::move(ahead_.front());
  ahead_.pop_front();
  if (comments_ != nullptr && line.isComment()) comments_->emplace_back(line.content());
  return line;
}

void LineSource::skip(std::size_t count) {
  for (; count > 0; --count) take();
}

const SourceLine* LineSource::peekContent(std::size_t& ahead) {
  constexpr std::size_t kWidestGap = 20;
  for (const std::size_t end = ahead + kWidestGap; ahead < end; ++ahead) {
    const SourceLine* line = peek(ahead);
    if (line == nullptr || (!line->isBlank() && !line->isComment())) return line;
  }
  return nullptr;
}

bool LineSource::refill() {
  if (ended_) return false;
  ended_ = input_.sgetc() == std::streambuf::traits_type::eof();
  if (ended_) {
    buffer_ = decoder_.finish(name_);
  } else {
    // Only the bytes that have arrived are taken, so that the lines of a slow pipe are answered as they come.
    const std::streamsize arrived = input_.in_avail();
    std::string bytes(arrived > 0 ? std::min(arrived, kChunkSize) : kChunkSize, '\0');
    bytes.resize(input_.sgetn(bytes.data(), std::ssize(bytes)));
    buffer_ = decoder_.add(bytes);
  }
  rest_ = buffer_;
  return true;
}

bool LineSource::skipRestOfLine() {
  std::size_t end = 0;
  while ((end = rest_.find_first_of("\n\r")) == std::string_view::npos) {
    if (!refill()) return false;
  }
  afterReturn_ = rest_[end] == '\r';
  rest_.remove_prefix(end + 1);
  insideFaultyLine_ = false;
  return true;
}

bool LineSource::readLine() {
  if (insideFaultyLine_ && !skipRestOfLine()) return false;
  SourceLine line{linesRead_ + 1};
  for (bool whole = false; !whole;) {
    if (rest_.empty()) {
      if (refill()) continue;
      if (line.text.empty()) return false;
      break;
    }
    if (std::exchange(afterReturn_, false) && rest_.front() == '\n') rest_.remove_prefix(1);
    const std::size_t end = firstBreak(rest_);
    line.text.append(rest_.substr(0, end));
    rest_.remove_prefix(end);
    if (line.text.size() > kLongestLine) line.fault = SourceLine::Fault::TooLong;
    if (rest_.starts_with('\0')) line.fault = SourceLine::Fault::Binary;
    insideFaultyLine_ = line.fault != SourceLine::Fault::None;
    if (insideFaultyLine_) line.text = std::string();
    whole = insideFaultyLine_ || (!rest_.empty() && skipRestOfLine());
  }
  ++linesRead_;
  ahead_.push_back(std::move(line));
  return true;
}

}  // namespace dueldoku
