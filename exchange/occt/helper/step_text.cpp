#include "exchange/occt/helper/step_text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numbers>
#include <stdexcept>

namespace helper {
namespace {

constexpr size_t npos = std::string_view::npos;

std::string withoutBlanks(std::string_view text) {
    std::string kept;
    kept.reserve(text.size());
    bool isInString = false;
    for (size_t i = 0; i < text.size(); i++) {
        const char c = text[i];
        if (c == '/' && !isInString && text.substr(i, 2) == "/*") {
            i = std::min(text.find("*/", i + 2), text.size()) + 1;
            continue;
        }
        isInString ^= c == '\'';
        if (c != '\n' && (isInString || (c != ' ' && c != '\t')))
            kept += c;
    }
    return kept;
}

/* Where the parameter or statement at `at` ends. In a complex entity, a part ends with its own
 * bracket. */
size_t endOfPiece(std::string_view text, size_t at, bool isPart) {
    for (size_t depth = 0; at < text.size(); at++) {
        const char c = text[at];
        if (c == '\'')
            at = std::min(text.find('\'', at + 1), text.size() - 1);
        else if (c == '(')
            depth++;
        else if (c == ';' || (depth == 0 && (c == ',' || c == ')')))
            return at;
        else if (c == ')' && --depth == 0 && isPart)
            return at + 1;
    }
    return text.size();
}

template <class T> T numberIn(std::string_view digits, int base = 10) {
    T number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
    return number;
}

void appendUtf8(std::string &text, uint32_t code) {
    if (code == 0 || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000))
        code = 0xFFFD;
    const unsigned more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    constexpr uint32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(leads[more] | code >> (6 * more));
    for (unsigned i = more; i-- > 0;)
        text += static_cast<char>(0x80U | (code >> (6 * i) & 0x3FU));
}

/* A run of "\X2\" or "\X4\". Writers put UTF-16 in the first. */
void appendWide(std::string &text, std::string_view digits, size_t width) {
    for (size_t at = 0; at + width <= digits.size(); at += width) {
        auto code = numberIn<uint32_t>(digits.substr(at, width), 16);
        if (code >= 0xD800 && code < 0xDC00 && at + 2 * width <= digits.size()) {
            at += width;
            code = 0x10000 + ((code & 0x3FFU) << 10U) +
                   (numberIn<uint32_t>(digits.substr(at, width), 16) & 0x3FFU);
        }
        appendUtf8(text, code);
    }
}

/* Decodes the letter or the escape that `rest` starts with, and returns its length. */
size_t appendNext(std::string &text, std::string_view rest) {
    if (rest.starts_with("\\X2\\") || rest.starts_with("\\X4\\")) {
        const size_t end = std::min(rest.find("\\X0\\", 4), rest.size());
        appendWide(text, rest.substr(4, end - 4), rest[2] == '2' ? 4 : 8);
        return end + 4;
    }
    if (rest.starts_with("\\X\\") && rest.size() >= 5) {
        appendUtf8(text, numberIn<uint32_t>(rest.substr(3, 2), 16));
        return 5;
    }
    if (rest.starts_with("\\S\\") && rest.size() >= 4) {
        appendUtf8(text, 0x80U | static_cast<unsigned char>(rest[3]));
        return 4;
    }
    text += rest[0];
    return rest.starts_with("''") || rest.starts_with("\\\\") ? 2 : 1;
}

double sizeOfSiUnit(const Value &unit) {
    static const std::map<std::string_view, double> prefixes = {
        {"$", 1},          {".KILO.", 1e3},   {".DECI.", 0.1}, {".CENTI.", 0.01},
        {".MILLI.", 1e-3}, {".MICRO.", 1e-6}, {".NANO.", 1e-9}};
    const auto prefix = prefixes.find(unit.attribute("SI_UNIT", 0, 1).written());
    const bool isAngle = unit.attribute("SI_UNIT", 1, 2).written() == ".RADIAN.";
    return prefix == prefixes.end() ? 0 : prefix->second * (isAngle ? 180 / std::numbers::pi : 1e3);
}

} // namespace

std::vector<Value> Value::split(size_t most) const {
    std::vector<Value> pieces;
    const size_t open = source.starts_with('\'') ? npos : source.find('(');
    if (open == npos)
        return pieces;
    size_t at = open + 1;
    while (at < source.size() && source[at] != ')' && pieces.size() < most) {
        const size_t end = endOfPiece(source, at, isComplex());
        const std::string_view piece = source.substr(at, end - at);
        pieces.push_back(piece.starts_with('#') ? file->entity(numberIn<EntityId>(piece.substr(1)))
                                                : Value(file, piece));
        at = end == at || source.substr(end).starts_with(',') ? end + 1 : end;
    }
    file->spend(at);
    return pieces;
}

std::vector<Value> Value::items() const {
    return split(SIZE_MAX);
}

Value Value::operator[](size_t index) const {
    const std::vector<Value> first = split(index + 1);
    return index < first.size() ? first[index] : Value();
}

std::vector<std::string_view> Value::types() const {
    std::vector<std::string_view> names;
    for (const Value &part : isComplex() ? items() : std::vector{*this})
        names.push_back(part.source.substr(0, part.source.find('(')));
    return names;
}

bool Value::is(std::string_view type) const {
    return std::ranges::count(types(), type) > 0;
}

bool Value::hasTypeWith(std::string_view word) const {
    return std::ranges::any_of(types(), [&](auto type) { return type.find(word) != npos; });
}

