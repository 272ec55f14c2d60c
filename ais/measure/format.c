/* Writing values, with their units and no more digits than are true. */
#include "ais/measure/format.h"

#include "ais/annotation/annotation.h"

#include <stdio.h>

enum { MOST_DECIMALS = 12, PLAIN_DECIMALS = 3, FEWEST_DIGITS = 4, MOST_DIGITS = 7 };

static const struct {
    const char *name, *prefix;
    int power; /* Of the unit of length; 0 for an angle. */
} quantities[] = {
    [LAM_QUANTITY_DEFAULT] = {"Default", "", 1},
    [LAM_QUANTITY_DISTANCE] = {"Least distance", "", 1},
    [LAM_QUANTITY_CENTER_DISTANCE] = {"Centre distance", "", 1},
    [LAM_QUANTITY_NORMAL_DISTANCE] = {"Normal distance", "", 1},
    [LAM_QUANTITY_DELTA_X] = {"Along X", "", 1},
    [LAM_QUANTITY_DELTA_Y] = {"Along Y", "", 1},
    [LAM_QUANTITY_DELTA_Z] = {"Along Z", "", 1},
    [LAM_QUANTITY_ANGLE] = {"Angle", "", 0},
    [LAM_QUANTITY_DIAMETER] = {"Diameter", "Ø", 1},
    [LAM_QUANTITY_MINOR_DIAMETER] = {"Minor diameter", "Ø", 1},
    [LAM_QUANTITY_RADIUS] = {"Radius", "R", 1},
    [LAM_QUANTITY_LENGTH] = {"Length", "", 1},
    [LAM_QUANTITY_AREA] = {"Area", "", 2},
    [LAM_QUANTITY_VOLUME] = {"Volume", "", 3},
    [LAM_QUANTITY_X] = {"Centre X", "", 1},
    [LAM_QUANTITY_Y] = {"Centre Y", "", 1},
    [LAM_QUANTITY_Z] = {"Centre Z", "", 1},
};

typedef struct unit {
    const char *symbol;
    double meters;
    int decimals; /* That come to about a micrometre. */
} unit;

static const unit units[] = {
    [LAM_UNIT_MODEL] = {"", 0, PLAIN_DECIMALS},
    [LAM_UNIT_MICROMETER] = {" µm", 1e-6, 0},
    [LAM_UNIT_MILLIMETER] = {" mm", 1e-3, 3},
    [LAM_UNIT_CENTIMETER] = {" cm", 1e-2, 4},
    [LAM_UNIT_METER] = {" m", 1, 6},
    [LAM_UNIT_INCH] = {" in", 0.0254, 4},
    [LAM_UNIT_FOOT] = {" ft", 0.3048, 5},
};

const char *lam_quantity_name(lam_quantity quantity) {
    return (size_t)quantity < LAMI_COUNT(quantities) ? quantities[quantity].name : NULL;
}

lam_status lami_check_format(const lam_value_format *format) {
    LAMI_REQUIRE(lami_is_size(format->model_unit), "the model's unit is negative or not finite");
    LAMI_REQUIRE((size_t)format->unit < LAMI_COUNT(units), "the unit is unknown");
    LAMI_REQUIRE(format->decimals <= MOST_DECIMALS, "a value has at most %d decimals",
                 MOST_DECIMALS);
    return LAM_OK;
}

static const unit *unit_of(const lam_value_format *format) {
    if (format->model_unit == 0 || format->unit != LAM_UNIT_MODEL)
        return &units[format->model_unit == 0 ? LAM_UNIT_MODEL : format->unit];
    for (size_t i = 0; i < LAMI_COUNT(units); i++)
        if (fabs(units[i].meters - format->model_unit) < 1e-9 * format->model_unit)
            return &units[i];
    return &units[LAM_UNIT_MILLIMETER];
}

/* A small value gets more decimals, up to a point: beyond that it is rounding noise. An integral
 * is good to a millionth, whatever its size. */
static int default_decimals(double value, int power, const unit *shown) {
    const int usual = power == 0 ? PLAIN_DECIMALS : shown->decimals;
    const int first = value != 0 ? (int)floor(log10(fabs(value))) : 0;
    const int most = power > 1 ? MOST_DIGITS - 1 - first : usual + PLAIN_DECIMALS;
    const int wanted = LAMI_MAX(usual, FEWEST_DIGITS - 1 - first);
    return LAMI_CLAMP(LAMI_MIN(wanted, most), 0, MOST_DECIMALS);
}

/* The last digit of an approximate value is off by less than one, even once it is rounded. */
static void write_number(double value, double error, int decimals, const lam_value_format *format,
                         char out[LAMI_NUMBER_SIZE]) {
    const double true_decimals = error > 0 ? floor(-log10(2 * error)) : HUGE_VAL;
    const double step = true_decimals < 0 ? pow(10, -true_decimals) : 0;
    const bool is_cut = true_decimals <= decimals;
    lami_format_number(out, step > 0 && step < fabs(value) ? step * round(value / step) : value,
                       is_cut ? (int)lami_max(true_decimals, 0) : decimals,
                       !format->has_decimals && !is_cut, format->decimal_comma ? ',' : '.');
}

lam_status lam_measures_write(const lam_measures *measures, lam_quantity quantity,
                              const lam_value_format *format, char out[LAM_VALUE_TEXT_SIZE]) {
    static const char *const powers[] = {"°", "", "²", "³"};
    LAMI_NOT_NULL(out);
    *out = '\0';
    LAMI_NOT_NULL(measures);
    format = format ? format : &(const lam_value_format){0};
    LAMI_TRY(lami_check_format(format));
    quantity = quantity == LAM_QUANTITY_DEFAULT ? measures->main : quantity;
    LAMI_REQUIRE(lam_quantity_name(quantity), "the quantity is unknown");
    const lam_value *value = &measures->values[quantity];
    if (!value->is_known)
        return LAM_OK;
    const int power = quantities[quantity].power;
    const unit *shown = power == 0 ? &units[LAM_UNIT_MODEL] : unit_of(format);
    const double scale = shown->meters > 0 ? pow(format->model_unit / shown->meters, power) : 1;
    const double number = value->value * scale;
    if (!(fabs(number) < 1e30))
        return lam_fail(LAM_ERROR_LIMIT, "the value is too large to write in that unit");
    char digits[LAMI_NUMBER_SIZE];
    write_number(number, value->error * scale,
                 format->has_decimals ? format->decimals : default_decimals(number, power, shown),
                 format, digits);
    snprintf(out, LAM_VALUE_TEXT_SIZE, "%s%s%.48s%.4s%.2s", value->is_exact ? "" : "≈",
             quantities[quantity].prefix, digits, shown->symbol,
             power == 0 || shown->meters > 0 ? powers[power] : "");
    return LAM_OK;
}
