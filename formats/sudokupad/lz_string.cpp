#include "dueldoku/formats/sudokupad/lz_string.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <map>
#include <vector>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku::sudokupad {
namespace {

constexpr std::string_view kAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr unsigned kBitsPerSymbol = 6;

using Code = std::uint32_t;
constexpr Code kNarrowLiteral = 0;
constexpr Code kWideLiteral = 1;
constexpr Code kEnd = 2;
constexpr Code kFirstEntry = 3;

unsigned literalWidth(Code code) { return code == kNarrowLiteral ? 8 : 16; }

/// Codes widen as the dictionary fills.
struct CodeWidth {
  unsigned bits;
  Code left;

  void tick() {
    if (--left == 0) left = Code{1} << bits++;
  }
};

class Compressor {
 public:
  std::string run(std::u16string_view units) {
    Code phrase = kEnd;
    for (const char16_t unit : units) {
      const auto [single, unseen] = singles_.emplace(unit, next_);
      if (unseen) unsent_.emplace(next_++, unit);
      if (phrase != kEnd) {
        const auto [longer, fresh] = phrases_.emplace(std::pair(phrase, unit), next_);
        if (!fresh) {
          phrase = longer->second;
          continue;
        }
        ++next_;
        emit(phrase);
      }
      phrase = single->second;
    }
    if (phrase != kEnd) emit(phrase);
    write(kEnd, width_.bits);
    write(0, kBitsPerSymbol - bitsHeld_);
    return text_.append((4 - text_.size() % 4) % 4, '=');
  }

 private:
  void emit(Code phrase) {
    if (const auto unsent = unsent_.extract(phrase); !unsent.empty()) {
      const Code kind = unsent.mapped() < 256 ? kNarrowLiteral : kWideLiteral;
      write(kind, width_.bits);
      write(unsent.mapped(), literalWidth(kind));
      width_.tick();
    } else {
      write(phrase, width_.bits);
    }
    width_.tick();
  }

  void write(Code number, unsigned bits) {
    for (; bits > 0; --bits, number >>= 1U) {
      held_ = held_ << 1U | (number & 1U);
      if (++bitsHeld_ < kBitsPerSymbol) continue;
      text_ += kAlphabet[held_];
      held_ = bitsHeld_ = 0;
    }
  }

  std::map<char16_t, Code> singles_;
  std::map<std::pair<Code, char16_t>, Code> phrases_;
  /// The units that have a code, but have not yet been spelt out.
  std::map<Code, char16_t> unsent_;
  Code next_ = kFirstEntry;
  CodeWidth width_{2, 2};
  std::string text_;
  unsigned held_ = 0;
  unsigned bitsHeld_ = 0;
};

class BitReader {
 public:
  explicit BitReader(std::string_view base64) : rest_(base64) {}

  /// Nothing once the data has run out.
  std::optional<Code> read(unsigned bits) {
    Code number = 0;
    for (unsigned index = 0; index < bits; ++index) {
      if (bitsHeld_ == 0) {
        // The package's variant for URLs has "-" for "/".
        held_ = rest_.empty() ? std::string_view::npos
                              : kAlphabet.find(rest_.front() == '-' ? '/' : rest_.front());
        if (held_ == std::string_view::npos) return std::nullopt;
        rest_.remove_prefix(1);
        bitsHeld_ = kBitsPerSymbol;
      }
      number |= static_cast<Code>(held_ >> --bitsHeld_ & 1U) << index;
    }
    return number;
  }

 private:
  std::string_view rest_;
  std::size_t held_ = 0;
  unsigned bitsHeld_ = 0;
};

}  // namespace

std::string compress(std::string_view text) { return Compressor().run(asUtf16(text)); }

std::optional<std::string> decompress(std::string_view base64, std::size_t limit) {
  // An entry is a stretch of the output, so the dictionary needs no text of its own.
  struct Stretch {
    std::size_t start;
    std::size_t length;
  };
  std::vector<Stretch> entries(kFirstEntry);
  std::u16string units;
  BitReader reader(base64);
  CodeWidth width{2, 2};
  for (std::size_t previous = 0;;) {
    const std::optional<Code> code = reader.read(width.bits);
    if (!code || *code > entries.size() || (units.empty() && *code > kEnd)) return std::nullopt;
    if (*code == kEnd) return asUtf8(units);
    const std::size_t start = units.size();
    const Stretch extended{previous, start - previous + 1};
    if (*code < kEnd) {
      const std::optional<Code> unit = reader.read(literalWidth(*code));
      if (!unit) return std::nullopt;
      entries.push_back({start, 1});
      units.push_back(static_cast<char16_t>(*unit));
      width.tick();
    } else {
      const Stretch entry = *code == entries.size() ? extended : entries[*code];
      for (std::size_t index = 0; index < entry.length; ++index) units.push_back(units[entry.start + index]);
    }
    if (units.size() > limit)
      throw InputError(fmt::format("it unpacks to more than the limit of {} characters", limit));
    if (start > 0) entries.push_back(extended);
    width.tick();
    previous = start;
  }
}

}  // namespace dueldoku::sudokupad
