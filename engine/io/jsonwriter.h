#pragma once

#include "engine/core/units.h"

#include <QByteArray>
#include <QString>

#include <nlohmann/json.hpp>

#include <optional>
#include <type_traits>

template <>
struct nlohmann::adl_serializer<QString>
{
    template <typename Json>
    static void to_json(Json &json, const QString &text)
    {
        json = text.toStdString();
    }
};

namespace spotplan {

using JsonOut = nlohmann::ordered_json;

template <typename Unit>
void to_json(JsonOut &json, const Quantity<Unit> &quantity)
{
    json = quantity.value();
}

template <typename Value>
void put(JsonOut &object, const char *key, const std::optional<Value> &value)
{
    if (value)
        object[key] = *value;
}

template <typename Value>
void putUnless(JsonOut &object, const char *key, const Value &value,
               const std::type_identity_t<Value> &usual)
{
    if (value != usual)
        object[key] = value;
}

/// Indented for people, but with each list of plain values on one line.
QByteArray readableJson(const JsonOut &json);

} // namespace spotplan
