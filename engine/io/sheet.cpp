#include "engine/io/sheet.h"

#include <QRegularExpression>

namespace spotplan {

Sheet::Sheet(Rows &rows, const Header &header)
    : m_path(rows.path()), m_header(header), m_separator(rows.separator())
{
    constexpr std::size_t mostRows = 1'000'000;
    int votes[2] = {0, 0};
    while (const Row *row = rows.next()) {
        if (row->line <= header.line() || header.repeats(*row))
            continue;
        if (m_rows.size() == mostRows)
            rows.fail(*row, Tr::tr("a table of this kind may have at most %1 rows.").arg(mostRows));
        if (rows.endedAbruptly() && row == &rows.head().back()
            && int(row->cells.size()) < header.size() && !m_rows.empty()
            && m_rows.back().second.size() >= header.size())
            rows.fail(*row, Tr::tr("the file is cut off in the middle of this row."));
        QStringList &cells = m_rows.emplace_back(row->line, QStringList()).second;
        for (const std::string_view cell : row->cells) {
            cells << toQString(cell);
            const std::optional<DecimalMark> mark = provenMark(cell);
            if (mark && parseNumber(cell, *mark))
                ++votes[*mark == DecimalMark::Comma];
        }
    }
    if (votes[0] + votes[1] > 0)
        m_mark = votes[1] > votes[0] ? DecimalMark::Comma : DecimalMark::Point;
    else if (m_separator == ',' || m_separator == 0)
        m_mark = DecimalMark::Point;
}

QString Sheet::text(int row, int column) const
{
    static const QStringList blanks{"n/a", "na", "#n/a", "nan", "null",        "none",
                                    "-",   "–",  "—",    "?",   "unavailable", "unknown"};
    const QString cell = m_rows[row].second.value(column).simplified();
    return blanks.contains(cell, Qt::CaseInsensitive) ? QString() : cell;
}

std::optional<double> Sheet::number(int row, int column, double lowest, double highest,
                                    QString *unit) const
{
    static const QRegularExpression parts(
        R"(^((?:US\$|\$|USD|')? ?[-+−]?[\d.,][\d.,'’ ]*(?:[eE][-+]?\d+)? ?(?:\$|USD)?)(.*)$)");
    const QString cell = text(row, column);
    if (cell.isEmpty())
        return std::nullopt;
    const QRegularExpressionMatch match = parts.match(cell);
    const std::string digits = match.captured(1).toStdString();
    const std::optional<double> value = parseNumber(digits, m_mark.value_or(DecimalMark::Point));
    if (!value || (!unit && match.capturedLength(2) > 0))
        fail(row, column, Tr::tr("\"%1\" is not a number.").arg(cell));
    if (!m_mark && value != parseNumber(digits, DecimalMark::Comma)
        && (m_separator == ';' || cell.contains(',')))
        fail(row, column,
             Tr::tr("\"%1\" is ambiguous: its mark could be for decimals or for thousands. Write "
                    "it without a thousands mark, or with another number of decimals.")
                 .arg(cell));
    if (*value < lowest || *value > highest)
        fail(row, column, outOfRange(*value, lowest, highest));
    if (unit)
        *unit = match.captured(2).trimmed().toLower();
    return value;
}

std::optional<int> Sheet::integer(int row, int column, int lowest, int highest) const
{
    const std::optional<double> value = number(row, column, lowest, highest);
    if (value && *value != std::floor(*value))
        fail(row, column, Tr::tr("\"%1\" is not a whole number.").arg(text(row, column)));
    return value ? std::optional(int(*value)) : std::nullopt;
}

std::optional<bool> Sheet::flag(int row, int column) const
{
    static const QStringList words{"false", "true", "no", "yes",    "0",
                                   "1",     "n",    "y",  "falsch", "wahr"};
    const QString cell = text(row, column).toLower();
    if (!cell.isEmpty() && !words.contains(cell))
        fail(row, column, Tr::tr("it must be %1.").arg(Tr::tr("true or false")));
    return cell.isEmpty() ? std::nullopt : std::optional(words.indexOf(cell) % 2 == 1);
}

void Sheet::fail(int row, int column, const QString &message) const
{
    failIn(m_path, m_rows[row].first, Tr::tr("\"%1\": %2").arg(m_header.title(column), message));
}

} // namespace spotplan
