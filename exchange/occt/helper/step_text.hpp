/* The entities of a STEP file, as text. Open CASCADE has no class for many of AP242's, and drops
 * attributes of others, so annotations, views, layers and tessellations are read from here.
 *
 * Nothing is parsed ahead: a value is a piece of the text, and is split when it is asked for its
 * items. Whatever is missing or of another form reads as an empty value, never as an error. */
#pragma once
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace helper {

class StepText;
using EntityId = uint64_t;

/* An entity, a list, or one parameter. A reference stands for the entity that it names. */
class Value {
  public:
    Value() = default;
    Value(const StepText *from, std::string_view piece, EntityId entity = 0)
        : file(from), source(piece), number(entity) {}

    /* False for what is missing, and for "$" and "*". */
    explicit operator bool() const {
        return !source.empty() && source != "$" && source != "*";
    }

    [[nodiscard]] EntityId id() const {
        return number;
    }

    /* As written, without blanks: ".T." for a truth value. */
    [[nodiscard]] std::string_view written() const {
        return source;
    }

    /* Its one type, or for a complex entity all of them. */
    [[nodiscard]] std::vector<std::string_view> types() const;
    [[nodiscard]] bool is(std::string_view type) const;
    [[nodiscard]] bool hasTypeWith(std::string_view word) const;

    /* The parameters of an entity, or the items of a list. */
    [[nodiscard]] std::vector<Value> items() const;
    [[nodiscard]] Value operator[](size_t index) const;

    /* The attribute that `type` declares as its `own`th. In an entity that is not complex, that
     * comes after those of its supertypes, as the `overall`th. */
    [[nodiscard]] Value attribute(std::string_view type, size_t own, size_t overall) const;

    /* Of a representation or an item of one. */
    [[nodiscard]] std::string name() const;

    /* The entities that it is or lists, at any depth of lists. */
    [[nodiscard]] std::vector<Value> entities() const;

    [[nodiscard]] std::string text() const; /* In UTF-8. */
    [[nodiscard]] double real() const;      /* Finite; 0 for what is no number. */

  private:
    const StepText *file = nullptr;
    std::string_view source;
    EntityId number = 0;

    [[nodiscard]] bool isComplex() const {
        return number != 0 && source.starts_with('(');
    }
    [[nodiscard]] std::vector<Value> split(size_t most) const;
};

class StepText {
  public:
    explicit StepText(std::string_view text);
    StepText(const StepText &) = delete;
    StepText &operator=(const StepText &) = delete;

    [[nodiscard]] Value entity(EntityId id) const;
    [[nodiscard]] EntityId lastId() const {
        return byId.empty() ? 0 : byId.back().first;
    }

    /* The entities that have a type with this word in its name, by rising id. */
    [[nodiscard]] std::vector<Value> withWord(std::string_view word) const;
    [[nodiscard]] std::vector<Value> ofType(std::string_view type) const;

    /* Those of a type whose parameter at `index` is or lists the entity. */
    [[nodiscard]] std::vector<Value> referring(std::string_view type, size_t index,
                                               EntityId to) const;

    /* Counts work. Entities that name each other over and over could otherwise take any time, so it
     * throws past a multiple of the file's size. */
    void spend(size_t bytes) const;

    /* The whole file again, with other text for some entities, and with new ones. */
    [[nodiscard]] std::string rewritten(const std::map<EntityId, std::string> &changes) const;

  private:
    std::string compact; /* Without comments, line ends, and blanks outside strings. */
    std::vector<std::pair<EntityId, std::string_view>> byId;
    std::unordered_map<std::string_view, std::vector<EntityId>> byType;
    mutable std::map<std::pair<std::string, size_t>, std::multimap<EntityId, EntityId>> referrers;
    mutable uint64_t spent = 0;
};

/* Millimetres or degrees in one of a unit; 0 if it is unknown. */
double sizeOfUnit(const Value &unit);

/* The same for the unit of a type, such as "LENGTH_UNIT", in a representation's context. */
double unitOfContext(const Value &context, std::string_view type);

inline Value itemsOf(const Value &representation) {
    return representation.attribute("REPRESENTATION", 1, 1);
}

inline Value contextOf(const Value &representation) {
    return representation.attribute("REPRESENTATION", 2, 2);
}

} // namespace helper
