#pragma once
#include "exchange/occt/helper/model.hpp"

#include <STEPCAFControl_Reader.hxx>

namespace helper {

/* Adds the names of one transferred file's bodies to the model, and what that file hides. */
void readNamesAndVisibility(const STEPCAFControl_Reader &reader,
                            const Handle(XSControl_WorkSession) & session, Model &model);

} // namespace helper
