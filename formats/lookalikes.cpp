#include "dueldoku/formats/lookalikes.hpp"

#include <array>
#include <utility>

#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku {
namespace {

constexpr std::array<std::pair<char, std::u32string_view>, 17> kLookalikes{{
    {' ', U"\u00A0\u202F\u205F\u2060\u3000"},
    {'-', U"−‐‑‒–—―₋⁻─"},
    {'+', U"₊⁺"},
    {'.', U"·•∙⋅・□"},
    {'\'', U"‘’´"},
    {'"', U"“”„"},
    {'x', U"×"},
    {'|', U"│∣"},
    {'#', U"┃║‖"},
    {'=', U"━═"},
    {'~', U"┄┅┈┉╌╍∼"},
    {':', U"┆┇┊┋╎╏¦"},
    {'<', U"←⇐⇦⬅◀◁◂◃◄˂‹❮🡐🠈"},
    {'>', U"→⇒⇨➡⮕➔➜▶▷▸▹►˃›❯🡒🠊"},
    {'^', U"↑⇑⇧⬆▲△▴▵∧˄⌃Λ🡑🠉"},
    {'v', U"↓⇓⇩⬇▼▽▾▿∨˅⌄🡓🠋"},
    {'o', U"◇◆♢♦◊⋄⬥⬦⬧⬨"},
}};

}  // namespace

char lookalikeOf(char32_t code) {
  if (code < 0x80) return static_cast<char>(code);
  for (const auto& [plain, others] : kLookalikes) {
    if (others.find(code) != std::u32string_view::npos) return plain;
  }
  if (code >= U'\u2000' && code <= U'\u200D') return ' ';
  if (code >= U'─' && code <= U'╿') return '+';
  if (code >= U'₀' && code <= U'₉') return static_cast<char>('0' + (code - U'₀'));
  // The full-width forms of East Asian keyboards.
  if (code >= U'！' && code <= U'～') return static_cast<char>('!' + (code - U'！'));
  return kNoLookalike;
}

std::string lookalikesOf(std::string_view text) {
  if (isAscii(text)) return std::string(text);
  std::string plain;
  while (!text.empty()) {
    const char32_t code = takeUtf8(text);
    code == U'…' ? plain.append("...") : plain.append(1, lookalikeOf(code));
  }
  return plain;
}

}  // namespace dueldoku