Value Value::attribute(std::string_view type, size_t own, size_t overall) const {
    if (!isComplex())
        return (*this)[overall];
    for (const Value &part : items())
        if (part.is(type))
            return part[own];
    return {};
}

std::string Value::name() const {
    return attribute(is("REPRESENTATION") ? "REPRESENTATION" : "REPRESENTATION_ITEM", 0, 0).text();
}

std::vector<Value> Value::entities() const {
    std::vector<Value> found;
    for (std::vector<Value> rest = {*this}; !rest.empty();) {
        const Value next = rest.back();
        rest.pop_back();
        const std::vector<Value> inner = next.number == 0 ? next.items() : std::vector<Value>();
        rest.insert(rest.end(), inner.rbegin(), inner.rend());
        if (next.number != 0)
            found.push_back(next);
    }
    return found;
}

std::string Value::text() const {
    std::string decoded;
    if (source.size() < 2 || source[0] != '\'')
        return decoded;
    file->spend(source.size());
    const std::string_view inner = source.substr(1, source.size() - 2);
    for (size_t at = 0; at < inner.size();)
        at += appendNext(decoded, inner.substr(at));
    return decoded;
}

double Value::real() const {
    std::string_view digits = source.substr(source.find('(') + 1); /* As in LENGTH_MEASURE(2.). */
    digits.remove_prefix(digits.starts_with('+') ? 1 : 0);
    /* The text goes on after the value, at least with a zero byte. */
    const double value = digits.empty() ? 0 : std::strtod(&digits.front(), nullptr);
    return std::isfinite(value) ? value : 0;
}

StepText::StepText(std::string_view text) : compact(withoutBlanks(text)) {
    const std::string_view all = compact;
    for (size_t at = 0, end = 0; at < all.size(); at = end + 1) {
        end = endOfPiece(all, at, false);
        const std::string_view statement = all.substr(at, end - at);
        if (const size_t equals = statement.find('='); statement.starts_with('#') && equals != npos)
            byId.emplace_back(numberIn<EntityId>(statement.substr(1)),
                              statement.substr(equals + 1));
    }
    std::ranges::stable_sort(byId, {}, &std::pair<EntityId, std::string_view>::first);
    for (const auto &[id, source] : byId)
        for (const std::string_view type : Value(this, source, id).types())
            byType[type].push_back(id);
}

Value StepText::entity(EntityId id) const {
    const auto found =
        std::ranges::lower_bound(byId, id, {}, &std::pair<EntityId, std::string_view>::first);
    return id == 0 || found == byId.end() || found->first != id ? Value()
                                                                : Value(this, found->second, id);
}

std::vector<Value> StepText::withWord(std::string_view word) const {
    std::map<EntityId, Value> sorted;
    for (const auto &[type, ids] : byType)
        for (size_t i = 0; i < ids.size() && type.find(word) != npos; i++)
            sorted.emplace(ids[i], entity(ids[i]));
    std::vector<Value> found;
    found.reserve(sorted.size());
    for (const auto &[id, value] : sorted)
        found.push_back(value);
    return found;
}

std::vector<Value> StepText::ofType(std::string_view type) const {
    std::vector<Value> found;
    if (const auto ids = byType.find(type); ids != byType.end())
        for (const EntityId id : ids->second)
            found.push_back(entity(id));
    return found;
}

std::vector<Value> StepText::referring(std::string_view type, size_t index, EntityId to) const {
    const auto [known, isNew] = referrers.try_emplace({std::string(type), index});
    for (const Value &from : isNew ? ofType(type) : std::vector<Value>())
        for (const Value &named : from.attribute(type, index, index).entities())
            known->second.emplace(named.id(), from.id());
    std::vector<Value> found;
    for (auto [at, end] = known->second.equal_range(to); at != end; ++at)
        found.push_back(entity(at->second));
    spend(found.size());
    return found;
}

void StepText::spend(size_t bytes) const {
    spent += bytes;
    if (spent > 100 * uint64_t{compact.size()} + 10'000'000)
        throw std::runtime_error("its entities name each other too often");
}

std::string StepText::rewritten(const std::map<EntityId, std::string> &changes) const {
    const std::string_view all = compact;
    std::string text(all.substr(0, all.find("ENDSEC;")));
    text += "ENDSEC;\nDATA;\n";
    const auto add = [&](EntityId id, std::string_view source) {
        text.append("#").append(std::to_string(id)).append("=").append(source).append(";\n");
    };
    for (const auto &[id, source] : byId)
        if (!changes.contains(id))
            add(id, source);
    for (const auto &[id, source] : changes)
        add(id, source);
    return text + "ENDSEC;\nEND-ISO-10303-21;\n";
}

double sizeOfUnit(const Value &unit) {
    double size = 1;
    Value base = unit;
    for (int step = 0; step < 8 && base.is("CONVERSION_BASED_UNIT"); step++) {
        const Value factor = base.attribute("CONVERSION_BASED_UNIT", 1, 2);
        size *= factor.attribute("MEASURE_WITH_UNIT", 0, 0).real();
        base = factor.attribute("MEASURE_WITH_UNIT", 1, 1);
    }
    size *= sizeOfSiUnit(base);
    return std::isfinite(size) && size > 0 ? size : 0;
}

double unitOfContext(const Value &context, std::string_view type) {
    for (const Value &unit : context.attribute("GLOBAL_UNIT_ASSIGNED_CONTEXT", 0, 2).items())
        if (unit.is(type))
            return sizeOfUnit(unit);
    return 0;
}

} // namespace helper
