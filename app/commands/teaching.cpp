#include "dueldoku/app/commands/commands.hpp"

namespace dueldoku::app {

std::vector<Command> teachingCommands() { return {}; }

}  // namespace dueldoku::app
