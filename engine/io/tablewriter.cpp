#include "engine/io/tablewriter.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace spotplan {

namespace {

std::vector<QStringList> linesOf(const Table &table,
                                 const std::function<QString(const Cell &)> &write)
{
    std::vector<QStringList> lines(1);
    for (const Column &column : table.columns)
        lines[0] << column.key;
    for (const std::vector<Cell> &row : table.rows) {
        QStringList &line = lines.emplace_back();
        for (const Cell &cell : row)
            line << write(cell);
    }
    return lines;
}

} // namespace

QByteArray toAlignedText(const Table &table)
{
    static const QRegularExpression control(R"([\x00-\x1f\x7f-\x9f])");
    const std::vector<QStringList> lines = linesOf(table, [](const Cell &cell) {
        const std::optional<double> number = cell.number();
        return number && std::abs(*number) < 1e6 ? QString::number(*number, 'g', 6)
                                                 : cell.plain().replace(control, " ");
    });
    std::vector<qsizetype> widths(table.columns.size());
    std::vector<bool> numeric(table.columns.size());
    for (std::size_t line = 0; line < lines.size(); ++line) {
        for (std::size_t column = 0; column < widths.size(); ++column) {
            widths[column] = std::max(widths[column], lines[line][column].size());
            numeric[column] =
                numeric[column] || (line > 0 && table.rows[line - 1][column].number());
        }
    }
    QString text;
    for (const QStringList &line : lines) {
        for (std::size_t column = 0; column < widths.size(); ++column)
            text += (numeric[column] ? line[column].rightJustified(widths[column])
                                     : line[column].leftJustified(widths[column]))
                    + "  ";
        while (text.endsWith(' '))
            text.chop(1);
        text += '\n';
    }
    return text.toUtf8();
}

QByteArray toCsv(const Table &table, char separator)
{
    static const QRegularExpression formula(R"(^(\s*[=+\-@]|[\t\r]))");
    static const QRegularExpression special(R"([",;\t\r\n])");
    QString text;
    const auto write = [](const Cell &cell) {
        QString value = cell.plain();
        if (!cell.isText())
            return value;
        if (value.contains(formula))
            value.prepend('\'');
        return value.contains(special) ? '"' + value.replace('"', "\"\"") + '"' : value;
    };
    for (const QStringList &line : linesOf(table, write))
        text += line.join(QLatin1Char(separator)) + '\n';
    return text.toUtf8();
}

QByteArray toJson(const Table &table)
{
    const auto quoted = [](const QString &text) {
        return QByteArray::fromStdString(nlohmann::json(text.toStdString()).dump());
    };
    std::vector<QByteArray> keys;
    keys.reserve(table.columns.size());
    for (const Column &column : table.columns)
        keys.push_back(quoted(column.key) + ": ");
    QByteArray text = "[";
    for (const std::vector<Cell> &row : table.rows) {
        text += &row == table.rows.data() ? "\n  {" : ",\n  {";
        for (std::size_t column = 0; column < row.size(); ++column) {
            const QString value = row[column].plain();
            const std::optional<double> number = row[column].number();
            text += (column > 0 ? ", " : "") + keys[column];
            text += value.isEmpty() || !std::isfinite(number.value_or(0)) ? "null"
                    : number                                              ? value.toLatin1()
                                                                          : quoted(value);
        }
        text += '}';
    }
    return text + "\n]\n";
}

} // namespace spotplan
