// What a drawing has that is not understood, gathered for one message.
#pragma once

#include <string>
#include <vector>

namespace dueldoku::sudokupad {

class Strays {
 public:
  void addRule(const std::string& sentence);
  /// As it is to be named.
  void add(std::string what);
  /// Shapes of one kind are counted, and named by the first.
  void addShape(const std::string& kind, const std::string& detail);

  bool empty() const { return rules_.empty() && others_.empty() && shapes_.empty(); }
  /// As in `the rule "Cages add up"; 3 cages, the first at r1c1`.
  std::string text() const;

 private:
  struct Shapes {
    std::string kind;
    std::string firstDetail;
    std::size_t count;
  };

  std::vector<std::string> rules_;
  std::vector<std::string> others_;
  std::vector<Shapes> shapes_;
};

}  // namespace dueldoku::sudokupad
