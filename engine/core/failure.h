#pragma once

#include <QCoreApplication>
#include <QString>

#include <tl/expected.hpp>

#include <exception>
#include <new>
#include <utility>

namespace spotplan {

/// The translation context of all code outside a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(spotplan::Tr)
};

/// A fault that the user can cause, told in a sentence for the user. The engine throws it;
/// its callers receive it as a value through attempt().
class Failure : public std::exception
{
public:
    explicit Failure(QString message) : m_message(std::move(message)), m_bytes(m_message.toUtf8())
    {
    }

    const QString &message() const { return m_message; }

    const char *what() const noexcept override { return m_bytes.constData(); }

private:
    QString m_message;
    QByteArray m_bytes;
};

template <typename Value>
using Result = tl::expected<Value, QString>;

/// The value of @p work, or the reason why there is none.
template <typename Work>
auto attempt(Work &&work) -> Result<decltype(work())>
{
    try {
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const Failure &failure) {
        return tl::make_unexpected(failure.message());
    } catch (const std::bad_alloc &) {
        return tl::make_unexpected(Tr::tr("There is not enough memory for this."));
    }
}

} // namespace spotplan
