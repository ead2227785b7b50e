#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

namespace spotplan {

/// Seeded random numbers that are the same on every platform (SplitMix64; Steele, Lea and Flood,
/// 2014). Each @p stream of a seed is a sequence of its own.
class Random
{
public:
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : m_state(mix(mix(seed) + stream))
    {
    }

    /// In [0, 1).
    double uniform() { return double(mix(m_state += 0x9e3779b97f4a7c15) >> 11) * 0x1p-53; }

    double uniform(double low, double high) { return low + (high - low) * uniform(); }

    /// With mean 1.
    double exponential() { return -std::log(1 - uniform()); }

    /// With mean 0 and deviation 1.
    double normal()
    {
        const double radius = std::sqrt(2 * exponential());
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

private:
    static std::uint64_t mix(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    std::uint64_t m_state;
};

} // namespace spotplan
