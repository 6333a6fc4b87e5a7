#include "dueldoku/formats/solution_code.hpp"

#include <fmt/format.h>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku {
namespace {

int readLine(const std::string& name, const Grid& grid) {
  for (int line = 0; line < grid.lineCount(); ++line) {
    if (lowerCase(name) == fmt::format("{}{}", line < grid.size() ? 'r' : 'c', line % grid.size() + 1))
      return line;
  }
  throw InputError(fmt::format("{0} is no line of the grid; they are r1 to r{1} and c1 to c{1}",
                               inQuotes(name), grid.size()));
}

}  // namespace

std::vector<int> readLines(const std::vector<std::string>& names, const Grid& grid) {
  std::vector<int> lines;
  lines.reserve(names.size());
  for (const std::string& name : names) lines.push_back(readLine(name, grid));
  return lines;
}

std::string solutionCode(const Solution& solution, const std::vector<int>& lines) {
  std::string code;
  for (const int line : lines) {
    if (!code.empty()) code += ',';
    Cell previous = kNoCell;
    for (const Cell cell : solution.grid().line(line)) {
      if (previous != kNoCell && solution.isBorder({previous, cell})) code += '-';
      code += digitSymbol(solution.digits[cell]);
      previous = cell;
    }
  }
  return code;
}

}  // namespace dueldoku
