#include "engine/io/jsonwriter.h"

namespace spotplan {

namespace {

void write(const JsonOut &json, const std::string &indent, std::string &text)
{
    const bool spread =
        json.is_object() || (json.is_array() && !json.empty() && json.front().is_object());
    if (!spread || json.empty()) {
        text += json.dump();
        return;
    }
    const std::string inner = indent + "  ";
    text += json.is_object() ? '{' : '[';
    for (auto item = json.begin(); item != json.end(); ++item) {
        text.append(item == json.begin() ? "\n" : ",\n").append(inner);
        if (json.is_object())
            text.append(JsonOut(item.key()).dump()).append(": ");
        write(*item, inner, text);
    }
    text.append("\n").append(indent).append(json.is_object() ? "}" : "]");
}

} // namespace

QByteArray readableJson(const JsonOut &json)
{
    std::string text;
    write(json, "", text);
    return QByteArray::fromStdString(text + '\n');
}

} // namespace spotplan
