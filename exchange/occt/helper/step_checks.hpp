/* What is refused in a STEP file, and what the user is told about it. */
#pragma once
#include "exchange/occt/helper/model.hpp"

#include <Transfer_TransientProcess.hxx>

namespace helper {

/* Throws if the assembly contains itself, or expands past the request's limits. */
void checkExpansion(const Interface_InterfaceModel &file, const Request &request);

/* Warns of what a finished transfer has left out. `title` names the file. */
void warnOfLosses(const Handle(Transfer_TransientProcess) & transfer, const std::string &title);

} // namespace helper
