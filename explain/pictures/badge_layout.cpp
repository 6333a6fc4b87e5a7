#include "dueldoku/explain/pictures/badge_layout.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>

namespace dueldoku {
namespace {

constexpr int kFarthestShift = 64;

/// Every shift, the cheapest first, for a badge that slides along the x axis or has no favourite way.
std::vector<Point> shiftsByCost(int costAcross) {
  std::vector<Point> shifts;
  for (int y = -kFarthestShift; y <= kFarthestShift; ++y) {
    for (int x = -kFarthestShift; x <= kFarthestShift; ++x) shifts.push_back({x, y});
  }
  const auto cost = [&](Point shift) { return shift.x * shift.x + costAcross * shift.y * shift.y; };
  std::stable_sort(shifts.begin(), shifts.end(), [&](Point a, Point b) { return cost(a) < cost(b); });
  return shifts;
}

}  // namespace

int drawnWidth(std::string_view words, int fontSize) {
  int hundredths = 0;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const auto byte = static_cast<unsigned char>(words[at]);
    if ((byte & 0xC0U) == 0x80U) continue;
    const std::string_view rest = words.substr(at);
    const bool wide = byte >= 0xE3U || rest.starts_with("…") || rest.starts_with("↔");
    const bool sign = byte >= 0x80U || byte == '+';
    const int narrow = sign ? 78 : 64;
    hundredths += wide ? 100 : narrow;
  }
  return (hundredths * fontSize + 99) / 100;
}

std::optional<Point> BadgeLayout::place(Box wanted, Point along) {
  static const std::vector<Point> kFree = shiftsByCost(1);
  static const std::vector<Point> kSliding = shiftsByCost(6);
  const Point reach{kFarthestShift, kFarthestShift};
  const Box range{wanted.low - reach, wanted.high + reach};
  std::vector<Box> near;
  std::copy_if(taken_.begin(), taken_.end(), std::back_inserter(near),
               [&](const Box& box) { return box.meets(range); });
  for (const Point each : along.x == 0 && along.y == 0 ? kFree : kSliding) {
    const Point shift = along.y == 0 ? each : Point{each.y, each.x};
    const Box box = wanted.movedBy(shift);
    const auto covers = [&](const Box& other) { return box.meets(other); };
    if (!box.within(paper_) || std::any_of(near.begin(), near.end(), covers)) continue;
    reserve(box);
    return shift;
  }
  return std::nullopt;
}

}  // namespace dueldoku
