/* Semantic PMI: what a dimension, a tolerance, a datum or a note says, and what it is about. */
#pragma once
#include "exchange/occt/helper/step_text.hpp"

#include <lamina/pmi.h>

#include <optional>

namespace helper {

struct Meaning {
    lam_pmi_kind kind = LAM_PMI_NOTE;
    std::string type, text;
    bool hasValue = false;
    double value = 0, upper = 0, lower = 0; /* In millimetres or degrees. */
};

/* The file's dimensions, tolerances, datums, datum targets and notes. */
std::vector<Value> semanticItems(const StepText &file);

/* None for an entity that is not one of those, nor a datum's feature. */
std::optional<Meaning> meaningOf(const StepText &file, const Value &entity);

/* The shape aspects that an entity is or applies to, with those that they are made of. */
std::vector<Value> aspectsOf(const StepText &file, const Value &entity);

/* The datum that a datum feature or a datum target establishes, if any. */
Value datumOf(const StepText &file, const Value &feature);

} // namespace helper
