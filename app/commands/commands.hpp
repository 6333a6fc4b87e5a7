// The commands of the program, each in the file of its name or its kin's.
#pragma once

#include "dueldoku/app/commands/command.hpp"

namespace dueldoku::app {

Command solveCommand();
Command whyCommand();
Command renderCommand();
Command rateCommand();
Command checkCommand();
Command verifyCommand();
Command generateCommand();
Command convertCommand();
Command usageCommand();
/// hint, learn and serve.
std::vector<Command> teachingCommands();

}  // namespace dueldoku::app
