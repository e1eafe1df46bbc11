#pragma once

#include <QString>
#include <optional>
#include <type_traits>
#include <utility>
#include <variant>

namespace puzzlebox {

/// What went wrong and why, in the words that a player reads.
struct Error {
    QString message;
};

/// Empty on success. Only the rulebook's `check` and `checkSize` give one; all else gives a Result.
using Failure = std::optional<Error>;

/// A value, or the reason there is none. It is true on success.
template <typename T = void>
class [[nodiscard]] Result {
public:
    template <typename From = T, typename = std::enable_if_t<std::is_convertible_v<From, T>>>
    Result(From&& value) : content_(std::in_place_index<0>, std::forward<From>(value)) {}
    Result(Error error) : content_(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return content_.index() == 0; }
    T& operator*() & { return std::get<0>(content_); }
    const T& operator*() const& { return std::get<0>(content_); }
    T operator*() && { return std::get<0>(std::move(content_)); }
    T* operator->() { return &std::get<0>(content_); }
    const T* operator->() const { return &std::get<0>(content_); }
    const Error& error() const { return std::get<1>(content_); }

private:
    std::variant<T, Error> content_;
};

/// The result of work that gives no value.
template <>
class [[nodiscard]] Result<void> {
public:
    Result() = default;
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return !error_; }
    const Error& error() const { return error_.value(); }

private:
    std::optional<Error> error_;
};

} // namespace puzzlebox
