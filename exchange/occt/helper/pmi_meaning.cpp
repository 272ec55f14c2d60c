#include "exchange/occt/helper/pmi_meaning.hpp"

#include <lamina/note.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <set>

namespace helper {
namespace {

using Words = std::map<std::string_view, std::string_view>;

constexpr const char *relationship = "SHAPE_ASPECT_RELATIONSHIP";

struct Characteristic {
    std::string_view entity, type, symbol;
};

constexpr Characteristic characteristics[] = {
    {"ANGULARITY_TOLERANCE", "angularity", LAM_SYMBOL_ANGULARITY},
    {"CIRCULAR_RUNOUT_TOLERANCE", "circular runout", LAM_SYMBOL_RUNOUT},
    {"COAXIALITY_TOLERANCE", "coaxiality", LAM_SYMBOL_CONCENTRICITY},
    {"CONCENTRICITY_TOLERANCE", "concentricity", LAM_SYMBOL_CONCENTRICITY},
    {"CYLINDRICITY_TOLERANCE", "cylindricity", LAM_SYMBOL_CYLINDRICITY},
    {"FLATNESS_TOLERANCE", "flatness", LAM_SYMBOL_FLATNESS},
    {"LINE_PROFILE_TOLERANCE", "profile of line", LAM_SYMBOL_LINE_PROFILE},
    {"PARALLELISM_TOLERANCE", "parallelism", LAM_SYMBOL_PARALLELISM},
    {"PERPENDICULARITY_TOLERANCE", "perpendicularity", LAM_SYMBOL_PERPENDICULARITY},
    {"POSITION_TOLERANCE", "position", LAM_SYMBOL_POSITION},
    {"ROUNDNESS_TOLERANCE", "roundness", LAM_SYMBOL_CIRCULARITY},
    {"STRAIGHTNESS_TOLERANCE", "straightness", LAM_SYMBOL_STRAIGHTNESS},
    {"SURFACE_PROFILE_TOLERANCE", "profile of surface", LAM_SYMBOL_SURFACE_PROFILE},
    {"SYMMETRY_TOLERANCE", "symmetry", LAM_SYMBOL_SYMMETRY},
    {"TOTAL_RUNOUT_TOLERANCE", "total runout", LAM_SYMBOL_TOTAL_RUNOUT},
};

std::string lookUp(const Words &words, std::string_view key) {
    const auto found = words.find(key);
    return std::string(found == words.end() ? "" : found->second);
}

const Characteristic *characteristicOf(const Value &entity) {
    for (const std::string_view type : entity.types())
        for (const Characteristic &one : characteristics)
            if (one.entity == type)
                return &one;
    return nullptr;
}

/* A complex entity of the two kinds of location lists a relationship's attributes apart. */
bool isLocation(const Value &entity) {
    return entity.hasTypeWith("DIMENSIONAL_LOCATION") || entity.is("ANGULAR_LOCATION");
}

bool isSize(const Value &entity) {
    return entity.hasTypeWith("DIMENSIONAL_SIZE") || entity.is("ANGULAR_SIZE");
}

bool isDatumTarget(const Value &entity) {
    return entity.is("DATUM_TARGET") || entity.is("PLACED_DATUM_TARGET_FEATURE");
}

bool isNote(const Value &entity) {
    return entity.is("PROPERTY_DEFINITION") && entity[0].text() == "semantic text";
}

/* A length or an angle, which is written in the unit that its author chose. */
struct Measure {
    double number = 0, unit = 0;
    bool isAngle = false, isGiven = false;

    Measure() = default;
    explicit Measure(const Value &entity) {
        const size_t first = entity.is("MEASURE_REPRESENTATION_ITEM") ? 1 : 0;
        const Value given = entity.attribute("MEASURE_WITH_UNIT", 1, first + 1);
        number = entity.attribute("MEASURE_WITH_UNIT", 0, first).real();
        unit = sizeOfUnit(given);
        isAngle = given.is("PLANE_ANGLE_UNIT");
        isGiven = unit > 0 && std::abs(number * unit) < 1e30;
    }

    [[nodiscard]] double size() const {
        return isGiven ? number * unit : 0;
    }

    [[nodiscard]] bool isInInches() const {
        return !isAngle && std::abs(unit - 25.4) < 1e-6;
    }

