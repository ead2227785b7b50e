#pragma once

#include "engine/core/failure.h"

#include <QStringList>

#include <utility>
#include <vector>

namespace spotplan {

/// The fixed words for the values of an enumeration, in files and on the command line.
template <typename Enum>
class Names
{
public:
    Names(std::initializer_list<std::pair<Enum, QString>> entries) : m_entries(entries) {}

    QString of(Enum value) const
    {
        return std::ranges::find(m_entries, value, &std::pair<Enum, QString>::first)->second;
    }

    /// Throws, listing the choices, if @p word is none of them in any letter case.
    Enum parse(const QString &word) const
    {
        for (const auto &[value, name] : m_entries) {
            if (name.compare(word.trimmed(), Qt::CaseInsensitive) == 0)
                return value;
        }
        throw Failure(Tr::tr("\"%1\" is not one of: %2.").arg(word, all().join(", ")));
    }

    QStringList all() const
    {
        QStringList words;
        for (const auto &entry : m_entries)
            words << entry.second;
        return words;
    }

private:
    std::vector<std::pair<Enum, QString>> m_entries;
};

} // namespace spotplan
