#pragma once

#include <cmath>

namespace puzzlebox::mines {

/// A count of layouts: a double with a wider exponent, since a large board has some 2^200000 of them.
/// It neither overflows nor underflows, so it is zero only where there really is no layout.
class Weight {
public:
    Weight() = default;
    explicit Weight(double count) : digits_(count) {}

    /// The ways to choose `chosen` of `count` things.
    static Weight choose(int count, int chosen) {
        Weight ways(chosen >= 0 && chosen <= count ? 1 : 0);
        for (int taken = 0; taken < chosen && taken < count - chosen; ++taken)
            ways = ways.scaled(static_cast<double>(count - taken) / (taken + 1));
        return ways;
    }

    bool isZero() const { return digits_ == 0; }

    /// This count as a share of another, which is not zero.
    double over(Weight whole) const {
        const double ratio = digits_ / whole.digits_;
        return scale_ == whole.scale_ ? ratio : std::ldexp(ratio, stepBits * (scale_ - whole.scale_));
    }

    /// Times a factor that may be below one.
    Weight scaled(double factor) const {
        Weight product = *this * Weight(factor);
        if (product.digits_ < 1 && product.scale_ > 0) {
            product.digits_ *= step;
            --product.scale_;
        }
        return product;
    }

    friend Weight operator*(Weight a, Weight b) {
        a.digits_ *= b.digits_;
        a.scale_ += b.scale_;
        while (a.digits_ >= step) [[unlikely]] {
            a.digits_ /= step;
            ++a.scale_;
        }
        return a;
    }

    Weight& operator+=(Weight other) {
        if (scale_ == other.scale_) [[likely]]
            digits_ += other.digits_;
        else if (isZero() || (other.scale_ > scale_ && !other.isZero()))
            *this = other.plusSmaller(*this);
        else
            *this = plusSmaller(other);
        return *this;
    }

private:
    static constexpr int stepBits = 400;
    static constexpr double step = 0x1p400;

    Weight plusSmaller(Weight smaller) const {
        Weight sum = *this;
        if (smaller.scale_ == scale_ - 1)
            sum.digits_ += smaller.digits_ / step;
        return sum;
    }

    double digits_ = 0;
    int scale_ = 0; ///< The count is `digits_` times `step` to this power.
};

} // namespace puzzlebox::mines