    /* Another size, in inches if this is, and otherwise in millimetres or degrees. */
    [[nodiscard]] std::string write(double other, bool withSign = false) const {
        char digits[64];
        std::snprintf(digits, sizeof digits, "%.6f", std::abs(isInInches() ? other / 25.4 : other));
        std::string text = digits;
        text.erase(text.find_last_not_of('0') + 1);
        if (text.ends_with('.'))
            text.pop_back();
        const char *sign = text == "0" ? "" : other < 0 ? "−" : withSign ? "+" : "";
        return sign + text + (isAngle ? "°" : "");
    }

    [[nodiscard]] const char *suffix() const {
        return isInInches() ? " in" : "";
    }
};

std::string modifiersIn(const Value &list) {
    static const Words symbols = {{".MAXIMUM_MATERIAL_REQUIREMENT.", LAM_SYMBOL_MAXIMUM_MATERIAL},
                                  {".LEAST_MATERIAL_REQUIREMENT.", LAM_SYMBOL_LEAST_MATERIAL},
                                  {".FREE_STATE.", "Ⓕ"},
                                  {".TANGENT_PLANE.", "Ⓣ"},
                                  {".RECIPROCITY_REQUIREMENT.", "Ⓡ"},
                                  {".COMMON_ZONE.", " CZ"},
                                  {".STATISTICAL_TOLERANCE.", " ST"}};
    std::string text;
    for (const Value &item : list.items()) {
        if (item.id() != 0)
            continue;
        std::string word((item[0] ? item[0] : item).written());
        const std::string symbol = lookUp(symbols, word);
        /* One without a symbol changes the meaning all the same, so it is spelt out. */
        std::erase(word, '.');
        std::ranges::replace(word, '_', ' ');
        text += symbol.empty() ? ' ' + word : symbol;
    }
    return text;
}

std::string letterOf(const Value &datum) {
    return datum.attribute("DATUM", 0, 4).text();
}

/* A compartment names one datum, or several that act as one. */
std::string compartmentText(const Value &compartment) {
    std::string text;
    for (const Value &base : compartment[4].entities()) {
        if (!text.empty())
            text += '-';
        text += base.is("DATUM") ? letterOf(base) : letterOf(base[4]) + modifiersIn(base[5]);
    }
    return text + modifiersIn(compartment[5]);
}

std::string datumCells(const Value &tolerance) {
    std::string cells;
    std::map<double, std::string> byPrecedence; /* As AP214 gives them. */
    for (const Value &system :
         tolerance.attribute("GEOMETRIC_TOLERANCE_WITH_DATUM_REFERENCE", 0, 4).entities()) {
        if (!system.is("DATUM_SYSTEM"))
            byPrecedence[system[0].real()] = letterOf(system[1]);
        for (const Value &compartment : system[4].entities())
            cells += '|' + compartmentText(compartment);
    }
    for (const auto &[precedence, letter] : byPrecedence)
        cells += '|' + letter;
    return cells;
}

std::string zoneText(const StepText &file, const Value &tolerance, const Measure &width) {
    static const Words forms = {{"cylindrical or circular", LAM_SYMBOL_DIAMETER},
                                {"within a cylinder", LAM_SYMBOL_DIAMETER},
                                {"within a circle", LAM_SYMBOL_DIAMETER},
                                {"spherical", "S" LAM_SYMBOL_DIAMETER}};
    const auto partOf = [&](const char *type) {
        return tolerance.is(type) ? tolerance.attribute(type, 0, 4) : Value();
    };
    std::string text = width.isGiven ? width.write(width.size()) + width.suffix() : "";
    std::string after = modifiersIn(partOf("GEOMETRIC_TOLERANCE_WITH_MODIFIERS"));
    for (const Value &zone : file.referring("TOLERANCE_ZONE", 4, tolerance.id())) {
        text.insert(0, lookUp(forms, zone[5][0].text()));
        for (const Value &projected : file.referring("PROJECTED_ZONE_DEFINITION", 0, zone.id()))
            after += "Ⓟ" + width.write(Measure(projected[3]).size());
    }
    if (const Measure unit(partOf("GEOMETRIC_TOLERANCE_WITH_DEFINED_UNIT")); unit.isGiven)
        text += '/' + width.write(unit.size());
    if (const Measure shift(partOf("UNEQUALLY_DISPOSED_GEOMETRIC_TOLERANCE")); shift.isGiven)
        after += "Ⓤ" + width.write(shift.size());
    if (const Measure most(partOf("GEOMETRIC_TOLERANCE_WITH_MAXIMUM_TOLERANCE")); most.isGiven)
        after += ' ' + width.write(most.size()) + " MAX";
    return text + after;
}

Meaning toleranceMeaning(const StepText &file, const Value &tolerance, const Characteristic &what) {
    const Measure width(tolerance.attribute("GEOMETRIC_TOLERANCE", 2, 2));
    return {LAM_PMI_TOLERANCE, std::string(what.type),
            std::string(what.symbol) + "|" + zoneText(file, tolerance, width) +
                datumCells(tolerance),
            width.isGiven, width.size()};
}

/* What the representations of a dimension hold. */
struct Sizes {
    Measure nominal, upper, lower;
    std::set<std::string> notes;

