#include "dueldoku/app/commands/commands.hpp"

namespace dueldoku::app {

std::vector<Command> allCommands() {
  std::vector<Command> commands{solveCommand(), whyCommand(),    renderCommand(),   rateCommand(),
                                checkCommand(), verifyCommand(), generateCommand(), convertCommand()};
  for (Command& command : teachingCommands()) commands.push_back(std::move(command));
  commands.push_back(usageCommand());
  return commands;
}

}  // namespace dueldoku::app