    Sizes(const StepText &file, const Value &dimension) {
        for (const Value &link :
             file.referring("DIMENSIONAL_CHARACTERISTIC_REPRESENTATION", 0, dimension.id()))
            for (const Value &item : itemsOf(link[1]).entities())
                add(item);
    }

    void add(const Value &item) {
        const std::string name = item.name();
        if (item.is("MEASURE_REPRESENTATION_ITEM"))
            (name == "upper limit"   ? upper
             : name == "lower limit" ? lower
                                     : nominal) = Measure(item);
        for (const Value &note :
             item.is("COMPOUND_REPRESENTATION_ITEM") ? item[1].entities() : std::vector{item})
            if (note.is("DESCRIPTIVE_REPRESENTATION_ITEM"))
                notes.insert(note[1].text());
    }
};

/* Sets the deviations, and returns how they are written. */
std::string readDeviations(const Value &range, const Measure &nominal, Meaning &out) {
    if (range.is("LIMITS_AND_FITS"))
        return ' ' + range[0].text() + range[2].text();
    const double a = Measure(range[0]).size(), b = Measure(range[1]).size();
    out.lower = std::min(a, b);
    out.upper = std::max(a, b);
    if (out.upper == -out.lower)
        return " ±" + nominal.write(out.upper);
    return ' ' + nominal.write(out.upper, true) + "/" + nominal.write(out.lower, true);
}

std::string readValue(const StepText &file, const Value &dimension, const Sizes &sizes,
                      Meaning &out) {
    const Measure &nominal = sizes.nominal, &low = sizes.lower, &high = sizes.upper;
    if (low.isGiven && high.isGiven) {
        out.hasValue = true;
        out.value = nominal.isGiven ? nominal.size() : (low.size() + high.size()) / 2;
        out.upper = high.size() - out.value;
        out.lower = low.size() - out.value;
        return low.write(low.size()) + "–" + low.write(high.size()) + low.suffix();
    }
    if (!nominal.isGiven)
        return "";
    out.hasValue = true;
    out.value = nominal.size();
    std::string text = nominal.write(out.value);
    for (const Value &link : file.referring("PLUS_MINUS_TOLERANCE", 1, dimension.id()))
        text += readDeviations(link[0], nominal, out);
    return text + nominal.suffix();
}

Meaning dimensionMeaning(const StepText &file, const Value &dimension) {
    static const Words prefixes = {{"diameter", LAM_SYMBOL_DIAMETER},
                                   {"radius", "R"},
                                   {"spherical diameter", "S" LAM_SYMBOL_DIAMETER},
                                   {"spherical radius", "SR"}};
    Meaning out{LAM_PMI_DIMENSION};
    if (dimension.hasTypeWith("ANGULAR_"))
        out.type = "angle";
    else if (isLocation(dimension))
        out.type = dimension.attribute(relationship, 0, 0).text();
    else
        out.type = dimension
                       .attribute("DIMENSIONAL_SIZE", 1,
                                  dimension.hasTypeWith("WITH_DATUM_FEATURE") ? 5 : 1)
                       .text();
    const Sizes sizes(file, dimension);
    out.text = readValue(file, dimension, sizes, out);
    if (out.text.empty())
        return out;
    out.text.insert(0, (sizes.notes.contains("controlled radius") ? "C" : "") +
                           lookUp(prefixes, out.type));
    if (sizes.notes.contains("theoretical"))
        out.text = "[" + out.text + "]";
    if (sizes.notes.contains("auxiliary"))
        out.text = '(' + out.text + ")";
    if (sizes.notes.contains("statistical"))
        out.text += " ST";
    return out;
}

/* Some writers spell a symbol out. */
std::string withSymbols(std::string_view text) {
    static const Words symbols = {{"#{conical-taper}", "⌲"},
                                  {"#{slope}", "⌳"},
                                  {"#{counterbore}", "⌴"},
                                  {"#{countersink}", "⌵"},
                                  {"#{depth}", "↧"}};
    std::string written;
    while (!text.empty()) {
        const auto symbol = std::ranges::find_if(
            symbols, [&](const auto &one) { return text.starts_with(one.first); });
        written += symbol == symbols.end() ? text.substr(0, 1) : symbol->second;
        text.remove_prefix(symbol == symbols.end() ? 1 : symbol->first.size());
    }
    return written;
}

Meaning noteMeaning(const StepText &file, const Value &note) {
    Meaning out;
    for (const Value &link : file.referring("PROPERTY_DEFINITION_REPRESENTATION", 0, note.id()))
        for (const Value &item : itemsOf(link[1]).entities())
            if (item.is("DESCRIPTIVE_REPRESENTATION_ITEM"))
                out.text.append(out.text.empty() ? "" : "\n").append(withSymbols(item[1].text()));
    return out;
}

/* One step from an entity towards the faces that it is about. */
std::vector<Value> nextAspects(const StepText &file, const Value &entity) {
    if (characteristicOf(entity) != nullptr)
        return {entity.attribute("GEOMETRIC_TOLERANCE", 3, 3)};
    if (isLocation(entity))
        return {entity.attribute(relationship, 2, 2), entity.attribute(relationship, 3, 3)};
    std::vector<Value> next;
    if (isSize(entity))
        next.push_back(entity.attribute("DIMENSIONAL_SIZE", 0, 0));
    if (entity.is("PROPERTY_DEFINITION"))
        next.push_back(entity[2]);
    const bool isDatum = entity.is("DATUM");
    for (const char *type : {relationship, "SHAPE_ASPECT_DERIVING_RELATIONSHIP"})
        for (const Value &link : file.referring(type, isDatum ? 3 : 2, entity.id()))
            if (const Value other = link[isDatum ? 2 : 3]; !other.is("DATUM"))
                next.push_back(other);
    for (const Value &link :
         file.referring("FEATURE_FOR_DATUM_TARGET_RELATIONSHIP", 3, entity.id()))
        next.push_back(link[2]);
    return next;
}

} // namespace

std::vector<Value> semanticItems(const StepText &file) {
    std::map<EntityId, Value> sorted;
    for (const char *word :
         {"DIMENSIONAL_", "ANGULAR_", "_TOLERANCE", "DATUM", "PROPERTY_DEFINITION"})
        for (const Value &entity : file.withWord(word))
            if (isSize(entity) || isLocation(entity) || characteristicOf(entity) != nullptr ||
                entity.is("DATUM") || isDatumTarget(entity) || isNote(entity))
                sorted.emplace(entity.id(), entity);
    std::vector<Value> items;
    items.reserve(sorted.size());
    for (const auto &[id, entity] : sorted)
        items.push_back(entity);
    return items;
}

Value datumOf(const StepText &file, const Value &feature) {
    for (const Value &link : file.referring(relationship, 2, feature.id()))
        if (link[3].is("DATUM"))
            return link[3];
    return {};
}

std::optional<Meaning> meaningOf(const StepText &file, const Value &entity) {
    if (const Characteristic *what = characteristicOf(entity))
        return toleranceMeaning(file, entity, *what);
    if (isSize(entity) || isLocation(entity))
        return dimensionMeaning(file, entity);
    if (isNote(entity))
        return noteMeaning(file, entity);
    if (entity.is("DATUM"))
        return Meaning{LAM_PMI_DATUM, "datum", letterOf(entity)};
    const std::string letter = letterOf(datumOf(file, entity));
    if (!isDatumTarget(entity))
        return letter.empty() ? std::nullopt
                              : std::optional(Meaning{LAM_PMI_DATUM, "datum", letter});
    const std::string number = entity.attribute("DATUM_TARGET", 0, 4).text();
    return Meaning{LAM_PMI_DATUM_TARGET, entity.attribute("SHAPE_ASPECT", 1, 1).text(),
                   number.starts_with(letter) ? number : letter + number};
}

std::vector<Value> aspectsOf(const StepText &file, const Value &entity) {
    std::vector<Value> found = {entity};
    std::set<EntityId> seen = {0, entity.id()};
    for (size_t i = 0; i < found.size(); i++)
        for (const Value &next : nextAspects(file, found[i]))
            if (seen.insert(next.id()).second)
                found.push_back(next);
    return found;
}

} // namespace helper
